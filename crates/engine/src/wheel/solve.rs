//! `wheel/solve`: the likeliest answers to a board.

use serde::{Deserialize, Serialize};
use wordwright_wheel::summary::Summary;

use super::puzzle::PuzzleFields;
use crate::{Context, Cost, Error, Operation};

/// Find the likeliest answers to a board, and the letters to call.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "clap", derive(clap::Args))]
#[serde(default)]
#[non_exhaustive]
pub struct SolveRequest {
    /// How many solutions, letters and alternatives to list, or 0 for all. Default: 10.
    #[cfg_attr(feature = "clap", arg(long, short = 'n', value_name = "N"))]
    pub top: Option<usize>,
    /// The board.
    #[cfg_attr(feature = "clap", command(flatten))]
    #[serde(flatten)]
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
