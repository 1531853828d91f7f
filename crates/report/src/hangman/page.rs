//! The report as one HTML page.

use askama::Template;
use wordwright_hangman::{Comparison, StrategyResult, Study};

use super::differences::Differences;
use super::report::Report;
use super::sentences::sentence;
use crate::numbers::{mean, percent};

impl Report<'_> {
    /// The findings, the tables and the charts as an HTML page.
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

/// A strategy beside the baseline.
struct Row {
    comparison: Comparison,
    /// The percentages of the games that take fewer guesses, and more.
    fewer: f64,
    more: f64,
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

impl Page<'_> {
    fn sentences(&self) -> Vec<String> {
        self.study.findings().iter().map(sentence).collect()
    }

    fn label(&self, differences: &Differences) -> String {
        self.study.runs[differences.strategies[0]].result.label()
    }

    /// The strategies whose letters depend on the lives that they were given.
    fn minding_lives(&self) -> Vec<String> {
        let builtins = self.study.runs.iter().filter_map(|run| run.builtin);
        builtins.filter(|own| own.kind.minds_lives()).map(|own| own.to_string()).collect()
    }

    fn rows(&self) -> Vec<Row> {
        let row = |differences: &Differences| {
            let ([run, baseline], totals) = (differences.strategies, differences.totals());
            let [more, _, fewer] = totals.map(|games| percent(games, totals.iter().sum()));
            Some(Row { comparison: self.study.compare(run, baseline)?, fewer, more })
        };
        self.report.against_baseline.iter().filter_map(|(own, _)| row(own)).collect()
    }
}
