//! The lines of an archive that are no puzzles, and why.

use std::collections::BTreeMap;

use crate::cell::BoardError;

/// An example of a skipped line is cut to this many characters.
const EXAMPLE_CHARACTERS: usize = 40;

/// Why a line is skipped.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Fault {
    Character,
    NoLetters,
    HiddenCell,
    TooLong,
    UnreadBoard,
    OtherBoard,
    Total,
}

impl Fault {
    /// The fault of an answer that cannot be read.
    pub(super) fn of_answer(error: &BoardError) -> Self {
        match error {
            BoardError::Text(_) => Self::Character,
            BoardError::HiddenInAnswer | BoardError::NoLetterLeft => Self::HiddenCell,
            BoardError::TooLong => Self::TooLong,
            BoardError::Empty | BoardError::EmptyWord => Self::NoLetters,
        }
    }

    fn description(self) -> &'static str {
        match self {
            Self::Character => "a character outside the alphabet",
            Self::NoLetters => "no letters in the answer",
            Self::HiddenCell => "a hidden cell in the answer",
            Self::TooLong => "an answer too long for a board",
            Self::UnreadBoard => "a board or called letters that cannot be read",
            Self::OtherBoard => "an answer that does not fit the board",
            Self::Total => "a spreadsheet's totals",
        }
    }
}

/// For each fault, how many lines have it, and the first of them in words.
#[derive(Clone, Debug, Default)]
pub(super) struct Skipped(BTreeMap<Fault, (usize, String)>);

impl Skipped {
    pub(super) fn add(&mut self, fault: Fault, line: usize, text: &str) {
        let first = || {
            let example: String = text.chars().take(EXAMPLE_CHARACTERS).collect();
            (0, format!("{example:?} on line {line}"))
        };
        self.0.entry(fault).or_insert_with(first).0 += 1;
    }

    pub(super) fn count(&self) -> usize {
        self.0.values().map(|(count, _)| count).sum()
    }

    pub(super) fn sentences(&self) -> Vec<String> {
        let sentence = |(fault, (count, example)): (&Fault, &(usize, String))| {
            let lines = if *count == 1 { "line" } else { "lines" };
            format!("skipped {count} {lines} with {}, such as {example}", fault.description())
        };
        self.0.iter().map(sentence).collect()
    }
}
