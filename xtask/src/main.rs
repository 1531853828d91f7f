//! Maintenance tasks, run as `cargo xtask`.

mod dist;
mod evaluations;
mod glyphs;
mod labels;
mod leaves;
mod meanings;
mod names;
mod new_list;
mod offensive;
mod packages;
mod secrets;
mod senses;
mod site;
mod sphinx;
mod turkish;
mod wheel;
mod win_model;
mod wordnet;
mod words;
mod workspace;
mod written;

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use clap::{Parser, ValueEnum};
use wordwright_lexicon::Alphabet;

/// Rebuilds Wordwright's built-in data, and packs releases.
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Build the release archive, in target/dist
    Dist,
    /// Build the static site, in target/site
    Site {
        /// Then serve it on this machine, and open it in a browser
        #[arg(long)]
        open: bool,
    },
    /// Rebuild built-in data files from the pinned packages
    Data {
        /// The part to rebuild [default: all]
        part: Option<Part>,
    },
    /// Make a word list a built-in one, and train its language's leave values if it is the first
    AddList {
        /// The list's name, such as german
        name: String,
        /// Its language's code
        language: String,
        /// The word list
        file: PathBuf,
    },
    /// Fit the choice of derived Turkish words on half of the dictionary
    FitTurkish {
        /// The dictionary's words whose SHA-256 begins with an even byte, one a line
        headwords: PathBuf,
    },
    /// Measure the Turkish phrase model on a tenth of the written phrases, which it is built without
    CheckTurkish,
    /// Train a Scrabble evaluation that crates/host/built-in.toml lists
    Evaluation {
        /// Its rule set [default: all]
        rules: Option<String>,
        /// Its language's code [default: all]
        language: Option<String>,
    },
    /// Fit the Scrabble win model to self-play, and print it
    Fit,
    /// Fit the Wheel of Fortune model's weights on real puzzles
    FitWheel {
        /// A table of puzzles with the columns `puzzle`, `category` and `round`
        archive: PathBuf,
        /// How many training boards to make of each puzzle
        #[arg(long, default_value_t = 6)]
        boards: usize,
    },
    /// Measure the Wheel of Fortune solver on the puzzles that the last fit held out
    CheckWheel(wheel::fit::held_out::Trial),
    /// Distil SmolLM2 into the Wheel of Fortune model's pairing; run `fit-wheel` next
    #[cfg(feature = "neural")]
    DistilWheel,
    /// Fit the weights of the neural re-ranking on the held-out puzzles, and print them
    #[cfg(feature = "neural")]
    FitNeural {
        /// The table that `fit-wheel` was given
        archive: PathBuf,
        /// The most boards to run the model on
        #[arg(long, default_value_t = 450)]
        boards: usize,
    },
}

/// A group of data files that are made together. A later part may read an earlier one's files.
#[derive(Clone, Copy, ValueEnum)]
enum Part {
    /// The English word lists, their marks and their meanings
    Words,
    /// The model that reads screenshots
    Glyphs,
    /// The English Scrabble leave values
    Leaves,
    /// The Turkish word lists and their marks
    TurkishWords,
    /// The Turkish Scrabble leave values
    TurkishLeaves,
    /// The Turkish Wheel of Fortune model, from the corpora and xtask/text/tr
    TurkishPhrases,
    /// The names and new words that Hangman guesses, from xtask/text and the themes
    Names,
    /// The Wheel of Fortune model's tables; if words come or go, run `fit-wheel` next
    Wheel,
    /// The Wheel of Fortune model's counts of the phrases in xtask/text/en
    Phrasebook,
}

impl Part {
    fn rebuild(self) -> Result<()> {
        match self {
            Part::Words => words::rebuild(),
            Part::Glyphs => glyphs::rebuild(),
            Part::Leaves => leaves::rebuild("english", Alphabet::english()),
            Part::TurkishWords => turkish::rebuild_words(),
            Part::TurkishLeaves => leaves::rebuild("turkish", Alphabet::turkish()),
            Part::TurkishPhrases => turkish::phrases::rebuild(),
            Part::Names => names::rebuild(),
            Part::Wheel => wheel::rebuild(),
            Part::Phrasebook => wheel::text::rebuild(),
        }
    }
}

fn main() -> Result<()> {
    match Task::parse() {
        Task::Dist => dist::build(),
        Task::Site { open } => site::build(open),
        Task::AddList { name, language, file } => new_list::add(&name, &language, &file),
        Task::FitTurkish { headwords } => turkish::choice::fit(&headwords),
        Task::CheckTurkish => turkish::phrases::check(),
        Task::Evaluation { rules, language } => {
            evaluations::rebuild(rules.as_deref(), language.as_deref())
        }
        Task::Fit => leaves::fit_win_model(),
        Task::Data { part: Some(part) } => part.rebuild(),
        Task::Data { part: None } => Part::value_variants().iter().try_for_each(|p| p.rebuild()),
        Task::FitWheel { archive, boards } => wheel::fit::run(&archive, boards),
        Task::CheckWheel(trial) => wheel::fit::held_out::run(&trial),
        #[cfg(feature = "neural")]
        Task::DistilWheel => wheel::distil::run(),
        #[cfg(feature = "neural")]
        Task::FitNeural { archive, boards } => wheel::fit::neural::run(&archive, boards),
    }
}

/// The workspace's root folder.
fn root() -> PathBuf {
    let xtask = Path::new(env!("CARGO_MANIFEST_DIR"));
    xtask.parent().unwrap_or(xtask).to_owned()
}

/// Writes a generated file, named relative to the workspace's root, and reports its size.
fn write_output(relative: &str, bytes: impl AsRef<[u8]>) -> Result<()> {
    let (path, bytes) = (root().join(relative), bytes.as_ref());
    if let Some(folder) = path.parent() {
        fs::create_dir_all(folder)?;
    }
    fs::write(&path, bytes).with_context(|| format!("cannot write {}", path.display()))?;
    eprintln!("wrote {relative} ({} bytes)", bytes.len());
    Ok(())
}
