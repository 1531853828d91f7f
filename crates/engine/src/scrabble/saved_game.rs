//! A game's setup, and the JSON in a saved game from which it is taken up again.

use std::path::Path;

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};
use wordwright_host::{Error, fail};
use wordwright_macros::request;
use wordwright_scrabble::{Challenge, Player, Record};

use super::effort::Effort;
use super::settings::Settings;
use crate::Context;

/// Version 1 was a pragma, and had the rules of release 0.1.0.
const VERSION: u32 = 2;

/// What stays the same throughout a game. In JSON its fields stand beside the request's others.
#[request]
#[derive(PartialEq)]
pub struct GameSetup {
    /// The computer's strength.
    #[arg(value_enum, default_value_t)]
    pub opponent: Player,
    /// Let the computer make the first move.
    pub computer_starts: bool,
    /// The challenge rule. Default: the rule set's, which is void in those built in.
    #[arg(value_enum)]
    pub challenge: Option<Challenge>,
    /// The seed, and the budget of the opponent `best`. Default: 1 second a move.
    #[flatten]
    pub effort: Effort,
    /// The rules and the words.
    #[flatten]
    pub settings: Settings,
}

#[derive(Serialize, Deserialize)]
pub(super) struct SavedGame {
    version: u32,
    #[serde(flatten)]
    setup: GameSetup,
    pub(super) history: Vec<String>,
}

impl SavedGame {
    /// Files are named by their whole paths, so that the game opens from any folder.
    pub(super) fn new(setup: &GameSetup, history: &[String], context: &Context<'_>) -> SavedGame {
        let mut setup = setup.clone();
        for name in setup.settings.names().into_iter().flatten() {
            if context.has_read(&name) {
                *name = context.absolute(&name).display().to_string();
            }
        }
        SavedGame { version: VERSION, setup, history: history.to_vec() }
    }

    pub(super) fn read(record: &Record) -> Result<SavedGame, Error> {
        let foreign = || {
            fail!(
                InvalidInput,
                "not_a_saved_game",
                "only a game that Wordwright saved can be taken up again"
            )
        };
        let damaged = |cause: serde_json::Error| {
            fail!(
                InvalidInput,
                "saved_game_damaged",
                "its saved settings are damaged: {cause}",
                cause = cause.to_string()
            )
        };
        let mut saved: SavedGame =
            serde_json::from_str(record.saved_game().ok_or_else(foreign)?).map_err(damaged)?;
        match saved.version {
            1 => saved.setup.settings.rules_version = Some(1),
            VERSION => {}
            found => {
                return Err(fail!(
                    InvalidInput,
                    "saved_game_version",
                    "the game has version {found}, but this program reads up to {newest}",
                    found,
                    newest = VERSION
                ));
            }
        }
        Ok(saved)
    }

    /// Whether this is the game `later`, at the same turn or an earlier one.
    pub(super) fn leads_to(&self, later: &SavedGame) -> bool {
        let deal = |GameSetup { effort, computer_starts, opponent, settings, .. }: &GameSetup| {
            json!([effort.seed, computer_starts, opponent, settings.rules, settings.source])
        };
        deal(&self.setup) == deal(&later.setup) && later.history.starts_with(&self.history)
    }

    pub(super) fn to_json(&self) -> String {
        Value::from(set_fields(self)).to_string()
    }

    /// The setup with which to go on. A request may give the game's files again and change `family`,
    /// but what else it gives must be as saved. A file that has moved is sought beside `game`.
    pub(super) fn setup_with(
        &self,
        asked: &GameSetup,
        history: &[String],
        game: Option<&Path>,
        context: &Context<'_>,
    ) -> Result<GameSetup, Error> {
        let (mut setup, mut asked) = (self.setup.clone(), asked.clone());
        for (own, given) in setup.settings.names().into_iter().zip(asked.settings.names()) {
            *own = given.take().or_else(|| Some(moved(own.as_deref()?, game, context)));
        }
        let family = &mut setup.settings.source.family;
        *family = std::mem::take(&mut asked.settings.source.family).or(*family);
        let (saved, usual) = (set_fields(&setup), set_fields(&GameSetup::default()));
        let agrees = |(field, value): (&String, &Value)| {
            [&saved, &usual].iter().any(|own| own.get(field) == Some(value))
        };
        if !set_fields(&asked).iter().all(agrees) || !history.is_empty() {
            return Err(fail!(
                InvalidInput,
                "saved_game_settings",
                "a saved game brings its own settings and history, so give no others"
            ));
        }
        Ok(setup)
    }
}

impl Settings {
    /// The fields that may name a file.
    fn names(&mut self) -> [&mut Option<String>; 4] {
        [&mut self.rules, &mut self.leaves, &mut self.source.language, &mut self.source.lexicon]
    }
}

/// A built-in or stored thing's name has no extension or folder, and is left as it is.
fn moved(name: &str, game: Option<&Path>, context: &Context<'_>) -> String {
    let path = Path::new(name);
    let folder = game
        .and_then(Path::parent)
        .filter(|_| name.contains(['.', '/', '\\']) && !context.is_file(path));
    let places = folder
        .into_iter()
        .flat_map(|folder| [folder.join(path), folder.join(path.file_name().unwrap_or_default())]);
    places
        .into_iter()
        .find(|place| context.is_file(place))
        .map_or_else(|| name.to_owned(), |place| place.display().to_string())
}

fn set_fields(value: &impl Serialize) -> Map<String, Value> {
    let Value::Object(mut fields) = json!(value) else { return Map::new() };
    fields.retain(|_, value| !value.is_null());
    fields
}
