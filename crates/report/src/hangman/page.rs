//! The report as one HTML page.

use askama::Template;
use wordwright_hangman::strategy::{Builtin, CountBy, Kind};
use wordwright_hangman::{StrategyResult, Study};

use super::charts::{mean, percent};
use super::comparison::Comparison;
use super::report::Report;
use crate::plot::slug;

/// What each of the counting strategies knows that the one before it does not.
const STEPS: [&str; 4] = [
    "What does knowing the length give?",
    "What does the pattern give?",
    "What does ruling out the missed letters give?",
    "What does knowing that a hit shows every copy give?",
];

impl Report<'_> {
    /// The tables and the charts as an HTML page.
    pub fn page(&self) -> String {
        Page { report: self, study: self.study }.to_string()
    }
}

#[derive(Template)]
#[template(path = "hangman/page.html")]
struct Page<'a> {
    report: &'a Report<'a>,
    study: &'a Study<'a>,
}

/// A lead in points, with the anchor of the two strategies' charts.
type Lead = (f64, String);

/// What going from one strategy to another does.
struct Change<'a> {
    from: &'a StrategyResult,
    to: &'a StrategyResult,
    /// The percentages of the games that take fewer guesses, and more.
    fewer: f64,
    more: f64,
    anchor: String,
}

/// The figures that the page gives for a strategy.
trait Means {
    fn win_rate(&self) -> f64;
    fn mean_guesses(&self) -> f64;
    fn mean_misses(&self) -> f64;
}

impl Means for StrategyResult {
    fn win_rate(&self) -> f64 {
        percent(self.wins, self.games)
    }

    fn mean_guesses(&self) -> f64 {
        mean(self.guesses, self.games)
    }

    fn mean_misses(&self) -> f64 {
        mean(self.misses, self.games)
    }
}

impl<'a> Page<'a> {
    fn pairs(&self) -> impl Iterator<Item = &'a Comparison> {
        self.report.pairs.iter().map(|(pair, _)| pair)
    }

    fn labels(&self, pair: &Comparison) -> [String; 2] {
        pair.strategies.map(|index| self.study.runs[index].result.label())
    }

    fn anchor(&self, pair: &Comparison) -> String {
        let [first, second] = self.labels(pair);
        slug(&[&first, "vs", &second])
    }

    /// The strategies whose letters depend on the lives that they were given.
    fn minding_lives(&self) -> Vec<String> {
        let builtins = self.study.runs.iter().filter_map(|run| run.builtin);
        builtins.filter(|own| own.kind.minds_lives()).map(|own| own.to_string()).collect()
    }

    /// Each question that the study has a pair of strategies for, with its rows.
    fn questions(&self) -> Vec<(&'static str, Vec<Change<'a>>)> {
        let rows = |is_asked: &dyn Fn(Builtin, Builtin) -> bool| {
            self.pairs().filter_map(|pair| self.change(pair, is_asked)).collect::<Vec<_>>()
        };
        let counting = rows(&|from, to| {
            from.kind == to.kind
                && (from.count_by == CountBy::Words || to.count_by == CountBy::Text)
        });
        let steps = STEPS.into_iter().zip(Kind::COUNTING.windows(2)).map(|(title, kinds)| {
            (title, rows(&|from, to| kinds == [from.kind, to.kind] && from.count_by == to.count_by))
        });
        let all = [("Does the way of counting matter?", counting)].into_iter().chain(steps);
        all.filter(|(_, rows)| !rows.is_empty()).collect()
    }

    /// The row for a pair, if `is_asked` holds for it one way round.
    fn change(
        &self,
        pair: &Comparison,
        is_asked: &dyn Fn(Builtin, Builtin) -> bool,
    ) -> Option<Change<'a>> {
        let [first, second] = pair.strategies.map(|index| &self.study.runs[index]);
        let totals = pair.totals();
        let [more, _, fewer] = totals.map(|games| percent(games, totals.iter().sum()));
        let ways = [(first, second, more, fewer), (second, first, fewer, more)];
        let (from, to, fewer, more) = ways.into_iter().find(|(from, to, ..)| {
            from.builtin.zip(to.builtin).is_some_and(|(from, to)| is_asked(from, to))
        })?;
        Some(Change { from: &from.result, to: &to.result, fewer, more, anchor: self.anchor(pair) })
    }

    /// For each strategy, its lead over each other.
    fn leads(&self) -> Vec<(String, Vec<Option<Lead>>)> {
        let runs = &self.study.runs;
        let cell = |row: usize, column: usize| {
            let pair =
                self.pairs().find(|pair| pair.strategies == [row.min(column), row.max(column)])?;
            Some((runs[row].result.win_rate() - runs[column].result.win_rate(), self.anchor(pair)))
        };
        let cells = |row| (0..runs.len()).map(|column| cell(row, column)).collect();
        (0..runs.len()).map(|row| (runs[row].result.label(), cells(row))).collect()
    }
}
