//! Fits the Wheel model's weights on an archive of real puzzles.
//!
//! The ranker must learn how far to trust the other fitted parts on puzzles that are new to them.
//! So the archive is cut into folds, and a fold's boards are solved with a predictor, word counts
//! and an archive made from the other folds. Some puzzles of each fold are kept from the ranker
//! too, and the figures that are printed come from those.

mod boards;
mod learner;
mod predictor;
mod primer;
mod ranker;

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;
use std::sync::Arc;

use anyhow::{Context, Result, ensure};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use rayon::prelude::*;
use wordwright_lexicon::{Bytes, decode_text};
use wordwright_wheel::model::Model;
use wordwright_wheel::model::fitted::{Fitted, Ranker, Usage};
use wordwright_wheel::model::format::{SectionWriter, Sections};
use wordwright_wheel::model::network::Network;
use wordwright_wheel::{Archive, Category, Figures, PastPuzzle, Query, Solver};

use self::learner::Schedule;
use self::predictor::{Lesson, Teacher};
use self::ranker::Case;
use super::{TABLE_FILES, WEIGHTS_FILE};

const FOLDS: usize = 5;
/// One puzzle in this many is kept from the ranker.
const HELD_OUT: usize = 7;
const FEWEST_PUZZLES: usize = 1_000;
/// A word's count is kept only if this many puzzles hold it, so that no one puzzle leaves a trace.
const LEAST_PUZZLES: u32 = 2;

const PRIMING: Schedule = Schedule { epochs: 2, batch: 128, rate: 3e-3, decay: 0.02, dropout: 0.0 };
const TUNING: Schedule = Schedule { epochs: 4, batch: 128, rate: 2e-3, decay: 0.05, dropout: 0.15 };
const RANKING: Schedule = Schedule { epochs: 3, batch: 32, rate: 3e-3, decay: 0.1, dropout: 0.1 };

/// The widths that training boards are searched with. Narrow ones are quick, and teach the ranker
/// its doubt at any width.
const WIDTHS: [usize; 4] = [20, 60, Query::DEFAULT_WIDTH, Query::DEFAULT_WIDTH];
const NO_CATEGORY: f64 = 0.07;
/// One puzzle in this many is in the archive that its boards are solved with, as shows repeat some.
const REPEAT_EVERY: usize = 83;
/// One puzzle in this many is on a short list, like a user's list of titles.
const LISTED_EVERY: usize = 97;
const SHORT_LIST_SHARE: f64 = 0.05;

/// Fits the weights on the archive at `path`, making `boards` boards of each puzzle.
pub(crate) fn run(path: &Path, boards: usize) -> Result<()> {
    let read = |file: &&str| Ok(Bytes::from(fs::read(crate::root().join(file))?));
    let files: Vec<Bytes> = TABLE_FILES.iter().map(read).collect::<Result<_>>()?;
    let model = Arc::new(Model::read(&Sections::parse(&files)?)?);
    let english = model.english.as_ref().context("the tables are not those of English")?;
    let bytes = fs::read(path).with_context(|| format!("cannot read {}", path.display()))?;
    let archive = Archive::parse(&decode_text(&bytes)?, &model.alphabet)?;
    let puzzles = archive.puzzles();
    ensure!(puzzles.len() >= FEWEST_PUZZLES, "the fit needs {FEWEST_PUZZLES} puzzles or more");

    let (teacher, rng) = (Teacher::new(&model, english), &mut stream(0));
    let lesson =
        |past: &PastPuzzle| Lesson::new(&model, past.answer(), Category::new(past.category()), 0);
    let lessons: Vec<_> = puzzles.iter().map(lesson).collect();
    let primed = {
        let primer = primer::lessons(&model, english, rng)?;
        eprintln!("priming the predictor on {} phrases", primer.len());
        let untrained = teacher.untrained(&lessons[0], rng);
        teacher.train(untrained, &primer.iter().collect::<Vec<_>>(), PRIMING, rng)
    };
    let fit = Fit { model: &model, puzzles, lessons, teacher, primed, boards };

    let (mut training, mut tests) = (Vec::new(), BTreeMap::<_, Vec<_>>::new());
    for (set, case) in (0..FOLDS).flat_map(|fold| fit.cases(fold)) {
        match set {
            Some(set) => tests.entry(set).or_default().push(case),
            None => training.push(case),
        }
    }
    eprintln!("training the ranker on {} boards", training.len());
    let ranker = ranker::train(&mut training, RANKING, &mut stream(1));
    tests.iter().for_each(|(set, cases)| report(*set, cases, &ranker));

    let mut writer = SectionWriter::default();
    Fitted { ranker, ..fit.learn(|_| true) }.write(&mut writer);
    crate::write_output(WEIGHTS_FILE, writer.finish())
}

