//! One line of a score sheet, as text.

use serde::Serialize;

use super::action::Action;
use crate::{Cgp, Replay, ReplayedTurn, Rules};

/// One event of a game.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "Turn"))]
#[non_exhaustive]
pub struct WrittenTurn {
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

impl Replay {
    /// The turns as text. `rules` are those that the game was played through with.
    pub fn written_turns(&self, rules: &Rules) -> Vec<WrittenTurn> {
        let turn = |(number, replayed): (usize, &ReplayedTurn)| WrittenTurn {
            turn: number,
            player: self.players[replayed.turn.player].nickname.clone(),
            seat: replayed.turn.player,
            rack: rules.rack_text(replayed.turn.rack),
            action: Action::new(replayed.turn.event, &replayed.before.board, rules),
            score: replayed.turn.score,
            recorded_score: replayed.recorded_score,
            recorded_total: replayed.turn.total,
            position: Cgp::of_setup(&replayed.before, rules).to_string(),
            note: replayed.note.clone(),
        };
        (1..).zip(&self.turns).map(turn).collect()
    }
}
