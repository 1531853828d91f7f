//! What the games of a match show about one player.

use std::time::Duration;

use crate::Duel;
use crate::simulate::share_of_win;

/// The normal quantile of a two-sided 95% interval.
const Z_95: f64 = 1.959_964;

/// How one player did in a match. The intervals hold 95%, and treat a pair of games as one draw,
/// since its two games share their luck.
#[derive(Clone, Copy, Debug)]
pub struct Standing<'a> {
    player: usize,
    duels: &'a [Duel],
}

impl<'a> Standing<'a> {
    /// The standing of player 0 or 1 over `duels`, which are in the order of their numbers. `None`
    /// if there are none.
    pub fn of(player: usize, duels: &'a [Duel]) -> Option<Standing<'a>> {
        (!duels.is_empty()).then_some(Standing { player, duels })
    }

    /// The games won.
    pub fn wins(&self) -> usize {
        self.duels.iter().filter(|duel| duel.spread(self.player) > 0).count()
    }

    /// The games tied.
    pub fn ties(&self) -> usize {
        self.duels.iter().filter(|duel| duel.spread(self.player) == 0).count()
    }

    /// The share of games won, with a tie as half a win, and its interval.
    pub fn win_rate(&self) -> (f64, [f64; 2]) {
        let share = Estimate::of(self.duels, |duel| share_of_win(duel.spread(self.player)));
        (share.mean, share.wilson_interval())
    }

    /// The mean lead at the end, and its interval, which takes at least two pairs.
    pub fn mean_spread(&self) -> (f64, Option<[f64; 2]>) {
        let Estimate { mean, variance, .. } =
            Estimate::of(self.duels, |duel| duel.spread(self.player).into());
        (mean, variance.map(|variance| [-Z_95, Z_95].map(|z| mean + z * variance.sqrt())))
    }

    /// The mean final score.
    pub fn mean_score(&self) -> f64 {
        Estimate::of(self.duels, |duel| duel.scores[self.player].into()).mean
    }

    /// The mean number of bingos in a game.
    pub fn mean_bingos(&self) -> f64 {
        Estimate::of(self.duels, |duel| duel.bingos[self.player].into()).mean
    }

    /// The mean time for a move.
    pub fn mean_move_time(&self) -> Duration {
        let moves: u32 = self.duels.iter().map(|duel| duel.moves[self.player]).sum();
        self.duels.iter().map(|duel| duel.time[self.player]).sum::<Duration>() / moves.max(1)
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
    fn of(duels: &[Duel], value: impl Fn(&Duel) -> f64) -> Estimate {
        let games = duels.len() as f64;
        let mean = duels.iter().map(&value).sum::<f64>() / games;
        let by_pair = || duels.chunk_by(|a, b| Duel::pair_of(a.number) == Duel::pair_of(b.number));
        let pairs = by_pair().count() as f64;
        let squares: f64 = by_pair()
            .map(|pair| pair.iter().map(|duel| value(duel) - mean).sum::<f64>().powi(2))
            .sum();
        Estimate {
            mean,
            variance: (pairs > 1.0).then(|| squares / games.powi(2) * pairs / (pairs - 1.0)),
            pairs,
        }
    }

    /// Wilson's interval for a share, over as many independent games as would give its variance.
    /// Pairs that all end alike show no variance, and then each counts as one game.
    fn wilson_interval(&self) -> [f64; 2] {
        let spread = self.mean * (1.0 - self.mean);
        let games = self
            .variance
            .filter(|&variance| variance > 1e-12)
            .map_or(self.pairs, |variance| spread / variance);
        let pull = Z_95.powi(2) / games;
        let radius = Z_95 * (spread / games + pull / (4.0 * games)).sqrt();
        let [low, high] =
            [-radius, radius].map(|offset| (self.mean + pull / 2.0 + offset) / (1.0 + pull));
        // Rounding must not leave a share of 0 or 1 outside its own interval.
        [low.clamp(0.0, self.mean), high.clamp(self.mean, 1.0)]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn duels(spreads: &[i32]) -> Vec<Duel> {
        let duel = |(number, &spread)| Duel {
            number,
            scores: [400 + spread, 400],
            moves: [12; 2],
            bingos: [0; 2],
            time: [Duration::ZERO; 2],
        };
        (1..).zip(spreads).map(duel).collect()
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
        let interval = |spreads: &[i32]| Standing::of(0, &duels(spreads)).unwrap().win_rate().1;
        assert_near(interval(&[5, 5, -5, -5].repeat(500)), [0.469, 0.531]);
        assert_near(interval(&[5; 20]), [0.722, 1.0]);
    }

    #[test]
    fn luck_that_a_pair_shares_cancels() {
        // The pairs' mean spreads are 10 and 20, so the standard error is 5.
        let duels = duels(&[110, -90, 0, 40]);
        let standing = Standing::of(0, &duels).unwrap();
        assert_eq!((standing.wins(), standing.ties(), standing.win_rate().0), (2, 1, 0.625));
        assert_near(standing.mean_spread().1.unwrap(), [15.0 - 9.8, 15.0 + 9.8]);
    }
}
