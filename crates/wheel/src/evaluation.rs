//! Measuring the solver on puzzles whose answers are known.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use rand::SeedableRng;
use rand::seq::SliceRandom;
use rand_chacha::ChaCha8Rng;
use serde::Serialize;
use wordwright_lexicon::{Alphabet, Control, LetterSet};

use crate::analysis::Analysis;
use crate::category::Category;
use crate::customs::Customs;
use crate::in_order::in_order;
use crate::past_puzzle::PastPuzzle;
use crate::phrase::Phrase;
use crate::puzzle::Puzzle;
use crate::query::Query;
use crate::solver::Solver;

/// Calibration is judged in this many equal ranges of probability.
const RANGES: usize = 10;
/// How many letters are called in a language that names none.
const CALLED: usize = 10;

/// How a board is made of a puzzle that comes with none.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Boards {
    /// These letters are called.
    Called(LetterSet),
    /// A random half of the cells show.
    TossUps {
        /// The seed of that choice.
        seed: u64,
    },
}

impl Boards {
    /// The language's usual letters are called, such as RSTLNECDMA, or else the puzzles' commonest.
    pub fn usual(puzzles: &[PastPuzzle], alphabet: &Alphabet) -> Self {
        if let Some(called) = Customs::of(alphabet).and_then(|own| own.called(alphabet)) {
            return Self::Called(called);
        }
        let mut counts = BTreeMap::new();
        for letter in puzzles.iter().flat_map(|past| past.answer().letters()) {
            *counts.entry(letter).or_insert(0u64) += 1;
        }
        let mut counts: Vec<_> = counts.into_iter().collect();
        counts.sort_by_key(|&(_, count)| Reverse(count));
        Self::Called(counts.iter().take(CALLED).map(|&(letter, _)| letter).collect())
    }
}

/// How the solver did on one board.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Outcome {
    /// The answer's place among the solutions, from 0.
    pub place: Option<usize>,
    /// The probability given to the first solution.
    pub confidence: f64,
}

impl Outcome {
    /// Compares an analysis with the true answer.
    pub fn new(analysis: &Analysis, answer: &Phrase) -> Self {
        let solutions = analysis.solutions();
        Self {
            place: solutions.iter().position(|solution| solution.phrase.has_letters_of(answer)),
            confidence: solutions.first().map_or(0.0, |solution| solution.probability),
        }
    }

    /// 1 if the first solution was right, and else 0.
    fn score(&self) -> f64 {
        f64::from(self.place == Some(0))
    }
}

/// How the solver did.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Evaluation {
    /// The figures for all boards.
    #[serde(flatten)]
    pub all: Figures,
    /// For each value of the column `round` or `set`, the most boards first.
    pub by_round: Vec<Group>,
    /// For each category, the most boards first.
    pub by_category: Vec<Group>,
    /// For each tenth of the range of probability that has any boards.
    pub calibration: Vec<CalibrationRange>,
    /// The seed, if toss-ups were made.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub seed: Option<u64>,
}

/// Accuracy and calibration. Shares are from 0 to 1.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Figures {
    /// The number of boards.
    pub boards: usize,
    /// The share on which the first solution was right.
    pub accuracy: f64,
    /// The share on which one of the first ten was.
    pub top_ten_accuracy: f64,
    /// The mean gap between the first solution's probability and its accuracy.
    pub calibration_error: f64,
    /// The mean squared error of the first solution's probability.
    pub brier_score: f64,
}

/// The figures for one round or one category.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Group {
    /// As the file gives it.
    pub name: String,
    /// Its figures.
    #[serde(flatten)]
    pub figures: Figures,
}

/// The boards on which the first solution's probability lay in one range.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct CalibrationRange {
    /// The number of boards.
    pub boards: usize,
    /// The mean probability of the first solution.
    pub probability: f64,
    /// The share on which it was right.
    pub accuracy: f64,
}

