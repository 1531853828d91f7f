//! Boards as people write them, with spaces and punctuation between the cells.

use std::ops::Range;

use serde::Serialize;
use wordwright_lexicon::{Alphabet, Case, Letter, LetterSet, Lexicon, Symbol, TextError};

use crate::board::Board;

const HIDDEN: &str = "_.?";
const PUNCTUATION: &str = "'-,!&:;\"()/";
const BETWEEN_LENGTHS: &str = ",;/+()-'";
/// Far more than any spacing of the most cells needs.
const MAX_TEXT_BYTES: usize = 4096;

const DASH: Piece = Piece::Mark('-');
const SPACE: Piece = Piece::Mark(' ');

/// Why text is not a board.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(tag = "key", content = "values", rename_all = "snake_case")]
#[non_exhaustive]
pub enum BoardError {
    /// There is neither a letter nor a hidden cell.
    #[error("the board has no cells; write a hidden cell as _")]
    #[serde(rename = "board_has_no_cells")]
    Empty,
    /// There are too many cells.
    #[error("the board is over the limit of {} cells", Lexicon::MAX_WORD_LENGTH)]
    #[serde(rename = "hangman_board_too_long")]
    TooLong,
    /// A letter is both shown and missed.
    #[error("'{letter}' is on the board, so it cannot be a miss")]
    #[non_exhaustive]
    MissedLetterShown {
        /// The letter.
        letter: String,
    },
    /// A character is neither a letter, a hidden cell nor punctuation.
    #[error(transparent)]
    #[serde(untagged)]
    Text(#[from] TextError),
}

/// One place of a [`Layout`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Piece {
    /// A cell, with its letter unless that is hidden.
    Cell(Option<Letter>),
    /// Punctuation, or a space between words.
    Mark(char),
}

impl Piece {
    fn is_cell(self) -> bool {
        matches!(self, Self::Cell(_))
    }
}

/// A board or a secret with its punctuation, which is shown from the start.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Layout {
    pieces: Vec<Piece>,
}

impl Layout {
    /// Reads a board: `_a__ma_`, `_ A _ _ M A _`, `___'_ __`, or the words' lengths, `5 2 7`.
    /// Lengths may be written as in a crossword: `3,5` is two words, `3-5` has a hyphen and `3'1` an
    /// apostrophe.
    ///
    /// With no other hidden cell, dashes are hidden cells if one of them is first, last or doubled,
    /// as no hyphen is. For other dashes see [`has_doubtful_dashes`](Self::has_doubtful_dashes).
    ///
    /// # Errors
    /// If there are no cells or too many, or a character is unknown.
    pub fn parse(text: &str, alphabet: &Alphabet) -> Result<Self, BoardError> {
        if let Some(lengths) = word_lengths(text) {
            return Self::of_lengths(&lengths);
        }
        let layout = Self::read(text, alphabet, |character| match character {
            _ if HIDDEN.contains(character) => Some(Piece::Cell(None)),
            _ => PUNCTUATION.contains(character).then_some(Piece::Mark(character)),
        })?;
        if layout.has_doubtful_dashes() && layout.has_stray_dash() {
            return layout.with_dashes_hidden();
        }
        layout.checked()
    }

    /// Reads a secret, in which full stops, question marks and digits are punctuation too.
    ///
    /// # Errors
    /// If there are no letters or too many, or a character is unknown.
    pub fn parse_secret(text: &str, alphabet: &Alphabet) -> Result<Self, BoardError> {
        let mark = |character| {
            let is_mark =
                PUNCTUATION.contains(character) || matches!(character, '.' | '?' | '0'..='9');
            is_mark.then_some(Piece::Mark(character))
        };
        Self::read(text, alphabet, mark)?.checked()
    }

    /// One word of `length` hidden cells.
    pub fn plain(length: usize) -> Self {
        Self { pieces: vec![Piece::Cell(None); length] }
    }

