//! The board's size and its premium squares.

use super::error::RulesError;
use crate::{MAX_BOARD_SIZE, RACK_SIZE, Square};

const MIN_BOARD_SIZE: usize = 3;

/// The most that one play's word premiums may multiply to. With the limits on points and
/// bonuses, it keeps every play's score below 2^21.
const MAX_WORD_FACTOR: i32 = 256;

/// What a square multiplies, on the turn when it is covered.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Premium {
    letter: u8,
    word: u8,
}

impl Premium {
    /// A plain square.
    pub const NONE: Premium = Premium { letter: 1, word: 1 };

    const SYMBOLS: [(char, Premium); 7] = [
        ('.', Premium::NONE),
        ('d', Premium { letter: 2, word: 1 }),
        ('t', Premium { letter: 3, word: 1 }),
        ('q', Premium { letter: 4, word: 1 }),
        ('D', Premium { letter: 1, word: 2 }),
        ('T', Premium { letter: 1, word: 3 }),
        ('Q', Premium { letter: 1, word: 4 }),
    ];

    /// What the tile's points are multiplied by.
    #[inline]
    pub fn letter_factor(self) -> i32 {
        i32::from(self.letter)
    }

    /// What the word's points are multiplied by.
    #[inline]
    pub fn word_factor(self) -> i32 {
        i32::from(self.word)
    }

    /// How a rule file writes it: `.` for none, `d`, `t` and `q` for a letter premium, and `D`, `T`
    /// and `Q` for a word premium.
    pub fn symbol(self) -> char {
        Premium::SYMBOLS.iter().find(|entry| entry.1 == self).map_or('.', |entry| entry.0)
    }

    fn from_symbol(symbol: char) -> Option<Premium> {
        Premium::SYMBOLS.iter().find(|entry| entry.0 == symbol).map(|entry| entry.1)
    }
}

/// An empty board: as many rows as columns, with premiums and a starting square.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Layout {
    size: usize,
    premiums: Vec<Premium>,
    start: Square,
    bonus: Option<(Square, i32)>,
}

impl Layout {
    /// Reads one row from each line. Play starts in the centre.
    pub(super) fn parse(text: &str) -> Result<Layout, RulesError> {
        let rows: Vec<&str> = text.lines().map(str::trim).filter(|row| !row.is_empty()).collect();
        let size = rows.len();
        if !(MIN_BOARD_SIZE..=MAX_BOARD_SIZE).contains(&size) {
            return Err(RulesError::BoardSize {
                rows: size,
                least: MIN_BOARD_SIZE,
                most: MAX_BOARD_SIZE,
            });
        }
        let mut premiums = Vec::with_capacity(size * size);
        for (row, line) in (1..).zip(rows) {
            let symbols = line.chars().filter(|symbol| !symbol.is_whitespace());
            let found = symbols.clone().count();
            if found != size {
                return Err(RulesError::RowLength { row, found, expected: size });
            }
            for found in symbols {
                premiums.push(
                    Premium::from_symbol(found).ok_or(RulesError::UnknownPremium { row, found })?,
                );
            }
        }
        let layout = Layout { size, premiums, start: Square::new(size / 2, size / 2), bonus: None };
        if layout.largest_word_factor() > MAX_WORD_FACTOR {
            return Err(RulesError::TooManyPremiums { limit: MAX_WORD_FACTOR });
        }
        Ok(layout)
    }

    /// The product of the seven best word premiums of the richest line.
    fn largest_word_factor(&self) -> i32 {
        let product = |square_at: &dyn Fn(usize) -> Square| {
            let mut factors: Vec<i32> =
                (0..self.size).map(|n| self.premium(square_at(n)).word_factor()).collect();
            factors.sort_unstable();
            factors.iter().rev().take(RACK_SIZE).product::<i32>()
        };
        let of_line =
            |line| product(&|n| Square::new(line, n)).max(product(&|n| Square::new(n, line)));
        (0..self.size).map(of_line).max().unwrap_or(1)
    }

    pub(super) fn set_start(&mut self, square: Square) {
        self.start = square;
    }

    pub(super) fn set_premium(&mut self, square: Square, premium: Premium) {
        self.premiums[square.row() * self.size + square.column()] = premium;
    }

    pub(super) fn set_bonus(&mut self, square: Square, points: i32) {
        self.bonus = Some((square, points));
    }

    /// The number of rows, which is also the number of columns.
    #[inline]
    pub fn size(&self) -> usize {
        self.size
    }

    /// The square that the first play must cover.
    #[inline]
    pub fn start(&self) -> Square {
        self.start
    }

    /// The premium of a square. One that is off the board has none.
    #[inline]
    pub fn premium(&self, square: Square) -> Premium {
        if !square.is_within(self.size) {
            return Premium::NONE;
        }
        self.premiums[square.row() * self.size + square.column()]
    }

    /// The rows of premiums, as a rule file has them.
    pub fn rows(&self) -> Vec<String> {
        self.premiums
            .chunks(self.size)
            .map(|row| row.iter().map(|own| own.symbol()).collect())
            .collect()
    }

    /// The square that adds fixed points to the play that covers it, and those points, which no
    /// premium multiplies.
    #[inline]
    pub fn bonus(&self) -> Option<(Square, i32)> {
        self.bonus
    }

    /// The fixed points for covering `square`, such as Kelimelik's 25, which no premium multiplies.
    #[inline]
    pub fn bonus_at(&self, square: Square) -> i32 {
        self.bonus.filter(|bonus| bonus.0 == square).map_or(0, |bonus| bonus.1)
    }

    /// Whether swapping rows with columns changes nothing. If so, each opening play down mirrors
    /// one across, and only those across are listed.
    pub fn is_symmetric(&self) -> bool {
        let mirror = |square: Square| Square::new(square.column(), square.row());
        let same = |square| {
            self.premium(square) == self.premium(mirror(square))
                && self.bonus_at(square) == self.bonus_at(mirror(square))
        };
        self.start == mirror(self.start) && Square::all(self.size).all(same)
    }
}
