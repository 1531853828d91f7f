//! `wheel/game`: a game against two computer players. It keeps no state: a game is its settings,
//! which hold its seed, and its history.

use serde::{Deserialize, Serialize};
use wordwright_host::{Blame, Error, ErrorCode, fail};
use wordwright_wheel::game::{Deal, Mode, Player, Session, View};

use super::settings::GameSettings;
use crate::{Context, Cost, Operation, fields};

/// The most entries in a history. A show has a few hundred, most of them waits in toss-ups.
const MAX_HISTORY: usize = 20_000;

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
    /// The `sealed` of the game's last response. Its puzzles then take the place of the seed's.
    pub sealed: Option<String>,
    /// Add the advisor's `choices` for the user's move.
    pub hint: bool,
    /// Stop before each of the computer's moves and give it as `computer_move`, to be sent back
    /// like the user's own. A display can then show the game a move at a time.
    pub stepwise: bool,
}

impl Operation for GameRequest {
    const NAME: &'static str = "wheel/game";
    type Response = View;

    /// Without `stepwise`, the computer may solve dozens of boards before it is the user's turn.
    fn cost(&self) -> Cost {
        Cost::long_if(!self.stepwise && !self.history.is_empty())
    }

    fn execute(&self, context: &Context<'_>) -> Result<View, Error> {
        fields::count("history", self.history.len().max(1), MAX_HISTORY)?;
        if self.settings.seed.is_none() && !self.history.is_empty() {
            return Err(fail!(
                InvalidInput,
                "history_without_seed",
                "a history needs the seed of its game"
            )
            .at("seed"));
        }
        let family = context.family(&self.settings.source)?;
        let (mut setup, solver) = self.settings.open(context, Mode::Show, family)?;
        if let Some(sealed) = &self.sealed {
            setup.deal = Deal::parse(sealed, &setup.alphabet).field("sealed")?;
        }
        let seed = context.seed(self.settings.seed);
        let mut session = Session::new(&setup, seed).against(&self.opponent);
        for text in &self.history {
            session.play(text).input().map_err(|error| error.about(text).at("history"))?;
        }
        let guesser = &solver.guesser(family);
        if !self.stepwise {
            let played = session.let_computer_play(&self.opponent, guesser, context.control());
            played.map_err(|cause| Error::new(ErrorCode::Internal, &cause))?;
        }
        let mut view = session.view();
        view.computer_move = session
            .computer_move(&self.opponent, guesser)
            .map(|chosen| chosen.text(&setup.alphabet));
        if self.hint {
            view.choices = session.hint(guesser);
        }
        Ok(view)
    }
}
