//! A guess, and what comes of it.

use serde::Serialize;
use wordwright_lexicon::{Alphabet, Letter, TextError};

use crate::layout::{BoardError, Layout};

/// Why text is not a guess.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(tag = "key", content = "values", rename_all = "snake_case")]
#[non_exhaustive]
pub enum MoveError {
    /// It has too many letters for one, and not as many as the board.
    #[error("'{guess}' is neither one letter nor all {cells} of them")]
    GuessOfWrongLength {
        /// The text.
        guess: String,
        /// The board's cells.
        cells: usize,
    },
    /// A character is neither a letter nor punctuation.
    #[error(transparent)]
    #[serde(untagged)]
    Text(#[from] TextError),
}

/// A guess.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Move {
    /// One letter.
    Letter(Letter),
    /// The whole word. A wrong one costs a life.
    Word(Vec<Letter>),
}

impl Move {
    /// Reads a letter, or a guess at all the cells of `layout`, whose punctuation may be left out.
    ///
    /// # Errors
    /// If it is neither.
    pub fn parse(text: &str, layout: &Layout, alphabet: &Alphabet) -> Result<Self, MoveError> {
        let cells = layout.cells().count();
        let letters = match Layout::parse_secret(text, alphabet) {
            Err(BoardError::Text(error)) => return Err(error.into()),
            read => read.map(|guess| guess.letters()).unwrap_or_default(),
        };
        match letters[..] {
            [letter] => Ok(Self::Letter(letter)),
            _ if letters.len() == cells => Ok(Self::Word(letters)),
            _ => Err(MoveError::GuessOfWrongLength { guess: text.to_owned(), cells }),
        }
    }
}

/// The setter's reply to a guess.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Verdict {
    /// The guess is right.
    Hit,
    /// The guess is wrong, and costs a life.
    Miss,
    /// The guess was made before, and costs nothing.
    Repeat,
}

/// How a game stands for the side that guesses.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Status {
    /// It goes on.
    Playing,
    /// The word is found.
    Won,
    /// The lives are gone.
    Lost,
}
