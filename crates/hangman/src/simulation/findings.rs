//! The questions that a study answers.

use serde::Serialize;

use super::comparison::{Comparison, Effect};
use super::results::{HardWord, LengthResult};
use super::study::Study;
use crate::strategy::{Builtin, CountBy, Kind};

/// What each of [`Kind::COUNTING`] knows that the one before it does not.
const STEPS: [Topic; 4] = [Topic::Length, Topic::Pattern, Topic::Misses, Topic::Copies];
const HARD_WORDS: usize = 5;
/// With fewer games than this, a length's win rate is mostly luck.
const FAIR_GAMES: u64 = 20;

/// What a [`Finding`] answers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Topic {
    /// Which strategy wins most? Its baseline is the next best.
    Winner,
    /// Does the way of counting matter? The pair is the one for which it matters most.
    Counting,
    /// What does knowing the length add?
    Length,
    /// What does the pattern of shown letters add?
    Pattern,
    /// What does ruling out the missed letters add?
    Misses,
    /// What does knowing that a hit shows every copy add?
    Copies,
    /// Which words are hard for the strategy that wins most?
    HardWords,
}

/// The figures that answer one question.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Finding {
    /// The question.
    pub question: Topic,
    /// The strategy that the answer is about, as a request names it.
    pub strategy: String,
    /// The games that it played.
    pub games: u64,
    /// The games that it won.
    pub wins: u64,
    /// That strategy beside the one that the question sets against it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub comparison: Option<Comparison>,
    /// For `hard_words`, those with most misses.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub hardest: Vec<HardWord>,
    /// For `hard_words`, the length with the lowest win rate, of those with 20 games or more.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub hardest_length: Option<LengthResult>,
}

impl Study<'_> {
    /// The answer to each [`Topic`] whose strategies have played.
    pub fn findings(&self) -> Vec<Finding> {
        let Some(winner) = self.best_run(&|_| true) else { return Vec::new() };
        let name = |run: usize| &self.runs[run].result.strategy;
        // The winner's own twin, which only counts differently, says little as a runner-up.
        let next = (self.best_run(&|run| name(run) != name(winner)))
            .or_else(|| self.best_run(&|run| run != winner));
        let lead = next.and_then(|next| self.compare(winner, next));
        let steps = STEPS.into_iter().zip(Kind::COUNTING.windows(2)).map(|(question, kinds)| {
            let is_step = |from: Builtin, to: Builtin| {
                kinds == [from.kind, to.kind] && from.count_by == to.count_by
            };
            let (run, comparison) = self.pairs(&is_step).next()?;
            Some(self.finding(question, run, Some(comparison)))
        });
        let first = [Some(self.finding(Topic::Winner, winner, lead)), self.counting()];
        first.into_iter().chain(steps).chain([self.hard_words(winner)]).flatten().collect()
    }

    fn finding(&self, question: Topic, run: usize, comparison: Option<Comparison>) -> Finding {
        let result = &self.runs[run].result;
        Finding {
            question,
            strategy: result.label(),
            games: result.games,
            wins: result.wins,
            comparison,
            hardest: Vec::new(),
            hardest_length: None,
        }
    }

    /// The first of the wanted runs with the highest win rate.
    fn best_run(&self, is_wanted: &dyn Fn(usize) -> bool) -> Option<usize> {
        let rate = |run: usize| share(self.runs[run].result.wins, self.runs[run].result.games);
        let played = (0..self.runs.len()).filter(|&run| self.runs[run].result.games > 0);
        played.filter(|&run| is_wanted(run)).min_by(|&a, &b| rate(b).total_cmp(&rate(a)))
    }

    /// Each built-in strategy's place, with its comparison to a baseline that `is_pair` accepts.
    fn pairs(
        &self,
        is_pair: &dyn Fn(Builtin, Builtin) -> bool,
    ) -> impl Iterator<Item = (usize, Comparison)> {
        let builtins = || (0..).zip(&self.runs).filter_map(|(at, run)| Some((at, run.builtin?)));
        let all = builtins().flat_map(move |from| builtins().map(move |to| (from, to)));
        all.filter(|&((_, from), (_, to))| is_pair(from, to))
            .filter_map(|((from, _), (to, _))| Some((to, self.compare(to, from)?)))
    }

    fn counting(&self) -> Option<Finding> {
        let is_twin = |from: Builtin, to: Builtin| {
            from.kind == to.kind
                && from != to
                && (from.count_by == CountBy::Words || to.count_by == CountBy::Text)
        };
        let weight = |comparison: &Comparison| {
            let doubt = match comparison.effect {
                Effect::Better | Effect::Worse => 2.0,
                Effect::Unclear => 1.0,
                Effect::Slight | Effect::Equal => 0.0,
            };
            doubt + comparison.win_rate_gain.abs()
        };
        let (run, widest) =
            self.pairs(&is_twin).max_by(|a, b| weight(&a.1).total_cmp(&weight(&b.1)))?;
        Some(self.finding(Topic::Counting, run, Some(widest)))
    }

    fn hard_words(&self, run: usize) -> Option<Finding> {
        let result = &self.runs[run].result;
        let words = result.hardest.iter().filter(|hard| hard.misses > 0);
        let hardest: Vec<_> = words.take(HARD_WORDS).cloned().collect();
        let lengths = || result.by_length.iter().filter(|row| row.games >= FAIR_GAMES);
        let worst = lengths()
            .min_by(|a, b| share(a.wins, a.games).total_cmp(&share(b.wins, b.games)))
            .filter(|row| row.wins < row.games && lengths().count() > 1);
        (!hardest.is_empty()).then(|| Finding {
            hardest,
            hardest_length: worst.cloned(),
            ..self.finding(Topic::HardWords, run, None)
        })
    }
}

fn share(wins: u64, games: u64) -> f64 {
    wins as f64 / games as f64
}
