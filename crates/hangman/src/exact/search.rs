//! Branch and bound over sets of words.
//!
//! Each function takes a `bound`. A result below it is exact; any other is a lower bound. Words
//! have weights, which are all 1 when words are merely counted. The pruning rests on these facts:
//!
//! 1. A set no larger than the lives loses nothing, since each miss rules a word out.
//! 2. A letter that is in every word and splits them is free, so it is played at once.
//! 3. A word is won only if it holds one of the first `k` letters on the path of all misses. So
//!    the wins are at most the weights of the `k` commonest letters. If no two words share a
//!    letter that splits the set, those letters do win that much.
//! 4. A subset wins no more than the whole set does with the same lives, since the subset's
//!    strategy can be played on the whole. So one search of the set with a life fewer bounds the
//!    misses of every letter, and rules out all the rare ones together. This prunes the most.
//! 5. Knowing more never loses a word, so the loss after a letter whose miss is free is a lower
//!    bound for every letter. Its part among the hits comes with each letter that is tried.
//!
//! [`Path`] applies fact 4 between positions that are not parent and child.

use std::sync::{Mutex, PoisonError};

use multiversion::multiversion;
use rayon::prelude::*;
use wordwright_lexicon::LetterSet;

use super::frame::{Set, Size, Width};
use super::path::Path;
use super::ranking::{Choice, Ranking};
use super::solver::{Stopped, Worker};
use super::table::{Knowledge, TranspositionTable};
use super::trial::{Trial, loss_if_free, try_letter, try_one_letter};

// These change only the speed. They were tuned on the words of 4 to 9 letters of
// `american-english`, with 4 to 6 lives.

/// Fact 4 is tried once a letter's weight is at most this multiple of the best loss. A commoner
/// letter is seldom ruled out by it.
const RARE: u32 = 3;
/// Where one lost word reaches the bound, fact 5 is tried in full from this many lives.
const WORTH_A_FREE_LETTER: u32 = 4;
/// Threads share a position from this product of its words and the square of its lives.
const WORTH_SHARING: u32 = 8192;

/// A search of at most so many words stays on one thread, so that a limit on its positions always
/// cuts it at the same place.
const MOST_UNSHARED_WORDS: u32 = 256;

/// What is asked about a set, and how it was reached.
#[derive(Clone, Copy)]
pub(super) struct Query {
    pub(super) path: Path,
    pub(super) lives: u32,
    /// The loss is known to be at least this.
    pub(super) floor: u32,
    /// The loss is of interest only below this.
    pub(super) bound: u32,
}

/// A position whose letters are being compared.
pub(super) struct Node<'a, W: Width> {
    pub(super) set: &'a Set<'a, W>,
    /// No other letter splits a subset.
    pub(super) open: LetterSet,
    pub(super) path: Path,
    pub(super) lives: u32,
    /// The most weight that any subset can win with a life fewer.
    pub(super) reach: u32,
}

impl<W: Width> Node<'_, W> {
    /// A lower bound on the loss among the words that lack the letter, by fact 4.
    #[inline(always)]
    pub(super) fn miss_floor(&self, choice: Choice) -> u32 {
        (self.set.size.weight - choice.weight()).saturating_sub(self.reach)
    }
}

/// The comparison of a position's letters so far.
struct Incumbent {
    /// No letter loses less.
    floor: u32,
    /// The least loss found, or the bound until one is found.
    best: u32,
    /// The least result of all the letters, whether exact or not.
    least: u32,
}

impl Incumbent {
    /// Whether `choice` could beat the best. If not, no later choice can.
    #[inline(always)]
    fn admits<W: Width>(&mut self, node: &Node<'_, W>, choice: Choice) -> bool {
        let floor = node.miss_floor(choice).max(self.floor);
        if floor >= self.best {
            self.least = self.least.min(floor);
        }
        floor < self.best
    }

    #[inline(always)]
    fn record(&mut self, trial: Trial) {
        self.floor = self.floor.max(trial.among_hits);
        self.best = self.best.min(trial.loss);
        self.least = self.least.min(trial.loss);
    }
}

/// What is known about the loss of a set without a search.
#[inline(always)]
pub(super) fn recall(table: &TranspositionTable, size: Size, lives: u32) -> Knowledge {
    if lives == 0 {
        Knowledge { loss: size.weight, is_exact: true }
    } else if size.words <= lives {
        Knowledge { loss: 0, is_exact: true }
    } else {
        table.get(size.key, lives)
    }
}

/// The least loss of `set`.
#[inline(always)]
pub(super) fn loss<W: Width>(
    worker: &mut Worker<'_>,
    set: &Set<'_, W>,
    path: Path,
    lives: u32,
    bound: u32,
) -> Result<u32, Stopped> {
    let known = recall(worker.table(), set.size, lives);
    if known.is_exact || known.loss >= bound {
        return Ok(known.loss);
    }
    let floor = known.loss.max(path.floor(worker.table(), lives, set.size.weight));
    if floor >= bound {
        Ok(floor)
    } else {
        search(worker, set, Query { path, lives, floor, bound })
    }
}

