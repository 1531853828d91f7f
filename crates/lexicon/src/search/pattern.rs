//! Patterns such as `c_t*`, matched a letter at a time with one bit for each place in them.

use super::error::QueryError;
use crate::{Alphabet, Letter, Symbol};

/// The most letters and gaps in a pattern: a bit each, and one more for its end.
const MAX_CELLS: usize = u128::BITS as usize - 1;

/// The places in a pattern that the letters so far can have reached. Place `i` is before cell `i`.
pub(super) type Places = u128;

#[derive(Debug)]
pub(super) struct Pattern {
    /// A letter, or `None` for any one letter. Stars are not cells, but loops on a place.
    cells: Vec<Option<Letter>>,
    /// For each letter, the places whose cell it can fill.
    fills: [Places; Letter::LIMIT + 1],
    /// The places with a star.
    loops: Places,
}

impl Pattern {
    pub(super) fn any() -> Self {
        Self { cells: Vec::new(), fills: [0; _], loops: 1 }
    }

    pub(super) fn parse(text: &str, alphabet: &Alphabet) -> Result<Self, QueryError> {
        let mut pattern = Self { loops: 0, ..Self::any() };
        // Phones and word processors turn three full stops into an ellipsis.
        for symbol in alphabet.symbols(&text.replace('…', "...")) {
            match symbol {
                Symbol::Letter(letter, _) => pattern.push(Some(letter))?,
                Symbol::Other('_' | '.' | '?') => pattern.push(None)?,
                Symbol::Other('*') => pattern.loops |= pattern.end(),
                Symbol::Other(other) if other.is_whitespace() => {}
                Symbol::Other(other) => return Err(alphabet.unknown(other).into()),
            }
        }
        Ok(pattern)
    }

    fn push(&mut self, cell: Option<Letter>) -> Result<(), QueryError> {
        if self.cells.len() == MAX_CELLS {
            return Err(QueryError::PatternTooLong { limit: MAX_CELLS });
        }
        let place = self.end();
        match cell {
            Some(letter) => self.fills[letter.index()] |= place,
            None => self.fills.iter_mut().for_each(|places| *places |= place),
        }
        self.cells.push(cell);
        Ok(())
    }

    pub(super) fn fixed_letters(&self) -> impl Iterator<Item = Letter> {
        self.cells.iter().flatten().copied()
    }

    pub(super) fn start(&self) -> Places {
        1
    }

    fn end(&self) -> Places {
        1 << self.cells.len()
    }

    /// The places after one more letter, unless there are none.
    #[inline]
    pub(super) fn step(&self, places: Places, letter: Letter) -> Option<Places> {
        let next = (places & self.fills[letter.index()]) << 1 | (places & self.loops);
        (next != 0).then_some(next)
    }

    pub(super) fn is_complete(&self, places: Places) -> bool {
        places & self.end() != 0
    }
}