    fn of_lengths(lengths: &[(Piece, usize)]) -> Result<Self, BoardError> {
        if lengths.iter().any(|&(_, length)| length > Lexicon::MAX_WORD_LENGTH) {
            return Err(BoardError::TooLong);
        }
        let mut pieces = Vec::new();
        for &(before, length) in lengths.iter().filter(|&&(_, length)| length > 0) {
            pieces.extend((!pieces.is_empty()).then_some(before));
            pieces.extend(Self::plain(length).pieces);
        }
        Self { pieces }.checked()
    }

    fn read(
        text: &str,
        alphabet: &Alphabet,
        other: impl Fn(char) -> Option<Piece>,
    ) -> Result<Self, BoardError> {
        if text.len() > MAX_TEXT_BYTES {
            return Err(BoardError::TooLong);
        }
        let text = straightened(text);
        let pieces = alphabet.symbols(text.trim()).map(|symbol| match symbol {
            Symbol::Letter(letter, _) => Ok(Piece::Cell(Some(letter))),
            Symbol::Other(space) if space.is_whitespace() => Ok(SPACE),
            Symbol::Other(found) => other(found).ok_or_else(|| alphabet.unknown(found)),
        });
        Ok(Self { pieces: close_up(&pieces.collect::<Result<Vec<_>, _>>()?) })
    }

    fn checked(self) -> Result<Self, BoardError> {
        match self.cells().count() {
            0 => Err(BoardError::Empty),
            1..=Lexicon::MAX_WORD_LENGTH => Ok(self),
            _ => Err(BoardError::TooLong),
        }
    }

    fn has_stray_dash(&self) -> bool {
        self.pieces.starts_with(&[DASH])
            || self.pieces.ends_with(&[DASH])
            || self.pieces.windows(2).any(|pair| pair == [DASH; 2])
    }

    /// Whether there are dashes and no hidden cell. Only a knowledge of words then tells `ba-k-t`
    /// from `u-turn`: see [`Phrases::dashes_hide_letters`](crate::hint::Phrases::dashes_hide_letters).
    pub fn has_doubtful_dashes(&self) -> bool {
        self.pieces.contains(&DASH) && !self.pieces.contains(&Piece::Cell(None))
    }

    /// This layout with a hidden cell for each dash.
    ///
    /// # Errors
    /// If that makes too many cells.
    pub fn with_dashes_hidden(&self) -> Result<Self, BoardError> {
        let hide = |&piece: &Piece| if piece == DASH { Piece::Cell(None) } else { piece };
        Self { pieces: self.pieces.iter().map(hide).collect() }.checked()
    }

    /// This punctuation around other cells.
    pub(crate) fn showing(&self, cells: &[Option<Letter>]) -> Self {
        let mut cells = cells.iter();
        let pieces = self.pieces.iter().map(|&piece| match piece {
            Piece::Cell(_) => Piece::Cell(cells.next().copied().flatten()),
            mark => mark,
        });
        Self { pieces: pieces.collect() }
    }

    /// The cells with what stands between them. One space parts two words.
    pub fn pieces(&self) -> &[Piece] {
        &self.pieces
    }

    /// The cells, without what stands between them.
    pub fn cells(&self) -> impl Iterator<Item = Option<Letter>> {
        self.pieces.iter().filter_map(|piece| match *piece {
            Piece::Cell(cell) => Some(cell),
            Piece::Mark(_) => None,
        })
    }

    /// The letters that are shown, in order.
    pub fn letters(&self) -> Vec<Letter> {
        self.cells().flatten().collect()
    }

    /// Whether anything but an apostrophe stands between two cells.
    pub fn has_several_words(&self) -> bool {
        self.words().count() > 1
    }

    /// The cells of the first word that has a hidden one.
    pub(crate) fn first_open_word(&self) -> Range<usize> {
        let mut cells = 0..0;
        for word in self.words() {
            cells = cells.end..cells.end + word.iter().filter(|piece| piece.is_cell()).count();
            if word.contains(&Piece::Cell(None)) {
                break;
            }
        }
        cells
    }

