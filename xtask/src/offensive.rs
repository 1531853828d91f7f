//! Which words are slurs or obscenities.
//!
//! The marks come from the model-labelled files in `xtask/labels` and, for English, from WordNet's
//! usage notes. A marked word stays valid, but is never set, and by default never offered.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;

use anyhow::Result;

use crate::labels::Labels;
use crate::packages::SCOWL;
use crate::wordnet::WordNet;

const ENGLISH_LABELS: &str = include_str!("../labels/offensive-en.txt");
const TURKISH_LABELS: &str = include_str!("../labels/offensive-tr.txt");

/// The offensive words and expressions of one language, in lower case.
pub(crate) struct Offensive(Labels);

impl Offensive {
    /// The English marks.
    pub(crate) fn english(wordnet: &WordNet) -> Self {
        let mut marks = Labels::parse(ENGLISH_LABELS);
        for lemma in always_offensive(wordnet).filter(|lemma| !marks.innocent.cover(lemma)) {
            let plural = (!lemma.ends_with('s')).then(|| format!("{lemma}s"));
            marks.marked.whole.extend(plural.into_iter().chain([lemma]));
        }
        Self::with_compounds(marks)
    }

    /// The Turkish marks.
    pub(crate) fn turkish() -> Self {
        Self::parse(TURKISH_LABELS)
    }

    fn parse(text: &str) -> Self {
        Self::with_compounds(Labels::parse(text))
    }

    /// An expression is marked as one word too, which is how the plain lists hold it.
    fn with_compounds(mut labels: Labels) -> Self {
        let compounds: Vec<_> = labels.marked.whole.iter().map(|e| e.replace('_', "")).collect();
        labels.marked.whole.extend(compounds);
        Self(labels)
    }

    /// Whether a word, given in lower case, is marked.
    pub(crate) fn is_word(&self, word: &str) -> bool {
        self.0.cover(word.strip_suffix("'s").unwrap_or(word))
    }

    /// Whether a word is labelled as only looking like a marked one.
    pub(crate) fn is_innocent(&self, word: &str) -> bool {
        self.0.innocent.cover(word)
    }

    /// Whether English text, in any case, holds a marked word or expression.
    pub(crate) fn is_in(&self, text: &str) -> bool {
        let text = text.to_ascii_lowercase();
        let words: Vec<_> =
            text.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty()).collect();
        (1..=words.len()).flat_map(|n| words.windows(n)).any(|run| match run {
            [word] => self.is_word(word),
            _ => self.0.marked.whole.contains(&run.join("_")),
        })
    }

    /// The marked single words, one a line, with those of `vocabulary` that a stem marks.
    pub(crate) fn plain_list(&self, vocabulary: impl IntoIterator<Item = String>) -> String {
        let words = self.0.marked.whole.iter().cloned().chain(vocabulary);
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

/// Writes the plain list with which the engine marks users' own English lists.
pub(crate) fn write_lists(english: &Offensive) -> Result<()> {
    let mut scowl = Vec::new();
    for file in fs::read_dir(SCOWL.folder()?)? {
        scowl.extend(fs::read_to_string(file?.path())?.lines().map(str::to_ascii_lowercase));
    }
    let english = english.plain_list(scowl);
    crate::write_output("crates/data-words/data/offensive-en.txt", english)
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
        assert!(marks.is_word("goshgolly"));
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
