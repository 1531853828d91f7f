//! GCG game records, and the other files that hold a position.

mod entry;
mod error;
mod gcg;
mod position_file;
mod replay;
mod score_sheet;

pub use self::error::{RecordError, RecordWarning};
pub use self::gcg::{MAX_EVENTS, Record, RecordedPlayer};
pub use self::position_file::PositionFile;
pub use self::replay::Replay;
pub use self::score_sheet::ReplayedTurn;
