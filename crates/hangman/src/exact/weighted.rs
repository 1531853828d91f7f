//! The exact search of a small position whose words are not equally likely.

use wordwright_lexicon::{Control, Letter, LetterSet};

use super::solver::{Solver, Stopped};
use crate::candidates::Candidate;
use crate::turn::Turn;

/// Chances become whole numbers that add up to about this.
const TOTAL_WEIGHT: f64 = (1 << 16) as f64;
/// A limit on positions rather than on time keeps the answer the same on every run.
const POSITIONS: u64 = 10_000;
const TABLE_BYTES_PER_WORD: usize = 512;

pub(crate) struct WeightedSearch<'a> {
    solver: Solver<'a>,
    words: Vec<Candidate>,
    open: LetterSet,
    /// The chance that one unit of weight stands for.
    unit: f64,
}

impl<'a> WeightedSearch<'a> {
    /// `chances` has one for each of the turn's candidates.
    pub(crate) fn new(turn: &Turn<'a>, chances: &[f64]) -> Self {
        let unit = (chances.iter().sum::<f64>() / TOTAL_WEIGHT).max(f64::MIN_POSITIVE);
        let mut weights = vec![0; turn.words.len()];
        for (word, chance) in turn.candidates.iter().zip(chances) {
            weights[word.index as usize] = ((chance / unit).round() as u32).max(1);
        }
        let table_bytes = chances.len() * TABLE_BYTES_PER_WORD;
        // The order of the words steers the search, and so decides where the limit cuts it short.
        let mut words = turn.candidates.to_vec();
        words.sort_unstable_by_key(|word| word.index);
        let solver = Solver::new(turn.words, &words, table_bytes, Control::new())
            .with_weights(|index| weights[index]);
        solver.allow(POSITIONS);
        Self { solver, words, open: turn.open, unit }
    }

    /// The chance of losing after `letter` with best play, if it is below `allowance`.
    pub(crate) fn loss_after(
        &self,
        letter: Letter,
        lives: u32,
        allowance: f64,
    ) -> Result<Option<f64>, Stopped> {
        let bound = (allowance / self.unit).ceil().min(2.0 * TOTAL_WEIGHT) as u32;
        let loss = self.solver.loss_after((&self.words, self.open), letter, lives, bound)?;
        Ok((loss < bound).then_some(f64::from(loss) * self.unit))
    }
}
