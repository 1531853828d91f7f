//! One strategy's wins beside another's, on the same secrets.

use serde::Serialize;

use super::study::Study;

/// A gain of less than one game in a hundred is slight.
const SLIGHT: f64 = 0.01;
/// The normal quantile of a 95% interval.
const Z: f64 = 1.96;

/// How a strategy's win rate stands to its baseline's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Effect {
    /// It is higher.
    Better,
    /// It is lower.
    Worse,
    /// They are less than one percentage point apart.
    Slight,
    /// They are exactly the same.
    Equal,
    /// The sample is too small to tell.
    Unclear,
}

/// Two strategies on the games that both have played.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Comparison {
    /// The strategy, as a request names it.
    pub strategy: String,
    /// The strategy that it is compared with.
    pub baseline: String,
    /// The games that both played.
    pub games: u64,
    /// Of those, the games that the strategy won.
    pub wins: u64,
    /// Of those, the games that the baseline won.
    pub baseline_wins: u64,
    /// The strategy's share of games won, less the baseline's.
    pub win_rate_gain: f64,
    /// A 95% interval for that, if it is an estimate.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub win_rate_gain_interval: Option<[f64; 2]>,
    /// What the gain amounts to.
    pub effect: Effect,
}

impl Study<'_> {
    /// Each other run beside the [`baseline`](Self::baseline), if they have a game in common.
    pub fn comparisons(&self) -> Vec<Comparison> {
        let others = (0..self.runs.len()).filter(|&run| run != self.baseline);
        others.filter_map(|run| self.compare(run, self.baseline)).collect()
    }

    /// Compares the runs at two places, unless they have no game in common.
    pub fn compare(&self, run: usize, baseline: usize) -> Option<Comparison> {
        let (run, baseline) = (self.runs.get(run)?, self.runs.get(baseline)?);
        let mut counts = [[0; 2]; 2];
        for outcomes in run.games.beside(&baseline.games).flat_map(|(_, games)| games) {
            let [ours, theirs] = outcomes.map(|outcome| usize::from(self.limit.allows(outcome)));
            counts[ours][theirs] += 1;
        }
        let [[neither, only_theirs], [only_ours, both]] = counts;
        let games: u64 = neither + only_theirs + only_ours + both;
        if games == 0 {
            return None;
        }
        let gain = (only_ours as f64 - only_theirs as f64) / games as f64;
        let is_sample = self.settings.seed.is_some() || games < self.planned_games;
        let interval = is_sample.then(|| paired_interval(only_ours, only_theirs, games));
        Some(Comparison {
            strategy: run.result.label(),
            baseline: baseline.result.label(),
            games,
            wins: both + only_ours,
            baseline_wins: both + only_theirs,
            win_rate_gain: gain,
            win_rate_gain_interval: interval,
            effect: effect(interval.unwrap_or([gain; 2])),
        })
    }
}

/// Wald's interval for paired shares. Half a game is added to each of the four cases, so that two
/// strategies which agree on a few games do not pass for equal.
fn paired_interval(only_ours: u64, only_theirs: u64, games: u64) -> [f64; 2] {
    let (lead, games) = (only_ours as f64 - only_theirs as f64, games as f64 + 2.0);
    let spread = Z * ((only_ours + only_theirs + 1) as f64 - lead * lead / games).sqrt();
    [lead - spread, lead + spread].map(|end| (end / games).clamp(-1.0, 1.0))
}

fn effect([low, high]: [f64; 2]) -> Effect {
    if low == 0.0 && high == 0.0 {
        Effect::Equal
    } else if -SLIGHT < low && high < SLIGHT {
        Effect::Slight
    } else if low > 0.0 {
        Effect::Better
    } else if high < 0.0 {
        Effect::Worse
    } else {
        Effect::Unclear
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_sample_shows_an_effect_only_if_it_is_large_enough() {
        for (only_ours, only_theirs, games, expected) in [
            (0, 0, 20, Effect::Unclear),
            (0, 0, 2000, Effect::Slight),
            (6, 2, 100, Effect::Unclear),
            (60, 20, 1000, Effect::Better),
            (20, 60, 1000, Effect::Worse),
            (60, 20, 100_000, Effect::Slight),
        ] {
            assert_eq!(effect(paired_interval(only_ours, only_theirs, games)), expected);
        }
        let exact = [0.0, 0.005, 0.01, -0.2].map(|gain| effect([gain; 2]));
        assert_eq!(exact, [Effect::Equal, Effect::Slight, Effect::Better, Effect::Worse]);
    }
}
