//! The top of the command line.

use std::ffi::OsString;
use std::path::PathBuf;

use anyhow::Context;
use clap::{CommandFactory, FromArgMatches, Parser, Subcommand};
use clap_complete::Shell;
use wordwright_engine::Engine;
use wordwright_engine::host::Native;

use crate::console::{Console, Outcome};
use crate::{batch, bench, hangman, help, lexicon, manual, scrabble, serve, store, wheel, words};

const MAX_THREADS: i64 = 1024;

/// Solve, play and study Hangman, Wheel of Fortune and Scrabble.
#[derive(Debug, Parser)]
#[command(
    name = "wordwright",
    version,
    max_term_width = 100,
    after_help = "\
Examples:
  wordwright words find --rack 'retina?'
  wordwright hangman hint _a__ma_ --missed eo
  wordwright wheel solve 'W_EE_ OF FO___NE'
  wordwright scrabble best screenshot.png
  wordwright serve --open

The exit code is 0 if it found something, 1 if nothing, and 2 on an error."
)]
pub(crate) struct Cli {
    #[command(subcommand)]
    command: Command,
    /// Print the response as JSON
    #[arg(long, global = true, help_heading = "Global")]
    pub(crate) json: bool,
    /// The threads for long work. Default: one for each core
    #[arg(long, global = true, help_heading = "Global", value_name = "N")]
    #[arg(value_parser = clap::value_parser!(u16).range(1..=MAX_THREADS))]
    threads: Option<u16>,
}

#[derive(Debug, Subcommand)]
enum Command {
    /// Find words, anagrams and hooks
    #[command(
        subcommand,
        after_help = "\
Examples:
  wordwright words find --rack 'retina?'
  wordwright words check qi za
  wordwright words quiz"
    )]
    Words(Box<words::Command>),
    /// Get a hint, play, or compare strategies in Hangman
    #[command(
        subcommand,
        after_help = "\
Examples:
  wordwright hangman hint _a__ma_ --missed eo
  wordwright hangman play"
    )]
    Hangman(Box<hangman::Command>),
    /// Solve a board or play Wheel of Fortune
    #[command(
        subcommand,
        after_help = "\
Examples:
  wordwright wheel solve 'W_EE_ OF FO___NE'
  wordwright wheel play"
    )]
    Wheel(Box<wheel::Command>),
    /// Find the best move, play, or analyse a game of Scrabble
    #[command(
        subcommand,
        after_help = "\
Examples:
  wordwright scrabble best screenshot.png
  wordwright scrabble moves --rack 'RETINA?'
  wordwright scrabble play"
    )]
    Scrabble(Box<scrabble::Command>),
    /// Store your own word lists by name, change them and compare them
    #[command(
        subcommand,
        after_help = "\
Examples:
  wordwright lexicon add mine words.txt
  wordwright lexicon default mine"
    )]
    Lexicon(Box<lexicon::Command>),
    /// Store puzzle archives, rule sets and leave tables by name
    #[command(
        subcommand,
        after_help = "\
Examples:
  wordwright store add archive mine puzzles.csv
  wordwright store list"
    )]
    Store(Box<store::Command>),
    /// Start the browser app and the HTTP interface
    Serve(serve::Command),
    /// Answer JSON requests from standard input, one a line
    #[command(after_help = "\
Example:
  echo '{\"op\": \"words/find\", \"pattern\": \"c_t\"}' | wordwright batch")]
    Batch,
    /// Time a fixed workload for each game
    Bench(bench::Command),
    /// Print a shell's completion script
    #[command(after_help = "Example:\n  wordwright completions bash > wordwright.bash")]
    Completions {
        /// The shell
        shell: Shell,
    },
    /// Print the man page, or write one for each command
    #[command(after_help = "Example:\n  wordwright man --output man1")]
    Man {
        /// The folder to write all the pages into
        #[arg(long, short, value_name = "FOLDER")]
        output: Option<PathBuf>,
        /// Overwrite other pages of the same names
        #[arg(long, requires = "output")]
        replace: bool,
    },
}

impl Cli {
    pub(crate) fn read(arguments: &[OsString]) -> Result<Cli, clap::Error> {
        Cli::from_arg_matches(&help::arranged(Cli::command()).try_get_matches_from(arguments)?)
    }

    pub(crate) fn run(self) -> anyhow::Result<Outcome> {
        if let Some(threads) = self.threads {
            let mut pool = rayon::ThreadPoolBuilder::new().num_threads(threads.into());
            // With this thread as one of them, `--threads 1` starts none. A server needs it for requests.
            if !matches!(self.command, Command::Serve(_)) {
                pool = pool.use_current_thread();
            }
            pool.build_global().with_context(|| format!("cannot start {threads} threads"))?;
        }
        let console = || Console::new(Engine::with_host(Native::new().with_stdin()), self.json);
        match self.command {
            Command::Words(command) => command.run(&console()),
            Command::Hangman(command) => command.run(&console()),
            Command::Wheel(command) => command.run(&console()),
            Command::Scrabble(command) => command.run(&console()),
            Command::Lexicon(command) => command.run(&console()),
            Command::Store(command) => command.run(&console()),
            Command::Serve(command) => command.run(self.json),
            Command::Batch => batch::run(&Engine::new()),
            Command::Bench(command) => command.run(self.json),
            Command::Completions { shell } => manual::completions(Self::command(), shell),
            Command::Man { output, replace } => {
                manual::man(Self::command(), output.as_deref(), replace)
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_operation_describes_its_command() {
        let cli = Cli::command();
        for route in Engine::in_memory().routes() {
            let (group, name) = route.name.split_once('/').unwrap();
            let Some(command) = cli.find_subcommand(group).unwrap().find_subcommand(name) else {
                continue;
            };
            let ids = command.get_positionals().map(|argument| argument.get_id().as_str());
            // `more` takes the other paths that a shell expands a pattern to.
            let positional: Vec<&str> = ids.filter(|&id| id != "more").collect();
            assert_eq!(positional, route.positional, "{}", route.name);
        }
    }
}