impl Solver {
    /// Solves each puzzle's board, and compares the solutions with its answer. `rerank` may change
    /// each analysis first. Puzzles are taken in a shuffled order, so the figures of a run that
    /// `control` stops are those of a fair sample.
    ///
    /// # Errors
    /// The first that `rerank` gives.
    pub fn evaluate<E: Send>(
        &self,
        puzzles: &[PastPuzzle],
        boards: Boards,
        family: bool,
        rerank: impl Fn(&mut Analysis, &PastPuzzle) -> Result<(), E> + Sync,
        control: &Control,
    ) -> Result<Evaluation, E> {
        let mut order: Vec<_> = (0..puzzles.len()).collect();
        order.shuffle(&mut ChaCha8Rng::seed_from_u64(0));
        let solve = |job: u64| {
            let number = order[job as usize];
            let past = &puzzles[number];
            let puzzle = past.board().cloned().unwrap_or_else(|| match boards {
                Boards::Called(called) => past.answer().after_calling(called),
                Boards::TossUps { seed } => half_shown(past.answer(), seed, number),
            });
            let query = Query::new(&puzzle).with_category(&Category::new(past.category()));
            let mut analysis = self.solve(&query.with_family(family).with_control(control));
            if analysis.is_cut_short() {
                return Ok(None);
            }
            rerank(&mut analysis, past)?;
            let Outcome { place, confidence } = Outcome::new(&analysis, past.answer());
            // Workers hand plain numbers on.
            Ok(Some([
                number as u64,
                place.map_or(0, |place| place as u64 + 1),
                confidence.to_bits(),
            ]))
        };
        let mut solved = Vec::new();
        let take = |[number, rank, confidence]: [u64; 3]| {
            let (place, confidence) = ((rank as usize).checked_sub(1), f64::from_bits(confidence));
            solved.push((number as usize, Outcome { place, confidence }));
        };
        in_order(("boards", puzzles.len() as u64), control, solve, take)?;
        solved.sort_by_key(|&(number, _)| number);

        let outcomes: Vec<_> = solved.iter().map(|&(_, outcome)| outcome).collect();
        let by = |label: fn(&PastPuzzle) -> &str| {
            groups(solved.iter().map(|&(number, outcome)| (label(&puzzles[number]), outcome)))
        };
        Ok(Evaluation {
            all: Figures::of(&outcomes),
            by_round: by(PastPuzzle::round),
            by_category: by(PastPuzzle::category),
            calibration: calibration(&outcomes),
            seed: if let Boards::TossUps { seed } = boards { Some(seed) } else { None },
        })
    }
}

impl Figures {
    /// Sums up outcomes. With none, every figure is 0.
    pub fn of(outcomes: &[Outcome]) -> Self {
        let gap = |range: &CalibrationRange| {
            range.boards as f64 * (range.probability - range.accuracy).abs()
        };
        let gaps: f64 = calibration(outcomes).iter().map(gap).sum();
        Self {
            boards: outcomes.len(),
            accuracy: mean(outcomes, Outcome::score),
            top_ten_accuracy: mean(outcomes, |own| f64::from(own.place.is_some_and(|at| at < 10))),
            calibration_error: gaps / outcomes.len().max(1) as f64,
            brier_score: mean(outcomes, |own| (own.confidence - own.score()).powi(2)),
        }
    }
}

fn calibration(outcomes: &[Outcome]) -> Vec<CalibrationRange> {
    let mut ranges = vec![Vec::new(); RANGES];
    for &outcome in outcomes {
        ranges[((outcome.confidence * RANGES as f64) as usize).min(RANGES - 1)].push(outcome);
    }
    let sum_up = |range: &Vec<Outcome>| CalibrationRange {
        boards: range.len(),
        probability: mean(range, |outcome| outcome.confidence),
        accuracy: mean(range, Outcome::score),
    };
    ranges.iter().filter(|range| !range.is_empty()).map(sum_up).collect()
}

fn mean(outcomes: &[Outcome], value: impl Fn(&Outcome) -> f64) -> f64 {
    outcomes.iter().map(value).sum::<f64>() / outcomes.len().max(1) as f64
}

/// A toss-up with half of its letters shown. Each puzzle has a stream of its own, so the threads
/// make no difference.
fn half_shown(answer: &Phrase, seed: u64, number: usize) -> Puzzle {
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    rng.set_stream(number as u64);
    let cells = answer.cells();
    let mut shown: Vec<_> = (0..cells.len()).filter(|&at| cells[at].holds_letter()).collect();
    shown.shuffle(&mut rng);
    shown.truncate(shown.len() / 2);
    answer.toss_up(|at| shown.contains(&at))
}

/// Labels that differ only in case, spacing or punctuation are one group, named as first seen.
fn groups<'a>(labelled: impl Iterator<Item = (&'a str, Outcome)>) -> Vec<Group> {
    let mut groups = BTreeMap::new();
    for (name, outcome) in labelled.filter(|(name, _)| !name.is_empty()) {
        let key = name.chars().filter(|&c| c.is_alphanumeric() || c == '_');
        let key: String = key.flat_map(char::to_lowercase).collect();
        groups.entry(key).or_insert((name, Vec::new())).1.push(outcome);
    }
    let mut groups: Vec<_> = groups.into_values().collect();
    groups.sort_by_key(|(_, outcomes)| Reverse(outcomes.len()));
    let group = |(name, outcomes): (&str, Vec<_>)| Group {
        name: name.to_owned(),
        figures: Figures::of(&outcomes),
    };
    groups.into_iter().map(group).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn figures_match_a_worked_example() {
        let outcomes = [(Some(0), 1.0), (Some(3), 0.9), (Some(0), 0.5), (None, 0.0)];
        let outcomes = outcomes.map(|(place, confidence)| Outcome { place, confidence });
        let figures = Figures::of(&outcomes);
        assert_eq!((figures.accuracy, figures.top_ten_accuracy), (0.5, 0.75));
        assert!((figures.calibration_error - (0.9 + 0.5) / 4.0).abs() < 1e-12);
        assert!((figures.brier_score - (0.81 + 0.25) / 4.0).abs() < 1e-12);
        assert_eq!(Vec::from_iter(calibration(&outcomes).iter().map(|r| r.boards)), [1, 1, 2]);
    }
}
