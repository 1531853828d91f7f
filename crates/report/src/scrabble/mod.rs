//! Reviews of Scrabble games.

mod board;
mod review;

pub use review::{ReviewedGame, review_page};
