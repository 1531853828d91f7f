//! The tiles on the board, and where a play may go.

use serde::Serialize;
use wordwright_lexicon::Letter;

use crate::{BoardTile, Direction, Layout, MAX_BOARD_SIZE, Play, Square};

/// Why a play cannot be laid on a board, whatever its words.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(tag = "key", content = "values", rename_all = "snake_case")]
#[non_exhaustive]
#[allow(missing_docs, reason = "the messages say what each case and field means")]
pub enum PlacementError {
    #[error("the word runs off the board")]
    OffBoard,
    #[error("{square} already holds another tile")]
    #[non_exhaustive]
    #[serde(rename = "square_occupied")]
    Occupied { square: Square },
    #[error("there is no tile on {square} to play through")]
    #[non_exhaustive]
    #[serde(rename = "gap_in_play")]
    Gap { square: Square },
    #[error("the tile on {square} is part of the word too")]
    #[non_exhaustive]
    WordGoesOn { square: Square },
    #[error("the first play must cover {start}")]
    #[non_exhaustive]
    MissesStart { start: Square },
    #[error("the play touches no tile on the board")]
    #[serde(rename = "play_detached")]
    Detached,
    #[error("a word needs at least two letters")]
    #[serde(rename = "one_letter_play")]
    OneLetter,
}

/// A run of tiles in one line.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct BoardWord {
    /// Its first square.
    pub start: Square,
    /// The way in which it reads.
    pub direction: Direction,
    /// Its tiles, in reading order.
    pub tiles: Vec<BoardTile>,
}

impl BoardWord {
    /// The letters that it spells.
    pub fn letters(&self) -> Vec<Letter> {
        self.tiles.iter().map(|tile| tile.letter()).collect()
    }
}

/// The tiles on a board. The premium squares are in the [`Layout`].
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    rows: [[Option<BoardTile>; MAX_BOARD_SIZE]; MAX_BOARD_SIZE],
    size: u8,
    tile_count: u16,
}

impl Board {
    /// A board of the layout's size with no tiles on it.
    pub fn new(layout: &Layout) -> Board {
        Board {
            rows: [[None; MAX_BOARD_SIZE]; MAX_BOARD_SIZE],
            size: layout.size() as u8,
            tile_count: 0,
        }
    }

    /// The number of rows, which is also the number of columns.
    #[inline]
    pub fn size(&self) -> usize {
        usize::from(self.size)
    }

    /// How many tiles are on the board.
    #[inline]
    pub fn tile_count(&self) -> usize {
        usize::from(self.tile_count)
    }

