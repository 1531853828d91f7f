//! Which words are slurs or obscenities.
//!
//! The marks come from the model-labelled files in `xtask/labels` and, for English, from WordNet's
//! usage notes. A marked word stays valid, but is never chosen as a secret or a puzzle.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;

use anyhow::Result;

use crate::packages::SCOWL;
use crate::wordnet::WordNet;

const ENGLISH_LABELS: &str = include_str!("../labels/offensive-en.txt");
const TURKISH_LABELS: &str = include_str!("../labels/offensive-tr.txt");

/// The offensive words and expressions of one language, in lower case.
#[derive(Default)]
pub(crate) struct Offensive {
    marked: Entries,
    /// Words that nothing may mark, since their everyday sense is harmless.
    innocent: Entries,
}

#[derive(Default)]
struct Entries {
    /// Whole words, and expressions with `_` between their words.
    whole: BTreeSet<String>,
    /// Stems with `*` at either end or both, where any letters may stand.
    stems: Vec<String>,
}

impl Entries {
    fn add(&mut self, entry: &str) {
        if entry.contains('*') {
            self.stems.push(entry.to_owned());
        } else {
            let (word, endings) = entry.split_once('/').unwrap_or((entry, ""));
            let endings = endings.split('/').chain([""]);
            self.whole.extend(endings.map(|ending| format!("{word}{ending}")));
        }
    }

    fn cover(&self, word: &str) -> bool {
        let fits = |stem: &String| match (stem.strip_prefix('*'), stem.strip_suffix('*')) {
            (Some(end), None) => word.ends_with(end),
            (None, Some(start)) => word.starts_with(start),
            _ => word.contains(stem.trim_matches('*')),
        };
        self.whole.contains(word) || self.stems.iter().any(fits)
    }
}

impl Offensive {
    /// The English marks.
    pub(crate) fn english(wordnet: &WordNet) -> Self {
        let mut marks = Self::parse(ENGLISH_LABELS);
        for lemma in always_offensive(wordnet).filter(|lemma| !marks.innocent.cover(lemma)) {
            marks.marked.whole.extend([format!("{lemma}s"), lemma]);
        }
        marks
    }

    /// The Turkish marks.
    pub(crate) fn turkish() -> Self {
        Self::parse(TURKISH_LABELS)
    }

    /// Reads the notation that the head of `offensive-en.txt` describes.
    fn parse(labels: &str) -> Self {
        let mut marks = Self::default();
        let lines = labels.lines().filter(|line| !line.starts_with('#'));
        for entry in lines.flat_map(str::split_whitespace) {
            match entry.strip_prefix('-') {
                Some(exception) => marks.innocent.add(exception),
                None => marks.marked.add(entry),
            }
        }
        marks
    }

    /// Whether a word, given in lower case, is marked.
    pub(crate) fn is_word(&self, word: &str) -> bool {
        let word = word.strip_suffix("'s").unwrap_or(word);
        self.marked.cover(word) && !self.innocent.cover(word)
    }

    /// Whether English text, in any case, holds a marked word or expression.
    pub(crate) fn is_in(&self, text: &str) -> bool {
        let text = text.to_ascii_lowercase();
        let words: Vec<_> =
            text.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty()).collect();
        (1..=words.len()).flat_map(|n| words.windows(n)).any(|run| match run {
            [word] => self.is_word(word),
            _ => self.marked.whole.contains(&run.join("_")),
        })
    }

    /// The marked single words, one a line, with those of `vocabulary` that a stem marks.
    fn plain_list(&self, vocabulary: impl IntoIterator<Item = String>) -> String {
        let words = self.marked.whole.iter().cloned().chain(vocabulary);
        let marked: BTreeSet<_> =
            words.filter(|w| w.chars().all(char::is_alphabetic) && self.is_word(w)).collect();
        marked.into_iter().map(|word| word + "\n").collect()
    }
}

/// The lemmas of which every sense carries an offensive usage note.
fn always_offensive(wordnet: &WordNet) -> impl Iterator<Item = String> {
    let mut always = BTreeMap::new();
    for synset in &wordnet.synsets {
        for lemma in &synset.lemmas {
            let entry = lemma.to_ascii_lowercase().replace([' ', '-'], "_");
            *always.entry(entry).or_insert(true) &= synset.is_offensive;
        }
    }
    always.into_iter().filter_map(|(lemma, always)| always.then_some(lemma))
}

/// Writes the plain lists with which the engine marks users' own word lists.
pub(crate) fn write_lists(english: &Offensive) -> Result<()> {
    let mut scowl = Vec::new();
    for file in fs::read_dir(SCOWL.folder()?)? {
        scowl.extend(fs::read_to_string(file?.path())?.lines().map(str::to_ascii_lowercase));
    }
    let english = english.plain_list(scowl);
    crate::write_output("crates/data-words/data/offensive-en.txt", english)?;
    let turkish = Offensive::turkish().plain_list([]);
    crate::write_output("crates/data-words/data/offensive-tr.txt", turkish)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_notation_covers_endings_stems_expressions_and_exceptions() {
        let marks = Offensive::parse("# drat\ndarn/s/ed *heck* -check* blast* *dang gosh_golly");
        for word in ["darn", "darns", "darned", "darn's", "hecking", "blasted", "goldang"] {
            assert!(marks.is_word(word), "{word}");
        }
        for word in ["drat", "darning", "checked", "sandblast", "danger", "gosh"] {
            assert!(!marks.is_word(word), "{word}");
        }
        assert!(marks.is_in("Oh, GOSH-GOLLY me"));
        assert!(!marks.is_in("Golly, gosh! Check it"));
    }

    #[test]
    fn compounds_and_derived_forms_are_marked() {
        let english = Offensive::parse(ENGLISH_LABELS);
        let forms = "ratshit bullshat faggery superbitch whoreish outbitch bewhore sluttery";
        forms.split(' ').for_each(|word| assert!(english.is_word(word), "{word}"));
    }

    #[test]
    fn everyday_words_are_not_marked() {
        let english = Offensive::parse(ENGLISH_LABELS);
        assert!(
            !english.is_in("a niggardly snigger in Scunthorpe over shiitake, spices and peacocks")
        );
        assert!(!english.is_in("Yamashita mishit a whorl of shittimwood, sipping a negroni"));
        let turkish = Offensive::turkish();
        assert!(!["sık", "sıkmak", "sikke", "göl", "amca"].iter().any(|w| turkish.is_word(w)));
    }
}
