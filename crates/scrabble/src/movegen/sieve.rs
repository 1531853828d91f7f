//! Lists for loops that have no unpredictable branch.
//!
//! Whether a word goes on, and in how many ways, is as good as random, and each wrong guess of the
//! processor costs as much as fifty instructions. So the searches work in stages: each is one long
//! loop, which passes its survivors on to the next.

use std::hint::select_unpredictable;
use std::ops::{Deref, DerefMut};

/// A list that is written to first and lengthened afterwards.
#[derive(Clone)]
pub(super) struct Sieve<T> {
    room: Vec<T>,
    len: usize,
}

impl<T> Default for Sieve<T> {
    fn default() -> Sieve<T> {
        Sieve { room: Vec::new(), len: 0 }
    }
}

/// The end of a [`Sieve`] while items are added to it.
pub(super) struct Inlet<'a, T> {
    room: &'a mut [T],
    len: usize,
    kept: &'a mut usize,
}

impl<T: Copy + Default> Sieve<T> {
    #[inline(always)]
    pub(super) fn clear(&mut self) {
        self.len = 0;
    }

    /// Makes room to offer `most` more items.
    #[inline(always)]
    pub(super) fn append(&mut self, most: usize) -> Inlet<'_, T> {
        if self.room.len() < self.len + most {
            self.lengthen(most);
        }
        Inlet { room: &mut self.room, len: self.len, kept: &mut self.len }
    }

    /// The same, in place of the items that it has.
    #[inline(always)]
    pub(super) fn refill(&mut self, most: usize) -> Inlet<'_, T> {
        self.clear();
        self.append(most)
    }

    #[cold]
    fn lengthen(&mut self, more: usize) {
        self.room.resize(2 * (self.len + more), T::default());
    }

    /// Keeps the items that pass `keep`, which may change them.
    #[inline(always)]
    pub(super) fn retain(&mut self, mut keep: impl FnMut(&mut T) -> bool) {
        let (items, mut kept) = (&mut self.room[..self.len], 0);
        for n in 0..items.len() {
            let mut item = items[n];
            let is_kept = keep(&mut item);
            items[kept] = item;
            kept += usize::from(is_kept);
        }
        self.len = kept;
    }
}

impl<T> Inlet<'_, T> {
    #[inline(always)]
    pub(super) fn push_if(&mut self, is_kept: bool, item: T) {
        self.room[self.len] = item;
        self.len += usize::from(is_kept);
    }
}

impl<T> Drop for Inlet<'_, T> {
    #[inline(always)]
    fn drop(&mut self) {
        *self.kept = self.len;
    }
}

impl<T> Deref for Sieve<T> {
    type Target = [T];

    #[inline(always)]
    fn deref(&self) -> &[T] {
        &self.room[..self.len]
    }
}

impl<T> DerefMut for Sieve<T> {
    #[inline(always)]
    fn deref_mut(&mut self) -> &mut [T] {
        &mut self.room[..self.len]
    }
}

/// An item with a set of numbers, such as letters or parts of a rack, which is never empty.
#[derive(Clone, Copy, Default)]
pub(super) struct Fan<T> {
    pub(super) set: u64,
    pub(super) item: T,
}

impl<T> Inlet<'_, Fan<T>> {
    /// Adds the item unless its set is empty.
    #[inline(always)]
    pub(super) fn push_fan(&mut self, set: u64, item: T) {
        self.push_if(set != 0, Fan { set, item });
    }
}

/// How many members the sets have in all.
#[inline(always)]
pub(super) fn count_members<T>(fans: &[Fan<T>]) -> usize {
    fans.iter().map(|fan| fan.set.count_ones() as usize).sum()
}

/// Each item with each member of its set, in order, as one loop in place of two.
#[inline(always)]
pub(super) fn members<T>(fans: &[Fan<T>]) -> Members<'_, T> {
    Members { fans, at: 0, set: fans.first().map_or(0, |fan| fan.set) }
}

pub(super) struct Members<'a, T> {
    fans: &'a [Fan<T>],
    at: usize,
    /// What is left of that item's set.
    set: u64,
}

impl<'a, T> Iterator for Members<'a, T> {
    type Item = (&'a T, usize);

    #[inline(always)]
    fn next(&mut self) -> Option<(&'a T, usize)> {
        let item = &self.fans.get(self.at)?.item;
        let member = self.set.trailing_zeros() as usize % 64;
        let rest = self.set & self.set.wrapping_sub(1);
        let following = self.fans[(self.at + 1).min(self.fans.len() - 1)].set;
        self.set = select_unpredictable(rest == 0, following, rest);
        self.at += usize::from(rest == 0);
        Some((item, member))
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::bits::ones;

    proptest! {
        #[test]
        fn one_loop_visits_what_two_would(sets in prop::collection::vec(any::<u64>(), 0..20)) {
            let sets: Vec<u64> = sets.iter().map(|set| set & set << 7 & set >> 50).collect();
            let mut fans = Sieve::default();
            let mut inlet = fans.refill(sets.len());
            sets.iter().enumerate().for_each(|(n, &set)| inlet.push_fan(set, n));
            drop(inlet);
            let plain = sets.iter().enumerate().flat_map(|(n, &set)| ones(set).map(move |m| (n, m)));
            let plain: Vec<_> = plain.collect();
            prop_assert_eq!(count_members(&fans), plain.len());
            prop_assert_eq!(members(&fans).map(|(&n, member)| (n, member)).collect::<Vec<_>>(), plain);
        }
    }
}
