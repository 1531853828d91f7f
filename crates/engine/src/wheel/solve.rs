//! `wheel/solve`: the likeliest answers to a board.

use wordwright_host::Error;
use wordwright_macros::request;
use wordwright_wheel::summary::Summary;

use super::puzzle::PuzzleFields;
use crate::{Context, Cost, Operation};

/// Find the likeliest answers to a board, and the letters to call.
#[request]
pub struct SolveRequest {
    /// How many solutions, letters and alternatives to list, or 0 for all. Default: 10.
    #[arg(short = 'n', value_name = "N")]
    pub top: Option<usize>,
    /// The board.
    #[flatten]
    pub puzzle: PuzzleFields,
}

impl Operation for SolveRequest {
    const NAME: &'static str = "wheel/solve";
    const POSITIONAL: &[&str] = &["board"];
    type Response = Summary;

    fn cost(&self) -> Cost {
        self.puzzle.cost(1)
    }

    fn execute(&self, context: &Context<'_>) -> Result<Summary, Error> {
        self.puzzle.read(context)?.summarise(self.top)
    }
}
