//! Games between the program and a person, with the program on either side. In a [`Game`] the
//! program keeps the secret, and in [`Answers`] the person does.

mod answers;
mod exchange;
mod game;
mod moves;
mod secret;
#[cfg(test)]
mod tests;

pub use answers::{AnswerError, Answers, Doubt};
pub use exchange::Claim;
pub use game::{Game, Setter};
pub use moves::{Move, MoveError, Status, Verdict};
pub use secret::{Difficulty, pick_secret};
