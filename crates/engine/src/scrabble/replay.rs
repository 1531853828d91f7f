//! `scrabble/replay`: a GCG record, turn by turn, with its scores checked.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};
use wordwright_scrabble::{Cgp, Record, RecordError, Replay, ReplayedTurn, Rules};

use super::candidate::Action;
use super::settings::{Hints, Settings};
use crate::{Context, Error, Operation};

/// Play a GCG record through and check its scores. It needs no lexicon.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "clap", derive(clap::Args))]
#[serde(default)]
#[non_exhaustive]
pub struct ReplayRequest {
    /// A GCG file.
    pub file: Option<PathBuf>,
    /// A GCG record's text, in place of a file.
    #[cfg_attr(feature = "clap", arg(long))]
    pub text: Option<String>,
    /// Write the record to this file again, as tidy UTF-8 with nothing lost.
    #[cfg_attr(feature = "clap", arg(long, value_name = "FILE"))]
    pub gcg: Option<PathBuf>,
    /// The rules and the language.
    #[serde(flatten)]
    #[cfg_attr(feature = "clap", command(flatten))]
    pub settings: Settings,
}

/// The answer to a [`ReplayRequest`].
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct ReplayResponse {
    /// The players' full names, player 1 first.
    pub names: Vec<String>,
    /// The record's events.
    pub turns: Vec<Turn>,
    /// The last totals as recorded, player 1 first.
    pub totals: Vec<i32>,
    /// The position after the last turn, as CGP.
    pub position: String,
    /// The record as GCG again.
    pub text: String,
}

/// One event of a game.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Turn {
    /// Its number, from 1.
    pub turn: usize,
    /// The player's nickname.
    pub player: String,
    /// The player's place in `names` and `totals`, from 0.
    pub seat: usize,
    /// As much as is known of the player's rack beforehand.
    pub rack: String,
    /// What happened.
    #[serde(flatten)]
    pub action: Action,
    /// The points gained or lost, as computed.
    pub score: i32,
    /// The points that the record gives.
    pub recorded_score: i32,
    /// The player's total afterwards, as recorded.
    pub recorded_total: i32,
    /// The position beforehand as the player saw it, as CGP.
    pub position: String,
    /// The record's comments on it.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub note: String,
}

impl Turn {
    pub(super) fn all(replay: &Replay, rules: &Rules) -> Vec<Turn> {
        let turn = |(number, replayed): (usize, &ReplayedTurn)| Turn {
            turn: number,
            player: replay.players[replayed.turn.player].nickname.clone(),
            seat: replayed.turn.player,
            rack: rules.rack_text(replayed.turn.rack),
            action: Action::of(replayed.turn.event, &replayed.before.board, rules),
            score: replayed.turn.score,
            recorded_score: replayed.recorded_score,
            recorded_total: replayed.turn.total,
            position: Cgp::of_setup(&replayed.before, rules).to_string(),
            note: replayed.note.clone(),
        };
        (1..).zip(&replay.turns).map(turn).collect()
    }
}

#[doc(hidden)]
impl From<RecordError> for Error {
    fn from(error: RecordError) -> Error {
        if matches!(error, RecordError::TooLong { .. }) {
            Error::limit(error)
        } else {
            Error::invalid(error)
        }
    }
}

/// Reads the record in `file` or in `text`, and gives what to call it in a message.
pub(super) fn read_record(
    file: Option<&Path>,
    text: Option<&str>,
    context: &Context<'_>,
) -> Result<(Record, String), Error> {
    let (record, subject) = match (file, text) {
        (Some(path), None) => {
            (Record::from_bytes(&context.read_file(path)?), context.file_name(path))
        }
        (None, Some(text)) => (Record::parse(text), "text".to_owned()),
        (None, None) => return Err(Error::invalid("give a GCG record, as `file` or as `text`")),
        _ => return Err(Error::invalid("give `file` or `text`, but not both")),
    };
    Ok((record.map_err(|error| Error::from(error).about(&subject))?, subject))
}

/// Replays a record, with a warning for each play that could not have been made.
pub(super) fn replay(
    record: &Record,
    subject: &str,
    rules: &Rules,
    context: &Context<'_>,
) -> Result<Replay, Error> {
    let replay = record.replay(rules).map_err(|error| Error::from(error).about(subject))?;
    for turn in &replay.turns {
        if let Some(fault) = &turn.misplaced {
            context.warn(format_args!("{subject}: line {}: {fault}", turn.line));
        }
    }
    Ok(replay)
}

impl Operation for ReplayRequest {
    const NAME: &'static str = "scrabble/replay";
    type Response = ReplayResponse;

    fn execute(&self, context: &Context<'_>) -> Result<ReplayResponse, Error> {
        let (record, subject) = read_record(self.file.as_deref(), self.text.as_deref(), context)?;
        let rules = self.settings.resolve(Hints::of_record(&record), context)?.rules;
        let replay = replay(&record, &subject, &rules, context)?;
        let text = record.to_string();
        if let Some(path) = &self.gcg {
            context.write_file(path, &text)?;
        }
        Ok(ReplayResponse {
            turns: Turn::all(&replay, &rules),
            position: Cgp::of_setup(&replay.after, &rules).to_string(),
            names: replay.players.into_iter().map(|player| player.name).collect(),
            totals: replay.totals,
            text,
        })
    }
}
