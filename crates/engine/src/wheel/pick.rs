//! `wheel/pick`: the letters to call in the bonus round.

use wordwright_host::{Error, fail};
use wordwright_macros::{request, response};
use wordwright_wheel::BonusLetters;
use wordwright_wheel::summary::Summary;

use super::puzzle::PuzzleFields;
use crate::{Context, Cost, Operation};

/// Choose the bonus round's letters that give the best chance of then solving.
///
/// The letters that the round gives, RSTLNE, always count as called.
#[request]
pub struct PickRequest {
    /// The player holds the Wild Card, which buys a fourth consonant.
    pub wild_card: bool,
    /// How many solutions, letters and alternatives to list, or 0 for all. Default: 10.
    #[arg(short = 'n', value_name = "N")]
    pub top: Option<usize>,
    /// The rules that name the given letters. Default: show.
    #[arg(value_name = "FILE")]
    pub rules: Option<String>,
    /// The board.
    #[flatten]
    pub puzzle: PuzzleFields,
}

/// The letters to call, and the board as it stands before them.
#[response]
pub struct PickResponse {
    /// Three consonants, or four with the Wild Card, and then a vowel, in upper case.
    pub pick: String,
    /// A cautious estimate of the chance that the first solution will then be right.
    pub probability: f64,
    /// What `wheel/solve` makes of the board now.
    #[serde(flatten)]
    pub now: Summary,
}

impl Operation for PickRequest {
    const NAME: &'static str = "wheel/pick";
    const POSITIONAL: &[&str] = &["board"];
    type Response = PickResponse;

    fn cost(&self) -> Cost {
        self.puzzle.cost(if self.wild_card { 12 } else { 4 })
    }

    fn execute(&self, context: &Context<'_>) -> Result<PickResponse, Error> {
        if self.puzzle.tossup {
            return Err(fail!(
                InvalidInput,
                "pick_in_tossup",
                "no letters are picked in a toss-up"
            )
            .at("tossup"));
        }
        let mut question = self.puzzle.read(context)?;
        let given = context
            .wheel_rules(self.rules.as_deref())?
            .bonus_letters(question.solver.alphabet())
            .into_iter()
            .collect();
        question.puzzle = question.puzzle.with_called(given);
        let allowed = if self.wild_card { BonusLetters::WithWildCard } else { BonusLetters::Usual };
        let (solver, query) = (&question.solver, question.query());
        let analysis = question.rerank(solver.solve_for_pick(given, &query))?;
        let pick = solver.pick_among(&analysis, given, &query, allowed);
        Ok(PickResponse {
            pick: question.solver.alphabet().uppercase(&pick.letters),
            probability: pick.probability,
            now: question.summarise(self.top)?,
        })
    }
}
