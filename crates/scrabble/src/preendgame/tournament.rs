//! Compares the moves in rounds of growing effort, so that there is an answer at any time.
//!
//! The early rounds guess: they leave moves out, and drop moves on the word of a narrow search.
//! That is safe because the last round takes up every move that is not settled by a proof, and
//! drops one only when it is proved to fall short of enough proved rivals.

use std::cmp::Reverse;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::sync::{Mutex, MutexGuard, PoisonError};

use rayon::prelude::*;
use wordwright_lexicon::Control;

use super::world::{Chance, Draw, Effort, Judge, Replies, View, WIN, weighted_sum};
use crate::RankedMove;
use crate::endgame::{Breadth, Stopped};

/// The moves that take part in a round, besides those that the caller asked about.
#[derive(Clone, Copy)]
enum Field {
    /// So many of the best by equity.
    ByEquity(usize),
    /// So many of those that have done best, or up to twice as many if more are wanted.
    Leaders(usize),
    /// All that empty the bag. Any other costs hundreds of times as much to search in full.
    Emptying,
    All,
}

const fn narrow(steps: u8, replies: usize) -> Effort {
    Effort { breadth: Breadth(steps), replies: Replies::Peeking(replies) }
}

/// Rounds that look at more moves alternate with rounds that look harder at the leaders.
///
/// Even the first gives the opponent several replies. Their best by equity often blocks nothing,
/// so against it alone, a move that leaves tiles in the bag would lead for no good reason.
const ROUNDS: [(Field, Effort); 11] = [
    (Field::ByEquity(8), narrow(0, 8)),
    (Field::Leaders(4), narrow(1, 16)),
    (Field::ByEquity(30), narrow(1, 8)),
    (Field::Leaders(6), narrow(2, 24)),
    (Field::ByEquity(150), narrow(1, 8)),
    (Field::Leaders(12), narrow(3, 24)),
    (Field::All, narrow(2, 8)),
    (Field::Leaders(24), narrow(4, 24)),
    (Field::Emptying, Effort::FULL),
    (Field::Leaders(24), Effort { breadth: Breadth::FULL, replies: Replies::Fair(40) }),
    (Field::All, Effort::FULL),
];

/// A narrow search can be wrong, so it keeps this many moves even if fewer are wanted.
const LEAST_KEPT: usize = 4;

/// How a move fared in every draw.
#[derive(Clone)]
pub(super) struct Record {
    pub(super) chances: Vec<Chance>,
    /// The chances, weighted by their draws' ways.
    pub(super) sum: u32,
    pub(super) is_proved: bool,
    effort: Effort,
}

pub(super) struct Entrant {
    pub(super) ranked: RankedMove,
    /// Whether the caller asked about it, so that it is never dropped.
    pub(super) is_included: bool,
    /// `None` if it has not been tried, or was dropped when it was last tried.
    pub(super) record: Option<Record>,
    /// A sum that it is proved not to reach.
    proved_below: Option<u32>,
}

impl Entrant {
    pub(super) fn new(ranked: RankedMove, is_included: bool) -> Entrant {
        Entrant { ranked, is_included, record: None, proved_below: None }
    }

    /// Whether trying it with this effort would add nothing to its record.
    fn has_had(&self, effort: Effort) -> bool {
        self.record.as_ref().is_some_and(|record| {
            record.is_proved
                || record.effort.breadth >= effort.breadth
                    && record.effort.replies >= effort.replies
        })
    }
}

pub(super) struct Tournament<'a> {
    pub(super) view: View<'a>,
    pub(super) draws: &'a [Draw],
    /// How many of the best moves are wanted.
    pub(super) top: usize,
    /// In the order of their equity, which breaks ties.
    pub(super) entrants: Mutex<Vec<Entrant>>,
    /// Whether even the fullest search of some move had to leave something out.
    pub(super) is_in_doubt: AtomicBool,
}

/// The numbers of the entrants, best first. Those with no record come last.
pub(super) fn standings(entrants: &[Entrant]) -> Vec<usize> {
    let mut order: Vec<usize> = (0..entrants.len()).collect();
    order.sort_by_key(|&n| Reverse(entrants[n].record.as_ref().map(|record| record.sum)));
    order
}

