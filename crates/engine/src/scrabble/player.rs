//! The computer players that a request can name, and how long they may think.

use serde::{Deserialize, Serialize};
use wordwright_scrabble::{Bot, Budget, Style};

use super::table::Table;
use crate::{Context, Error, fields};

/// A computer player, from the weakest to the strongest.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "clap", derive(clap::ValueEnum))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Player {
    /// Modest scores with everyday words.
    Beginner,
    /// The top score with everyday words.
    #[default]
    Casual,
    /// The top score with the whole lexicon.
    Score,
    /// The best equity: score plus leave.
    Static,
    /// Full strength: simulation, and exact search near the end.
    Best,
}

impl Player {
    /// Its name in requests.
    pub(super) fn name(self) -> &'static str {
        match self {
            Player::Beginner => "beginner",
            Player::Casual => "casual",
            Player::Score => "score",
            Player::Static => "static",
            Player::Best => "best",
        }
    }

    pub(super) fn bot(
        self,
        table: &Table,
        budget: Budget,
        context: &Context<'_>,
    ) -> Result<Bot, Error> {
        let (style, words) = match self {
            Player::Beginner => (Style::Modest, table.everyday_words(context)?),
            Player::Casual => (Style::Score, table.everyday_words(context)?),
            Player::Score => (Style::Score, table.words.clone()),
            Player::Static => (Style::Static, table.words.clone()),
            Player::Best => (Style::Best(budget), table.words.clone()),
        };
        Ok(Bot::new(style, &table.rules, &words, &table.leaves))
    }
}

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
        match (fields::seconds(self.seconds)?, self.iterations) {
            (_, Some(0)) => Err(Error::invalid("iterations must be at least 1")),
            (seconds, None) => Ok(Budget::seconds(seconds.unwrap_or(default_seconds))),
            (None, Some(iterations)) => Ok(Budget::iterations(iterations)),
            (Some(seconds), Some(iterations)) => {
                Ok(Budget::iterations(iterations).within_seconds(seconds))
            }
        }
    }
}
