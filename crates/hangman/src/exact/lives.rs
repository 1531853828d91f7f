//! The fewest lives with which every word of a length can be won.

use std::collections::HashMap;
use std::ops::RangeBounds;

use rayon::prelude::*;
use wordwright_lexicon::{Control, LetterSet, Lexicon, WordGroup};

use super::bounds::Bounds;
use super::solver::{Solver, Stopped};
use crate::candidates::Candidate;
use crate::rollout::Rollout;

/// The positions that each question gets in the first round. Each round doubles it.
const FIRST_BUDGET: u64 = 1 << 14;
/// The table's size for each word with 16 lives or more, if memory allows. Each life fewer halves it.
const TABLE_BYTES_PER_WORD: usize = 1 << 20;

/// A word's weight grows by this factor with each word that differs from it in just one given cell.
/// On `american-english`, 1.5 refuted 16 lives for three letters in 0.6 of the time that 2.5 took.
const HARDER_PER_NEIGHBOUR: f64 = 1.5;
/// The words' weights add up to at most this, and 1 for each word.
const TOTAL_WEIGHT: f64 = (1 << 24) as f64;

/// The lives that the words of one length need.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct FewestLives {
    /// The words' length.
    pub length: usize,
    /// The fewest lives with which some strategy wins every word.
    pub lives: Bounds,
}

/// The fewest lives for each of `lengths` that has words, shortest first. Some lengths of a real
/// dictionary take minutes or far longer, so `control` should have a time limit; they then
/// get bounds. The tables stay within the memory that `control` allows.
pub fn fewest_lives(
    lexicon: &Lexicon,
    lengths: impl RangeBounds<usize>,
    control: &Control,
) -> Vec<FewestLives> {
    let groups: Vec<_> = lexicon.groups_within(lengths).collect();
    let share = control.memory() / groups.len().max(1);
    let open = lexicon.alphabet().letters();
    let mut searches: Vec<_> = groups
        .into_par_iter()
        .map(|words| LengthSearch::new(words, open, share, control))
        .collect();

    // Nobody can tell beforehand which questions are hard, so all get more time round by round.
    let mut budget = FIRST_BUDGET;
    loop {
        let settled = searches.iter().filter(|search| search.lives.proved().is_some()).count();
        control.report("settling lengths", settled as u64, Some(searches.len() as u64));
        if settled == searches.len() || control.should_stop() {
            break;
        }
        searches.par_iter_mut().with_max_len(1).for_each(|search| search.narrow(budget));
        budget = budget.saturating_mul(2);
    }
    let result = |search: &LengthSearch<'_>| FewestLives {
        length: search.solver.words.word_length(),
        lives: search.lives,
    };
    searches.iter().map(result).collect()
}

/// The search for one length's fewest lives.
struct LengthSearch<'a> {
    solver: Solver<'a>,
    words: Vec<Candidate>,
    open: LetterSet,
    lives: Bounds,
}

impl<'a> LengthSearch<'a> {
    fn new(words: WordGroup<'a>, open: LetterSet, memory: usize, control: &Control) -> Self {
        let (mut set, mut rollout) = (Candidate::all(words), Rollout::new(words));
        let enough = (1..).find(|&lives| rollout.loss(&mut set, open, lives, 1) == 0);
        let mut enough = enough.expect("a life for each word is enough");
        // The exact search must refute a bad opening before it tries another, so it is slow to find
        // a strategy that only just succeeds. Looking ahead often finds one at once.
        while !control.should_stop()
            && rollout.wins_all_looking_ahead(&mut set, open, enough - 1, control)
        {
            enough -= 1;
        }
        let at_most = enough as usize;
        let wanted =
            words.len().saturating_mul(TABLE_BYTES_PER_WORD >> 16usize.saturating_sub(at_most));
        let mut solver = Solver::new(words, &set, wanted.min(memory), control.without_progress());
        if at_most > 1 && !control.should_stop() {
            let weights = hardness(words);
            solver = solver.with_weights(|index| weights[index]);
        }
        Self { words: set, open, solver, lives: Bounds { at_least: 1, at_most } }
    }

    /// Works inwards from both bounds, until a question at each end takes more than `budget`.
    fn narrow(&mut self, budget: u64) {
        while self.lives.proved().is_none() && self.ask(self.lives.at_least, budget).is_ok() {}
        while self.lives.at_least + 1 < self.lives.at_most
            && self.ask(self.lives.at_most - 1, budget).is_ok()
        {}
    }

    fn ask(&mut self, lives: usize, budget: u64) -> Result<(), Stopped> {
        self.solver.allow(budget);
        match self.solver.loss((&self.words, self.open), lives as u32, 1)? {
            0 => self.lives.at_most = lives,
            _ => self.lives.at_least = lives + 1,
        }
        Ok(())
    }
}

/// A weight for each word. Whether every word can be won does not depend on the weights, but they
/// order the letters. The lives go on families such as `_ill`, so those should choose the letter.
fn hardness(words: WordGroup<'_>) -> Vec<u32> {
    let mut hardness = vec![0.0; words.len()];
    for cell in 0..words.word_length() {
        let family = |index| {
            let spelling = words.spelling(index);
            (&spelling[..cell], &spelling[cell + 1..])
        };
        let mut sizes = HashMap::new();
        (0..words.len()).for_each(|index| *sizes.entry(family(index)).or_insert(0) += 1);
        for (index, hardness) in hardness.iter_mut().enumerate() {
            *hardness += HARDER_PER_NEIGHBOUR.powi(sizes[&family(index)]);
        }
    }
    let total: f64 = hardness.iter().sum();
    hardness.iter().map(|hardness| 1 + (hardness / total * TOTAL_WEIGHT) as u32).collect()
}
