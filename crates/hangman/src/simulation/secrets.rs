//! The words that a simulation plays against.

use std::ops::RangeBounds;

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use wordwright_lexicon::{Lexicon, LexiconBuilder, Word, WordGroup};

/// Some words of a list, each to be the secret once or several times.
#[derive(Clone, Debug)]
pub struct Secrets {
    lexicon: Lexicon,
    /// For each length that has secrets, their sorted indexes in the list.
    drawn: Vec<(usize, Vec<u32>)>,
    /// The seed, if they were drawn.
    pub(super) seed: Option<u64>,
    pub(super) is_by_frequency: bool,
}

impl Secrets {
    /// Every word of `lengths` once; `..` is all lengths.
    pub fn every_word(lexicon: &Lexicon, lengths: impl RangeBounds<usize>) -> Self {
        let groups = lexicon.groups_within(lengths);
        let drawn = groups.map(|group| (group.word_length(), (0..group.len() as u32).collect()));
        Self {
            lexicon: lexicon.clone(),
            drawn: drawn.collect(),
            seed: None,
            is_by_frequency: false,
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

/// The words of `list` that `known` lacks, with their marks and frequencies: the secrets for a test
/// of how a guesser copes with words that it does not know.
pub fn unknown_words(list: &Lexicon, known: &Lexicon) -> Lexicon {
    let mut builder = LexiconBuilder::new(list.alphabet().clone());
    for word in list.words().filter(|word| !known.contains(word.letters())) {
        builder.add(word.letters(), word.marks(), word.frequency()).expect("it was in a list");
    }
    builder.build()
}
