//! `wheel/pick`: the letters to call in the bonus round.

use serde::{Deserialize, Serialize};
use wordwright_wheel::BonusLetters;

use super::{PuzzleFields, SolveResponse};
use crate::{Context, Error, Operation, fields};

/// The letters that the show gives in the bonus round.
const FREE_LETTERS: &str = "RSTLNE";

/// Choose the bonus round's letters that give the best chance of then solving.
///
/// Without `called`, an English board is taken to have RSTLNE called.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "clap", derive(clap::Args))]
#[serde(default)]
#[non_exhaustive]
pub struct PickRequest {
    /// The player holds the Wild Card, which buys a fourth consonant.
    #[cfg_attr(feature = "clap", arg(long))]
    pub wild_card: bool,
    /// How many solutions, letters and alternatives to list, or 0 for all. Default: 10.
    #[cfg_attr(feature = "clap", arg(long, short = 'n', value_name = "N"))]
    pub top: Option<usize>,
    /// The board.
    #[cfg_attr(feature = "clap", command(flatten))]
    #[serde(flatten)]
    pub puzzle: PuzzleFields,
}

/// The letters to call, and the board as it stands before them.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct PickResponse {
    /// Three consonants, or four with the Wild Card, and then a vowel, in upper case.
    pub pick: String,
    /// A cautious estimate of the chance that the first solution will then be right.
    pub probability: f64,
    /// What `wheel/solve` makes of the board now.
    #[serde(flatten)]
    pub now: SolveResponse,
}

impl Operation for PickRequest {
    const NAME: &'static str = "wheel/pick";
    type Response = PickResponse;

    fn execute(&self, context: &Context<'_>) -> Result<PickResponse, Error> {
        if self.puzzle.tossup {
            return Err(Error::invalid("tossup: no letters are picked in a toss-up"));
        }
        let mut puzzle = self.puzzle.clone();
        if context.alphabet(&puzzle.source)?.code() == "en" {
            puzzle.called.get_or_insert_with(|| FREE_LETTERS.to_owned());
        }
        let question = puzzle.read(context)?;
        let (solver, query) = (&question.solver, question.query());
        let allowed = if self.wild_card { BonusLetters::WithWildCard } else { BonusLetters::Usual };
        let pick = solver.pick(&query, allowed);
        let top = fields::top(self.top, fields::DEFAULT_TOP);
        Ok(PickResponse {
            pick: solver.alphabet().uppercase(&pick.letters),
            probability: pick.probability,
            now: SolveResponse::new(&question, &question.analyse()?, top),
        })
    }
}
