//! The most words that can be won with a number of lives.

use std::ops::RangeBounds;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use rayon::prelude::*;
use wordwright_lexicon::{Control, Letter, LetterSet, Lexicon, WordGroup};

use super::bounds::Bounds;
use super::solver::{Miss, Solver};
use super::table::TranspositionTable;
use super::tree::{self, Tree};
use crate::candidates::Candidate;
use crate::rollout::Rollout;
use crate::turn::Turn;

/// The result of best play on the words of one length, each being the secret once.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Optimum {
    /// The words' length.
    pub length: usize,
    /// The number of words.
    pub games: usize,
    /// The most that can be won. Some strategy does win the lower bound.
    pub wins: Bounds,
}

/// The optimum for each of `lengths` that has words, shortest first. If `control` stops the search,
/// the lengths that are left get bounds. The tables stay within the memory that `control` allows.
pub fn optimum(
    lexicon: &Lexicon,
    lengths: impl RangeBounds<usize>,
    lives: u32,
    control: &Control,
) -> Vec<Optimum> {
    let results = solve_each(lexicon, lengths, lives, control, |_| ());
    results.into_iter().map(|(optimum, ())| optimum).collect()
}

/// As [`optimum`], with the decision tree of each length for which there was time.
pub fn optimum_with_trees<'a>(
    lexicon: &'a Lexicon,
    lengths: impl RangeBounds<usize>,
    lives: u32,
    control: &Control,
) -> Vec<(Optimum, Option<Tree<'a>>)> {
    let letters = (LetterSet::EMPTY, lexicon.alphabet().letters());
    solve_each(lexicon, lengths, lives, control, |solver| {
        tree::grow(solver, &mut Candidate::all(solver.words), letters, lives).ok()
    })
}

/// `afterwards` gets each length's solver while its table is still full.
fn solve_each<'a, T: Send>(
    lexicon: &'a Lexicon,
    lengths: impl RangeBounds<usize>,
    lives: u32,
    control: &Control,
    afterwards: impl Fn(&Solver<'a>) -> T + Sync,
) -> Vec<(Optimum, T)> {
    let groups: Vec<_> = lexicon.groups_within(lengths).collect();
    let open = lexicon.alphabet().letters();
    let mut tasks: Vec<_> =
        groups.into_par_iter().map(|words| Task::new(words, open, lives)).collect();
    // The easy lengths go first, so that a short budget proves as many as it can.
    tasks.sort_by_key(|task| task.greedy_loss as u128 * (task.words.len() as u128).pow(2));

    let table_bytes = |task: &Task<'_>| task.table_bytes().min(control.memory());
    let mut wanted: Vec<u64> = tasks.iter().map(|task| table_bytes(task) as u64).collect();
    wanted.sort_unstable();
    let at_once: u64 = wanted.iter().rev().take(rayon::current_num_threads()).sum();
    let shrink = at_once.div_ceil(control.memory().max(1) as u64).max(1) as usize;

    let total = Some(tasks.iter().map(|task| task.words.len() as u64).sum());
    let done = AtomicU64::new(0);
    let report =
        |words: u64| control.report("proving words", done.fetch_add(words, Relaxed) + words, total);
    report(0);
    let solve = |task: &Task<'a>| {
        // A search that will stop at once needs no table.
        let bytes = if control.should_stop() { 0 } else { table_bytes(task) / shrink };
        let mut words = Candidate::all(task.words);
        let solver = Solver::new(task.words, &words, bytes, control.without_progress());
        let result = (task.solve(&solver, &mut words), afterwards(&solver));
        report(task.words.len() as u64);
        result
    };
    let mut results: Vec<_> = tasks.iter().par_bridge().map(solve).collect();
    results.sort_by_key(|(optimum, _)| optimum.length);
    results
}

struct Task<'a> {
    words: WordGroup<'a>,
    open: LetterSet,
    lives: u32,
    greedy_loss: usize,
}

impl<'a> Task<'a> {
    fn new(words: WordGroup<'a>, open: LetterSet, lives: u32) -> Self {
        let greedy_loss =
            Rollout::new(words).loss(&mut Candidate::all(words), open, lives, usize::MAX);
        Self { words, open, lives, greedy_loss }
    }

    fn table_bytes(&self) -> usize {
        table_bytes(self.words.len(), self.greedy_loss, self.lives)
    }

    fn solve(&self, solver: &Solver<'_>, words: &mut [Candidate]) -> Optimum {
        let greedy_loss = self.greedy_loss as u32;
        let [most_lost, least_lost] = match solver.loss((words, self.open), self.lives, greedy_loss)
        {
            Ok(loss) => [loss.min(greedy_loss); 2],
            Err(_) => [Miss::CostsLife, Miss::Free]
                .map(|miss| solver.estimate(words, self.open, self.lives, miss)),
        };
        let games = self.words.len();
        let wins =
            Bounds { at_least: games - most_lost as usize, at_most: games - least_lost as usize };
        Optimum { length: self.words.word_length(), games, wins }
    }
}

/// Little has to be searched where the commonest letters already lose little.
fn table_bytes(words: usize, greedy_loss: usize, lives: u32) -> usize {
    TranspositionTable::bytes_for(words.min(100 * greedy_loss), lives)
}

/// The commonest of the letters that lose fewest words, with that number, unless the turn's
/// control stops the search.
pub(crate) fn best_letter(turn: &Turn<'_>, lives: u32) -> Option<(Letter, usize)> {
    let mut set = turn.candidates.to_vec();
    let greedy_loss = Rollout::new(turn.words).loss(&mut set, turn.open, lives, usize::MAX);
    if greedy_loss == 0 {
        return Some((turn.commonest_letter()?, 0));
    }
    // A simulation may be searching on every thread.
    let bytes = table_bytes(set.len(), greedy_loss, lives)
        .min(turn.control.memory() / rayon::current_num_threads());
    let solver = Solver::new(turn.words, &set, bytes, turn.control.without_progress());
    let (letter, least) =
        solver.best_letter((&set, turn.open), lives, greedy_loss as u32 + 1).ok()?;
    Some((letter, least as usize))
}
