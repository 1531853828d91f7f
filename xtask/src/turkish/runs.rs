//! The tables of which words follow which, from the written phrases and the corpus.

use std::collections::BTreeMap;

use wordwright_wheel::model::WordId;
use wordwright_wheel::model::ngrams::{PhraseSet, Triples};
use wordwright_wheel::model::phrasing::Phrasing;
use wordwright_wheel::model::rows::Rows;
use wordwright_wheel::model::scale::Cost;

use super::pairs::Followers;
use super::prior::Prior;

/// How many of the corpus's pairs are kept. Three times as many solve 2.5 more phrases in 100, and
/// double the download.
const PAIRS: usize = 500_000;
/// The power to which a pair's lift in the corpus is raised.
const TRUST: f32 = 0.8;
/// What is taken off every count of a run in the phrases, and what is added to their total.
const DISCOUNT: f32 = 0.85;
const DOUBT: f32 = 2.0;

/// The words that follow each run of words in the phrases, with their counts.
type Runs<const N: usize> = BTreeMap<[WordId; N], BTreeMap<WordId, f32>>;

/// Mixes what follows a word in the phrases with what follows it in the corpus.
pub(super) fn phrasing(
    words: &[(WordId, &Prior)],
    followers: &[Followers],
    phrases: &[Vec<WordId>],
) -> Phrasing {
    let (mut pair_runs, mut triple_runs) = (Runs::<1>::new(), Runs::<2>::new());
    for phrase in phrases {
        for &[a, b, c] in [&[WordId::BOUNDARY], &phrase[..]].concat().array_windows() {
            *pair_runs.entry([b]).or_default().entry(c).or_default() += 1.0;
            *triple_runs.entry([a, b]).or_default().entry(c).or_default() += 1.0;
        }
    }
    let size = words.len() + WordId::FIRST.index();
    let (mut ends, mut onwards, mut backoffs) = (vec![0; size], vec![0; size], vec![1.0; size]);
    let mut pairs = Vec::new();
    let cost = |boost: f32| Cost::of(boost / Phrasing::BOOST_SCALE).0;
    let least_worth = least_worth(words, followers);
    for (&(id, prior), followers) in words.iter().zip(followers) {
        let kept = boosts(words, prior, followers).filter(|own| own.2 >= least_worth);
        let mut boosts: BTreeMap<_, _> = kept.map(|(id, boost, _)| (id, boost)).collect();
        let mut backoff = 1.0 / (1.0 + boosts.values().sum::<f32>());
        if let Some(counts) = pair_runs.get(&[id]) {
            let (left, shares) = discounted(counts);
            backoff *= left;
            shares.for_each(|(id, share)| *boosts.entry(id).or_default() += share / backoff);
        }
        pairs.extend(boosts.into_iter().map(|(next, boost)| (id.index(), next, cost(boost))));
        backoffs[id.index()] = backoff;
        ends[id.index()] = Cost::of(prior.ends).0;
        onwards[id.index()] = Cost::of((1.0 - prior.ends) * backoff).0;
    }
    pairs.sort_unstable();

    let (mut triples, mut contexts) = (Vec::new(), BTreeMap::new());
    for (&[a, b], counts) in &triple_runs {
        let (left, shares) = discounted(counts);
        contexts.insert([a, b], Cost::of(left).0);
        triples
            .extend(shares.map(|(c, share)| ([a, b, c], cost(share / left / backoffs[b.index()]))));
    }
    Phrasing {
        ends: ends.into(),
        onwards: onwards.into(),
        pairs: Rows::from_sorted(pairs),
        triples: Triples::from_sorted(&triples, |a, b| contexts[&[a, b]]),
        written: PhraseSet::new(phrases.iter().map(Vec::as_slice)),
    }
}

/// What each follower in the corpus gets beyond its prior, and how much that entry is worth keeping.
fn boosts<'a>(
    words: &'a [(WordId, &Prior)],
    first: &Prior,
    followers: &'a Followers,
) -> impl Iterator<Item = (WordId, f32, f32)> + 'a {
    let commonness = first.probability * (1.0 - first.ends);
    followers.lifts.iter().map(move |&(place, lift)| {
        let ((id, prior), factor) = (words[place], (lift / followers.backoff).powf(TRUST));
        let boost = prior.probability * (factor - 1.0);
        (id, boost, (commonness * boost).sqrt() * factor.ln())
    })
}

/// The worth of the last pair that there is room for.
fn least_worth(words: &[(WordId, &Prior)], followers: &[Followers]) -> f32 {
    let all = words.iter().zip(followers).flat_map(|(first, own)| boosts(words, first.1, own));
    let mut worths: Vec<f32> = all.map(|(.., worth)| worth).collect();
    let last = PAIRS.min(worths.len() - 1);
    *worths.select_nth_unstable_by(last, |a, b| b.total_cmp(a)).1
}

/// The share that is left for a shorter context, and each follower's own.
fn discounted(counts: &BTreeMap<WordId, f32>) -> (f32, impl Iterator<Item = (WordId, f32)>) {
    let total = counts.values().sum::<f32>() + DOUBT;
    let shares = counts.iter().map(move |(&id, count)| (id, (count - DISCOUNT) / total));
    ((DISCOUNT * counts.len() as f32 + DOUBT) / total, shares)
}
