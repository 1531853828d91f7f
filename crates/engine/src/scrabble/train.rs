//! `scrabble/train`: learns leave values and stores them.

use std::time::Instant;

use serde::{Deserialize, Serialize};
use wordwright_scrabble::{Header, Leaves, LeavesError, Rack, Rules, Training};

use super::leaves;
use super::settings::Settings;
use super::table;
use crate::context::Kind;
use crate::{Context, Error, Operation, fields};

const MAX_ROUNDS: usize = 1000;

/// Learn leave values for a lexicon and a rule set, and store them.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "clap", derive(clap::Args))]
#[serde(default)]
#[non_exhaustive]
pub struct TrainRequest {
    /// Store the values under this name, to be picked with `leaves`. Default: they become the
    /// default for this lexicon and these rules.
    #[cfg_attr(feature = "clap", arg(long))]
    pub name: Option<String>,
    /// Overwrite a stored table of that name.
    #[cfg_attr(feature = "clap", arg(long))]
    pub replace: bool,
    /// How long to train. Each round values every rack on 32 new boards. Default: 16.
    #[cfg_attr(feature = "clap", arg(long, value_name = "N"))]
    pub rounds: Option<usize>,
    /// Equal seeds give equal values. Default: a random one.
    #[cfg_attr(feature = "clap", arg(long))]
    pub seed: Option<u64>,
    /// The rules and the words. `leaves` must not be given.
    #[serde(flatten)]
    #[cfg_attr(feature = "clap", command(flatten))]
    pub settings: Settings,
}

/// The answer to a [`TrainRequest`].
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct TrainResponse {
    /// The name under which the values are stored.
    pub name: String,
    /// Whether they are now used for this lexicon and these rules without being named.
    pub is_default: bool,
    /// How many rounds were run.
    pub rounds: usize,
    /// The seed.
    pub seed: u64,
    /// How long the training took.
    pub elapsed_seconds: f64,
    /// The leaves of one tile, best first.
    pub tile_values: Vec<TileValue>,
}

/// What keeping one tile is worth.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct TileValue {
    /// The tile, with `?` for the blank.
    pub tile: String,
    /// Its worth in points, over drawing a tile at random.
    pub value: f64,
}

impl Operation for TrainRequest {
    const NAME: &'static str = "scrabble/train";
    const WRITES_STORE: bool = true;
    type Response = TrainResponse;

    fn execute(&self, context: &Context<'_>) -> Result<TrainResponse, Error> {
        let training = self.training(context)?;
        let resolved = self.settings.resolve(&Header::default(), context)?;
        let (name, replace) = match &self.name {
            Some(name) => (name.clone(), self.replace),
            None => (leaves::default_name(&resolved, context)?, true),
        };
        context.store().check_name(Kind::Leaves, &name, replace)?;
        let words =
            table::words_of(&context.lexicon(&resolved.source, resolved.purpose)?, context)?;

        let began = Instant::now();
        let leaves = Leaves::train(&resolved.rules, &words, training, context.control()).map_err(
            |error| match error {
                LeavesError::Stopped => {
                    Error::unavailable(format_args!("{error}, so nothing was stored"))
                }
                _ => Error::invalid(error),
            },
        )?;
        context.store().put(Kind::Leaves, &name, leaves.as_bytes().unwrap_or_default(), replace)?;
        Ok(TrainResponse {
            name,
            is_default: self.name.is_none(),
            rounds: training.rounds,
            seed: training.seed,
            elapsed_seconds: began.elapsed().as_secs_f64(),
            tile_values: tile_values(&resolved.rules, &leaves),
        })
    }
}

impl TrainRequest {
    fn training(&self, context: &Context<'_>) -> Result<Training, Error> {
        if self.settings.leaves.is_some() {
            return Err(Error::invalid(
                "training starts from nothing and takes no `leaves`; `name` names its result",
            ));
        }
        let mut training = Training::default();
        training.seed = context.seed(self.seed);
        training.rounds =
            fields::count("rounds", self.rounds.unwrap_or(training.rounds), MAX_ROUNDS)?;
        Ok(training)
    }
}

fn tile_values(rules: &Rules, leaves: &Leaves) -> Vec<TileValue> {
    let value = |tile| leaves.value(Rack::from_tiles([tile]).unwrap_or_default());
    let kinds = rules.tiles().all().kinds();
    let mut tiles: Vec<_> = kinds
        .map(|(tile, _)| TileValue { tile: rules.tile_text(tile), value: value(tile) })
        .collect();
    tiles.sort_by(|a, b| b.value.total_cmp(&a.value));
    tiles
}
