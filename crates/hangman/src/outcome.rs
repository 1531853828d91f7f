//! What a game took, and the limit that judges it.

use std::fmt;

use wordwright_lexicon::LetterSet;

/// What ends a game in a loss.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Limit {
    /// The miss with this number loses.
    Lives(u32),
    /// The word must be found in this many guesses, hits included.
    Guesses(u32),
}

impl Limit {
    /// Whether a game with this outcome is won.
    #[inline]
    pub fn allows(self, outcome: Outcome) -> bool {
        match self {
            Self::Lives(lives) => outcome.misses() < lives,
            Self::Guesses(guesses) => outcome.guesses() <= guesses,
        }
    }

    pub(crate) fn lives(self) -> Option<u32> {
        match self {
            Self::Lives(lives) => Some(lives),
            Self::Guesses(_) => None,
        }
    }
}

/// `6 lives` or `11 guesses`.
impl fmt::Display for Limit {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Lives(1) => write!(formatter, "1 life"),
            Self::Lives(lives) => write!(formatter, "{lives} lives"),
            Self::Guesses(1) => write!(formatter, "1 guess"),
            Self::Guesses(guesses) => write!(formatter, "{guesses} guesses"),
        }
    }
}

/// What it took to find a word, if play goes on past the limit.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Outcome {
    guesses: u8,
    misses: u8,
}

impl Outcome {
    pub(crate) fn to_bytes(self) -> [u8; 2] {
        [self.guesses, self.misses]
    }

    pub(crate) fn from_bytes([guesses, misses]: [u8; 2]) -> Self {
        Self { guesses, misses }
    }

    /// The outcome when a word with the distinct letters `secret` is found after `called`.
    #[inline]
    pub(crate) fn new(secret: LetterSet, called: LetterSet) -> Self {
        Self { guesses: called.len() as u8, misses: (called - secret).len() as u8 }
    }

    /// The outcome when all of a word's distinct letters are guessed, and `misses` others.
    #[inline]
    pub(crate) fn spelled_out(secret: LetterSet, misses: u32) -> Self {
        Self { guesses: secret.len() as u8 + misses as u8, misses: misses as u8 }
    }

    /// The letters guessed, hits and misses.
    #[inline]
    pub fn guesses(self) -> u32 {
        self.guesses.into()
    }

    /// The letters that missed.
    #[inline]
    pub fn misses(self) -> u32 {
        self.misses.into()
    }

    /// Every game takes a guess, so the default stands for one that was not played.
    #[inline]
    pub(crate) fn is_played(self) -> bool {
        self.guesses > 0
    }
}
