//! What the packages know of Turkish words. Every word is in lower case, with no circumflex.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::Result;
use rustc_hash::{FxHashMap, FxHashSet};

use super::corpus::Corpus;
use super::suffixes::{VOWELS, length, verb_stem};
use crate::packages::{DICTIONARY_TR, ZEMBEREK, ZEYREK};

const LETTERS: &str = "abcçdefgğhıijklmnoöprsştuüvyz";
/// The tag of the words that are always in the list.
pub(super) const HEADWORD: &str = "master-dictionary";

/// How often the two corpora use a word, in a billion words. It is 0 where one lacks the word.
#[derive(Clone, Copy, Default)]
pub(super) struct Uses {
    pub(super) news: f32,
    pub(super) web: f32,
}

impl Uses {
    /// Their geometric mean, which favours the words that both kinds of text have. Where a corpus
    /// lacks the word, half of its least figure stands in.
    pub(super) fn mean(self) -> f32 {
        (self.news.max(60.0) * self.web.max(250.0)).sqrt()
    }
}

pub(super) struct Sources {
    /// Zemberek's roots. A tag is a part of speech, an attribute, or a file that lists the root.
    pub(super) roots: BTreeMap<String, BTreeSet<String>>,
    /// The words that are also names, each with its uses before an apostrophe.
    pub(super) names: FxHashMap<String, f32>,
    pub(super) uses: BTreeMap<String, Uses>,
    pub(super) speller: Speller,
}

impl Sources {
    pub(super) fn read() -> Result<Self> {
        let (mut roots, mut names) = (BTreeMap::<_, BTreeSet<_>>::new(), FxHashMap::default());
        for line in ZEMBEREK.read_text("lexicon.csv")?.lines().filter(|own| !own.contains("Dummy"))
        {
            let fields: Vec<_> = line.split('\t').collect();
            let [_, lemma, root, part, kind, _, _, _, attributes] = fields[..] else { continue };
            if kind == "Prop" {
                names.extend(plain(root).map(|name| (name, 0.0)));
            } else if let Some(word) = headword(lemma).filter(|_| kind != "Abbrv") {
                let tags = attributes.split_whitespace().chain([part]);
                roots.entry(word).or_default().extend(tags.map(str::to_owned));
            }
        }
        for file in [HEADWORD, "non-tdk", "tdk-obsolete"] {
            for line in ZEYREK.read_text(&format!("{file}.dict"))?.lines() {
                let Some(word) = line.split_whitespace().next().and_then(headword) else {
                    continue;
                };
                let is_verb = verb_stem(&word).is_some() && !line.contains("P:");
                let part = if is_verb { "Verb" } else { "Noun" };
                roots.entry(word).or_insert_with(|| [part.to_owned()].into()).insert(file.into());
            }
        }
        let mut uses = BTreeMap::<_, Uses>::new();
        for (corpus, is_news) in [(Corpus::news()?, true), (Corpus::web()?, false)] {
            for (token, probability) in corpus.words {
                if let Some(word) = plain(&token) {
                    let own = uses.entry(word).or_default();
                    *if is_news { &mut own.news } else { &mut own.web } += probability * 1e9;
                } else if let Some((name, _)) = token.split_once('\'').filter(|_| is_news) {
                    let name = plain(&lower_case(name)).and_then(|name| names.get_mut(&name));
                    name.into_iter().for_each(|total| *total += probability * 1e9);
                }
            }
        }
        Ok(Self { roots, names, uses, speller: Speller::read()? })
    }

    pub(super) fn has_tag(&self, word: &str, tag: &str) -> bool {
        self.roots.get(word).is_some_and(|tags| tags.contains(tag))
    }

    /// A word's uses in a billion words, or 0.
    pub(super) fn frequency(&self, word: &str) -> f32 {
        self.uses.get(word).map_or(0.0, |uses| uses.mean())
    }

    /// Whether a corpus or the spelling checker has the word.
    pub(super) fn attest(&self, word: &str) -> bool {
        self.uses.contains_key(word) || self.speller.accepts(word)
    }
}

/// The Hunspell dictionary. Each of its flags is one suffix, which takes nothing off the stem.
pub(super) struct Speller {
    /// Each entry with its flags.
    pub(super) entries: BTreeMap<String, FxHashSet<u32>>,
    suffixes: FxHashMap<String, u32>,
}

impl Speller {
    fn read() -> Result<Self> {
        let (mut entries, mut suffixes) =
            (BTreeMap::<_, FxHashSet<_>>::new(), FxHashMap::default());
        for line in DICTIONARY_TR.read_text("index.aff")?.lines() {
            if let ["SFX", flag, "0", suffix, _] = Vec::from_iter(line.split_whitespace())[..] {
                suffixes.insert(suffix.to_owned(), flag.parse()?);
            }
        }
        for line in DICTIONARY_TR.read_text("index.dic")?.lines() {
            let (entry, flags) = line.split_once('/').unwrap_or((line, ""));
            if let Some(word) = plain(entry) {
                let flags = flags.split(',').filter_map(|flag| flag.parse::<u32>().ok());
                entries.entry(word).or_default().extend(flags);
            }
        }
        Ok(Self { entries, suffixes })
    }

    pub(super) fn accepts(&self, word: &str) -> bool {
        let takes = |(stem, suffix): (&str, &str)| {
            self.suffixes
                .get(suffix)
                .and_then(|flag| Some((flag, self.entries.get(stem)?)))
                .is_some_and(|(flag, flags)| flags.contains(flag))
        };
        self.entries.contains_key(word)
            || word.char_indices().any(|(at, _)| takes(word.split_at(at)))
    }

    /// Whether any entry takes this ending.
    pub(super) fn is_suffix(&self, ending: &str) -> bool {
        self.suffixes.contains_key(ending)
    }
}

/// An entry's spelling, unless it has a capital or holds more than letters.
pub(super) fn plain(entry: &str) -> Option<String> {
    let fold = |letter| match letter {
        'â' => Some('a'),
        'î' => Some('i'),
        'û' => Some('u'),
        _ => LETTERS.contains(letter).then_some(letter),
    };
    entry.chars().map(fold).collect::<Option<String>>().filter(|word| !word.is_empty())
}

/// An entry without a vowel is a symbol, such as "cc".
fn headword(entry: &str) -> Option<String> {
    plain(entry).filter(|word| length(word) > 1 && word.contains(VOWELS))
}

pub(super) fn lower_case(text: &str) -> String {
    text.replace('I', "ı").replace('İ', "i").to_lowercase()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn headwords_are_folded_and_leave_out_names_and_symbols() {
        let entries = ", ## kâğıt Yargıtay cc e-posta o ılık".split(' ');
        assert_eq!(Vec::from_iter(entries.filter_map(headword)), ["kağıt", "ılık"]);
    }
}
