//! Shell completions and man pages, made from the same definitions as `--help`.

use std::fs;
use std::io::{self, Write};
use std::path::Path;

use anyhow::{Context, ensure};
use clap::Command;
use clap_complete::Shell;
use clap_mangen::Man;

use crate::console::Outcome;

pub(crate) fn completions(mut command: Command, shell: Shell) -> anyhow::Result<Outcome> {
    // The generator panics if a write fails, so it gets a buffer and not a pipe that may close.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut command, "wordwright", &mut script);
    io::stdout().write_all(&script)?;
    Ok(Outcome::Found)
}

/// Writes a page for each command into `folder`, or else the top page to standard output.
pub(crate) fn man(
    command: Command,
    folder: Option<&Path>,
    replace: bool,
) -> anyhow::Result<Outcome> {
    let mut command = command.disable_help_subcommand(true);
    let Some(folder) = folder else {
        Man::new(command).render(&mut io::stdout())?;
        return Ok(Outcome::Found);
    };
    command.build();
    let mut changed = Vec::new();
    for page in pages(&command) {
        let (path, mut text) = (folder.join(page.get_filename()), Vec::new());
        page.render(&mut text)?;
        if let Ok(old) = fs::metadata(&path) {
            if fs::read(&path).is_ok_and(|old| old == text) {
                continue;
            }
            ensure!(!old.permissions().readonly(), "{} is read-only", path.display());
            ensure!(replace, "{} exists; use `replace` to overwrite it", path.display());
        }
        changed.push((path, text));
    }
    fs::create_dir_all(folder)
        .and_then(|()| changed.iter().try_for_each(|(path, text)| fs::write(path, text)))
        .with_context(|| format!("cannot write to {}", folder.display()))?;
    Ok(Outcome::Found)
}

fn pages(command: &Command) -> Vec<Man> {
    let shown = command.get_subcommands().filter(|own| !own.is_hide_set());
    shown.flat_map(pages).chain([Man::new(command.clone())]).collect()
}
