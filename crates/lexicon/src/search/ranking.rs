//! Putting the words that a search finds in order.

use std::cmp::Reverse;
use std::ops::{Range, RangeInclusive};

use serde::{Deserialize, Serialize};

use crate::{Alphabet, Dawg, DrawOdds, Hooks, Letter, Lexicon, Odds, Query, QueryError, alphagram};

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
    /// The likeliest to be drawn from a full bag first, with anagrams together.
    Probability,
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
    /// Its letters in alphabetical order, in capitals, if they were asked for.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub alphagram: Option<String>,
    /// The letters that make a word when put before it, if they were asked for.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub front_hooks: Option<Vec<String>>,
    /// The letters that make a word when put after it, if they were asked for.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub back_hooks: Option<Vec<String>>,
    /// The chance of drawing it from a full bag, if the search went by that.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub probability: Option<f64>,
    /// Its place by that chance among the list's words of its length, from 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rank: Option<usize>,
}

/// A word before it is spelled out, as ranges of one buffer of letters.
#[derive(Debug)]
struct Candidate {
    letters: Range<usize>,
    blanks: Range<usize>,
    score: i32,
    odds: Option<Odds>,
}

/// The words that meet a query, at first in alphabetical order.
#[derive(Debug)]
pub struct Matches {
    alphabet: Alphabet,
    buffer: Vec<Letter>,
    found: Vec<Candidate>,
}

impl Query {
    /// The words that meet the query. `points` adds up the values of some tiles; a blank counts 0.
    ///
    /// # Errors
    /// If the regex needs too much memory.
    pub fn matches(
        &self,
        dawg: &Dawg,
        points: impl Fn(&[Letter]) -> i32,
    ) -> Result<Matches, QueryError> {
        let mut matches = Matches::new(&self.alphabet);
        self.search(dawg, |word| matches.push(word.letters, word.blanks, &points))?;
        Ok(matches)
    }
}

impl Matches {
    fn new(alphabet: &Alphabet) -> Self {
        Self { alphabet: alphabet.clone(), buffer: Vec::new(), found: Vec::new() }
    }

    /// The words of `lexicon` that have just these letters.
    pub fn anagrams(
        letters: &[Letter],
        lexicon: &Lexicon,
        points: impl Fn(&[Letter]) -> i32,
    ) -> Self {
        let sum = |word: &[Letter]| word.iter().map(|letter| letter.index()).sum::<usize>();
        let (own_sum, sorted) = (sum(letters), alphagram(letters));
        let mut matches = Self::new(lexicon.alphabet());
        for word in lexicon.of_length(letters.len()).iter().map(|word| word.letters()) {
            if sum(word) == own_sum && alphagram(word) == sorted {
                matches.push(word, &[], &points);
            }
        }
        matches
    }

    fn push(&mut self, letters: &[Letter], blanks: &[Letter], points: &impl Fn(&[Letter]) -> i32) {
        let score = points(letters) - points(blanks);
        let [letters, blanks] = [letters, blanks].map(|part| {
            self.buffer.extend_from_slice(part);
            self.buffer.len() - part.len()..self.buffer.len()
        });
        self.found.push(Candidate { letters, blanks, score, odds: None });
    }

    /// Gives each word its odds, and keeps those with one of these ranks.
    pub fn keep_ranks(&mut self, odds: &DrawOdds, ranks: &RangeInclusive<usize>) {
        self.found.retain_mut(|word| {
            word.odds = odds.of(&self.buffer[word.letters.clone()]);
            word.odds.is_some_and(|odds| ranks.contains(&odds.rank))
        });
    }

    /// Puts the words in order, once. Probability needs [`keep_ranks`](Self::keep_ranks) first.
    pub fn sort(&mut self, order: WordOrder) {
        // The search gives alphabetical order, which a stable sort keeps among ties.
        match order {
            WordOrder::Score => self.found.sort_by_key(|word| Reverse(word.score)),
            WordOrder::Length => self.found.sort_by_key(|word| Reverse(word.letters.len())),
            WordOrder::Alphabet => {}
            // The bits of a number that is not negative are in its own order.
            WordOrder::Probability => self.found.sort_by_key(|word| {
                let Odds { probability, rank } = word.odds.unwrap_or_default();
                (Reverse(probability.to_bits()), word.letters.len(), rank)
            }),
        }
    }

    /// The words' letters.
    pub fn words(&self) -> impl Iterator<Item = &[Letter]> {
        self.found.iter().map(|word| &self.buffer[word.letters.clone()])
    }

    /// The first `top` words as text, with their hooks if a list is given to find those in.
    pub fn spell(&self, top: usize, alphagrams: bool, hooks: Option<&Lexicon>) -> FindResponse {
        let alphabet = &self.alphabet;
        let words = self.found.iter().zip(self.words()).take(top).map(|(word, letters)| {
            let hooks = hooks.map(|lexicon| Hooks::of(letters, lexicon).spell(alphabet));
            let (front_hooks, back_hooks) = hooks.unzip();
            FoundWord {
                word: alphabet.lowercase(letters),
                score: word.score,
                blanks: alphabet.lowercase(&self.buffer[word.blanks.clone()]),
                alphagram: alphagrams.then(|| alphabet.uppercase(&alphagram(letters))),
                front_hooks,
                back_hooks,
                probability: word.odds.map(|odds| odds.probability),
                rank: word.odds.map(|odds| odds.rank),
            }
        });
        FindResponse { total: self.found.len(), words: words.collect() }
    }
}
