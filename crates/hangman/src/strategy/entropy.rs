//! The strategy that asks the most informative question.

use wordwright_lexicon::Letter;

use super::player::{Profile, Strategy};
use crate::split::Splitter;
use crate::tally::FullTally;
use crate::turn::Turn;

/// Plays the letter whose answer tells most about the secret, whether or not it hits. Ties go to
/// the letter in more words, then to the alphabetically first.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct Entropy;

impl Entropy {
    /// The strategy.
    pub const fn new() -> Self {
        Self
    }
}

impl Strategy for Entropy {
    fn guess(&self, turn: &Turn<'_>) -> Option<Letter> {
        let mut set = turn.candidates.to_vec();
        let (mut splitter, mut classes) = (Splitter::default(), Vec::new());
        let letters = FullTally::of(&set).ranked(turn.open).into_iter().map(|(letter, _)| letter);
        letters.min_by_key(|&letter| {
            classes.clear();
            let hits = splitter.split(turn.words, &mut set, letter, &mut classes);
            let sizes = classes.iter().map(|class| class.size).chain([set.len() - hits]);
            sizes.map(doubt).sum::<u64>()
        })
    }

    fn profile(&self) -> Profile {
        Profile::trusting(10)
    }
}

/// n log2 n in fixed point, so that equal splits tie whatever the order of their classes.
fn doubt(size: usize) -> u64 {
    const SCALE: f64 = 65536.0;
    let size = size as f64;
    if size > 1.0 { (SCALE * size * size.log2()).round() as u64 } else { 0 }
}
