//! Branch and bound over sets of words, written once for every way of holding a set.
//!
//! Each function takes a `bound`. A result below it is exact; any other is a lower bound. Words
//! have weights, which are all 1 when words are merely counted. The pruning rests on four facts:
//!
//! 1. A set no larger than the lives loses nothing, since each miss rules a word out.
//! 2. A letter that is in every word and splits them is free, so it is played at once.
//! 3. A word is won only if it holds one of the first `k` letters on the path of all misses. So
//!    the wins are at most the weights of the `k` commonest letters.
//! 4. A subset wins no more than the whole set does with the same lives, since the subset's
//!    strategy can be played on the whole. So one search of the set with a life fewer bounds the
//!    misses of every letter, and rules out all the rare ones together. This prunes the most.

use multiversion::multiversion;
use wordwright_lexicon::{Letter, LetterSet};

use super::ranking::{Choice, Ranking};
use super::solver::{Stopped, Worker};
use super::table::Knowledge;

/// A set of words, with what the search needs to know about it often.
#[derive(Clone, Copy)]
pub(super) struct Part<S> {
    pub(super) set: S,
    /// The XOR of its words' keys, which is the same however the set is held or was reached.
    pub(super) key: u64,
    pub(super) words: u32,
    pub(super) weight: u32,
    /// No other letter splits it.
    pub(super) open: LetterSet,
}

impl<S> Part<S> {
    #[inline(always)]
    pub(super) fn with_set<T>(&self, set: T) -> Part<T> {
        Part { set, key: self.key, words: self.words, weight: self.weight, open: self.open }
    }

    #[inline(always)]
    fn table_key(&self, lives: u32) -> u64 {
        self.key ^ u64::from(lives).wrapping_mul(0xd6e8_feb8_6659_fd93)
    }

    /// What is known about the loss without a search.
    #[inline(always)]
    pub(super) fn recall(&self, worker: &Worker<'_>, lives: u32) -> Knowledge {
        if lives == 0 {
            Knowledge { loss: self.weight, is_exact: true }
        } else if self.words <= lives {
            Knowledge { loss: 0, is_exact: true }
        } else {
            worker.table().get(self.table_key(lives))
        }
    }
}

/// A class of hits, with what is known about its loss.
pub(super) type Hit<S> = (Part<S>, Knowledge);

/// A way of holding sets of words.
pub(super) trait Space: Sized {
    type Set;

    /// Adds the letters that split `part` to `ranking`, unless one of them is in every word: then
    /// it returns the first such letter.
    fn rank(&mut self, part: &Part<Self::Set>, ranking: &mut Ranking) -> Option<Letter>;

    /// Appends the classes of hits that have more words than `lives`, and returns the misses.
    /// The parts get `open` as their open letters.
    fn split(
        &mut self,
        part: &Part<Self::Set>,
        letter: Letter,
        open: LetterSet,
        lives: u32,
        hits: &mut Vec<Hit<Self::Set>>,
    ) -> Part<Self::Set>;

    /// Calls [`expand`] in whichever space suits the part.
    fn descend(
        &mut self,
        worker: &mut Worker<'_>,
        part: &Part<Self::Set>,
        lives: u32,
        window: Window,
    ) -> Result<u32, Stopped>;

    /// Tries the choices from `next` down, until `incumbent` is settled.
    #[inline(always)]
    fn try_rivals(
        &mut self,
        worker: &mut Worker<'_>,
        node: &Node<'_, Self::Set>,
        mut next: Option<Choice>,
        incumbent: &mut Incumbent,
    ) -> Result<(), Stopped> {
        while let Some(choice) = next.filter(|&choice| incumbent.admits(node, choice)) {
            incumbent.record(try_choice(self, worker, node, choice, incumbent.best)?);
            next = node.ranking.after(choice);
        }
        Ok(())
    }

    /// An empty list for hits, which is handed back to [`recycle`](Self::recycle).
    fn buffer(&mut self) -> Vec<Hit<Self::Set>> {
        Vec::new()
    }

    fn recycle(&mut self, _: Vec<Hit<Self::Set>>) {}
}

/// The loss is known to be at least `floor`, and is of interest only below `bound`.
#[derive(Clone, Copy)]
pub(super) struct Window {
    floor: u32,
    bound: u32,
}

/// A position whose letters are being compared.
pub(super) struct Node<'a, S> {
    pub(super) part: &'a Part<S>,
    pub(super) ranking: &'a Ranking,
    pub(super) lives: u32,
    /// The most weight that any subset can win with a life fewer.
    pub(super) reach: u32,
}

impl<S> Node<'_, S> {
    /// A lower bound on the loss among the words that lack the letter, by fact 4.
    #[inline(always)]
    fn miss_floor(&self, choice: Choice) -> u32 {
        (self.part.weight - choice.weight()).saturating_sub(self.reach)
    }
}

/// What trying a letter showed.
#[derive(Clone, Copy)]
pub(super) struct Trial {
    /// The loss after the letter.
    pub(super) loss: u32,
    /// The part of it among the hits. Those words would lose as much even if the letter were free,
    /// so it is a lower bound for every other letter.
    among_hits: u32,
}

/// The comparison of a position's letters so far.
pub(super) struct Incumbent {
    /// No letter loses less.
    floor: u32,
    /// The least loss found, or the bound until one is found.
    pub(super) best: u32,
    /// The least result of all the letters, whether exact or not.
    least: u32,
}

