//! What can be wrong with written tiles.

use std::str::FromStr;

use serde::Serialize;
use wordwright_lexicon::TextError;

use crate::{PlacementError, PositionError, RulesError, Square};

/// The most characters of the user's text that a message repeats.
const EXCERPT_LENGTH: usize = 60;

/// What is wrong with a written rack, move or position.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(tag = "key", content = "values", rename_all = "snake_case")]
#[non_exhaustive]
#[allow(missing_docs, reason = "the messages say what each case and field means")]
pub enum NotationError {
    #[error("{found:?} is not one tile")]
    #[non_exhaustive]
    NotOneTile { found: String },
    #[error("a rack holds {limit} tiles, but {found} were given")]
    #[non_exhaustive]
    RackSize { found: usize, limit: usize },
    #[error("{found:?} is not a move; write one such as '8D WORD', '-ABC' to exchange, or 'pass'")]
    #[non_exhaustive]
    #[serde(rename = "not_a_scrabble_move")]
    NotAMove { found: String },
    #[error("{found:?} is not a square from A1 to {last}; write 8D for across and D8 for down")]
    #[non_exhaustive]
    #[serde(rename = "unknown_coordinate")]
    Coordinate { found: String, last: Square },
    #[error("a play lays 1 to {limit} tiles, but this one lays {found}")]
    #[non_exhaustive]
    TilesLaid { found: usize, limit: usize },
    #[error("the tiles of a play go in one row or column, with no empty square between them")]
    TilesNotInLine,
    #[error("the rack {rack} has no {tile} for that move")]
    #[non_exhaustive]
    NotOnRack { tile: String, rack: String },
    #[error("the rack must still have the {tile} of the leave {leave}")]
    #[non_exhaustive]
    LeaveMissing { tile: String, leave: String },
    #[error("{square} does not hold the tile that the play put there")]
    #[non_exhaustive]
    NotOnBoard { square: Square },
    #[error("the position is empty")]
    EmptyPosition,
    #[error("a CGP position is one line, but there are {found}")]
    #[non_exhaustive]
    CgpLines { found: usize },
    #[error("the board needs {expected} rows, but has {found}")]
    #[non_exhaustive]
    RowCount { found: usize, expected: usize },
    #[error("row {row} of the board needs {expected} squares, but has {found}")]
    #[non_exhaustive]
    RowLength { row: usize, found: usize, expected: usize },
    #[error(
        "the diagram marks a premium on {square}, where this board has none; \
         paste it with all its spaces, or give its `rules`"
    )]
    #[non_exhaustive]
    DiagramOutOfLine { square: Square },
    #[error("row {row} of the board: {cause}")]
    #[non_exhaustive]
    InRow { row: usize, cause: Box<NotationError> },
    #[error("the position has {found} {what}, but only games of two players can be studied")]
    #[non_exhaustive]
    #[serde(rename = "not_two_players")]
    Players { what: &'static str, found: usize },
    #[error("the position's {what} is {found:?}, which is not a whole number in range")]
    #[non_exhaustive]
    #[serde(rename = "position_number")]
    Number { what: &'static str, found: String },
    #[error(transparent)]
    #[serde(untagged)]
    UnknownTile(#[from] TextError),
    #[error(transparent)]
    #[serde(untagged)]
    Placement(#[from] PlacementError),
    #[error(transparent)]
    #[serde(untagged)]
    Position(#[from] PositionError),
    #[error(transparent)]
    #[serde(untagged)]
    Rules(#[from] RulesError),
}

impl NotationError {
    /// `row` counts from 0.
    pub(super) fn in_row(self, row: usize) -> NotationError {
        NotationError::InRow { row: row + 1, cause: Box::new(self) }
    }
}

/// `what` is the field's name.
pub(super) fn number<T: FromStr>(text: &str, what: &'static str) -> Result<T, NotationError> {
    text.parse().map_err(|_| NotationError::Number { what, found: excerpt(text) })
}

/// As much of the user's text as a message should repeat.
pub(crate) fn excerpt(text: &str) -> String {
    match text.char_indices().nth(EXCERPT_LENGTH) {
        Some((end, _)) => format!("{}...", &text[..end]),
        None => text.to_owned(),
    }
}
