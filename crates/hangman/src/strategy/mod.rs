//! The ways to choose a letter, behind one small trait.

mod best;
mod builtin;
mod entropy;
mod fallible;
mod frequency;
mod player;
mod search;
mod spelling;

pub(crate) use best::Advice;
pub use best::Best;
pub use builtin::{Builtin, Kind, StrategyError};
pub use entropy::Entropy;
pub use fallible::Fallible;
pub use frequency::{CountBy, FixedOrder, Frequency};
pub use player::{Profile, Strategy};
pub(crate) use player::{names_secret, next_letter};
pub use search::{Lookahead, Optimal};
pub use spelling::Spelling;

pub use crate::turn::Turn;
