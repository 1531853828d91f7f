//! The state of an exact search over words of one length, and the questions that it answers.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use wordwright_lexicon::{Control, Letter, LetterSet, WordGroup};

use super::list::{List, Lists};
use super::ranking::{Choice, Ranking};
use super::search::{Space, loss, try_letter};
use super::table::{TranspositionTable, scramble};
use crate::candidates::Candidate;
use crate::tally::FullTally;

/// The positions between two looks at the clock and the budget.
const POSITIONS_PER_CHECK: u32 = 512;

/// The search ran out of time or of positions. What it had finished stays in the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Stopped;

pub(super) struct Solver<'a> {
    pub(super) words: WordGroup<'a>,
    /// Each word's weight by its index, or empty if all weigh 1. No weight is 0.
    weights: Vec<u32>,
    table: TranspositionTable,
    control: Control,
    /// The positions that may still be searched.
    budget: AtomicU64,
}

impl<'a> Solver<'a> {
    pub(super) fn new(words: WordGroup<'a>, table_bytes: usize, control: Control) -> Self {
        let table = TranspositionTable::new(table_bytes);
        Self { words, weights: Vec::new(), table, control, budget: AtomicU64::new(u64::MAX) }
    }

    pub(super) fn with_weights(self, weights: Vec<u32>) -> Self {
        Self { weights, ..self }
    }

    /// Stops the search after about so many more positions.
    pub(super) fn allow(&self, positions: u64) {
        self.budget.store(positions, Relaxed);
    }

    #[inline(always)]
    pub(super) fn key(word: &Candidate) -> u64 {
        scramble(word.index.into())
    }

    #[inline(always)]
    pub(super) fn is_weighted(&self) -> bool {
        !self.weights.is_empty()
    }

    #[inline(always)]
    pub(super) fn weight(&self, word: &Candidate) -> u32 {
        self.weights.get(word.index as usize).copied().unwrap_or(1)
    }

    pub(super) fn position(&self, words: &[Candidate], open: LetterSet) -> List {
        Lists(self).part(words, open)
    }

    /// The least loss if it is below `bound`, and otherwise a lower bound from `bound` up.
    pub(super) fn loss(&self, position: &List, lives: u32, bound: u32) -> Result<u32, Stopped> {
        loss(&mut Lists(self), &mut Worker::new(self), position, lives, bound)
    }

    /// As [`loss`](Self::loss), when `letter` is played first. `lives` must not be 0.
    pub(super) fn loss_after(
        &self,
        position: &List,
        letter: Letter,
        lives: u32,
        bound: u32,
    ) -> Result<u32, Stopped> {
        let (guess, worker) = ((letter, position.open), &mut Worker::new(self));
        Ok(try_letter(&mut Lists(self), worker, position, guess, lives, 0, bound)?.loss)
    }

    /// The commonest of the letters that lose least, with their loss, which must be below `bound`.
    /// `lives` must not be 0.
    pub(super) fn best_letter(
        &self,
        position: &List,
        lives: u32,
        bound: u32,
    ) -> Result<(Letter, u32), Stopped> {
        let least = self.loss(position, lives, bound)?;
        for (letter, _) in FullTally::of(&position.set).ranked(position.open) {
            if self.loss_after(position, letter, lives, least + 1)? == least {
                return Ok((letter, least));
            }
        }
        unreachable!("the least loss is that of some letter")
    }

    /// Estimates the loss from what a stopped search has left in the table. Where that has no exact
    /// answer, the commonest letter is played at the price `miss`.
    pub(super) fn estimate(&self, position: &List, lives: u32, miss: Miss) -> u32 {
        let known = position.recall(&Worker::new(self), lives);
        if known.is_exact {
            return known.loss;
        }
        let (mut ranking, mut hits) = (Ranking::new(), Vec::new());
        let letter = Lists(self).rank(position, &mut ranking);
        let letter = letter.or(ranking.first().map(Choice::letter));
        let letter = letter.expect("some letter splits two different words");
        let open = position.open.without(letter);
        let misses = Lists(self).split(position, letter, open, lives, &mut hits);
        let among_hits: u32 = hits.iter().map(|(class, _)| self.estimate(class, lives, miss)).sum();
        let lives_after_miss = lives - u32::from(miss == Miss::CostsLife);
        known.loss.max(among_hits + self.estimate(&misses, lives_after_miss, miss))
    }
}

/// The price of a miss in [`Solver::estimate`].
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Miss {
    /// A real strategy, which gives an upper bound on the least loss.
    CostsLife,
    /// Free information can only help, so this gives a lower bound.
    Free,
}

/// One thread's part in a search.
pub(super) struct Worker<'a> {
    pub(super) solver: &'a Solver<'a>,
    positions: u64,
    until_check: u32,
}

impl<'a> Worker<'a> {
    pub(super) fn new(solver: &'a Solver<'a>) -> Self {
        // Workers can be short-lived, so each checks at its first position.
        Self { solver, positions: 0, until_check: 0 }
    }

    #[inline(always)]
    pub(super) fn table(&self) -> &TranspositionTable {
        &self.solver.table
    }

    /// The positions searched by this worker and by those that helped it.
    #[inline(always)]
    pub(super) fn positions(&self) -> u64 {
        self.positions
    }

    pub(super) fn credit(&mut self, positions: u64) {
        self.positions += positions;
    }

    /// Notes the start of a position, and returns the number before it.
    #[inline(always)]
    pub(super) fn count_position(&mut self) -> Result<u64, Stopped> {
        if self.until_check == 0 {
            self.check()?;
        }
        self.until_check -= 1;
        self.positions += 1;
        Ok(self.positions - 1)
    }

    #[cold]
    fn check(&mut self) -> Result<(), Stopped> {
        self.until_check = POSITIONS_PER_CHECK;
        let spend = |left: u64| left.checked_sub(POSITIONS_PER_CHECK.into());
        let is_spent = self.solver.budget.fetch_update(Relaxed, Relaxed, spend).is_err();
        if is_spent || self.solver.control.should_stop() { Err(Stopped) } else { Ok(()) }
    }
}
