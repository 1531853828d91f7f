//! What can be wrong with a rule file, and the checks that its parts share.

use serde::Serialize;
use serde::de::DeserializeOwned;

/// What is wrong with a rule file, or with its use for a language.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(tag = "key", content = "values", rename_all = "snake_case")]
#[non_exhaustive]
#[allow(missing_docs, reason = "the messages say what each case and field means")]
pub enum RulesError {
    #[error("the rule file is empty")]
    #[serde(rename = "empty_rule_file")]
    Empty,
    #[error("the rule file is over the limit of {limit} bytes")]
    #[non_exhaustive]
    RuleFileTooLarge { limit: usize },
    #[error("line {line}: {message}")]
    #[non_exhaustive]
    #[serde(rename = "rule_file_syntax")]
    Syntax { line: usize, message: String },
    #[error("{what} must be from {least} to {most}, but is {found}")]
    #[non_exhaustive]
    #[serde(rename = "rule_out_of_range")]
    OutOfRange { what: String, found: i64, least: i64, most: i64 },
    #[error("a set may have 0 to {most} of the tile '{tile}', but this one has {found}")]
    #[non_exhaustive]
    TileCount { tile: String, found: i64, most: i64 },
    #[error("the points of the tile '{tile}' must be from 0 to {most}, but are {found}")]
    #[non_exhaustive]
    TilePoints { tile: String, found: i64, most: i64 },
    #[error("the board has {rows} rows, but the limits are {least} and {most}")]
    #[non_exhaustive]
    BoardSize { rows: usize, least: usize, most: usize },
    #[error(
        "row {row} of the board has {found} squares, but there are {expected} rows and a board is square"
    )]
    #[non_exhaustive]
    #[serde(rename = "layout_row_length")]
    RowLength { row: usize, found: usize, expected: usize },
    #[error("row {row} of the board has {found:?}, which is none of . d t q D T Q")]
    #[non_exhaustive]
    UnknownPremium { row: usize, found: char },
    #[error("one play could cover word premiums that multiply to more than the limit of {limit}")]
    #[non_exhaustive]
    TooManyPremiums { limit: i32 },
    #[error("{found:?} is not a square of this board; write one such as H8")]
    #[non_exhaustive]
    UnknownSquare { found: String },
    #[error("the {language} language file has no [tiles] table")]
    #[non_exhaustive]
    #[serde(rename = "language_without_tiles")]
    NoTiles { language: String },
    #[error("the tile {found:?} is not a letter of the {language} alphabet")]
    #[non_exhaustive]
    #[serde(rename = "tile_not_in_alphabet")]
    UnknownTile { found: String, language: String },
    #[error("the tile {found:?} is listed twice")]
    #[non_exhaustive]
    RepeatedTile { found: String },
    #[error("the rule set '{rules}' has no bonus square")]
    #[non_exhaustive]
    NoBonusSquare { rules: String },
}

pub(super) fn from_toml<T: DeserializeOwned>(text: &str) -> Result<T, RulesError> {
    // A sound file may have curly quotes inside a name, so it is tried as it stands first.
    let typed = wordwright_lexicon::as_typed(text);
    toml::from_str(text).or_else(|_| toml::from_str(&typed)).map_err(|error| {
        let before = error.span().and_then(|span| typed.get(..span.start)).unwrap_or_default();
        RulesError::Syntax {
            line: before.matches('\n').count() + 1,
            message: error.message().to_owned(),
        }
    })
}

/// `what` is the rule file's key.
pub(super) fn within(what: &str, found: i64, least: i64, most: i64) -> Result<i32, RulesError> {
    if (least..=most).contains(&found) {
        Ok(found as i32)
    } else {
        Err(RulesError::OutOfRange { what: what.to_owned(), found, least, most })
    }
}
