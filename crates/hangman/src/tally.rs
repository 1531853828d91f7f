//! Counting letters over many words.

use std::ops::{Index, IndexMut};

use wordwright_lexicon::{Letter, LetterSet, Lexicon};

use crate::candidates::Candidate;

/// A number for each letter.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Scores([f64; Letter::LIMIT + 1]);

impl Default for Scores {
    fn default() -> Self {
        Self([0.0; Letter::LIMIT + 1])
    }
}

impl Scores {
    /// Adds `amount` for each of `letters`.
    #[inline]
    pub(crate) fn add(&mut self, letters: impl IntoIterator<Item = Letter>, amount: f64) {
        letters.into_iter().for_each(|letter| self[letter] += amount);
    }

    /// The letter with the highest score. Ties go to the alphabetically first.
    pub(crate) fn best(&self, among: LetterSet) -> Option<Letter> {
        among.iter().reduce(|best, letter| if self[letter] > self[best] { letter } else { best })
    }

    /// The letters from the highest score down, with ties in alphabetical order.
    pub(crate) fn ranked(&self, among: LetterSet) -> Vec<Letter> {
        let mut letters: Vec<Letter> = among.iter().collect();
        letters.sort_by(|&a, &b| self[b].total_cmp(&self[a]));
        letters
    }
}

impl Index<Letter> for Scores {
    type Output = f64;

    #[inline]
    fn index(&self, letter: Letter) -> &f64 {
        &self.0[letter.index()]
    }
}

impl IndexMut<Letter> for Scores {
    #[inline]
    fn index_mut(&mut self, letter: Letter) -> &mut f64 {
        &mut self.0[letter.index()]
    }
}

/// For every letter at once, the number of words that hold it, in `DIGITS` binary digits.
///
/// Plane `i` has digit `i` of each letter's count, so a few logical operations count a whole word,
/// for any alphabet and on any processor.
pub(crate) struct Tally<const DIGITS: usize> {
    planes: [u64; DIGITS],
}

/// Enough digits for the most words in a list.
pub(crate) type FullTally = Tally<24>;
const _: () = assert!(FullTally::CAPACITY >= Lexicon::MAX_WORDS);

impl<const DIGITS: usize> Tally<DIGITS> {
    const CAPACITY: usize = (1 << DIGITS) - 1;

    /// Counts at most [`Self::CAPACITY`] words.
    #[inline]
    fn of_few(words: &[Candidate]) -> Self {
        let mut tally = Self { planes: [0; DIGITS] };
        words.iter().for_each(|word| tally.carry(0, word.letters.bits()));
        tally
    }

    /// Adds 2 to the power of `digit` to the count of each of `letters`.
    #[inline]
    fn carry(&mut self, digit: usize, mut letters: u64) {
        for plane in &mut self.planes[digit..] {
            (*plane, letters) = (*plane ^ letters, *plane & letters);
        }
    }

    #[inline]
    fn add<const FEWER: usize>(&mut self, other: &Tally<FEWER>) {
        let mut carry = 0;
        for (plane, &addend) in self.planes.iter_mut().zip(&other.planes) {
            let half = *plane ^ addend;
            (*plane, carry) = (half ^ carry, *plane & addend | half & carry);
        }
        self.carry(FEWER, carry);
    }

    #[inline]
    fn sum<const FEWER: usize>(
        words: &[Candidate],
        count: impl Fn(&[Candidate]) -> Tally<FEWER>,
    ) -> Self {
        let mut tally = Self { planes: [0; DIGITS] };
        words.chunks(Tally::<FEWER>::CAPACITY).for_each(|chunk| tally.add(&count(chunk)));
        tally
    }

    /// The letter in most words. Ties go to the alphabetically first.
    #[inline]
    fn commonest(&self, among: LetterSet) -> Option<Letter> {
        let narrow = |leaders: u64, plane: &u64| match leaders & plane {
            0 => leaders,
            ahead => ahead,
        };
        LetterSet::from_bits(self.planes.iter().rev().fold(among.bits(), narrow)).first()
    }
}

impl Tally<7> {
    #[inline]
    fn of_some(words: &[Candidate]) -> Self {
        Self::sum(words, Tally::<3>::of_few)
    }
}

impl FullTally {
    pub(crate) fn of(words: &[Candidate]) -> Self {
        Self::sum(words, Tally::<7>::of_some)
    }

    pub(crate) fn count(&self, letter: Letter) -> u32 {
        let digits = self.planes.iter().rev().map(|plane| (plane >> letter.index() & 1) as u32);
        digits.fold(0, |count, digit| count << 1 | digit)
    }

    /// The letters of `among` that some word holds, with their counts: the commonest first, and
    /// ties in alphabetical order.
    pub(crate) fn ranked(&self, among: LetterSet) -> Vec<(Letter, u32)> {
        let held = among & LetterSet::from_bits(self.planes.iter().fold(0, |held, p| held | p));
        let mut letters: Vec<_> = held.iter().map(|letter| (letter, self.count(letter))).collect();
        letters.sort_by_key(|&(_, count)| std::cmp::Reverse(count));
        letters
    }
}

/// The letter of `among` that most of `words` hold. Ties go to the alphabetically first.
#[inline]
pub(crate) fn commonest(words: &[Candidate], among: LetterSet) -> Option<Letter> {
    // Most sets in a decision tree are tiny, and need few digits.
    if words.len() <= Tally::<3>::CAPACITY {
        Tally::<3>::of_few(words).commonest(among)
    } else if words.len() <= Tally::<7>::CAPACITY {
        Tally::<7>::of_some(words).commonest(among)
    } else {
        FullTally::of(words).commonest(among)
    }
}
