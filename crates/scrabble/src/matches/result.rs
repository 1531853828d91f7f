//! What the games of a match show about one player.

use std::time::Duration;

use serde::Serialize;
use wordwright_lexicon::{Z_95, wilson_interval};

use super::game::MatchGame;
use crate::Player;
use crate::simulate::share_of_win;

/// How one player did. The intervals hold 95%, and treat a pair of games as one draw, since its two
/// games share their luck.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "PlayerResult"))]
#[non_exhaustive]
pub struct PlayerResult<Name = Player> {
    /// The player.
    pub player: Name,
    /// The games won.
    pub wins: u64,
    /// The games tied.
    pub ties: u64,
    /// The share of games won, with a tie as half a win.
    pub win_rate: f64,
    /// The interval for `win_rate`.
    pub win_rate_interval: [f64; 2],
    /// The mean final score.
    pub mean_score: f64,
    /// The mean lead at the end.
    pub mean_spread: f64,
    /// The interval for `mean_spread`, which takes at least two pairs.
    pub mean_spread_interval: Option<[f64; 2]>,
    /// The mean number of bingos in a game.
    pub mean_bingos: f64,
    /// The mean time for a move, on one thread. No seed fixes it.
    pub seconds_per_move: f64,
}

impl<Name> PlayerResult<Name> {
    /// The results of the match's player 0 or 1 over `games`, which are in the order of their
    /// numbers. `None` if there are none, or there is no such player.
    pub fn new(player: Name, place: usize, games: &[MatchGame]) -> Option<PlayerResult<Name>> {
        games.first()?.scores.get(place)?;
        let spreads = || games.iter().map(|game| game.spread(place));
        let share = Estimate::of(games, |game| share_of_win(game.spread(place)));
        let Estimate { mean, variance, .. } = Estimate::of(games, |game| game.spread(place).into());
        let moves: u32 = games.iter().map(|game| game.moves[place]).sum();
        let time: Duration = games.iter().map(|game| game.time[place]).sum();
        Some(PlayerResult {
            player,
            wins: spreads().filter(|&spread| spread > 0).count() as u64,
            ties: spreads().filter(|&spread| spread == 0).count() as u64,
            win_rate: share.mean,
            win_rate_interval: wilson_interval(share.mean, share.independent_games()),
            mean_score: Estimate::of(games, |game| game.scores[place].into()).mean,
            mean_spread: mean,
            mean_spread_interval: variance
                .map(|variance| [-Z_95, Z_95].map(|z| mean + z * variance.sqrt())),
            mean_bingos: Estimate::of(games, |game| game.bingos[place].into()).mean,
            seconds_per_move: (time / moves.max(1)).as_secs_f64(),
        })
    }
}

/// A mean over games, and that mean's variance over pairs.
struct Estimate {
    mean: f64,
    variance: Option<f64>,
    pairs: f64,
}

impl Estimate {
    /// There is at least one game.
    fn of(games: &[MatchGame], value: impl Fn(&MatchGame) -> f64) -> Estimate {
        let count = games.len() as f64;
        let mean = games.iter().map(&value).sum::<f64>() / count;
        let by_pair =
            || games.chunk_by(|a, b| MatchGame::pair_of(a.number) == MatchGame::pair_of(b.number));
        let pairs = by_pair().count() as f64;
        let squares: f64 = by_pair()
            .map(|pair| pair.iter().map(|game| value(game) - mean).sum::<f64>().powi(2))
            .sum();
        Estimate {
            mean,
            variance: (pairs > 1.0).then(|| squares / count.powi(2) * pairs / (pairs - 1.0)),
            pairs,
        }
    }

    /// How many independent games would give a share its variance. Pairs that all end alike show no
    /// variance, and then each counts as one game.
    fn independent_games(&self) -> f64 {
        let variance = self.variance.filter(|&variance| variance > 1e-12);
        variance.map_or(self.pairs, |variance| self.mean * (1.0 - self.mean) / variance)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ByPlayer;

    fn result(spreads: &[i32]) -> PlayerResult<()> {
        let game = |(number, &spread)| MatchGame {
            scores: ByPlayer([400 + spread, 400]),
            ..MatchGame::new(number)
        };
        PlayerResult::new((), 0, &(1..).zip(spreads).map(game).collect::<Vec<_>>()).unwrap()
    }

    fn assert_near(found: [f64; 2], expected: [f64; 2]) {
        assert!(
            found.iter().zip(expected).all(|(found, expected)| (found - expected).abs() < 0.002),
            "{found:?}"
        );
    }

    #[test]
    fn a_pair_that_ends_alike_counts_as_one_game() {
        // Wilson's interval for 500 of 1,000, and for 10 of 10.
        let interval = |spreads: &[i32]| result(spreads).win_rate_interval;
        assert_near(interval(&[5, 5, -5, -5].repeat(500)), [0.469, 0.531]);
        assert_near(interval(&[5; 20]), [0.722, 1.0]);
    }

    #[test]
    fn luck_that_a_pair_shares_cancels() {
        // The pairs' mean spreads are 10 and 20, so the standard error is 5.
        let result = result(&[110, -90, 0, 40]);
        assert_eq!((result.wins, result.ties, result.win_rate), (2, 1, 0.625));
        assert_near(result.mean_spread_interval.unwrap(), [15.0 - 9.8, 15.0 + 9.8]);
    }
}
