//! The `wordwright` command. It only translates: flags or JSON lines to requests, and responses
//! to text. To use Wordwright from Rust, see the crate `wordwright-engine`.

mod batch;
mod bench;
mod cli;
mod console;
mod hangman;
mod help;
mod lexicon;
mod manual;
mod scrabble;
mod serve;
mod store;
mod wheel;
mod words;

use std::ffi::OsString;
use std::io;

use crate::cli::Cli;
use crate::console::Outcome;

/// Runs the command, and gives its exit code. The first of `arguments` is the program's name.
///
/// It takes over the process's standard streams and Ctrl-C, so call it once and then exit.
pub fn main(arguments: &[OsString]) -> u8 {
    let cli = match Cli::read(arguments) {
        Ok(cli) => cli,
        Err(error) => return console::report_usage(&error, arguments.get(1..).unwrap_or_default()),
    };
    let json = cli.json;
    match cli.run() {
        Ok(Outcome::Found) => 0,
        Ok(Outcome::Nothing) => 1,
        Err(error) if is_closed_pipe(&error) => 0,
        Err(error) => {
            console::report_error(&error, json);
            2
        }
    }
}

/// The reader has all that it wants, as with `| head`.
fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}
