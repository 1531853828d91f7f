//! The words that `consistent` loses from a position: a quick upper bound on the least loss.

use wordwright_lexicon::{Control, Letter, LetterSet, WordGroup};

use crate::candidates::{Answer, Candidate};
use crate::split::{Class, Splitter, split_once};
use crate::tally::{FullTally, commonest};

/// A smaller set is played out too soon for the clock to be worth a look.
const WORDS_WORTH_A_CHECK: usize = 256;

/// Plays out sets of words of one length. It reorders the sets that it is given.
pub(crate) struct Rollout<'a> {
    words: WordGroup<'a>,
    splitter: Splitter,
    /// The classes still to be played, of every level of the recursion.
    pending: Vec<Class>,
}

impl<'a> Rollout<'a> {
    pub(crate) fn new(words: WordGroup<'a>) -> Self {
        Self { words, splitter: Splitter::default(), pending: Vec::new() }
    }

    /// The words lost, or any number from `bound` up if it is that many or more.
    pub(crate) fn loss(
        &mut self,
        set: &mut [Candidate],
        open: LetterSet,
        lives: u32,
        bound: usize,
    ) -> usize {
        if lives == 0 {
            return set.len();
        }
        // Each miss rules a word out.
        if set.len() <= lives as usize {
            return 0;
        }
        commonest(set, open).map_or(0, |letter| self.loss_after(set, letter, open, lives, bound))
    }

    /// The commonest of the letters after which fewest words are lost, with that number. `lives`
    /// must not be 0. Once `control` says stop, it is the best of the letters tried so far.
    pub(crate) fn look_ahead(
        &mut self,
        set: &mut [Candidate],
        open: LetterSet,
        lives: u32,
        control: &Control,
    ) -> Option<(Letter, usize)> {
        let (mut best, mut least) = (None, usize::MAX);
        for (letter, _) in FullTally::of(set).ranked(open) {
            let lost = self.loss_after(set, letter, open, lives, least);
            if lost < least {
                (best, least) = (Some((letter, lost)), lost);
            }
            if least == 0 || (set.len() >= WORDS_WORTH_A_CHECK && control.should_stop()) {
                break;
            }
        }
        best
    }

    /// Whether looking ahead on every turn is seen to win all the words before `control` says stop.
    pub(crate) fn wins_all_looking_ahead(
        &mut self,
        set: &mut [Candidate],
        open: LetterSet,
        lives: u32,
        control: &Control,
    ) -> bool {
        if lives == 0 || control.should_stop() {
            return set.is_empty();
        }
        let Some((letter, 1..)) = self.look_ahead(set, open, lives, control) else { return true };
        split_once(self.words, set, letter).into_iter().all(|(answer, class)| {
            let lives = lives - u32::from(answer == Answer::MISS);
            self.wins_all_looking_ahead(class, open.without(letter), lives, control)
        })
    }

    /// As [`loss`](Self::loss), when `letter` is played first. `lives` must not be 0.
    fn loss_after(
        &mut self,
        set: &mut [Candidate],
        letter: Letter,
        open: LetterSet,
        lives: u32,
        bound: usize,
    ) -> usize {
        let first = self.pending.len();
        let hits = self.splitter.split(self.words, set, letter, &mut self.pending);
        let (mut holders, misses) = set.split_at_mut(hits);
        let open = open.without(letter);
        let mut lost = self.loss(misses, open, lives - 1, bound);
        for next in first..self.pending.len() {
            if lost >= bound {
                break;
            }
            let (class, rest) = holders.split_at_mut(self.pending[next].size);
            lost += self.loss(class, open, lives, bound - lost);
            holders = rest;
        }
        self.pending.truncate(first);
        lost
    }
}
