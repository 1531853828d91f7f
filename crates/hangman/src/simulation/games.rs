//! The games that a simulation has played.

use wordwright_lexicon::Letter;

use super::secrets::Secrets;
use crate::outcome::{Limit, Outcome};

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
    pub(super) secrets: &'a Secrets,
    pub(super) limit: Limit,
    /// For each group of the secrets, the outcome of each of its games. Empty if none was played.
    pub(super) outcomes: Vec<Vec<Outcome>>,
}

impl<'a> SimulationResult<'a> {
    /// The games, by length and then alphabetically. A secret that was drawn twice comes twice.
    /// A stopped simulation has a fair sample of its games, or none.
    #[inline]
    pub fn iter(&self) -> impl Iterator<Item = Played<'a>> {
        let limit = self.limit;
        let games = self.secrets.groups().zip(&self.outcomes).flat_map(
            move |((words, drawn), outcomes)| {
                drawn.iter().zip(outcomes).map(move |(&index, &outcome)| Played {
                    secret: words.spelling(index as usize),
                    outcome,
                    limit,
                })
            },
        );
        games.filter(|game| game.outcome.is_played())
    }

    /// For each length, the outcomes of the games that both this and `other` have played. The two
    /// must have the same secrets.
    pub fn beside(
        &self,
        other: &Self,
    ) -> impl Iterator<Item = (usize, impl Iterator<Item = [Outcome; 2]>)> {
        let groups = self.secrets.groups().zip(self.outcomes.iter().zip(&other.outcomes));
        groups.map(|((words, _), (ours, theirs))| {
            let pairs = ours.iter().zip(theirs).map(|(&ours, &theirs)| [ours, theirs]);
            (words.word_length(), pairs.filter(|pair| pair.iter().all(|game| game.is_played())))
        })
    }
}
