//! The ways to choose a letter, behind one small trait.

mod best;
mod entropy;
mod frequency;
mod search;
mod spelling;

use std::fmt;

#[doc(hidden)]
pub use best::Advice;
pub use best::Best;
pub use entropy::Entropy;
pub use frequency::{CountBy, FixedOrder, Frequency};
pub use search::{Lookahead, Optimal};
pub use spelling::Spelling;
use wordwright_lexicon::{Control, Letter, LetterSet, Word, WordGroup};

use crate::Board;
use crate::candidates::Candidate;
use crate::tally::commonest;

/// A way to choose the next letter.
///
/// A simulation asks once for each distinct board, in any order and from any thread, so the answer
/// must depend on the turn alone. A strategy may hand its turn on to a built-in one, which then
/// chooses among the words that can be the secret.
///
/// ```
/// use wordwright_hangman::{Strategy, Turn};
/// use wordwright_lexicon::Letter;
///
/// /// Spells out the first word that fits.
/// struct FirstWord;
///
/// impl Strategy for FirstWord {
///     fn guess(&self, turn: &Turn<'_>) -> Option<Letter> {
///         let word = turn.words().map(|word| word.letters()).min()?;
///         word.iter().copied().find(|&letter| turn.open_letters().contains(letter))
///     }
/// }
/// ```
pub trait Strategy: Sync {
    /// The letter to play. If there is none, or it is not open, a game goes on with the first open
    /// letter of the alphabet.
    fn guess(&self, turn: &Turn<'_>) -> Option<Letter>;

    /// The words that [`Turn::words`] gives. Only the counting strategies look at others than those
    /// that can be the secret; the searches rely on that.
    #[doc(hidden)]
    fn scope(&self) -> Scope {
        Scope::Consistent
    }

    /// Whether the strategy spells out the last word that fits without a miss, so that a
    /// simulation need not ask for those guesses.
    #[doc(hidden)]
    fn trusts_last_word(&self) -> bool {
        false
    }

    /// After a guess that was chosen from at most this many words, the strategy names the secret
    /// if only one of them has the board's letters in their cells.
    #[doc(hidden)]
    fn shortlist(&self) -> usize {
        0
    }
}

/// How much of the board narrows down the words that a strategy is shown. They always have the
/// secret's length.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[doc(hidden)]
pub enum Scope {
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

/// The letter with which a game goes on. Some cell must be hidden.
#[inline]
pub(crate) fn next_letter(strategy: &dyn Strategy, turn: &Turn<'_>) -> Letter {
    let guess = strategy.guess(turn).filter(|&letter| turn.open.contains(letter));
    guess.or(turn.open.first()).expect("a hidden cell holds an open letter")
}

/// Whether the strategy names `secret` after its guess at `turn`, which made the set `called`.
pub(crate) fn names_secret(
    strategy: &dyn Strategy,
    turn: &Turn<'_>,
    secret: &[Letter],
    called: LetterSet,
) -> bool {
    if turn.candidates.len() > strategy.shortlist() {
        return false;
    }
    let agrees = |word: &&[Letter]| {
        secret.iter().zip(*word).all(|(&cell, &letter)| cell == letter || !called.contains(cell))
    };
    let mut agreeing = turn.candidates.iter().map(|word| word.spelling(turn.words)).filter(agrees);
    agreeing.next() == Some(secret) && agreeing.next().is_none()
}
