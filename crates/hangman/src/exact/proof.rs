//! The optimum, its trees and the fewest lives, within one budget of time.

use std::ops::RangeInclusive;

use serde::Serialize;
use wordwright_lexicon::{Control, Lexicon};

use super::bounds::Bounds;
use super::lives::fewest_lives;
use super::optimum::{Optimum, optimum, optimum_with_trees};
use super::tree_file::trees_to_json;

/// The fewest lives of some lengths can be out of reach, so that search must have an end.
const FEWEST_LIVES_SECONDS: f64 = 60.0;

/// What [`prove`] is to find beside the optimum, and how long it may take.
#[derive(Clone, Copy, Debug, Default)]
pub struct Goals {
    /// The most time for all of it. The default is no limit, but 60 for the fewest lives.
    pub seconds: Option<f64>,
    /// Whether to find the fewest lives that win every word. That gets at least half of the time.
    pub fewest_lives: bool,
    /// Whether to write out the decision trees.
    pub trees: bool,
}

/// What [`prove`] has found.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Proof {
    /// The result for each length that has words, shortest first.
    pub by_length: Vec<OptimalLength>,
    /// The decision trees as a line of JSON, if they were asked for.
    pub trees: Option<String>,
    /// The lengths for whose tree there was no time.
    pub lengths_without_tree: Vec<usize>,
}

/// The result of best play on the words of one length.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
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
#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct LivesNeeded {
    /// With fewer lives, every strategy loses some word.
    pub at_least: usize,
    /// With this many, some strategy loses none.
    pub at_most: usize,
}

/// The optimum with `lives` for each of `lengths`, and the other `goals`.
pub fn prove(
    lexicon: &Lexicon,
    lengths: RangeInclusive<usize>,
    lives: u32,
    goals: Goals,
    control: &Control,
) -> Proof {
    let budget = goals.seconds.unwrap_or(f64::INFINITY);
    let whole = control.with_seconds(budget);
    let control = whole.with_seconds(if goals.fewest_lives { budget / 2.0 } else { budget });
    let mut proof = Proof::default();
    if goals.trees {
        let found = optimum_with_trees(lexicon, lengths.clone(), lives, &control);
        proof.trees = Some(trees_to_json(&found, lives, lexicon.alphabet()));
        for (optimum, tree) in &found {
            proof.by_length.push(OptimalLength::new(optimum));
            proof.lengths_without_tree.extend(tree.is_none().then_some(optimum.length));
        }
    } else {
        let found = optimum(lexicon, lengths.clone(), lives, &control);
        proof.by_length.extend(found.iter().map(OptimalLength::new));
    }
    if goals.fewest_lives {
        let control = whole.with_seconds(goals.seconds.unwrap_or(FEWEST_LIVES_SECONDS));
        for (row, found) in proof.by_length.iter_mut().zip(fewest_lives(lexicon, lengths, &control))
        {
            let Bounds { at_least, at_most } = found.lives;
            row.lives_needed = Some(LivesNeeded { at_least, at_most });
        }
    }
    proof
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
