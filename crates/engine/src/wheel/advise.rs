//! `wheel/advise`: spin, buy a vowel or solve, and which letter.

use wordwright_host::{Error, ErrorCode};
use wordwright_macros::{request, response};
use wordwright_wheel::game::{Belief, Choice, Situation, SituationError, advise};

use super::puzzle::PuzzleFields;
use crate::{Context, Cost, Operation, fields};

const DEFAULT_TOP: usize = 5;

/// Say whether to spin, buy a vowel or solve, and which letter to call.
#[request]
pub struct AdviseRequest {
    /// The puzzle, and what it is solved with.
    #[flatten]
    pub puzzle: PuzzleFields,
    /// The money, the wedge and the round.
    #[flatten]
    pub situation: Situation,
    /// The rules: a TOML file, a stored rule set, show or show-2015. Default: show.
    #[arg(value_name = "FILE")]
    pub rules: Option<String>,
    /// How many choices to list, or 0 for all. Default: 5.
    #[arg(short = 'n', value_name = "N")]
    pub top: Option<usize>,
}

/// The answer to an [`AdviseRequest`].
#[response]
pub struct AdviseResponse {
    /// The choices, best first.
    pub choices: Vec<Choice>,
}

impl Operation for AdviseRequest {
    const NAME: &'static str = "wheel/advise";
    const POSITIONAL: &[&str] = &["board"];
    type Response = AdviseResponse;

    fn cost(&self) -> Cost {
        self.puzzle.cost(1)
    }

    fn execute(&self, context: &Context<'_>) -> Result<AdviseResponse, Error> {
        let rules = context.wheel_rules(self.rules.as_deref())?;
        let mut question = self.puzzle.read(context)?;
        let position = self.situation.position(question.puzzle, &rules).map_err(|cause| {
            let is_limit = matches!(cause, SituationError::OverLimit { .. });
            let error = Error::new(
                if is_limit { ErrorCode::Limit } else { ErrorCode::InvalidInput },
                &cause,
            );
            cause.field().into_iter().fold(error, Error::at)
        })?;
        question.puzzle = position.narrowed(question.solver.alphabet());
        let (belief, goal) = (Belief::from(&question.analyse()?), self.situation.goal());
        let mut choices = advise(&position, &belief, goal, &rules, question.solver.alphabet());
        choices.truncate(fields::top(self.top, DEFAULT_TOP));
        Ok(AdviseResponse { choices })
    }
}
