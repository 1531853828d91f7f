//! Two strategies, game by game.

use wordwright_hangman::Study;
use wordwright_lexicon::Letter;

/// How many more guesses one strategy needs than another for the same words.
#[derive(Debug)]
pub(super) struct Differences {
    /// The two strategies' places in the study.
    pub(super) strategies: [usize; 2],
    /// The games for each number of guesses that the first needs more. None of the counts is 0.
    pub(super) games_by_difference: Vec<(i32, u64)>,
    /// For each length, the games in which the first needs more, as many, and fewer.
    pub(super) by_length: Vec<(usize, [u64; 3])>,
}

impl Differences {
    /// Compares the games that both have played.
    pub(super) fn new(study: &Study<'_>, strategies: [usize; 2]) -> Self {
        /// The place of a difference of 0.
        const EVEN: usize = Letter::LIMIT;
        let [first, second] = strategies.map(|index| &study.runs[index].games);
        let (mut all, mut by_length) = ([0; 2 * EVEN + 1], Vec::new());
        for (length, games) in first.beside(second) {
            let mut counts = [0; 2 * EVEN + 1];
            for [first, second] in games {
                counts[EVEN + first.guesses() as usize - second.guesses() as usize] += 1;
            }
            all.iter_mut().zip(counts).for_each(|(total, count)| *total += count);
            let (fewer, more) = (counts[..EVEN].iter().sum(), counts[EVEN + 1..].iter().sum());
            by_length.push((length, [more, counts[EVEN], fewer]));
        }
        by_length.retain(|(_, games)| *games != [0; 3]);
        let games_by_difference =
            (-(EVEN as i32)..).zip(all).filter(|&(_, games)| games > 0).collect();
        Self { strategies, games_by_difference, by_length }
    }

    /// The games in which the first needs more guesses, as many, and fewer.
    pub(super) fn totals(&self) -> [u64; 3] {
        std::array::from_fn(|side| self.by_length.iter().map(|(_, games)| games[side]).sum())
    }
}
