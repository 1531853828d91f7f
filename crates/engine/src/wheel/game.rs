//! `wheel/game`: a game against two computer players. It keeps no state: a game is its settings,
//! which hold its seed, and its history.

use serde::{Deserialize, Serialize};
use wordwright_wheel::game::{self, Game, Move, Seat, Setup};

use super::advise::{self, Choice};
use super::event::{Event, Wedge};
use super::studio::{GameSettings, Mode, Player, Studio};
use crate::error::Invalid;
use crate::{Context, Error, ErrorCode, Operation};

/// The most entries in a history. A show has a few hundred, most of them waits in toss-ups.
const MAX_HISTORY: usize = 20_000;
const USER: Seat = Seat::FIRST;

/// Play a history through, let the computer take its turns, and show what the user may see.
///
/// To move, send a response's `seed` and `history` back, with the move added.
///
/// ```
/// use wordwright_engine::{Engine, wheel};
///
/// let engine = Engine::in_memory();
/// let mut request = wheel::GameRequest::default();
/// request.settings.mode = Some(wheel::Mode::Bonus);
/// let start = engine.run(&request)?;
///
/// request.settings.seed = Some(start.seed);
/// request.history = [start.history, vec!["category 2".into()]].concat();
/// assert_eq!(engine.run(&request)?.called, "ELNRST");
/// # Ok::<(), wordwright_engine::Error>(())
/// ```
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default)]
#[non_exhaustive]
pub struct GameRequest {
    /// What is played.
    #[serde(flatten)]
    pub settings: GameSettings,
    /// The strength of both computer players. Default: casual.
    pub opponent: Player,
    /// All three players' moves so far: `spin`, `call T`, `buy E`, `wild T`, `solve ANSWER`,
    /// `pass`, `category 1` or `pick CDMA`.
    pub history: Vec<String>,
    /// Add the advisor's `choices` for the user's move.
    pub hint: bool,
    /// Stop before each of the computer's moves and give it as `computer_move`, to be sent back
    /// like the user's own. A display can then show the game a move at a time.
    pub stepwise: bool,
}

/// What the user must decide.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Phase {
    /// `spin`, `buy`, `solve` or `pass`; or `wild`, if there is an `amount`.
    Choose,
    /// `call` a consonant.
    Consonant,
    /// `call` any letter or `solve`, without penalty.
    FreePlay,
    /// `call` any letter.
    SpeedUpLetter,
    /// `solve` or `pass`.
    SpeedUpSolve,
    /// `solve`, or `pass` to see another cell.
    Tossup,
    /// Choose a `category`.
    BonusCategory,
    /// `pick` the bonus letters.
    BonusPick,
    /// `solve` any number of times, or `pass` when the time is up.
    BonusSolve,
    /// Nothing: the game has ended.
    Over,
}

/// A game as the user sees it. It never holds an unsolved answer. Lists of three are by seat, and
/// the user has seat 0.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct GameResponse {
    /// The seed.
    pub seed: u64,
    /// The request's history, with the computer's moves added.
    pub history: Vec<String>,
    /// All that has happened since the start.
    pub events: Vec<Event>,
    /// Whose turn it is. Only with `stepwise` can it be the computer's while the game goes on.
    pub seat: usize,
    /// With `stepwise`, the move that the computer makes now, which may be the answer.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub computer_move: Option<String>,
    /// What the player in turn must decide.
    pub phase: Phase,
    /// What a consonant would pay now, or a toss-up's prize.
    pub amount: Option<u64>,
    /// The puzzle, with `_` for a hidden cell. It is empty while a bonus category is chosen.
    pub board: String,
    /// The board's rows, with one string for each cell: a letter, `_`, punctuation, or a space
    /// where the cell is unused.
    pub rows: Vec<Vec<String>>,
    /// The puzzle's category.
    pub category: String,
    /// The letters that have been called, in upper case.
    pub called: String,
    /// Whether the host has said that no consonants remain.
    pub no_consonants: bool,
    /// Whether the host has said that no vowels remain.
    pub no_vowels: bool,
    /// The bonus categories on offer.
    pub categories: Vec<String>,
    /// How many consonants to pick beside one vowel, when the bonus letters are due.
    pub consonants_to_pick: Option<usize>,
    /// This round's money.
    pub money: Vec<u64>,
    /// The money won so far.
    pub banked: Vec<u64>,
    /// The seat that holds the Wild Card.
    pub wild_card_seat: Option<usize>,
    /// What a vowel costs, if the user can buy one now.
    pub vowel_cost: Option<u64>,
    /// This round's wheel, in order.
    pub wheel: Vec<Wedge>,
    /// The seats that have banked most: once the game is over, its winners.
    pub leaders: Vec<usize>,
    /// The advisor's choices, best first, if `hint` was set. The bonus round has none.
    pub choices: Vec<Choice>,
}

