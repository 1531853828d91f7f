//! The order of a simulation's work, which makes a stopped one a fair sample.
//!
//! A walk finishes words in the order of its decision tree, and those that it has finished at any
//! moment are easier or harder than the rest. So each strategy plays in rounds: a small sample that
//! is spread evenly over the secrets, then a larger one that holds it, and at last all of them. Its
//! result is its last whole round. The strategies take turns, with the cheapest rounds first.

use std::collections::HashMap;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Mutex, MutexGuard, PoisonError};

use rayon::prelude::*;
use wordwright_lexicon::{Control, Letter, Lexicon, WordGroup};

use super::games::SimulationResult;
use super::secrets::Secrets;
use super::walk;
use crate::board::Board;
use crate::candidates::Candidate;
use crate::guesser::Guesser;
use crate::outcome::{Limit, Outcome};
use crate::strategy::{Profile, Strategy};
use crate::turn::Turn;

/// So much work, in games of `consistent`, takes about a tenth of a second, and needs no rounds.
const BRIEF_WORK: u64 = 1_000_000;
/// From this cost on, looking a letter up is much cheaper than choosing it again.
const SLOW_COST: u64 = 100;

impl Guesser<'_> {
    /// Plays every one of `secrets`, which must be in the alphabet of the guesser's list.
    ///
    /// Games that have had the same answers so far share their next guess, so the strategy is asked
    /// once for each node of its decision tree. The result is the same on any number of threads.
    ///
    /// # Panics
    /// If the alphabets differ.
    pub fn simulate<'a>(&self, secrets: &'a Secrets, limit: Limit) -> SimulationResult<'a> {
        simulate(&[self.lexicon], &[self.strategy], secrets, limit, &self.control).remove(0)
    }
}

/// The games of each of `strategies`, which knows the list at its place in `lexicons`.
pub(super) fn simulate<'a>(
    lexicons: &[&Lexicon],
    strategies: &[&dyn Strategy],
    secrets: &'a Secrets,
    limit: Limit,
    control: &Control,
) -> Vec<SimulationResult<'a>> {
    assert!(
        lexicons.iter().all(|lexicon| lexicon.alphabet() == secrets.lexicon().alphabet()),
        "the secrets are in another alphabet than the guesser's list"
    );
    let games = secrets.len() as u64;
    let costs: Vec<u64> = strategies.iter().map(|strategy| strategy.profile().cost).collect();
    let mut results =
        vec![SimulationResult { secrets, limit, outcomes: Vec::new() }; strategies.len()];
    let memos: Vec<Memo> = strategies.iter().map(|_| Memo::default()).collect();
    let mut played = vec![0; strategies.len()];
    for (index, size) in schedule(&costs, games) {
        let remembering = Remembering {
            strategy: strategies[index],
            memo: &memos[index],
            is_last: size == games,
        };
        let strategy = if costs[index] < SLOW_COST { strategies[index] } else { &remembering };
        let (before, new) = (played.iter().sum::<u64>(), size - played[index]);
        let report = |done: u64, of: u64| {
            let total = games * strategies.len() as u64;
            // A host adds up the parts' progress, and each has its share of every round.
            let done = (before + new * done / of.max(1)) / control.share().parts();
            control.report("playing games", done, Some(total));
        };
        let guesser = Guesser::new(lexicons[index], strategy).with_control(control);
        let Some(outcomes) = play_round(&guesser, secrets, (index, size), limit, &report) else {
            break;
        };
        (results[index].outcomes, played[index]) = (outcomes, size);
    }
    results
}

/// The rounds in their order, each as a strategy's place in `costs` and a number of games.
fn schedule(costs: &[u64], games: u64) -> Vec<(usize, u64)> {
    let is_brief = costs.iter().sum::<u64>() * games <= BRIEF_WORK;
    let mut rounds = Vec::new();
    for (index, &cost) in costs.iter().enumerate() {
        // A quick strategy does each round's work afresh, so it has only a few small ones.
        let (first, growth, gap) = if cost < SLOW_COST { (1000, 30, 20) } else { (32, 2, 2) };
        let samples = std::iter::successors(Some(first), |size| Some(size * growth));
        let samples = samples.take_while(|size| !is_brief && size * gap <= games);
        for (round, size) in samples.chain([games]).enumerate() {
            // Everyone gets a first sample early, unless that alone can take minutes.
            let can_wait = round > 0 || cost >= BRIEF_WORK;
            rounds.push(((can_wait, cost * size), (index, size)));
        }
    }
    rounds.sort_unstable();
    rounds.into_iter().map(|(_, round)| round).collect()
}

