//! The second pass: small networks score what the search found, on all that is known of it.
//!
//! A phrase's score is a share of its score in the search, plus a score for each of its words and
//! one for the whole. "None of them" gets a score too, and a softmax turns all into probabilities.

pub(crate) mod evidence;
mod phrase;
pub(crate) mod plain;
pub(crate) mod softmax;
mod word;
mod written;

pub use evidence::{Evidence, total_scores};
pub use softmax::softmax;