/// A stream of random numbers, so that the weights do not depend on the order of the work.
fn stream(number: usize) -> ChaCha8Rng {
    let mut rng = ChaCha8Rng::seed_from_u64(0);
    rng.set_stream(number as u64);
    rng
}

/// Whether test boards had the archive, and the name of their set.
type TestSet = (bool, &'static str);

struct Fit<'a> {
    model: &'a Arc<Model>,
    puzzles: &'a [PastPuzzle],
    lessons: Vec<Lesson>,
    teacher: Teacher<'a>,
    primed: Network,
    boards: usize,
}

impl Fit<'_> {
    fn lessons(&self, chosen: impl Fn(usize) -> bool) -> Vec<&Lesson> {
        (0..self.lessons.len()).filter(|&at| chosen(at)).map(|at| &self.lessons[at]).collect()
    }

    /// The word counts and the predictor from the chosen puzzles.
    fn learn(&self, chosen: impl Fn(usize) -> bool) -> Fitted {
        let lessons = self.lessons(chosen);
        let words = lessons.iter().map(|lesson| (lesson.category.kind(), &lesson.tokens[..]));
        Fitted {
            usage: Usage::count(words, LEAST_PUZZLES),
            predictor: self.teacher.train(self.primed.clone(), &lessons, TUNING, &mut stream(2)),
            ranker: Ranker::default(),
        }
    }

    /// The boards of one fold. Those to train on have no set.
    fn cases(&self, fold: usize) -> Vec<(Option<TestSet>, Case)> {
        let is_own = |at: usize| at % FOLDS == fold;
        let is_test = |at: usize| at.is_multiple_of(HELD_OUT);
        let is_repeat = |at: usize| at.is_multiple_of(REPEAT_EVERY) && !is_test(at);
        let is_listed = |at: usize| at.is_multiple_of(LISTED_EVERY);
        let fitted = self.learn(|at| !is_own(at));
        let gain = self.teacher.gain(&fitted.predictor, &self.lessons(is_own), &mut stream(3));
        eprintln!("fold {}: the predictor gains {gain:.3} nats a word", fold + 1);

        let places = || 0..self.puzzles.len();
        let plain = Solver::from_parts(self.model.clone(), fitted);
        let archived = plain.with_archive(
            places().filter(|&at| !is_own(at) || is_repeat(at)).map(|at| &self.puzzles[at]),
        );
        let list = places().filter(|&at| is_listed(at));
        let list: Vec<_> =
            list.map(|at| PastPuzzle::new(self.puzzles[at].answer().clone(), "")).collect();
        let listed = plain.with_archive(&list);

        let of_puzzle = |at: usize| {
            let (past, category, rng) =
                (&self.puzzles[at], &self.lessons[at].category, &mut stream(4 + at));
            let case = |solver: &Solver, query: &Query| {
                solver.evidence(query, past.answer()).map(Case::new)
            };
            let mut cases = Vec::new();
            if is_test(at) {
                for (set, puzzle) in boards::for_testing(past, rng) {
                    let query = Query::new(&puzzle).with_category(category);
                    cases.extend(case(&plain, &query).map(|case| (Some((false, set)), case)));
                    cases.extend(case(&archived, &query).map(|case| (Some((true, set)), case)));
                }
                return cases;
            }
            for turn in at..at + self.boards {
                let puzzle = boards::for_training(past.answer(), turn, rng);
                let query =
                    Query::new(&puzzle).with_width(*WIDTHS.choose(rng).unwrap_or(&WIDTHS[0]));
                let query = if rng.random_bool(NO_CATEGORY) {
                    query
                } else {
                    query.with_category(category)
                };
                let solver = match rng.random_bool(0.5) {
                    true if is_listed(at) || rng.random_bool(SHORT_LIST_SHARE) => &listed,
                    true => &archived,
                    false => &plain,
                };
                cases.extend(case(solver, &query).map(|case| (None, case)));
            }
            cases
        };
        places().into_par_iter().filter(|&at| is_own(at)).flat_map_iter(of_puzzle).collect()
    }
}

fn report((with_archive, set): TestSet, cases: &[Case], ranker: &Ranker) {
    let (outcomes, losses): (Vec<_>, Vec<_>) = cases.iter().map(|case| case.judge(ranker)).unzip();
    let Figures { boards, accuracy, calibration_error, brier_score, .. } = Figures::of(&outcomes);
    let percent = |test: fn(Option<usize>) -> bool| {
        100.0 * cases.iter().filter(|case| test(case.place_in_search())).count() as f64
            / boards as f64
    };
    eprintln!(
        "{set:6} {:8} {boards:5} boards: found {:.1}, first in the search {:.1}, first {:.1}, \
         loss {:.4}, calibration error {calibration_error:.3}, Brier {brier_score:.3}",
        if with_archive { "archive" } else { "built-in" },
        percent(|place| place.is_some()),
        percent(|place| place == Some(0)),
        100.0 * accuracy,
        losses.iter().sum::<f64>() / boards as f64,
    );
}
