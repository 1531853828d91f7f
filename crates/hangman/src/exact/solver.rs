//! The state of an exact search over words of one length, and the questions that it answers.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use wordwright_lexicon::{Control, Letter, LetterSet, WordGroup};

use super::frame::{Frame, Set, Size, Wide};
use super::hits::Hits;
use super::path::Path;
use super::ranking::Choice;
use super::roster::Roster;
use super::search::{Node, loss, recall};
use super::table::TranspositionTable;
use super::trial::try_one_letter;
use crate::candidates::{Answer, Candidate};
use crate::split::split_once;
use crate::tally::{FullTally, commonest};

/// Some of a solver's words, and the letters that may split them.
pub(super) type Position<'a> = (&'a [Candidate], LetterSet);

/// The positions between two looks at the clock and the budget.
const POSITIONS_PER_CHECK: u32 = 512;

/// The search ran out of time or of positions. What it had finished stays in the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Stopped;

pub(super) struct Solver<'a> {
    pub(super) words: WordGroup<'a>,
    roster: Roster,
    table: TranspositionTable,
    control: Control,
    /// The positions that may still be searched.
    budget: AtomicU64,
}

impl<'a> Solver<'a> {
    /// A solver for `candidates` and their subsets.
    pub(super) fn new(
        words: WordGroup<'a>,
        candidates: &[Candidate],
        table_bytes: usize,
        control: Control,
    ) -> Self {
        let (roster, table) =
            (Roster::new(words, candidates), TranspositionTable::new(table_bytes));
        Self { words, roster, table, control, budget: AtomicU64::new(u64::MAX) }
    }

    /// `weight` is asked about each candidate's index, and must not give 0.
    pub(super) fn with_weights(self, weight: impl Fn(usize) -> u32) -> Self {
        Self { roster: self.roster.with_weights(weight), ..self }
    }

    /// Stops the search after about so many more positions.
    pub(super) fn allow(&self, positions: u64) {
        self.budget.store(positions, Relaxed);
    }

    /// Hands `words` to `task` as a set.
    fn with_set<T>(
        &self,
        (words, open): Position<'_>,
        task: impl FnOnce(&mut Worker<'_>, &Set<'_, Wide>) -> T,
    ) -> T {
        let members: Vec<_> = words.iter().map(|word| self.roster.member(word)).collect();
        let key = members.iter().fold(0, |key, &member| key ^ self.roster.key(member));
        let mut frame = Frame::new(members.len() as u32);
        task(&mut Worker::new(self), &frame.fill(&self.roster, members.into_iter(), key, open))
    }

    /// The least loss if it is below `bound`, and otherwise a lower bound from `bound` up.
    pub(super) fn loss(
        &self,
        position: Position<'_>,
        lives: u32,
        bound: u32,
    ) -> Result<u32, Stopped> {
        self.with_set(position, |worker, set| {
            loss(worker, set, Path::start(set.size.key), lives, bound)
        })
    }

    /// As [`loss`](Self::loss), when `letter` is played first. `lives` must not be 0.
    pub(super) fn loss_after(
        &self,
        position: Position<'_>,
        letter: Letter,
        lives: u32,
        bound: u32,
    ) -> Result<u32, Stopped> {
        self.with_set(position, |worker, set| {
            let mut weight = 0;
            set.for_each_holder(letter, |member| weight += self.roster.weight(member));
            let node = Node {
                set,
                open: set.open,
                path: Path::start(set.size.key),
                lives,
                reach: set.size.weight,
            };
            Ok(try_one_letter(worker, &node, Choice::new(letter, weight), bound)?.loss)
        })
    }

    /// The commonest of the letters that lose least, with their loss, which must be below `bound`.
    /// `lives` must not be 0.
    pub(super) fn best_letter(
        &self,
        position: Position<'_>,
        lives: u32,
        bound: u32,
    ) -> Result<(Letter, u32), Stopped> {
        let least = self.loss(position, lives, bound)?;
        for (letter, _) in FullTally::of(position.0).ranked(position.1) {
            if self.loss_after(position, letter, lives, least + 1)? == least {
                return Ok((letter, least));
            }
        }
        unreachable!("the least loss is that of some letter")
    }

    /// Estimates the loss from what a stopped search has left in the table. Where that has no exact
    /// answer, the commonest letter is played at the price `miss`. It reorders `words`.
    pub(super) fn estimate(
        &self,
        words: &mut [Candidate],
        open: LetterSet,
        lives: u32,
        miss: Miss,
    ) -> u32 {
        let mut size = Size { key: 0, words: words.len() as u32, weight: 0 };
        for member in words.iter().map(|word| self.roster.member(word)) {
            size.key ^= self.roster.key(member);
            size.weight += self.roster.weight(member);
        }
        let known = recall(&self.table, size, lives);
        if known.is_exact {
            return known.loss;
        }
        let letter = commonest(words, open).expect("some letter splits two different words");
        let classes = split_once(self.words, words, letter).into_iter().map(|(answer, class)| {
            let cost = u32::from(answer == Answer::MISS && miss == Miss::CostsLife);
            self.estimate(class, open.without(letter), lives - cost, miss)
        });
        known.loss.max(classes.sum())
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
    pub(super) hits: Hits,
    positions: u64,
    until_check: u32,
}

impl<'a> Worker<'a> {
    pub(super) fn new(solver: &'a Solver<'a>) -> Self {
        // Workers can be short-lived, so each checks at its first position.
        Self { solver, hits: Hits::new(&solver.roster), positions: 0, until_check: 0 }
    }

    #[inline(always)]
    pub(super) fn roster(&self) -> &'a Roster {
        &self.solver.roster
    }

    #[inline(always)]
    pub(super) fn table(&self) -> &'a TranspositionTable {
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
