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

use super::draws::{Draw, sample};
use super::world::{Chance, Effort, Judge, Replies, View, WIN, weighted_sum};
use crate::RankedMove;
use crate::endgame::{Breadth, Stopped};

/// The moves that take part in a round, besides those that the caller asked about.
#[derive(Clone, Copy)]
enum Field {
    /// So many of the first in the seeding that empty the bag, and so many of the others, which
    /// cost several times as much.
    Seeded(usize, usize),
    /// So many of those that have done best, or up to twice as many if more are wanted.
    Leaders(usize),
    /// All that empty the bag. Any other costs hundreds of times as much to search in full.
    Emptying,
    All,
}

const fn narrow(steps: u8, replies: usize, draws: usize) -> Effort {
    Effort { breadth: Breadth(steps), replies: Replies::Peeking(replies), draws }
}

/// As many draws as a bag of four can have.
const MOST_DRAWS: usize = 330;
/// Every draw, in every order.
const ALL: usize = usize::MAX;

/// Rounds that look at more moves alternate with rounds that look harder at the leaders.
///
/// The first four were picked from a dozen plans, by their errors at 0.1 and 0.25 seconds on 46
/// close positions from English self-play.
const ROUNDS: [(Field, Effort); 11] = [
    (Field::Seeded(8, 2), narrow(0, 1, 16)),
    (Field::Leaders(3), narrow(2, 3, 64)),
    (Field::Seeded(30, 8), narrow(0, 1, 16)),
    (Field::Leaders(3), narrow(3, 6, MOST_DRAWS)),
    (Field::Seeded(120, 40), narrow(1, 2, 36)),
    (Field::Leaders(8), narrow(3, 12, ALL)),
    (Field::All, narrow(2, 4, 64)),
    (Field::Leaders(24), narrow(3, 24, ALL)),
    (Field::Emptying, Effort::FULL),
    (Field::Leaders(24), Effort { replies: Replies::Fair(40), ..Effort::FULL }),
    (Field::All, Effort::FULL),
];

/// A narrow search can be wrong, so it keeps this many moves even if fewer are wanted.
const LEAST_KEPT: usize = 4;
/// How many of the first places a move takes only once it has had the leaders' effort.
const CHECKED_PLACES: usize = 3;

/// How a move fared.
#[derive(Clone)]
pub(super) struct Record {
    /// In every draw, or in a sample if there are fewer.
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
                    && record.effort.draws >= effort.draws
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
    /// The numbers of the entrants in the order in which to try them.
    pub(super) seeding: Vec<usize>,
    /// Whether even the fullest search of some move had to leave something out.
    pub(super) is_in_doubt: AtomicBool,
}

