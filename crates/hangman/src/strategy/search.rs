//! Strategies that look ahead to lose the fewest words.

use wordwright_lexicon::Letter;

use super::player::{Profile, Strategy};
use crate::exact;
use crate::rollout::Rollout;
use crate::turn::Turn;

/// Plays the letter that loses fewest words if [`Frequency::consistent`] plays on after it. Ties go
/// to the letter in more words, then to the alphabetically first. Without a limit on lives no word
/// is lost, so it plays the commonest letter.
///
/// [`Frequency::consistent`]: super::Frequency::consistent
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct Lookahead;

impl Lookahead {
    /// The strategy.
    pub const fn new() -> Self {
        Self
    }
}

impl Strategy for Lookahead {
    fn guess(&self, turn: &Turn<'_>) -> Option<Letter> {
        let Some(lives) = turn.lives_at_stake() else { return turn.commonest_letter() };
        let mut set = turn.candidates.to_vec();
        let best = Rollout::new(turn.words).look_ahead(&mut set, turn.open, lives, turn.control);
        best.map(|(letter, _)| letter)
    }

    fn profile(&self) -> Profile {
        Profile::trusting(100)
    }
}

/// Plays a letter that provably loses fewest words. Ties go to the letter in more words, then to
/// the alphabetically first. Without a limit on lives it plays the commonest letter.
///
/// The opening of a short word can take seconds or minutes.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct Optimal;

impl Optimal {
    /// The strategy.
    pub const fn new() -> Self {
        Self
    }

    /// The letter, with the number of words that it wins, unless the turn's control stops the search.
    pub(crate) fn prove(turn: &Turn<'_>) -> Option<(Letter, usize)> {
        let words = turn.candidates.len();
        match turn.lives_at_stake() {
            Some(lives) => exact::best_letter(turn, lives).map(|(best, lost)| (best, words - lost)),
            None => {
                Some((turn.commonest_letter()?, if turn.lives_left == Some(0) { 0 } else { words }))
            }
        }
    }
}

impl Strategy for Optimal {
    fn guess(&self, turn: &Turn<'_>) -> Option<Letter> {
        Self::prove(turn).map(|(letter, _)| letter).or_else(|| turn.commonest_letter())
    }

    fn profile(&self) -> Profile {
        Profile::trusting(1_000_000)
    }
}
