//! The words that a simulation plays against.

use std::ops::RangeBounds;

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde::Serialize;
use wordwright_lexicon::{Lexicon, LexiconBuilder, Word, WordGroup};

/// Why a [`Selection`] gives no secrets.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(tag = "key", content = "values", rename_all = "snake_case")]
#[non_exhaustive]
pub enum SecretsError {
    /// The guesser knows every word of its own list.
    #[error("only_unknown needs another list as secrets")]
    NeedsSecrets,
    /// The other list has other letters.
    #[error("secrets are in another alphabet than the guesser's list")]
    SecretsInAnotherAlphabet,
    /// The list does not say how often its words are used.
    #[error("by_frequency needs a list with frequencies")]
    DrawNeedsFrequencies,
    /// Nothing is drawn.
    #[error("by_frequency needs a number of games")]
    DrawNeedsGames,
    /// No word is left.
    #[error("no word of the list can be a secret under these settings")]
    NoSecrets,
}

/// Which words are to be the secrets. The default is every word of the guesser's list, once.
#[derive(Clone, Debug, Default)]
pub struct Selection {
    /// The list to take them from, in place of the guesser's.
    pub other_list: Option<Lexicon>,
    /// Whether to keep only those of its words that the guesser lacks.
    pub only_unknown: bool,
    /// How many to draw at random.
    pub games: Option<usize>,
    /// Whether to draw each as often as it is used.
    pub by_frequency: bool,
    /// The seed of the draw.
    pub seed: u64,
}

/// Some words of a list, each to be the secret once or several times.
#[derive(Clone, Debug)]
pub struct Secrets {
    lexicon: Lexicon,
    /// For each length that has secrets, their sorted indexes in the list.
    drawn: Vec<(usize, Vec<u32>)>,
    /// The seed, if they were drawn.
    pub(super) seed: Option<u64>,
    pub(super) is_by_frequency: bool,
    pub(super) are_unknown: bool,
}

impl Secrets {
    /// The secrets of `lengths` for a guesser who knows `known`.
    ///
    /// # Errors
    /// If the selection contradicts itself or the lists, or leaves no word.
    pub fn select(
        known: &Lexicon,
        lengths: impl RangeBounds<usize>,
        selection: Selection,
    ) -> Result<Self, SecretsError> {
        let Selection { other_list, only_unknown, games, by_frequency, seed } = selection;
        let list = match other_list {
            None if only_unknown => return Err(SecretsError::NeedsSecrets),
            None => known.clone(),
            Some(list) if list.alphabet() != known.alphabet() => {
                return Err(SecretsError::SecretsInAnotherAlphabet);
            }
            Some(list) if only_unknown => unknown_words(&list, known),
            Some(list) => list,
        };
        let secrets = match (games, by_frequency) {
            (None, false) => Self::every_word(&list, lengths),
            (None, true) => return Err(SecretsError::DrawNeedsGames),
            (Some(games), false) => Self::uniform(&list, lengths, games, seed),
            (Some(_), true) if !list.has_frequencies() => {
                return Err(SecretsError::DrawNeedsFrequencies);
            }
            (Some(games), true) => Self::by_frequency(&list, lengths, games, seed),
        };
        if secrets.is_empty() {
            return Err(SecretsError::NoSecrets);
        }
        Ok(Self { are_unknown: only_unknown, ..secrets })
    }

    /// Every word of `lengths` once; `..` is all lengths.
    pub fn every_word(lexicon: &Lexicon, lengths: impl RangeBounds<usize>) -> Self {
        let groups = lexicon.groups_within(lengths);
        let drawn = groups.map(|group| (group.word_length(), (0..group.len() as u32).collect()));
        Self {
            lexicon: lexicon.clone(),
            drawn: drawn.collect(),
            seed: None,
            is_by_frequency: false,
            are_unknown: false,
        }
    }

    /// `games` independent draws from the words of `lengths`, all equally likely. With no word
    /// to draw there are no games.
    pub fn uniform(
        lexicon: &Lexicon,
        lengths: impl RangeBounds<usize>,
        games: usize,
        seed: u64,
    ) -> Self {
        Self::every_word(lexicon, lengths).draw(games, seed, |_| 1.0)
    }

    /// As [`uniform`](Self::uniform), with each word as likely as its frequency, if the list
    /// has frequencies.
    pub fn by_frequency(
        lexicon: &Lexicon,
        lengths: impl RangeBounds<usize>,
        games: usize,
        seed: u64,
    ) -> Self {
        let frequency = |word: Word<'_>| word.frequency().map_or(1.0, f64::from);
        let all = Self { is_by_frequency: true, ..Self::every_word(lexicon, lengths) };
        all.draw(games, seed, frequency)
    }

    fn draw(mut self, games: usize, seed: u64, weight: impl Fn(Word<'_>) -> f64) -> Self {
        let total: f64 = self.groups().flat_map(|(words, _)| words.iter()).map(&weight).sum();
        let mut random = ChaCha8Rng::seed_from_u64(seed);
        let mut points: Vec<f64> = (0..games).map(|_| total * random.random::<f64>()).collect();
        points.sort_unstable_by(f64::total_cmp);

        // The words are laid end to end, each as long as its weight, and take the points on them.
        let (mut points, mut end) = (points.into_iter().peekable(), 0.0);
        for (length, drawn) in &mut self.drawn {
            drawn.clear();
            for (index, word) in (0..).zip(self.lexicon.of_length(*length).iter()) {
                end += weight(word);
                drawn.extend(
                    std::iter::from_fn(|| points.next_if(|&point| point < end)).map(|_| index),
                );
            }
        }
        self.drawn.retain(|(_, drawn)| !drawn.is_empty());
        Self { seed: Some(seed), ..self }
    }

    /// The number of games.
    pub fn len(&self) -> usize {
        self.drawn.iter().map(|(_, drawn)| drawn.len()).sum()
    }

    /// Whether there are no games.
    pub fn is_empty(&self) -> bool {
        self.drawn.is_empty()
    }

    pub(super) fn lexicon(&self) -> &Lexicon {
        &self.lexicon
    }

    pub(super) fn groups(&self) -> impl Iterator<Item = (WordGroup<'_>, &[u32])> {
        self.drawn.iter().map(|(length, drawn)| (self.lexicon.of_length(*length), &drawn[..]))
    }
}

/// The words of `list` that `known` lacks, with their marks and frequencies.
fn unknown_words(list: &Lexicon, known: &Lexicon) -> Lexicon {
    let mut builder = LexiconBuilder::new(list.alphabet().clone());
    for word in list.words().filter(|word| !known.contains(word.letters())) {
        builder.add(word.letters(), word.marks(), word.frequency()).expect("it was in a list");
    }
    builder.build()
}