impl Tournament<'_> {
    fn entrants(&self) -> MutexGuard<'_, Vec<Entrant>> {
        self.entrants.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Gives a record to the best move by equity and to each that the caller asked about.
    pub(super) fn open(&self, judge: &mut Judge) -> Result<(), Stopped> {
        let (_, effort) = ROUNDS[0];
        self.field(Field::ByEquity(1))
            .into_iter()
            .try_for_each(|n| self.try_entrant(judge, n, effort))
    }

    /// Holds the rounds, with a thread for each judge. The last leaves nothing unproved.
    pub(super) fn run(&self, judges: &mut [Judge], control: &Control) -> Result<(), Stopped> {
        for (field, effort) in ROUNDS {
            let (field, next) = (self.field(field), AtomicUsize::new(0));
            let work = |judge: &mut Judge| loop {
                let turn = next.fetch_add(1, Relaxed);
                let Some(&n) = field.get(turn) else { return Ok(()) };
                control.report("going through the draws", turn as u64, Some(field.len() as u64));
                self.try_entrant(judge, n, effort)?;
            };
            match judges {
                [judge] => work(judge)?,
                _ => judges.par_iter_mut().with_max_len(1).try_for_each(work)?,
            }
        }
        Ok(())
    }

    /// The entrants of a round. The leaders go first, so that the rest can be dropped early.
    fn field(&self, field: Field) -> Vec<usize> {
        let entrants = self.entrants();
        let takes_part = |&(place, n): &(usize, usize)| match field {
            _ if entrants[n].is_included => true,
            Field::ByEquity(count) => n < count,
            Field::Leaders(count) => place < self.top.clamp(count, 2 * count),
            Field::Emptying => {
                let play = entrants[n].ranked.action().play().copied();
                play.is_some_and(|play| play.tiles().len() >= self.view.position.bag_len())
            }
            Field::All => true,
        };
        standings(&entrants).into_iter().enumerate().filter(takes_part).map(|(_, n)| n).collect()
    }

    fn try_entrant(&self, judge: &mut Judge, n: usize, effort: Effort) -> Result<(), Stopped> {
        let (ranked, needed) = {
            let mut entrants = self.entrants();
            if entrants[n].has_had(effort) {
                return Ok(());
            }
            let needed = self.needed(&entrants, n, effort);
            // What it is proved not to reach, it does not reach with any effort.
            if entrants[n].proved_below.is_some_and(|below| below <= needed) {
                entrants[n].record = None;
                return Ok(());
            }
            (entrants[n].ranked, needed)
        };
        judge.begin(effort);
        let chances = judge.chances(self.view, self.draws, &ranked, needed)?;
        let (entrant, is_proved) = (&mut self.entrants()[n], judge.is_proved);
        self.is_in_doubt.fetch_or(effort == Effort::FULL && !is_proved, Relaxed);
        if chances.is_none() && is_proved {
            entrant.proved_below = Some(needed);
        }
        entrant.record = chances.map(|chances| Record {
            sum: weighted_sum(self.draws, &chances),
            chances,
            is_proved,
            effort,
        });
        Ok(())
    }

    /// How many of these are proved to win in every draw. No move with less equity can pass them.
    fn sure_wins(entrants: &[Entrant]) -> usize {
        let records = entrants.iter().filter_map(|entrant| entrant.record.as_ref());
        let always_wins = |record: &Record| record.chances.iter().all(|&chance| chance == WIN);
        records.filter(|record| record.is_proved && always_wins(record)).count()
    }

    /// The sum with which entrant `n` would be among the top, of those that have had this effort.
    /// It must beat a rival with more equity, and equal one with less. A rival that has yet to be
    /// tried could only raise the sum.
    fn needed(&self, entrants: &[Entrant], n: usize, effort: Effort) -> u32 {
        let rivals = entrants.iter().enumerate().filter(|(_, rival)| rival.has_had(effort));
        let to_beat = |(number, rival): (usize, &Entrant)| {
            Some(rival.record.as_ref()?.sum + u32::from(number < n))
        };
        let mut sums: Vec<u32> = rivals.filter_map(to_beat).collect();
        let is_settled =
            effort.breadth == Breadth::FULL || Self::sure_wins(&entrants[..n]) >= self.top;
        let kept = if is_settled { self.top } else { self.top.max(LEAST_KEPT) };
        if entrants[n].is_included || sums.len() < kept {
            return 0;
        }
        *sums.select_nth_unstable_by_key(kept - 1, |&sum| Reverse(sum)).1
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::Leaves;
    use crate::movegen::tests::config;
    use crate::preendgame::tests::small_game;

    proptest! {
        #![proptest_config(config(40))]

        #[test]
        fn the_sum_needed_is_the_least_that_is_listed(sums: [u8; 6], n in 0..6usize, top in 1..5usize) {
            let (mut generator, position) = small_game(0, 1, 3);
            let ranked = generator.best_move(&position, &Leaves::estimate(generator.rules()));
            let record = |sum| Some(Record { chances: Vec::new(), sum, is_proved: true, effort: Effort::FULL });
            // Few sums, so that ties are common.
            let mut entrants = sums.map(|sum| Entrant { record: record(u32::from(sum % 3)), ..Entrant::new(ranked, false) });
            entrants[n].record = None;
            let view = View::root(&position, generator.rules());
            let tournament = Tournament { view, draws: &[], top, entrants: Mutex::default(), is_in_doubt: false.into() };
            let needed = tournament.needed(&entrants, n, Effort::FULL);
            for sum in 0..4 {
                entrants[n].record = record(sum);
                prop_assert_eq!(standings(&entrants)[..top].contains(&n), sum >= needed);
            }
        }
    }
}
