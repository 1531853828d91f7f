//! `hangman/optimal`: the most games that any strategy can win.

use std::path::PathBuf;

use wordwright_hangman::exact::{self, Goals, OptimalLength, Proof};
use wordwright_host::{Error, message};
use wordwright_macros::{request, response};

use super::settings;
use crate::context::Context;
use crate::fields;
use crate::operation::{Cost, Operation};
use crate::source::{Purpose, WordSource};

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

        let goals = Goals { seconds, fewest_lives: self.fewest_lives, trees: tree.is_some() };
        let Proof { by_length, trees, lengths_without_tree, .. } =
            exact::prove(&lexicon, lengths, lives, goals, context.control());
        for length in lengths_without_tree {
            let warning = message!(
                "no_time_for_tree",
                "there was no time for the tree of length {length}",
                length
            );
            context.warn(warning);
        }
        tree.zip(trees).map_or(Ok(()), |(file, trees)| file.write(trees))?;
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
