//! What a game is played and studied with.

use crate::{Board, GameError, Leaves, Move, MoveGenerator, Rules, WordIndex};

/// The rules, words and leave values of one kind of game. Clones share their data.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Kit {
    /// The board, the tiles and the scoring.
    pub rules: Rules,
    /// The lexicon, indexed for finding moves.
    pub words: WordIndex,
    /// The leave values.
    pub leaves: Leaves,
}

impl Kit {
    /// A kit of these parts, which must all be for one alphabet.
    pub fn new(rules: Rules, words: WordIndex, leaves: Leaves) -> Kit {
        Kit { rules, words, leaves }
    }

    /// Checks that a move makes only words of the lexicon, withheld or not.
    ///
    /// # Errors
    /// If it makes a phony.
    ///
    /// # Panics
    /// If it is a play that runs off the board.
    pub fn check_words(&self, board: &Board, action: &Move) -> Result<(), GameError> {
        let phonies = |play| self.rules.phonies(board, play, |word| self.words.contains(word));
        let words = action.play().map(phonies).unwrap_or_default();
        if words.is_empty() { Ok(()) } else { Err(GameError::Phony { words }) }
    }

    /// A move generator for these rules and words.
    pub fn generator(&self) -> MoveGenerator {
        MoveGenerator::new(&self.rules, &self.words)
    }
}