/// Searches a set that has more words than `lives`, which are not 0, and notes the result.
#[multiversion(targets("x86_64+avx2+bmi1+bmi2+lzcnt+popcnt"))]
pub(super) fn search<W: Width>(
    worker: &mut Worker<'_>,
    set: &Set<'_, W>,
    query: Query,
) -> Result<u32, Stopped> {
    let before = worker.count_position()?;
    let loss = compare_letters(worker, set, query)?;
    let knowledge = Knowledge { loss, is_exact: loss < query.bound };
    let work = worker.positions() - before;
    worker.table().put(set.size.key, query.lives, knowledge, work);
    query.path.note(worker.table(), query.lives, set.size.weight - loss, work);
    Ok(loss)
}

#[inline(always)]
fn compare_letters<W: Width>(
    worker: &mut Worker<'_>,
    set: &Set<'_, W>,
    query: Query,
) -> Result<u32, Stopped> {
    let (Size { words, weight, .. }, Query { path, lives, .. }) = (set.size, query);
    let (ranking, open) = set.rank(worker.roster());
    let first = ranking.first().expect("some letter splits two different words");

    // Fact 3, for `lives - 1` and for `lives`.
    if first.weight() == 1 && weight == words {
        return Ok(words - lives);
    }
    let second = ranking.after(first);
    let (mut reach, mut last, mut next) = (0, first.weight(), second);
    for place in 1..lives {
        if place > 1 {
            next = next.and_then(|choice| ranking.after(choice));
        }
        reach += last;
        last = next.map_or(0, Choice::weight);
    }
    let floor = query.floor.max(weight.saturating_sub(reach + last));

    let mut node = Node { set, open, path, lives, reach };
    let mut incumbent = Incumbent { floor, best: query.bound, least: u32::MAX };
    let (mut next, mut knows_reach) = (Some(first), lives == 1);
    let mut may_fail_outright = query.bound == 1 && lives >= WORTH_A_FREE_LETTER;
    let is_shared = is_worth_sharing(set, lives);
    while let Some(choice) = next.filter(|&choice| incumbent.admits(&node, choice)) {
        let rare = if knows_reach { 0 } else { incumbent.best.saturating_mul(RARE) };
        if Some(choice) == second && may_fail_outright {
            may_fail_outright = false;
            incumbent.floor = loss_if_free(worker, &node, first, incumbent.best)?;
        } else if choice != first && choice.weight() <= rare {
            // A loss this large rules out this letter, and with it all the rest.
            let enough = incumbent.best.saturating_add(choice.weight()).min(weight);
            node.reach = reach.min(weight - loss(worker, set, path, lives - 1, enough)?);
            knows_reach = true;
        } else if choice != first && is_shared {
            next = try_on_all_threads(worker, (&node, &ranking), choice, rare, &mut incumbent)?;
        } else {
            next = if choice == first { second } else { ranking.after(choice) };
            incumbent.record(try_letter(worker, &node, choice, incumbent.best)?);
        }
    }
    Ok(incumbent.least.max(incumbent.floor))
}

#[inline(always)]
fn is_worth_sharing<W: Width>(set: &Set<'_, W>, lives: u32) -> bool {
    set.blocks() > 1
        && set.size.words > MOST_UNSHARED_WORDS
        && set.size.words.saturating_mul(lives.saturating_pow(2)) >= WORTH_SHARING
        && rayon::current_num_threads() > 1
}

/// Tries the choices from `start` down that weigh more than `rare`, and returns the next one.
///
/// The first letter is usually the best, so its rivals nearly all have to be refuted, and idle
/// threads lose little by taking them in turn. The result is the same in any order.
#[inline(never)]
fn try_on_all_threads<W: Width>(
    worker: &mut Worker<'_>,
    (node, ranking): (&Node<'_, W>, &Ranking),
    start: Choice,
    rare: u32,
    incumbent: &mut Incumbent,
) -> Result<Option<Choice>, Stopped> {
    let state = Mutex::new((Some(start), incumbent));
    let lock = || state.lock().unwrap_or_else(PoisonError::into_inner);
    let take = || {
        let (next, incumbent) = &mut *lock();
        let choice = next.filter(|&next| next.weight() > rare && incumbent.admits(node, next))?;
        *next = ranking.after(choice);
        Some((choice, incumbent.best))
    };
    let (solver, threads) = (worker.solver, rayon::current_num_threads().min(node.open.len()));
    let positions = (0..threads).into_par_iter().with_max_len(1).map(|_| {
        let mut helper = Worker::new(solver);
        while let Some((choice, bound)) = take() {
            let trial = try_one_letter(&mut helper, node, choice, bound)?;
            lock().1.record(trial);
        }
        Ok(helper.positions())
    });
    worker.credit(positions.sum::<Result<u64, Stopped>>()?);
    Ok(lock().0)
}
