//! The words of one search, numbered from 0, with all that the search asks about a word.

use std::collections::HashMap;

use wordwright_lexicon::{Letter, LetterSet, WordGroup};

use super::table::scramble;
use crate::candidates::{Answer, Candidate, equal_bytes};
use crate::tally::FullTally;

/// A word's number in a [`Roster`].
pub(super) type Member = u32;

/// The most cells whose letters fit in [`Record::cells`].
const SHORT: usize = 8;

/// What the hottest loop reads about a word.
#[derive(Clone, Copy)]
pub(super) struct Record {
    /// A random number. The XOR of these identifies a set, however it was reached.
    pub(super) key: u64,
    /// A short word's letters, and after them a value that is no letter.
    cells: [u8; SHORT],
}

impl Record {
    /// The [answer](Roster::answer) of a short word.
    #[inline(always)]
    pub(super) fn short_answer(self, letter: Letter) -> u8 {
        equal_bytes(self.cells, letter) as u8
    }
}

pub(super) struct Roster {
    /// Each member's index in its [`WordGroup`], in ascending order.
    indexes: Vec<u32>,
    length: usize,
    spellings: Vec<Letter>,
    records: Vec<Record>,
    /// Unless the words are short: for each letter, the number of each member's answer.
    long_answers: Vec<Vec<u32>>,
    distinct_answers: usize,
    rarities: [u64; Letter::LIMIT + 1],
    /// Empty if all members weigh 1. No weight is 0.
    weights: Vec<u32>,
}

impl Roster {
    pub(super) fn new(words: WordGroup<'_>, candidates: &[Candidate]) -> Self {
        let mut candidates = candidates.to_vec();
        candidates.sort_unstable_by_key(|word| word.index);
        let record = |word: &Candidate| {
            let cell =
                |place| word.spelling(words).get(place).map(|letter: &Letter| letter.index());
            let cells = std::array::from_fn(|place| cell(place).unwrap_or(Letter::LIMIT) as u8);
            Record { key: scramble(word.index.into()), cells }
        };

        let (mut numbers, mut long_answers) = (HashMap::new(), Vec::new());
        if words.word_length() > SHORT {
            long_answers.resize(Letter::LIMIT, Vec::new());
            for (member, word) in candidates.iter().enumerate() {
                for letter in word.letters {
                    let unused = numbers.len() as u32;
                    let number = numbers.entry(Answer::of(words, word.index, letter).0);
                    let column = &mut long_answers[letter.index()];
                    column.resize(member, 0);
                    column.push(*number.or_insert(unused));
                }
            }
        }
        let mut rarities = [0; _];
        let ranked = FullTally::of(&candidates).ranked(LetterSet::from_bits(u64::MAX));
        for (place, (letter, _)) in ranked.into_iter().rev().enumerate() {
            rarities[letter.index()] = 1 << place;
        }
        Self {
            rarities,
            indexes: candidates.iter().map(|word| word.index).collect(),
            length: words.word_length(),
            spellings: candidates.iter().flat_map(|word| word.spelling(words)).copied().collect(),
            records: candidates.iter().map(record).collect(),
            long_answers,
            distinct_answers: numbers.len().max(1 << SHORT),
            weights: Vec::new(),
        }
    }

    /// `weight` is asked about each member's index in its [`WordGroup`], and must not give 0.
    pub(super) fn with_weights(self, weight: impl Fn(usize) -> u32) -> Self {
        Self { weights: self.indexes.iter().map(|&index| weight(index as usize)).collect(), ..self }
    }

    pub(super) fn member(&self, word: &Candidate) -> Member {
        self.indexes.binary_search(&word.index).expect("the word is on the roster") as Member
    }

    #[inline(always)]
    pub(super) fn spelling(&self, member: Member) -> &[Letter] {
        &self.spellings[member as usize * self.length..][..self.length]
    }

    #[inline(always)]
    pub(super) fn records(&self) -> &[Record] {
        &self.records
    }

    pub(super) fn key(&self, member: Member) -> u64 {
        self.records[member as usize].key
    }

    /// A number that is the same for two members just if they hold `letter` in the same cells.
    /// `member` must hold it.
    #[inline(always)]
    pub(super) fn answer(&self, member: Member, letter: Letter) -> u32 {
        match self.long_answers(letter) {
            Some(answers) => answers[member as usize],
            None => self.records[member as usize].short_answer(letter).into(),
        }
    }

    /// The members' answers to `letter`, unless their records give them.
    #[inline(always)]
    pub(super) fn long_answers(&self, letter: Letter) -> Option<&[u32]> {
        self.long_answers.get(letter.index()).map(Vec::as_slice)
    }

    /// Every [`answer`](Self::answer) is below this.
    pub(super) fn distinct_answers(&self) -> usize {
        self.distinct_answers
    }

    /// A bit of its own for each letter that some member holds, lower for a rarer one.
    #[inline(always)]
    pub(super) fn rarity(&self, letter: Letter) -> u64 {
        self.rarities[letter.index()]
    }

    #[inline(always)]
    pub(super) fn is_weighted(&self) -> bool {
        !self.weights.is_empty()
    }

    #[inline(always)]
    pub(super) fn weight(&self, member: Member) -> u32 {
        self.weights.get(member as usize).copied().unwrap_or(1)
    }

    #[inline(always)]
    pub(super) fn total_weight(&self, members: impl ExactSizeIterator<Item = Member>) -> u32 {
        if self.is_weighted() {
            members.map(|member| self.weight(member)).sum()
        } else {
            members.len() as u32
        }
    }
}