impl Incumbent {
    /// Whether `choice` could beat the best. If not, no later choice can.
    #[inline(always)]
    pub(super) fn admits<S>(&mut self, node: &Node<'_, S>, choice: Choice) -> bool {
        let floor = node.miss_floor(choice).max(self.floor);
        if floor >= self.best {
            self.least = self.least.min(floor);
        }
        floor < self.best
    }

    #[inline(always)]
    pub(super) fn record(&mut self, trial: Trial) {
        self.floor = self.floor.max(trial.among_hits);
        self.best = self.best.min(trial.loss);
        self.least = self.least.min(trial.loss);
    }
}

/// The least loss of `part`.
#[inline(always)]
pub(super) fn loss<S: Space>(
    space: &mut S,
    worker: &mut Worker<'_>,
    part: &Part<S::Set>,
    lives: u32,
    bound: u32,
) -> Result<u32, Stopped> {
    let known = part.recall(worker, lives);
    improve(space, worker, part, lives, known, bound)
}

/// As [`loss`], from what has been recalled already.
#[inline(always)]
fn improve<S: Space>(
    space: &mut S,
    worker: &mut Worker<'_>,
    part: &Part<S::Set>,
    lives: u32,
    known: Knowledge,
    bound: u32,
) -> Result<u32, Stopped> {
    if known.is_exact || known.loss >= bound {
        return Ok(known.loss);
    }
    let before = worker.count_position()?;
    let loss = space.descend(worker, part, lives, Window { floor: known.loss, bound })?;
    let knowledge = Knowledge { loss, is_exact: loss < bound };
    worker.table().put(part.table_key(lives), knowledge, worker.positions() - before);
    Ok(loss)
}

/// Compares the letters of a part that has more words than `lives`, which are not 0.
#[multiversion(targets("x86_64+avx2+bmi1+bmi2+lzcnt+popcnt"))]
pub(super) fn expand<S: Space>(
    space: &mut S,
    worker: &mut Worker<'_>,
    part: &Part<S::Set>,
    lives: u32,
    window: Window,
) -> Result<u32, Stopped> {
    let mut ranking = Ranking::new();
    if let Some(free) = space.rank(part, &mut ranking) {
        let trial = try_letter(space, worker, part, (free, part.open), lives, 0, window.bound)?;
        return Ok(trial.loss);
    }
    let first = ranking.first().expect("some letter splits two different words");
    let second = ranking.after(first);

    // Fact 3, for `lives - 1` and for `lives`.
    let (mut reach, mut last, mut next) = (0, first.weight(), second);
    for _ in 1..lives {
        reach += last;
        last = next.map_or(0, Choice::weight);
        next = next.and_then(|choice| ranking.after(choice));
    }
    let floor = window.floor.max(part.weight.saturating_sub(reach + last));
    if floor >= window.bound {
        return Ok(floor);
    }

    let mut node = Node { part, ranking: &ranking, lives, reach };
    let mut incumbent = Incumbent { floor, best: window.bound, least: u32::MAX };
    incumbent.record(try_choice(space, worker, &node, first, incumbent.best)?);
    if let Some(second) = second.filter(|&second| incumbent.admits(&node, second)) {
        // A loss this large rules out the second letter, and with it all the others.
        let enough = incumbent.best.saturating_add(second.weight()).min(part.weight);
        node.reach = reach.min(part.weight - loss(space, worker, part, lives - 1, enough)?);
        space.try_rivals(worker, &node, Some(second), &mut incumbent)?;
    }
    Ok(incumbent.least.max(incumbent.floor))
}

#[inline(always)]
pub(super) fn try_choice<S: Space>(
    space: &mut S,
    worker: &mut Worker<'_>,
    node: &Node<'_, S::Set>,
    choice: Choice,
    bound: u32,
) -> Result<Trial, Stopped> {
    let guess = (choice.letter(), node.ranking.letters());
    try_letter(space, worker, node.part, guess, node.lives, node.miss_floor(choice), bound)
}

/// The loss after playing a letter, given the letters that split the part and a lower bound on the
/// loss among the misses.
#[inline(always)]
pub(super) fn try_letter<S: Space>(
    space: &mut S,
    worker: &mut Worker<'_>,
    part: &Part<S::Set>,
    (letter, open): (Letter, LetterSet),
    lives: u32,
    miss_floor: u32,
    bound: u32,
) -> Result<Trial, Stopped> {
    let mut hits = space.buffer();
    let misses = space.split(part, letter, open.without(letter), lives, &mut hits);
    let mut known = misses.recall(worker, lives - 1);
    known.loss = known.loss.max(miss_floor);
    let mut among_hits = 0;
    for (class, known) in &mut hits {
        *known = worker.table().get(class.table_key(lives));
        among_hits += known.loss;
    }

    // The hits come first: they are smaller, and narrow the bound for the misses.
    for (class, class_known) in &hits {
        if among_hits + known.loss >= bound {
            break;
        }
        among_hits -= class_known.loss;
        let allowance = bound - among_hits - known.loss;
        among_hits += improve(space, worker, class, lives, *class_known, allowance)?;
    }
    space.recycle(hits);
    let allowance = bound.saturating_sub(among_hits);
    let among_misses = improve(space, worker, &misses, lives - 1, known, allowance)?;
    Ok(Trial { loss: among_hits + among_misses, among_hits })
}
