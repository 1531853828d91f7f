//! `wheel/autoplay`: seeded games between three computer players.

use serde::{Deserialize, Serialize};
use wordwright_wheel::game::{Match, Memoised, PLAYERS, Standing};

use super::studio::{GameSettings, Mode, Player, Studio};
use crate::{Context, Error, ErrorCode, Operation, fields};

const DEFAULT_PLAYERS: [Player; PLAYERS] = [Player::Advisor, Player::Standard, Player::Standard];
const DEFAULT_GAMES: u64 = 90;

/// Compare computer players over seeded games, with seats and opener rotated.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "clap", derive(clap::Args))]
#[serde(default)]
#[non_exhaustive]
pub struct AutoplayRequest {
    /// The three players, in their order of play. Default: advisor,standard,standard.
    #[cfg_attr(feature = "clap", arg(long, value_delimiter = ','))]
    pub players: Vec<Player>,
    /// How many games to play. Default: 90.
    #[cfg_attr(feature = "clap", arg(long, value_name = "N"))]
    pub games: Option<u64>,
    /// Stop after this long, with the games so far.
    #[cfg_attr(feature = "clap", arg(long))]
    pub seconds: Option<f64>,
    /// What is played.
    #[cfg_attr(feature = "clap", command(flatten))]
    #[serde(flatten)]
    pub settings: GameSettings,
}

/// The answer to an [`AutoplayRequest`].
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct AutoplayResponse {
    /// How many games were played to their end.
    pub games: u64,
    /// The seed.
    pub seed: u64,
    /// Each player's results, in the order of `players`.
    pub results: Vec<PlayerResult>,
}

/// How one player did.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct PlayerResult {
    /// The player.
    pub player: Player,
    /// The games won outright.
    pub wins: u64,
    /// The games whose lead was shared.
    pub ties: u64,
    /// The share of games won, with ties shared.
    pub win_rate: f64,
    /// Wilson's 95% interval for `win_rate`.
    pub win_rate_interval: [f64; 2],
    /// The money banked in a game, on average.
    pub mean_money: f64,
}

impl Operation for AutoplayRequest {
    const NAME: &'static str = "wheel/autoplay";
    type Response = AutoplayResponse;

    fn execute(&self, context: &Context<'_>) -> Result<AutoplayResponse, Error> {
        let players = match self.players.len() {
            0 => DEFAULT_PLAYERS,
            count => self.players[..].try_into().map_err(|_| {
                Error::invalid(format_args!(
                    "players must name {PLAYERS} players, but names {count}"
                ))
            })?,
        };
        let games = fields::count("games", self.games.unwrap_or(DEFAULT_GAMES), fields::MAX_GAMES)?;
        if self.settings.mode == Some(Mode::Bonus) {
            return Err(Error::invalid(
                "mode: the bonus round has one player, so it makes no match",
            ));
        }
        let seconds = fields::seconds(self.seconds)?.unwrap_or(f64::INFINITY);
        let studio = Studio::open(context, &self.settings, Mode::Rounds)?;
        let (guesser, seed) =
            (Memoised::new(studio.solver.clone()), context.seed(self.settings.seed));
        let contest = Match {
            setup: studio.setup(),
            players: players.map(Into::into),
            guesser: &guesser,
            seed,
        };
        let standings = contest
            .play(games, &context.control().with_seconds(seconds))
            .map_err(|error| Error::text(ErrorCode::Internal, error).about("a computer's move"))?;
        let result = |(player, standing): (Player, Standing)| PlayerResult {
            player,
            wins: standing.wins,
            ties: standing.ties,
            win_rate: standing.win_rate(),
            win_rate_interval: standing.interval(),
            mean_money: standing.mean_money(),
        };
        let results = players.into_iter().zip(standings).map(result).collect();
        Ok(AutoplayResponse { games: standings[0].games, seed, results })
    }
}
