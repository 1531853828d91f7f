//! `wheel/eval`: the solver's accuracy and calibration on the user's puzzles.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashSet};
use std::sync::atomic::{AtomicU64, Ordering};

use rand::SeedableRng;
use rand::seq::SliceRandom;
use rand_chacha::ChaCha8Rng;
use rayon::prelude::*;
use serde::{Deserialize, Serialize};
use wordwright_lexicon::{Alphabet, LetterSet};
use wordwright_wheel::{Accuracy, Category, Outcome, PastPuzzle, Phrase, Puzzle, Query};

use super::NeuralFields;
use crate::error::Invalid;
use crate::{Context, Error, Operation, WordSource, fields};

/// RSTLNE and the usual picks of the bonus round.
const ENGLISH_CALLED: &str = "RSTLNECDMA";
/// In another language, as many of the file's commonest letters are called.
const LETTERS_CALLED: usize = ENGLISH_CALLED.len();
const DEFAULT_TOP: usize = 20;

/// Measure the solver's accuracy and calibration on puzzles whose answers are known.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "clap", derive(clap::Args))]
#[serde(default)]
#[non_exhaustive]
pub struct EvalRequest {
    /// The puzzles: a stored archive, or a CSV, TSV or text file. Its column `board`, if it has
    /// one, gives the boards.
    #[cfg_attr(feature = "clap", arg(value_name = "FILE"))]
    pub puzzles: String,
    /// The letters that are called on the other boards. Default: RSTLNECDMA, or in another
    /// language the file's ten commonest.
    #[cfg_attr(feature = "clap", arg(long, value_name = "LETTERS"))]
    pub called: Option<String>,
    /// Show a random half of the cells of those boards instead.
    #[cfg_attr(feature = "clap", arg(long))]
    pub tossup: bool,
    /// The seed of the toss-ups. Default: a random one, which is reported.
    #[cfg_attr(feature = "clap", arg(long))]
    pub seed: Option<u64>,
    /// Other puzzles, for the solver to learn from.
    #[cfg_attr(feature = "clap", arg(long, short))]
    pub archive: Option<String>,
    /// Stop after this long, and report on the boards solved so far.
    #[cfg_attr(feature = "clap", arg(long))]
    pub seconds: Option<f64>,
    /// How many rounds and categories to list, or 0 for all. Default: 20.
    #[cfg_attr(feature = "clap", arg(long, short = 'n', value_name = "N"))]
    pub top: Option<usize>,
    /// The neural model.
    #[cfg_attr(feature = "clap", command(flatten))]
    #[serde(flatten)]
    pub model: NeuralFields,
    /// The language and the words.
    #[cfg_attr(feature = "clap", command(flatten))]
    #[serde(flatten)]
    pub source: WordSource,
}

/// How the solver did.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct EvalResponse {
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
#[derive(Clone, Debug, Serialize)]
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
#[derive(Clone, Debug, Serialize)]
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
#[derive(Clone, Debug, Serialize)]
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

impl Operation for EvalRequest {
    const NAME: &'static str = "wheel/eval";
    type Response = EvalResponse;

