//! Why the exact searches refuse a position.

use serde::Serialize;

use crate::GameError;

/// Why a position cannot be solved as an endgame or a pre-endgame.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(tag = "key", content = "values", rename_all = "snake_case")]
#[non_exhaustive]
#[allow(missing_docs, reason = "the messages say what each case and field means")]
pub enum EndgameError {
    #[error("an endgame needs an empty bag, but the bag still holds {}", count_tiles(*bag))]
    #[non_exhaustive]
    BagNotEmpty { bag: usize },
    #[error("a pre-endgame needs one to four tiles in the bag, but the bag holds {}", count_tiles(*bag))]
    #[non_exhaustive]
    NotPreEndgame { bag: usize },
    #[error("the rack has {}, but a rack is full until the bag is empty", count_tiles(*tiles))]
    #[non_exhaustive]
    PartialRack { tiles: usize },
    #[error("the draw must be {} that the opponent is not known to hold, among those unseen", count_tiles(*bag))]
    #[non_exhaustive]
    ImpossibleDraw { bag: usize },
    #[error("the player to move has no tiles")]
    NoRack,
    #[error("the game is over, since no tile is left for the opponent's rack")]
    OpponentIsOut,
    #[error(transparent)]
    #[serde(untagged)]
    Move(#[from] GameError),
}

fn count_tiles(count: usize) -> String {
    if count == 1 { "1 tile".to_owned() } else { format!("{count} tiles") }
}
