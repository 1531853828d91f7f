//! The candidates' running results, and the dropping of those that have fallen behind.
//!
//! All candidates in the race meet the same deals, so two are compared by the differences of
//! their results, deal by deal. Those vary far less than the results do.
//!
//! Dropping is safe only statistically. By the normal approximation, a candidate that is as good as
//! a given rival trails it by [`DROP_AT`] standard errors at one look in 160. There are many rivals
//! and many looks, so the best is sometimes lost, but mostly to a move that is nearly as good. The
//! results of those that stay do not change, as a deal depends only on the seed and its number.
//!
//! With an evaluation, each candidate starts with [`PRIOR_DEALS`] made-up deals at the chance that
//! the evaluation gives it. A few lucky deals then cannot lift a poor move, and losers go sooner.

use super::rollout::Outcome;

/// A candidate is dropped when it trails the leader by this many standard errors.
const DROP_AT: f64 = 2.5;
/// The same with an evaluation. On 700 English positions, it chose better than 2.5 in a tenth of a
/// second, and as well in four times that.
const DROP_WITH_PRIORS_AT: f64 = 2.0;
/// A worker that sees only a part of the deals waits for more, so that it seldom drops a candidate
/// that the whole race keeps.
const PART_DROPS_AT: f64 = 3.5;
/// No candidate is dropped sooner: a rare bingo lane must have had its chance to show.
const LEAST_ITERATIONS: u64 = 48;
/// What the evaluation's chance is worth, in deals: the variance of the gap between two moves on one
/// deal, over the evaluation's squared error in that gap. On 700 English positions, that was from 70
/// to 125 at each stage of the game.
const PRIOR_DEALS: f64 = 100.0;
/// With fewer tiles than this in the bag, the evaluation counts for only so many deals. On 338 English positions, 10
/// and 30 both chose better than 100.
const LATE_BAG: usize = 20;
const LATE_PRIOR_DEALS: f64 = 15.0;
/// The first look with an evaluation. On the 700 positions, it chose better than a look after 48.
const LEAST_WITH_PRIORS: u64 = 16;
/// The worth of a point of spread beside a win, which decides only between equal chances.
const SPREAD_WEIGHT: f64 = 1e-7;

/// A mean, and the variance of that mean.
#[derive(Clone, Copy, Default)]
pub(super) struct Estimate {
    pub(super) mean: f64,
    pub(super) variance: f64,
}

impl Estimate {
    fn of(sum: f64, squares: f64, count: u64) -> Estimate {
        let count = count as f64;
        let mean = sum / count.max(1.0);
        Estimate {
            mean,
            variance: (squares - sum * mean).max(0.0) / (count * (count - 1.0)).max(1.0),
        }
    }
}

/// One candidate's results.
#[derive(Clone, Copy, Default)]
pub(super) struct Standing {
    pub(super) win: Estimate,
    pub(super) spread: f64,
    pub(super) iterations: u64,
}

impl Standing {
    pub(super) fn merit(&self) -> f64 {
        self.win.mean + SPREAD_WEIGHT * self.spread
    }
}

#[derive(Clone)]
struct Totals {
    wins: f64,
    spreads: f64,
    /// The sums of the products of this candidate's wins with those of each one up to itself.
    products: Vec<f64>,
}

/// A dropped candidate, with its results less those of the leader at the time.
struct Dropped {
    candidate: usize,
    leader: usize,
    gap: Standing,
}

pub(super) struct Race {
    /// The candidates still in it, in ascending order.
    pub(super) running: Vec<usize>,
    pub(super) iterations: u64,
    totals: Vec<Totals>,
    dropped: Vec<Dropped>,
    /// Each candidate's chance by the evaluation, if there is one.
    priors: Option<Vec<f64>>,
    prior_deals: f64,
}

impl Race {
    pub(super) fn new(candidates: usize, priors: Option<Vec<f64>>, bag_len: usize) -> Race {
        let totals =
            (0..candidates).map(|n| Totals { wins: 0.0, spreads: 0.0, products: vec![0.0; n + 1] });
        Race {
            running: (0..candidates).collect(),
            iterations: 0,
            totals: totals.collect(),
            dropped: Vec::new(),
            priors,
            prior_deals: if bag_len < LATE_BAG { LATE_PRIOR_DEALS } else { PRIOR_DEALS },
        }
    }

