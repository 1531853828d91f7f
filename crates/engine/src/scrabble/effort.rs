//! How long a search or a computer player may think.

use serde::{Deserialize, Serialize};
use wordwright_scrabble::Budget;

use crate::{Error, fields};

/// The fields that limit the thinking about one move. In JSON they stand beside the request's others.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "clap", derive(clap::Args), command(next_help_heading = "Effort"))]
#[serde(default)]
#[non_exhaustive]
pub struct Effort {
    /// The time to think about one move.
    #[cfg_attr(feature = "clap", arg(long))]
    pub seconds: Option<f64>,
    /// The most times to play out each candidate. Without `seconds`, equal seeds then give equal
    /// results on any machine.
    #[cfg_attr(feature = "clap", arg(long, value_name = "N"))]
    pub iterations: Option<u64>,
    /// Fixes the random draws. Default: a random one, which the response gives.
    #[cfg_attr(feature = "clap", arg(long))]
    pub seed: Option<u64>,
}

impl Effort {
    pub(super) fn budget(&self, default_seconds: f64) -> Result<Budget, Error> {
        let seconds = fields::seconds(self.seconds)?;
        Ok(match self.iterations {
            None => Budget::seconds(seconds.unwrap_or(default_seconds)),
            Some(iterations) => {
                Budget::iterations(fields::count("iterations", iterations, u64::MAX)?)
                    .within_seconds(seconds.unwrap_or(f64::INFINITY))
            }
        })
    }
}
