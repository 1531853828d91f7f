//! Finding words by rack, pattern, regex and length, in one walk of the word graph.

mod error;
mod hooks;
mod pattern;
mod probability;
mod ranking;
mod regex;
#[cfg(test)]
mod tests;

use std::ops::RangeInclusive;

pub use error::QueryError;
pub use hooks::{CheckedWord, Hooks};
use pattern::{Pattern, Places};
pub use probability::{DrawOdds, Odds, alphagram};
pub use ranking::{FindResponse, FoundWord, Matches, WordOrder};
use regex::{Matcher, Regex, RegexState};

use crate::{Alphabet, Dawg, Letter, LetterSet, Lexicon, Node, Symbol};

/// The most tiles in a rack. No word could use more.
const MAX_RACK: usize = Lexicon::MAX_WORD_LENGTH;

/// Conditions that a word must all meet. With none, every word does.
#[derive(Debug)]
pub struct Query {
    alphabet: Alphabet,
    pattern: Pattern,
    regex: Option<Regex>,
    /// Its tiles, with `None` for a blank.
    rack: Option<Vec<Option<Letter>>>,
    uses_whole_rack: bool,
    lengths: RangeInclusive<usize>,
}

/// A word that meets a query.
#[derive(Clone, Copy, Debug)]
pub struct Found<'a> {
    /// Its spelling.
    pub letters: &'a [Letter],
    /// The letters for which blanks must stand.
    pub blanks: &'a [Letter],
}

impl Query {
    /// The query that every word meets.
    pub fn new(alphabet: &Alphabet) -> Self {
        Self {
            alphabet: alphabet.clone(),
            pattern: Pattern::any(),
            regex: None,
            rack: None,
            uses_whole_rack: false,
            lengths: 0..=usize::MAX,
        }
    }

    /// Words must match `pattern`, in which `_`, `.` and `?` are one letter, `*` is any run,
    /// and `[ao]`, `[a-f]` and `[^ao]` are one letter of a set. Its fixed letters are on the board, and use no tiles of the rack.
    pub fn pattern(self, pattern: &str) -> Result<Self, QueryError> {
        Ok(Self { pattern: Pattern::parse(pattern, &self.alphabet)?, ..self })
    }

    /// `regex` must match somewhere in a word.
    pub fn regex(self, regex: &str) -> Result<Self, QueryError> {
        Ok(Self { regex: Some(Regex::parse(regex, &self.alphabet)?), ..self })
    }

    /// Words must be made from `rack`, or with `exact` from all of it. `?` is a blank.
    pub fn rack(self, rack: &str, exact: bool) -> Result<Self, QueryError> {
        let mut tiles = Vec::new();
        for symbol in self.alphabet.symbols(rack) {
            match symbol {
                Symbol::Letter(letter, _) => tiles.push(Some(letter)),
                Symbol::Other('?' | '_' | '.' | '*') => tiles.push(None),
                Symbol::Other(other) if other.is_whitespace() || other == ',' => {}
                Symbol::Other(other) => return Err(self.alphabet.unknown(other).into()),
            }
        }
        if tiles.len() > MAX_RACK {
            return Err(QueryError::SearchRackTooLong { limit: MAX_RACK });
        }
        Ok(Self { rack: Some(tiles), uses_whole_rack: exact, ..self })
    }

    /// Words must have one of these lengths.
    #[must_use]
    pub fn lengths(self, lengths: RangeInclusive<usize>) -> Self {
        Self { lengths, ..self }
    }

