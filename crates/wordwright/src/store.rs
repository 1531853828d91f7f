//! `wordwright store`.

use std::io::{self, Write};

use clap::Subcommand;
use wordwright_engine::printable;
use wordwright_engine::store::{
    AddRequest, Entry, ExportRequest, Game, ListRequest, ListResponse, RemoveRequest,
};

use crate::console::{Console, FAINT, Outcome, Show, Table, typed};

#[derive(Debug, Subcommand)]
pub(crate) enum Command {
    #[command(after_help = "\
Examples:
  wordwright store add archive mine puzzles.csv
  wordwright store add rules club club.toml")]
    Add(AddRequest),
    #[command(after_help = "Example:\n  wordwright store list")]
    List(ListRequest),
    #[command(after_help = "Example:\n  wordwright store export archive mine --output puzzles.csv")]
    Export(ExportRequest),
    #[command(after_help = "Example:\n  wordwright store remove archive mine")]
    Remove(RemoveRequest),
}

impl Command {
    pub(crate) fn run(self, console: &Console) -> anyhow::Result<Outcome> {
        let done = |verb| {
            move |entry: &Entry, out: &mut dyn Write| {
                writeln!(out, "{verb} {} {}.", typed(&entry.kind), entry.name)
            }
        };
        match self {
            Self::Add(request) => console.run_showing(&request, |entry, out| {
                writeln!(out, "Stored. Use it with --{} {}", typed(&entry.kind), entry.name)
            }),
            Self::List(request) => console.run(&request),
            Self::Export(request) => console.run_showing(&request, done("Exported")),
            Self::Remove(request) => console.run_showing(&request, done("Removed")),
        }
    }
}

impl Show for ListResponse {
    fn show(&self, out: &mut dyn Write) -> io::Result<()> {
        let mut table = Table::new(["Kind", "Name", "Game", "Source"]);
        for entry in &self.entries {
            table.row([
                &typed(&entry.kind),
                &entry.name,
                &match entry.game {
                    Some(Game::Wheel) => "wheel",
                    Some(Game::Scrabble) => "scrabble",
                    _ => "",
                },
                &if entry.built_in { "built in" } else { "stored" },
            ]);
        }
        table.write(out)?;
        self.folder.iter().try_for_each(|folder| {
            writeln!(out, "{FAINT}The store is in {}{FAINT:#}", printable(folder))
        })
    }
}
