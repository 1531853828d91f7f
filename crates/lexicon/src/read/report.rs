//! What reading a list left out, or had to guess.

use std::collections::BTreeMap;

use crate::Lexicon;

const EXAMPLE_CHARACTERS: usize = 30;

/// What there is to say about a line. The first four are reasons to skip it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Remark {
    Character,
    SeveralWords,
    TooLong,
    NoWord,
    UnreadCount,
    OneWordTaken,
    KeyTaken,
    TakenAsHeading,
    /// As a heading, with a title above it.
    TakenAsTitled,
    TakenAsWord,
}

/// What a list's entries are numbered by.
#[derive(Clone, Copy, Debug, Default)]
pub(super) enum Unit {
    #[default]
    Line,
    /// The items of a JSON array or object.
    Item,
}

#[derive(Clone, Debug)]
struct Tally {
    count: usize,
    first_place: usize,
    example: String,
}

/// The entries that reading a list skipped, and anything else that its owner should know.
#[derive(Clone, Debug, Default)]
pub struct ReadReport {
    remarks: BTreeMap<Remark, Tally>,
    pub(super) unit: Unit,
}

impl ReadReport {
    /// The number of entries that were skipped. Comments, headings and empty lines do not count.
    pub fn skipped(&self) -> usize {
        self.remarks.range(..=Remark::NoWord).map(|(_, tally)| tally.count).sum()
    }

    /// Sentences for the list's owner: for each reason to skip, a count and an example. Their
    /// wording may change.
    pub fn warnings(&self) -> Vec<String> {
        self.remarks.iter().map(|(&remark, tally)| tally.sentence(remark, self.unit)).collect()
    }

    pub(super) fn remark(&mut self, remark: Remark, place: usize, text: &str) {
        let first = || Tally { count: 0, first_place: place, example: excerpt(text) };
        self.remarks.entry(remark).or_insert_with(first).count += 1;
    }
}

impl Tally {
    fn sentence(&self, remark: Remark, unit: Unit) -> String {
        let entries =
            format!("{} {}", self.count, if self.count == 1 { "entry" } else { "entries" });
        let example = match unit {
            Unit::Line => format!("{:?} on line {}", self.example, self.first_place),
            Unit::Item => format!("{:?} in item {}", self.example, self.first_place),
        };
        let skipped = |reason: &str| format!("skipped {entries} with {reason}, such as {example}");
        match remark {
            Remark::Character => skipped("a character outside the alphabet"),
            Remark::SeveralWords => skipped("several words"),
            Remark::TooLong => skipped(&format!("more than {} letters", Lexicon::MAX_WORD_LENGTH)),
            Remark::NoWord => skipped("no word"),
            Remark::UnreadCount => {
                format!("could not read the count of {entries}, such as {example}")
            }
            Remark::OneWordTaken => format!("took one word from each line, such as {example}"),
            Remark::KeyTaken => format!("took the JSON object's keys as words, such as {example}"),
            Remark::TakenAsHeading => format!("took {example} as a heading"),
            Remark::TakenAsTitled => {
                format!("took {example} as a heading, and the lines above it as a title")
            }
            Remark::TakenAsWord => {
                format!("took {example} as a word; if it is a heading, put # before it")
            }
        }
    }
}

/// The start of a line, short enough for a message.
fn excerpt(text: &str) -> String {
    match text.char_indices().nth(EXAMPLE_CHARACTERS) {
        Some((end, _)) => format!("{}...", &text[..end]),
        None => text.to_owned(),
    }
}
