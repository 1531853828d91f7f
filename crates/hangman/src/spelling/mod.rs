//! A model of how a list's words are spelled, for guessing words that the list lacks.
//!
//! It is a character n-gram model with interpolated, modified Kneser-Ney smoothing (Chen and
//! Goodman, 1998), kept as a trie in one flat array so that it can be used in place from a cache.

mod backward;
mod imagine;
mod learn;
mod model;
#[cfg(test)]
mod tests;
mod trie;

pub(crate) use imagine::{Barred, Imagined};
pub use model::SpellingModel;
