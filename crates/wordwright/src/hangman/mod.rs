//! `wordwright hangman`.

mod gallows;
mod guess;
mod play;
mod show;

use clap::Subcommand;
use wordwright_engine::hangman::{
    GameRequest, GuessRequest, HintRequest, OptimalRequest, SimulateRequest, ThemesRequest,
    TraceRequest,
};

use crate::console::{Console, Outcome};

#[derive(Debug, Subcommand)]
pub(crate) enum Command {
    #[command(after_help = "\
Examples:
  wordwright hangman hint _a__ma_ --missed eo
  wordwright hangman hint _u__ --missed aeio --strategy optimal
  wordwright hangman hint _a__ma_ --missed eo --ruled-out sandman
  wordwright hangman hint k_t__ --language tr")]
    Hint(HintRequest),
    #[command(after_help = "\
Examples:
  wordwright hangman play --difficulty hard
  wordwright hangman play --evil --lives 10
  wordwright hangman play --theme animals
  wordwright hangman play --words \"apple,candy cane,Paris\"

With --secret and no word after it, you type one unseen for somebody else.
Type a letter or the whole word, ? for a hint, and Ctrl-D to leave.
With --json it prints the game after --history and asks nothing.")]
    Play(GameRequest),
    #[command(after_help = "\
Examples:
  wordwright hangman themes
  wordwright hangman themes --language tr")]
    Themes(ThemesRequest),
    #[command(after_help = "\
Examples:
  wordwright hangman guess 7
  wordwright hangman guess 5,2,7
  wordwright hangman guess \"___'_\" --lives 8

Answer with no, the cells' numbers (2 6) or the board (_a___a_). `undo` takes back the last
answer, and `undo 3` the third. With --json it prints the game after --answers and asks nothing.")]
    Guess(GuessRequest),
    #[command(after_help = "\
Examples:
  wordwright hangman trace jazz
  wordwright hangman trace undergo --strategy presence --guesses 11")]
    Trace(TraceRequest),
    #[command(after_help = "\
Examples:
  wordwright hangman simulate --report report.html
  wordwright hangman simulate --strategies best --games 500 --by-frequency
  wordwright hangman simulate --strategies pattern,entropy --baseline overall
  wordwright hangman simulate --strategies pattern:occurrences --csv games.csv")]
    Simulate(SimulateRequest),
    #[command(after_help = "\
Examples:
  wordwright hangman optimal --max-length 4 --tree tree.json
  wordwright hangman optimal --min-length 10 --fewest-lives --seconds 10")]
    Optimal(OptimalRequest),
}

impl Command {
    pub(crate) fn run(self, console: &Console) -> anyhow::Result<Outcome> {
        match self {
            Self::Hint(request) => console.run(&request),
            Self::Play(request) if console.prints_json() => console.run(&request),
            Self::Play(request) => play::run(console, request),
            Self::Guess(request) if console.prints_json() => console.run(&request),
            Self::Guess(request) => guess::run(console, request),
            Self::Themes(request) => console.run(&request),
            Self::Trace(request) => console.run(&request),
            Self::Simulate(request) => console.run(&request),
            Self::Optimal(request) => console.run(&request),
        }
    }
}
