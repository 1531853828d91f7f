//! A strategy with its word list, one game at a time.

use std::fmt;

use wordwright_lexicon::{Control, Letter, LetterSet, Lexicon};

use crate::board::Board;
use crate::candidates::Candidate;
use crate::layout::Layout;
use crate::outcome::{Limit, Outcome};
use crate::spelling::Barred;
use crate::strategy::{Strategy, names_secret, next_letter};
use crate::turn::{Scope, Turn};

/// One game, played on until the word was found.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Trace {
    /// The guesses, in order.
    pub letters: Vec<Letter>,
    /// Their counts, which [`Limit::allows`] judges.
    pub outcome: Outcome,
}

/// One guess of a [`Trace`], spelled out for people.
#[derive(Clone, Debug, serde::Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct TraceStep {
    /// The letter, in lower case.
    pub letter: String,
    /// Whether the word holds it.
    pub hit: bool,
    /// The board after it.
    pub board: String,
    /// How many words of the list fit that board.
    pub total: usize,
}

impl Trace {
    /// The guesses until `secret` is found or `limit` ends the game.
    pub fn steps(&self, secret: &Layout, lexicon: &Lexicon, limit: Limit) -> Vec<TraceStep> {
        let (word, alphabet) = (secret.letters(), lexicon.alphabet());
        let (mut steps, mut called) = (Vec::new(), LetterSet::EMPTY);
        for &letter in &self.letters {
            called.insert(letter);
            let board = Board::of_secret(&word, called);
            steps.push(TraceStep {
                letter: alphabet.lower(letter).to_owned(),
                hit: word.contains(&letter),
                board: secret.write(board.cells(), alphabet),
                total: board.candidates(lexicon).count(),
            });
            let (misses, guesses) = (board.missed().len() as u32, called.len() as u32);
            if limit == Limit::Lives(misses) || limit == Limit::Guesses(guesses) {
                break;
            }
        }
        steps
    }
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

    /// Puts the guesser's work under `control`. Once that says stop, a simulation gives a
    /// fair sample of its games, and [`Optimal`](crate::strategy::Optimal) plays the commonest letter.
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
        self.with_turn(board, lives_left, &|_| false, |turn| {
            self.strategy.guess(turn).filter(|&letter| turn.open_letters().contains(letter))
        })
    }

    /// Plays one game. The secret need not be in the list. Letters past the end of the list's
    /// alphabet cannot be guessed, and need not be.
    pub fn trace(&self, secret: &[Letter], limit: Limit) -> Trace {
        let (mut letters, mut called) = (Vec::new(), LetterSet::EMPTY);
        let wanted = LetterSet::of(secret) & self.lexicon.alphabet().letters();
        let mut is_named = false;
        // There are no steps to count, but the caller should know that the game can be stopped.
        self.control.report("playing a game", 0, None);
        while !is_named && !(wanted - called).is_empty() {
            let misses = (called - wanted).len() as u32;
            let lives_left = limit.lives().map(|lives| lives.saturating_sub(misses));
            self.with_turn(&Board::of_secret(secret, called), lives_left, &|_| false, |turn| {
                let letter = next_letter(self.strategy, turn);
                letters.push(letter);
                called.insert(letter);
                is_named = names_secret(&self.strategy.profile(), turn, secret, called);
            });
        }
        Trace { letters, outcome: Outcome::new(wanted, called) }
    }

    /// Shows `board` as the strategy would see it if the list had no `barred` word.
    pub(crate) fn with_turn<T>(
        &self,
        board: &Board,
        lives_left: Option<u32>,
        barred: Barred<'_>,
        look: impl FnOnce(&Turn<'_>) -> T,
    ) -> T {
        let scope = self.strategy.profile().scope;
        let words = self.lexicon.of_length(board.cells().len());
        let candidates = match scope {
            Scope::Length => Vec::new(),
            _ => Candidate::select(words, |word| scope.admits(board, word) && !barred(word)),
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
