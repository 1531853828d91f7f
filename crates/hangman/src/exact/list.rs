//! Large sets as lists of words. This is where threads share the work.

use std::sync::{Mutex, PoisonError};

use rayon::prelude::*;
use wordwright_lexicon::{Letter, LetterSet};

use super::frame::{self, expand_in_frame};
use super::ranking::{Choice, Ranking};
use super::search::{Hit, Incumbent, Node, Part, Space, Window, expand, try_choice};
use super::solver::{Solver, Stopped, Worker};
use super::table::Knowledge;
use crate::candidates::{Answer, Candidate};
use crate::split::split_once;
use crate::tally::FullTally;

pub(super) type List = Part<Vec<Candidate>>;

#[derive(Clone, Copy)]
pub(super) struct Lists<'a>(pub(super) &'a Solver<'a>);

impl Lists<'_> {
    pub(super) fn part(self, words: &[Candidate], open: LetterSet) -> List {
        Part {
            set: words.to_vec(),
            key: words.iter().fold(0, |key, word| key ^ Solver::key(word)),
            words: words.len() as u32,
            weight: words.iter().map(|word| self.0.weight(word)).sum(),
            open,
        }
    }
}

impl Space for Lists<'_> {
    type Set = Vec<Candidate>;

    fn rank(&mut self, part: &List, ranking: &mut Ranking) -> Option<Letter> {
        let tally = FullTally::of(&part.set);
        for letter in part.open {
            let count = tally.count(letter);
            let answer = |word: &Candidate| Answer::of(self.0.words, word.index, letter);
            if count == part.words {
                let first = answer(&part.set[0]);
                if part.set.iter().any(|word| answer(word) != first) {
                    return Some(letter);
                }
            } else if self.0.is_weighted() {
                let holders = part.set.iter().filter(|word| word.letters.contains(letter));
                ranking.add(letter, holders.map(|word| self.0.weight(word)).sum());
            } else {
                ranking.add(letter, count);
            }
        }
        None
    }

    fn split(
        &mut self,
        part: &List,
        letter: Letter,
        open: LetterSet,
        lives: u32,
        hits: &mut Vec<Hit<Self::Set>>,
    ) -> List {
        let mut misses = self.part(&[], open);
        for (answer, class) in split_once(self.0.words, &mut part.set.clone(), letter) {
            if answer == Answer::MISS {
                misses = self.part(class, open);
            } else if class.len() > lives as usize {
                hits.push((self.part(class, open), Knowledge::default()));
            }
        }
        misses
    }

    fn descend(
        &mut self,
        worker: &mut Worker<'_>,
        part: &List,
        lives: u32,
        window: Window,
    ) -> Result<u32, Stopped> {
        if part.words > frame::MOST_WORDS {
            expand(self, worker, part, lives, window)
        } else {
            expand_in_frame(worker, part.clone(), lives, window)
        }
    }

    /// The first letter is usually the best, so the rivals nearly all have to be refuted, and idle
    /// threads lose little by taking them in turn. The result is the same in any order.
    fn try_rivals(
        &mut self,
        worker: &mut Worker<'_>,
        node: &Node<'_, Self::Set>,
        next: Option<Choice>,
        incumbent: &mut Incumbent,
    ) -> Result<(), Stopped> {
        let state = Mutex::new((next, incumbent));
        let lock = || state.lock().unwrap_or_else(PoisonError::into_inner);
        let take = || {
            let (next, incumbent) = &mut *lock();
            let choice = next.take().filter(|&choice| incumbent.admits(node, choice))?;
            *next = node.ranking.after(choice);
            Some((choice, incumbent.best))
        };
        let threads = rayon::current_num_threads().min(node.ranking.letters().len());
        let positions = (0..threads).into_par_iter().with_max_len(1).map(|_| {
            let mut helper = Worker::new(self.0);
            while let Some((choice, bound)) = take() {
                let trial = try_choice(&mut Lists(self.0), &mut helper, node, choice, bound)?;
                lock().1.record(trial);
            }
            Ok(helper.positions())
        });
        worker.credit(positions.sum::<Result<u64, Stopped>>()?);
        Ok(())
    }
}
