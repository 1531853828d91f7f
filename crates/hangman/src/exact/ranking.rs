//! A position's letters from the likeliest down. The search looks at few of them, so they are
//! picked one by one instead of sorted.

use wordwright_lexicon::{Letter, LetterSet, Lexicon};

const LETTER_BITS: u32 = 6;
const LETTER_MASK: u32 = (1 << LETTER_BITS) - 1;
// The weight of a whole list fits beside a letter.
const _: () = assert!(Lexicon::MAX_WORDS < 1 << (u32::BITS - LETTER_BITS));
/// The scan for the next letter reads whole blocks of this many, as vectors.
const BLOCK: usize = 32;

/// A letter with the weight of the words that hold it, packed so that a better choice is larger.
#[derive(Clone, Copy, Debug)]
pub(super) struct Choice(u32);

impl Choice {
    #[inline(always)]
    pub(super) fn new(letter: Letter, weight: u32) -> Self {
        Self(weight << LETTER_BITS | (LETTER_MASK - letter.index() as u32))
    }

    #[inline(always)]
    pub(super) fn letter(self) -> Letter {
        Letter::new((LETTER_MASK - (self.0 & LETTER_MASK)) as u8)
    }

    #[inline(always)]
    pub(super) fn weight(self) -> u32 {
        self.0 >> LETTER_BITS
    }
}

/// The letters that split a set.
pub(super) struct Ranking {
    /// Indexed by letter.
    choices: [u32; Letter::LIMIT + 1],
    letters: LetterSet,
}

impl Ranking {
    #[inline(always)]
    pub(super) fn new() -> Self {
        Self { choices: [0; Letter::LIMIT + 1], letters: LetterSet::EMPTY }
    }

    /// A letter of weight 0 is left out.
    #[inline(always)]
    pub(super) fn add(&mut self, letter: Letter, weight: u32) {
        self.choices[letter.index()] = Choice::new(letter, weight).0;
        self.letters |= LetterSet::from_bits(u64::from(weight > 0) << letter.index());
    }

    #[inline(always)]
    pub(super) fn letters(&self) -> LetterSet {
        self.letters
    }

    #[inline(always)]
    pub(super) fn first(&self) -> Option<Choice> {
        self.after(Choice(u32::MAX))
    }

    /// The next choice down. Ties in weight go to the alphabetically first letter.
    #[inline(always)]
    pub(super) fn after(&self, previous: Choice) -> Option<Choice> {
        // Choices from `previous` up wrap round to huge gaps, so the least gap is the next one's.
        let start = previous.0 - 1;
        let least_gap = |block: &[u32; BLOCK]| {
            block.iter().fold(start, |least, &choice| least.min(start.wrapping_sub(choice)))
        };
        let blocks = self.choices.as_chunks().0;
        let mut gap = least_gap(&blocks[0]);
        if self.letters.bits() >> BLOCK != 0 {
            gap = gap.min(least_gap(&blocks[1]));
        }
        Some(Choice(start - gap)).filter(|next| next.weight() > 0)
    }
}
