//! Wheel of Fortune: a solver, the whole [`game`], computer players and an advisor. This crate
//! does no I/O and holds no data.
//!
//! A [`Solver`] ranks the phrases that fit a [`Puzzle`]. The English one reads its model from
//! bytes, and one for any other language needs only a word list. `Engine::wheel_solver`, in
//! `wordwright-engine`, gives either one ready to use. A later release may rank a board better.
//!
//! ```
//! use wordwright_lexicon::{Bytes, LetterSet};
//! use wordwright_wheel::{Category, Query, Reveal, Solver};
//!
//! let files = wordwright_data_wheel::FILES.iter().map(|file| Bytes::from_static(file));
//! let solver = Solver::from_files(&Vec::from_iter(files))?;
//! let puzzle = solver.read_board("W_EE_ OF FO___NE", LetterSet::EMPTY, Reveal::AllCopies)?;
//!
//! let analysis = solver.solve(&Query::new(&puzzle).with_category(&Category::new("Title")));
//! assert_eq!(analysis.solutions()[0].phrase.text(solver.alphabet()), "WHEEL OF FORTUNE");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod analysis;
mod archive;
mod category;
mod cell;
mod customs;
mod dashes;
mod evaluation;
pub mod game;
mod in_order;
pub mod model;
mod past_puzzle;
mod phrase;
mod pick;
mod puzzle;
mod query;
pub mod rank;
mod rules;
mod search;
mod solver;
pub mod summary;

pub use analysis::{Analysis, LetterOdds, Solution, WordOdds};
pub use archive::{Archive, ArchiveError, ArchiveWarning, SkipReason};
pub use category::{Category, Kind};
pub use cell::{BoardError, Cell};
pub use evaluation::{Boards, CalibrationRange, Evaluation, Figures, Group, Outcome};
pub use model::format::DataError;
pub use past_puzzle::PastPuzzle;
pub use phrase::Phrase;
pub use pick::{BonusLetters, Pick};
pub use puzzle::{Puzzle, Reveal};
pub use query::Query;
pub use solver::Solver;

/// Settings for a property test that runs the same cases every time.
#[cfg(test)]
fn seeded_cases(cases: u32) -> proptest::test_runner::Config {
    use proptest::test_runner::{Config, RngSeed};
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}
