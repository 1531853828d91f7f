//! Tiles, moves and positions as text.

mod cgp;
mod grid;
mod moves;

use wordwright_lexicon::{Case, Symbol, TextError};

pub use self::cgp::Cgp;
use crate::{
    BoardTile, PlacementError, PositionError, RACK_SIZE, Rack, Rules, RulesError, Square, Tile,
};

/// The most characters of the user's text that a message repeats.
const EXCERPT_LENGTH: usize = 60;

/// What is wrong with a written rack, move or position.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the messages say what each case and field means")]
pub enum NotationError {
    #[error(transparent)]
    UnknownTile(#[from] TextError),
    #[error("a rack holds {limit} tiles, but {found} were given")]
    #[non_exhaustive]
    RackSize { found: usize, limit: usize },
    #[error("{found:?} is not a move; write one such as '8D WORD', '-ABC' to exchange, or 'pass'")]
    #[non_exhaustive]
    NotAMove { found: String },
    #[error("{found:?} is not a square from A1 to {last}; write 8D for across and D8 for down")]
    #[non_exhaustive]
    Coordinate { found: String, last: Square },
    #[error("a play lays 1 to {limit} tiles, but this one lays {found}")]
    #[non_exhaustive]
    TilesLaid { found: usize, limit: usize },
    #[error("the rack {rack} has no {tile} for that move")]
    #[non_exhaustive]
    NotOnRack { tile: String, rack: String },
    #[error("{square} does not hold the tile that the play put there")]
    #[non_exhaustive]
    NotOnBoard { square: Square },
    #[error(transparent)]
    Placement(#[from] PlacementError),
    #[error("the position is empty")]
    EmptyPosition,
    #[error("the board needs {expected} rows, but has {found}")]
    #[non_exhaustive]
    RowCount { found: usize, expected: usize },
    #[error("row {row} of the board needs {expected} squares, but has {found}")]
    #[non_exhaustive]
    RowLength { row: usize, found: usize, expected: usize },
    #[error("row {row} of the board: {cause}")]
    #[non_exhaustive]
    InRow { row: usize, cause: Box<NotationError> },
    #[error("the position has {found} {what}, but only games of two players can be studied")]
    #[non_exhaustive]
    Players { what: &'static str, found: usize },
    #[error("the position's {what} is {found:?}, which is not a whole number in range")]
    #[non_exhaustive]
    Number { what: &'static str, found: String },
    #[error(transparent)]
    Position(#[from] PositionError),
    #[error(transparent)]
    Rules(#[from] RulesError),
}

impl NotationError {
    /// `row` counts from 0.
    fn in_row(self, row: usize) -> NotationError {
        NotationError::InRow { row: row + 1, cause: Box::new(self) }
    }
}

/// A piece of text in which a lower-case letter is a blank.
#[derive(Clone, Copy)]
enum Piece {
    Tile(BoardTile),
    Other(char),
}

impl Rules {
    /// Reads a rack in either case, with `?` for a blank. Spaces and commas are skipped.
    ///
    /// # Errors
    /// If a letter is not in the alphabet, or there are more tiles than a rack holds.
    pub fn parse_rack(&self, text: &str) -> Result<Rack, NotationError> {
        let tile = |piece| match piece {
            Piece::Tile(tile) => Some(Ok(Tile::of(tile.letter()))),
            Piece::Other('?') => Some(Ok(Tile::BLANK)),
            Piece::Other(mark) if mark.is_whitespace() || mark == ',' => None,
            Piece::Other(found) => Some(Err(self.unknown_tile(found))),
        };
        let tiles = self.pieces(text).filter_map(tile).collect::<Result<Vec<_>, _>>()?;
        let found = tiles.len();
        Rack::from_tiles(tiles).ok_or(NotationError::RackSize { found, limit: RACK_SIZE })
    }

    /// One tile's capital, with no brackets, or `?` for the blank.
    pub fn tile_text(&self, tile: Tile) -> String {
        tile.letter().map_or("?", |letter| self.alphabet().upper(letter)).to_owned()
    }

    /// What a tile on the board shows, with no brackets: a capital, or a small letter for a blank.
    #[doc(hidden)]
    pub fn face_text(&self, tile: BoardTile) -> &str {
        if tile.is_blank() {
            self.alphabet().lower(tile.letter())
        } else {
            self.alphabet().upper(tile.letter())
        }
    }

    /// A rack in capitals, with `?` for a blank and brackets round a letter of several characters.
    pub fn rack_text(&self, rack: Rack) -> String {
        self.tiles_text(rack.iter())
    }

    /// Any number of tiles, written like a rack.
    #[doc(hidden)]
    pub fn tiles_text(&self, tiles: impl IntoIterator<Item = Tile>) -> String {
        let symbol = |tile: Tile| {
            tile.letter().map_or(Symbol::Other('?'), |letter| Symbol::Letter(letter, Case::Upper))
        };
        self.alphabet().spell_tiles(tiles.into_iter().map(symbol))
    }

    /// Tiles on the board, with blanks in lower case.
    #[doc(hidden)]
    pub fn board_tiles_text(&self, tiles: impl IntoIterator<Item = BoardTile>) -> String {
        self.pieces_text(tiles.into_iter().map(Piece::Tile))
    }

    /// Word lists lose their accents on reading, but in English tiles a Ş means that the user forgot
    /// the language, and must not pass for an S. It comes out first, as a piece that no reader takes.
    fn pieces(&self, text: &str) -> impl Iterator<Item = Piece> + use<> {
        let alphabet = self.alphabet();
        let is_plain = || alphabet.letters().iter().all(|letter| alphabet.lower(letter).is_ascii());
        let foreign =
            text.chars().find(|c| !c.is_ascii() && c.is_alphabetic()).filter(|_| is_plain());
        foreign.map(Piece::Other).into_iter().chain(alphabet.symbols(text).map(
            |symbol| match symbol {
                Symbol::Letter(letter, case) => {
                    Piece::Tile(BoardTile::new(letter, case == Case::Lower))
                }
                Symbol::Other(other) => Piece::Other(other),
            },
        ))
    }

    fn pieces_text(&self, pieces: impl Iterator<Item = Piece>) -> String {
        self.alphabet().spell_tiles(pieces.map(|piece| match piece {
            Piece::Tile(tile) => Symbol::Letter(
                tile.letter(),
                if tile.is_blank() { Case::Lower } else { Case::Upper },
            ),
            Piece::Other(other) => Symbol::Other(other),
        }))
    }

    fn unknown_tile(&self, found: char) -> NotationError {
        self.alphabet().unknown(found).into()
    }
}

/// As much of the user's text as a message should repeat.
pub(crate) fn excerpt(text: &str) -> String {
    match text.char_indices().nth(EXCERPT_LENGTH) {
        Some((end, _)) => format!("{}...", &text[..end]),
        None => text.to_owned(),
    }
}
