//! A player that can fail, such as a script or another program.

use std::sync::OnceLock;

use wordwright_lexicon::Letter;

use super::player::Strategy;
use crate::turn::Turn;

/// A function as a [`Strategy`]. Its first error is kept, and cancels the work that asked.
///
/// ```
/// use wordwright_hangman::strategy::Fallible;
/// use wordwright_hangman::{Guesser, Limit, Secrets};
/// use wordwright_lexicon::{Alphabet, Lexicon};
///
/// let (lexicon, _) = Lexicon::parse("cat\ndog\n", Alphabet::english())?;
/// let secrets = Secrets::every_word(&lexicon, ..);
/// let player = Fallible::new(|_turn| Err("the line is down"));
/// let games = Guesser::new(&lexicon, &player).simulate(&secrets, Limit::Lives(6));
///
/// assert_eq!(games.iter().count(), 0);
/// assert_eq!(player.into_error(), Some("the line is down"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct Fallible<F, E> {
    choose: F,
    error: OnceLock<E>,
}

impl<F: Fn(&Turn<'_>) -> Result<Option<Letter>, E>, E> Fallible<F, E> {
    /// A strategy that asks `choose`, until that has failed.
    pub fn new(choose: F) -> Self {
        Self { choose, error: OnceLock::new() }
    }

    /// The first error, if there was one.
    pub fn into_error(self) -> Option<E> {
        self.error.into_inner()
    }
}

impl<F, E> Strategy for Fallible<F, E>
where
    F: Fn(&Turn<'_>) -> Result<Option<Letter>, E> + Sync,
    E: Send + Sync,
{
    fn guess(&self, turn: &Turn<'_>) -> Option<Letter> {
        if self.error.get().is_none() {
            match (self.choose)(turn) {
                Ok(letter) => return letter,
                Err(error) => _ = self.error.set(error),
            }
        }
        turn.control().cancel();
        None
    }
}
