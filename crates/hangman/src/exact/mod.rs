//! Provably optimal play: the most words that any strategy can win, and the fewest lives with which
//! one always does.
//!
//! With `k` lives, a set of words `S` loses `loss(S, k)` of them under best play. That is all of `S`
//! for `k = 0`, none for a single word, and otherwise the least, over the letters that split `S`,
//! of the loss of the misses with `k - 1` lives plus the losses of each class of hits with `k`.
//!
//! ```
//! use wordwright_hangman::exact;
//! use wordwright_lexicon::{Alphabet, Control, Lexicon};
//!
//! let (lexicon, _) = Lexicon::parse("bat\ncat\nhat\nmat\ndog\n", Alphabet::english())?;
//! let by_length = exact::optimum(&lexicon, 3..=3, 2, &Control::new());
//! assert_eq!(by_length[0].wins.proved(), Some(3));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod bounds;
mod frame;
mod hits;
mod lives;
mod optimum;
mod path;
mod proof;
mod ranking;
mod roster;
mod search;
mod solver;
mod table;
#[cfg(test)]
mod tests;
mod tree;
mod tree_file;
mod trial;
mod weighted;

pub use bounds::Bounds;
pub use lives::{FewestLives, fewest_lives};
pub(crate) use optimum::best_letter;
pub use optimum::{Optimum, optimum, optimum_with_trees};
pub use proof::{Goals, LivesNeeded, OptimalLength, Proof, prove};
pub use tree::Tree;
pub(crate) use weighted::WeightedSearch;
