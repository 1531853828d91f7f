//! `scrabble/simulate` and `scrabble/best`: moves ranked by their chance to win.

use wordwright_host::{Blame, Error};
use wordwright_lexicon::Control;
use wordwright_macros::{request, response};
use wordwright_scrabble::{
    Advice, Adviser, Candidate, Diagram, Explanation, GameError, Listing, Method, Position,
};

use super::effort::Effort;
use super::moves::MovesRequest;
use crate::{Context, Cost, Operation};

const DEFAULT_SECONDS: f64 = 2.0;

/// Rank moves by their chance to win over random draws, using only what the player can know.
#[request]
pub struct SimulateRequest {
    /// The position, the rules, and which moves to list.
    #[flatten]
    pub moves: MovesRequest,
    /// The seed and the budget. Default: 2 seconds.
    #[flatten]
    pub effort: Effort,
}

/// Find the best move, by the method that suits the position and the budget.
#[request]
pub struct BestRequest {
    /// The position, the rules, and which moves to list.
    #[flatten]
    pub moves: MovesRequest,
    /// The seed and the budget. Default: 2 seconds.
    #[flatten]
    pub effort: Effort,
}

/// The answer to a [`BestRequest`] or a [`SimulateRequest`].
#[response]
pub struct BestResponse {
    /// How many legal plays there are.
    pub total: usize,
    /// The best of the moves that were compared, and the included ones, best first.
    pub moves: Vec<Candidate>,
    /// Why the first move is ahead of each of the next four, and of each included one.
    pub explanations: Vec<Explanation>,
    /// How they were compared.
    pub method: Method,
    /// Whether the search was exact and ran to its end.
    pub proved: bool,
    /// The seed.
    pub seed: u64,
    /// The position.
    pub diagram: Diagram,
}

impl Operation for SimulateRequest {
    const NAME: &'static str = "scrabble/simulate";
    const POSITIONAL: &'static [&'static str] = &["position"];
    type Response = BestResponse;

    fn cost(&self) -> Cost {
        Cost::Long
    }

    fn is_shared(&self) -> bool {
        true
    }

    fn execute(&self, context: &Context<'_>) -> Result<BestResponse, Error> {
        // So many iterations are an exact amount of work, which the coach's deals would double.
        advise(
            &self.moves,
            self.effort,
            context,
            Adviser::simulate,
            self.effort.iterations.is_none(),
        )
    }
}

impl Operation for BestRequest {
    const NAME: &'static str = "scrabble/best";
    const POSITIONAL: &'static [&'static str] = &["position"];
    type Response = BestResponse;

    fn cost(&self) -> Cost {
        Cost::Long
    }

    fn is_shared(&self) -> bool {
        true
    }

    fn execute(&self, context: &Context<'_>) -> Result<BestResponse, Error> {
        advise(&self.moves, self.effort, context, Adviser::best, true)
    }
}

fn advise(
    request: &MovesRequest,
    effort: Effort,
    context: &Context<'_>,
    search: fn(&mut Adviser, &Position, &Listing, &Control) -> Result<Advice, GameError>,
    is_coached: bool,
) -> Result<BestResponse, Error> {
    let (budget, seed) = (effort.budget(DEFAULT_SECONDS)?, context.seed(effort.seed));
    let (adviser, position, listing, diagram) = request.open(context)?;
    let mut adviser = adviser.with_budget(budget).with_seed(seed);
    let found = match is_coached {
        true => adviser.explained(search, &position, &listing, context.control()),
        false => search(&mut adviser, &position, &listing, context.control())
            .map(|advice| (advice, Vec::new())),
    };
    let (Advice { method, proved, moves, .. }, explanations) = found.field("include")?;
    let total = adviser.count_plays(&position);
    Ok(BestResponse { total, moves, explanations, method, proved, seed, diagram })
}
