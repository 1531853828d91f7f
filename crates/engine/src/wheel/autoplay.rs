//! `wheel/autoplay`: seeded games between three computer players.

use wordwright_host::{Error, fail, message};
use wordwright_macros::{request, response};
use wordwright_wheel::game::{Contestant, Match, Memoised, Mode, PLAYERS, Player, PlayerResult};

use super::own::OwnContestant;
use super::settings::GameSettings;
use crate::own_players::Guests;
use crate::{Context, Cost, Operation, fields};

const DEFAULT_PLAYERS: [Player; PLAYERS] = [Player::Advisor, Player::Standard, Player::Standard];
const DEFAULT_GAMES: u64 = 90;

/// Compare computer players over seeded games, with seats and opener rotated.
#[request]
pub struct AutoplayRequest {
    /// The three players, in their order of play. Default: advisor,standard,standard.
    #[arg(value_delimiter = ',')]
    pub players: Vec<Player>,
    /// How many games to play. Default: 90.
    #[arg(value_name = "N")]
    pub games: Option<u64>,
    /// Stop after this long, with the games so far.
    pub seconds: Option<f64>,
    /// What is played.
    #[flatten]
    pub settings: GameSettings,
}

/// The answer to an [`AutoplayRequest`].
#[response]
pub struct AutoplayResponse<Name = Player> {
    /// How many games were played to their end.
    pub games: u64,
    /// The seed.
    pub seed: u64,
    /// Each player's results, in the order of `players`.
    pub results: Vec<PlayerResult<Name>>,
}

impl Operation for AutoplayRequest {
    const NAME: &'static str = "wheel/autoplay";
    type Response = AutoplayResponse;

    fn cost(&self) -> Cost {
        Cost::Long
    }

    fn is_shared(&self) -> bool {
        true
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
        let players = match self.players.len() {
            0 => DEFAULT_PLAYERS,
            count => self.players[..].try_into().map_err(|_| {
                fail!(
                    InvalidInput,
                    "three_players",
                    "players must name 3 players, but names {count}",
                    count
                )
                .at("players")
            })?,
        };
        let games = fields::count("games", self.games.unwrap_or(DEFAULT_GAMES), fields::MAX_GAMES)?;
        if self.settings.mode == Some(Mode::Bonus) {
            let error = fail!(
                InvalidInput,
                "bonus_match",
                "the bonus round has one player, so it makes no match"
            );
            return Err(error.at("mode"));
        }
        let control =
            context.control().with_seconds(fields::seconds(self.seconds)?.unwrap_or(f64::INFINITY));
        let (family, seed) =
            (self.settings.source.family == Some(true), context.seed(self.settings.seed));
        let (setup, solver) = &self.settings.open(context, Mode::Rounds, family)?;
        let guesser = &Memoised::new(solver.guesser(family), context.control().memory());
        let own = [0, 1, 2].map(|place| OwnContestant::at(place, guests, &control));
        let seated = [0, 1, 2].map(|place| match &own[place] {
            Some(own) => own as &dyn Contestant,
            None => &players[place],
        });
        let standings = Match { setup, players: seated, guesser, seed }.play(games, &control);
        guests.check()?;
        let standings = standings
            .map_err(|illegal| guests.illegal(illegal.player, &illegal.text, &illegal.cause))?;
        let played = standings[0].games;
        if played < games {
            context.warn(message!(
                "stopped_after_games",
                "stopped after {played} of {games} games",
                played,
                games
            ));
        }
        let names = (0..).zip(players).map(|(place, player)| label(place, player));
        let results = names.zip(standings).map(PlayerResult::from).collect();
        Ok(AutoplayResponse { games: played, seed, results })
    }
}
