//! The `wordwright` command. It only translates: flags or JSON lines to requests, and responses
//! to text.

mod batch;
mod bench;
mod cli;
mod console;
mod hangman;
mod lexicon;
mod manual;
mod scrabble;
mod serve;
mod store;
mod wheel;
mod words;

use std::io;
use std::process::ExitCode;

use clap::Parser;

use crate::cli::Cli;
use crate::console::Outcome;

fn main() -> ExitCode {
    let cli = match Cli::try_parse() {
        Ok(cli) => cli,
        Err(error) => return console::report_usage(&error),
    };
    let json = cli.json;
    match cli.run() {
        Ok(Outcome::Found) => ExitCode::SUCCESS,
        Ok(Outcome::Nothing) => ExitCode::from(1),
        Err(error) if is_closed_pipe(&error) => ExitCode::SUCCESS,
        Err(error) => {
            console::report_error(&error, json);
            ExitCode::from(2)
        }
    }
}

/// The reader has all that it wants, as with `| head`.
fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}
