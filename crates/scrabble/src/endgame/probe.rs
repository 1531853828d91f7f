//! Of the moves that look good enough, which is the quickest to prove so.
//!
//! One move that reaches the target settles a position, and it need not be the best. A move that
//! leaves two ways to go out may take one position to prove, where the best takes a million. So
//! the likely moves are each made and sifted, and the one that leaves the least to search goes
//! first. This only orders the moves, and so changes no value.

use super::choice::{Choice, tag_of};
use super::hand::index;
use super::order::Candidate;
use super::search::{Search, Stopped};
use super::table::Finding;
use super::tree::Next;
use super::verdict::Verdict;
use crate::hand::SUBSETS;

// On 23 slow endgames from English self-play, no other value that was tried for one of these saved
// a tenth of the time.
/// Against fewer tiles, every proof is short.
const LEAST_TILES: u32 = 4;
/// How far under the target a move's guess may be for it to count as likely.
const LIKELY_WITHIN: i32 = 20;
/// How many moves are looked up in the table before any is made.
const MOST_LOOKED_UP: usize = 40;
/// How many moves may fall short before the position is taken to do so.
const MOST_FAILURES: usize = 4;
/// One more move is looked at for so many positions that the quickest proof so far would take.
const WORK_PER_LOOK: u64 = 8;
/// What twice the work counts for, in points by which a move's margin is less than a safe one.
const DOUBLING_COST: i32 = 6;
const SAFE_MARGIN: i32 = 10;
/// What the first move is preferred by, so that like positions get like replies and transpose.
const FIRST_BONUS: i32 = 2;
/// How the work grows with each tile that a reply keeps, and how it does if we are stuck.
const GROWTH: [u32; 2] = [3, 4];
/// How much of the experience of a leave stays with each new proof.
const MEMORY: f32 = 15.0 / 16.0;

/// About how many positions the proof of a move will take.
#[derive(Clone, Copy)]
pub(super) struct Forecast {
    /// A number for the player and their leave.
    kind: usize,
    work: u32,
}

/// For each kind of forecast, the work that was expected and the work that was done. Some leaves
/// are much harder to play off than their replies suggest.
#[derive(Clone)]
pub(super) struct Experience([(f32, f32); 2 * SUBSETS]);

impl Experience {
    pub(super) const NONE: Experience = Experience([(0.0, 0.0); _]);

    pub(super) fn note(&mut self, forecast: Forecast, positions: u64) {
        let (expected, done) = &mut self.0[forecast.kind];
        *expected = MEMORY * *expected + forecast.work as f32;
        *done = MEMORY * *done + positions as f32;
    }

    /// It is hopeful of a leave that has had no trial, so that each gets one.
    fn corrected(&self, forecast: Forecast) -> u64 {
        let ((expected, done), work) = (self.0[forecast.kind], forecast.work as f32);
        1 + (work * (done + work / 2.0) / (expected + work)) as u64
    }
}

/// What a look at a move says.
enum Outlook {
    Reaches,
    FallsShort,
    /// With the points by which it seems to reach the target.
    Open {
        work: u32,
        margin: i32,
    },
}

