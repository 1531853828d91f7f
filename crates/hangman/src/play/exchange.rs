//! One of the program's guesses, with what a person answered.

use std::fmt;

use serde::Serialize;
use wordwright_lexicon::Letter;

use crate::candidates::Answer;

/// A guess with its answer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Exchange {
    /// A letter, and the cells that hold it, counted from 0. A miss has none.
    Letter(Letter, Vec<usize>),
    /// A whole word, and whether it is the secret.
    Word(Vec<Letter>, bool),
}

impl Exchange {
    /// Whether this is the true answer for `secret`.
    pub(super) fn is_true_of(&self, secret: &[Letter]) -> bool {
        match self {
            Self::Letter(letter, cells) => {
                let claimed = cells.iter().fold(0, |claimed, cell| claimed | 1 << cell);
                Answer::of_spelling(secret, *letter) == Answer(claimed)
            }
            Self::Word(word, is_secret) => (word == secret) == *is_secret,
        }
    }

    pub(super) fn is_miss(&self) -> bool {
        match self {
            Self::Letter(_, cells) => cells.is_empty(),
            Self::Word(_, is_secret) => !is_secret,
        }
    }
}

/// Whether `old` cannot be true beside `new`, which has left the board with `cells`.
pub(super) fn clash(old: &Exchange, new: &Exchange, cells: &[Option<Letter>]) -> bool {
    if let Some(word) = cells.iter().copied().collect::<Option<Vec<Letter>>>()
        && !old.is_true_of(&word)
    {
        return true;
    }
    match (old, new) {
        (Exchange::Letter(a, old_cells), Exchange::Letter(b, new_cells)) if a == b => {
            old_cells != new_cells
        }
        (Exchange::Letter(_, old_cells), Exchange::Letter(_, new_cells)) => {
            old_cells.iter().any(|cell| new_cells.contains(cell))
        }
        (Exchange::Word(word, true), _) => !new.is_true_of(word),
        _ => false,
    }
}

/// What an answer says, spelled out for people.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(untagged)]
#[non_exhaustive]
pub enum Claim {
    /// Where a letter is.
    Letter {
        /// The letter, as a capital.
        letter: String,
        /// Its cells, counted from 1. A miss has none.
        cells: Vec<usize>,
    },
    /// Whether a word is the secret.
    Word {
        /// The word, in lower case.
        word: String,
        /// Whether it is.
        is_secret: bool,
    },
}

/// `A in cells 2 and 6`, `no E` or `the word is not cat`.
impl fmt::Display for Claim {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Word { word, is_secret: true } => write!(formatter, "the word is {word}"),
            Self::Word { word, .. } => write!(formatter, "the word is not {word}"),
            Self::Letter { letter, cells } => match &cells[..] {
                [] => write!(formatter, "no {letter}"),
                [only] => write!(formatter, "{letter} in cell {only}"),
                [others @ .., last] => {
                    let others: Vec<String> = others.iter().map(usize::to_string).collect();
                    write!(formatter, "{letter} in cells {} and {last}", others.join(", "))
                }
            },
        }
    }
}
