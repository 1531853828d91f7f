//! How long a search or a computer player may think.

use wordwright_host::Error;
use wordwright_macros::request;
use wordwright_scrabble::Budget;

use crate::fields;

/// The fields that limit the thinking about one move. In JSON they stand beside the request's others.
#[request]
#[derive(Copy, PartialEq)]
#[command(next_help_heading = "Effort")]
pub struct Effort {
    /// The time to think about one move.
    pub seconds: Option<f64>,
    /// The most times to play out each candidate. Without `seconds`, equal seeds then give equal
    /// results on any machine.
    #[arg(value_name = "N")]
    pub iterations: Option<u64>,
    /// Fixes the random draws. Default: a random one, which the response gives.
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
