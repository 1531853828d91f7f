//! What the guesser sees: the cells of one word, and the letters that missed.

use wordwright_lexicon::{Alphabet, Letter, LetterSet, Lexicon, TextError, Word};

use crate::Layout;

/// Why text is not a board.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BoardError {
    /// A character is neither a letter, a hidden cell nor punctuation.
    #[error(transparent)]
    Text(#[from] TextError),
    /// There is neither a letter nor a hidden cell.
    #[error("the board has no cells; write a hidden cell as _")]
    Empty,
    /// Hyphens seem to stand for hidden cells.
    #[error("a hyphen is punctuation; write a hidden cell as _")]
    Hyphens,
    /// There are too many cells.
    #[error("the board is over the limit of {} cells", Lexicon::MAX_WORD_LENGTH)]
    TooLong,
    /// A letter is both shown and missed.
    #[error("'{letter}' is on the board, so it cannot be a miss")]
    #[non_exhaustive]
    MissedLetterShown {
        /// The letter.
        letter: String,
    },
}

/// A game in progress, as the guesser sees it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    cells: Vec<Option<Letter>>,
    shown: LetterSet,
    missed: LetterSet,
}

impl Board {
    /// Reads a board such as `_a__ma_` with its misses, such as `eo`. `_`, `.` and `?` are hidden
    /// cells. Case, spaces and punctuation are ignored.
    ///
    /// # Errors
    /// If there are no cells or too many, a character is unknown, or a miss is on the board.
    pub fn parse(cells: &str, missed: &str, alphabet: &Alphabet) -> Result<Self, BoardError> {
        Layout::parse(cells, alphabet)?.board(alphabet.parse_set(missed)?, alphabet)
    }

    /// The board after `called` have been guessed against `secret`.
    pub fn of_secret(secret: &[Letter], called: LetterSet) -> Self {
        let cells = secret.iter().map(|&letter| called.contains(letter).then_some(letter));
        Self::new(cells.collect(), called)
    }

    /// The letters of `called` that no cell shows are the misses.
    pub(crate) fn new(cells: Vec<Option<Letter>>, called: LetterSet) -> Self {
        let shown = cells.iter().flatten().copied().collect();
        Self { cells, shown, missed: called - shown }
    }

    /// Each cell's letter, or `None` where it is hidden.
    pub fn cells(&self) -> &[Option<Letter>] {
        &self.cells
    }

    /// The letters on the board.
    pub fn shown(&self) -> LetterSet {
        self.shown
    }

    /// The letters that were guessed and are not in the word.
    pub fn missed(&self) -> LetterSet {
        self.missed
    }

    /// All the letters that were guessed.
    pub fn called(&self) -> LetterSet {
        self.shown | self.missed
    }

    /// Whether no cell is hidden.
    pub fn is_complete(&self) -> bool {
        self.cells.iter().all(Option::is_some)
    }

    /// Whether `word` can be the secret.
    pub fn fits(&self, word: &[Letter]) -> bool {
        // A hit uncovers every copy, so hidden cells exclude hits as well as misses.
        let called = self.called();
        word.len() == self.cells.len()
            && self.cells.iter().zip(word).all(|(&cell, &letter)| match cell {
                Some(shown) => shown == letter,
                None => !called.contains(letter),
            })
    }

    /// The words of `lexicon` that can be the secret, in alphabetical order.
    pub fn candidates<'a>(&self, lexicon: &'a Lexicon) -> impl Iterator<Item = Word<'a>> {
        lexicon.of_length(self.cells.len()).iter().filter(|word| self.fits(word.letters()))
    }

    /// Whether `word` has the shown letters in their cells, whatever it has in the others.
    pub(crate) fn matches_pattern(&self, word: &[Letter]) -> bool {
        self.cells.iter().zip(word).all(|(cell, &letter)| cell.is_none_or(|shown| shown == letter))
    }
}
