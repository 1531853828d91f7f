//! A strategy with its word list, one game at a time.

use std::fmt;

use wordwright_lexicon::{Control, Letter, LetterSet, Lexicon};

use crate::candidates::Candidate;
use crate::strategy::{Scope, names_secret, next_letter};
use crate::{Board, Strategy, Turn};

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

/// One game, played on until the word was found.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Trace {
    /// The guesses, in order.
    pub letters: Vec<Letter>,
    /// Their counts, which [`Limit::allows`] judges.
    pub outcome: Outcome,
}

/// A player who knows a word list and follows a strategy.
#[derive(Clone)]
pub struct Guesser<'a> {
    pub(crate) lexicon: &'a Lexicon,
    pub(crate) strategy: &'a dyn Strategy,
    pub(crate) control: Control,
}

impl<'a> Guesser<'a> {
    /// A guesser with no time limit.
    pub fn new(lexicon: &'a Lexicon, strategy: &'a dyn Strategy) -> Self {
        Self { lexicon, strategy, control: Control::new() }
    }

    /// Puts the guesser's work under `control`. Once that says stop, a simulation leaves the
    /// remaining games out, and [`Optimal`](crate::strategy::Optimal) plays the commonest letter.
    #[must_use]
    pub fn with_control(self, control: &Control) -> Self {
        Self { control: control.clone(), ..self }
    }

    /// The strategy's letter. There is none if the board is complete or the strategy has no idea.
    /// `lives_left` is `None` when the limit is not on misses.
    pub fn guess(&self, board: &Board, lives_left: Option<u32>) -> Option<Letter> {
        if board.is_complete() {
            return None;
        }
        self.with_turn(board, lives_left, |turn| {
            self.strategy.guess(turn).filter(|&letter| turn.open_letters().contains(letter))
        })
    }

    /// Plays one game. The secret need not be in the list. Letters past the end of the list's
    /// alphabet cannot be guessed, and need not be.
    pub fn trace(&self, secret: &[Letter], limit: Limit) -> Trace {
        let (mut letters, mut called) = (Vec::new(), LetterSet::EMPTY);
        let wanted = LetterSet::of(secret) & self.lexicon.alphabet().letters();
        let mut is_named = false;
        while !is_named && !(wanted - called).is_empty() {
            let misses = (called - wanted).len() as u32;
            let lives_left = limit.lives().map(|lives| lives.saturating_sub(misses));
            self.with_turn(&Board::of_secret(secret, called), lives_left, |turn| {
                let letter = next_letter(self.strategy, turn);
                letters.push(letter);
                called.insert(letter);
                is_named = names_secret(self.strategy, turn, secret, called);
            });
        }
        Trace { letters, outcome: Outcome::new(wanted, called) }
    }

    /// Shows `board` as the strategy would see it.
    #[doc(hidden)]
    pub fn with_turn<T>(
        &self,
        board: &Board,
        lives_left: Option<u32>,
        look: impl FnOnce(&Turn<'_>) -> T,
    ) -> T {
        let scope = self.strategy.scope();
        let words = self.lexicon.of_length(board.cells().len());
        let candidates = match scope {
            Scope::Length => Vec::new(),
            _ => Candidate::select(words, |word| scope.admits(board, word)),
        };
        let cells: Vec<Letter> = board.cells().iter().map(|c| c.unwrap_or(Turn::HIDDEN)).collect();
        look(&Turn {
            words,
            candidates: &candidates,
            cells: if scope.sees_cells() { &cells } else { &[] },
            length: cells.len(),
            called: board.called(),
            open: self.lexicon.alphabet().letters() - board.called(),
            lives_left,
            control: &self.control,
        })
    }
}

impl fmt::Debug for Guesser<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter
            .debug_struct("Guesser")
            .field("lexicon", self.lexicon)
            .field("control", &self.control)
            .finish_non_exhaustive()
    }
}
