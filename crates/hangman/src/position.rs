//! All that a guesser knows of a game.

use wordwright_lexicon::{Alphabet, Letter, LetterSet};

use crate::board::Board;
use crate::layout::{BoardError, Layout};

/// The lives in a game, unless the players agree on another number.
pub const DEFAULT_LIVES: u32 = 6;

/// A board with its punctuation, the whole words that were refused, and the lives that are left.
#[derive(Clone, Debug)]
pub struct Position {
    layout: Layout,
    board: Board,
    refused: Vec<Vec<Letter>>,
    lives_left: u32,
}

impl Position {
    /// The position after the letters `missed` and the whole words `refused`. Unless `lives_left`
    /// is given, each of them has cost one of [`DEFAULT_LIVES`].
    ///
    /// # Errors
    /// If a missed letter is shown.
    pub fn new(
        layout: &Layout,
        missed: LetterSet,
        mut refused: Vec<Vec<Letter>>,
        lives_left: Option<u32>,
        alphabet: &Alphabet,
    ) -> Result<Self, BoardError> {
        refused.sort_unstable();
        refused.dedup();
        // A game that is still going on after so many misses began with more lives.
        let usual = DEFAULT_LIVES.saturating_sub((missed.len() + refused.len()) as u32).max(1);
        let board = layout.board(missed, alphabet)?;
        Ok(Self::of_board(layout, board, refused, lives_left.unwrap_or(usual)))
    }

    /// This position in a game that began with `lives`, of which each miss has cost one.
    #[must_use]
    pub fn with_lives(self, lives: u32) -> Self {
        Self { lives_left: lives.saturating_sub(self.misses()), ..self }
    }

    /// `layout` gives only the punctuation, so it may be a secret's.
    pub(crate) fn of_board(
        layout: &Layout,
        board: Board,
        refused: Vec<Vec<Letter>>,
        lives_left: u32,
    ) -> Self {
        Self { layout: layout.showing(board.cells()), board, refused, lives_left }
    }

    /// The cells with their punctuation.
    pub fn layout(&self) -> &Layout {
        &self.layout
    }

    /// The cells and the missed letters.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The whole words that were guessed and are wrong.
    pub fn refused(&self) -> &[Vec<Letter>] {
        &self.refused
    }

    pub(crate) fn refuses(&self, word: &[Letter]) -> bool {
        self.refused.iter().any(|refused| refused == word)
    }

    /// The whole words that were guessed and are wrong, with the board's punctuation.
    pub fn refused_text(&self, alphabet: &Alphabet) -> Vec<String> {
        self.refused.iter().map(|word| self.layout.spell(word, alphabet)).collect()
    }

    /// The wrong letters and words so far.
    pub fn misses(&self) -> u32 {
        (self.board.missed().len() + self.refused.len()) as u32
    }

    /// The misses that would still lose the game.
    pub fn lives_left(&self) -> u32 {
        self.lives_left
    }

    /// The board in lower case, with `_` for a hidden cell.
    pub fn text(&self, alphabet: &Alphabet) -> String {
        self.layout.write(self.board.cells(), alphabet)
    }
}
