//! A sequential test, which stops a match as soon as its games allow a verdict.

use serde::Serialize;

use super::game::MatchGame;
use crate::simulate::share_of_win;

/// ln(0.95 / 0.05): Wald's bound for errors of 5% each way.
const BOUND: f64 = 2.944_438_979_166_44;

/// The variance is taken as if one pair had also been won twice and one lost twice, so that a few
/// pairs that end alike prove nothing.
const DOUBT: f64 = 0.5;

/// A sequential probability ratio test on pairs of games. It weighs "the first player wins half of
/// its games" against "it wins `margin` points more", and errs about one time in twenty either way.
/// A true rate between the two can get either verdict.
///
/// A pair's five possible scores are taken as one draw with a normal mean, as in chess engines' tests.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SequentialTest {
    /// The margin, in millionths of a game.
    millionths: u32,
}

/// What a [`SequentialTest`] has shown of the first player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum TestVerdict {
    /// It is better than the second.
    Better,
    /// It is not better by the margin.
    NoBetter,
    /// The games ran out first.
    Undecided,
}

/// Where a [`SequentialTest`] stands.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct TestResult {
    /// What it has shown of the first player.
    pub conclusion: TestVerdict,
    /// The margin that it looks for, in percentage points over 50.
    pub margin: f64,
    /// The log of how much likelier the games are if the first player is better by the margin.
    pub log_likelihood_ratio: f64,
    /// The test ends when that ratio reaches this, or falls to its negative.
    pub bound: f64,
}

impl SequentialTest {
    /// A test for a margin in percentage points, or `None` unless that is from 0.01 to 50.
    pub fn new(margin: f64) -> Option<SequentialTest> {
        let millionths = (margin * 1e4).round() as u32;
        (0.01..=50.0).contains(&margin).then_some(SequentialTest { millionths })
    }

    /// Where the test stands after `games`, which are in the order of their numbers.
    pub fn result(self, games: &[MatchGame]) -> TestResult {
        let mut tally = Tally::default();
        games.chunks(2).for_each(|pair| tally.add(pair));
        self.judge(&tally)
    }

    pub(super) fn judge(self, &Tally { pairs, sum, squares }: &Tally) -> TestResult {
        let margin = f64::from(self.millionths) / 1e6;
        let variance = (squares - sum * sum / pairs.max(1.0) + DOUBT) / pairs.max(1.0);
        let log_likelihood_ratio = margin * (sum - pairs * margin / 2.0) / variance;
        let conclusion = match log_likelihood_ratio {
            ratio if ratio >= BOUND => TestVerdict::Better,
            ratio if ratio <= -BOUND => TestVerdict::NoBetter,
            _ => TestVerdict::Undecided,
        };
        let margin = f64::from(self.millionths) / 1e4;
        TestResult { conclusion, margin, log_likelihood_ratio, bound: BOUND }
    }
}

/// Sums over pairs of the first player's share of the wins, less a half.
#[derive(Default)]
pub(super) struct Tally {
    pairs: f64,
    sum: f64,
    squares: f64,
}

impl Tally {
    /// A match's odd last game is not counted.
    pub(super) fn add(&mut self, pair: &[MatchGame]) {
        if let [one, other] = pair {
            let excess = (share_of_win(one.spread(0)) + share_of_win(other.spread(0)) - 1.0) / 2.0;
            self.pairs += 1.0;
            self.sum += excess;
            self.squares += excess * excess;
        }
    }
}

#[cfg(test)]
mod tests {
    use rand::{RngExt, SeedableRng};
    use rand_chacha::ChaCha8Rng;

    use super::*;
    use crate::ByPlayer;

    /// How many of 400 tests for a margin of 5 points find a player with this chance better.
    fn found_better(chance: f64) -> usize {
        let (test, mut rng) = (SequentialTest::new(5.0).unwrap(), ChaCha8Rng::seed_from_u64(1));
        let mut game = || MatchGame {
            scores: ByPlayer(if rng.random_bool(chance) { [1, 0] } else { [0, 1] }),
            ..MatchGame::new(1)
        };
        let is_better = |_: &usize| {
            let mut tally = Tally::default();
            while test.judge(&tally).conclusion == TestVerdict::Undecided {
                tally.add(&[game(), game()]);
            }
            test.judge(&tally).conclusion == TestVerdict::Better
        };
        (0..400).filter(is_better).count()
    }

    #[test]
    fn it_errs_about_one_time_in_twenty_each_way() {
        let errors = [found_better(0.5), 400 - found_better(0.55)];
        assert!(errors.iter().all(|count| (8..=32).contains(count)), "{errors:?}");
    }

    #[test]
    fn a_margin_is_a_number_of_percentage_points() {
        assert!([0.0, -1.0, 51.0, f64::NAN].iter().all(|&bad| SequentialTest::new(bad).is_none()));
        let result = SequentialTest::new(2.5).unwrap().result(&[]);
        assert_eq!((result.margin, result.conclusion), (2.5, TestVerdict::Undecided));
    }
}