impl Operation for GameRequest {
    const NAME: &'static str = "wheel/game";
    type Response = GameResponse;

    fn execute(&self, context: &Context<'_>) -> Result<GameResponse, Error> {
        if self.history.len() > MAX_HISTORY {
            return Err(Error::limit(format_args!(
                "history is over the limit of {MAX_HISTORY} moves"
            )));
        }
        if self.settings.seed.is_none() && !self.history.is_empty() {
            return Err(Error::invalid("a history needs the seed of its game"));
        }
        let studio = Studio::open(context, &self.settings, Mode::Show)?;
        let (setup, seed) = (studio.setup(), context.seed(self.settings.seed));
        let Setup { rules, alphabet, .. } = setup;
        let mut game = Game::new(setup, seed, 0, USER);
        for text in &self.history {
            Move::parse(text, alphabet).and_then(|chosen| game.play(&chosen)).invalid(text)?;
        }

        let (mut history, mut computer_move) = (self.history.clone(), None);
        while game.position().turn != USER && game.position().phase != game::Phase::Over {
            let opponent = game::Player::from(self.opponent);
            let chosen = opponent.choose(game.position(), &studio.solver, rules, alphabet);
            if self.stepwise {
                computer_move = Some(chosen.text(alphabet));
                break;
            }
            game.play(&chosen)
                .map_err(|e| Error::text(ErrorCode::Internal, e).about("the computer's move"))?;
            history.push(chosen.text(alphabet));
        }

        let mut response =
            GameResponse { computer_move, ..GameResponse::of(&game, setup, seed, history) };
        if self.hint {
            let belief = game.position().belief(&studio.solver, alphabet);
            response.choices = advise::choices(game.position(), &belief, true, rules, alphabet);
        }
        Ok(response)
    }
}

impl GameResponse {
    fn of(
        game: &Game<'_>,
        Setup { rules, alphabet, .. }: Setup<'_>,
        seed: u64,
        history: Vec<String>,
    ) -> Self {
        let position = game.position();
        let (phase, amount) = match position.phase {
            game::Phase::Choose { .. } => (Phase::Choose, position.wild_card_value()),
            game::Phase::Consonant { value, .. } => (Phase::Consonant, Some(value)),
            game::Phase::FreePlay => (Phase::FreePlay, Some(rules.free_play_value())),
            game::Phase::SpeedUpLetter { value } => (Phase::SpeedUpLetter, Some(value)),
            game::Phase::SpeedUpSolve { .. } => (Phase::SpeedUpSolve, None),
            game::Phase::TossUp { prize } => (Phase::Tossup, Some(prize)),
            game::Phase::BonusCategory => (Phase::BonusCategory, None),
            game::Phase::BonusPick => (Phase::BonusPick, None),
            game::Phase::BonusSolve => (Phase::BonusSolve, None),
            game::Phase::Over => (Phase::Over, None),
        };
        let puzzle = (phase != Phase::BonusCategory).then_some(&position.puzzle);
        let can_buy = phase == Phase::Choose && position.can_buy(rules);
        Self {
            seed,
            history,
            events: game.events().iter().map(|event| Event::of(event, alphabet)).collect(),
            seat: position.turn.index(),
            computer_move: None,
            phase,
            amount,
            board: puzzle.map(|puzzle| puzzle.text(alphabet)).unwrap_or_default(),
            rows: game::draw(puzzle.map_or(&[], |puzzle| puzzle.cells()), rules.rows(), alphabet),
            category: puzzle.map(|_| position.category.clone()).unwrap_or_default(),
            called: alphabet.uppercase(&Vec::from_iter(puzzle.iter().flat_map(|p| p.called()))),
            no_consonants: !position.consonants_remain,
            no_vowels: !position.vowels_remain,
            categories: position.categories.clone(),
            consonants_to_pick: (phase == Phase::BonusPick).then(|| position.picks(alphabet).0),
            money: position.money.to_vec(),
            banked: position.banked.to_vec(),
            wild_card_seat: position.wild_card.map(Seat::index),
            vowel_cost: can_buy.then(|| rules.vowel_cost()),
            wheel: rules.wheel(position.round).map(Wedge::from).collect(),
            leaders: position.leaders().into_iter().map(Seat::index).collect(),
            choices: Vec::new(),
        }
    }
}
