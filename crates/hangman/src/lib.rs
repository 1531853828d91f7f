//! Hangman: hints, games, strategies, experiments on whole word lists, and an exact solver.
//! This crate does no I/O.
//! Long work takes a [`Control`](wordwright_lexicon::Control) and runs on rayon's current pool.
//!
//! A [`Guesser`] is a word list with a [`Strategy`]. It advises on one [`Board`], or plays every
//! word of a list in one walk of its decision tree. A [`Study`] compares several. [`hint`] gives a
//! person the reasons for a letter, and [`play`] has the games with a person.
//!
//! ```
//! use wordwright_hangman::strategy::Frequency;
//! use wordwright_hangman::{Board, Guesser, Limit, Secrets};
//! use wordwright_lexicon::{Alphabet, Lexicon};
//!
//! let english = Alphabet::english();
//! let (lexicon, _) = Lexicon::parse("bat\ncat\ncot\ndog\nhat\nham\n", english.clone())?;
//! let strategy = Frequency::consistent();
//! let guesser = Guesser::new(&lexicon, &strategy);
//!
//! let board = Board::parse("_a_", "m", &english)?;
//! assert_eq!(guesser.guess(&board, Some(5)), english.parse_set("t")?.first());
//!
//! let secrets = Secrets::every_word(&lexicon, ..);
//! let games = guesser.simulate(&secrets, Limit::Lives(2));
//! assert_eq!(games.iter().filter(|game| game.won()).count(), 4);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod board;
mod candidates;
pub mod exact;
mod guesser;
pub mod hint;
mod layout;
mod names;
mod outcome;
pub mod play;
mod position;
mod question;
mod rollout;
mod simulation;
mod spelling;
mod split;
pub mod strategy;
mod tally;
#[cfg(test)]
mod testing;
mod turn;

pub use board::Board;
pub use guesser::{Guesser, Trace, TraceStep};
pub use layout::{BoardError, Layout, Piece};
pub use names::with_names;
pub use outcome::{Limit, Outcome};
pub use position::{DEFAULT_LIVES, Position};
pub use question::{GuessError, Question};
pub use simulation::{
    Comparison, Effect, Finding, HardWord, LengthResult, Played, Player, Run, Secrets,
    SecretsError, Selection, SimulationResult, StrategyResult, Study, StudySettings, Topic,
};
pub use spelling::SpellingModel;
pub use strategy::Strategy;
pub use turn::Turn;
