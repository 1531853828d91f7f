//! A Wheel of Fortune solver and player. This crate does no I/O.
//!
//! A [`Solver`] ranks the phrases that fit a [`Puzzle`]. The English one is built in, and one for
//! any other language needs only a word list. A later release may rank the same board better.
//! The game and its advisor are offered by `wordwright-engine`.
//!
//! ```
//! use wordwright_lexicon::LetterSet;
//! use wordwright_wheel::{Category, Puzzle, Query, Reveal, Solver};
//!
//! let solver = Solver::english();
//! let english = solver.alphabet();
//! let puzzle = Puzzle::parse("W_EE_ OF FO___NE", LetterSet::EMPTY, Reveal::AllCopies, english)?;
//!
//! let analysis = solver.solve(&Query::new(&puzzle).with_category(&Category::new("Title")));
//! assert_eq!(analysis.solutions()[0].phrase.text(english), "WHEEL OF FORTUNE");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod accuracy;
mod analysis;
mod archive;
mod category;
mod cell;
#[doc(hidden)]
pub mod game;
#[doc(hidden)]
pub mod model;
mod phrase;
mod pick;
mod puzzle;
#[doc(hidden)]
pub mod rank;
#[doc(hidden)]
pub mod search;
mod solver;

#[doc(hidden)]
pub use accuracy::{Accuracy, CalibrationBin, Outcome};
pub use analysis::{Analysis, LetterOdds, Solution, WordOdds};
pub use archive::{Archive, ArchiveError, PastPuzzle};
pub use category::Category;
#[doc(hidden)]
pub use category::Kind;
pub use cell::{BoardError, Cell};
pub use phrase::Phrase;
pub use pick::{BonusLetters, Pick};
pub use puzzle::{Puzzle, Reveal};
pub use solver::{Query, Solver};

/// Settings for a property test that runs the same cases every time.
#[cfg(test)]
fn seeded_cases(cases: u32) -> proptest::test_runner::Config {
    use proptest::test_runner::{Config, RngSeed};
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}
