//! Which words the corpus has after which, more often than by chance.

use std::collections::BTreeMap;

use anyhow::Result;
use rayon::prelude::*;
use rustc_hash::FxHashMap;

use super::Dictionary;
use super::corpus::Corpus;
use super::sources::Sources;

/// The corpus can only be asked about one pair at a time. It is asked about those whose two ranks,
/// by commonness, have at most this product.
const RANK_PRODUCT: usize = 120_000_000;

/// What the corpus has after one word.
pub(super) struct Followers {
    /// Words, each with how many times likelier it is here than anywhere.
    pub(super) lifts: Vec<(usize, f32)>,
    /// The same for all other words.
    pub(super) backoff: f32,
}

/// The followers of each of `words`, which are named by their places. They come likeliest first.
///
/// Idioms are set in the infinitive, which running text seldom uses. So an infinitive has the lift
/// of all its verb's forms together.
pub(super) fn followers(
    sources: &Sources,
    dictionary: &Dictionary,
    words: &[&str],
) -> Result<Vec<Followers>> {
    let corpus = Corpus::web()?;
    let places: FxHashMap<&str, usize> = words.iter().copied().zip(0..).collect();
    let mut numbers = vec![None; words.len()];
    for ((token, _), number) in corpus.words.iter().zip(0u32..) {
        if let Some(&place) = places.get(token.as_str()) {
            numbers[place] = Some(number);
        }
    }
    let known = numbers.iter().enumerate().filter_map(|(place, number)| Some((place, (*number)?)));
    let (known, numbers): (Vec<usize>, Vec<u32>) = known.unzip();

    let chance = |place: usize| sources.frequency(words[place]) / 1e9;
    let verb = |&place: &usize| places.get(dictionary.bases.verb(words[place])?).copied();
    let verbs: Vec<Option<usize>> = known.iter().map(verb).collect();
    let mut chances: Vec<f32> = (0..words.len()).map(chance).collect();
    for (&place, verb) in known.iter().zip(&verbs) {
        verb.iter().filter(|&&verb| verb != place).for_each(|&verb| chances[verb] += chance(place));
    }

    let after = |(rank, &first): (usize, &u32)| {
        let mut found = BTreeMap::<usize, f32>::new();
        let seconds = &numbers[..numbers.len().min(RANK_PRODUCT / (rank + 1))];
        corpus.followers(first, seconds, |at, probability| {
            let verb = verbs[at].filter(|&verb| verb != known[at]);
            for place in verb.into_iter().chain([known[at]]) {
                *found.entry(place).or_default() += probability;
            }
        });
        let backoff = corpus.backoffs[first as usize];
        let lifts = found.into_iter().map(|(place, after)| (place, after / chances[place]));
        Followers { lifts: lifts.filter(|&(_, lift)| lift > 1.0).collect(), backoff }
    };
    let found: Vec<_> = numbers.par_iter().enumerate().map(after).collect();
    let mut all: Vec<_> =
        words.iter().map(|_| Followers { lifts: Vec::new(), backoff: 1.0 }).collect();
    known.iter().zip(found).for_each(|(&place, followers)| all[place] = followers);
    Ok(all)
}
