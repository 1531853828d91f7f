//! `scrabble/explain`: why a move is better or worse than another.

use wordwright_host::{Blame, Error, fail};
use wordwright_macros::{request, response};
use wordwright_scrabble::{Adviser, Answer, Attempt, Candidate, Explanation, Judgement};

use super::effort::Effort;
use super::moves::read_move;
use super::position::PositionSource;
use super::settings::Settings;
use crate::{Context, Cost, Operation};

const DEFAULT_SECONDS: f64 = 1.0;

/// Say why a move is worse than the best one, or better than the next.
#[request]
pub struct ExplainRequest {
    /// The position.
    #[flatten]
    pub at: PositionSource,
    /// Your move: "8D WINDY", "-QV" to exchange, "pass".
    #[arg(value_name = "MOVE", allow_hyphen_values = true)]
    pub r#move: Option<String>,
    /// The move to set it beside. Default: the best other move that a search finds.
    #[arg(value_name = "MOVE", allow_hyphen_values = true)]
    pub against: Option<String>,
    /// The mistake that your move is a new try at, such as a lesson's `explanation.behind.text`,
    /// which is a pass for a play that was challenged off.
    #[no_flag]
    pub instead_of: Option<String>,
    /// The seed and the budget. Default: 1 second.
    #[flatten]
    pub effort: Effort,
    /// The rules and the words.
    #[flatten]
    pub settings: Settings,
}

/// The answer to an [`ExplainRequest`].
#[response]
pub struct ExplainResponse {
    /// How your move stands against the other: `best` if it did not come out behind.
    pub judgement: Judgement,
    /// Whether it is a mistake that loses under 3 points of chance and 5 of equity or final spread.
    pub is_slight: bool,
    /// Your move.
    pub played: Candidate,
    /// The other move. There is none if the two are the same, or if yours is an endgame's best.
    pub rival: Option<Candidate>,
    /// Why one of the two came out ahead.
    pub explanation: Option<Explanation>,
    /// Whether `move` and `against` are the same, so that nothing was searched.
    pub is_same_move: bool,
    /// With `instead_of`, how your move stands as a new try.
    pub attempt: Option<Attempt>,
    /// Whether that try solves the puzzle.
    pub is_solved: bool,
    /// The seed.
    pub seed: u64,
}

impl Operation for ExplainRequest {
    const NAME: &'static str = "scrabble/explain";
    const POSITIONAL: &'static [&'static str] = &["position"];
    type Response = ExplainResponse;

    fn cost(&self) -> Cost {
        Cost::Long
    }

    fn execute(&self, context: &Context<'_>) -> Result<ExplainResponse, Error> {
        let (budget, seed) = (self.effort.budget(DEFAULT_SECONDS)?, context.seed(self.effort.seed));
        let (kit, position, _) = self.at.open_with_rack(&self.settings, context)?;
        let no_move =
            || fail!(InvalidInput, "no_move", "give a move, such as '8D WORD'").at("move");
        let text = self.r#move.as_deref().ok_or_else(no_move)?;
        // What is wrong with a phony needs no search.
        let read = |text: &str, field: &str| {
            let action = read_move(text, &kit, &position).map_err(|error| error.at(field))?;
            kit.check_words(position.board(), &action).field(field).map(|()| action)
        };
        let action = read(text, "move")?;
        let against = self.against.as_deref().map(|text| read(text, "against")).transpose()?;
        let read_mistake =
            |text| read_move(text, &kit, &position).map_err(|error| error.at("instead_of"));
        let mistake = self.instead_of.as_deref().map(read_mistake).transpose()?;
        let mut adviser = Adviser::new(&kit).with_budget(budget).with_seed(seed);
        let answer = match mistake {
            Some(made) => adviser.attempt(&position, action, against, made, context.control()),
            None => adviser.explain(&position, action, against, context.control()),
        };
        let Answer {
            judgement, is_slight, played, rival, explanation, is_same_move, attempt, ..
        } = answer.field("move")?;
        let is_solved = attempt.is_some_and(Attempt::solves);
        Ok(ExplainResponse {
            judgement,
            is_slight,
            played,
            rival,
            explanation,
            is_same_move,
            attempt,
            is_solved,
            seed,
        })
    }
}
