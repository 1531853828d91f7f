//! What a player makes of the board.

use std::sync::{Arc, PoisonError, RwLock};

use rustc_hash::FxHashMap;
use wordwright_lexicon::{Alphabet, LetterSet};

use super::position::Position;
use crate::analysis::{Analysis, LetterOdds};
use crate::category::Category;
use crate::phrase::Phrase;
use crate::puzzle::Puzzle;
use crate::query::Query;
use crate::solver::Solver;

/// The advisor compares the first answer with the rest of these.
const SOLUTIONS_KEPT: usize = 8;
/// A player's search is narrower than the solver's usual one, since it runs on every move, and
/// mostly on open boards, where it is slowest and only the letters' odds matter.
const SEARCH_WIDTH: usize = 40;
/// About what a memo needs for one board.
const BYTES_PER_BOARD: usize = 2_500;
/// A larger memo would take too long to free when a match is stopped.
const MOST_BOARDS: usize = 200_000;

/// The likeliest answers and letters, best first.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Belief {
    /// Answers, each with the chance that it is right.
    pub solutions: Vec<(Phrase, f64)>,
    /// Letters that have not been called. One that is left out has no chance.
    pub letters: Vec<LetterOdds>,
}

impl Belief {
    /// The chance that the first answer is right.
    pub fn confidence(&self) -> f64 {
        self.solutions.first().map_or(0.0, |&(_, chance)| chance)
    }

    /// The odds of each of `letters`, likeliest first.
    pub(super) fn ranked(&self, letters: LetterSet) -> Vec<LetterOdds> {
        let mut ranked: Vec<_> =
            self.letters.iter().filter(|odds| letters.contains(odds.letter)).copied().collect();
        let unlisted = letters - ranked.iter().map(|odds| odds.letter).collect();
        ranked.extend(unlisted.iter().map(|letter| LetterOdds {
            letter,
            probability: 0.0,
            expected_count: 0.0,
        }));
        ranked
    }
}

impl From<&Analysis> for Belief {
    fn from(analysis: &Analysis) -> Self {
        let solutions = analysis.solutions().iter().take(SOLUTIONS_KEPT);
        let solutions = solutions.map(|solution| (solution.phrase.clone(), solution.probability));
        Self { solutions: solutions.collect(), letters: analysis.letters() }
    }
}

/// A source of beliefs: in practice [`Solver::guesser`].
pub trait Guesser: Sync {
    /// What the answer may be, given that it is none of `ruled_out`.
    fn guess(&self, puzzle: &Puzzle, category: &str, ruled_out: &[Phrase]) -> Arc<Belief>;
}

impl Solver {
    /// This solver as the computer players use it. With `family`, they offer no slur or obscenity.
    pub fn guesser(&self, family: bool) -> impl Guesser + use<> {
        NarrowSearch { solver: self.clone(), family }
    }
}

struct NarrowSearch {
    solver: Solver,
    family: bool,
}

impl Guesser for NarrowSearch {
    fn guess(&self, puzzle: &Puzzle, category: &str, ruled_out: &[Phrase]) -> Arc<Belief> {
        let query =
            Query::new(puzzle).with_category(&Category::new(category)).with_ruled_out(ruled_out);
        let query = query.with_width(SEARCH_WIDTH + ruled_out.len()).with_family(self.family);
        Arc::new(Belief::from(&self.solver.solve(&query)))
    }
}

impl Position {
    /// The puzzle with what the host has said: that no vowels remain says as much as calling them
    /// all, and so for consonants.
    pub fn narrowed(&self, alphabet: &Alphabet) -> Puzzle {
        self.puzzle.with_called(alphabet.letters() - self.open_letters(alphabet))
    }

    /// What `guesser` makes of all that can be seen.
    pub fn belief(&self, guesser: &dyn Guesser, alphabet: &Alphabet) -> Arc<Belief> {
        if self.puzzle.hidden() == 0 {
            let answer = Phrase::from_cells(self.puzzle.cells().to_vec());
            return Arc::new(Belief { solutions: vec![(answer, 1.0)], letters: Vec::new() });
        }
        let puzzle = self.narrowed(alphabet);
        let ruled_out: Vec<_> =
            self.ruled_out.iter().filter(|p| puzzle.admits(p)).cloned().collect();
        guesser.guess(&puzzle, &self.category, &ruled_out)
    }
}

type Question = (Puzzle, String, Vec<Phrase>);

/// A guesser that works each board out once. Over many games on the same puzzles, players meet the
/// same boards again and again.
pub struct Memoised<G> {
    guesser: G,
    capacity: usize,
    known: RwLock<FxHashMap<Question, Arc<Belief>>>,
}

impl<G> Memoised<G> {
    /// Wraps a guesser whose answers depend on nothing but the question. The memo stops growing
    /// at about `bytes`.
    pub fn new(guesser: G, bytes: usize) -> Self {
        Self {
            guesser,
            capacity: (bytes / BYTES_PER_BOARD).min(MOST_BOARDS),
            known: RwLock::default(),
        }
    }
}

impl<G: Guesser> Guesser for Memoised<G> {
    fn guess(&self, puzzle: &Puzzle, category: &str, ruled_out: &[Phrase]) -> Arc<Belief> {
        let question = (puzzle.clone(), category.to_owned(), ruled_out.to_vec());
        let known =
            self.known.read().unwrap_or_else(PoisonError::into_inner).get(&question).cloned();
        known.unwrap_or_else(|| {
            let belief = self.guesser.guess(puzzle, category, ruled_out);
            let mut known = self.known.write().unwrap_or_else(PoisonError::into_inner);
            if known.len() < self.capacity {
                known.insert(question, Arc::clone(&belief));
            }
            belief
        })
    }
}
