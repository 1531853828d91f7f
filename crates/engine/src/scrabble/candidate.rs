//! A move as responses show it.

use serde::Serialize;
use wordwright_scrabble::{Action, AdvisedMove, Board, Event, RankedMove, Rules};

/// A move and what it is worth.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Candidate {
    /// The play, exchange or pass.
    #[serde(flatten)]
    pub action: Action,
    /// The points that it scores, without any for going out.
    pub score: i32,
    /// The tiles that stay on the rack.
    pub leave: String,
    /// Its score plus the worth of its leave, adjusted for the opening and the end of the bag.
    pub equity: f64,
    /// Its place in the ranking, from 1. Only a ranked list has it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rank: Option<usize>,
    /// Whether the request's `include` names it.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub included: bool,
    /// The chance to win after it, with a tie as half a win. `scrabble/moves` leaves it out.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub win_probability: Option<f64>,
    /// The standard error of a simulated `win_probability`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub standard_error: Option<f64>,
    /// How much the mover's lead grows with it: on average over the turns that were looked at, or
    /// in an endgame until the end.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub mean_spread_change: Option<f64>,
    /// How many times it was played out.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub iterations: Option<u64>,
}

impl Candidate {
    /// `board` is from before the move.
    pub(super) fn of(ranked: &RankedMove, board: &Board, rules: &Rules) -> Candidate {
        Candidate {
            action: Action::new(Event::Move(ranked.action()), board, rules),
            score: ranked.score(),
            leave: rules.rack_text(ranked.leave()),
            equity: ranked.equity(),
            rank: None,
            included: false,
            win_probability: None,
            standard_error: None,
            mean_spread_change: None,
            iterations: None,
        }
    }

    pub(super) fn advised(advised: &AdvisedMove, board: &Board, rules: &Rules) -> Candidate {
        Candidate {
            win_probability: Some(advised.win_probability),
            standard_error: advised.standard_error,
            mean_spread_change: advised.spread_change,
            iterations: advised.iterations,
            ..Candidate::of(&advised.ranked, board, rules)
        }
    }
}
