//! Measures the solver on the puzzles that the last fit held out, to choose among changes.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use rand::RngExt;
use rayon::prelude::*;
use wordwright_lexicon::{Alphabet, Bytes};
use wordwright_wheel::model::format::SectionWriter;
use wordwright_wheel::model::phrasebook::Phrasebook;
use wordwright_wheel::{Category, Figures, Outcome, PastPuzzle, Phrase, Puzzle, Query, Solver};

use super::{boards, is_held_out, read_archive, stream};
use crate::wheel::text::{self, Written};
use crate::wheel::{PACKAGED_FILES, PAIRING_FILE, read_files, small};

/// Where a fit leaves weights that have not seen the held-out puzzles.
pub(super) const WEIGHTS_FILE: &str = "target/wheel-held-out.bin";
/// So many written phrases of names and titles are tried, if some are left out of the phrasebook.
const UNSEEN_NAMES: usize = 2_000;

/// What to measure.
#[derive(clap::Args)]
pub(crate) struct Trial {
    /// The table that `fit-wheel` was given
    archive: PathBuf,
    /// The share of the written phrases to count
    #[arg(long, default_value_t = 1.0)]
    text: f64,
    /// Measure the small model
    #[arg(long)]
    small: bool,
    /// Give the solver the other puzzles as its archive
    #[arg(long)]
    with_archive: bool,
}

/// A board of a held-out puzzle.
pub(super) struct Board {
    pub(super) set: &'static str,
    pub(super) puzzle: Puzzle,
    pub(super) answer: Phrase,
    pub(super) category: String,
}

/// The solver with the held-out weights, and a phrasebook of these phrases.
pub(super) fn solver(phrases: &[Written], is_small: bool) -> Result<Solver> {
    let weights = fs::read(crate::root().join(WEIGHTS_FILE)).context("run `fit-wheel` first")?;
    let mut files = read_files(&[&PACKAGED_FILES[..], &[PAIRING_FILE]].concat())?;
    files.push(Bytes::from(weights));
    let mut lines = SectionWriter::default();
    Phrasebook::write_lines(&text::lines(phrases), &mut lines);
    files.push(lines.finish().into());
    if is_small {
        files = small::shrink(&files, phrases)?;
        let sizes = files.iter().map(|file| Ok(crate::site::gzip(file)?.len()));
        let sizes = sizes.collect::<Result<Vec<_>>>()?;
        eprintln!("gzipped: {sizes:?}, {} bytes in all", sizes.iter().sum::<usize>());
    }
    Ok(Solver::from_files(&files)?)
}

/// The boards of the held-out puzzles, and the other puzzles.
pub(super) fn split(archive: &Path) -> Result<(Vec<Board>, Vec<PastPuzzle>)> {
    let (mut boards, mut others) = (Vec::new(), Vec::new());
    for (at, past) in read_archive(archive)?.puzzles().iter().enumerate() {
        if !is_held_out(at) {
            others.push(past.clone());
            continue;
        }
        boards.extend(boards::for_testing(past, &mut stream(4 + at)).into_iter().map(
            |(set, puzzle)| Board {
                set,
                puzzle,
                answer: past.answer().clone(),
                category: past.category().to_owned(),
            },
        ));
    }
    Ok((boards, others))
}

pub(crate) fn run(trial: &Trial) -> Result<()> {
    let rng = &mut stream(0);
    let (counted, left_out): (Vec<_>, Vec<_>) =
        text::read()?.into_iter().partition(|_| rng.random::<f64>() < trial.text);
    let (mut boards, others) = split(&trial.archive)?;
    boards.extend(unseen_names(&left_out));
    let solver = solver(&counted, trial.small)?;
    let solver = if trial.with_archive { solver.with_archive(&others) } else { solver };

    let judge = |board: &Board| {
        let category = Category::new(&board.category);
        let analysis = solver.solve(&Query::new(&board.puzzle).with_category(&category));
        let mut groups = vec![board.set.to_owned()];
        if ["bonus", "main", "tossup"].contains(&board.set) {
            groups.extend(["all three".to_owned(), format!("in {:?}", category.kind())]);
            groups.extend(category.kind().is_name().then(|| "names and titles".to_owned()));
        }
        let is_invented = analysis.solutions().first().is_some_and(|first| first.invented);
        groups.extend(is_invented.then(|| "first is invented".to_owned()));
        (groups, Outcome::new(&analysis, &board.answer))
    };
    let mut groups = BTreeMap::<_, Vec<_>>::new();
    for (names, outcome) in boards.par_iter().map(judge).collect::<Vec<_>>() {
        names.into_iter().for_each(|name| groups.entry(name).or_default().push(outcome));
    }
    println!("{} phrases", counted.len());
    println!("{:20} boards  found  first  claimed  calibration  Brier", "");
    for (name, outcomes) in groups {
        let Figures { boards, accuracy, calibration_error, brier_score, .. } =
            Figures::of(&outcomes);
        let percent =
            |of: fn(&Outcome) -> f64| 100.0 * outcomes.iter().map(of).sum::<f64>() / boards as f64;
        println!(
            "{name:20} {boards:6} {:6.1} {:6.1} {:8.1} {calibration_error:12.3} {brier_score:6.3}",
            percent(|outcome| f64::from(outcome.place.is_some())),
            100.0 * accuracy,
            percent(|outcome| outcome.confidence),
        );
    }
    Ok(())
}

/// Boards of names and titles that the solver has not been told of. Real puzzles hold too few
/// unknown words to show how often an invented spelling is right.
fn unseen_names(left_out: &[Written]) -> Vec<Board> {
    let (english, rng) = (Alphabet::english(), &mut stream(1));
    let names: Vec<_> = left_out.iter().filter(|own| own.category.kind().is_name()).collect();
    let board = |written: &&Written| {
        let answer = Phrase::parse(&written.text, &english).ok()?;
        let puzzle = boards::nearly_solved(&answer, rng);
        Some(Board { set: "unseen names", puzzle, answer, category: written.label.clone() })
    };
    names.iter().step_by(names.len() / UNSEEN_NAMES + 1).filter_map(board).collect()
}
