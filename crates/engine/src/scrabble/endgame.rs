//! `scrabble/endgame`: the best line of play once the bag is empty.

use serde::{Deserialize, Serialize};
use wordwright_scrabble::{Diagram, Endgame, EndgameLine, Move, Position};

use super::candidate::Candidate;
use super::position::PositionSource;
use super::settings::Settings;
use super::table::Table;
use crate::error::Invalid;
use crate::{Context, Error, Operation, fields};

const DEFAULT_SECONDS: f64 = 10.0;

/// Solve a position whose bag is empty, with the best line of play.
///
/// The opponent holds the unseen tiles.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "clap", derive(clap::Args))]
#[serde(default)]
#[non_exhaustive]
pub struct EndgameRequest {
    /// The position.
    #[serde(flatten)]
    #[cfg_attr(feature = "clap", command(flatten))]
    pub at: PositionSource,
    /// Start the line with this move, to see what it is worth: "8D WINDY" or "pass".
    #[cfg_attr(feature = "clap", arg(long, value_name = "MOVE"))]
    pub first_move: Option<String>,
    /// The most time to search for. Default: 10.
    #[cfg_attr(feature = "clap", arg(long))]
    pub seconds: Option<f64>,
    /// The rules and the words.
    #[serde(flatten)]
    #[cfg_attr(feature = "clap", command(flatten))]
    pub settings: Settings,
}

/// The answer to an [`EndgameRequest`].
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct EndgameResponse {
    /// The mover's points from now on less the opponent's, with what the last racks are worth.
    pub spread_change: i32,
    /// The mover's lead at the end of the game.
    pub final_spread: i64,
    /// Whether neither player can do better. If not, this is the best line found in the time.
    pub proved: bool,
    /// The moves of both players in turn, to the end of the game.
    pub line: Vec<Candidate>,
    /// The position.
    pub diagram: Diagram,
}

impl Operation for EndgameRequest {
    const NAME: &'static str = "scrabble/endgame";
    type Response = EndgameResponse;

    fn execute(&self, context: &Context<'_>) -> Result<EndgameResponse, Error> {
        let seconds = fields::seconds(self.seconds)?.unwrap_or(DEFAULT_SECONDS);
        let (table, position, diagram) = self.at.open_with_rack(&self.settings, context)?;
        let mut endgame = Endgame::default();
        let read = |text: &String| {
            first_move(text, &table, &position).map_err(|error| error.about("first_move"))
        };
        endgame.first_move = self.first_move.as_ref().map(read).transpose()?;
        let control = context.control().with_seconds(seconds);
        let line =
            endgame.solve(&table.generator(), &position, &control).map_err(Error::invalid)?;
        Ok(EndgameResponse {
            spread_change: line.spread_change,
            final_spread: i64::from(position.spread()) + i64::from(line.spread_change),
            proved: line.proved,
            line: candidates(&line, &position, &table)?,
            diagram,
        })
    }
}

/// A phony is refused, since an opponent who plays best would take it off.
fn first_move(text: &str, table: &Table, position: &Position) -> Result<Move, Error> {
    let (rules, board) = (&table.rules, position.board());
    let action = rules.parse_move(text, board, position.rack()).map_err(Error::invalid)?;
    rules.check(&action, board, position.rack(), position.bag_len()).map_err(Error::invalid)?;
    match action.play().map(|play| rules.phonies(board, play, |word| table.words.contains(word))) {
        Some(words) if !words.is_empty() => {
            Err(Error::invalid(format_args!("not in this list: {}", words.join(", "))))
        }
        _ => Ok(action),
    }
}

/// Each move of the line, as seen in the position where it is made.
fn candidates(
    line: &EndgameLine,
    start: &Position,
    table: &Table,
) -> Result<Vec<Candidate>, Error> {
    let generator = table.generator();
    let mut setup = start.setup().clone();
    setup.racks[1] = start.endgame_rack().unwrap_or_default();
    let mut candidates = Vec::new();
    for made in &line.moves {
        let position = Position::new(setup.clone(), &table.rules).invalid("position")?;
        let ranked = generator.evaluate(&position, &table.leaves, made.action);
        candidates.extend(ranked.map(|ranked| Candidate {
            mean_spread_change: Some(made.spread_change.into()),
            ..Candidate::of(&ranked, position.board(), &table.rules)
        }));
        if let Some(play) = made.action.play() {
            setup.board.place(play);
        }
        *setup.racks = [setup.racks[1], made.leave];
    }
    Ok(candidates)
}