    /// Shows `visit` each word that meets the query, in alphabetical order.
    pub fn search(&self, dawg: &Dawg, visit: impl FnMut(Found<'_>)) -> Result<(), QueryError> {
        let tiles = self.tiles();
        let mut lengths = self.lengths.clone();
        if self.uses_whole_rack {
            lengths = tiles.len().max(*lengths.start())..=*lengths.end();
        }
        let mut matcher = self.regex.as_ref().map(Regex::matcher);
        let regex = matcher.as_mut().map_or(Ok(RegexState::Matched), Matcher::start)?;
        let (word, blanks) = (Vec::new(), Vec::new());
        let mut walk = Walk { query: self, dawg, lengths, matcher, tiles, word, blanks, visit };
        walk.extend(dawg.root(), self.pattern.start(), regex)
    }

    /// A word that matches the pattern holds each fixed letter, wherever its stars put them. So
    /// the rest of it comes from the rack just when all of it comes from the rack and those letters.
    fn tiles(&self) -> Tiles {
        let Some(rack) = &self.rack else { return Tiles::unlimited() };
        let mut tiles = Tiles { counts: [0; _], held: LetterSet::EMPTY, blanks: 0 };
        for tile in rack.iter().copied().chain(self.pattern.fixed_letters().map(Some)) {
            match tile {
                Some(letter) => tiles.put_back(letter),
                None => tiles.blanks += 1,
            }
        }
        tiles
    }
}

/// The tiles that the word so far has not used.
struct Tiles {
    counts: [u8; Letter::LIMIT + 1],
    /// The letters whose count is not zero.
    held: LetterSet,
    blanks: usize,
}

impl Tiles {
    fn unlimited() -> Self {
        Self { counts: [u8::MAX; _], held: LetterSet::from_bits(u64::MAX), blanks: 0 }
    }

    fn len(&self) -> usize {
        self.blanks + self.counts.iter().map(|&count| usize::from(count)).sum::<usize>()
    }

    /// Takes a letter's own tile, and says whether there was one.
    fn take(&mut self, letter: Letter) -> bool {
        let Some(left) = self.counts[letter.index()].checked_sub(1) else { return false };
        self.counts[letter.index()] = left;
        if left == 0 {
            self.held.remove(letter);
        }
        true
    }

    fn put_back(&mut self, letter: Letter) {
        self.counts[letter.index()] += 1;
        self.held.insert(letter);
    }
}

struct Walk<'a, V> {
    query: &'a Query,
    dawg: &'a Dawg,
    lengths: RangeInclusive<usize>,
    matcher: Option<Matcher<'a>>,
    tiles: Tiles,
    word: Vec<Letter>,
    blanks: Vec<Letter>,
    visit: V,
}

impl<V: FnMut(Found<'_>)> Walk<'_, V> {
    fn extend(&mut self, node: Node, places: Places, regex: RegexState) -> Result<(), QueryError> {
        let pattern = &self.query.pattern;
        if self.dawg.is_word(node)
            && self.lengths.contains(&self.word.len())
            && pattern.is_complete(places)
            && self.matcher.as_mut().map_or(Ok(true), |matcher| matcher.matches_at_end(regex))?
        {
            (self.visit)(Found { letters: &self.word, blanks: &self.blanks });
        }
        if self.word.len() >= *self.lengths.end() {
            return Ok(());
        }
        let mut letters = self.dawg.children(node);
        if self.tiles.blanks == 0 {
            letters &= self.tiles.held;
        }
        for letter in letters {
            let Some(places) = pattern.step(places, letter) else { continue };
            let text = self.query.alphabet.lower(letter);
            let regex =
                self.matcher.as_mut().map_or(Ok(regex), |matcher| matcher.step(regex, text))?;
            if let Some(child) =
                self.dawg.child(node, letter).filter(|_| regex != RegexState::Failed)
            {
                self.play(letter, child, places, regex)?;
            }
        }
        Ok(())
    }

    /// A letter's own tile goes before a blank, so each word is found once, with the fewest blanks.
    fn play(
        &mut self,
        letter: Letter,
        child: Node,
        places: Places,
        regex: RegexState,
    ) -> Result<(), QueryError> {
        self.word.push(letter);
        if self.tiles.take(letter) {
            self.extend(child, places, regex)?;
            self.tiles.put_back(letter);
        } else {
            self.tiles.blanks -= 1;
            self.blanks.push(letter);
            self.extend(child, places, regex)?;
            self.blanks.pop();
            self.tiles.blanks += 1;
        }
        self.word.pop();
        Ok(())
    }
}
