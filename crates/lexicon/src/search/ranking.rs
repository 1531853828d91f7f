//! Putting the words that a search finds in order.

use std::cmp::Reverse;
use std::ops::Range;

use serde::{Deserialize, Serialize};

use crate::{Dawg, Found, Letter, Query, QueryError};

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

/// The words that meet a query, in order.
#[derive(Clone, Debug, Default)]
pub struct Ranking {
    /// The letters and blanks of all the words, so that a word costs no allocation.
    buffer: Vec<Letter>,
    entries: Vec<Entry>,
}

#[derive(Clone, Debug)]
struct Entry {
    letters: Range<usize>,
    blanks: Range<usize>,
    score: i32,
}

impl Ranking {
    /// Each word with its score.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = (Found<'_>, i32)> {
        self.entries.iter().map(|Entry { letters, blanks, score }| {
            (
                Found {
                    letters: &self.buffer[letters.clone()],
                    blanks: &self.buffer[blanks.clone()],
                },
                *score,
            )
        })
    }

    fn append(&mut self, letters: &[Letter]) -> Range<usize> {
        self.buffer.extend_from_slice(letters);
        self.buffer.len() - letters.len()..self.buffer.len()
    }
}

impl Query {
    /// The words that meet the query, by default by score if it has a rack and else alphabetically.
    /// `points` adds up the values of some tiles; a blank counts 0.
    ///
    /// # Errors
    /// If the regex needs too much memory.
    pub fn rank(
        &self,
        dawg: &Dawg,
        order: Option<WordOrder>,
        points: impl Fn(&[Letter]) -> i32,
    ) -> Result<Ranking, QueryError> {
        let mut ranking = Ranking::default();
        self.search(dawg, |word| {
            let (letters, blanks) = (ranking.append(word.letters), ranking.append(word.blanks));
            ranking.entries.push(Entry {
                letters,
                blanks,
                score: points(word.letters) - points(word.blanks),
            });
        })?;
        // The search gives alphabetical order, which a stable sort keeps among ties.
        match order.or(self.rack.as_ref().map(|_| WordOrder::Score)) {
            Some(WordOrder::Score) => ranking.entries.sort_by_key(|word| Reverse(word.score)),
            Some(WordOrder::Length) => {
                ranking.entries.sort_by_key(|word| Reverse(word.letters.len()))
            }
            Some(WordOrder::Alphabet) | None => {}
        }
        Ok(ranking)
    }
}
