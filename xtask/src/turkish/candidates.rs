//! Zemberek's roots, and the words that regular suffixes derive from them.

use std::collections::BTreeMap;

use super::sources::Sources;
use super::suffixes::{VOWELS, attach, length, softened, verb_stem};

/// No longer word fits the board.
pub(super) const LONGEST: usize = 15;
const MOST_SUFFIXES: usize = 4;

pub(super) const VERBAL_NOUN: &str = "mA";
/// These two have a form for each kind of stem.
const CAUSATIVE: &str = "causative";
const PASSIVE: &str = "passive";

pub(super) const AFTER_NOUNS: [&str; 14] = [
    "lIk", "lI", "CI", "sIz", "CA", "CAsInA", "sAl", "JmsI", "sI", "CIk", "CAğIz", "lAmAk",
    "lAnmAk", "lAşmAk",
];
pub(super) const AFTER_VERBS: [&str; 13] = [
    VERBAL_NOUN,
    "YIş",
    "YICI",
    "mIşlIk",
    "mAzlIk",
    "mAz",
    "mIş",
    "Jm",
    "YAbilmek",
    "YIvermek",
    "YIşmAk",
    CAUSATIVE,
    PASSIVE,
];

/// A word that the dictionary may list.
#[derive(Default)]
pub(super) struct Candidate {
    /// The word that it is derived from, unless it is a root.
    pub(super) parent: Option<String>,
    /// The suffix by which it is derived, or nothing.
    pub(super) suffix: &'static str,
    /// Suffixes by which it can also be derived.
    pub(super) other_suffixes: Vec<&'static str>,
    pub(super) depth: usize,
    pub(super) is_verb: bool,
    /// What is derived from it, and by which suffix.
    pub(super) children: Vec<(&'static str, String)>,
}

pub(super) struct Candidates(BTreeMap<String, Candidate>);

impl Candidates {
    /// The roots, with the derivations that are attested or that nearly every such word has.
    pub(super) fn derive(sources: &Sources) -> Self {
        let root = |word: &String| {
            let is_verb = sources.has_tag(word, "Verb") && verb_stem(word).is_some();
            (word.clone(), Candidate { is_verb, ..Candidate::default() })
        };
        let mut all: BTreeMap<_, _> = sources.roots.keys().map(root).collect();
        let mut newest: Vec<String> = all.keys().cloned().collect();
        for depth in 1..=MOST_SUFFIXES {
            for parent in std::mem::take(&mut newest) {
                let (before, is_verb) = (all[&parent].suffix, all[&parent].is_verb);
                let mut children = Vec::new();
                for &suffix in if is_verb { &AFTER_VERBS[..] } else { &AFTER_NOUNS } {
                    let word = derived(&parent, is_verb, suffix, sources);
                    let is_verb = matches!(suffix, CAUSATIVE | PASSIVE)
                        || suffix.ends_with("mAk")
                        || suffix.ends_with("mek");
                    let is_known = all.contains_key(&word)
                        || sources.attest(&word)
                        || (is_verb && sources.attest(verbal_noun(&word)));
                    // An infinitive that is too long may have a verbal noun that is not.
                    if length(&word) > LONGEST + 1 || !(is_known || is_regular(before, suffix)) {
                        continue;
                    }
                    children.push((suffix, word.clone()));
                    if let Some(known) = all.get_mut(&word) {
                        known.other_suffixes.push(suffix);
                    } else {
                        let parent = Some(parent.clone());
                        let new =
                            Candidate { parent, suffix, depth, is_verb, ..Candidate::default() };
                        all.insert(word.clone(), new);
                        newest.push(word);
                    }
                }
                all.entry(parent).or_default().children = children;
            }
        }
        Self(all)
    }

    pub(super) fn get(&self, word: &str) -> Option<&Candidate> {
        self.0.get(word)
    }

    pub(super) fn words(&self) -> impl Iterator<Item = &str> {
        self.0.keys().map(String::as_str)
    }

    /// A word, its parent and so on to its root.
    pub(super) fn lineage<'a>(
        &'a self,
        word: &str,
    ) -> impl Iterator<Item = (&'a String, &'a Candidate)> {
        let first = self.0.get_key_value(word);
        std::iter::successors(first, |(_, own)| self.0.get_key_value(own.parent.as_ref()?))
    }
}

/// An infinitive less its k.
pub(super) fn verbal_noun(infinitive: &str) -> &str {
    infinitive.strip_suffix('k').unwrap_or(infinitive)
}

/// Whether a suffix is so usual after another, or after a root, that it needs no attestation.
fn is_regular(before: &str, suffix: &str) -> bool {
    matches!(
        (before, suffix),
        (_, VERBAL_NOUN)
            | ("", "lIk" | "YIş" | "YAbilmek" | "YIvermek" | PASSIVE | CAUSATIVE)
            | ("lAşmAk" | "lAnmAk", CAUSATIVE)
            | ("CI", "lIk")
    )
}

fn derived(word: &str, is_verb: bool, suffix: &str, sources: &Sources) -> String {
    let stem = verb_stem(word).filter(|_| is_verb).unwrap_or(word);
    let syllables = stem.matches(VOWELS).count();
    let ends_in = |more: &[char]| stem.ends_with(VOWELS) || stem.ends_with(more);
    let suffix = match suffix {
        CAUSATIVE if syllables > 1 && ends_in(&['l', 'r']) => "tmAk",
        CAUSATIVE => "DIrmAk",
        PASSIVE if ends_in(&['l']) => "JnmAk",
        PASSIVE => "IlmAk",
        _ => suffix,
    };
    let softens = sources.has_tag(word, "Voicing")
        || (!is_verb && ["ık", "ik", "uk", "ük"].iter().any(|end| stem.ends_with(end)));
    let soft = softened(stem).filter(|_| softens && suffix.starts_with(['Y', 'J', 'I']));
    attach(soft.as_deref().unwrap_or(stem), suffix, sources.has_tag(word, "InverseHarmony"))
}