    /// Whether no tile has been laid.
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.tile_count == 0
    }

    /// The tile on `square`; `None` if it is empty or off the board.
    #[inline]
    pub fn get(&self, square: Square) -> Option<BoardTile> {
        *self.rows.get(square.row())?.get(square.column())?
    }

    /// Puts a tile on `square`, or empties it.
    ///
    /// # Panics
    /// If the square is off the board.
    #[inline]
    pub fn set(&mut self, square: Square, tile: Option<BoardTile>) {
        assert!(square.is_within(self.size()), "{square} is off the board");
        let before = std::mem::replace(&mut self.rows[square.row()][square.column()], tile);
        self.tile_count = self.tile_count + u16::from(tile.is_some()) - u16::from(before.is_some());
    }

    /// Every tile with its square, row by row.
    pub fn tiles(&self) -> impl Iterator<Item = (Square, BoardTile)> + '_ {
        Square::all(self.size()).filter_map(|square| Some((square, self.get(square)?)))
    }

    /// The squares of a row, as bits, on which another board of this size differs.
    #[inline(always)]
    pub(crate) fn differences(&self, other: &Board, row: usize) -> u32 {
        let bits = |tile: Option<BoardTile>| tile.map_or(0, BoardTile::to_bits);
        let (ours, theirs) = (&self.rows[row], &other.rows[row]);
        let mut changes = [0; MAX_BOARD_SIZE.next_multiple_of(8)];
        for column in 0..MAX_BOARD_SIZE {
            changes[column] = u8::from(bits(ours[column]) != bits(theirs[column]));
        }
        // The product has the lowest bit of each byte in its own highest byte.
        let gather = |bytes| u64::from_le_bytes(bytes).wrapping_mul(0x0102_0408_1020_4080) >> 56;
        changes.as_chunks().0.iter().rev().fold(0, |set, &bytes| set << 8 | gather(bytes) as u32)
    }

    /// Lays the tiles of a play that [`Board::check`] accepts.
    ///
    /// # Panics
    /// If the play runs off the board.
    pub fn place(&mut self, play: &Play) {
        play.placements().for_each(|(square, tile)| self.set(square, Some(tile)));
    }

    /// Takes a play's tiles off again.
    ///
    /// # Panics
    /// If the play runs off the board.
    pub fn lift(&mut self, play: &Play) {
        play.placements().for_each(|(square, _)| self.set(square, None));
    }

    /// Checks that a play fits the board and joins its tiles. Its words are not looked up.
    ///
    /// # Errors
    /// Gives the first rule of placement that the play breaks.
    pub fn check(&self, play: &Play, layout: &Layout) -> Result<(), PlacementError> {
        self.check_fit(play)?;
        if self.is_empty() {
            if !play.placements().any(|(square, _)| square == layout.start()) {
                return Err(PlacementError::MissesStart { start: layout.start() });
            }
            return if play.word_len() > 1 { Ok(()) } else { Err(PlacementError::OneLetter) };
        }
        let plays_through = play.tiles().len() < play.word_len();
        let hooks = play
            .placements()
            .any(|(square, _)| self.has_neighbour(square, play.direction().other()));
        if plays_through || hooks { Ok(()) } else { Err(PlacementError::Detached) }
    }

    /// Checks only that the play's squares exist, are empty or filled as it says, and make a whole word.
    pub(crate) fn check_fit(&self, play: &Play) -> Result<(), PlacementError> {
        for (square, laid) in play.squares() {
            match (laid, self.get(square)) {
                _ if !square.is_within(self.size()) => return Err(PlacementError::OffBoard),
                (Some(_), Some(_)) => return Err(PlacementError::Occupied { square }),
                (None, None) => return Err(PlacementError::Gap { square }),
                _ => {}
            }
        }
        let ends = [
            play.start().back(play.direction()),
            Some(play.start().forward(play.direction(), play.word_len())),
        ];
        match ends.into_iter().flatten().find(|&square| self.get(square).is_some()) {
            Some(square) => Err(PlacementError::WordGoesOn { square }),
            None => Ok(()),
        }
    }

    /// Whether a tile lies just before or just after `square`.
    pub(crate) fn has_neighbour(&self, square: Square, direction: Direction) -> bool {
        square.back(direction).and_then(|before| self.get(before)).is_some()
            || self.get(square.forward(direction, 1)).is_some()
    }

    /// The first square of the run of tiles that ends just before `square`, or `square` if there is none.
    pub(crate) fn run_start(&self, mut square: Square, direction: Direction) -> Square {
        while let Some(before) = square.back(direction).filter(|&before| self.get(before).is_some())
        {
            square = before;
        }
        square
    }

    /// The tiles from `start` up to the first empty square.
    pub(crate) fn run_from(
        &self,
        start: Square,
        direction: Direction,
    ) -> impl Iterator<Item = BoardTile> + '_ {
        (0..self.size()).map_while(move |n| self.get(start.forward(direction, n)))
    }

    /// The word of two or more letters that passes through the filled `square`.
    fn word_through(&self, square: Square, direction: Direction) -> Option<BoardWord> {
        let start = self.run_start(square, direction);
        let tiles: Vec<_> = self.run_from(start, direction).collect();
        (tiles.len() > 1).then_some(BoardWord { start, direction, tiles })
    }

    /// Every word of two or more letters on the board.
    pub fn words(&self) -> Vec<BoardWord> {
        let starts = self
            .tiles()
            .flat_map(|(square, _)| [(square, Direction::Across), (square, Direction::Down)]);
        starts
            .filter(|&(square, direction)| self.run_start(square, direction) == square)
            .filter_map(|(square, direction)| self.word_through(square, direction))
            .collect()
    }

    /// Calls `visit` with the letters of each word that a play would make, its main word first. The
    /// play must fit the board.
    pub(crate) fn for_each_word_formed(&self, play: &Play, mut visit: impl FnMut(&[Letter])) {
        let mut spell = |tiles: &mut dyn Iterator<Item = BoardTile>| {
            let (mut letters, mut length) = ([Letter::new(0); MAX_BOARD_SIZE], 0);
            for (letter, tile) in letters.iter_mut().zip(tiles) {
                (*letter, length) = (tile.letter(), length + 1);
            }
            if length > 1 {
                visit(&letters[..length]);
            }
        };
        spell(&mut play.squares().filter_map(|(square, tile)| tile.or(self.get(square))));
        let across = play.direction().other();
        for (square, tile) in play.placements() {
            if self.has_neighbour(square, across) {
                let before = self.run_from(self.run_start(square, across), across);
                spell(
                    &mut before
                        .chain([tile])
                        .chain(self.run_from(square.forward(across, 1), across)),
                );
            }
        }
    }

    /// The words that a play would make, its main word first. The play must fit the board.
    ///
    /// # Panics
    /// If the play runs off the board.
    pub fn words_formed(&self, play: &Play) -> Vec<BoardWord> {
        let mut after = self.clone();
        after.place(play);
        let main = after.word_through(play.start(), play.direction());
        let crossing = play
            .placements()
            .filter_map(|(square, _)| after.word_through(square, play.direction().other()));
        main.into_iter().chain(crossing).collect()
    }
}
