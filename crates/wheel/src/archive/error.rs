//! What can be wrong with an archive, or with some of its lines.

use serde::Serialize;
use wordwright_lexicon::table::TableError;

use crate::cell::BoardError;

/// The show has had about a third as many puzzles.
pub(super) const MAX_PUZZLES: usize = 250_000;
pub(super) const MAX_CELLS: usize = 8_000_000;
pub(super) const MAX_MEBIBYTES: usize = 16;

/// Why text is not an archive.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(tag = "key", content = "values")]
#[non_exhaustive]
pub enum ArchiveError {
    /// There are only empty lines, comments and headings.
    #[error("it holds no puzzles")]
    #[serde(rename = "archive_empty")]
    Empty,
    /// Every line was skipped.
    #[error("it holds no puzzles: line {line}, {example:?}, has {reason}")]
    #[serde(rename = "archive_unreadable")]
    #[non_exhaustive]
    Unreadable {
        /// The first such line, counted from 1.
        line: usize,
        /// Its start.
        example: String,
        /// Why it is no puzzle.
        reason: SkipReason,
    },
    /// It is over one of the limits.
    #[error(
        "it is over the limit of {MAX_MEBIBYTES} MiB, {MAX_PUZZLES} puzzles or {MAX_CELLS} cells"
    )]
    #[serde(rename = "archive_too_large")]
    TooLarge,
    /// A table has several columns, and nothing tells which holds the puzzles.
    #[error("line {line}: it is unclear which column holds the puzzles; head it 'puzzle'")]
    #[serde(rename = "archive_unclear_column")]
    #[non_exhaustive]
    UnclearColumn {
        /// The table's first line, counted from 1.
        line: usize,
    },
    /// The text cannot be cut into rows.
    #[error(transparent)]
    #[serde(untagged)]
    Table(#[from] TableError),
}

/// What an archive's owner should know.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(tag = "key", content = "values")]
#[non_exhaustive]
pub enum ArchiveWarning {
    /// Lines that are no puzzles were skipped.
    #[error(
        "skipped {count} line{} with {reason}, such as {example:?} on line {line}",
        if *count == 1 { "" } else { "s" }
    )]
    #[serde(rename = "archive_lines_skipped")]
    #[non_exhaustive]
    Skipped {
        /// Why.
        reason: SkipReason,
        /// How many lines.
        count: usize,
        /// The first of them, counted from 1.
        line: usize,
        /// Its start.
        example: String,
    },
}

/// Why a line of an archive is no puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, thiserror::Error)]
#[serde(rename_all = "snake_case")]
#[allow(missing_docs, reason = "each variant's message says what it is")]
#[non_exhaustive]
pub enum SkipReason {
    #[error("a character outside the alphabet")]
    Character,
    #[error("no letters in the answer")]
    NoLetters,
    #[error("a hidden cell in the answer")]
    HiddenCell,
    #[error("an answer too long for a board")]
    TooLong,
    #[error("a board or called letters that cannot be read")]
    UnreadBoard,
    #[error("an answer that does not fit the board")]
    OtherBoard,
    #[error("a spreadsheet's totals")]
    Total,
    #[error("no number, in a numbered list")]
    Unnumbered,
}

impl SkipReason {
    /// The reason to skip an answer that cannot be read.
    pub(super) fn of_answer(error: BoardError) -> Self {
        match error {
            BoardError::Text(_) | BoardError::Symbol { .. } => Self::Character,
            BoardError::HiddenInAnswer | BoardError::NoLetterLeft => Self::HiddenCell,
            BoardError::TooLong => Self::TooLong,
            BoardError::Empty | BoardError::EmptyWord => Self::NoLetters,
        }
    }
}
