//! The parts of the phrase model, for programs that build or fit one, as `cargo xtask` does.
//!
//! To solve boards you need only [`Solver`](crate::Solver). These types follow the layout of the
//! model's files, and change when that does.

pub mod entry;
pub mod fitted;
pub mod format;
pub(crate) mod language;
pub mod network;
pub mod ngrams;
pub mod pairing;
pub mod pattern;
pub mod phrasebook;
pub mod phrasing;
pub mod predictor;
pub mod rows;
pub mod scale;
pub mod slot;
pub mod spelling;
pub(crate) mod tally;
pub mod token;
pub mod vocabulary;
pub(crate) mod word_id;

pub use language::{English, Model};
pub use word_id::WordId;
