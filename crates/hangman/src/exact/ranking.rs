//! A position's letters from the likeliest down. The search looks at few of them, so they are
//! picked one by one instead of sorted.

use wordwright_lexicon::{Letter, LetterSet, Lexicon};

const LETTER_BITS: u32 = 6;
const LETTER_MASK: u32 = (1 << LETTER_BITS) - 1;
// The weight of a whole list fits beside a letter.
const _: () = assert!(Lexicon::MAX_WORDS < 1 << (u32::BITS - LETTER_BITS));
/// Letters are handled this many at a time, as vectors. Most alphabets fit in the first half.
pub(super) const LANES: usize = 32;

/// A letter with the weight of the words that hold it, packed so that a better choice is larger.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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

/// The letters to try in a position.
pub(super) struct Ranking {
    /// Indexed by letter, and 0 for one that is not to be tried.
    halves: [[u32; LANES]; 2],
    has_second_half: bool,
}

impl Ranking {
    #[inline(always)]
    pub(super) fn new() -> Self {
        Self { halves: [[0; LANES]; 2], has_second_half: false }
    }

    #[inline(always)]
    pub(super) fn only(letter: Letter, weight: u32) -> Self {
        let mut ranking = Self { has_second_half: letter.index() >= LANES, ..Self::new() };
        ranking.halves.as_flattened_mut()[letter.index()] = Choice::new(letter, weight).0;
        ranking
    }

    /// Takes the weights of one half of the alphabet. It adds the `open` letters that have some of
    /// the `total` weight, and returns them and those that have all of it.
    #[inline(always)]
    pub(super) fn add(
        &mut self,
        half: usize,
        weights: [u32; LANES],
        open: LetterSet,
        total: u32,
    ) -> [LetterSet; 2] {
        let first = half * LANES;
        let open = (open.bits() >> first) as u32;
        let (mut some, mut all) = (0, 0);
        for (lane, choice) in self.halves[half].iter_mut().enumerate() {
            let (bit, weight) = (open & 1 << lane, weights[lane]);
            let has_some = (bit != 0) & (weight != 0) & (weight != total);
            let packed = weight << LETTER_BITS | (LETTER_MASK - (first + lane) as u32);
            *choice = if has_some { packed } else { 0 };
            some |= if has_some { bit } else { 0 };
            all |= if weight == total { bit } else { 0 };
        }
        self.has_second_half = half > 0;
        [some, all].map(|letters| LetterSet::from_bits(u64::from(letters) << first))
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
        let least_gap = |half: &[u32; LANES]| {
            half.iter().fold(start, |least, &choice| least.min(start.wrapping_sub(choice)))
        };
        let mut gap = least_gap(&self.halves[0]);
        if self.has_second_half {
            gap = gap.min(least_gap(&self.halves[1]));
        }
        Some(Choice(start - gap)).filter(|next| next.weight() > 0)
    }
}
