//! The words of the phrase model, and their chances with no context.
//!
//! The corpora know many words but are mostly news. The written phrases are of the right kind but
//! few. So the corpora's figures are tilted towards the beginnings and endings that phrases favour.

use std::collections::BTreeMap;

use rustc_hash::FxHashMap;

use super::Dictionary;
use super::sources::Sources;
use super::suffixes::length;

/// How many words come from the corpora. Of those, a word that the spelling checker refuses must
/// have the second figure of uses in a billion words: names do, and typing slips do not.
const CORPUS_WORDS: usize = 140_000;
const LEAST_USES_IF_REFUSED: f32 = 4_000.0;
/// The uses that are credited to every word of the dictionary.
const HEADWORD_USES: f32 = 100.0;
const LONGEST_WORD: usize = 16;
/// How many letters make a word's beginning and its ending.
const BEGINNING: usize = 4;
const ENDING: usize = 3;
/// What [`tilt`] adds to the counts of each.
const BEGINNING_DOUBT: f32 = 2.0;
const ENDING_DOUBT: f32 = 5.0;
/// The power to which the corpora's figures are raised.
const FLATTENING: f32 = 0.9;
/// The share of probability that goes by a word's count in the phrases, less the discount.
const WRITTEN_SHARE: f32 = 0.5;
const DISCOUNT: f32 = 0.6;

/// What is known of a word whatever its neighbours are.
pub(super) struct Prior {
    pub(super) probability: f32,
    /// The chance that a phrase ends with it.
    pub(super) ends: f32,
}

/// A word's count in the phrases, and how often it came last.
#[derive(Clone, Copy, Default)]
struct Tally {
    all: f32,
    last: f32,
}

pub(super) fn priors(
    sources: &Sources,
    dictionary: &Dictionary,
    phrases: &[Vec<String>],
) -> BTreeMap<String, Prior> {
    let (mut tallies, mut endings) =
        (BTreeMap::<_, Tally>::new(), FxHashMap::<_, Tally>::default());
    for phrase in phrases {
        for (word, number) in phrase.iter().zip(1..) {
            for tally in
                [tallies.entry(&word[..]).or_default(), endings.entry(ending(word)).or_default()]
            {
                tally.all += 1.0;
                tally.last += f32::from(number == phrase.len());
            }
        }
    }
    let total: f32 = tallies.values().map(|tally| tally.all).sum();
    let mut words = corpus_words(sources, dictionary);
    words.extend(tallies.keys().map(|&word| (word, sources.frequency(word) + HEADWORD_USES)));
    words.values_mut().for_each(|uses| *uses = uses.powf(FLATTENING));
    tilt(&mut words, &tallies, ending, ENDING_DOUBT);
    tilt(&mut words, &tallies, beginning, BEGINNING_DOUBT);

    let prior = |(word, share): (&str, f32)| {
        let own = tallies.get(word).copied().unwrap_or_default();
        let alike = endings.get(ending(word)).copied().unwrap_or_default();
        let by_ending = (alike.last + 1.0) / (alike.all + 4.0);
        let written = (own.all - DISCOUNT).max(0.0) / total;
        let prior = Prior {
            probability: WRITTEN_SHARE * written + (1.0 - WRITTEN_SHARE) * share,
            ends: ((own.last + 3.0 * by_ending) / (own.all + 3.0)).clamp(0.01, 0.98),
        };
        (word.to_owned(), prior)
    };
    words.into_iter().map(prior).collect()
}

/// The corpora's commonest words and the dictionary's, with their uses.
fn corpus_words<'a>(sources: &'a Sources, dictionary: &'a Dictionary) -> BTreeMap<&'a str, f32> {
    let all = sources.uses.iter().map(|(word, uses)| (word.as_str(), uses.mean()));
    let is_word = |&(word, uses): &(&str, f32)| {
        length(word) <= LONGEST_WORD
            && (uses >= LEAST_USES_IF_REFUSED || sources.speller.accepts(word))
    };
    let mut common: Vec<_> = all.filter(is_word).collect();
    common.sort_by(|a, b| b.1.total_cmp(&a.1));
    common.truncate(CORPUS_WORDS);
    let headwords = dictionary.marks.keys();
    let headwords = headwords.map(|word| (word.as_str(), sources.frequency(word) + HEADWORD_USES));
    common.into_iter().chain(headwords).collect()
}

/// Scales each class of words towards its share of the phrases, and makes the weights add up to 1.
/// `doubt` is added to a class's count and to what was expected of it.
fn tilt(
    words: &mut BTreeMap<&str, f32>,
    tallies: &BTreeMap<&str, Tally>,
    class: fn(&str) -> &str,
    doubt: f32,
) {
    let normalise = |words: &mut BTreeMap<&str, f32>| {
        let total: f64 = words.values().copied().map(f64::from).sum();
        words.values_mut().for_each(|weight| *weight /= total as f32);
    };
    normalise(words);
    // A frequent word has its own count, and must not speak for its whole class.
    let count = |tally: &Tally| tally.all.sqrt();
    let total: f32 = tallies.values().map(count).sum();
    let mut classes = FxHashMap::<_, [f32; 2]>::default();
    for (&word, weight) in &*words {
        let [seen, expected] = classes.entry(class(word)).or_insert([doubt; 2]);
        *seen += tallies.get(word).map_or(0.0, count);
        *expected += weight * total;
    }
    for (word, weight) in &mut *words {
        let [seen, expected] = classes[class(word)];
        *weight *= seen / expected;
    }
    normalise(words);
}

fn beginning(word: &str) -> &str {
    word.char_indices().nth(BEGINNING).map_or(word, |(at, _)| &word[..at])
}

fn ending(word: &str) -> &str {
    word.char_indices().nth_back(ENDING - 1).map_or(word, |(at, _)| &word[at..])
}
