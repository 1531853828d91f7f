//! `wordwright wheel`.

mod advice;
mod board;
mod eval;
mod play;
mod solve;

use clap::Subcommand;
use wordwright_engine::wheel::{
    AdviseRequest, AutoplayRequest, EvalRequest, LayoutRequest, PickRequest, SolveRequest,
};

use crate::console::{Console, Outcome};

#[derive(Debug, Subcommand)]
pub(crate) enum Command {
    #[command(after_help = "\
Examples:
  wordwright wheel solve 'W_EE_ OF FO___NE'
  wordwright wheel solve 'T__G_ __R___T' --called RSTLNEMPCAG --category Thing
  wordwright wheel solve '_O_ C_O__L_T_' --tossup --category 'Food & Drink'
  wordwright wheel solve '5 2 7' --category Phrase")]
    Solve(SolveRequest),
    #[command(after_help = "\
Example:
  wordwright wheel pick 'T____ __R___T' --category Thing --wild-card")]
    Pick(PickRequest),
    #[command(after_help = "\
Examples:
  wordwright wheel eval my-puzzles.csv
  wordwright wheel eval new.csv --archive old.csv --tossup --seed 1")]
    Eval(EvalRequest),
    #[command(after_help = "\
Examples:
  wordwright wheel advise 'W_EE_ OF FO___NE' --money 2400
  wordwright wheel advise 'T____ ____O_T' --called E --wedge 900
  wordwright wheel advise 'C_T N_P' --money 900,0,0 --banked 0,800,0 --round 4
  wordwright wheel advise '_O_ C_O__L_T_' --tossup --category 'Food & Drink'")]
    Advise(AdviseRequest),
    #[command(after_help = "\
Examples:
  wordwright wheel autoplay --seed 1
  wordwright wheel autoplay --players standard,casual,novice --mode show")]
    Autoplay(AutoplayRequest),
    #[command(after_help = "Example:\n  wordwright wheel layout 'W_EE_ OF FO___NE'")]
    Layout(LayoutRequest),
    /// Play against the computer, or drill toss-ups or bonus rounds
    #[command(after_help = "\
Examples:
  wordwright wheel play --opponent novice
  wordwright wheel play --mode tossup --rounds 10
  wordwright wheel play --mode bonus --puzzles mine.csv

With --json it prints the game after --history and asks nothing.")]
    Play(play::Options),
}

impl Command {
    pub(crate) fn run(self, console: &Console) -> anyhow::Result<Outcome> {
        match self {
            Self::Solve(request) => console.run(&request),
            Self::Pick(request) => console.run(&request),
            Self::Eval(request) => console.run(&request),
            Self::Advise(request) => console.run(&request),
            Self::Autoplay(request) => console.run(&request),
            Self::Layout(request) => console.run(&request),
            Self::Play(options) => options.run(console),
        }
    }
}
