//! Which question to ask next.

use rustc_hash::FxHashSet;

use super::Cards;
use crate::{Alphabet, Letter, Lexicon, alphagram};

/// The questions of a quiz, in the order in which new ones are asked.
#[derive(Clone, Debug)]
pub struct Deck(Vec<Vec<Letter>>);

/// Where a quiz stands at some moment.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Standing {
    /// The question to ask now, unless all must wait.
    pub next: Option<Vec<Letter>>,
    /// The number of questions.
    pub total: usize,
    /// How many have never been answered.
    pub unseen: usize,
    /// How many were missed last time, or have waited long enough.
    pub due: usize,
    /// The seconds until the first of the others is due, if there are any.
    pub wait_seconds: Option<u64>,
}

impl Deck {
    /// One question for each set of anagrams among `words`.
    pub fn of<'a>(words: impl IntoIterator<Item = &'a [Letter]>) -> Self {
        let mut seen = FxHashSet::default();
        Self(words.into_iter().map(alphagram).filter(|own| seen.insert(own.clone())).collect())
    }

    /// Every question that has a card, and an answer in `lexicon`.
    pub fn of_cards(cards: &Cards, lexicon: &Lexicon) -> Self {
        let cards = cards.of_language(lexicon.alphabet());
        let lengths: FxHashSet<usize> = cards.keys().map(Vec::len).collect();
        let groups = lexicon.groups().filter(|group| lengths.contains(&group.word_length()));
        let words = groups.flat_map(|group| group.iter()).map(|word| word.letters());
        Self::of(words.filter(|word| cards.contains_key(&alphagram(word))))
    }

    /// How many cards of the language are due, but are no questions of this deck.
    pub fn due_outside(&self, cards: &Cards, alphabet: &Alphabet, now: u64) -> usize {
        let mut cards = cards.of_language(alphabet);
        for question in &self.0 {
            cards.remove(question);
        }
        cards.values().filter(|card| card.is_due(now)).count()
    }

    /// The question that is most overdue comes first, then a new one, and then a miss that has
    /// not had its pause. `now` is in seconds since 1970.
    pub fn standing(&self, cards: &Cards, alphabet: &Alphabet, now: u64) -> Standing {
        let cards = cards.of_language(alphabet);
        let known = || self.0.iter().filter_map(|question| Some((question, cards.get(question)?)));
        let due = || known().filter(|(_, card)| card.is_due(now));
        let earliest = due().min_by_key(|(_, card)| card.due);
        let overdue = earliest.filter(|(_, card)| card.due <= now).map(|own| own.0);
        let unseen = self.0.iter().find(|question| !cards.contains_key(*question));
        let waits = known().filter(|(_, card)| !card.is_due(now));
        Standing {
            next: overdue.or(unseen).or(earliest.map(|own| own.0)).cloned(),
            total: self.0.len(),
            unseen: self.0.len() - known().count(),
            due: due().count(),
            wait_seconds: waits.map(|(_, card)| card.due - now).min(),
        }
    }
}
