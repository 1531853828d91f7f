//! The line of JSON in a saved game from which it is taken up again.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::Record;

const VERSION: u32 = 2;

/// Why a record cannot be taken up again.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(tag = "key", content = "values", rename_all = "snake_case")]
#[non_exhaustive]
#[allow(missing_docs, reason = "the messages say what each case and field means")]
pub enum SavedGameError {
    #[error("only a game that Wordwright saved can be taken up again")]
    NotASavedGame,
    #[error("its saved settings are damaged: {cause}")]
    SavedGameDamaged { cause: String },
    #[error("the game has version {found}, but this program reads up to {newest}")]
    SavedGameVersion { found: u32, newest: u32 },
}

/// What [`ComputerGame::record`](crate::ComputerGame::record) saves beside the events. `S` is a
/// struct of the caller's, with the seed and whatever else it needs to set the game up again.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct SavedGame<S> {
    /// The format's version. A game of version 1 has [its rules](crate::RuleSet::as_in_version_1).
    pub version: u32,
    /// What stays the same throughout the game.
    #[serde(flatten)]
    pub setup: S,
    /// Both players' moves.
    pub history: Vec<String>,
}

impl<S: DeserializeOwned> SavedGame<S> {
    /// Reads what was saved in a record.
    ///
    /// # Errors
    /// If nothing was, or it is damaged or comes from a later release.
    pub fn read(record: &Record) -> Result<SavedGame<S>, SavedGameError> {
        let damaged = |cause: serde_json::Error| SavedGameError::SavedGameDamaged {
            cause: cause.to_string(),
        };
        let json = record.saved_game().ok_or(SavedGameError::NotASavedGame)?;
        // The version comes first, since a later one may hold a setup that cannot be read.
        let found = serde_json::from_str::<SavedGame<()>>(json).map_err(damaged)?.version;
        if !(1..=VERSION).contains(&found) {
            return Err(SavedGameError::SavedGameVersion { found, newest: VERSION });
        }
        serde_json::from_str(json).map_err(damaged)
    }
}

/// Fields that are not set are left out, to keep the line short.
pub(crate) fn to_json(setup: &impl Serialize, history: &[String]) -> String {
    let mut saved =
        serde_json::json!(SavedGame { version: VERSION, setup, history: history.to_vec() });
    if let Value::Object(fields) = &mut saved {
        fields.retain(|_, value| !value.is_null());
    }
    saved.to_string()
}
