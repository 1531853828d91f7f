//! Numbers the bags of up to seven tiles without gaps, so that a table of them is a plain array.
//!
//! Smaller bags come first. Within a size the order is that of the combinatorial number system, in
//! which a bag's number is a sum with one term for each of its tiles, taken in ascending order.

use crate::hand::SUBSETS;
use crate::{RACK_SIZE, Tile};

/// The tiles of a bag are given as kinds, counted from 0.
#[derive(Clone)]
pub(crate) struct Ranker {
    kinds: usize,
    /// The term of a kind, by the number of tiles before it.
    terms: [[u32; RACK_SIZE + 1]; Tile::KINDS],
}

fn choose(n: usize, k: usize) -> u64 {
    (0..k).fold(1, |product, i| product * n.saturating_sub(i) as u64 / (i as u64 + 1))
}

/// The size of each set of slots.
const SIZES: [u8; SUBSETS] = {
    let mut sizes = [0; SUBSETS];
    let mut subset = 0;
    while subset < SUBSETS {
        sizes[subset] = subset.count_ones() as u8;
        subset += 1;
    }
    sizes
};

impl Ranker {
    /// There is at least one kind.
    pub(crate) fn new(kinds: usize) -> Ranker {
        let term = |kind: usize, before: usize| {
            let bags_one_smaller = choose(kinds + before - 1, before);
            (bags_one_smaller + choose(kind + before, before + 1)) as u32
        };
        Ranker {
            kinds,
            terms: std::array::from_fn(|kind| std::array::from_fn(|before| term(kind, before))),
        }
    }

    pub(crate) fn kinds(&self) -> usize {
        self.kinds
    }

    /// How many bags there are of at most `size` tiles.
    pub(crate) fn bags_up_to(&self, size: usize) -> usize {
        choose(self.kinds + size, size) as usize
    }

    #[inline(always)]
    pub(crate) fn term(&self, kind: u8, before: usize) -> usize {
        self.terms[usize::from(kind) % Tile::KINDS][before % (RACK_SIZE + 1)] as usize
    }

    /// The number of the bag with these kinds, in ascending order.
    #[inline(always)]
    pub(crate) fn rank(&self, kinds: impl IntoIterator<Item = u8>) -> usize {
        kinds.into_iter().enumerate().map(|(before, kind)| self.term(kind, before)).sum()
    }

    /// The number of each part of a rack whose kinds ascend.
    #[inline(always)]
    pub(crate) fn of_subsets(&self, kinds: &[u8; RACK_SIZE]) -> [u32; SUBSETS] {
        let mut ranks = [0; SUBSETS];
        self.add_slot::<1>(&mut ranks, kinds[0]);
        self.add_slot::<2>(&mut ranks, kinds[1]);
        self.add_slot::<4>(&mut ranks, kinds[2]);
        self.add_slot::<8>(&mut ranks, kinds[3]);
        self.add_slot::<16>(&mut ranks, kinds[4]);
        self.add_slot::<32>(&mut ranks, kinds[5]);
        self.add_slot::<64>(&mut ranks, kinds[6]);
        ranks
    }

    #[inline(always)]
    fn add_slot<const DONE: usize>(&self, ranks: &mut [u32; SUBSETS], kind: u8) {
        for subset in 0..DONE {
            ranks[DONE + subset] =
                ranks[subset] + self.term(kind, usize::from(SIZES[subset])) as u32;
        }
    }

    /// Calls `visit` with each bag of `size` tiles, in order.
    pub(crate) fn for_each_bag(&self, size: usize, visit: &mut impl FnMut(&[u8])) {
        let mut bag = [0; RACK_SIZE];
        let bag = &mut bag[..size];
        loop {
            visit(bag);
            if !self.advance(bag) {
                return;
            }
        }
    }

    /// Steps to the next bag of the same size, if there is one.
    #[inline]
    pub(crate) fn advance(&self, bag: &mut [u8]) -> bool {
        let limit =
            |place: usize| bag.get(place + 1).map_or(self.kinds - 1, |&next| usize::from(next));
        let Some(place) = (0..bag.len()).find(|&place| usize::from(bag[place]) < limit(place))
        else {
            return false;
        };
        bag[place] += 1;
        bag[..place].fill(0);
        true
    }
}