impl Search<'_> {
    /// Moves to the front the candidate that is likely to settle the position soonest.
    pub(super) fn probe(
        &mut self,
        candidates: &mut [Candidate],
        target: i32,
        hint: Option<u16>,
    ) -> Result<Option<Forecast>, Stopped> {
        let state = self.worker.tree.state();
        let (mover, held) = (state.mover, state.held[state.mover]);
        let is_short =
            state.turns_left.is_some() || state.held[1 - mover].count_ones() < LEAST_TILES;
        if candidates.len() < 2 || is_short {
            return Ok(None);
        }
        let is_hinted = hint == Some(tag_of(self.play_of(&candidates[0]).as_ref()));
        let is_likely = |(turn, candidate): &(usize, &Candidate)| {
            *turn == 0 && is_hinted || candidate.guess >= target - LIKELY_WITHIN
        };
        let likely = || candidates.iter().enumerate().take_while(is_likely);
        let is_proved = |(_, candidate): &(usize, &Candidate)| {
            self.is_known_to_reach(self.play_of(candidate).as_ref(), target) == Some(true)
        };
        if let Some((turn, _)) = likely().take(MOST_LOOKED_UP).find(is_proved) {
            candidates[..=turn].rotate_right(1);
            return Ok(None);
        }
        let (mut best, mut forecast, mut least_cost, mut looks) = (0, None, i32::MAX, 1);
        for (turn, candidate) in likely() {
            if turn >= looks {
                break;
            }
            let choice = self.play_of(candidate);
            match self.look_at(choice.as_ref(), target)? {
                Outlook::Reaches => {
                    (best, forecast) = (turn, None);
                    break;
                }
                Outlook::FallsShort => looks += usize::from(looks < MOST_FAILURES),
                Outlook::Open { work, margin } => {
                    let leave =
                        self.worker.tree.leave(mover, held, choice.map_or(0, |own| own.used));
                    let own = Forecast { kind: mover * SUBSETS + index(leave), work };
                    let work = self.worker.experience.corrected(own);
                    let doubt =
                        if turn == 0 && is_hinted { 0 } else { (SAFE_MARGIN - margin).max(0) };
                    let half_doublings = work.saturating_mul(work).ilog2() as i32;
                    let cost = DOUBLING_COST * half_doublings / 2 + doubt
                        - FIRST_BONUS * i32::from(turn == 0);
                    if cost < least_cost {
                        (best, forecast, least_cost) = (turn, Some(own), cost);
                        looks = (work / WORK_PER_LOOK).min(candidates.len() as u64) as usize;
                    }
                }
            }
        }
        candidates[..=best].rotate_right(1);
        Ok(forecast)
    }

    /// Whether a move reaches the target, if it ends the game or the table says.
    fn is_known_to_reach(&self, choice: Option<&Choice>, target: i32) -> Option<bool> {
        let (tree, score) = (&self.worker.tree, choice.map_or(0, |choice| choice.score));
        match tree.next(choice) {
            Next::End(change) => Some(score + change >= target),
            Next::Turn(state) => {
                let verdict =
                    self.table.get(tree.key(&state))?.verdict(score - target + 1, self.breadth)?;
                Some(verdict.before(score).value >= target)
            }
        }
    }

    fn look_at(&mut self, choice: Option<&Choice>, target: i32) -> Result<Outlook, Stopped> {
        let state = match (self.is_known_to_reach(choice, target), self.worker.tree.next(choice)) {
            (None, Next::Turn(state)) => state,
            (Some(true), _) => return Ok(Outlook::Reaches),
            _ => return Ok(Outlook::FallsShort),
        };
        let their_target = choice.map_or(0, |choice| choice.score) - target + 1;
        self.count_position()?;
        self.worker.tree.push(choice, state);
        let outlook = match self.best_out().map(|(value, _)| value) {
            Some(out) if out >= their_target => Outlook::FallsShort,
            out => self.weigh_replies(their_target, out),
        };
        self.worker.tree.pop();
        Ok(outlook)
    }

    /// The outlook for the move that led to the tree's position, given the target of the player
    /// who replies and the value of their best way to go out.
    fn weigh_replies(&mut self, target: i32, out: Option<i32>) -> Outlook {
        let worker = &mut *self.worker;
        let (tree, replies) = (&mut worker.tree, &mut worker.replies);
        let (state, mover) = (tree.state(), tree.state().mover);
        tree.list_plays(1 - mover);
        let ceiling = worker.sorter.sift(tree, target, replies).max(out);
        if let Some(value) = ceiling.filter(|_| replies.is_empty()) {
            let (verdict, breadth) = (Verdict::proved(value), self.breadth);
            self.table.record(
                tree.key(&state),
                Finding { verdict, breadth, reached_by: None, positions: 1 },
            );
            return Outlook::Reaches;
        }
        worker.sorter.rate(tree, None, replies);
        let growth = GROWTH[usize::from(tree.is_stuck(1 - mover))];
        let work = |reply: &Candidate| {
            let used = tree.plays(mover).get(reply.number as usize).map_or(0, |reply| reply.used);
            growth.pow((state.held[mover] ^ used).count_ones().saturating_sub(1))
        };
        let best = replies.iter().map(|reply| reply.guess).max().unwrap_or(target);
        Outlook::Open {
            work: replies.iter().map(work).fold(0, u32::saturating_add),
            margin: target - best,
        }
    }
}
