//! Two strategies, game by game.

use wordwright_hangman::SimulationResult;
use wordwright_lexicon::Letter;

use crate::hangman::StrategyResult;

/// The guesses that each game took, in the games' order.
pub(super) fn guesses(games: &SimulationResult<'_>) -> Vec<u8> {
    games.iter().map(|game| game.outcome().guesses() as u8).collect()
}

/// How many more guesses one strategy needs than another for the same words.
pub(super) struct Comparison {
    /// The two strategies' places in the study.
    pub(super) strategies: [usize; 2],
    /// The games for each number of guesses that the first needs more. None of the counts is 0.
    pub(super) differences: Vec<(i32, u64)>,
    /// For each length, the games in which the first needs more, as many, and fewer.
    pub(super) by_length: Vec<(usize, [u64; 3])>,
}

impl Comparison {
    /// `lengths` tells how the games, which are the same for both, fall into lengths.
    pub(super) fn new(
        strategies: [usize; 2],
        guesses: [&[u8]; 2],
        lengths: &StrategyResult,
    ) -> Self {
        /// The place of a difference of 0.
        const EVEN: usize = Letter::LIMIT;
        let mut games = guesses[0].iter().zip(guesses[1]);
        let (mut all, mut by_length) = ([0; 2 * EVEN + 1], Vec::new());
        for row in &lengths.by_length {
            let mut counts = [0; 2 * EVEN + 1];
            for (&first, &second) in games.by_ref().take(row.games as usize) {
                counts[EVEN + usize::from(first) - usize::from(second)] += 1;
            }
            all.iter_mut().zip(counts).for_each(|(total, count)| *total += count);
            let (fewer, more) = (counts[..EVEN].iter().sum(), counts[EVEN + 1..].iter().sum());
            by_length.push((row.length, [more, counts[EVEN], fewer]));
        }
        let differences = (-(EVEN as i32)..).zip(all).filter(|&(_, games)| games > 0).collect();
        Self { strategies, differences, by_length }
    }

    /// The games in which the first needs more guesses, as many, and fewer.
    pub(super) fn totals(&self) -> [u64; 3] {
        std::array::from_fn(|side| self.by_length.iter().map(|(_, games)| games[side]).sum())
    }
}
