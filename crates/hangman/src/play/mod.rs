//! Games between the program and a person, with the program on either side. In a [`Game`] the
//! program keeps the secret, and in [`Answers`] the person does.

mod answers;
mod deck;
mod exchange;
mod game;
mod moves;
mod seal;
mod secret;
#[cfg(test)]
mod tests;
mod theme;

pub use answers::{AnswerError, Answers, Doubt};
pub use deck::Deck;
pub use exchange::Claim;
pub use game::{Game, Setter};
pub use moves::{Move, MoveError, Status, Verdict};
pub use seal::{Seal, SealError};
pub use secret::{Difficulty, pick_secret};
pub use theme::Theme;
