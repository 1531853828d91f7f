//! Comparing players over many seeded games.

use serde::Serialize;
use wordwright_lexicon::{Control, wilson_interval};

use super::advisor::rivals::Rivals;
use super::belief::Guesser;
use super::moves::MoveError;
use super::player::{Contestant, Player};
use super::position::{PLAYERS, Phase, Seat};
use super::setup::Setup;
use super::show::Game;
use crate::in_order::in_order;
use crate::rules::Money;

/// A win is counted in sixths, so that ties of two and of three are shared exactly.
const WIN: u64 = 6;
/// So many games give each player each seat under each opener.
const CYCLE: u64 = (PLAYERS * PLAYERS) as u64;

/// Three players who play game after game.
///
/// ```
/// use wordwright_lexicon::{Alphabet, Control, Lexicon};
/// use wordwright_wheel::Solver;
/// use wordwright_wheel::game::*;
///
/// /// Gives the likeliest answer at once.
/// struct Gambler;
///
/// impl Contestant for Gambler {
///     fn choose(&self, seen: &Position, guesser: &dyn Guesser, _: &Rules, alphabet: &Alphabet) -> Move {
///         let belief = seen.belief(guesser, alphabet);
///         belief.solutions.first().map_or(Move::Pass, |(best, _)| Move::Solve(best.clone()))
///     }
/// }
///
/// let (words, _) = Lexicon::parse("lantern\nharvest\ncompass\n", Alphabet::english())?;
/// let pool = Pool::of_words(&words).unwrap();
/// let setup = Setup::new(Rules::show().into(), pool.into(), Alphabet::english(), Mode::Rounds);
/// let guesser = &Solver::from_lexicon(&words).guesser(false);
/// let players: [&dyn Contestant; 3] = [&Gambler, &Player::Standard, &Player::Novice];
///
/// let [gambler, ..] = Match { setup: &setup, players, guesser, seed: 1 }.play(9, &Control::new())?;
/// assert_eq!(gambler.games, 9);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy)]
pub struct Match<'a> {
    /// The game that is played.
    pub setup: &'a Setup,
    /// The players, in their order of play.
    pub players: [&'a dyn Contestant; PLAYERS],
    /// The solver that they all use.
    pub guesser: &'a dyn Guesser,
    /// The seed of all the games.
    pub seed: u64,
}

/// A move that a [`Contestant`] chose and the rules refuse.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("player {} chose '{text}': {cause}", player + 1)]
#[non_exhaustive]
pub struct IllegalMove {
    /// The player's place among [`Match::players`], from 0.
    pub player: usize,
    /// The move, in its notation.
    pub text: String,
    /// Why it is refused.
    pub cause: MoveError,
}

/// One player's results.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Standing {
    /// The games played.
    pub games: u64,
    /// The games won outright.
    pub wins: u64,
    /// The games whose lead was shared.
    pub ties: u64,
    sixths: u64,
    money: u128,
}

impl Standing {
    /// The results of one game, as workers hand them on.
    fn figures(self) -> [u64; 4] {
        [self.wins, self.ties, self.sixths, self.money as u64]
    }

    fn of_one_game([wins, ties, sixths, money]: [u64; 4]) -> Self {
        Self { games: 1, wins, ties, sixths, money: money.into() }
    }

    /// The share of the games won, with ties shared.
    pub fn win_rate(&self) -> f64 {
        self.sixths as f64 / (WIN * self.games.max(1)) as f64
    }

    /// Wilson's 95% interval for the share of games won.
    pub fn interval(&self) -> [f64; 2] {
        wilson_interval(self.win_rate(), self.games as f64)
    }

    /// The money banked in a game, on average.
    pub fn mean_money(&self) -> f64 {
        self.money as f64 / self.games.max(1) as f64
    }

    fn of_game(sixths: u64, money: Money) -> Self {
        let (wins, ties) = (u64::from(sixths == WIN), u64::from((1..WIN).contains(&sixths)));
        Self { games: 1, wins, ties, sixths, money: money.into() }
    }

    fn plus(self, other: Self) -> Self {
        Self {
            games: self.games + other.games,
            wins: self.wins + other.wins,
            ties: self.ties + other.ties,
            sixths: self.sixths + other.sixths,
            money: self.money + other.money,
        }
    }
}

/// How one player did.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "PlayerResult"))]
#[non_exhaustive]
pub struct PlayerResult<Name = Player> {
    /// The player.
    pub player: Name,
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

impl<Name> From<(Name, Standing)> for PlayerResult<Name> {
    fn from((player, standing): (Name, Standing)) -> Self {
        Self {
            player,
            wins: standing.wins,
            ties: standing.ties,
            win_rate: standing.win_rate(),
            win_rate_interval: standing.interval(),
            mean_money: standing.mean_money(),
        }
    }
}

impl Match<'_> {
    /// Plays `games` games, and returns each player's results.
    ///
    /// If `control` stops it, they are those of the first games, in whole rotations of the seats
    /// once there is one. So they equal the results of a shorter match with the same seed.
    ///
    /// # Errors
    /// If a player chooses a move that the rules refuse.
    pub fn play(&self, games: u64, control: &Control) -> Result<[Standing; PLAYERS], IllegalMove> {
        let (mut all, mut whole_cycles) = ([Standing::default(); PLAYERS], None);
        let add = |game: [[u64; 4]; PLAYERS]| {
            let game = game.map(Standing::of_one_game);
            all = std::array::from_fn(|player| all[player].plus(game[player]));
            if all[0].games % CYCLE == 0 {
                whole_cycles = Some(all);
            }
        };
        let play =
            |number| Ok(self.play_one(number, control)?.map(|game| game.map(Standing::figures)));
        in_order(("playing games", games), control, play, add)?;
        Ok(whole_cycles.filter(|_| all[0].games < games).unwrap_or(all))
    }

    /// One quick rival is enough to take a round away.
    fn rivals_of(&self, player: usize) -> Rivals {
        let mut others = (1..PLAYERS).map(|on| self.players[(player + on) % PLAYERS].as_rival());
        others.find(|&rival| rival != Rivals::People).unwrap_or(Rivals::People)
    }

    /// Gives nothing if it is told to stop.
    fn play_one(
        &self,
        number: u64,
        control: &Control,
    ) -> Result<Option<[Standing; PLAYERS]>, IllegalMove> {
        let cycle = (number % CYCLE) as usize;
        let seats = Seat::FIRST.after(cycle).onwards();
        let Setup { rules, alphabet, .. } = self.setup;
        let mut game = Game::new(self.setup, self.seed, number, Seat::FIRST.after(cycle / PLAYERS));
        // The bonus round is the winner's prize, and cannot change who won.
        while !matches!(game.position().phase, Phase::Over | Phase::BonusCategory) {
            let player = game.position().turn.after(PLAYERS - seats[0].index()).index();
            game.position.rivals = self.rivals_of(player);
            let chosen =
                self.players[player].choose(game.position(), self.guesser, rules, alphabet);
            // A player that fails cancels the work, and its move must not be made.
            if control.should_stop() {
                return Ok(None);
            }
            game.play(&chosen).map_err(|cause| IllegalMove {
                player,
                text: chosen.text(alphabet),
                cause,
            })?;
        }
        let (leaders, banked) = (game.position().leaders(), game.position().banked);
        let share = |seat| if leaders.contains(&seat) { WIN / leaders.len() as u64 } else { 0 };
        Ok(Some(seats.map(|seat| Standing::of_game(share(seat), banked[seat.index()]))))
    }
}