/// Plays about `size` of the games, and leaves the others' outcomes at their default. `report`
/// hears how many of the round's words are done. It gives `None` if it is stopped.
///
/// Workers share a round by the lengths of its words, and `strategy` tells its tasks from others'.
fn play_round(
    guesser: &Guesser<'_>,
    secrets: &Secrets,
    (strategy, size): (usize, u64),
    limit: Limit,
    report: &(dyn Fn(u64, u64) + Sync),
) -> Option<Vec<Vec<Outcome>>> {
    let control = &guesser.control;
    // Multiples of the golden ratio fall evenly, so every stretch of the secrets gives its share.
    let share = (u128::from(u64::MAX) * u128::from(size) / secrets.len().max(1) as u128) as u64;
    let is_sampled = |game: usize| (game as u64 + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15) <= share;
    let mut next_game = 0;
    let groups = secrets.groups().enumerate().map(|(place, (words, drawn))| {
        let first_game = next_game;
        next_game += drawn.len();
        let is_own = control.share().owns((strategy + place) as u64);
        let sampled = (first_game..).zip(drawn).filter(|&(game, _)| is_own && is_sampled(game));
        let mut indexes: Vec<u32> = sampled.map(|(_, &index)| index).collect();
        indexes.dedup();
        (words, drawn, first_game, indexes)
    });
    let groups: Vec<_> = groups.collect();

    let total = groups.iter().map(|(.., indexes)| indexes.len() as u64).sum();
    let done = AtomicU64::new(0);
    let finished =
        |games: usize| report(done.fetch_add(games as u64, Relaxed) + games as u64, total);
    report(0, total);
    let play = |(words, drawn, first_game, indexes): (WordGroup<'_>, &[u32], usize, Vec<u32>)| {
        let mut games: Vec<_> =
            indexes.into_iter().map(|index| Candidate::new(words, index as usize)).collect();
        if !games.is_empty() {
            walk::play_all(guesser, words, &mut games, limit, &finished);
        }
        let mut by_word = vec![Outcome::default(); words.len()];
        games.iter().for_each(|game| by_word[game.index as usize] = game.outcome);
        let outcome = |(game, &index): (usize, &u32)| {
            if is_sampled(game) { by_word[index as usize] } else { Outcome::default() }
        };
        (first_game..).zip(drawn).map(outcome).collect::<Vec<_>>()
    };
    let play_or_recall = |(place, group): (usize, _)| {
        let task = (strategy as u64) << 48 | size << 16 | place as u64;
        if let Some(noted) = control.share().noted(task) {
            return Some(noted.into_iter().map(Outcome::from_bytes).collect());
        }
        let outcomes =
            control.is_due(task).then(|| play(group)).filter(|_| !control.should_stop())?;
        if control.share().is_part() && control.share().owns((strategy + place) as u64) {
            control
                .share()
                .note(task, &outcomes.iter().map(|own| own.to_bytes()).collect::<Vec<_>>());
        }
        Some(outcomes)
    };
    groups.into_par_iter().enumerate().with_max_len(1).map(play_or_recall).collect()
}

/// A slow strategy's letters of earlier rounds. A board also tells the lives that are left.
#[derive(Default)]
struct Memo(Mutex<HashMap<Board, Option<Letter>>>);

impl Memo {
    fn letters(&self) -> MutexGuard<'_, HashMap<Board, Option<Letter>>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Asks a slow strategy once for each board, and not at all once the work is to stop.
struct Remembering<'a> {
    strategy: &'a dyn Strategy,
    memo: &'a Memo,
    /// No round follows, so nothing more is worth keeping.
    is_last: bool,
}

impl Strategy for Remembering<'_> {
    fn guess(&self, turn: &Turn<'_>) -> Option<Letter> {
        if turn.control.should_stop() {
            return None;
        }
        let board = turn.board();
        if let Some(&letter) = self.memo.letters().get(&board) {
            return letter;
        }
        let letter = self.strategy.guess(turn);
        if !self.is_last {
            self.memo.letters().insert(board, letter);
        }
        letter
    }

    fn profile(&self) -> Profile {
        self.strategy.profile()
    }
}

#[cfg(test)]
mod tests {
    use super::schedule;

    #[test]
    fn every_strategy_has_a_sample_before_any_has_a_second() {
        let rounds = schedule(&[10_000, 1_000_000, 100, 1], 50_000);
        assert_eq!(rounds[..3], [(3, 1000), (2, 32), (0, 32)]);
        assert_eq!(rounds.last(), Some(&(1, 50_000)));
        assert_eq!(schedule(&[1], 370_000), [(0, 370_000)]);
    }
}
