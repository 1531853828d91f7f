//! Negamax with a null window: each search asks only whether a position's value reaches a target.
//!
//! A value is the mover's points from now on less the opponent's. Every line is played to the end
//! of the game, so there is no evaluation function. A cheap search is narrow instead of shallow.
//!
//! One move that reaches the target settles a position, since the others could only raise its
//! value. To fall short, every move must. So leaving moves out can spoil only a ceiling, and what
//! rests on one: a [`Verdict`] says whether it does.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

use wordwright_lexicon::Control;

use super::choice::{Choice, tag_of};
use super::order::{Candidate, Sorter};
use super::probe::Experience;
use super::solitaire::{Stack, Steps};
use super::table::{Entry, Finding, TranspositionTable};
use super::tree::{MAX_PLIES, Next, Tree};
use super::verdict::{Breadth, Verdict};
use crate::MoveGenerator;

/// Lower than any value, with room to add scores to it.
const NO_VALUE: i32 = i32::MIN / 2;
const POSITIONS_BETWEEN_CLOCK_READINGS: u64 = 32;
/// Threads keep out of each other's way only where the mover and opponent hold this many tiles.
const LEAST_TILES_TO_SHARE: u32 = 6;
/// Only a move that is tried this early and fails is held to have disappointed.
const EARLY_TURNS: usize = 2;
/// How far the target moves when a full search finds that the guess was wrong.
const FULL_STEP: i32 = 3;
const CLAIMS: usize = 1 << 10;

/// The search was cut short, and its tree is left somewhere below the root.
#[derive(Debug)]
pub(crate) struct Stopped;

/// The moves of one position on the way from the root.
#[derive(Clone, Default)]
struct Ply {
    candidates: Vec<Candidate>,
    steps: Steps,
}

/// What one thread keeps from search to search.
#[derive(Clone)]
pub(super) struct Worker {
    pub(super) tree: Tree,
    pub(super) sorter: Sorter,
    /// Working memory for each ply, for a probe and for the solitaire.
    plies: Vec<Option<Box<Ply>>>,
    pub(super) replies: Vec<Candidate>,
    pub(super) stack: Stack,
    pub(super) experience: Experience,
    /// How many positions it has searched.
    pub(super) positions: u64,
}

impl Worker {
    pub(super) fn new(generator: &MoveGenerator) -> Worker {
        Worker {
            tree: Tree::new(generator),
            sorter: Sorter::new(),
            plies: vec![None; MAX_PLIES + 1],
            replies: Vec::new(),
            stack: Stack::default(),
            experience: Experience::NONE,
            positions: 0,
        }
    }
}

/// What threads that work on one question share, besides the table.
///
/// They all search the same tree. Each puts off the moves that another is busy with, and by the
/// time it comes back to them the table mostly has the answer (Weill's ABDADA).
pub(super) struct Team {
    pub(super) is_done: AtomicBool,
    claims: Vec<AtomicU64>,
}

impl Team {
    pub(super) fn new() -> Team {
        Team {
            is_done: AtomicBool::new(false),
            claims: (0..CLAIMS).map(|_| AtomicU64::new(0)).collect(),
        }
    }
}

/// One thread's search.
pub(super) struct Search<'a> {
    pub(super) worker: &'a mut Worker,
    pub(super) table: &'a TranspositionTable,
    pub(super) team: Option<&'a Team>,
    pub(super) control: &'a Control,
    /// It stops when the worker has searched this many positions.
    pub(super) quota: u64,
    pub(super) breadth: Breadth,
}

