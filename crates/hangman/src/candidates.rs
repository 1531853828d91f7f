//! Words of one length in the form that the hot loops read.

use wordwright_lexicon::{Letter, LetterSet, WordGroup};

use crate::outcome::Outcome;

/// A word of a [`WordGroup`], with its distinct letters at hand.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Candidate {
    pub(crate) letters: LetterSet,
    pub(crate) index: u32,
    /// A walk leaves the result of this word's game here, so that its threads share nothing.
    pub(crate) outcome: Outcome,
}

impl Candidate {
    #[inline]
    pub(crate) fn new(words: WordGroup<'_>, index: usize) -> Self {
        let letters = LetterSet::of(words.spelling(index));
        Self { letters, index: index as u32, outcome: Outcome::default() }
    }

    pub(crate) fn all(words: WordGroup<'_>) -> Vec<Self> {
        (0..words.len()).map(|index| Self::new(words, index)).collect()
    }

    /// The words whose spelling passes `keep`.
    pub(crate) fn select(words: WordGroup<'_>, keep: impl Fn(&[Letter]) -> bool) -> Vec<Self> {
        let kept = (0..words.len()).filter(|&index| keep(words.spelling(index)));
        kept.map(|index| Self::new(words, index)).collect()
    }

    #[inline]
    pub(crate) fn spelling<'a>(&self, words: WordGroup<'a>) -> &'a [Letter] {
        words.spelling(self.index as usize)
    }
}

/// The setter's answer to a guess: bit `i` is set if cell `i` holds the letter.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Answer(pub(crate) u64);

impl Answer {
    pub(crate) const MISS: Self = Self(0);

    /// The answer to `letter` if the word at `index` is the secret. In a word of usual length
    /// it compares eight cells at once.
    #[inline(always)]
    pub(crate) fn of(words: WordGroup<'_>, index: u32, letter: Letter) -> Self {
        let length = words.word_length();
        let rest: &[u8] = bytemuck::cast_slice(&words.letters()[index as usize * length..]);
        // Reading runs on into the next word, which the last words do not have.
        let found = match rest.as_chunks().0 {
            [only, ..] if length <= 8 => equal_bytes(*only, letter),
            [low, high, ..] if length <= 16 => {
                equal_bytes(*low, letter) | equal_bytes(*high, letter) << 8
            }
            _ => return Self::of_spelling(words.spelling(index as usize), letter),
        };
        Self(found & (u64::MAX >> (64 - length)))
    }

    pub(crate) fn of_spelling(word: &[Letter], letter: Letter) -> Self {
        Self(word.iter().rev().fold(0, |found, &cell| found << 1 | u64::from(cell == letter)))
    }

    /// Whether this answer has the letter in every cell in which `other` has it.
    pub(crate) fn covers(self, other: Self) -> bool {
        self.0 & other.0 == other.0
    }
}

/// A bit for each byte of `block` that equals `letter`.
#[inline(always)]
pub(crate) fn equal_bytes(block: [u8; 8], letter: Letter) -> u64 {
    const ONES: u64 = 0x0101_0101_0101_0101;
    /// Multiplying by this gathers the lowest bit of each byte in the top byte.
    const GATHER: u64 = 0x0102_0408_1020_4080;
    let differences = u64::from_le_bytes(block) ^ (ONES * letter.index() as u64);
    // Letters are below 128, so no byte borrows, and only a difference of 0 leaves its top bit set.
    let equal = (ONES * 0x80 - differences) >> 7 & ONES;
    equal.wrapping_mul(GATHER) >> 56
}
