//! `scrabble/game`: a game against the computer. It keeps no state: a game is its setup, which
//! holds its seed, and its history.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};
use wordwright_scrabble::ChallengeRule;

use super::diagram::Diagram;
use super::player::{Effort, Player};
use super::replay::{Turn, read_record};
use super::settings::Settings;
use super::sitting;
use crate::{Context, Error, Operation};

/// What happens to a word that is not in the lexicon, and to a player who challenges a good one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "clap", derive(clap::ValueEnum), value(rename_all = "snake_case"))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Challenge {
    /// A phony cannot be played at all.
    Void,
    /// A wrong challenge costs nothing.
    Single,
    /// A wrong challenge costs the challenger's turn.
    Double,
    /// A wrong challenge gives the other player five points.
    #[cfg_attr(feature = "clap", value(alias = "five-point"))]
    FivePoint,
    /// A wrong challenge gives the other player ten points.
    #[cfg_attr(feature = "clap", value(alias = "ten-point"))]
    TenPoint,
}

#[doc(hidden)]
impl From<Challenge> for ChallengeRule {
    fn from(challenge: Challenge) -> ChallengeRule {
        match challenge {
            Challenge::Void => ChallengeRule::Void,
            Challenge::Single => ChallengeRule::Single,
            Challenge::Double => ChallengeRule::Double,
            Challenge::FivePoint => ChallengeRule::FivePoint,
            Challenge::TenPoint => ChallengeRule::TenPoint,
        }
    }
}

/// What stays the same throughout a game. In JSON its fields stand beside the request's others.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "clap", derive(clap::Args))]
#[serde(default)]
#[non_exhaustive]
pub struct GameSetup {
    /// The computer's strength.
    #[cfg_attr(feature = "clap", arg(long, value_enum, default_value_t))]
    pub opponent: Player,
    /// Let the computer make the first move.
    #[cfg_attr(feature = "clap", arg(long))]
    pub computer_starts: bool,
    /// The challenge rule. Default: the rule set's, which is void in those built in.
    #[cfg_attr(feature = "clap", arg(long, value_enum))]
    pub challenge: Option<Challenge>,
    /// The seed, and the budget of the opponent `best`. Default: 1 second a move.
    #[serde(flatten)]
    #[cfg_attr(feature = "clap", command(flatten))]
    pub effort: Effort,
    /// The rules and the words.
    #[serde(flatten)]
    #[cfg_attr(feature = "clap", command(flatten))]
    pub settings: Settings,
}

/// Play a history through, let the computer answer, and show what the user may see.
///
/// To move, send a response's `setup` and `history` back, with the move added.
///
/// ```
/// use wordwright_engine::{Engine, scrabble};
///
/// let engine = Engine::in_memory();
/// let mut request = scrabble::GameRequest::default();
/// request.setup.settings.source.language = Some("tr".into());
/// let start = engine.run(&request)?;
///
/// request.setup = start.setup;
/// request.history = [start.history, vec!["pass".into()]].concat();
/// assert_eq!(engine.run(&request)?.turns.len(), 2);
/// # Ok::<(), wordwright_engine::Error>(())
/// ```
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default)]
#[non_exhaustive]
pub struct GameRequest {
    /// The opponent, the seed, the rules and the words.
    #[serde(flatten)]
    pub setup: GameSetup,
    /// Both players' moves so far: `8D WINDY`, `-QV`, `pass` or `challenge`.
    pub history: Vec<String>,
    /// A saved game to take up again, which brings its own setup and history.
    pub file: Option<PathBuf>,
    /// A saved game's text, in place of a file.
    pub text: Option<String>,
    /// Save the game to this GCG file.
    pub gcg: Option<PathBuf>,
}

/// The answer to a [`GameRequest`]. Unless the game is over, it is the user's turn.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct GameResponse {
    /// The setup to send back, with its seed.
    pub setup: GameSetup,
    /// The history to send back, with the computer's answer.
    pub history: Vec<String>,
    /// How much of `history` to keep in order to take the user's last move back, if they have made one.
    pub undo: Option<usize>,
    /// The user's seat: 0 if they started.
    pub seat: usize,
    /// Whether the game is over.
    pub over: bool,
    /// The score sheet. Until the game is over it hides the computer's tiles.
    pub turns: Vec<Turn>,
    /// The position as the user sees it.
    pub diagram: Diagram,
    /// The game as GCG, from which it can be taken up again.
    pub text: String,
}

impl Operation for GameRequest {
    const NAME: &'static str = "scrabble/game";
    type Response = GameResponse;

    fn execute(&self, context: &Context<'_>) -> Result<GameResponse, Error> {
        let response = if self.file.is_some() || self.text.is_some() {
            self.resume(context)?
        } else {
            sitting::play(self.setup.clone(), &self.history, None, context)?
        };
        if let Some(path) = &self.gcg {
            context.write_file(path, &response.text)?;
        }
        Ok(response)
    }
}

impl GameRequest {
    fn resume(&self, context: &Context<'_>) -> Result<GameResponse, Error> {
        if self.setup != GameSetup::default() || !self.history.is_empty() {
            return Err(Error::invalid(
                "a saved game brings its own settings and history, so give no others",
            ));
        }
        let (record, subject) = read_record(self.file.as_deref(), self.text.as_deref(), context)?;
        sitting::resume(&record, context).map_err(|error| error.about(subject))
    }
}
