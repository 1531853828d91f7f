//! A position as a strategy sees it.

use std::fmt;

use wordwright_lexicon::{Control, Letter, LetterSet, Word, WordGroup};

use crate::board::Board;
use crate::candidates::Candidate;
use crate::tally::commonest;

/// How much of the board narrows down the words that a strategy is shown. They always have the
/// secret's length.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Scope {
    /// No words are shown, and the board's cells all seem hidden.
    Length,
    /// Words that hold every hit and no miss, anywhere. The board's cells all seem hidden.
    Presence,
    /// Words that have the shown letters in their cells.
    Pattern,
    /// As `Pattern`, and holding no missed letter.
    Exclusion,
    /// As `Exclusion`, and with no shown letter in a hidden cell: the words that can be the secret.
    Consistent,
}

impl Scope {
    pub(crate) fn sees_cells(self) -> bool {
        !matches!(self, Self::Length | Self::Presence)
    }

    pub(crate) fn admits(self, board: &Board, word: &[Letter]) -> bool {
        let called_in_word = || LetterSet::of(word) & board.called();
        match self {
            Self::Length => false,
            Self::Presence => called_in_word() == board.shown(),
            Self::Pattern => board.matches_pattern(word),
            Self::Exclusion => board.matches_pattern(word) && called_in_word() == board.shown(),
            Self::Consistent => board.fits(word),
        }
    }
}

/// What a strategy knows when it must guess.
#[derive(Clone, Copy)]
pub struct Turn<'a> {
    pub(crate) words: WordGroup<'a>,
    pub(crate) candidates: &'a [Candidate],
    /// A spelling whose called letters are those on the board. Its other letters must stay unseen,
    /// since a simulation lends a secret's. Empty if the scope does not see cells.
    pub(crate) cells: &'a [Letter],
    pub(crate) length: usize,
    pub(crate) called: LetterSet,
    pub(crate) open: LetterSet,
    pub(crate) lives_left: Option<u32>,
    pub(crate) control: &'a Control,
}

impl<'a> Turn<'a> {
    /// A letter of no alphabet, which is therefore never called.
    pub(crate) const HIDDEN: Letter = Letter::new(Letter::LIMIT as u8);

    /// The list's words that can be the secret, in no particular order. There may be none, if the
    /// list lacks the secret.
    pub fn words(&self) -> impl ExactSizeIterator<Item = Word<'a>> + use<'a> {
        let words = self.words;
        self.candidates.iter().map(move |candidate| {
            words.get(candidate.index as usize).expect("candidates come from this group")
        })
    }

    /// The letters that have not been guessed.
    pub fn open_letters(&self) -> LetterSet {
        self.open
    }

    /// The board. This allocates.
    pub fn board(&self) -> Board {
        match self.cells {
            [] => Board::new(vec![None; self.length], self.called),
            cells => Board::of_secret(cells, self.called),
        }
    }

    /// The number of further misses that would lose the game, if the limit is on misses. It is 0
    /// when a lost game is played out.
    pub fn lives_left(&self) -> Option<u32> {
        self.lives_left
    }

    /// The control of the work that asks. A strategy that takes long should give up once it says
    /// stop, and one that fails may cancel it.
    pub fn control(&self) -> &'a Control {
        self.control
    }

    /// The open letter that most of the words hold. Ties go to the alphabetically first. There is
    /// none if no word fits.
    #[inline]
    pub fn commonest_letter(&self) -> Option<Letter> {
        if self.candidates.is_empty() { None } else { commonest(self.candidates, self.open) }
    }

    /// The lives, if there are so few that the choice of letter can decide the game. With as many
    /// lives as words, any letter that a word holds will do, since each miss rules a word out.
    pub(crate) fn lives_at_stake(&self) -> Option<u32> {
        self.lives_left.filter(|&lives| lives > 0 && (lives as usize) < self.candidates.len())
    }
}

// The fields would show a secret, and every word of its length.
impl fmt::Debug for Turn<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter
            .debug_struct("Turn")
            .field("board", &self.board())
            .field("words", &self.candidates.len())
            .field("lives_left", &self.lives_left)
            .finish_non_exhaustive()
    }
}
