//! Shell completions and man pages, made from the same definitions as `--help`.

use std::fs;
use std::io::{self, Write};
use std::path::Path;

use anyhow::Context;
use clap::Command;
use clap_complete::Shell;

use crate::console::Outcome;

pub(crate) fn completions(mut command: Command, shell: Shell) -> anyhow::Result<Outcome> {
    // The generator panics if a write fails, so it gets a buffer and not a pipe that may close.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut command, "wordwright", &mut script);
    io::stdout().write_all(&script)?;
    Ok(Outcome::Found)
}

/// Writes a page for each command into `folder`, or else the top page to standard output.
pub(crate) fn man(command: Command, folder: Option<&Path>) -> anyhow::Result<Outcome> {
    let command = command.disable_help_subcommand(true);
    match folder {
        Some(folder) => fs::create_dir_all(folder)
            .and_then(|()| clap_mangen::generate_to(command, folder))
            .with_context(|| format!("cannot write to {}", folder.display()))?,
        None => clap_mangen::Man::new(command).render(&mut io::stdout())?,
    }
    Ok(Outcome::Found)
}
