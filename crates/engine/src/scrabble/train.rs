//! `scrabble/train`: learns leave values and an evaluation, and stores them.

use wordwright_host::{Error, ErrorCode, Kind, fail};
use wordwright_macros::{request, response};
use wordwright_scrabble::{Header, LeavesError, TileValue, Training};

use super::settings::Settings;
use super::{kit, leaves};
use crate::{Context, Cost, Operation, fields};

const MAX_ROUNDS: usize = 1000;
/// The evaluation keeps about 33 KB of each game in memory.
const MAX_GAMES: u64 = 50_000;
const GAMES_PER_ROUND: u64 = 1000;

/// Learn leave values and an evaluation for a lexicon and a rule set, and store them.
#[request]
pub struct TrainRequest {
    /// Store the values under this name, to be picked with `leaves`. Default: they become the
    /// default for this lexicon and these rules.
    pub name: Option<String>,
    /// Overwrite the stored table of that name, or the default one that you trained before.
    pub replace: bool,
    /// How long to train. Each round values every rack on 32 new boards. Default: 16.
    #[arg(value_name = "N")]
    pub rounds: Option<usize>,
    /// How many self-play games the evaluation learns from, or 0 to learn only leave values.
    /// Default: 1,000 for each round, up to the limit of 50,000.
    #[arg(value_name = "N")]
    pub games: Option<u64>,
    /// Equal seeds give equal values. Default: a random one.
    pub seed: Option<u64>,
    /// The rules and the words. `leaves` must not be given.
    #[flatten]
    pub settings: Settings,
}

/// The answer to a [`TrainRequest`].
#[response]
pub struct TrainResponse {
    /// The name under which the values are stored.
    pub name: String,
    /// Whether they are now used for this lexicon and these rules without being named.
    pub is_default: bool,
    /// How many rounds were run.
    pub rounds: usize,
    /// How many games the evaluation learned from.
    pub games: u64,
    /// The seed.
    pub seed: u64,
    /// How long the training took.
    pub elapsed_seconds: f64,
    /// The leaves of one tile, best first.
    pub tile_values: Vec<TileValue>,
}

impl Operation for TrainRequest {
    const NAME: &'static str = "scrabble/train";
    const WRITES_STORE: bool = true;
    type Response = TrainResponse;

    fn cost(&self) -> Cost {
        Cost::Long
    }

    fn execute(&self, context: &Context<'_>) -> Result<TrainResponse, Error> {
        if self.settings.leaves.is_some() {
            return Err(fail!(
                InvalidInput,
                "training_takes_no_leaves",
                "training starts from nothing and takes no `leaves`; `name` names its result"
            )
            .at("leaves"));
        }
        let mut training = Training::default();
        training.seed = context.seed(self.seed);
        training.rounds =
            fields::count("rounds", self.rounds.unwrap_or(training.rounds), MAX_ROUNDS)?;
        training.games =
            self.games.unwrap_or((GAMES_PER_ROUND * training.rounds as u64).min(MAX_GAMES));
        fields::count("games", training.games.max(1), MAX_GAMES)?;
        let resolved = self.settings.resolve(&Header::default(), context)?;
        let name = match &self.name {
            Some(name) => name.clone(),
            None => leaves::trained_names(&resolved, context)?.to_store(&resolved.rules),
        };
        context.store().check_name(Kind::Leaves, &name, self.replace)?;
        let words =
            kit::index_of(&context.study_lexicon(&resolved.source, resolved.purpose)?, context)?;

        let (leaves, time) =
            training.run(&resolved.rules, &words, context.control()).map_err(|error| {
                let is_stopped = error == LeavesError::Stopped;
                Error::new(
                    if is_stopped { ErrorCode::Unavailable } else { ErrorCode::InvalidInput },
                    &error,
                )
            })?;
        context.store().put(
            Kind::Leaves,
            &name,
            leaves.as_bytes().unwrap_or_default(),
            self.replace,
        )?;
        Ok(TrainResponse {
            name,
            is_default: self.name.is_none(),
            rounds: training.rounds,
            games: training.games,
            seed: training.seed,
            elapsed_seconds: time.as_secs_f64(),
            tile_values: leaves.tile_values(&resolved.rules),
        })
    }
}
