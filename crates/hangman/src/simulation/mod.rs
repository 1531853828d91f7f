//! Playing a strategy against many secrets at once.

mod secrets;
#[cfg(test)]
mod tests;
mod walk;

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use rayon::prelude::*;
pub use secrets::Secrets;
use wordwright_lexicon::{Letter, WordGroup};

use crate::candidates::Candidate;
use crate::{Guesser, Limit, Outcome};

/// One game of a [`SimulationResult`].
#[derive(Clone, Copy, Debug)]
pub struct Played<'a> {
    secret: &'a [Letter],
    outcome: Outcome,
    limit: Limit,
}

impl<'a> Played<'a> {
    /// The word to be found.
    #[inline]
    pub fn secret(&self) -> &'a [Letter] {
        self.secret
    }

    /// What it took to find the word, past the limit if need be.
    #[inline]
    pub fn outcome(&self) -> Outcome {
        self.outcome
    }

    /// Whether the word was found within the limit.
    #[inline]
    pub fn won(&self) -> bool {
        self.limit.allows(self.outcome)
    }
}

/// The games of one strategy against some [`Secrets`].
#[derive(Clone, Debug)]
pub struct SimulationResult<'a> {
    secrets: &'a Secrets,
    limit: Limit,
    /// For each group of the secrets, the outcome of each of its words.
    outcomes: Vec<Vec<Outcome>>,
}

impl<'a> SimulationResult<'a> {
    /// The games, by length and then alphabetically. A secret that was drawn twice comes twice.
    /// Those that a stopped simulation did not finish are left out.
    #[inline]
    pub fn iter(&self) -> impl Iterator<Item = Played<'a>> {
        let limit = self.limit;
        let games = self.secrets.groups().zip(&self.outcomes).flat_map(
            move |((words, drawn), outcomes)| {
                drawn.iter().map(move |&index| Played {
                    secret: words.spelling(index as usize),
                    outcome: outcomes[index as usize],
                    limit,
                })
            },
        );
        games.filter(|game| game.outcome.is_played())
    }
}

impl Guesser<'_> {
    /// Plays every one of `secrets`, which must be in the alphabet of the guesser's list.
    ///
    /// Games that have had the same answers so far share their next guess, so the strategy is asked
    /// once for each node of its decision tree. The result is the same on any number of threads.
    ///
    /// # Panics
    /// If the alphabets differ.
    pub fn simulate<'a>(&self, secrets: &'a Secrets, limit: Limit) -> SimulationResult<'a> {
        assert_eq!(
            secrets.lexicon().alphabet(),
            self.lexicon.alphabet(),
            "the secrets are in another alphabet than the guesser's list"
        );
        let groups: Vec<_> = secrets
            .groups()
            .map(|(words, drawn)| (words, drawn, distinct(drawn).count()))
            .collect();
        let total = Some(groups.iter().map(|&(.., count)| count as u64).sum());
        let done = AtomicU64::new(0);
        let finished = |games: usize| {
            let done = done.fetch_add(games as u64, Relaxed) + games as u64;
            self.control.report("playing games", done, total);
        };
        let play = |(words, drawn, count): (WordGroup<'_>, &[u32], usize)| {
            let mut games = Vec::with_capacity(count);
            games.extend(distinct(drawn).map(|index| Candidate::new(words, index)));
            walk::play_all(self, words, &mut games, limit, &finished);
            let mut outcomes = vec![Outcome::default(); words.len()];
            games.iter().for_each(|game| outcomes[game.index as usize] = game.outcome);
            outcomes
        };
        let outcomes = groups.into_par_iter().with_max_len(1).map(play).collect();
        SimulationResult { secrets, limit, outcomes }
    }
}

fn distinct(sorted: &[u32]) -> impl Iterator<Item = usize> {
    sorted.chunk_by(u32::eq).map(|run| run[0] as usize)
}
