//! Tiles as text.
//!
//! On the board a small letter is a blank. A letter that has no capital is a plain tile, and a blank
//! that stands for it is written `[ש?]`. That form is read in every alphabet.

use wordwright_lexicon::{Case, Symbol};

use super::error::{NotationError, excerpt};
use crate::{BoardTile, RACK_SIZE, Rack, Rules, Tile};

/// Follows the letter that a blank stands for, where case cannot show it.
const BLANK_MARK: char = '?';

/// A piece of a written word or board.
#[derive(Clone, Copy)]
pub(super) enum Piece {
    Tile(BoardTile),
    Other(char),
}

impl Rules {
    /// Reads a rack in either case, with `?` for a blank. Spaces and commas are skipped.
    ///
    /// # Errors
    /// If a letter is not in the alphabet, or there are more tiles than a rack holds.
    pub fn parse_rack(&self, text: &str) -> Result<Rack, NotationError> {
        let tiles = self.parse_tiles(text)?;
        let found = tiles.len();
        Rack::from_tiles(tiles).ok_or(NotationError::RackSize { found, limit: RACK_SIZE })
    }

    /// Reads any number of tiles, written as a rack is, and keeps their order.
    ///
    /// # Errors
    /// If a letter is not in the alphabet.
    pub fn parse_tiles(&self, text: &str) -> Result<Vec<Tile>, NotationError> {
        let tile = |piece| match piece {
            Piece::Tile(tile) => Some(Ok(Tile::of(tile.letter()))),
            Piece::Other('?') => Some(Ok(Tile::BLANK)),
            Piece::Other(mark) if mark.is_whitespace() || mark == ',' => None,
            Piece::Other(found) => Some(Err(self.unknown_tile(found))),
        };
        self.pieces(text).filter_map(tile).collect()
    }

    /// One tile's capital, with no brackets, or `?` for the blank.
    pub fn tile_text(&self, tile: Tile) -> String {
        tile.letter().map_or("?", |letter| self.alphabet().upper(letter)).to_owned()
    }

    /// What a tile on the board shows, with no brackets: a capital, or a small letter for a blank.
    /// A blank for a letter that has no capital is that letter and `?`.
    pub fn face_text(&self, tile: BoardTile) -> String {
        let (alphabet, letter) = (self.alphabet(), tile.letter());
        match (tile.is_blank(), self.alphabet().has_capital(letter)) {
            (false, _) => alphabet.upper(letter).to_owned(),
            (true, true) => alphabet.lower(letter).to_owned(),
            (true, false) => format!("{}{BLANK_MARK}", alphabet.lower(letter)),
        }
    }

    /// The inverse of [`Rules::face_text`].
    ///
    /// # Errors
    /// If the text is not one tile.
    pub fn parse_face(&self, text: &str) -> Result<BoardTile, NotationError> {
        let letter = text.strip_suffix(BLANK_MARK).unwrap_or(text);
        match self.pieces(letter).collect::<Vec<_>>()[..] {
            [Piece::Tile(tile)] if letter == text => Ok(tile),
            [Piece::Tile(tile)] => Ok(BoardTile::blank(tile.letter())),
            [Piece::Other(found), ..] => Err(self.unknown_tile(found)),
            _ => Err(NotationError::NotOneTile { found: excerpt(text) }),
        }
    }

    /// A rack in capitals, with `?` for a blank and brackets round a letter of several characters.
    pub fn rack_text(&self, rack: Rack) -> String {
        self.tiles_text(rack.iter())
    }

    /// Any number of tiles, written like a rack.
    pub fn tiles_text(&self, tiles: impl IntoIterator<Item = Tile>) -> String {
        let symbol = |tile: Tile| {
            tile.letter().map_or(Symbol::Other('?'), |letter| Symbol::Letter(letter, Case::Upper))
        };
        self.alphabet().spell_tiles(tiles.into_iter().map(symbol))
    }

    /// Tiles on the board, with a blank as a small letter or, where there is none, as `[ש?]`.
    pub fn board_tiles_text(&self, tiles: impl IntoIterator<Item = BoardTile>) -> String {
        self.pieces_text(tiles.into_iter().map(Piece::Tile))
    }

    /// Word lists lose their accents on reading, but in English tiles a Ş means that the user forgot
    /// the language, and must not pass for an S. It comes out first, as a piece that no reader takes.
    pub(super) fn pieces(&self, text: &str) -> impl Iterator<Item = Piece> + use<> {
        let alphabet = self.alphabet();
        let foreign = text.chars().find(|c| !c.is_ascii() && c.is_alphabetic());
        let foreign = foreign.filter(|_| alphabet.code() == "en");
        let mut pieces: Vec<Piece> = foreign.map(Piece::Other).into_iter().collect();
        for symbol in alphabet.symbols(text) {
            pieces.push(match symbol {
                Symbol::Letter(letter, case) => Piece::Tile(BoardTile::new(
                    letter,
                    case == Case::Lower && self.alphabet().has_capital(letter),
                )),
                Symbol::Other(other) => Piece::Other(other),
            });
            use Piece::{Other, Tile};
            if let [.., Other('['), Tile(tile), Other(BLANK_MARK), Other(']')] = pieces[..] {
                pieces.truncate(pieces.len() - 4);
                pieces.push(Tile(BoardTile::blank(tile.letter())));
            }
        }
        pieces.into_iter()
    }

    pub(super) fn pieces_text(&self, pieces: impl Iterator<Item = Piece>) -> String {
        let mut symbols = Vec::new();
        for piece in pieces {
            match piece {
                Piece::Other(other) => symbols.push(Symbol::Other(other)),
                Piece::Tile(tile)
                    if tile.is_blank() && !self.alphabet().has_capital(tile.letter()) =>
                {
                    symbols.extend(format!("[{}]", self.face_text(tile)).chars().map(Symbol::Other))
                }
                Piece::Tile(tile) => {
                    let case = if tile.is_blank() { Case::Lower } else { Case::Upper };
                    symbols.push(Symbol::Letter(tile.letter(), case));
                }
            }
        }
        self.alphabet().spell_tiles(symbols)
    }

    /// Whether the text shows its blanks by no case and no mark, as when it is typed in haste.
    pub(super) fn is_all_lower_case(&self, text: &str) -> bool {
        let is_capital = |piece| matches!(piece, Piece::Tile(tile) if !tile.is_blank() && self.alphabet().has_capital(tile.letter()));
        !text.contains(BLANK_MARK) && !self.pieces(text).any(is_capital)
    }

    pub(super) fn unknown_tile(&self, found: char) -> NotationError {
        self.alphabet().unknown(found).into()
    }
}
