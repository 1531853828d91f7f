//! Why leave values cannot be read or trained.

use serde::Serialize;
use wordwright_lexicon::DecodeError;
use wordwright_lexicon::table::TableError;

use crate::NotationError;

/// Why leave values cannot be read or trained.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(tag = "key", content = "values", rename_all = "snake_case")]
#[non_exhaustive]
#[allow(missing_docs, reason = "the messages say what each case and field means")]
pub enum LeavesError {
    #[error(
        "the leave values are damaged at byte {offset}, or the file is no KLV, CSV or trained table"
    )]
    #[serde(rename = "leaves_damaged")]
    #[non_exhaustive]
    Damaged { offset: usize },
    #[error("the leave values have format version {found}, but this program reads up to {newest}")]
    #[serde(rename = "leaves_too_new")]
    #[non_exhaustive]
    TooNew { found: u16, newest: u16 },
    #[error(
        "the leave values name tile number {found}, but the alphabet has {letters} letters; give the language that they were made for"
    )]
    #[serde(rename = "leaves_unknown_tile")]
    #[non_exhaustive]
    UnknownTile { found: usize, letters: usize },
    #[error("a file of leave values can hold up to {limit} kinds of tile, but the set has {found}")]
    #[serde(rename = "leaves_too_many_kinds")]
    #[non_exhaustive]
    TooManyKinds { found: usize, limit: usize },
    #[error("line {line} is not a leave and its value; write each as in ER,4.7")]
    #[non_exhaustive]
    NotLeaveAndValue { line: usize },
    #[error("line {line}: {cause}; mend that leave, or give the language that it is in")]
    #[non_exhaustive]
    UnreadableLeave { line: usize, cause: NotationError },
    #[error("line {line} gives the leave {leave} a second value; keep one of them")]
    #[non_exhaustive]
    RepeatedLeave { line: usize, leave: String },
    #[error("the file holds no leave values")]
    NoLeaves,
    #[error("training needs at least {least} tiles, but the set has {found}")]
    #[serde(rename = "too_few_tiles_to_train")]
    #[non_exhaustive]
    TooFewTiles { found: usize, least: usize },
    #[error("training was stopped before it ended, and gave no values")]
    #[serde(rename = "training_stopped")]
    Stopped,
    #[error(transparent)]
    #[serde(untagged)]
    Text(#[from] DecodeError),
    #[error(transparent)]
    #[serde(untagged)]
    Table(#[from] TableError),
}
