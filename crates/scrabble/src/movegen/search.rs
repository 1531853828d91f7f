//! Finds the best play without listing the others.
//!
//! Windows are tried from the highest [bound](super::window_bounds) down, until none can match the
//! best play so far. In each, the parts of the rack that could still win are looked up as anagrams
//! together with the tiles played through. A bound prunes only when it is strictly lower, so ties
//! are settled by the same order as in a full ranking.

use std::ops::Range;

use multiversion::multiversion;

use super::anagrams::{Anagrams, SIGNATURES, Shelf, Signature};
use super::equity::Valuation;
use super::grid::Grid;
use super::ranking::Candidate;
use super::subracks::{BY_SIZE, Family, IMPOSSIBLE, MEETING, Subracks, rounded_up};
use super::vector::{Vector, WIDTH};
use super::window::{Spelling, Spellings, Window};
use super::window_bounds::{Block, UNBOUNDED};
use crate::RACK_SIZE;
use crate::bits::ones;
use crate::hand::{Hand, SUBSETS};
use crate::leaves::units::UNITS_PER_POINT;

/// Windows are taken in bands of bounds, which is cheaper than sorting them. The first band is
/// this many points wide, and each is twice as wide as the one before.
const FIRST_BAND: i16 = 8;

/// Look-ups wait until there are this many, so that their words come from memory together.
const BATCH: usize = 24;

/// The tables of bounds, which are kept from turn to turn, and working memory.
#[derive(Clone)]
pub(super) struct Search {
    blocks: Vec<Block>,
    lookups: Vec<Lookup>,
    spellings: Box<Spellings>,
}

impl Default for Search {
    fn default() -> Search {
        Search {
            blocks: Vec::new(),
            lookups: Vec::new(),
            spellings: Box::new([Spelling::default(); _]),
        }
    }
}

/// A bag of letters whose anagrams are to be tried in a window.
#[derive(Clone, Copy)]
struct Lookup {
    lane: u8,
    start: u8,
    length: u8,
    /// The rack slots among the letters.
    used: u8,
    signature: Signature,
    /// Its words on their shelf, once they are fetched.
    words: (u32, u32),
}

/// One search in progress.
struct Turn<'a> {
    grid: &'a Grid,
    blocks: &'a [Block],
    anagrams: &'a Anagrams,
    hand: &'a Hand,
    valuation: &'a Valuation<'a>,
    subracks: &'a Subracks,
    lookups: &'a mut Vec<Lookup>,
    spellings: &'a mut Spellings,
    best: Candidate,
    /// The least bound that could match `best`.
    bar: i16,
}

/// The best play, or [`Candidate::NONE`]. The rack has at most two blanks.
#[multiversion(targets("x86_64+avx2+bmi1+bmi2+lzcnt+popcnt"))]
pub(super) fn best_play(
    search: &mut Search,
    grid: &mut Grid,
    anagrams: &Anagrams,
    hand: &Hand,
    valuation: &Valuation,
) -> Candidate {
    let Search { blocks, lookups, spellings } = search;
    blocks.resize_with((2 * grid.size).div_ceil(WIDTH), Block::default);
    for lane in ones(std::mem::take(&mut grid.stale)) {
        blocks[lane / WIDTH].refresh(grid, lane);
    }
    let subracks = &Subracks::new(hand, valuation, grid, anagrams);
    let mut greatest = [IMPOSSIBLE; RACK_SIZE];
    for block in blocks.iter_mut() {
        block.bound(grid.size, hand, subracks, &mut greatest);
    }
    let (best, bar) = (Candidate::NONE, IMPOSSIBLE + 1);
    let mut turn =
        Turn { grid, blocks, anagrams, hand, valuation, subracks, lookups, spellings, best, bar };
    // Bingos have by far the highest bounds but seldom fit, so they have bands of their own.
    for rows in [RACK_SIZE - 1..RACK_SIZE, 0..RACK_SIZE - 1] {
        turn.try_bands(rows, &greatest);
    }
    turn.best
}

