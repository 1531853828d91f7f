//! A puzzle whose answer is known.

use crate::phrase::Phrase;
use crate::puzzle::Puzzle;

/// A category or a round is cut to this many characters.
const LABEL_CHARACTERS: usize = 80;

/// A puzzle with its answer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PastPuzzle {
    answer: Phrase,
    category: Box<str>,
    round: Box<str>,
    board: Option<Box<Puzzle>>,
}

impl PastPuzzle {
    /// A puzzle in a category, which may be empty.
    pub fn new(answer: Phrase, category: &str) -> Self {
        Self { answer, category: label(category), round: Box::default(), board: None }
    }

    pub(crate) fn with_board(self, round: &str, board: Option<Puzzle>) -> Self {
        Self { round: label(round), board: board.map(Box::new), ..self }
    }

    /// The answer.
    pub fn answer(&self) -> &Phrase {
        &self.answer
    }

    /// The category as the file gives it, or nothing.
    pub fn category(&self) -> &str {
        &self.category
    }

    /// The file's column `round` or `set`, or nothing.
    pub fn round(&self) -> &str {
        &self.round
    }

    /// The board as it stood at some point, if the file has a column `board`.
    pub fn board(&self) -> Option<&Puzzle> {
        self.board.as_deref()
    }
}

/// Text that is short and safe to show.
fn label(text: &str) -> Box<str> {
    text.trim().chars().filter(|c| !c.is_control()).take(LABEL_CHARACTERS).collect()
}
