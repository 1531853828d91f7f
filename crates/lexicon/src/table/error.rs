//! What can be wrong with a table.

use serde::Serialize;

/// Why text cannot be cut into rows.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error, Serialize)]
#[serde(tag = "key", content = "values", rename_all = "snake_case")]
#[non_exhaustive]
pub enum TableError {
    /// Two stray quotation marks join several lines into one entry.
    #[error(
        "line {line}: a quotation mark opens here and closes on a later line; remove it, or close it on this line"
    )]
    StrayQuote {
        /// The line, counted from 1.
        line: usize,
    },
    /// A line is longer than any table needs.
    #[error("line {line} is over the limit of {limit} bytes; put one entry on each line")]
    LineTooLong {
        /// The line, counted from 1.
        line: usize,
        /// The most bytes.
        limit: usize,
    },
    /// The text starts as JSON, but is not.
    #[error(
        "line {line}, column {column}: the JSON is broken; look for a missing or extra comma, bracket or quotation mark"
    )]
    BrokenJson {
        /// The line, counted from 1.
        line: usize,
        /// The column, counted from 1.
        column: usize,
    },
    /// An object has two lists, and one of them may hold no entries.
    #[error(
        "line {line}: this JSON object has both {first:?} and {second:?}, and it is unclear which hold the entries; give the entries as one array"
    )]
    SeveralLists {
        /// The line, counted from 1.
        line: usize,
        /// One list's key.
        first: String,
        /// The other's.
        second: String,
    },
    /// An object's keys could be the entries, and so could its values.
    #[error(
        "line {line}: both the keys of this JSON object and its values could be the entries; give the entries as one array"
    )]
    KeysOrValues {
        /// The line, counted from 1.
        line: usize,
    },
}