    /// The fewest deals before a look for losers, and between two looks.
    pub(super) fn least_round(&self) -> u64 {
        if self.priors.is_some() { LEAST_WITH_PRIORS } else { LEAST_ITERATIONS }
    }

    /// Adds one deal's outcome for each running candidate.
    pub(super) fn record(&mut self, outcomes: &[Outcome]) {
        self.iterations += 1;
        for (place, (&candidate, outcome)) in self.running.iter().zip(outcomes).enumerate() {
            let totals = &mut self.totals[candidate];
            totals.wins += outcome.win;
            totals.spreads += outcome.spread;
            for (&other, theirs) in self.running[..=place].iter().zip(outcomes) {
                totals.products[other] += outcome.win * theirs.win;
            }
        }
    }

    fn product(&self, a: usize, b: usize) -> f64 {
        self.totals[a.max(b)].products[a.min(b)]
    }

    fn standing(&self, wins: f64, squares: f64, spreads: f64, prior: Option<f64>) -> Standing {
        let iterations = self.iterations;
        let win = Estimate::of(wins, squares, iterations);
        let share = iterations as f64 / (iterations as f64 + self.prior_deals);
        Standing {
            win: prior.map_or(win, |prior| Estimate {
                mean: prior + share * (win.mean - prior),
                variance: share * win.variance,
            }),
            spread: spreads / iterations.max(1) as f64,
            iterations,
        }
    }

    fn own(&self, candidate: usize) -> Standing {
        let totals = &self.totals[candidate];
        let prior = self.priors.as_ref().map(|priors| priors[candidate]);
        self.standing(totals.wins, self.product(candidate, candidate), totals.spreads, prior)
    }

    fn gap(&self, a: usize, b: usize) -> Standing {
        let squares = self.product(a, a) - 2.0 * self.product(a, b) + self.product(b, b);
        let prior = self.priors.as_ref().map(|priors| priors[a] - priors[b]);
        let (a, b) = (&self.totals[a], &self.totals[b]);
        self.standing(a.wins - b.wins, squares, a.spreads - b.spreads, prior)
    }

    /// The variance of the gap in wins between two candidates, if both have met all the deals.
    pub(super) fn gap_variance(&self, a: usize, b: usize) -> Option<f64> {
        (self.running.contains(&a) && self.running.contains(&b))
            .then(|| self.gap(a, b).win.variance)
    }

    /// Drops the candidates that clearly trail, except those that `must_stay`.
    pub(super) fn drop_losers(&mut self, is_part: bool, must_stay: impl Fn(usize) -> bool) {
        let drop_at = match (is_part, &self.priors) {
            (true, _) => PART_DROPS_AT,
            (false, Some(_)) => DROP_WITH_PRIORS_AT,
            (false, None) => DROP_AT,
        };
        let by_merit = |a: &usize, b: &usize| self.own(*a).merit().total_cmp(&self.own(*b).merit());
        let leader = self.running.iter().copied().rev().max_by(by_merit);
        let Some(leader) = leader.filter(|_| self.iterations >= self.least_round()) else { return };
        for candidate in std::mem::take(&mut self.running) {
            let gap = self.gap(candidate, leader);
            if gap.win.mean + drop_at * gap.win.variance.sqrt() < 0.0 && !must_stay(candidate) {
                self.dropped.push(Dropped { candidate, leader, gap });
            } else {
                self.running.push(candidate);
            }
        }
    }

    /// Each candidate's results. A dropped one is placed by its gap to the leader that it lost to,
    /// which takes the luck of its few deals out of its figure.
    pub(super) fn standings(&self) -> Vec<Standing> {
        let mut standings = vec![Standing::default(); self.totals.len()];
        for &candidate in &self.running {
            standings[candidate] = self.own(candidate);
        }
        for Dropped { candidate, leader, gap } in self.dropped.iter().rev() {
            let Standing { win, spread, .. } = standings[*leader];
            let win = Estimate {
                mean: win.mean + gap.win.mean,
                variance: win.variance + gap.win.variance,
            };
            standings[*candidate] =
                Standing { win, spread: spread + gap.spread, iterations: gap.iterations };
        }
        standings
    }
}
