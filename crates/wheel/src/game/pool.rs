//! The puzzles from which a game draws.

use std::ops::RangeInclusive;

use rand::RngExt;
use rand_chacha::ChaCha8Rng;
use wordwright_lexicon::{Lexicon, Marks};

use crate::archive::Archive;
use crate::past_puzzle::PastPuzzle;
use crate::phrase::Phrase;

/// The number of draws after which a suitable puzzle is searched for instead.
const DRAWS: usize = 200;
const COMMONEST_WORDS: usize = 20_000;

/// A kind of round.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Part {
    Main,
    TossUp,
    Bonus,
}

impl Part {
    /// A puzzle whose `round` names one kind is kept for it. Any other may come anywhere.
    pub(super) fn takes(self, puzzle: &PastPuzzle) -> bool {
        let names = [("main", Self::Main), ("tossup", Self::TossUp), ("bonus", Self::Bonus)];
        names.iter().all(|&(name, part)| part == self || !puzzle.round().eq_ignore_ascii_case(name))
    }
}

/// One or more puzzles.
#[derive(Clone, Debug)]
pub struct Pool(Vec<PastPuzzle>);

impl From<Archive> for Pool {
    fn from(archive: Archive) -> Self {
        Self(archive.puzzles)
    }
}

impl Pool {
    /// The lengths of the words that [`of_words`](Self::of_words) takes.
    pub const WORD_LENGTHS: RangeInclusive<usize> = 7..=14;

    /// A pool of the puzzles, unless there are none.
    pub fn new(puzzles: Vec<PastPuzzle>) -> Option<Self> {
        (!puzzles.is_empty()).then_some(Self(puzzles))
    }

    /// Single words, for a language that has no puzzles: the list's commonest long words that
    /// have no mark, if it has any.
    pub fn of_words(lexicon: &Lexicon) -> Option<Self> {
        let long = Self::WORD_LENGTHS.flat_map(|length| lexicon.of_length(length).iter());
        let mut words: Vec<_> = long.filter(|word| word.marks() == Marks::NONE).collect();
        if lexicon.has_frequencies() {
            words.sort_by(|a, b| {
                b.frequency().unwrap_or(0.0).total_cmp(&a.frequency().unwrap_or(0.0))
            });
            words.truncate(COMMONEST_WORDS);
        }
        let answers = words.iter().map(|word| Phrase::of_letters(word.letters()));
        Self::new(answers.map(|answer| PastPuzzle::new(answer, "")).collect())
    }

    /// The puzzles.
    pub fn puzzles(&self) -> &[PastPuzzle] {
        &self.0
    }

    /// Draws a puzzle that is not in `used` and that `suits`. A small pool may have none: then
    /// any unused one will do, and failing that any at all.
    pub(super) fn draw(
        &self,
        random: &mut ChaCha8Rng,
        used: &[&PastPuzzle],
        suits: impl Fn(&PastPuzzle) -> bool,
    ) -> &PastPuzzle {
        let is_new = |entry: &&PastPuzzle| used.iter().all(|old| old.answer() != entry.answer());
        let mut index = || random.random_range(0..self.0.len());
        let wished = (0..DRAWS).map(|_| &self.0[index()]).find(|e| is_new(e) && suits(e));
        wished.unwrap_or_else(|| {
            let (before, after) = self.0.split_at(index());
            let unused = || after.iter().chain(before).filter(is_new);
            unused().find(|entry| suits(entry)).or_else(|| unused().next()).unwrap_or(&after[0])
        })
    }
}
