//! `wheel/eval`: the solver's accuracy and calibration on the user's puzzles.

use std::collections::HashSet;

use wordwright_host::{Blame, Error, fail, message};
use wordwright_macros::request;
use wordwright_wheel::{Analysis, Boards, Evaluation, PastPuzzle};

use super::neural::NeuralFields;
use crate::source::language_key;
use crate::{Context, Cost, Operation, WordSource, fields};

const DEFAULT_TOP: usize = 20;

/// Measure the solver's accuracy and calibration on puzzles whose answers are known.
#[request]
pub struct EvalRequest {
    /// The puzzles: a stored archive, or a CSV, TSV, JSON or text file. Its column `board`, if it has
    /// one, gives the boards.
    #[positional]
    #[arg(value_name = "FILE")]
    pub puzzles: String,
    /// The letters that are called on the other boards. Default: RSTLNECDMA, or in another
    /// language the file's ten commonest.
    #[arg(value_name = "LETTERS")]
    pub called: Option<String>,
    /// Show a random half of the cells of those boards instead.
    pub tossup: bool,
    /// The seed of the toss-ups. Default: a random one, which is reported.
    pub seed: Option<u64>,
    /// Other puzzles, for the solver to learn from.
    #[arg(short)]
    pub archive: Option<String>,
    /// Stop after this long, and report on the random sample solved so far.
    pub seconds: Option<f64>,
    /// How many rounds and categories to list, or 0 for all. Default: 20.
    #[arg(short = 'n', value_name = "N")]
    pub top: Option<usize>,
    /// The neural model.
    #[flatten]
    pub model: NeuralFields,
    /// The language and the words.
    #[flatten]
    pub source: WordSource,
}

impl Operation for EvalRequest {
    const NAME: &'static str = "wheel/eval";
    const POSITIONAL: &[&str] = &["puzzles"];
    type Response = Evaluation;

    fn cost(&self) -> Cost {
        Cost::Long
    }

    fn is_shared(&self) -> bool {
        true
    }

    fn execute(&self, context: &Context<'_>) -> Result<Evaluation, Error> {
        if self.puzzles.is_empty() {
            return Err(fail!(InvalidInput, "no_puzzles_given", "give the puzzles to measure on")
                .at("puzzles"));
        }
        let control =
            context.control().with_seconds(fields::seconds(self.seconds)?.unwrap_or(f64::INFINITY));
        let solver = context.wheel_solver(&self.source, self.archive.as_deref())?;
        let (alphabet, family) = (solver.alphabet(), self.source.family == Some(true));
        let load = |name| context.load_archive(name, alphabet, &language_key(alphabet), |own| own);
        let file = load(&self.puzzles)?;
        let (puzzles, total) = (file.puzzles(), file.puzzles().len());
        if let Some(name) = &self.archive {
            let archive = load(name)?;
            let known: HashSet<_> = archive.puzzles().iter().map(PastPuzzle::answer).collect();
            if let count @ 1.. = puzzles.iter().filter(|past| known.contains(past.answer())).count()
            {
                context.warn(message!(
                    "answers_in_archive",
                    "the archive holds {count} of the {total} answers, which flatters the figures",
                    count,
                    total
                ));
            }
        }
        let boards = match (&self.called, self.tossup) {
            (None, false) => Boards::usual(puzzles, alphabet),
            (None, true) => Boards::TossUps { seed: context.seed(self.seed) },
            (Some(called), false) => Boards::Called(alphabet.parse_set(called).field("called")?),
            (Some(_), true) => {
                let error =
                    fail!(InvalidInput, "called_in_tossup", "no letters are called in a toss-up");
                return Err(error.at("called"));
            }
        };
        let model = self.model.load(context, alphabet)?;
        let rerank =
            |analysis: &mut Analysis, past: &PastPuzzle| model.rerank(analysis, past.category());
        let mut evaluation = solver.evaluate(puzzles, boards, family, rerank, &control)?;
        let solved = evaluation.all.boards;
        if solved < total {
            context.warn(message!(
                "stopped_after_boards",
                "stopped after a random {solved} of {total} boards",
                solved,
                total
            ));
        }
        evaluation.by_round.truncate(fields::top(self.top, DEFAULT_TOP));
        evaluation.by_category.truncate(fields::top(self.top, DEFAULT_TOP));
        Ok(evaluation)
    }
}
