//! `scrabble/replay`: a GCG record, turn by turn, with its scores checked.

use std::path::{Path, PathBuf};

use wordwright_host::Error;
use wordwright_macros::{request, response};
use wordwright_scrabble::{Cgp, Record, Replay, SavedGame, WrittenTurn};

use super::given::{Given, LONG_TEXT};
use super::settings::{Resolved, Settings};
use crate::{Context, Cost, Operation};

/// Play a GCG record through and check its scores. It needs no lexicon.
#[request]
pub struct ReplayRequest {
    /// A GCG file.
    #[positional]
    pub file: Option<PathBuf>,
    /// A GCG record's text, in place of a file.
    pub text: Option<String>,
    /// A GCG file's bytes in base64, in place of a file.
    #[no_flag]
    pub file_base64: Option<String>,
    /// Write the record to this file again, as tidy UTF-8 with nothing lost.
    #[arg(value_name = "FILE")]
    pub gcg: Option<PathBuf>,
    /// Let `gcg` replace a file that exists.
    pub replace: bool,
    /// The rules and the language.
    #[flatten]
    pub settings: Settings,
}

/// The answer to a [`ReplayRequest`].
#[response]
pub struct ReplayResponse {
    /// The players' full names, player 1 first.
    pub names: Vec<String>,
    /// The record's events.
    pub turns: Vec<WrittenTurn>,
    /// The last totals as recorded, player 1 first.
    pub totals: Vec<i32>,
    /// The position after the last turn, as CGP.
    pub position: String,
    /// The record as GCG again.
    pub text: String,
    /// Whether the game has reached its end.
    pub over: bool,
    /// Whether it is a saved game against the computer, which `scrabble/game` can take up.
    pub is_saved_game: bool,
    /// The fields that name the rules and the words of this game.
    pub settings: Settings,
}

impl Operation for ReplayRequest {
    const NAME: &'static str = "scrabble/replay";
    const POSITIONAL: &'static [&'static str] = &["file"];
    const FILES: &'static [&'static str] = &["file", "gcg"];
    type Response = ReplayResponse;

    fn cost(&self) -> Cost {
        Cost::long_if(self.text.iter().chain(&self.file_base64).any(|text| text.len() > LONG_TEXT))
    }

    fn execute(&self, context: &Context<'_>) -> Result<ReplayResponse, Error> {
        let (text, base64) = (self.text.as_deref(), self.file_base64.as_deref());
        let OpenRecord { record, resolved, replay } =
            open_record(self.file.as_deref(), text, base64, &self.settings, context)?;
        let text = record.to_string();
        if let Some(path) = &self.gcg {
            context.output(path, self.replace)?.write(&text)?;
        }
        Ok(ReplayResponse {
            turns: replay.written_turns(&resolved.rules),
            position: Cgp::of_setup(&replay.after, &resolved.rules).to_string(),
            over: replay.is_over(&resolved.rules),
            names: replay.players.into_iter().map(|player| player.name).collect(),
            totals: replay.totals,
            text,
            is_saved_game: SavedGame::<()>::read(&record).is_ok(),
            settings: resolved.settings,
        })
    }
}

/// A record that has been read and played through, with a warning for each of its faults.
pub(super) struct OpenRecord {
    pub(super) record: Record,
    pub(super) resolved: Resolved,
    pub(super) replay: Replay,
}

pub(super) fn open_record(
    file: Option<&Path>,
    text: Option<&str>,
    base64: Option<&str>,
    settings: &Settings,
    context: &Context<'_>,
) -> Result<OpenRecord, Error> {
    let given = Given::record(file, text, base64, context)?;
    let (record, mut resolved) = given.read(Record::parse, Record::header, settings, context)?;
    resolved.keep_list_of(&record, context)?;
    let replay = record
        .replay(&resolved.rules)
        .map_err(|cause| given.fault(&cause, &resolved.missing_rules))?;
    given.warn(&replay.warnings, context);
    Ok(OpenRecord { record, resolved, replay })
}
