//! `scrabble/game`: a game against the computer. It keeps no state: a game is its setup, which
//! holds its seed, and its history.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};
use wordwright_host::{Blame, Error, ErrorCode, FileKind, Message, fail};
use wordwright_macros::response;
use wordwright_scrabble::{
    ChallengeResult, ComputerGame, Diagram, HistoryError, Player, Record, SavedGame, WrittenTurn,
};

use super::game_setup::GameSetup;
use super::given::Given;
use super::settings::Resolved;
use crate::{Context, Cost, Operation};

const DEFAULT_SECONDS: f64 = 1.0;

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
    /// A saved game's bytes in base64, in place of a file.
    pub file_base64: Option<String>,
    /// Save the game to this GCG file, which is new or holds this game at an earlier turn.
    pub gcg: Option<PathBuf>,
    /// Let `gcg` replace any other file.
    pub replace: bool,
}

/// The answer to a [`GameRequest`]. Unless the game is over, it is the user's turn.
#[response]
pub struct GameResponse {
    /// The setup to send back, with its seed and its bonus square.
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
    pub turns: Vec<WrittenTurn>,
    /// How a challenge came out, if it was the user's last move or the answer to it.
    pub last_challenge: Option<ChallengeResult>,
    /// The position as the user sees it.
    pub diagram: Diagram,
    /// The game as GCG, from which it can be taken up again.
    pub text: String,
}

impl Operation for GameRequest {
    const NAME: &'static str = "scrabble/game";
    const POSITIONAL: &'static [&'static str] = &["file"];
    const FILES: &'static [&'static str] = &["file", "gcg"];
    type Response = GameResponse;

    /// A saved game's opponent is not known until it is read.
    fn cost(&self) -> Cost {
        Cost::long_if(self.setup.opponent == Player::Best || self.is_resumed())
    }

    fn execute(&self, context: &Context<'_>) -> Result<GameResponse, Error> {
        let (setup, resolved, mut game) =
            if self.is_resumed() { self.resume(context)? } else { self.setup.deal(context)? };
        let kit = resolved.kit(context)?;
        if !self.is_resumed() {
            if self.setup.effort.seed.is_none() && !self.history.is_empty() {
                return Err(fail!(
                    InvalidInput,
                    "history_without_seed",
                    "a history needs the `seed` of its game"
                )
                .at("seed"));
            }
            game.play_through(&self.history, |word| kit.words.contains(word))
                .map_err(|cause| history_error(&cause, "history"))?;
        }
        let mut bot =
            resolved.bot(setup.opponent, setup.effort.budget(DEFAULT_SECONDS)?, &kit, context)?;
        game.answer(|game| bot.move_in(game, context.control())).input()?;
        let saved = setup.to_save(context);
        let text = game.record(&resolved.header(), &saved).to_string();
        if let Some(path) = &self.gcg {
            let is_own = self.is_own_file(path, &saved, game.history(), context);
            context.output(path, self.replace || is_own)?.write(&text)?;
        }
        Ok(GameResponse {
            setup,
            history: game.history().to_vec(),
            undo: game.undo(),
            seat: game.seat(),
            over: game.is_over(),
            turns: game.replay().written_turns(&resolved.rules),
            last_challenge: game.last_challenge().cloned(),
            diagram: resolved.diagram(&game.position(), |word| kit.words.contains(word)),
            text,
        })
    }
}

impl GameRequest {
    fn is_resumed(&self) -> bool {
        self.file.is_some() || self.text.is_some() || self.file_base64.is_some()
    }

    /// Whether `path` was taken up, or holds this game at an earlier turn. It may then be replaced.
    fn is_own_file(
        &self,
        path: &Path,
        setup: &GameSetup,
        history: &[String],
        context: &Context<'_>,
    ) -> bool {
        let is_resumed =
            self.file.iter().any(|file| context.absolute(file) == context.absolute(path));
        // The list and the rules of this game stay inputs, and a pipe must not be read.
        let is_plain = context.metadata(path).is_some_and(|file| file.kind == FileKind::File);
        if !is_resumed && (!is_plain || context.has_read(path)) {
            return false;
        }
        let old = Given::file(path, "gcg", context).and_then(|given| read_saved(&given));
        context.release_input(path);
        is_resumed
            || old.is_ok_and(|(_, old)| old.setup == *setup && history.starts_with(&old.history))
    }

    fn resume(&self, context: &Context<'_>) -> Result<(GameSetup, Resolved, ComputerGame), Error> {
        let (file, text) = (self.file.as_deref(), self.text.as_deref());
        let given = Given::record(file, text, self.file_base64.as_deref(), context)?;
        let (record, saved) = read_saved(&given)?;
        let setup = saved.setup.resumed(self.setup.clone(), file, context);
        let Some(setup) = setup.filter(|_| self.history.is_empty()) else {
            return Err(fail!(
                InvalidInput,
                "saved_game_settings",
                "a saved game brings its own settings and history, so give no others"
            ));
        };
        let (setup, resolved, mut game) = setup.with_own_list(context)?.deal(context)?;
        game.resume(&saved.history, &record)
            .map_err(|cause| given.blame(history_error(&cause, "file")))?;
        Ok((setup, resolved, game))
    }
}

fn read_saved(given: &Given) -> Result<(Record, SavedGame<GameSetup>), Error> {
    let record = given.parse(Record::parse, None)?;
    let mut saved =
        SavedGame::<GameSetup>::read(&record).input().map_err(|error| given.blame(error))?;
    if saved.version == 1 {
        saved.setup.settings.rules_version = Some(1);
    }
    Ok((record, saved))
}

pub(super) fn history_error(cause: &HistoryError, field: &str) -> Error {
    let is_limit = matches!(cause, HistoryError::HistoryTooLong { .. });
    Error::new(
        if is_limit { ErrorCode::Limit } else { ErrorCode::InvalidInput },
        Message::from(cause).quietly_at(field),
    )
}
