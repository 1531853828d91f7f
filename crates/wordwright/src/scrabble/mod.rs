//! `wordwright scrabble`.

mod autoplay;
mod board;
mod coach;
mod endgame;
mod follow;
mod lessons;
mod moves;
mod play;
mod records;
mod scan;
mod train;

use clap::Subcommand;
use wordwright_engine::scrabble::{
    ApplyRequest, AutoplayRequest, BestRequest, EndgameRequest, ExplainRequest, FollowRequest,
    LeavesRequest, MovesRequest, PositionRequest, PreEndgameRequest, ReplayRequest, ScanRequest,
    SimulateRequest, TrainRequest,
};

use crate::console::{Console, Outcome, percent};

#[derive(Debug, Subcommand)]
pub(crate) enum Command {
    #[command(long_about = None, after_help = "\
The default budget is 2 seconds.

Examples:
  wordwright scrabble best screenshot.png --scores 187,204
  wordwright scrabble best --rack AEINRVW
  wordwright scrabble best game.gcg --turn 12 --seconds 10")]
    Best(BestRequest),
    #[command(long_about = None, after_help = "\
Examples:
  wordwright scrabble moves --rack 'RETINA?'
  wordwright scrabble moves '15/15/15/15/15/15/15/6CAT6/15/15/15/15/15/15/15 DEIRSTU/ 0/10 0'
  wordwright scrabble moves board.txt --rack kelimeş --rules kelimelik")]
    Moves(MovesRequest),
    /// Play against the computer
    #[command(after_help = "\
The default budget of the opponent `best` is 1 second a move.

Examples:
  wordwright scrabble play --opponent beginner
  wordwright scrabble play saved.gcg

With --json it prints the game after --history and asks nothing.")]
    Play(play::Options),
    #[command(long_about = None, after_help = "\
Every command that takes a position takes a screenshot too.

Examples:
  wordwright scrabble scan screenshot.png
  wordwright scrabble scan screenshot.jpg --rules wordfeud --language nl")]
    Scan(ScanRequest),
    /// Compare each move of some games with the best, and learn from the mistakes
    #[command(visible_alias = "analyse", long_about = None, after_help = "\
The default budget is 0.25 seconds a turn, and up to 5 more for a game's close turns.

Examples:
  wordwright scrabble analyze game.gcg --report game.html
  wordwright scrabble analyze games/ --lexicon NWL23.kwg --seconds 2
  wordwright scrabble analyze games/ --player Ann --only-large --puzzles")]
    Analyze(lessons::Options),
    #[command(long_about = None, after_help = "\
The default budget is 1 second.

Examples:
  wordwright scrabble explain --rack AEINRVW --move '8H WINE'
  wordwright scrabble explain game.gcg --move '8D JIBE' --against '8D FIB'")]
    Explain(ExplainRequest),
    #[command(long_about = None, after_help = "\
Example:
  wordwright scrabble follow --history '8D WINDY,F2 JAVELIN' --next-rack AEGLNR")]
    Follow(FollowRequest),
    #[command(long_about = None, after_help = "\
Example:
  wordwright scrabble position game.gcg --turn 12")]
    Position(PositionRequest),
    #[command(long_about = None, after_help = "\
Examples:
  wordwright scrabble apply --rack ADEINWY --move '8D WINDY' --next-rack AEGLNRS
  wordwright scrabble apply game.gcg --move 'F2 JAVELIN'")]
    Apply(ApplyRequest),
    #[command(long_about = None, after_help = "\
Example:
  wordwright scrabble replay game.gcg")]
    Replay(ReplayRequest),
    #[command(long_about = None, after_help = "\
The default budget is 2 seconds.

Example:
  wordwright scrabble simulate --rack AEINRVW --include '8H WAVE,-VW' --seed 1")]
    Simulate(SimulateRequest),
    #[command(long_about = None, after_help = "\
Examples:
  wordwright scrabble endgame game.gcg --turn 24
  wordwright scrabble endgame game.gcg --turn 24 --first-move '8D WINDY'")]
    Endgame(EndgameRequest),
    #[command(long_about = None, after_help = "\
Example:
  wordwright scrabble preendgame game.gcg --turn 23 --top 3 --seconds 60")]
    Preendgame(PreEndgameRequest),
    #[command(long_about = None, after_help = "\
The default budget of the player `best` is 0.25 seconds a move.

Examples:
  wordwright scrabble autoplay --players static,score --games 1000 --seed 1
  wordwright scrabble autoplay --players value,static --sprt 2
  wordwright scrabble autoplay --players best,static --seed 1 --shard 3/8")]
    Autoplay(AutoplayRequest),
    #[command(long_about = None, after_help = "\
It takes about eight minutes of one core. The built-in rule sets have built-in values.

Examples:
  wordwright scrabble train --rules house.toml
  wordwright scrabble train --lexicon NWL23.kwg --rounds 64 --name nwl")]
    Train(TrainRequest),
    #[command(long_about = None, after_help = "\
Examples:
  wordwright scrabble leaves --language tr
  wordwright scrabble leaves --output english.klv2")]
    Leaves(LeavesRequest),
}

impl Command {
    pub(crate) fn run(self, console: &Console) -> anyhow::Result<Outcome> {
        match self {
            Self::Moves(request) => console.run(&request),
            Self::Best(request) => console.run(&request),
            Self::Explain(request) => console.run(&request),
            Self::Scan(request) => console.run(&request),
            Self::Simulate(request) => console.run(&request),
            Self::Endgame(request) => console.run(&request),
            Self::Preendgame(request) => console.run(&request),
            Self::Position(request) => console.run(&request),
            Self::Apply(request) => console.run(&request),
            Self::Follow(request) => console.run(&request),
            Self::Replay(request) => console.run(&request),
            Self::Analyze(options) => options.run(console),
            Self::Autoplay(request) => console.run(&request),
            Self::Train(request) => console.run(&request),
            Self::Leaves(request) => console.run(&request),
            Self::Play(options) => options.run(console),
        }
    }
}

/// A table's cell for a value that not every row has.
fn or_blank<T>(value: Option<T>, text: impl FnOnce(T) -> String) -> String {
    value.map(text).unwrap_or_default()
}

/// A chance, with a tilde if it is an estimate.
fn chance(share: f64, is_estimate: bool) -> String {
    format!("{}{}", if is_estimate { "~" } else { "" }, percent(share))
}
