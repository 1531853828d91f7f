//! Strategies that play the letter with the highest count.

use std::fmt;
use std::ops::RangeBounds;

use serde::{Deserialize, Serialize};
use wordwright_lexicon::{Letter, LetterSet, Lexicon, Word};

use super::player::{Profile, Strategy};
use crate::tally::Scores;
use crate::turn::{Scope, Turn};

/// What a letter's score counts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "clap", derive(clap::ValueEnum))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum CountBy {
    /// The words that hold the letter.
    #[default]
    Words,
    /// The letter's copies.
    Occurrences,
    /// The letter's copies, weighted by each word's frequency, as in running text.
    Text,
}

impl fmt::Display for CountBy {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(self.name())
    }
}

impl CountBy {
    /// Every way of counting.
    pub const ALL: &[Self] = &[Self::Words, Self::Occurrences, Self::Text];

    /// Its name in a request.
    pub fn name(self) -> &'static str {
        ["words", "occurrences", "text"][self as usize]
    }

    fn score<'a>(self, words: impl Iterator<Item = Word<'a>>) -> Scores {
        let mut scores = Scores::default();
        for word in words {
            let copies = word.letters().iter().copied();
            match self {
                Self::Words => scores.add(LetterSet::of(word.letters()), 1.0),
                Self::Occurrences => scores.add(copies, 1.0),
                Self::Text => scores.add(copies, word.frequency().map_or(1.0, f64::from)),
            }
        }
        scores
    }
}

/// Plays letters in an order that is settled before the game.
#[derive(Clone, Debug)]
pub struct FixedOrder {
    /// Indexed by word length. The first also serves the lengths that are past the end.
    orders: Vec<Vec<Letter>>,
}

impl FixedOrder {
    /// One order for all games, from the words of `lengths`.
    pub fn overall(lexicon: &Lexicon, lengths: impl RangeBounds<usize>, count_by: CountBy) -> Self {
        let scores = count_by.score(lexicon.groups_within(lengths).flat_map(|group| group.iter()));
        Self { orders: vec![scores.ranked(lexicon.alphabet().letters())] }
    }

    /// An order for each length, from the words of that length.
    pub fn by_length(lexicon: &Lexicon, count_by: CountBy) -> Self {
        let order = |length| {
            count_by.score(lexicon.of_length(length).iter()).ranked(lexicon.alphabet().letters())
        };
        Self { orders: (0..=lexicon.max_length()).map(order).collect() }
    }
}

impl Strategy for FixedOrder {
    fn guess(&self, turn: &Turn<'_>) -> Option<Letter> {
        let order = self.orders.get(turn.length).unwrap_or(&self.orders[0]);
        order.iter().copied().find(|&letter| turn.open.contains(letter))
    }

    fn profile(&self) -> Profile {
        Profile { scope: Scope::Length, cost: 1, ..Profile::default() }
    }
}

/// Counts letters afresh on each turn, among words of the secret's length. Ties go to the
/// alphabetically first letter.
#[derive(Clone, Copy, Debug)]
pub struct Frequency {
    scope: Scope,
    count_by: CountBy,
}

impl Frequency {
    /// The size of list from which `presence` dares to name the word.
    const PRESENCE_SHORTLIST: usize = 25;

    /// Counts in the words that have the shown letters in their cells, whatever has missed.
    pub fn pattern() -> Self {
        Self::in_scope(Scope::Pattern)
    }

    /// As [`pattern`](Self::pattern), less the words that hold a missed letter.
    pub fn exclusion() -> Self {
        Self::in_scope(Scope::Exclusion)
    }

    /// Counts in the words that can be the secret: as [`exclusion`](Self::exclusion), less those
    /// with a shown letter in a hidden cell.
    pub fn consistent() -> Self {
        Self::in_scope(Scope::Consistent)
    }

    /// Counts in the words that hold every hit and no miss, anywhere. After a guess that was chosen
    /// from at most 25 words, it names the secret if only one of them has the board's letters in
    /// their cells.
    pub fn presence() -> Self {
        Self::in_scope(Scope::Presence)
    }

    fn in_scope(scope: Scope) -> Self {
        Self { scope, count_by: CountBy::Words }
    }

    /// The same strategy with another way of counting than by words.
    #[must_use]
    pub fn with_count_by(self, count_by: CountBy) -> Self {
        Self { count_by, ..self }
    }
}

impl Strategy for Frequency {
    fn guess(&self, turn: &Turn<'_>) -> Option<Letter> {
        if self.count_by == CountBy::Words || turn.candidates.is_empty() {
            return turn.commonest_letter();
        }
        let scores = self.count_by.score(turn.words());
        let best = scores.best(turn.open)?;
        // Words of frequency 0 would otherwise leave the choice to the alphabet.
        if scores[best] > 0.0 { Some(best) } else { turn.commonest_letter() }
    }

    fn profile(&self) -> Profile {
        let is_plain = self.scope == Scope::Consistent && self.count_by == CountBy::Words;
        Profile {
            scope: self.scope,
            shortlist: if self.scope == Scope::Presence { Self::PRESENCE_SHORTLIST } else { 0 },
            ..Profile::trusting(if is_plain { 1 } else { 10 })
        }
    }
}
