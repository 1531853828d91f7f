//! A game's secret in a form that can be kept with the game, and is not read at a glance.
//!
//! The sealed text is a number of moves, a space and the secret.

use serde::Serialize;
use wordwright_lexicon::{Alphabet, seal, unseal};

use crate::layout::Layout;

/// Why text is not a seal.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(tag = "key", content = "values", rename_all = "snake_case")]
#[non_exhaustive]
pub enum SealError {
    /// It was changed or cut short, or a later release wrote it.
    #[error("this game's secret is damaged, or a later release wrote it")]
    SecretDamaged,
    /// Its letters are not in the alphabet.
    #[error("this game's secret is in another language")]
    SecretOfOtherLanguage,
}

/// What [`Game::resume`](super::Game::resume) needs to give the same answers again, whatever has
/// become of the word list.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Seal {
    pub(super) secret: Layout,
    /// The moves that an evil setter has answered, and that are true of `secret`.
    pub(super) moves: usize,
}

impl Seal {
    /// Reads what [`write`](Self::write) wrote.
    ///
    /// # Errors
    /// If the text is damaged, or the secret is not in `alphabet`.
    pub fn parse(text: &str, alphabet: &Alphabet) -> Result<Self, SealError> {
        let (moves, secret) = open(text).ok_or(SealError::SecretDamaged)?;
        let secret = Layout::parse_secret(&secret, alphabet);
        Ok(Self { secret: secret.map_err(|_| SealError::SecretOfOtherLanguage)?, moves })
    }

    /// The seal as digits and letters.
    pub fn write(&self, alphabet: &Alphabet) -> String {
        let secret = self.secret.write(&Vec::from_iter(self.secret.cells()), alphabet);
        // A single space between single letters would be read as mere spacing.
        let contents = format!("{} {}", self.moves, secret.replace(' ', "  "));
        seal(&contents)
    }
}

fn open(text: &str) -> Option<(usize, String)> {
    let contents = unseal(text)?;
    let (moves, secret) = contents.split_once(' ')?;
    Some((moves.parse().ok()?, secret.to_owned()))
}
