//! `scrabble/simulate` and `scrabble/best`: moves ranked by their chance to win.

use serde::{Deserialize, Serialize};
use wordwright_lexicon::Control;
use wordwright_scrabble::{
    Advice, AdvisedMove, Adviser, Diagram, Move, Position, RankBy, RankedMove,
};

use super::candidate::Candidate;
use super::moves::{MovesRequest, Sort};
use super::player::Effort;
use crate::{Context, Error, Operation, fields};

const DEFAULT_SECONDS: f64 = 2.0;

/// How many of the top-scoring plays `sort: score` adds to the candidates.
const TOP_SCORERS: usize = 5;

/// Rank moves by their chance to win over random draws, using only what the player can know.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "clap", derive(clap::Args))]
#[serde(default)]
#[non_exhaustive]
pub struct SimulateRequest {
    /// The position, the rules, and which moves to list.
    #[serde(flatten)]
    #[cfg_attr(feature = "clap", command(flatten))]
    pub moves: MovesRequest,
    /// The seed and the budget. Default: 2 seconds.
    #[serde(flatten)]
    #[cfg_attr(feature = "clap", command(flatten))]
    pub effort: Effort,
}

/// Find the best move, by the method that suits the position and the budget.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "clap", derive(clap::Args))]
#[serde(default)]
#[non_exhaustive]
pub struct BestRequest {
    /// The position, the rules, and which moves to list.
    #[serde(flatten)]
    #[cfg_attr(feature = "clap", command(flatten))]
    pub moves: MovesRequest,
    /// The seed and the budget. Default: 2 seconds.
    #[serde(flatten)]
    #[cfg_attr(feature = "clap", command(flatten))]
    pub effort: Effort,
}

/// The answer to a [`BestRequest`] or a [`SimulateRequest`].
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct BestResponse {
    /// How many legal plays there are.
    pub total: usize,
    /// The best of the moves that were compared, and the included ones, best first.
    pub moves: Vec<Candidate>,
    /// How they were compared.
    pub method: Method,
    /// Whether the search was exact and ran to its end.
    pub proved: bool,
    /// The seed.
    pub seed: u64,
    /// The position.
    pub diagram: Diagram,
}

/// How moves were compared.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Method {
    /// By equity, with no look ahead.
    Static,
    /// By playing each out on random draws.
    Simulation,
    /// By going through every draw from a nearly empty bag.
    PreEndgame,
    /// By searching to the end of the game, with both racks known.
    Endgame,
}

impl Method {
    pub(super) fn of(method: wordwright_scrabble::Method) -> Self {
        match method {
            wordwright_scrabble::Method::Static => Self::Static,
            wordwright_scrabble::Method::Simulation => Self::Simulation,
            wordwright_scrabble::Method::PreEndgame => Self::PreEndgame,
            wordwright_scrabble::Method::Endgame => Self::Endgame,
        }
    }
}

impl Operation for SimulateRequest {
    const NAME: &'static str = "scrabble/simulate";
    type Response = BestResponse;

    fn execute(&self, context: &Context<'_>) -> Result<BestResponse, Error> {
        advise(&self.moves, self.effort, context, |adviser, position, include, control| {
            adviser.simulate(position, include, control)
        })
    }
}

impl Operation for BestRequest {
    const NAME: &'static str = "scrabble/best";
    type Response = BestResponse;

    fn execute(&self, context: &Context<'_>) -> Result<BestResponse, Error> {
        advise(&self.moves, self.effort, context, |adviser, position, include, control| {
            adviser.best(position, include, control)
        })
    }
}

fn advise(
    request: &MovesRequest,
    effort: Effort,
    context: &Context<'_>,
    compare: impl FnOnce(&mut Adviser<'_>, &Position, &[Move], &Control) -> Advice,
) -> Result<BestResponse, Error> {
    let (budget, seed) = (effort.budget(DEFAULT_SECONDS)?, context.seed(effort.seed));
    let (table, position, diagram) = request.at.open_with_rack(&request.settings, context)?;
    let included = request.included(&table, &position, context)?;
    let mut generator = table.generator();
    let by_score = generator.rank(&position, &table.leaves, RankBy::Score, TOP_SCORERS);
    let mut to_try = included.clone();
    if request.sort == Sort::Score {
        to_try.extend(by_score.moves.iter().map(RankedMove::action));
    }
    let mut adviser = Adviser::new(&mut generator, &table.leaves, budget)
        .with_seed(seed)
        .with_top(fields::top(request.top, fields::DEFAULT_TOP));
    let Advice { method, proved, moves, .. } =
        compare(&mut adviser, &position, &to_try, context.control());
    let show = |advised: &AdvisedMove| Candidate::advised(advised, position.board(), &table.rules);
    let moves = request.shortlist(&moves, &included, |advised| advised.ranked.action(), show);
    Ok(BestResponse {
        total: by_score.plays,
        moves,
        method: Method::of(method),
        proved,
        seed,
        diagram,
    })
}
