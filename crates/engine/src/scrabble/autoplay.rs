//! `scrabble/autoplay`: paired, seeded games between two computer players.

use std::path::PathBuf;

use wordwright_host::{Error, ErrorCode, fail};
use wordwright_macros::{request, response};
use wordwright_scrabble::{
    Header, Match, MatchError, MatchGame, Player, PlayerResult, SequentialTest, TestResult,
};

use super::effort::Effort;
use super::match_folder::MatchFolder;
use super::own;
use super::settings::Settings;
use crate::own_players::Guests;
use crate::{Context, Cost, Operation, fields};

const DEFAULT_GAMES: u64 = 100;
/// A test for a margin of 1 point takes about 8,000 games, and seldom ten times that.
const DEFAULT_TEST_GAMES: u64 = 100_000;
const DEFAULT_PLAYERS: [Player; 2] = [Player::Static, Player::Score];
const DEFAULT_SECONDS: f64 = 0.25;

/// Play paired, seeded games between two computer players.
///
/// Each deal is played twice, once from each seat, and a game depends only on the seed and its
/// number.
#[request]
pub struct AutoplayRequest {
    /// The two players. Default: static,score.
    #[arg(value_enum, value_delimiter = ',')]
    pub players: Vec<Player>,
    /// How many games the match has, over all its shards. Default: 100, or with `sprt` at most
    /// 100,000.
    #[arg(value_name = "N")]
    pub games: Option<u64>,
    /// Stop as soon as the first player is shown to be better than the second, or not to win this
    /// many percentage points over 50, such as 2.
    #[arg(value_name = "POINTS")]
    pub sprt: Option<f64>,
    /// Play only the Kth of N parts of the match. It needs a seed.
    #[arg(value_name = "K/N")]
    pub shard: Option<String>,
    /// Write a row for each game to this CSV file.
    #[arg(value_name = "FILE")]
    pub csv: Option<PathBuf>,
    /// Write each game to a GCG file in this folder.
    #[arg(value_name = "FOLDER")]
    pub gcg_folder: Option<PathBuf>,
    /// Overwrite a file that is no CSV file, and delete an earlier match's games from the folder.
    pub replace: bool,
    /// The seed, and the budget of the player `best`. Default: 0.25 seconds a move.
    #[flatten]
    pub effort: Effort,
    /// The rules and the words.
    #[flatten]
    pub settings: Settings,
}

/// The answer to an [`AutoplayRequest`].
#[response]
pub struct AutoplayResponse<Name = Player> {
    /// How many games count. A match that is stopped keeps its first whole pairs.
    pub games: u64,
    /// How many games were to be played.
    pub planned_games: u64,
    /// The seed.
    pub seed: u64,
    /// Each player's results, in the order of `players`. Empty if no game ended.
    pub results: Vec<PlayerResult<Name>>,
    /// What the sequential test of `sprt` has shown.
    pub test: Option<TestResult>,
}

impl Operation for AutoplayRequest {
    const NAME: &'static str = "scrabble/autoplay";
    const FILES: &'static [&'static str] = &["csv", "gcg_folder"];
    type Response = AutoplayResponse;

    fn cost(&self) -> Cost {
        Cost::Long
    }

    fn is_shared(&self) -> bool {
        self.csv.is_none() && self.gcg_folder.is_none() && self.sprt.is_none()
    }

    fn execute(&self, context: &Context<'_>) -> Result<AutoplayResponse, Error> {
        self.play(context, &Guests::default(), |_, player| player)
    }
}