    fn words(&self) -> impl Iterator<Item = &[Piece]> {
        let words = self.pieces.split(|piece| matches!(piece, Piece::Mark(mark) if *mark != '\''));
        words.filter(|word| word.iter().any(|piece| piece.is_cell()))
    }

    /// Whether there is an apostrophe.
    pub fn has_apostrophe(&self) -> bool {
        self.pieces.contains(&Piece::Mark('\''))
    }

    /// The cells as a board on which `missed` have missed.
    ///
    /// # Errors
    /// If a missed letter is shown.
    pub fn board(&self, missed: LetterSet, alphabet: &Alphabet) -> Result<Board, BoardError> {
        let board = Board::new(self.cells().collect(), missed);
        match (board.shown() & missed).first() {
            Some(letter) => {
                Err(BoardError::MissedLetterShown { letter: alphabet.lower(letter).to_owned() })
            }
            None => Ok(board),
        }
    }

    /// This punctuation around `letters`.
    pub fn spell(&self, letters: &[Letter], alphabet: &Alphabet) -> String {
        let cells: Vec<_> = letters.iter().copied().map(Some).collect();
        alphabet.spell(self.symbols(&cells))
    }

    /// This punctuation around other cells, with `_` for a hidden one.
    pub fn write(&self, cells: &[Option<Letter>], alphabet: &Alphabet) -> String {
        alphabet.spell_tiles(self.symbols(cells))
    }

    fn symbols(&self, cells: &[Option<Letter>]) -> impl Iterator<Item = Symbol> {
        self.showing(cells).pieces.into_iter().map(|piece| match piece {
            Piece::Mark(mark) => Symbol::Other(mark),
            Piece::Cell(Some(letter)) => Symbol::Letter(letter, Case::Lower),
            Piece::Cell(None) => Symbol::Other('_'),
        })
    }
}

impl Board {
    /// Reads a board such as `_a__ma_` with its misses, such as `eo`. `_`, `.` and `?` are hidden
    /// cells. Case, spaces and punctuation are ignored.
    ///
    /// # Errors
    /// If there are no cells or too many, a character is unknown, or a miss is on the board.
    pub fn parse(cells: &str, missed: &str, alphabet: &Alphabet) -> Result<Self, BoardError> {
        Layout::parse(cells, alphabet)?.board(alphabet.parse_set(missed)?, alphabet)
    }
}

/// Takes back the substitutions that word processors and phones make unasked.
fn straightened(text: &str) -> String {
    let text = text.replace('…', "...").replace(['’', '‘'], "'").replace(['“', '”'], "\"");
    text.replace(['‐', '‑', '‒', '–', '—', '−'], "-").replace(['\n', '\r'], "  ")
}

/// Each length with what stands before it, if the text is only lengths.
fn word_lengths(text: &str) -> Option<Vec<(Piece, usize)>> {
    let is_digit = |sign: char| sign.is_ascii_digit();
    let is_gap = |sign: char| sign.is_whitespace() || BETWEEN_LENGTHS.contains(sign);
    let text = (text.len() <= MAX_TEXT_BYTES).then(|| straightened(text))?;
    if !text.contains(is_digit) || !text.chars().all(|sign| is_digit(sign) || is_gap(sign)) {
        return None;
    }
    // A dash at an end, or after another, stands for a hidden cell, and so this is no list of lengths.
    if text.trim().starts_with('-') || text.trim().ends_with('-') || text.contains("--") {
        return None;
    }
    let (mut lengths, mut rest) = (Vec::new(), &text[..]);
    while let Some(start) = rest.find(is_digit) {
        let (gap, number) = rest.split_at(start);
        let end = number.find(is_gap).unwrap_or(number.len());
        let before = gap.chars().find(|sign| matches!(sign, '-' | '\'')).map_or(SPACE, Piece::Mark);
        lengths.push((before, number[..end].parse().unwrap_or(usize::MAX)));
        rest = &number[end..];
    }
    Some(lengths)
}

