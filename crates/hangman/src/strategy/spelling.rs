//! The strategy for secrets that the list lacks.

use wordwright_lexicon::{Letter, Lexicon};

use super::player::Strategy;
use crate::spelling::{Barred, Imagined, SpellingModel};
use crate::tally::Scores;
use crate::turn::Turn;

/// The spellings that are followed at once. More give steadier chances, in proportionally more time.
const SPELLINGS: usize = 1000;

/// Plays the letter that is likeliest to be in a word that looks like those of the list but is not
/// among them. Its choices may improve from one release to the next.
#[derive(Clone, Debug)]
pub struct Spelling {
    model: SpellingModel,
}

impl Spelling {
    /// Learns how the words of `lexicon` are spelled, in about a second for a million words.
    pub fn new(lexicon: &Lexicon) -> Self {
        Self::with_model(SpellingModel::learn(lexicon))
    }

    /// As [`new`](Self::new), with what was learned before.
    pub fn with_model(model: SpellingModel) -> Self {
        Self { model }
    }

    /// Each open letter's chance of being in the word.
    pub(crate) fn chances(&self, turn: &Turn<'_>, barred: Barred<'_>) -> Scores {
        Imagined::new(&self.model, turn, SPELLINGS, barred).chances
    }
}

impl Strategy for Spelling {
    fn guess(&self, turn: &Turn<'_>) -> Option<Letter> {
        self.chances(turn, &|_| false).best(turn.open)
    }
}
