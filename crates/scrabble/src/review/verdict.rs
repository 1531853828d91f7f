//! What a review says of each move and each player.

use serde::Serialize;

use crate::{Candidate, Explanation, Method};

/// How a move stands against the best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Judgement {
    /// No move came out better.
    Best,
    /// Another move came out ahead, but by little or within the noise.
    Close,
    /// The search did not get far enough to tell.
    Unsettled,
    /// Another move is better, by a proof or by more than the noise.
    Mistake,
}

/// How a move compares with the best.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Verdict {
    /// What the comparison comes to. Only a mistake has another `best` move, and losses.
    pub judgement: Judgement,
    /// How the moves were compared.
    pub method: Method,
    /// Whether the search was exact and ran to its end.
    pub proved: bool,
    /// Whether the chance and the losses are estimates.
    pub estimated: bool,
    /// Whether the record gives only part of the rack. Only those tiles were then considered, and
    /// the move is left out of the summary's losses.
    pub partial_rack: bool,
    /// The best move that was found, which is the one made unless that was a mistake.
    pub best: Candidate,
    /// In a close or unsettled turn, the move that came out ahead and may be better.
    pub rival: Option<Candidate>,
    /// Whether the move made is the best, or as good as far as the search can tell.
    pub is_best: bool,
    /// The player's chance to win after the move made.
    pub win_probability: f64,
    /// The best move's chance to win, less that one.
    pub win_probability_lost: f64,
    /// The best move's equity less that of the move made; in an endgame, the final spread lost.
    pub equity_lost: f64,
    /// The best bingo, if there was one and none was played.
    pub missed_bingo: Option<Candidate>,
    /// Whether it is a mistake that lost 5 points of chance or 15 of equity.
    pub is_large: bool,
    /// Why `best` or `rival` came out ahead of the move made.
    pub explanation: Option<Explanation>,
}

/// One player's figures.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Summary {
    /// The player's full name.
    pub player: String,
    /// How many of their moves were judged with the whole rack known.
    pub judged: usize,
    /// How many of those were the best as far as the search can tell, the close and unsettled ones
    /// among them.
    pub best_moves: usize,
    /// How many were close.
    pub close_moves: usize,
    /// How many are unsettled.
    pub unsettled_moves: usize,
    /// How many were mistakes.
    pub mistakes: usize,
    /// The equity lost by the mistakes.
    pub equity_lost: f64,
    /// The chance to win lost by the mistakes, added up.
    pub win_probability_lost: f64,
    /// Whether those losses rest on any estimate.
    pub estimated: bool,
    /// On how many turns a bingo went unplayed.
    pub missed_bingos: usize,
    /// How many of their plays made a phony, in the games whose own list was used.
    pub phony_plays: usize,
}

impl Summary {
    pub(super) fn add(&mut self, verdict: Option<&Verdict>, has_phony: bool) {
        self.phony_plays += usize::from(has_phony);
        let Some(verdict) = verdict else { return };
        self.missed_bingos += usize::from(verdict.missed_bingo.is_some());
        if !verdict.partial_rack {
            self.judged += 1;
            self.best_moves += usize::from(verdict.is_best);
            self.close_moves += usize::from(verdict.judgement == Judgement::Close);
            self.unsettled_moves += usize::from(verdict.judgement == Judgement::Unsettled);
            self.mistakes += usize::from(verdict.judgement == Judgement::Mistake);
            self.equity_lost += verdict.equity_lost;
            self.win_probability_lost += verdict.win_probability_lost;
            self.estimated |= verdict.estimated;
        }
    }
}
