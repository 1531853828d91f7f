//! Trains the built-in leave values on the built-in word lists.

use std::fs;

use anyhow::{Context, Result};
use wordwright_lexicon::{Alphabet, Control, Lexicon};
use wordwright_scrabble::{Leaves, RuleSet, Rules, Training, WordIndex};

use crate::{root, win_model, write_output};

pub(crate) fn rebuild(name: &str, alphabet: Alphabet) -> Result<()> {
    let (rules, index) = standard_game(name, alphabet)?;
    train(&rules, &index, &leaves_file(name))
}

/// Trains leave values, and writes them to `path`.
pub(crate) fn train(rules: &Rules, index: &WordIndex, path: &str) -> Result<()> {
    let mut training = Training::default();
    training.games = 0;
    let (leaves, _) = training.run(rules, index, &Control::new())?;
    write_output(path, leaves.as_bytes().context("training gives a table")?)
}

/// Prints the win model that suits the built-in English words and leaves.
pub(crate) fn fit_win_model() -> Result<()> {
    let (rules, index) = standard_game("english", Alphabet::english())?;
    let leaves = Leaves::from_bytes(read(&leaves_file("english"))?.into())?;
    win_model::print_win_model(&rules, &index, &leaves)
}

fn leaves_file(name: &str) -> String {
    format!("crates/data-leaves/data/{name}.leaves")
}

fn standard_game(name: &str, alphabet: Alphabet) -> Result<(Rules, WordIndex)> {
    let rules = Rules::new(RuleSet::standard(), &alphabet)?;
    let list = read(&format!("crates/data-words/data/{name}.lexicon"))?;
    Ok((rules, WordIndex::new(&Lexicon::from_bytes(list.into(), alphabet)?)))
}

fn read(relative: &str) -> Result<Vec<u8>> {
    fs::read(root().join(relative)).with_context(|| format!("cannot read {relative}"))
}
