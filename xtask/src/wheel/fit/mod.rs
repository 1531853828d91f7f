//! Fits the Wheel model's weights on an archive of real puzzles.
//!
//! The ranker must learn how far to trust the other fitted parts on puzzles that are new to them.
//! So the archive is cut into folds, and a fold's boards are solved with a predictor, word counts
//! and an archive made from the other folds. Some puzzles of each fold are kept from the ranker
//! too, and [`held_out`] measures on those.

mod boards;
pub(crate) mod held_out;
mod learner;
#[cfg(feature = "neural")]
pub(crate) mod neural;
mod predictor;
mod primer;
mod ranker;

use std::fs;
use std::path::Path;
use std::sync::Arc;

use anyhow::{Context, Result, ensure};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use rayon::prelude::*;
use wordwright_lexicon::{Alphabet, decode_text};
use wordwright_wheel::model::fitted::{Fitted, Ranker, Usage};
use wordwright_wheel::model::format::{SectionWriter, Sections};
use wordwright_wheel::model::network::Network;
use wordwright_wheel::model::token::{Origin, Token};
use wordwright_wheel::model::{English, Model};
use wordwright_wheel::{Archive, Category, PastPuzzle, Phrase, Query, Solver};

use self::learner::Schedule;
use self::predictor::{Lesson, Teacher};
use self::ranker::Case;
use super::{WEIGHTS_FILE, read_tables, text};

const FOLDS: usize = 5;
/// One puzzle in this many is kept from the ranker.
const HELD_OUT: usize = 7;
const FEWEST_PUZZLES: usize = 1_000;
/// A word's count is kept only if this many puzzles hold it, so that no one puzzle leaves a trace.
const LEAST_PUZZLES: u32 = 2;

/// One in this many of the primer's phrases is read again with the written ones.
const PRIMER_KEPT: usize = 4;
const PRIMING: Schedule = Schedule { epochs: 1, batch: 256, rate: 3e-3, decay: 0.02, dropout: 0.0 };
const READING: Schedule =
    Schedule { epochs: 3, batch: 256, rate: 2e-3, decay: 0.03, dropout: 0.05 };
const TUNING: Schedule =
    Schedule { epochs: 3, batch: 256, rate: 1.2e-3, decay: 0.03, dropout: 0.2 };
const RANKING: Schedule = Schedule { epochs: 5, batch: 32, rate: 3e-3, decay: 0.1, dropout: 0.1 };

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
    let model = Arc::new(Model::read(&Sections::parse(&read_tables()?)?)?);
    let english = model.english.as_ref().context("the tables are not those of English")?;
    let archive = read_archive(path)?;
    let puzzles = archive.puzzles();
    ensure!(puzzles.len() >= FEWEST_PUZZLES, "the fit needs {FEWEST_PUZZLES} puzzles or more");

    let (teacher, rng) = (Teacher::new(&model, english), &mut stream(0));
    let lesson =
        |past: &PastPuzzle| Lesson::new(&model, past.answer(), Category::new(past.category()), 0);
    let lessons: Vec<_> = puzzles.iter().map(lesson).collect();
    let primed = prime(&model, english, &teacher, &lessons[0], rng)?;
    let fit = Fit { model: &model, puzzles, lessons, teacher, primed, boards };

    let mut training: Vec<_> = (0..FOLDS).flat_map(|fold| fit.cases(fold)).collect();
    eprintln!("training the ranker on {} boards", training.len());
    let ranker = ranker::train(&mut training, RANKING, &mut stream(1));
    let write = |path: &str, fitted| {
        let mut writer = SectionWriter::default();
        Fitted { ranker: ranker.clone(), ..fitted }.write(&mut writer);
        crate::write_output(path, writer.finish())
    };
    write(held_out::WEIGHTS_FILE, fit.learn(|at| !is_held_out(at)))?;
    write(WEIGHTS_FILE, fit.learn(|_| true))
}

/// The predictor before it has seen a puzzle. `sample` shows the shape of its inputs.
fn prime(
    model: &Model,
    english: &English,
    teacher: &Teacher,
    sample: &Lesson,
    rng: &mut ChaCha8Rng,
) -> Result<Network> {
    let primer = primer::lessons(model, english, rng)?;
    let written: Vec<_> = (text::read()?.into_iter())
        .filter_map(|own| Some((Phrase::parse(&own.text, &model.alphabet).ok()?, own.category)))
        .map(|(phrase, category)| Lesson::new(model, &phrase, category, 0))
        .collect();
    eprintln!("priming the predictor on {} phrases", primer.len() + written.len());
    let all = Vec::from_iter(primer.iter().chain(&written));
    let primed = teacher.train(teacher.untrained(sample, rng), &all, PRIMING, rng);
    // Some of the primer stays among the written phrases, or it would be forgotten.
    let mixed = Vec::from_iter(written.iter().chain(primer.iter().step_by(PRIMER_KEPT)));
    Ok(teacher.train(primed, &mixed, READING, rng))
}

fn read_archive(path: &Path) -> Result<Archive> {
    let bytes = fs::read(path).with_context(|| format!("cannot read {}", path.display()))?;
    Ok(Archive::parse(&decode_text(&bytes)?, &Alphabet::english())?)
}

fn is_held_out(at: usize) -> bool {
    at.is_multiple_of(HELD_OUT)
}

/// A stream of random numbers, so that the weights do not depend on the order of the work.
fn stream(number: usize) -> ChaCha8Rng {
    let mut rng = ChaCha8Rng::seed_from_u64(0);
    rng.set_stream(number as u64);
    rng
}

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
        // The ids of other words change with the phrasebook, and in the small model.
        let common = |lesson: &&Lesson| -> (_, Vec<Token>) {
            let tokens = lesson.tokens.iter().filter(|token| token.origin == Origin::Common);
            (lesson.category.kind(), tokens.copied().collect())
        };
        let words: Vec<_> = lessons.iter().map(common).collect();
        Fitted {
            usage: Usage::count(
                words.iter().map(|(kind, tokens)| (*kind, &tokens[..])),
                LEAST_PUZZLES,
            ),
            predictor: self.teacher.train(self.primed.clone(), &lessons, TUNING, &mut stream(2)),
            ranker: Ranker::default(),
        }
    }

    /// The boards of one fold.
    fn cases(&self, fold: usize) -> Vec<Case> {
        let is_own = |at: usize| at % FOLDS == fold;
        let is_repeat = |at: usize| at.is_multiple_of(REPEAT_EVERY);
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
            let mut cases = Vec::new();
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
                cases.extend(solver.evidence(&query, past.answer()).map(Case::new));
            }
            cases
        };
        places()
            .into_par_iter()
            .filter(|&at| is_own(at) && !is_held_out(at))
            .flat_map_iter(of_puzzle)
            .collect()
    }
}