impl Turn<'_> {
    /// Tries the windows of `row + 1` tiles, for each of `rows`.
    #[inline(always)]
    fn try_bands(&mut self, rows: Range<usize>, greatest: &[i16; RACK_SIZE]) {
        let mut ceiling = greatest[rows.clone()].iter().copied().fold(IMPOSSIBLE, i16::max);
        let mut width = FIRST_BAND;
        while ceiling >= self.bar {
            let floor = ceiling.saturating_sub(width).max(IMPOSSIBLE + 1);
            // The next band starts at the highest bound that is left, skipping any gap.
            let mut below = Vector::splat(IMPOSSIBLE);
            for row in rows.clone().rev() {
                below = below.max(match greatest[row] >= floor.max(self.bar) {
                    true => self.try_band(row, floor, ceiling),
                    false => Vector::splat(greatest[row]),
                });
            }
            self.try_lookups();
            (ceiling, width) = (below.greatest().min(floor - 1), width.saturating_mul(2));
        }
    }

    /// Tries the windows whose bounds lie from `floor` to `ceiling`, and gives the highest below.
    #[inline(always)]
    fn try_band(&mut self, row: usize, floor: i16, ceiling: i16) -> Vector {
        let mut below = Vector::splat(IMPOSSIBLE);
        for (number, block) in self.blocks.iter().enumerate() {
            // Four first squares to a word, so that the loop over the chosen is seldom restarted.
            for firsts in (0..self.grid.size.saturating_sub(row)).step_by(4) {
                let mut chosen = 0;
                for (n, bounds) in block.equities[row][firsts..firsts + 4].iter().enumerate() {
                    let reached = bounds.above(Vector::splat(floor.max(self.bar) - 1));
                    below = below.max(reached.select(Vector::splat(IMPOSSIBLE), *bounds));
                    chosen |= u64::from(
                        bounds.above(Vector::splat(ceiling)).select(Vector::ZERO, reached).bits(),
                    ) << (WIDTH * n);
                }
                for place in ones(chosen) {
                    self.try_window(
                        block,
                        number * WIDTH + place % WIDTH,
                        firsts + place / WIDTH,
                        row,
                    );
                }
                if self.lookups.len() >= BATCH {
                    self.try_lookups();
                }
            }
        }
        below
    }

    /// Queues the bags of letters that could make a winning word in one window.
    #[inline(always)]
    fn try_window(&mut self, block: &Block, lane: usize, first: usize, row: usize) {
        let (column, subracks) = (lane % WIDTH, self.subracks);
        let (from, to) = (block.reaches[column][first], block.reaches[column][first + row]);
        let length = to.end - from.start;
        let through = to.to_end.wrapping_sub(from.to_start);
        let shelf = self.anagrams.of_length(usize::from(length));
        // With nothing to play through, the tiles must be a word by themselves.
        let parts = if usize::from(length) == row + 1 {
            subracks.words[row]
        } else {
            subracks.distinct[row]
        };
        let mut parts = parts & placeable(block, column, first, row);
        let shares = &block.shares[row][first];
        // The window's bound holds for each part, with that part's worth in place of the best.
        if shares.extras.0[column] < UNBOUNDED {
            parts &= subracks.worth_at_least(
                row,
                shares.word_factor.0[column],
                self.bar.saturating_sub(shares.extras.0[column]),
            );
        }

        let signature = |member: usize| {
            subracks.signatures[usize::from(BY_SIZE[row][member]) % SUBSETS].wrapping_add(through)
        };
        let lookup = |member: usize, signature| Lookup {
            lane: lane as u8,
            start: from.start,
            length,
            used: BY_SIZE[row][member],
            signature,
            words: (0, 0),
        };
        let with_blank = MEETING[row][usize::from(self.hand.blanks) % SUBSETS];
        let mut hits: Family = 0;
        for member in ones(parts & !with_blank) {
            hits |= Family::from(shelf.may_spell(signature(member))) << member;
        }
        for member in ones(hits) {
            self.lookups.push(lookup(member, signature(member)));
        }
        for member in ones(parts & with_blank) {
            self.fill_blanks(shelf, lookup(member, signature(member)));
        }
    }

    /// Queues a look-up for each choice of letters that may make a word of its one or two blanks.
    #[inline(always)]
    fn fill_blanks(&mut self, shelf: &Shelf, lookup: Lookup) {
        let letters = self.anagrams.letters;
        let mut complete = |signature: Signature, among: u64| {
            for letter in ones(shelf.completions(signature) & among) {
                self.lookups.push(Lookup {
                    signature: signature.wrapping_add(SIGNATURES[letter]),
                    ..lookup
                });
            }
        };
        if (lookup.used & self.hand.blanks).is_power_of_two() {
            return complete(lookup.signature, letters);
        }
        for higher in ones(letters) {
            complete(
                lookup.signature.wrapping_add(SIGNATURES[higher]),
                letters & ((2 << higher) - 1),
            );
        }
    }

    /// Tries the words of the queued look-ups on the board.
    #[inline(always)]
    fn try_lookups(&mut self) {
        let shelf = |lookup: &Lookup| self.anagrams.of_length(usize::from(lookup.length));
        for lookup in self.lookups.iter_mut() {
            lookup.words = shelf(lookup).candidates(lookup.signature);
        }
        // Reading one letter of each starts all the fetches before any branch waits for one.
        std::hint::black_box(
            self.lookups
                .iter()
                .fold(0, |read, lookup| read ^ shelf(lookup).word(lookup.words.0)[0]),
        );
        for n in 0..self.lookups.len() {
            let lookup = self.lookups[n];
            let (lane, start, length) =
                (usize::from(lookup.lane), usize::from(lookup.start), usize::from(lookup.length));
            let (shelf, pattern) = (
                self.anagrams.of_length(length),
                &self.blocks[lane / WIDTH].patterns[lane % WIDTH],
            );
            for number in lookup.words.0..lookup.words.1 {
                let word = shelf.word(number);
                if pattern.fits(start, word, length)
                    && !self.grid.is_counted_across(lane, start, start + length)
                {
                    self.try_word(
                        &Window::new(self.grid, lane, start, start + length),
                        word,
                        lookup.used,
                    );
                }
            }
        }
        self.lookups.clear();
    }

    #[inline(always)]
    fn try_word(&mut self, window: &Window, word: &[u8], used: u8) {
        let (grid, hand, valuation) = (self.grid, self.hand, self.valuation);
        let letters = window.letters_laid(word);
        // Blanks only lower the score, so no spelling with the slots `used` can match the best. One
        // with other slots has a look-up of its own.
        if window.top_score(grid, letters) * UNITS_PER_POINT + valuation.of_playing(used, hand.all)
            < self.best.equity
        {
            return;
        }
        let best = &mut self.best;
        window.spell(grid, hand, letters, self.spellings, &mut |found| {
            best.improve(Candidate::play(found, hand, valuation))
        });
        // Bounds are trusted only well below where they saturate. A lower bar only prunes less.
        self.bar = rounded_up(best.equity)
            .clamp(i32::from(IMPOSSIBLE + 1), i32::from(UNBOUNDED / 2)) as i16;
    }
}

/// The parts of the rack that have a tile for each of a window's squares, and a square for each tile.
/// Laying a part pairs its tiles with the squares, so a part that fails either cannot be laid.
#[inline(always)]
fn placeable(block: &Block, column: usize, first: usize, row: usize) -> Family {
    let meeting = &MEETING[row];
    let mut taken = block.first_takers[first].slots.0[column] as usize % SUBSETS;
    let mut parts = meeting[taken];
    for takers in &block.later_takers[first + 1..=first + row] {
        let slots = takers.slots.0[column] as usize % SUBSETS;
        parts &= meeting[slots];
        taken |= slots;
    }
    parts & !meeting[!taken % SUBSETS]
}
