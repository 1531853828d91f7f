//! `hangman/optimal`: the most games that any strategy can win.

use std::path::PathBuf;

use wordwright_hangman::exact::{self, Optimum};
use wordwright_host::{Error, message};
use wordwright_macros::{request, response};

use super::settings;
use crate::context::Context;
use crate::fields;
use crate::operation::{Cost, Operation};
use crate::source::{Purpose, WordSource};

/// The fewest lives of some lengths are out of reach, so that search must have an end.
const FEWEST_LIVES_SECONDS: f64 = 60.0;

/// Prove the most games that any strategy can win, with every word the secret once.
#[request]
pub struct OptimalRequest {
    /// The miss with this number loses. Default: 6.
    pub lives: Option<u32>,
    /// The fewest letters in a word.
    pub min_length: Option<usize>,
    /// The most letters in a word.
    pub max_length: Option<usize>,
    /// Stop after this long, and give bounds for what is not proved. Default: no limit, but 60 for
    /// the fewest lives.
    pub seconds: Option<f64>,
    /// Also find the fewest lives with which every word of each length is won.
    pub fewest_lives: bool,
    /// Write the decision tree to this file, as JSON.
    #[arg(value_name = "FILE")]
    pub tree: Option<PathBuf>,
    /// Let the tree replace a file that is there.
    pub replace: bool,
    /// The words.
    #[flatten]
    pub source: WordSource,
}

/// The result of best play.
#[response]
pub struct OptimalResponse {
    /// The number of words.
    pub games: u64,
    /// The games that the best strategy found wins.
    pub wins: u64,
    /// No strategy wins more.
    pub wins_at_most: u64,
    /// Whether those two are equal.
    pub proved: bool,
    /// The same for each length that has words, shortest first.
    pub by_length: Vec<OptimalLength>,
}

/// The result of best play on the words of one length.
#[response]
pub struct OptimalLength {
    /// The words' length.
    pub length: usize,
    /// The number of words.
    pub games: u64,
    /// The games that the best strategy found wins.
    pub wins: u64,
    /// No strategy wins more.
    pub wins_at_most: u64,
    /// Whether those two are equal.
    pub proved: bool,
    /// The lives that win every word, if `fewest_lives` was set.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub lives_needed: Option<LivesNeeded>,
}

/// Bounds on the fewest lives that always win. They are equal once that number is proved.
#[response]
#[derive(Copy)]
pub struct LivesNeeded {
    /// With fewer lives, every strategy loses some word.
    pub at_least: usize,
    /// With this many, some strategy loses none.
    pub at_most: usize,
}

impl Operation for OptimalRequest {
    const NAME: &'static str = "hangman/optimal";
    const FILES: &'static [&'static str] = &["tree"];
    type Response = OptimalResponse;

    fn cost(&self) -> Cost {
        Cost::Long
    }

    fn execute(&self, context: &Context<'_>) -> Result<OptimalResponse, Error> {
        let lives = settings::lives(self.lives)?;
        let lengths = fields::lengths(self.min_length, self.max_length)?;
        let seconds = fields::seconds(self.seconds)?;
        let lexicon = context.study_lexicon(&self.source, Purpose::Guessing)?;
        let tree = self.tree.as_ref().map(|path| context.output(path, self.replace)).transpose()?;

        let budget = seconds.unwrap_or(f64::INFINITY);
        let whole = context.control().with_seconds(budget);
        // The fewest lives get at least half of the time.
        let control = whole.with_seconds(if self.fewest_lives { budget / 2.0 } else { budget });
        let optima = match tree {
            None => exact::optimum(&lexicon, lengths.clone(), lives, &control),
            Some(file) => {
                let found = exact::optimum_with_trees(&lexicon, lengths.clone(), lives, &control);
                for (optimum, _) in found.iter().filter(|(_, tree)| tree.is_none()) {
                    context.warn(message!(
                        "no_time_for_tree",
                        "there was no time for the tree of length {length}",
                        length = optimum.length
                    ));
                }
                file.write(exact::trees_to_json(&found, lives, lexicon.alphabet()))?;
                found.into_iter().map(|(optimum, _)| optimum).collect()
            }
        };
        let mut by_length: Vec<_> = optima.iter().map(OptimalLength::new).collect();
        if self.fewest_lives {
            let control = whole.with_seconds(seconds.unwrap_or(FEWEST_LIVES_SECONDS));
            for (row, found) in
                by_length.iter_mut().zip(exact::fewest_lives(&lexicon, lengths, &control))
            {
                row.lives_needed = Some(LivesNeeded {
                    at_least: found.lives.at_least,
                    at_most: found.lives.at_most,
                });
            }
        }
        let total = |field: fn(&OptimalLength) -> u64| by_length.iter().map(field).sum();
        Ok(OptimalResponse {
            games: total(|row| row.games),
            wins: total(|row| row.wins),
            wins_at_most: total(|row| row.wins_at_most),
            proved: by_length.iter().all(|row| row.proved),
            by_length,
        })
    }
}

impl OptimalLength {
    fn new(optimum: &Optimum) -> Self {
        Self {
            length: optimum.length,
            games: optimum.games as u64,
            wins: optimum.wins.at_least as u64,
            wins_at_most: optimum.wins.at_most as u64,
            proved: optimum.wins.proved().is_some(),
            lives_needed: None,
        }
    }
}