impl Search<'_> {
    /// Closes in on a value from a guess at it, by asking `test` whether it reaches one target
    /// after another.
    pub(super) fn value(
        &mut self,
        guess: i32,
        mut test: impl FnMut(&mut Self, i32) -> Result<Verdict, Stopped>,
    ) -> Result<Verdict, Stopped> {
        let (mut floor, mut ceiling) = (Verdict::proved(NO_VALUE), Verdict::proved(-NO_VALUE));
        let (mut target, mut tests) = (guess, 0);
        loop {
            let verdict = test(self, target)?;
            // Good guesses are the rule, so the steps start small. They grow in case it was bad.
            // Full searches cost much the same for any target near the value, so they stride.
            let is_confirming = tests == 0 && verdict.value >= target;
            let first_step =
                if self.breadth == Breadth::FULL && !is_confirming { FULL_STEP } else { 1 };
            let step = first_step << (tests / 2).min(16);
            tests += 1;
            if verdict.value >= target {
                (floor, target) = (verdict, verdict.value + step);
            } else {
                (ceiling, target) = (verdict, verdict.value + 1 - step);
            }
            if floor.value >= ceiling.value {
                return Ok(Verdict { is_proved: floor.is_proved && ceiling.is_proved, ..floor });
            }
            if target <= floor.value || target > ceiling.value {
                target = floor.value.midpoint(ceiling.value).max(floor.value + 1);
            }
        }
    }

    /// Whether the value of the tree's position reaches `target`.
    pub(super) fn test(&mut self, target: i32) -> Result<Verdict, Stopped> {
        let key = self.worker.tree.key(&self.worker.tree.state());
        let entry = self.table.get(key);
        match entry.and_then(|entry| entry.verdict(target, self.breadth)) {
            Some(verdict) => Ok(verdict),
            None => self.expand(key, entry, target),
        }
    }

    /// Whether the value of a play, or of the pass if there is none, reaches `target`.
    pub(super) fn test_move(
        &mut self,
        choice: Option<&Choice>,
        target: i32,
    ) -> Result<Verdict, Stopped> {
        Ok(self.try_move(choice, target, false)?.expect("a move that may not wait is searched"))
    }

    /// The same, but if it `may_wait` it gives nothing for a move that another thread is busy with.
    fn try_move(
        &mut self,
        choice: Option<&Choice>,
        target: i32,
        may_wait: bool,
    ) -> Result<Option<Verdict>, Stopped> {
        let score = choice.map_or(0, |choice| choice.score);
        let state = match self.worker.tree.next(choice) {
            Next::End(change) => return Ok(Some(Verdict::proved(score + change))),
            Next::Turn(state) => state,
        };
        // The move reaches the target exactly if the opponent then falls short of this one.
        let their_target = score - target + 1;
        let key = self.worker.tree.key(&state);
        let entry = self.table.get(key);
        if let Some(verdict) = entry.and_then(|entry| entry.verdict(their_target, self.breadth)) {
            return Ok(Some(verdict.before(score)));
        }
        let tiles = state.held[0].count_ones() + state.held[1].count_ones();
        let team = self.team.filter(|_| tiles >= LEAST_TILES_TO_SHARE);
        let claim = team.map(|team| &team.claims[key as usize % CLAIMS]);
        if claim.is_some_and(|claim| claim.swap(key, Relaxed) == key) && may_wait {
            return Ok(None);
        }
        self.worker.tree.push(choice, state);
        let verdict = self.expand(key, entry, their_target)?;
        self.worker.tree.pop();
        claim.inspect(|claim| claim.store(0, Relaxed));
        Ok(Some(verdict.before(score)))
    }

    fn expand(&mut self, key: u64, entry: Option<Entry>, target: i32) -> Result<Verdict, Stopped> {
        let positions = self.count_position()?;
        let (verdict, reached_by) = match self.best_out() {
            Some((value, tag)) if value >= target => (Verdict::proved(value), Some(tag)),
            out => {
                let ply = self.worker.tree.ply();
                let mut room = self.worker.plies[ply].take().unwrap_or_default();
                let found = self.try_rest(&mut room, target, entry.map(|entry| entry.hint), out);
                self.worker.plies[ply] = Some(room);
                found?
            }
        };
        let positions = self.worker.positions - positions;
        self.table.record(key, Finding { verdict, breadth: self.breadth, reached_by, positions });
        Ok(verdict)
    }

    /// Searches the moves that do not go out, given the best that does.
    fn try_rest(
        &mut self,
        room: &mut Ply,
        target: i32,
        hint: Option<u16>,
        out: Option<(i32, u16)>,
    ) -> Result<(Verdict, Option<u16>), Stopped> {
        let ceiling = self.shortlist(target, hint, &mut room.candidates);
        let ceiling = ceiling.max(out.map(|out| out.0)).unwrap_or(NO_VALUE);
        let forecast = match self.breadth {
            Breadth::FULL => self.probe(&mut room.candidates, target, hint)?,
            _ => None,
        };
        let before = self.worker.positions;
        let (verdict, reached_by) = self.try_each(room, target, ceiling)?;
        if let (Some(forecast), Some(_)) = (forecast, reached_by) {
            self.worker.experience.note(forecast, self.worker.positions - before);
        }
        Ok((verdict, reached_by))
    }

    /// The play that a candidate of the tree's position stands for, or `None` for the pass.
    pub(super) fn play_of(&self, candidate: &Candidate) -> Option<Choice> {
        let tree = &self.worker.tree;
        tree.plays(tree.state().mover).get(candidate.number as usize).copied()
    }

    /// Counts one more position unless the search must stop, and gives the count before it.
    #[inline]
    pub(super) fn count_position(&mut self) -> Result<u64, Stopped> {
        if self.must_stop() {
            return Err(Stopped);
        }
        self.worker.positions += 1;
        Ok(self.worker.positions - 1)
    }

    fn must_stop(&self) -> bool {
        let positions = self.worker.positions;
        positions >= self.quota
            || self.team.is_some_and(|team| team.is_done.load(Relaxed))
            || positions.is_multiple_of(POSITIONS_BETWEEN_CLOCK_READINGS)
                && self.control.should_stop()
    }

    /// The value and tag of the mover's best way to go out. All of them end the game with the same
    /// tiles on the other rack, so the highest score is the best and the rest need no look. Under
    /// rules with last turns, every move of the very last ends the game, and none before it.
    pub(super) fn best_out(&mut self) -> Option<(i32, u16)> {
        let tree = &mut self.worker.tree;
        let state = tree.state();
        let (mover, other) = (state.mover, 1 - state.mover);
        tree.list_plays(mover);
        if let Some(turns) = state.turns_left {
            return (turns == 1).then(|| {
                let best = tree.plays(mover).iter().max_by_key(|choice| choice.score);
                (best.map_or(0, |choice| choice.score), tag_of(best))
            });
        }
        let outs = tree.plays(mover).iter().filter(|choice| choice.used == state.held[mover]);
        let best = outs.max_by_key(|choice| choice.score)?;
        Some((best.score + 2 * tree.points(other, state.held[other]), best.tag))
    }

    /// Lists the moves to search, best first, and gives a ceiling on those that need no search.
    fn shortlist(
        &mut self,
        target: i32,
        hint: Option<u16>,
        candidates: &mut Vec<Candidate>,
    ) -> Option<i32> {
        let Worker { tree, sorter, .. } = self.worker;
        if tree.state().turns_left == Some(1) {
            candidates.clear();
            return None;
        }
        tree.list_plays(1 - tree.state().mover);
        let ceiling = sorter.sift(tree, target, candidates);
        sorter.sort(tree, hint, candidates);
        ceiling
    }

    /// Searches candidates until one reaches the target, and then gives its tag too.
    fn try_each(
        &mut self,
        Ply { candidates, steps }: &mut Ply,
        target: i32,
        ceiling: i32,
    ) -> Result<(Verdict, Option<u16>), Stopped> {
        let mover = self.worker.tree.state().mover;
        let count = candidates.len().min(self.breadth.moves_at(self.worker.tree.ply()));
        let mut best = Verdict { value: ceiling, is_proved: count == candidates.len() };
        candidates.truncate(count);
        steps.clear();
        let alone = self.solitaire_terms();
        // A move that is put off goes to the end of the list, where it waits no longer.
        for turn in 0.. {
            let Some(&candidate) = candidates.get(turn) else { break };
            let choice = self.play_of(&candidate);
            if let Some(choice) = &choice
                && turn < count
                && alone.suit(&candidate, choice, target)
                && let Some(ceiling) =
                    self.solitaire_ceiling(steps, candidate.number as usize, target)?
            {
                best.value = best.value.max(ceiling);
                continue;
            }
            let may_wait = (1..count).contains(&turn);
            let Some(verdict) = self.try_move(choice.as_ref(), target, may_wait)? else {
                candidates.push(candidate);
                continue;
            };
            let tag = tag_of(choice.as_ref());
            if verdict.value >= target || turn < EARLY_TURNS {
                self.worker.sorter.note(mover, tag, verdict.value >= target);
            }
            if verdict.value >= target {
                return Ok((verdict, Some(tag)));
            }
            best.value = best.value.max(verdict.value);
            best.is_proved &= verdict.is_proved;
        }
        Ok((best, None))
    }
}
