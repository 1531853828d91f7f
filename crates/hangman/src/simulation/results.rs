//! What a simulation's games add up to.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use serde::Serialize;
use wordwright_lexicon::{Alphabet, Letter, Lexicon, wilson_interval};

use super::games::{Played, SimulationResult};
use crate::strategy::CountBy;

/// One strategy's results. Guesses and misses count as if play went on until the word was found.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct StrategyResult {
    /// The strategy's name.
    pub strategy: String,
    /// What it counted.
    pub count_by: CountBy,
    /// The games played.
    pub games: u64,
    /// The games won.
    pub wins: u64,
    /// Wilson's 95% interval for the share of games won, if that is an estimate: the secrets were
    /// drawn, or the work was stopped.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub win_rate_interval: Option<[f64; 2]>,
    /// The misses in all games.
    pub misses: u64,
    /// The guesses in all games, hits included.
    pub guesses: u64,
    /// The games that had no miss, one miss, two and so on.
    pub games_by_misses: Vec<u64>,
    /// The results for each length that had games, shortest first.
    pub by_length: Vec<LengthResult>,
    /// The `top` words with most misses.
    pub hardest: Vec<HardWord>,
}

/// One strategy's results on the words of one length.
#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct LengthResult {
    /// The words' length.
    pub length: usize,
    /// The games played.
    pub games: u64,
    /// The games won.
    pub wins: u64,
    /// The misses in all games.
    pub misses: u64,
    /// The guesses in all games, hits included.
    pub guesses: u64,
    /// The guesses in the games that were won.
    pub guesses_in_wins: u64,
}

/// A word that took many misses.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct HardWord {
    /// The word, in lower case.
    pub word: String,
    /// The misses before it was found.
    pub misses: u32,
}

impl StrategyResult {
    pub(super) fn new(
        strategy: &str,
        count_by: CountBy,
        games: &SimulationResult<'_>,
        top: usize,
    ) -> Self {
        let mut by_length = vec![LengthResult::default(); Lexicon::MAX_WORD_LENGTH + 1];
        let mut games_by_misses = vec![0; Letter::LIMIT + 1];
        games.iter().for_each(|game| {
            by_length[game.secret().len()].add(&game);
            games_by_misses[game.outcome().misses() as usize] += 1;
        });
        by_length.retain(|row| row.games > 0);
        while games_by_misses.pop_if(|games| *games == 0).is_some() {}
        let total = |field: fn(&LengthResult) -> u64| by_length.iter().map(field).sum();
        let (played, wins): (u64, u64) = (total(|row| row.games), total(|row| row.wins));
        let is_sample = games.secrets.seed.is_some() || played < games.secrets.len() as u64;
        let interval = wilson_interval(wins as f64 / played.max(1) as f64, played as f64);
        Self {
            strategy: strategy.to_owned(),
            count_by,
            games: played,
            wins,
            win_rate_interval: is_sample.then_some(interval),
            misses: total(|row| row.misses),
            guesses: total(|row| row.guesses),
            games_by_misses,
            hardest: hardest(games, games.secrets.lexicon().alphabet(), top),
            by_length,
        }
    }

    /// The strategy as a request names it, such as `pattern:occurrences`.
    pub fn label(&self) -> String {
        match self.count_by {
            CountBy::Words => self.strategy.clone(),
            other => format!("{}:{other}", self.strategy),
        }
    }
}

impl LengthResult {
    #[inline]
    fn add(&mut self, game: &Played<'_>) {
        let (won, guesses) = (u64::from(game.won()), u64::from(game.outcome().guesses()));
        self.length = game.secret().len();
        self.games += 1;
        self.wins += won;
        self.misses += u64::from(game.outcome().misses());
        self.guesses += guesses;
        self.guesses_in_wins += won * guesses;
    }
}

/// Ties go to the shorter word, and then to the alphabetically first.
fn hardest(games: &SimulationResult<'_>, alphabet: &Alphabet, top: usize) -> Vec<HardWord> {
    let (mut kept, mut fewest) = (BTreeSet::new(), 0);
    games.iter().for_each(|game| {
        let (misses, word) = (game.outcome().misses(), game.secret());
        if misses >= fewest && kept.insert((Reverse(misses), word.len(), word)) && kept.len() > top
        {
            fewest = kept.pop_last().map_or(0, |(Reverse(misses), ..)| misses + 1);
        }
    });
    let spell = |(Reverse(misses), _, word)| HardWord { word: alphabet.lowercase(word), misses };
    kept.into_iter().map(spell).collect()
}
