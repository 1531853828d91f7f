//! Maintenance tasks, run as `cargo xtask`.

mod dist;
mod labels;
mod leaves;
mod meanings;
mod offensive;
mod packages;
mod secrets;
mod site;
mod sphinx;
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
    /// Fit the Scrabble win model to self-play, and print it
    Fit,
    /// Fit the Wheel of Fortune model's weights on real puzzles
    FitWheel {
        /// A table of puzzles with the columns `puzzle`, `category` and `round`
        archive: PathBuf,
        /// How many training boards to make of each puzzle
        #[arg(long, default_value_t = 5)]
        boards: usize,
    },
}

/// A group of data files that are made together. A later part may read an earlier one's files.
#[derive(Clone, Copy, ValueEnum)]
enum Part {
    /// The word lists, their marks and the English meanings
    Words,
    /// The Scrabble leave values
    Leaves,
    /// The Wheel of Fortune model's tables; if words come or go, run `fit-wheel` next
    Wheel,
    /// The built-in Wheel of Fortune puzzles
    Puzzles,
}

impl Part {
    fn rebuild(self) -> Result<()> {
        match self {
            Part::Words => words::rebuild(),
            Part::Leaves => leaves::rebuild(),
            Part::Wheel => wheel::rebuild(),
            Part::Puzzles => wheel::puzzles::rebuild(),
        }
    }
}

fn main() -> Result<()> {
    match Task::parse() {
        Task::Dist => dist::build(),
        Task::Site { open } => site::build(open),
        Task::Fit => leaves::fit_win_model(),
        Task::Data { part: Some(part) } => part.rebuild(),
        Task::Data { part: None } => Part::value_variants().iter().try_for_each(|p| p.rebuild()),
        Task::FitWheel { archive, boards } => wheel::fit::run(&archive, boards),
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
