//! What reading a list left out.

use std::collections::BTreeMap;

use serde::Serialize;

use crate::list::excerpt;
use crate::{Alphabet, Gloss, GlossKind, Glossary, Letter};

/// Something that a list's owner should know. Each gives a count and the first example.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error, Serialize)]
#[serde(tag = "key", content = "values", rename_all = "snake_case")]
#[non_exhaustive]
pub enum ListWarning {
    /// Entries have a character outside the alphabet.
    #[error("skipped {} with a character outside the alphabet, such as {example:?} on line {line}", entries(*.count))]
    SkippedForeign {
        /// How many entries.
        count: usize,
        /// The first one's line, counted from 1.
        line: usize,
        /// How it starts.
        example: String,
    },
    /// Entries have several words.
    #[error("skipped {} with several words, such as {example:?} on line {line}", entries(*.count))]
    SkippedPhrases {
        /// How many entries.
        count: usize,
        /// The first one's line, counted from 1.
        line: usize,
        /// How it starts.
        example: String,
    },
    /// Entries have more letters than a word may.
    #[error("skipped {} with too many letters, such as {example:?} on line {line}", entries(*.count))]
    SkippedTooLong {
        /// How many entries.
        count: usize,
        /// The first one's line, counted from 1.
        line: usize,
        /// How it starts.
        example: String,
    },
    /// Entries have no word.
    #[error("skipped {} with no word, such as {example:?} on line {line}", entries(*.count))]
    SkippedEmpty {
        /// How many entries.
        count: usize,
        /// The first one's line, counted from 1.
        line: usize,
        /// How it starts.
        example: String,
    },
    /// Entries have a count that is no number, and so get the frequency 0.
    #[error("could not read the count of {}, such as {example:?} on line {line}", entries(*.count))]
    UnreadCounts {
        /// How many entries.
        count: usize,
        /// The first one's line, counted from 1.
        line: usize,
        /// How it starts.
        example: String,
    },
    /// The list has Hunspell flags, but came without its affixes.
    #[error(
        "only the stems were read, such as {example:?} on line {line}; for their other forms, give the .dic file with its .aff file beside it"
    )]
    StemsOnly {
        /// The first one's line, counted from 1.
        line: usize,
        /// How it starts.
        example: String,
    },
    /// The first word could be a heading.
    #[error("took {example:?} on line {line} as a word; if it is a heading, put # before it")]
    HeadingOrWord {
        /// The first one's line, counted from 1.
        line: usize,
        /// How it starts.
        example: String,
    },
}

fn entries(count: usize) -> String {
    format!("{count} {}", if count == 1 { "entry" } else { "entries" })
}

/// What there is to say about a line. The first four are reasons to skip it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Remark {
    Character,
    SeveralWords,
    TooLong,
    NoWord,
    UnreadCount,
    StemsOnly,
    HeadingOrWord,
}

/// How often a remark was made, and where first.
#[derive(Clone, Debug)]
pub(super) struct Tally {
    count: usize,
    pub(super) line: usize,
    pub(super) example: String,
}

/// The entries that reading a list skipped, and anything else that its owner should know.
#[derive(Clone, Debug, Default)]
pub struct ReadReport {
    pub(super) remarks: BTreeMap<Remark, Tally>,
    pub(super) definitions: Vec<(Vec<Letter>, String)>,
    pub(super) phrases: Vec<String>,
}

impl ReadReport {
    /// The number of entries that were skipped. Comments, headings and empty lines do not count.
    pub fn skipped(&self) -> usize {
        self.remarks.range(..=Remark::NoWord).map(|(_, tally)| tally.count).sum()
    }

    /// The entries with a space, an apostrophe or other punctuation, as they were written. Of a
    /// list that is not [short](crate::Lexicon::short_list), they may be only the first.
    pub fn phrases(&self) -> &[String] {
        &self.phrases
    }

    /// The definitions that the list gave, if it gave any. `alphabet` is the one that it was read in.
    pub fn glossary(&self, alphabet: &Alphabet) -> Option<Glossary> {
        let mut entries = BTreeMap::<String, Vec<Gloss>>::new();
        for (letters, text) in &self.definitions {
            // An export goes to a terminal as it is, with tabs between its columns.
            let text = text.replace(char::is_control, " ");
            let gloss = Gloss { part_of_speech: None, kind: GlossKind::Sense, text };
            let glosses = entries.entry(alphabet.lowercase(letters)).or_default();
            if glosses.last() != Some(&gloss) {
                glosses.push(gloss);
            }
        }
        (!entries.is_empty()).then(|| Glossary::new(&entries))
    }

    /// The [`details`](Self::details) as sentences, whose wording may change.
    pub fn warnings(&self) -> Vec<String> {
        self.details().map(|warning| warning.to_string()).collect()
    }

    /// What there is to say, each kind once.
    pub fn details(&self) -> impl Iterator<Item = ListWarning> {
        self.remarks.iter().map(|(remark, tally)| {
            let Tally { count, line, example } = tally.clone();
            match remark {
                Remark::Character => ListWarning::SkippedForeign { count, line, example },
                Remark::SeveralWords => ListWarning::SkippedPhrases { count, line, example },
                Remark::TooLong => ListWarning::SkippedTooLong { count, line, example },
                Remark::NoWord => ListWarning::SkippedEmpty { count, line, example },
                Remark::UnreadCount => ListWarning::UnreadCounts { count, line, example },
                Remark::StemsOnly => ListWarning::StemsOnly { line, example },
                Remark::HeadingOrWord => ListWarning::HeadingOrWord { line, example },
            }
        })
    }

    pub(super) fn remark(&mut self, remark: Remark, line: usize, text: &str) {
        let first = || Tally { count: 0, line, example: excerpt(text) };
        self.remarks.entry(remark).or_insert_with(first).count += 1;
    }
}
