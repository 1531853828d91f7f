//! The notation of the word labels in `xtask/labels`, which the head of `offensive-en.txt` describes.

use std::collections::BTreeSet;

/// The entries of one file, in lower case.
#[derive(Default)]
pub(crate) struct Labels {
    pub(crate) marked: Entries,
    /// Words that nothing may mark, since they only look like a marked one.
    pub(crate) innocent: Entries,
}

impl Labels {
    pub(crate) fn parse(text: &str) -> Self {
        let mut labels = Self::default();
        let lines = text.lines().filter(|line| !line.starts_with('#'));
        for entry in lines.flat_map(str::split_whitespace) {
            match entry.strip_prefix('-') {
                Some(exception) => labels.innocent.add(exception),
                None => labels.marked.add(entry),
            }
        }
        labels
    }

    /// Whether a word is marked, and is no exception.
    pub(crate) fn cover(&self, word: &str) -> bool {
        self.marked.cover(word) && !self.innocent.cover(word)
    }
}

/// Words, and stems that stand for many.
#[derive(Default)]
pub(crate) struct Entries {
    /// Whole words, and expressions with `_` between their words.
    pub(crate) whole: BTreeSet<String>,
    starts: Vec<String>,
    ends: Vec<String>,
    middles: Vec<String>,
}

impl Entries {
    fn add(&mut self, entry: &str) {
        let stem = entry.trim_matches('*').to_owned();
        match (entry.starts_with('*'), entry.ends_with('*')) {
            (true, true) => self.middles.push(stem),
            (true, false) => self.ends.push(stem),
            (false, true) => self.starts.push(stem),
            (false, false) => {
                let (word, endings) = entry.split_once('/').unwrap_or((entry, ""));
                let endings = endings.split('/').chain([""]);
                self.whole.extend(endings.map(|ending| format!("{word}{ending}")));
            }
        }
    }

    pub(crate) fn cover(&self, word: &str) -> bool {
        self.whole.contains(word)
            || self.starts.iter().any(|stem| word.starts_with(stem))
            || self.ends.iter().any(|stem| word.ends_with(stem))
            || self.middles.iter().any(|stem| word.contains(stem))
    }
}
