//! `scrabble/autoplay`: paired, seeded games between two computer players.

use std::fmt::Write;
use std::path::PathBuf;

use serde::{Deserialize, Serialize};
use wordwright_scrabble::{Duel, Header, Standing};

use super::contest::Contest;
use super::player::{Effort, Player};
use super::settings::Settings;
use super::table::Table;
use crate::{Context, Error, Operation, fields};

const DEFAULT_GAMES: u64 = 100;
const DEFAULT_PLAYERS: [Player; 2] = [Player::Static, Player::Score];
const DEFAULT_SECONDS: f64 = 0.25;

/// Fewer games than this do not repay the tables that make each move faster.
const LONG_MATCH: u64 = 20;

/// Play paired, seeded games between two computer players.
///
/// Each deal is played twice, once from each seat, and a game depends only on the seed and its
/// number.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "clap", derive(clap::Args))]
#[serde(default)]
#[non_exhaustive]
pub struct AutoplayRequest {
    /// The two players. Default: static,score.
    #[cfg_attr(feature = "clap", arg(long, value_enum, value_delimiter = ','))]
    pub players: Vec<Player>,
    /// How many games the match has, over all its shards. Default: 100.
    #[cfg_attr(feature = "clap", arg(long, value_name = "N"))]
    pub games: Option<u64>,
    /// Play only the Kth of N parts of the match. It needs a seed.
    #[cfg_attr(feature = "clap", arg(long, value_name = "K/N"))]
    pub shard: Option<String>,
    /// Write a row for each game to this CSV file.
    #[cfg_attr(feature = "clap", arg(long, value_name = "FILE"))]
    pub csv: Option<PathBuf>,
    /// Write each game to a GCG file in this folder.
    #[cfg_attr(feature = "clap", arg(long, value_name = "FOLDER"))]
    pub gcg_folder: Option<PathBuf>,
    /// The seed, and the budget of the player `best`. Default: 0.25 seconds a move.
    #[serde(flatten)]
    #[cfg_attr(feature = "clap", command(flatten))]
    pub effort: Effort,
    /// The rules and the words.
    #[serde(flatten)]
    #[cfg_attr(feature = "clap", command(flatten))]
    pub settings: Settings,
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
    /// Each player's results, in the order of `players`. Empty if no game ended.
    pub results: Vec<PlayerResult>,
}

/// How one player did. The intervals hold 95%, and allow for the pairing.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct PlayerResult {
    /// The player.
    pub player: Player,
    /// The games won.
    pub wins: u64,
    /// The games tied.
    pub ties: u64,
    /// The share of games won, with a tie as half a win.
    pub win_rate: f64,
    /// The interval for `win_rate`.
    pub win_rate_interval: [f64; 2],
    /// The mean final score.
    pub mean_score: f64,
    /// The mean lead at the end.
    pub mean_spread: f64,
    /// The interval for `mean_spread`, which takes at least two pairs.
    pub mean_spread_interval: Option<[f64; 2]>,
    /// The mean number of bingos in a game.
    pub mean_bingos: f64,
    /// The mean time for a move, on one thread. No seed fixes it.
    pub seconds_per_move: f64,
}

impl PlayerResult {
    fn of(player: Player, standing: Standing<'_>) -> PlayerResult {
        let (win_rate, win_rate_interval) = standing.win_rate();
        let (mean_spread, mean_spread_interval) = standing.mean_spread();
        PlayerResult {
            player,
            wins: standing.wins() as u64,
            ties: standing.ties() as u64,
            win_rate,
            win_rate_interval,
            mean_score: standing.mean_score(),
            mean_spread,
            mean_spread_interval,
            mean_bingos: standing.mean_bingos(),
            seconds_per_move: standing.mean_move_time().as_secs_f64(),
        }
    }
}

impl Operation for AutoplayRequest {
    const NAME: &'static str = "scrabble/autoplay";
    type Response = AutoplayResponse;

    fn execute(&self, context: &Context<'_>) -> Result<AutoplayResponse, Error> {
        let (players, numbers) = (self.two_players()?, self.game_numbers()?);
        let budget = self.effort.budget(DEFAULT_SECONDS)?;
        let table = Table::open(self.settings.resolve(&Header::default(), context)?, context)?;
        let bots =
            [players[0].bot(&table, budget, context)?, players[1].bot(&table, budget, context)?];
        self.gcg_folder.iter().try_for_each(|folder| context.make_folder(folder))?;
        self.csv.iter().try_for_each(|path| context.check_output(path))?;
        if numbers.len() as u64 >= LONG_MATCH || players.contains(&Player::Best) {
            table.words.prepare_for_long_work();
        }
        let seed = context.seed(self.effort.seed);
        let duels = Contest {
            table: &table,
            players,
            bots,
            seed,
            folder: self.gcg_folder.as_deref(),
            context,
        }
        .play(&numbers)?;
        if let Some(path) = &self.csv {
            context.write_file(path, csv(&duels, players, seed))?;
        }
        let result =
            |seat: usize| Some(PlayerResult::of(players[seat], Standing::of(seat, &duels)?));
        Ok(AutoplayResponse {
            games: duels.len() as u64,
            seed,
            results: (0..2).filter_map(result).collect(),
        })
    }
}

impl AutoplayRequest {
    fn two_players(&self) -> Result<[Player; 2], Error> {
        match self.players[..] {
            [] => Ok(DEFAULT_PLAYERS),
            [first, second] => Ok([first, second]),
            _ => Err(Error::invalid(format_args!(
                "players must name 2 players, but names {}",
                self.players.len()
            ))),
        }
    }

    /// The numbers of this shard's games. A pair stays in one shard.
    fn game_numbers(&self) -> Result<Vec<u64>, Error> {
        let games = fields::count("games", self.games.unwrap_or(DEFAULT_GAMES), fields::MAX_GAMES)?;
        let (part, parts) = match self.shard.as_deref() {
            None => (1, 1),
            Some(_) if self.effort.seed.is_none() => {
                return Err(Error::invalid("the shards of a match must share a seed; give `seed`"));
            }
            Some(shard) => parse_shard(shard).ok_or_else(|| {
                Error::invalid(format_args!(
                    "shard must be K/N with K from 1 to N, but is '{shard}'"
                ))
            })?,
        };
        Ok((1..=games).filter(|&number| Duel::pair_of(number) % parts == part - 1).collect())
    }
}

fn parse_shard(text: &str) -> Option<(u64, u64)> {
    let (part, parts) = text.split_once('/')?;
    let (part, parts) = (part.trim().parse().ok()?, parts.trim().parse().ok()?);
    (1..=parts).contains(&part).then_some((part, parts))
}

/// The rows hold no times, so that those of a match's shards are those of the whole match.
fn csv(duels: &[Duel], players: [Player; 2], seed: u64) -> String {
    let [one, two] = players.map(Player::name);
    let mut text =
        "seed,game,starter,player_1,player_2,score_1,score_2,moves_1,moves_2,bingos_1,bingos_2\n"
            .to_owned();
    for duel in duels {
        let Duel {
            number,
            scores: [score_1, score_2],
            moves: [moves_1, moves_2],
            bingos: [bingos_1, bingos_2],
            ..
        } = duel;
        let starter = duel.starter() + 1;
        let _ = writeln!(
            text,
            "{seed},{number},{starter},{one},{two},{score_1},{score_2},{moves_1},{moves_2},{bingos_1},{bingos_2}"
        );
    }
    text
}
