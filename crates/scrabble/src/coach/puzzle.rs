//! Whether a new try mends a mistake.

use serde::Serialize;
use wordwright_lexicon::Control;

use super::standing::{is_better, is_slight};
use crate::{Adviser, Answer, Candidate, GameError, Judgement, Method, Move, Position};

/// How a new try at a mistake stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Attempt {
    /// It is the answer.
    Right,
    /// It is as good as the answer, or nearly.
    AsGood,
    /// The search could not tell, and the estimated gap is slight.
    MayBeAsGood,
    /// The answer is better, but only slightly.
    SlightlyWorse,
    /// It is the mistake again, or a pass in place of a phony.
    Repeat,
    /// The search could not tell, but by its estimate the try falls short.
    SeemsWorse,
    /// The answer is better by more than a little, or the mistake itself was as good.
    Worse,
}

impl Attempt {
    /// Whether it solves the puzzle.
    pub fn solves(self) -> bool {
        !matches!(self, Attempt::Repeat | Attempt::SeemsWorse | Attempt::Worse)
    }

    /// Weighs the three moves as one search found them. `judgement` is the try's against the answer.
    pub(super) fn of(
        method: Method,
        judgement: Judgement,
        [tried, answer, mistake]: [&Candidate; 3],
    ) -> Attempt {
        let is_endgame = method == Method::Endgame;
        // An endgame's move that there was no time for has no spread to go by.
        let is_valued = [tried, answer].iter().all(|own| own.mean_spread_change.is_some());
        let is_near = is_slight(method, answer, tried) && (is_valued || !is_endgame);
        let gains = is_better(method, tried, mistake);
        match judgement {
            _ if tried.is(&mistake.to_move()) => Attempt::Repeat,
            Judgement::Best => Attempt::AsGood,
            Judgement::Close if gains => Attempt::AsGood,
            Judgement::Unsettled if gains && is_near => Attempt::MayBeAsGood,
            Judgement::Mistake if gains && is_near && !is_endgame => Attempt::SlightlyWorse,
            Judgement::Close | Judgement::Unsettled => Attempt::SeemsWorse,
            Judgement::Mistake => Attempt::Worse,
        }
    }
}

impl Adviser {
    /// As [`Adviser::explain`], for a new try at a `mistake`. The answer has an [`Attempt`].
    ///
    /// # Errors
    /// If one of the moves is illegal.
    pub fn attempt(
        &mut self,
        position: &Position,
        action: Move,
        against: Option<Move>,
        mistake: Move,
        control: &Control,
    ) -> Result<Answer, GameError> {
        let mut answer = self.answer(position, action, against, Some(mistake), control)?;
        // A move with no rival is the answer itself.
        answer.attempt.get_or_insert(match action.is_same(&mistake) && !answer.is_same_move {
            true => Attempt::Repeat,
            false => Attempt::Right,
        });
        Ok(answer)
    }
}
