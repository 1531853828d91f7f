//! Choosing a word for a person to guess.

use std::ops::RangeInclusive;

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde::{Deserialize, Serialize};
use wordwright_lexicon::{Letter, LetterSet, Lexicon, Marks, Word};

use crate::tally::Scores;

/// The words that are drawn and ranked by hardness, of which a level takes one from its third.
const SAMPLE: usize = 30;

/// How hard a secret is to guess.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "clap", derive(clap::ValueEnum))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Difficulty {
    /// A very common word of common letters.
    Easy,
    /// A familiar word.
    #[default]
    Medium,
    /// A word with rare letters, which may itself be uncommon.
    Hard,
}

impl Difficulty {
    /// The commonest part of a list with frequencies from which the level draws.
    fn vocabulary(self) -> f64 {
        match self {
            Self::Easy => 0.08,
            Self::Medium => 0.2,
            Self::Hard => 0.5,
        }
    }
}

/// Picks a secret of one of `lengths`. It is never marked offensive or unsuitable, and has another
/// mark, as a name or an inflection does, only if the list has nothing else.
pub fn pick_secret(
    lexicon: &Lexicon,
    lengths: RangeInclusive<usize>,
    difficulty: Difficulty,
    seed: u64,
) -> Option<&[Letter]> {
    let mut words =
        fair_words(lexicon.words().filter(|word| lengths.contains(&word.letters().len())));
    let mut counts = Scores::default();
    words.iter().for_each(|word| counts.add(LetterSet::of(word.letters()), 1.0));
    let order = counts.ranked(lexicon.alphabet().letters());

    if lexicon.has_frequencies() {
        let frequency = |word: &Word<'_>| word.frequency().unwrap_or_default();
        words.sort_by(|a, b| frequency(b).total_cmp(&frequency(a)));
        words.truncate(SAMPLE.max((words.len() as f64 * difficulty.vocabulary()) as usize));
    }
    let mut random = ChaCha8Rng::seed_from_u64(seed);
    let mut sample: Vec<&[Letter]> =
        (0..SAMPLE).map(|_| Some(words.choose(&mut random)?.letters())).collect::<Option<_>>()?;
    sample.sort_by_key(|word| misses_in_order(word, &order));
    Some(sample[difficulty as usize * SAMPLE / 3 + random.random_range(0..SAMPLE / 3)])
}

/// The words that it is fair to set.
pub(super) fn fair_words<'a>(words: impl Iterator<Item = Word<'a>>) -> Vec<Word<'a>> {
    let barred = Marks::OFFENSIVE | Marks::UNSUITABLE;
    let mut words: Vec<_> = words.filter(|word| !word.marks().intersects(barred)).collect();
    if words.iter().any(|word| word.marks().is_empty()) {
        words.retain(|word| word.marks().is_empty());
    }
    words
}

/// The misses of a player who calls letters in `order`, as most people roughly do.
fn misses_in_order(word: &[Letter], order: &[Letter]) -> usize {
    let letters = LetterSet::of(word);
    order
        .iter()
        .rposition(|&letter| letters.contains(letter))
        .map_or(0, |last| last + 1 - letters.len())
}
