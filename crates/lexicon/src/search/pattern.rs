//! Patterns such as `c_t*` and `c[ao]t`, matched a letter at a time with one bit for each place in them.

use super::error::QueryError;
use crate::{Alphabet, Letter, LetterSet, Symbol};

/// The most letters and gaps in a pattern: a bit each, and one more for its end.
const MAX_CELLS: usize = u128::BITS as usize - 1;

/// The places in a pattern that the letters so far can have reached. Place `i` is before cell `i`.
pub(super) type Places = u128;

#[derive(Debug)]
pub(super) struct Pattern {
    /// A letter, or `None` for one of several. Stars are not cells, but loops on a place.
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
        let mut symbols = alphabet.symbols(&text.replace('…', "..."));
        while let Some(symbol) = symbols.next() {
            match symbol {
                Symbol::Letter(letter, _) => {
                    pattern.push(Some(letter), LetterSet::of(&[letter]))?
                }
                Symbol::Other('_' | '.' | '?') => pattern.push(None, alphabet.letters())?,
                Symbol::Other('[') => pattern.push(None, read_set(&mut symbols, alphabet)?)?,
                Symbol::Other('*') => pattern.loops |= pattern.end(),
                Symbol::Other(other) if other.is_whitespace() => {}
                Symbol::Other(other) => return Err(alphabet.unknown(other).into()),
            }
        }
        Ok(pattern)
    }

    fn push(&mut self, cell: Option<Letter>, letters: LetterSet) -> Result<(), QueryError> {
        if self.cells.len() == MAX_CELLS {
            return Err(QueryError::PatternTooLong { limit: MAX_CELLS });
        }
        let place = self.end();
        letters.iter().for_each(|letter| self.fills[letter.index()] |= place);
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

/// The letters up to a closing bracket. One letter alone in brackets has been read as that letter.
fn read_set(
    symbols: &mut impl Iterator<Item = Symbol>,
    alphabet: &Alphabet,
) -> Result<LetterSet, QueryError> {
    let (mut set, mut is_negated) = (LetterSet::EMPTY, false);
    let (mut last, mut range_start) = (None, None);
    for symbol in symbols {
        match symbol {
            Symbol::Letter(letter, _) => {
                let first: Letter = range_start.take().unwrap_or(letter);
                if first > letter {
                    break;
                }
                set |= alphabet
                    .letters()
                    .iter()
                    .filter(|own| (first..=letter).contains(own))
                    .collect();
                last = Some(letter);
            }
            Symbol::Other('^' | '!') if set.is_empty() => is_negated = true,
            Symbol::Other('-') if last.is_some() => range_start = last.take(),
            Symbol::Other(']') if last.is_some() => {
                return Ok(if is_negated { alphabet.letters() - set } else { set });
            }
            Symbol::Other(other) if other.is_whitespace() || other == ',' => {}
            Symbol::Other(other) if other.is_alphanumeric() => {
                return Err(alphabet.unknown(other).into());
            }
            Symbol::Other(_) => break,
        }
    }
    Err(QueryError::LetterSetSyntax)
}