/// The numbers of `count` entrants, taken in turn by equity and from `likeliest`.
pub(super) fn seeding(likeliest: &[usize], count: usize) -> Vec<usize> {
    let mut order: Vec<usize> = (0..count).collect();
    let place = |n: usize| likeliest.iter().position(|&own| own == n).unwrap_or(count);
    order.sort_by_cached_key(|&n| (2 * n).min(2 * place(n) + 1));
    order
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
        let is_owed = |&n: &usize| n == 0 || self.entrants()[n].is_included;
        self.seeding
            .iter()
            .copied()
            .filter(is_owed)
            .try_for_each(|n| self.try_entrant(judge, n, effort, None))
    }

    /// Holds the rounds, with a thread for each judge. The last leaves nothing unproved.
    pub(super) fn run(&self, judges: &mut [Judge], control: &Control) -> Result<(), Stopped> {
        let mut standard = None;
        for (field, effort) in ROUNDS {
            if let Field::Leaders(_) = field {
                // A leader that falls back lets another up, whose place is as yet unchecked.
                let mut tried = Vec::new();
                loop {
                    let mut fresh = self.field(field);
                    fresh.retain(|n| !tried.contains(n));
                    if fresh.is_empty() {
                        break;
                    }
                    self.hold_round(judges, control, &fresh, effort, None)?;
                    tried.extend(fresh);
                }
                standard = Some(effort);
            } else {
                let check = standard.filter(|_| effort.breadth < Breadth::FULL);
                self.hold_round(judges, control, &self.field(field), effort, check)?;
            }
        }
        Ok(())
    }

    fn hold_round(
        &self,
        judges: &mut [Judge],
        control: &Control,
        field: &[usize],
        effort: Effort,
        check: Option<Effort>,
    ) -> Result<(), Stopped> {
        let next = AtomicUsize::new(0);
        let work = |judge: &mut Judge| loop {
            let turn = next.fetch_add(1, Relaxed);
            let Some(&n) = field.get(turn) else { return Ok(()) };
            control.report("going through the draws", turn as u64, Some(field.len() as u64));
            self.try_entrant(judge, n, effort, check)?;
        };
        match judges {
            [judge] => work(judge),
            _ => judges.par_iter_mut().with_max_len(1).try_for_each(work),
        }
    }

    /// The entrants of a round. The leaders go first, so that the rest can be dropped early.
    fn field(&self, field: Field) -> Vec<usize> {
        let entrants = self.entrants();
        let empties_bag = |&n: &usize| {
            let play = entrants[n].ranked.action().play().copied();
            play.is_some_and(|play| play.tiles().len() >= self.view.position.bag_len())
        };
        let (emptying, others): (Vec<usize>, Vec<usize>) =
            self.seeding.iter().copied().partition(empties_bag);
        let mut chosen: Vec<usize> = match field {
            Field::Seeded(many, few) => {
                emptying.into_iter().take(many).chain(others.into_iter().take(few)).collect()
            }
            Field::Leaders(count) => {
                standings(&entrants).into_iter().take(self.top.clamp(count, 2 * count)).collect()
            }
            Field::Emptying => emptying,
            Field::All => [emptying, others].concat(),
        };
        let included =
            (0..entrants.len()).filter(|n| entrants[*n].is_included && !chosen.contains(n));
        chosen.extend(included.collect::<Vec<_>>());
        chosen.sort_by_key(|&n| Reverse(entrants[n].record.as_ref().map(|record| record.sum)));
        chosen
    }

    /// Tries an entrant with `effort`, and then with `check` if that would put it among the first.
    /// The best of many rough estimates is too high, so none is shown that the leaders' own effort
    /// has not confirmed.
    fn try_entrant(
        &self,
        judge: &mut Judge,
        n: usize,
        effort: Effort,
        check: Option<Effort>,
    ) -> Result<(), Stopped> {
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
        let draws = sample(self.draws, effort.draws);
        judge.begin(effort);
        judge.is_proved &= draws.len() == self.draws.len();
        let chances = judge.chances(self.view, &draws, &ranked, needed)?;
        if let (Some(check), Some(chances)) = (check, &chances)
            && !judge.is_proved
            && self.would_lead(n, weighted_sum(&draws, chances))
        {
            return self.try_entrant(judge, n, check, None);
        }
        let (entrant, is_proved) = (&mut self.entrants()[n], judge.is_proved);
        self.is_in_doubt.fetch_or(effort == Effort::FULL && !is_proved, Relaxed);
        if chances.is_none() && is_proved {
            entrant.proved_below = Some(needed);
        }
        entrant.record = chances.map(|chances| Record {
            sum: weighted_sum(&draws, &chances),
            chances,
            is_proved,
            effort,
        });
        Ok(())
    }

    /// Whether entrant `n` would be among the first few with this sum.
    fn would_lead(&self, n: usize, sum: u32) -> bool {
        let is_ahead = |&(number, rival): &(usize, &Entrant)| {
            number != n
                && rival.record.as_ref().is_some_and(|own| own.sum + u32::from(number < n) > sum)
        };
        self.entrants().iter().enumerate().filter(is_ahead).count() < self.top.min(CHECKED_PLACES)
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
            let tournament = Tournament { view, draws: &[], top, entrants: Mutex::default(), seeding: Vec::new(), is_in_doubt: false.into() };
            let needed = tournament.needed(&entrants, n, Effort::FULL);
            for sum in 0..4 {
                entrants[n].record = record(sum);
                prop_assert_eq!(standings(&entrants)[..top].contains(&n), sum >= needed);
            }
        }
    }
}
