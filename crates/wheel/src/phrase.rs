//! A puzzle's answer.

use wordwright_lexicon::{Alphabet, Letter};

use crate::cell::{self, BoardError, Cell};

/// A board with every letter shown: an answer, or a guess at one.
///
/// ```
/// use wordwright_lexicon::Alphabet;
/// use wordwright_wheel::Phrase;
///
/// let english = Alphabet::english();
/// let answer = Phrase::parse("Wheel of Fortune", &english)?;
/// let puzzle = answer.after_calling(english.parse_set("rstlne")?);
///
/// assert_eq!(puzzle.text(&english), "__EEL __ __RT_NE");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Phrase(Vec<Cell>);

impl Phrase {
    /// Reads a phrase in any case, with the punctuation that a board may have.
    ///
    /// # Errors
    /// If the text is no board, or has a hidden cell.
    pub fn parse(text: &str, alphabet: &Alphabet) -> Result<Self, BoardError> {
        let cells = cell::finish(&cell::read(text, alphabet, None)?)?;
        if cells.contains(&Cell::Hidden) {
            Err(BoardError::HiddenInAnswer)
        } else {
            Ok(Self(cells))
        }
    }

    /// The letters as one word. That is enough to [rule out](crate::Query::with_ruled_out) an
    /// answer of several.
    pub fn of_letters(letters: &[Letter]) -> Self {
        Self(letters.iter().copied().map(Cell::Letter).collect())
    }

    pub(crate) fn from_cells(cells: Vec<Cell>) -> Self {
        debug_assert!(!cells.contains(&Cell::Hidden));
        Self(cells)
    }

    /// The cells, none of them hidden.
    pub fn cells(&self) -> &[Cell] {
        &self.0
    }

    /// The letters in order, without spaces and punctuation.
    pub fn letters(&self) -> impl Iterator<Item = Letter> + Clone {
        self.0.iter().filter_map(|cell| cell.letter())
    }

    /// Whether two phrases have the same letters in the same order, as a spoken answer must.
    pub fn has_letters_of(&self, other: &Self) -> bool {
        self.letters().eq(other.letters())
    }

    /// The phrase in capitals.
    ///
    /// # Panics
    /// May panic if the phrase was read with another alphabet.
    pub fn text(&self, alphabet: &Alphabet) -> String {
        cell::write(&self.0, alphabet)
    }
}
