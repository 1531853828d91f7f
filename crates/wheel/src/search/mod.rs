//! The first pass: from a board to a short list of phrases.
//!
//! The board is cut into slots. Each gets its candidates from the words that fit it, and a beam
//! search strings those together.

pub(crate) mod beam;
pub(crate) mod candidates;
pub(crate) mod fits;
mod guesses;
pub(crate) mod links;
pub(crate) mod offence;
pub(crate) mod past;
pub(crate) mod scene;
