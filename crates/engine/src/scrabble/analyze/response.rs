//! What an analysis says of each turn, game and player.

use serde::Serialize;

use crate::scrabble::{Candidate, Method, Phony, Turn};

/// The answer to an [`AnalyzeRequest`](super::AnalyzeRequest).
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct AnalyzeResponse {
    /// The games.
    pub records: Vec<AnalyzedGame>,
    /// Each player's figures over all the games, in the order in which they first appear.
    pub summaries: Vec<Summary>,
    /// The seed.
    pub seed: u64,
}

/// One game, analysed.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct AnalyzedGame {
    /// The file that it came from, if any.
    pub file: Option<String>,
    /// The players' full names, player 1 first.
    pub names: Vec<String>,
    /// The last totals as recorded, player 1 first.
    pub totals: Vec<i32>,
    /// The record's events.
    pub turns: Vec<AnalyzedTurn>,
    /// Each player's figures, player 1 first.
    pub summaries: Vec<Summary>,
}

/// One event of a game, analysed.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct AnalyzedTurn {
    /// The event, as `scrabble/replay` gives it.
    #[serde(flatten)]
    pub turn: Turn,
    /// The words that a play made and that are not in the lexicon.
    pub phonies: Vec<Phony>,
    /// How the move compares with the best. An event that is no move has none, nor has a move
    /// whose rack is missing or impossible.
    pub verdict: Option<Verdict>,
}

/// How a move compares with the best.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Verdict {
    /// How they were compared.
    pub method: Method,
    /// Whether the search was exact and ran to its end.
    pub proved: bool,
    /// Whether the record gives only part of the rack. Only those tiles were then considered, and
    /// the move is left out of the summary's losses.
    pub partial_rack: bool,
    /// The best move that was found.
    pub best: Candidate,
    /// Whether the move made is that one, or as good as far as the search can tell.
    pub is_best: bool,
    /// The player's chance to win after the move made.
    pub win_probability: f64,
    /// The best move's chance to win, less that one.
    pub win_probability_lost: f64,
    /// The best move's equity less that of the move made; in an endgame, the final spread lost.
    pub equity_lost: f64,
    /// The best bingo, if there was one and none was played.
    pub missed_bingo: Option<Candidate>,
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
    /// How many of those were the best.
    pub best_moves: usize,
    /// The equity lost over those moves.
    pub equity_lost: f64,
    /// The chance to win lost over those moves, added up.
    pub win_probability_lost: f64,
    /// On how many turns a bingo went unplayed.
    pub missed_bingos: usize,
    /// How many of their plays made a phony.
    pub phony_plays: usize,
}

impl Summary {
    pub(super) fn of<'a>(player: &str, turns: impl Iterator<Item = &'a AnalyzedTurn>) -> Summary {
        let mut summary = Summary { player: player.to_owned(), ..Summary::default() };
        for turn in turns {
            summary.phony_plays += usize::from(!turn.phonies.is_empty());
            let Some(verdict) = &turn.verdict else { continue };
            summary.missed_bingos += usize::from(verdict.missed_bingo.is_some());
            if !verdict.partial_rack {
                summary.judged += 1;
                summary.best_moves += usize::from(verdict.is_best);
                summary.equity_lost += verdict.equity_lost;
                summary.win_probability_lost += verdict.win_probability_lost;
            }
        }
        summary
    }

    pub(super) fn over_all(games: &[AnalyzedGame]) -> Vec<Summary> {
        let mut summaries: Vec<Summary> = Vec::new();
        for name in games.iter().flat_map(|game| &game.names) {
            if summaries.iter().all(|summary| summary.player != *name) {
                let turns = games.iter().flat_map(|game| {
                    game.turns.iter().filter(move |turn| game.names[turn.turn.seat] == *name)
                });
                summaries.push(Summary::of(name, turns));
            }
        }
        summaries
    }
}

impl AnalyzedTurn {
    /// What else there is to say about it, for people: phonies, a missed bingo, a wrong score.
    #[doc(hidden)]
    pub fn remarks(&self) -> Vec<String> {
        let mut remarks: Vec<String> = self
            .phonies
            .iter()
            .map(|phony| format!("{} is not in this list", phony.word))
            .collect();
        if let Some(verdict) = &self.verdict {
            remarks.extend(
                verdict
                    .missed_bingo
                    .iter()
                    .map(|bingo| format!("missed bingo {} for {}", bingo.action, bingo.score)),
            );
            remarks.extend(verdict.partial_rack.then(|| "partial rack".to_owned()));
        }
        if self.turn.score != self.turn.recorded_score {
            remarks.push(format!("recorded as {}", self.turn.recorded_score));
        }
        remarks
    }
}
