//! What is known of a candidate, as a network's inputs. None of it names the word, so the network
//! cannot learn the dictionary by heart.

use std::collections::BTreeMap;

use anyhow::{Result, bail};

use super::candidates::{
    AFTER_NOUNS, AFTER_VERBS, Candidate, Candidates, VERBAL_NOUN, verbal_noun,
};
use super::sources::{HEADWORD, Sources};
use super::suffixes::{attach, length, softened, verb_stem};

const REVIEW: &str = include_str!("../../labels/review-tr.txt");
const ROOT_TAGS: &str = "Noun Adj Adv Verb Interj Dup Num CompoundP3sg Ext ImplicitPlural";
/// The most letters of a short word. Those are the ones that get played.
pub(super) const SHORT: usize = 8;
const ATTESTATION_INPUTS: usize = 25;

pub(super) struct Evidence<'a> {
    sources: &'a Sources,
    candidates: &'a Candidates,
    /// Whether a language model took the word to be in the dictionary.
    review: BTreeMap<&'static str, bool>,
    entries: Vec<&'a str>,
    /// The words of the news, each with the uses of all those before it.
    news: Vec<(&'a str, f64)>,
}

impl<'a> Evidence<'a> {
    pub(super) fn new(sources: &'a Sources, candidates: &'a Candidates) -> Result<Self> {
        let mut review = BTreeMap::new();
        for line in REVIEW.lines().filter(|line| !line.is_empty() && !line.starts_with('#')) {
            let Some((sign @ ("+" | "-"), words)) = line.split_once(' ') else {
                bail!("a line of the review must start with + or -: {line}");
            };
            review.extend(words.split_whitespace().map(|word| (word, sign == "+")));
        }
        let (mut news, mut total) = (Vec::new(), 0.0);
        for (word, uses) in sources.uses.iter().filter(|(_, uses)| uses.news > 0.0) {
            news.push((word.as_str(), total));
            total += f64::from(uses.news);
        }
        news.push(("\u{ffff}", total));
        let entries = sources.speller.entries.keys().map(String::as_str).collect();
        Ok(Self { sources, candidates, review, entries, news })
    }

    pub(super) fn inputs(&self, word: &str) -> Vec<f32> {
        let lineage: Vec<_> = self.candidates.lineage(word).collect();
        let (own, (root, _)) = (lineage[0].1, lineage[lineage.len() - 1]);
        let [parent, grandparent] = [1, 2].map(|up| lineage.get(up).map(|(_, own)| *own));
        let has_child = |own: &Candidate, suffix: &str| {
            let is_entry = |child: &String| self.sources.speller.entries.contains_key(child);
            own.children.iter().any(|(by, child)| *by == suffix && is_entry(child))
        };
        let mut flags = Vec::new();
        for suffix in [""].iter().chain(&AFTER_NOUNS).chain(&AFTER_VERBS) {
            flags.extend([
                own.suffix == *suffix,
                own.other_suffixes.contains(suffix),
                has_child(own, suffix),
                parent.is_some_and(|own| {
                    own.suffix == *suffix || own.other_suffixes.contains(suffix)
                }),
                parent.is_some_and(|own| has_child(own, suffix)),
                grandparent.is_some_and(|own| own.suffix == *suffix),
            ]);
        }
        flags.extend(ROOT_TAGS.split(' ').map(|tag| self.sources.has_tag(root, tag)));
        flags.push(own.children.iter().any(|(_, child)| self.sources.has_tag(child, HEADWORD)));
        flags.push(length(word) <= 5);

        // The dictionary lists a verb and its verbal noun together.
        let of_parent = own.parent.as_deref().and_then(|parent| self.review.get(parent));
        let verdict = self.review.get(word).or(of_parent.filter(|_| own.suffix == VERBAL_NOUN));
        for side in [Some(&true), Some(&false)] {
            flags.extend([
                verdict == side,
                verdict == side && length(word) > SHORT,
                of_parent == side,
            ]);
        }
        let mut inputs: Vec<f32> = flags.into_iter().map(f32::from).collect();
        inputs.extend([length(word) as f32 / 8.0, own.depth as f32 / 2.0]);
        for up in 0..3 {
            let known = lineage.get(up).map(|(word, own)| self.attestation(word, own));
            inputs.extend(known.unwrap_or([0.0; ATTESTATION_INPUTS]));
        }
        inputs
    }

    /// What the sources have of a word and of the forms that begin with it.
    fn attestation(&self, word: &str, own: &Candidate) -> [f32; ATTESTATION_INPUTS] {
        let (sources, speller) = (self.sources, &self.sources.speller);
        let stem = match own.suffix {
            VERBAL_NOUN => own.parent.as_deref().and_then(verb_stem),
            _ => verb_stem(word).filter(|_| own.is_verb),
        };
        let soft = softened(word).filter(|_| stem.is_none() && word.ends_with('k'));
        let (stem, noun) = (stem.unwrap_or(word), own.is_verb.then(|| verbal_noun(word)));
        let uses = sources.uses.get(word).copied().unwrap_or_default();
        let is_entry = |word: &str| f32::from(speller.entries.contains_key(word));
        let suffixes = |word: &str| scaled(speller.entries.get(word).map_or(0, |own| own.len()));
        let tag = |tag| f32::from(sources.has_tag(word, tag));
        let (news_forms, news_uses) = self.news_with(stem);
        [
            is_entry(word),
            suffixes(word),
            f32::from(suffixes(word) > 0.0),
            f32::from(speller.accepts(word)),
            f32::from(speller.accepts(&attach(word, "lAr", false))),
            self.entries_with(word),
            is_entry(stem),
            suffixes(stem),
            self.entries_with(stem),
            soft.as_deref().map_or(0.0, suffixes),
            soft.as_deref().map_or(0.0, |soft| self.entries_with(soft)),
            noun.map_or(0.0, is_entry),
            noun.map_or(0.0, suffixes),
            f32::from(uses.news > 0.0),
            f32::from(uses.web > 0.0),
            (uses.news / 100.0).ln_1p() / 4.0,
            (uses.web / 500.0).ln_1p() / 4.0,
            self.news_with(word).0,
            news_forms,
            news_uses,
            tag(HEADWORD),
            tag("non-tdk"),
            tag("tdk-obsolete"),
            tag("Ext"),
            f32::from(sources.names.contains_key(word)),
        ]
    }

    fn entries_with(&self, start: &str) -> f32 {
        let later = &self.entries[self.entries.partition_point(|word| *word < start)..];
        scaled(later.partition_point(|word| word.starts_with(start)))
    }

    /// The number of words in the news that begin so, and their uses.
    fn news_with(&self, start: &str) -> (f32, f32) {
        let later = &self.news[self.news.partition_point(|(word, _)| *word < start)..];
        let count = later.partition_point(|(word, _)| word.starts_with(start));
        (scaled(count), ((later[count].1 - later[0].1) as f32 / 100.0).ln_1p() / 5.0)
    }
}

fn scaled(count: usize) -> f32 {
    (count as f32).ln_1p() / 3.0
}
