//! Letters as small integers, and sets of them as bit masks.

use std::fmt;
use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Sub, SubAssign};

use bytemuck::{Pod, Zeroable};

/// A letter, as its place in an [`Alphabet`](crate::Alphabet). Letters sort alphabetically.
///
/// A letter does not know its alphabet, and means something else in another.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Pod, Zeroable)]
#[repr(transparent)]
pub struct Letter(u8);

impl Letter {
    /// The most letters that an alphabet may have. The 64th bit of a set is left for a blank or
    /// a separator.
    pub const LIMIT: usize = 63;

    /// The letter at `index` in its alphabet, counted from 0. Indexes of 64 or more wrap round.
    #[inline]
    pub const fn new(index: u8) -> Self {
        Self(index % 64)
    }

    /// The letter's place in its alphabet, counted from 0.
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    #[inline]
    const fn bit(self) -> u64 {
        1 << (self.0 % 64)
    }
}

/// A set of letters. It iterates in alphabetical order.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash, Pod, Zeroable)]
#[repr(transparent)]
pub struct LetterSet(u64);

impl LetterSet {
    /// The set with no letters.
    pub const EMPTY: Self = Self(0);

    /// The set that holds the letter with index `i` when bit `i` is set.
    #[inline]
    pub const fn from_bits(bits: u64) -> Self {
        Self(bits)
    }

    /// The inverse of [`from_bits`](Self::from_bits).
    #[inline]
    pub const fn bits(self) -> u64 {
        self.0
    }

    /// The distinct letters of a word.
    #[inline]
    pub fn of(letters: &[Letter]) -> Self {
        letters.iter().copied().collect()
    }

    /// Whether the set holds `letter`.
    #[inline]
    pub const fn contains(self, letter: Letter) -> bool {
        self.0 & letter.bit() != 0
    }

    /// This set with `letter` added.
    #[inline]
    #[must_use]
    pub const fn with(self, letter: Letter) -> Self {
        Self(self.0 | letter.bit())
    }

    /// This set with `letter` taken out.
    #[inline]
    #[must_use]
    pub const fn without(self, letter: Letter) -> Self {
        Self(self.0 & !letter.bit())
    }

    /// Adds `letter`.
    #[inline]
    pub const fn insert(&mut self, letter: Letter) {
        *self = self.with(letter);
    }

    /// Takes `letter` out.
    #[inline]
    pub const fn remove(&mut self, letter: Letter) {
        *self = self.without(letter);
    }

    /// The number of letters.
    #[inline]
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether the set has no letters.
    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The alphabetically first letter.
    #[inline]
    pub const fn first(self) -> Option<Letter> {
        if self.is_empty() { None } else { Some(Letter(self.0.trailing_zeros() as u8)) }
    }

    /// The letters, in alphabetical order.
    #[inline]
    pub const fn iter(self) -> LetterSetIter {
        LetterSetIter(self)
    }
}

/// The letters of a [`LetterSet`], in alphabetical order.
#[derive(Clone, Debug)]
pub struct LetterSetIter(LetterSet);

impl Iterator for LetterSetIter {
    type Item = Letter;

    #[inline]
    fn next(&mut self) -> Option<Letter> {
        let letter = self.0.first()?;
        self.0.0 &= self.0.0 - 1;
        Some(letter)
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.0.len(), Some(self.0.len()))
    }
}

impl ExactSizeIterator for LetterSetIter {}

impl IntoIterator for LetterSet {
    type Item = Letter;
    type IntoIter = LetterSetIter;

    #[inline]
    fn into_iter(self) -> LetterSetIter {
        self.iter()
    }
}

impl FromIterator<Letter> for LetterSet {
    #[inline]
    fn from_iter<I: IntoIterator<Item = Letter>>(letters: I) -> Self {
        letters.into_iter().fold(Self::EMPTY, Self::with)
    }
}

macro_rules! set_operator {
    ($op:ident::$method:ident, $assign:ident::$assign_method:ident, |$a:ident, $b:ident| $bits:expr) => {
        impl $op for LetterSet {
            type Output = Self;

            #[inline]
            fn $method(self, other: Self) -> Self {
                let ($a, $b) = (self.0, other.0);
                Self($bits)
            }
        }

        impl $assign for LetterSet {
            #[inline]
            fn $assign_method(&mut self, other: Self) {
                *self = self.$method(other);
            }
        }
    };
}

set_operator!(BitOr::bitor, BitOrAssign::bitor_assign, |a, b| a | b);
set_operator!(BitAnd::bitand, BitAndAssign::bitand_assign, |a, b| a & b);
set_operator!(Sub::sub, SubAssign::sub_assign, |a, b| a & !b);

impl fmt::Debug for LetterSet {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_set().entries(self.iter().map(Letter::index)).finish()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn set(indexes: &[u8]) -> LetterSet {
        indexes.iter().map(|&index| Letter::new(index)).collect()
    }

    #[test]
    fn iterates_in_alphabetical_order() {
        let indexes: Vec<_> = set(&[62, 0, 31, 0]).iter().map(Letter::index).collect();
        assert_eq!(indexes, [0, 31, 62]);
    }

    #[test]
    fn operators_are_union_intersection_and_difference() {
        let (a, b) = (set(&[1, 2, 40]), set(&[2, 3]));
        assert_eq!(a | b, set(&[1, 2, 3, 40]));
        assert_eq!(a & b, set(&[2]));
        assert_eq!(a - b, set(&[1, 40]));
    }
}
