//! A move with all that is known of its worth, ready to be shown.

use std::ops::Not;

use serde::Serialize;

use crate::{
    Action, Board, EndgameLine, EndgameMove, Event, Kit, Move, Position, PreEndgameMove,
    RankedMove, Rules, Setup, SimulatedMove,
};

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
    #[serde(skip_serializing_if = "Not::not")]
    pub included: bool,
    /// Whether `group` has put it under the move before it, which makes the same word.
    #[serde(skip_serializing_if = "Not::not")]
    pub variant: bool,
    /// The chance to win after it, with a tie as half a win. `scrabble/moves` gives it only when it
    /// sorts by value.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub win_probability: Option<f64>,
    /// Whether `win_probability` and `mean_spread_change` are estimates, as they are unless an exact
    /// search of this move ran to its end.
    #[serde(skip_serializing_if = "Not::not")]
    pub estimated: bool,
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
    /// Whether it is the opponent's move in an endgame's line and makes a word that `family` keeps
    /// out of suggestions.
    #[serde(skip_serializing_if = "Not::not")]
    pub offensive: bool,
    #[serde(skip)]
    pub(crate) ranked: RankedMove,
    /// See [`SimulatedMove::gap_error`].
    #[serde(skip)]
    pub(crate) gap_error: f64,
    /// In an endgame, the line of play that it starts.
    #[serde(skip)]
    pub(crate) line: Vec<EndgameMove>,
}

impl Candidate {
    /// A move with its equity alone. `board` is from before the move.
    pub fn new(ranked: RankedMove, board: &Board, rules: &Rules) -> Candidate {
        Candidate {
            action: Action::new(Event::Move(ranked.action()), board, rules),
            score: ranked.score(),
            leave: rules.rack_text(ranked.leave()),
            equity: ranked.equity(),
            rank: None,
            included: false,
            variant: false,
            win_probability: None,
            estimated: false,
            standard_error: None,
            mean_spread_change: None,
            iterations: None,
            offensive: false,
            ranked,
            gap_error: 0.0,
            line: Vec::new(),
        }
    }

    /// A move with the results of its simulation.
    pub fn simulated(found: &SimulatedMove, board: &Board, rules: &Rules) -> Candidate {
        Candidate {
            standard_error: Some(found.standard_error),
            mean_spread_change: Some(found.spread_change),
            iterations: Some(found.iterations),
            gap_error: found.gap_error,
            ..Candidate::new(found.ranked, board, rules).with_chance(found.win_probability, false)
        }
    }

    /// A move with its chance over the draws of a pre-endgame.
    pub fn over_draws(found: &PreEndgameMove, board: &Board, rules: &Rules) -> Candidate {
        Candidate::new(found.ranked, board, rules).with_chance(found.win_probability, found.proved)
    }

    /// Each move of an endgame's line from `start`, as seen in the position where it is made.
    ///
    /// # Panics
    /// If the line is not one of that position.
    pub fn along(line: &EndgameLine, start: &Position, kit: &Kit) -> Vec<Candidate> {
        Candidate::along_from(0, line, start, kit)
    }

    /// As [`Candidate::along`], for a line that goes on after `plies` moves.
    pub(crate) fn along_from(
        plies: usize,
        line: &EndgameLine,
        start: &Position,
        kit: &Kit,
    ) -> Vec<Candidate> {
        let generator = kit.generator();
        let mut setup = Setup::new(&kit.rules).with_board(start.board().clone());
        let mut racks = [start.rack(), start.endgame_rack().unwrap_or_default()];
        let mut candidates = Vec::new();
        for (ply, made) in (plies..).zip(&line.moves) {
            let position = Position::new(setup.clone().with_rack(racks[0]), &kit.rules)
                .expect("a move neither makes nor loses tiles");
            let (board, play) = (position.board(), made.action.play());
            let ranked = generator.evaluate(&position, &kit.leaves, made.action);
            candidates.push(Candidate {
                mean_spread_change: Some(made.spread_change.into()),
                estimated: !line.proved,
                ..Candidate::in_line(
                    ranked.expect("the line's moves are legal"),
                    ply > 0,
                    board,
                    kit,
                )
            });
            play.inspect(|play| setup.board.place(play));
            racks = [racks[1], made.leave];
        }
        candidates
    }

    /// A move of a line. Only its first can be the user's own choice.
    pub(crate) fn in_line(
        ranked: RankedMove,
        is_found: bool,
        board: &Board,
        kit: &Kit,
    ) -> Candidate {
        let is_withheld = ranked.action().play().is_some_and(|play| !kit.words.offers(board, play));
        Candidate {
            offensive: is_found && is_withheld,
            ..Candidate::new(ranked, board, &kit.rules)
        }
    }

    /// The move itself, to be made in a [`Game`](crate::Game).
    pub fn to_move(&self) -> Move {
        self.ranked.action()
    }

    pub(crate) fn is(&self, action: &Move) -> bool {
        self.to_move().is_same(action)
    }

    pub(crate) fn with_chance(self, chance: f64, is_exact: bool) -> Candidate {
        Candidate { win_probability: Some(chance), estimated: !is_exact, ..self }
    }

    pub(crate) fn chance(&self) -> f64 {
        self.win_probability.unwrap_or(0.0)
    }

    pub(crate) fn spread(&self) -> f64 {
        self.mean_spread_change.unwrap_or(0.0)
    }
}
