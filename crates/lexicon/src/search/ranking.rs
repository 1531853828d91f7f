//! Putting the words that a search finds in order.

use std::cmp::Reverse;
use std::ops::Range;

use serde::{Deserialize, Serialize};

use crate::{Dawg, Letter, Query, QueryError};

/// An order for words. Ties are in alphabetical order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "clap", derive(clap::ValueEnum))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum WordOrder {
    /// The highest score first.
    Score,
    /// The longest first.
    Length,
    /// The order of the language's alphabet.
    Alphabet,
}

/// The words that a search found.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct FindResponse {
    /// How many words were found, whatever `top` is.
    pub total: usize,
    /// The first `top` of them.
    pub words: Vec<FoundWord>,
}

/// A word that a search found.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct FoundWord {
    /// The word, in lower case.
    pub word: String,
    /// The sum of its tiles' values, in which a blank counts 0.
    pub score: i32,
    /// The letters for which blanks stand, if any do.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub blanks: String,
}

/// A word before it is spelled out, as ranges of one buffer of letters.
struct Candidate {
    letters: Range<usize>,
    blanks: Range<usize>,
    score: i32,
}

impl Query {
    /// The first `top` words that meet the query, by default by score if it has a rack and else
    /// alphabetically. `points` adds up the values of some tiles; a blank counts 0.
    ///
    /// # Errors
    /// If the regex needs too much memory.
    pub fn rank(
        &self,
        dawg: &Dawg,
        order: Option<WordOrder>,
        top: usize,
        points: impl Fn(&[Letter]) -> i32,
    ) -> Result<FindResponse, QueryError> {
        let (mut buffer, mut found) = (Vec::<Letter>::new(), Vec::<Candidate>::new());
        let mut append = |letters: &[Letter]| {
            buffer.extend_from_slice(letters);
            buffer.len() - letters.len()..buffer.len()
        };
        self.search(dawg, |word| {
            let score = points(word.letters) - points(word.blanks);
            found.push(Candidate {
                letters: append(word.letters),
                blanks: append(word.blanks),
                score,
            });
        })?;
        // The search gives alphabetical order, which a stable sort keeps among ties.
        match order.or(self.rack.as_ref().map(|_| WordOrder::Score)) {
            Some(WordOrder::Score) => found.sort_by_key(|word| Reverse(word.score)),
            Some(WordOrder::Length) => found.sort_by_key(|word| Reverse(word.letters.len())),
            Some(WordOrder::Alphabet) | None => {}
        }
        let spell = |range: &Range<usize>| self.alphabet.lowercase(&buffer[range.clone()]);
        let words = found.iter().take(top).map(|word| FoundWord {
            word: spell(&word.letters),
            score: word.score,
            blanks: spell(&word.blanks),
        });
        Ok(FindResponse { total: found.len(), words: words.collect() })
    }
}