/// Leaves one space between words. With a space after every cell, only wider gaps part words.
fn close_up(pieces: &[Piece]) -> Vec<Piece> {
    let dash_may_be_cell = !pieces.contains(&Piece::Cell(None));
    let is_cell = |&piece: &Piece| piece.is_cell() || (dash_may_be_cell && piece == DASH);
    let is_spaced_out = !pieces.windows(2).any(|pair| pair.iter().all(is_cell));
    let runs = pieces.chunk_by(|&a, &b| a == SPACE && b == SPACE);
    runs.filter(|run| !(is_spaced_out && *run == [SPACE])).map(|run| run[0]).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn tidied(text: &str) -> Result<String, BoardError> {
        let english = Alphabet::english();
        let layout = Layout::parse(text, &english)?;
        Ok(layout.write(&layout.cells().collect::<Vec<_>>(), &english))
    }

    #[test]
    fn boards_are_read_as_people_type_them() {
        for typed in ["_ A _ _ M A _", ".a..ma.", "?a??ma?", " _a__ma_\n", "_\u{a0}a _ _ m a _"] {
            assert_eq!(tidied(typed).as_deref(), Ok("_a__ma_"), "{typed:?}");
        }
        assert_eq!(tidied("_ _   O F").as_deref(), Ok("__ of"));
        assert_eq!(tidied("__  of\nd_n’_").as_deref(), Ok("__ of d_n'_"));
        assert_eq!(tidied("c…").as_deref(), Ok("c___"));
        assert_eq!(tidied("…a…").as_deref(), Ok("___a___"));
    }

    #[test]
    fn lengths_are_read_as_in_a_crossword() {
        for typed in ["3 2", "3,2", "3, 2,", "(3,2)", "3/2", "3+2", "3 0 2"] {
            assert_eq!(tidied(typed).as_deref(), Ok("___ __"), "{typed}");
        }
        assert_eq!(tidied("3-5").as_deref(), Ok("___-_____"));
        assert_eq!(tidied("3’1 1 – 2").as_deref(), Ok("___'_ _-__"));
        assert!(["-3", "3.5", "3--5"].into_iter().all(|typed| tidied(typed).is_err()));
    }

    #[test]
    fn dashes_that_cannot_be_hyphens_are_hidden_cells() {
        for (typed, read) in [
            ("-a--ma-", "_a__ma_"),
            ("- a - - m a -", "_a__ma_"),
            ("–––", "___"),
            ("c-t d--", "c_t d__"),
            ("mo__er-in-law", "mo__er-in-law"),
            ("u-turn", "u-turn"),
        ] {
            assert_eq!(tidied(typed).as_deref(), Ok(read));
        }
    }

    #[test]
    fn faults_are_named() {
        assert_eq!(tidied(" "), Err(BoardError::Empty));
        assert_eq!(tidied("0"), Err(BoardError::Empty));
        assert_eq!(tidied(&"-".repeat(65)), Err(BoardError::TooLong));
        assert_eq!(tidied(&"_".repeat(65)), Err(BoardError::TooLong));
        assert_eq!(tidied("99999999999999999999999"), Err(BoardError::TooLong));
        assert_eq!(tidied("c3t").unwrap_err().to_string(), "'3' is not in the English alphabet");
        let contradiction = Board::parse("_z__", "Z", &Alphabet::english()).unwrap_err();
        assert_eq!(contradiction.to_string(), "'z' is on the board, so it cannot be a miss");
    }

    #[test]
    fn an_apostrophe_does_not_part_words() {
        let several = |text| Layout::parse(text, &Alphabet::english()).unwrap().has_several_words();
        assert_eq!(["___'_", "___!", "_-___", "__ __"].map(several), [false, false, true, true]);
    }
}
