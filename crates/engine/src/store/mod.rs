//! Storing puzzle archives, rule sets and leave tables by name. Lexicons have
//! [operations of their own](crate::lexicon).
//!
//! The store keeps a file byte for byte, so a stored thing reads just as its file does.

mod add;
mod export;
mod list;
mod remove;

pub use add::AddRequest;
pub use export::ExportRequest;
pub use list::{ListRequest, ListResponse};
pub use remove::RemoveRequest;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use wordwright_host::{Blame, Error, fail};
use wordwright_lexicon::decode_text;
use wordwright_macros::response;
use wordwright_scrabble::RuleSet;
use wordwright_wheel::game::Rules as WheelRules;

use crate::Context;
use crate::route::Route;

pub(crate) const ROUTES: &[Route] = &[
    Route::to::<AddRequest>(),
    Route::to::<ListRequest>(),
    Route::to::<ExportRequest>(),
    Route::to::<RemoveRequest>(),
];

/// What can be stored. Each kind is named after the request field that takes its names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "clap", derive(clap::ValueEnum))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Kind {
    /// Past Wheel of Fortune puzzles.
    Archive,
    /// A rule set for Scrabble or Wheel of Fortune.
    Rules,
    /// Scrabble leave values.
    Leaves,
}

/// A game that a thing can be for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Game {
    /// Wheel of Fortune.
    Wheel,
    /// Scrabble.
    Scrabble,
}

/// A thing that can be used by name.
#[response]
pub struct Entry {
    /// What it is.
    pub kind: Kind,
    /// Its name.
    pub name: String,
    /// Whether it comes with Wordwright.
    pub built_in: bool,
    /// The game that it is for, unless it is a rule set that cannot be read.
    pub game: Option<Game>,
}

impl Kind {
    const ALL: [Self; 3] = [Self::Archive, Self::Rules, Self::Leaves];

    fn required(kind: Option<Self>) -> Result<Self, Error> {
        kind.ok_or_else(|| {
            fail!(InvalidInput, "no_kind", "give archive, rules or leaves").at("kind")
        })
    }

    fn on_disk(self) -> wordwright_host::Kind {
        match self {
            Self::Archive => wordwright_host::Kind::Archive,
            Self::Rules => wordwright_host::Kind::Rules,
            Self::Leaves => wordwright_host::Kind::Leaves,
        }
    }

    fn built_in(self) -> Vec<Entry> {
        if self != Self::Rules {
            return Vec::new();
        }
        let entry = |(name, game): (&str, Game)| Entry {
            kind: self,
            name: name.to_owned(),
            built_in: true,
            game: Some(game),
        };
        let scrabble = RuleSet::built_in_names().map(|name| (name, Game::Scrabble));
        scrabble.chain(WheelRules::BUILT_IN.map(|name| (name, Game::Wheel))).map(entry).collect()
    }

    fn refuse_built_in(self, name: &str) -> Result<(), Error> {
        let is_reserved = |own: &Entry| own.game == Some(Game::Wheel) || RuleSet::is_reserved(name);
        if self.built_in().iter().any(|own| own.name.eq_ignore_ascii_case(name) && is_reserved(own))
        {
            return Err(fail!(
                InvalidInput,
                "name_built_in",
                "'{name}' is built in; a stored thing has a name of its own",
                name
            ));
        }
        Ok(())
    }

    fn stored(self, name: &str, context: &Context<'_>) -> Entry {
        let read =
            || context.load_stored(self.on_disk(), name, "", |stored| game_of_rules(&stored.bytes));
        let game = match self {
            Self::Archive => Some(Game::Wheel),
            Self::Leaves => Some(Game::Scrabble),
            Self::Rules => read().ok().as_deref().copied(),
        };
        Entry { kind: self, name: name.to_ascii_lowercase(), built_in: false, game }
    }
}

/// The game that can be played by a rule file.
fn game_of_rules(bytes: &[u8]) -> Result<Game, Error> {
    let text = decode_text(bytes)?;
    let line =
        |fault: &Error| fault.details().values().get("line").map_or(Some(u64::MAX), Value::as_u64);
    match (RuleSet::from_toml(&text).input(), WheelRules::from_toml(&text).input()) {
        (Ok(_), _) => Ok(Game::Scrabble),
        // A file that sets nothing is more likely a mistake than a copy of the show's rules.
        (_, Ok(_)) if text.contains('=') => Ok(Game::Wheel),
        // The game that read further is the one that the file was meant for.
        (Err(scrabble), Err(wheel)) if line(&wheel) > line(&scrabble) => Err(wheel),
        (Err(fault), _) => Err(fault),
    }
}