    fn execute(&self, context: &Context<'_>) -> Result<EvalResponse, Error> {
        if self.puzzles.is_empty() {
            return Err(Error::invalid("puzzles: give the puzzles to measure on"));
        }
        let seconds = fields::seconds(self.seconds)?;
        let solver = context.wheel_solver(&self.source, self.archive.as_deref())?;
        let file = context.wheel_archive(&self.puzzles, solver.alphabet())?;
        let puzzles = file.puzzles();
        self.warn_of_overlap(context, puzzles, solver.alphabet())?;
        let (called, seed) = (self.called(puzzles, solver.alphabet())?, context.seed(self.seed));

        let second_opinion = self.model.load(context, solver.alphabet())?;

        let control = context.control();
        let control = seconds.map_or_else(|| control.clone(), |s| control.with_seconds(s));
        let done = AtomicU64::new(0);
        let solve = |(number, past): (usize, &PastPuzzle)| {
            let puzzle = past.board().cloned().unwrap_or_else(|| match self.tossup {
                true => half_shown(past.answer(), seed, number),
                false => past.answer().after_calling(called),
            });
            let query = Query::new(&puzzle).with_category(&Category::new(past.category()));
            let mut analysis = solver.solve(&query.with_family(self.source.family == Some(true)));
            second_opinion.apply(&mut analysis, past.category())?;
            let done = done.fetch_add(1, Ordering::Relaxed) + 1;
            control.report("boards", done, Some(puzzles.len() as u64));
            Ok((number, Outcome::new(&analysis, past.answer())))
        };
        let unstopped = puzzles.par_iter().enumerate().filter(|_| !control.should_stop());
        let solved: Vec<_> = unstopped.map(solve).collect::<Result<_, Error>>()?;
        if solved.len() < puzzles.len() {
            context.warn_text(format_args!(
                "stopped after {} of {} boards",
                solved.len(),
                puzzles.len()
            ));
        }

        let accuracy =
            Accuracy::of(&solved.iter().map(|&(_, outcome)| outcome).collect::<Vec<_>>());
        let by = |label: fn(&PastPuzzle) -> &str| {
            let labelled =
                solved.iter().map(|&(number, outcome)| (label(&puzzles[number]), outcome));
            groups(labelled, fields::top(self.top, DEFAULT_TOP))
        };
        let calibration = accuracy.bins.iter().map(|bin| CalibrationRange {
            boards: bin.boards,
            probability: bin.confidence,
            accuracy: bin.right,
        });
        Ok(EvalResponse {
            all: Figures::new(&accuracy),
            by_round: by(PastPuzzle::round),
            by_category: by(PastPuzzle::category),
            calibration: calibration.collect(),
            seed: self.tossup.then_some(seed),
        })
    }
}

impl EvalRequest {
    fn called(&self, puzzles: &[PastPuzzle], alphabet: &Alphabet) -> Result<LetterSet, Error> {
        if self.tossup && self.called.is_some() {
            return Err(Error::invalid(
                "give called or tossup, since no letters are called in a toss-up",
            ));
        }
        let usual = (alphabet.code() == "en").then_some(ENGLISH_CALLED);
        if let Some(called) = self.called.as_deref().or(usual) {
            return alphabet.parse_set(called).invalid("called");
        }
        let mut counts = BTreeMap::new();
        for letter in puzzles.iter().flat_map(|past| past.answer().letters()) {
            *counts.entry(letter).or_insert(0u64) += 1;
        }
        let mut counts: Vec<_> = counts.into_iter().collect();
        counts.sort_by_key(|&(_, count)| Reverse(count));
        Ok(counts.into_iter().take(LETTERS_CALLED).map(|(letter, _)| letter).collect())
    }

    fn warn_of_overlap(
        &self,
        context: &Context<'_>,
        puzzles: &[PastPuzzle],
        alphabet: &Alphabet,
    ) -> Result<(), Error> {
        let Some(name) = &self.archive else { return Ok(()) };
        let archive = context.wheel_archive(name, alphabet)?;
        let known: HashSet<_> = archive.puzzles().iter().map(PastPuzzle::answer).collect();
        let shared = puzzles.iter().filter(|past| known.contains(past.answer())).count();
        if shared > 0 {
            context.warn_text(format_args!(
                "the archive holds {shared} of the {} answers, which flatters the figures",
                puzzles.len()
            ));
        }
        Ok(())
    }
}

impl Figures {
    fn new(accuracy: &Accuracy) -> Self {
        Self {
            boards: accuracy.boards,
            accuracy: accuracy.first,
            top_ten_accuracy: accuracy.top_ten,
            calibration_error: accuracy.calibration_error,
            brier_score: accuracy.brier,
        }
    }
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
fn groups<'a>(labelled: impl Iterator<Item = (&'a str, Outcome)>, top: usize) -> Vec<Group> {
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
        figures: Figures::new(&Accuracy::of(&outcomes)),
    };
    groups.into_iter().take(top).map(group).collect()
}