impl AutoplayRequest {
    /// `label` gives what the results call the player in each place.
    pub(crate) fn play<Name>(
        &self,
        context: &Context<'_>,
        guests: &Guests,
        label: impl Fn(usize, Player) -> Name,
    ) -> Result<AutoplayResponse<Name>, Error> {
        let (budget, seed) = (self.effort.budget(DEFAULT_SECONDS)?, context.seed(self.effort.seed));
        let (players, plan) = (self.two_players()?, self.plan(seed)?);
        let test = self.test()?;
        let plan = test.map_or(plan, |test| plan.until(test));
        let mut resolved = self.settings.resolve(&Header::default(), context)?;
        resolved.source.family.get_or_insert(false);
        let kit = resolved.kit(context)?;
        let names = [0, 1].map(|n| guests.name(n).unwrap_or(players[n].name()));
        let [first, second] = players.map(|player| resolved.bot(player, budget, &kit, context));
        let [first, second] = own::seat([first?, second?], guests, &resolved, &kit);
        let (seated, rules) = ([&*first, &*second], &kit.rules);

        let folder = self.gcg_folder.as_deref();
        let folder =
            folder.map(|path| MatchFolder { path, plan, names, header: resolved.header(), rules });
        let old_games =
            folder.as_ref().map(|folder| folder.old_games(self.replace, context)).transpose()?;
        let csv =
            self.csv.as_ref().map(|path| context.report(path, "csv", self.replace)).transpose()?;
        old_games.iter().flatten().try_for_each(|file| context.output(file, true)?.remove())?;

        let games = plan
            .play_watched(rules, &kit.words, seated, context.control(), |game, turns| {
                folder
                    .iter()
                    .try_for_each(|folder| folder.save(game, turns, context))
                    .map_err(Failure)
            })
            .map_err(|Failure(error)| error)?;
        guests.check()?;
        csv.iter().try_for_each(|csv| csv.write(MatchGame::csv(&games, names, seed)))?;
        let results =
            (0..2).filter_map(|n| PlayerResult::new(label(n, players[n]), n, &games)).collect();
        let planned_games = plan.numbers().count() as u64;
        let test = test.map(|test| test.result(&games));
        Ok(AutoplayResponse { games: games.len() as u64, planned_games, seed, results, test })
    }
}

/// What ends a match: an illegal move, or a game that cannot be saved.
struct Failure(Error);

impl From<MatchError> for Failure {
    fn from(error: MatchError) -> Self {
        Self(Error::new(ErrorCode::InvalidInput, &error))
    }
}

impl AutoplayRequest {
    fn two_players(&self) -> Result<[Player; 2], Error> {
        match (&self.players[..], self.players.len()) {
            ([], _) => Ok(DEFAULT_PLAYERS),
            (&[first, second], _) => Ok([first, second]),
            (_, found) => Err(fail!(
                InvalidInput,
                "not_two_players",
                "players must name 2 players, but names {found}",
                found
            )
            .at("players")),
        }
    }

    fn test(&self) -> Result<Option<SequentialTest>, Error> {
        let Some(found) = self.sprt else { return Ok(None) };
        let refusal = match SequentialTest::new(found) {
            Some(test) if self.shard.is_none() => return Ok(Some(test)),
            Some(_) => fail!(
                InvalidInput,
                "sprt_with_shard",
                "sprt needs the whole match, so it cannot go with `shard`"
            ),
            None => fail!(
                InvalidInput,
                "bad_sprt",
                "sprt must be from 0.01 to 50 percentage points, but is {found}",
                found
            ),
        };
        Err(refusal.at("sprt"))
    }

    fn plan(&self, seed: u64) -> Result<Match, Error> {
        let usual = if self.sprt.is_some() { DEFAULT_TEST_GAMES } else { DEFAULT_GAMES };
        let games = fields::count("games", self.games.unwrap_or(usual), fields::MAX_GAMES)?;
        let Some(shard) = &self.shard else { return Ok(Match::new(games, seed)) };
        if self.effort.seed.is_none() {
            return Err(fail!(
                InvalidInput,
                "shard_needs_seed",
                "seed must be given, since the shards of a match share it"
            )
            .at("seed"));
        }
        let part = shard.split_once('/').and_then(|(part, parts)| {
            Match::new(games, seed).shard(part.trim().parse().ok()?, parts.trim().parse().ok()?)
        });
        part.ok_or_else(|| {
            fail!(
                InvalidInput,
                "bad_shard",
                "shard must be K/N with K from 1 to N, but is '{shard}'",
                shard
            )
            .at("shard")
        })
    }
}
