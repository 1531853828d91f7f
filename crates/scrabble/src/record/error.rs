//! What can be wrong with a record.

use serde::Serialize;
use wordwright_lexicon::DecodeError;

use crate::{NotationError, PlacementError};

/// Why a GCG record, or the position in a file, cannot be read.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(tag = "key", content = "values", rename_all = "snake_case")]
#[non_exhaustive]
#[allow(missing_docs, reason = "the messages say what each case and field means")]
pub enum RecordError {
    #[error("this is no GCG record: it has neither a #player line nor a move")]
    NotGcg,
    #[error(
        "line {line}: {found:?} is no GCG event; a play looks like '>nick: RACK 8D WORD +20 20'"
    )]
    MalformedEvent { line: usize, found: String },
    #[error(
        "line {line}: {found:?} reads as a move, but does not start with '>'; \
         put '>' before it, or '#note ' if it is a comment"
    )]
    UnmarkedEvent { line: usize, found: String },
    #[error("line {line}: {cause}")]
    InRecordLine { line: usize, cause: NotationError },
    #[error("line {line}: no #player line names {nickname:?}")]
    UnknownNickname { line: usize, nickname: String },
    #[error("line {line}: the player's last event was no play, so there is nothing to withdraw")]
    NothingToWithdraw { line: usize },
    #[error("line {line}: the record is past the limit of {limit} events")]
    TooManyEvents { line: usize, limit: usize },
    #[error(
        "the text is past the limit of {lines} lines and {bytes} bytes for a game or a position"
    )]
    RecordTooLarge { lines: usize, bytes: usize },
    #[error("there is no turn {turn} among the game's {turns}")]
    NoSuchTurn { turn: usize, turns: usize },
    #[error("only a GCG game has a `turn`")]
    TurnWithoutRecord,
    #[error(transparent)]
    #[serde(untagged)]
    Decode(#[from] DecodeError),
    #[error(transparent)]
    #[serde(untagged)]
    Notation(#[from] NotationError),
}

impl RecordError {
    /// Whether the text is refused for its size alone.
    pub fn is_limit(&self) -> bool {
        use RecordError::{Decode, RecordTooLarge, TooManyEvents};
        matches!(
            self,
            TooManyEvents { .. } | RecordTooLarge { .. } | Decode(DecodeError::TooLarge { .. })
        )
    }
}

/// A fault in a record that does not stop it being played through.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(tag = "key", content = "values", rename_all = "snake_case")]
#[non_exhaustive]
#[allow(missing_docs, reason = "the messages say what each case and field means")]
pub enum RecordWarning {
    #[error("line {line}: {cause}")]
    MisplacedPlay { line: usize, cause: PlacementError },
    #[error("line {line}: the score is recorded as {recorded}, but is {computed}")]
    WrongScore { line: usize, recorded: i32, computed: i32 },
    #[error(
        "line {line}: the total is recorded as {recorded}, but the scores add up to {computed}"
    )]
    WrongTotal { line: usize, recorded: i32, computed: i32 },
    #[error(
        "line {line}: the rack has {found} tiles, which is too many, so it is taken as unknown"
    )]
    RackTooLong { line: usize, found: usize },
    #[error("the record has {count} more faults")]
    MoreRecordFaults { count: usize },
}
