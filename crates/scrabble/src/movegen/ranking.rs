//! Moves with their values, and their order.

use std::cmp::{Ordering, Reverse};

use serde::{Deserialize, Serialize};

use super::equity::Valuation;
use super::scored::ScoredPlay;
use crate::hand::{Hand, part_of};
use crate::leaves::units::UNITS_PER_POINT;
use crate::{Move, Rack};

/// What moves are ranked by.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "Sort"))]
#[cfg_attr(feature = "clap", derive(clap::ValueEnum))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum RankBy {
    /// Score plus leave, adjusted for the opening and the end of the bag.
    #[default]
    Equity,
    /// The score alone. Equity breaks ties.
    Score,
    /// The chance to win by the learned evaluation, with no search.
    Value,
}

/// A move with its score, leave and equity.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RankedMove {
    action: Move,
    leave: Rack,
    score: i32,
    equity: i32,
}

impl RankedMove {
    /// The play, exchange or pass.
    #[inline]
    pub fn action(&self) -> Move {
        self.action
    }

    /// The points that it scores, without any for going out.
    #[inline]
    pub fn score(&self) -> i32 {
        self.score
    }

    /// The tiles that stay on the rack.
    #[inline]
    pub fn leave(&self) -> Rack {
        self.leave
    }

    /// Its worth in points: the score, the leave's value and the adjustments.
    #[inline]
    pub fn equity(&self) -> f64 {
        f64::from(self.equity) / f64::from(UNITS_PER_POINT)
    }

    /// The order of a ranking, in which the better move is the lesser. No two moves are equal. A value
    /// depends on the position, which is not given, so [`RankBy::Value`] goes by equity here.
    pub fn order(&self, other: &RankedMove, by: RankBy) -> Ordering {
        let key = |ranked: &RankedMove| by.key(ranked.equity, ranked.score);
        key(self).cmp(&key(other)).then_with(|| self.action.cmp(&other.action))
    }
}

impl RankBy {
    #[inline(always)]
    fn key(self, equity: i32, score: i32) -> Reverse<(i32, i32)> {
        Reverse(match self {
            RankBy::Equity | RankBy::Value => (equity, score),
            RankBy::Score => (score, equity),
        })
    }
}

/// The best moves of a position.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Ranking {
    /// How many legal plays there are. Exchanges and the pass are not counted.
    pub plays: usize,
    /// The moves, best first. The pass is among them only if there is no other.
    pub moves: Vec<RankedMove>,
}

/// A move under consideration, whose leave is not spelled out yet.
#[derive(Clone, Copy)]
pub(super) struct Candidate {
    pub(super) action: Move,
    score: i32,
    pub(super) equity: i32,
    used: u8,
}

impl Candidate {
    /// Worse than any real move.
    pub(super) const NONE: Candidate =
        Candidate { action: Move::Pass, score: 0, equity: i32::MIN / 2, used: 0 };

    #[inline(always)]
    pub(super) fn play(found: ScoredPlay, hand: &Hand, valuation: &Valuation) -> Candidate {
        let ScoredPlay { play, score, used } = found;
        let extra = valuation.of_playing(used, hand.all) + valuation.of_placement(&play);
        Candidate { action: Move::Play(play), score, equity: score * UNITS_PER_POINT + extra, used }
    }

    pub(super) fn exchange(used: u8, hand: &Hand, valuation: &Valuation) -> Candidate {
        let action = Move::Exchange(part_of(hand.rack, used));
        Candidate { action, score: 0, equity: valuation.of_keeping(hand.all ^ used), used }
    }

    pub(super) fn pass(hand: &Hand, valuation: &Valuation) -> Candidate {
        Candidate { equity: valuation.of_playing(0, hand.all), ..Candidate::NONE }
    }

    /// This move, or the pass if no move was found.
    pub(super) fn or_pass(self, hand: &Hand, valuation: &Valuation) -> Candidate {
        if self.used == 0 { Candidate::pass(hand, valuation) } else { self }
    }

    #[inline(always)]
    pub(super) fn order(&self, other: &Candidate, by: RankBy) -> Ordering {
        let key = |candidate: &Candidate| by.key(candidate.equity, candidate.score);
        key(self).cmp(&key(other)).then_with(|| self.action.cmp(&other.action))
    }

    /// Becomes `other` if that has the better equity.
    #[inline(always)]
    pub(super) fn improve(&mut self, other: Candidate) {
        if other.equity >= self.equity && other.order(self, RankBy::Equity).is_lt() {
            *self = other;
        }
    }

    #[inline]
    pub(super) fn spelled_out(self, hand: &Hand) -> RankedMove {
        let Candidate { action, score, equity, used } = self;
        RankedMove { action, leave: part_of(hand.rack, !used), score, equity }
    }
}

/// The best few of a stream of candidates, in room for twice that many.
pub(super) struct Shortlist {
    candidates: Vec<Candidate>,
    length: usize,
    by: RankBy,
    /// The worst of the best at the last trim. A list's worth of moves are as good, so nothing
    /// worse can make the list.
    bar: Option<Candidate>,
}

impl Shortlist {
    /// A `length` of 0 keeps all.
    pub(super) fn new(length: usize, by: RankBy) -> Shortlist {
        let length = if length == 0 { usize::MAX } else { length };
        Shortlist { candidates: Vec::new(), length, by, bar: None }
    }

    #[inline(always)]
    pub(super) fn offer(&mut self, candidate: Candidate) {
        if self.bar.is_none_or(|bar| candidate.order(&bar, self.by).is_lt()) {
            self.candidates.push(candidate);
            if self.candidates.len() / 2 >= self.length {
                self.trim();
            }
        }
    }

    fn trim(&mut self) {
        let by = self.by;
        self.bar =
            Some(*self.candidates.select_nth_unstable_by(self.length - 1, |a, b| a.order(b, by)).1);
        self.candidates.truncate(self.length);
    }

    pub(super) fn into_sorted(mut self) -> Vec<Candidate> {
        self.candidates.sort_unstable_by(|a, b| a.order(b, self.by));
        self.candidates.truncate(self.length);
        self.candidates
    }
}
