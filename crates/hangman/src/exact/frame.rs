//! Sets of words as bit masks. A frame numbers some words afresh, after which counting a letter in
//! any subset of them takes a few instructions for each block of 64.

use wordwright_lexicon::{Letter, LetterSet};

use super::ranking::{LANES, Ranking};
use super::roster::{Member, Roster};

/// The members in a block.
pub(super) const BLOCK: usize = u64::BITS as usize;

/// See [`Set::list_holders`].
pub(super) const BATCH: usize = 12;

/// For each letter, the members of one block that hold it.
type Holders = [u64; Letter::LIMIT + 1];

/// The number of blocks in a frame. Most frames have one, and the search is compiled apart for them.
pub(super) trait Width: Sized {
    /// An item for each block.
    type Blocks<T: Copy + Sync>: AsRef<[T]> + AsMut<[T]> + Sync;

    fn blocks<T: Copy + Sync>(count: usize, item: T) -> Self::Blocks<T>;
}

/// One block, on the stack.
pub(super) struct Narrow;

/// Any number of blocks.
pub(super) struct Wide;

impl Width for Narrow {
    type Blocks<T: Copy + Sync> = [T; 1];

    #[inline(always)]
    fn blocks<T: Copy + Sync>(_: usize, item: T) -> [T; 1] {
        [item]
    }
}

impl Width for Wide {
    type Blocks<T: Copy + Sync> = Vec<T>;

    #[inline(always)]
    fn blocks<T: Copy + Sync>(count: usize, item: T) -> Vec<T> {
        vec![item; count]
    }
}

pub(super) struct Frame<W: Width> {
    members: W::Blocks<[Member; BLOCK]>,
    holders: W::Blocks<Holders>,
}

impl<W: Width> Frame<W> {
    /// A frame with room for so many `words`.
    #[inline(always)]
    pub(super) fn new(words: u32) -> Self {
        let blocks = (words as usize).div_ceil(BLOCK);
        Self { members: W::blocks(blocks, [0; BLOCK]), holders: W::blocks(blocks, [0; _]) }
    }

    /// Puts `members` in an empty frame, and returns the set of them all.
    #[inline(always)]
    pub(super) fn fill(
        &mut self,
        roster: &Roster,
        members: impl Iterator<Item = Member>,
        key: u64,
        open: LetterSet,
    ) -> Set<'_, W> {
        let mut bits = W::blocks(self.members.as_ref().len(), 0);
        let mut words = 0;
        for member in members {
            let (block, place) = (words / BLOCK, words % BLOCK);
            self.members.as_mut()[block][place] = member;
            bits.as_mut()[block] |= 1 << place;
            let holders = &mut self.holders.as_mut()[block];
            for letter in roster.spelling(member) {
                holders[letter.index() % holders.len()] |= 1 << place;
            }
            words += 1;
        }
        let weight =
            roster.total_weight(self.members.as_ref().as_flattened()[..words].iter().copied());
        Set { frame: self, bits, size: Size { key, words: words as u32, weight }, open }
    }
}

/// What is known about a set before its members are listed.
#[derive(Clone, Copy)]
pub(super) struct Size {
    /// The XOR of its members' keys.
    pub(super) key: u64,
    pub(super) words: u32,
    pub(super) weight: u32,
}

/// Some of a frame's members.
pub(super) struct Set<'a, W: Width> {
    frame: &'a Frame<W>,
    bits: W::Blocks<u64>,
    pub(super) size: Size,
    /// No other letter splits it.
    pub(super) open: LetterSet,
}

impl<W: Width> Set<'_, W> {
    #[inline(always)]
    pub(super) fn blocks(&self) -> usize {
        self.bits.as_ref().len()
    }

    #[inline(always)]
    pub(super) fn members(&self) -> impl Iterator<Item = Member> {
        let blocks = self.bits.as_ref().iter().zip(self.frame.members.as_ref());
        blocks.flat_map(|(&bits, members)| ones(bits).map(|place| members[place]))
    }

    /// Visits the members that hold `letter`.
    #[inline(always)]
    pub(super) fn for_each_holder(&self, letter: Letter, mut visit: impl FnMut(Member)) {
        let blocks = self.frame.holders.as_ref().iter().zip(self.frame.members.as_ref());
        for (bits, (holders, members)) in self.bits.as_ref().iter().zip(blocks) {
            for place in ones(bits & holders[letter.index()]) {
                visit(members[place]);
            }
        }
    }

    /// Lists the members that hold `letter` at the start of `list`, and returns their number. The
    /// list needs room for the whole set and [`BATCH`] more.
    #[inline(always)]
    pub(super) fn list_holders(&self, letter: Letter, list: &mut [Member]) -> usize {
        let mut listed = 0;
        let blocks = self.frame.holders.as_ref().iter().zip(self.frame.members.as_ref());
        for (bits, (holders, members)) in self.bits.as_ref().iter().zip(blocks) {
            let mut bits = bits & holders[letter.index()];
            let end = listed + bits.count_ones() as usize;
            // Writing whole batches spares a branch that could not be predicted.
            loop {
                for slot in &mut list[listed..listed + BATCH] {
                    *slot = members[bits.trailing_zeros() as usize % BLOCK];
                    bits &= bits.wrapping_sub(1);
                }
                listed += BATCH;
                if listed >= end {
                    break;
                }
            }
            listed = end;
        }
        listed
    }

    /// The members that lack `letter`, whose `size` is known.
    #[inline(always)]
    pub(super) fn without(&self, letter: Letter, size: Size, open: LetterSet) -> Self {
        let mut bits = W::blocks(self.blocks(), 0);
        let blocks = self.bits.as_ref().iter().zip(self.frame.holders.as_ref());
        for (rest, (all, holders)) in bits.as_mut().iter_mut().zip(blocks) {
            *rest = all & !holders[letter.index()];
        }
        Self { frame: self.frame, bits, size, open }
    }

    /// The letters that are worth trying, and the letters that may split a subset.
    #[inline(always)]
    pub(super) fn rank(&self, roster: &Roster) -> (Ranking, LetterSet) {
        let mut ranking = Ranking::new();
        let (mut held, mut everywhere) = (LetterSet::EMPTY, LetterSet::EMPTY);
        let halves = if self.open.bits() >> LANES == 0 { 1 } else { 2 };
        for half in 0..halves {
            let weights = self.weights(roster, half);
            let [some, all] = ranking.add(half, weights, self.open, self.size.weight);
            (held, everywhere) = (held | some, everywhere | all);
        }
        let mut open = held | everywhere;
        for letter in everywhere {
            if self.is_split_by(roster, letter) {
                return (Ranking::only(letter, self.size.weight), open);
            }
            open.remove(letter);
        }
        (ranking, open)
    }

    /// The weight of the members that hold each letter in one half of the alphabet.
    #[inline(always)]
    fn weights(&self, roster: &Roster, half: usize) -> [u32; LANES] {
        let mut weights = [0; LANES];
        if roster.is_weighted() {
            for letter in self.open.iter().filter(|letter| letter.index() / LANES == half) {
                let weight = &mut weights[letter.index() % LANES];
                self.for_each_holder(letter, |member| *weight += roster.weight(member));
            }
            return weights;
        }
        for (bits, holders) in self.bits.as_ref().iter().zip(self.frame.holders.as_ref()) {
            for (weight, holders) in weights.iter_mut().zip(&holders.as_chunks::<LANES>().0[half]) {
                *weight += (bits & holders).count_ones();
            }
        }
        weights
    }

    /// Whether the members, which all hold `letter`, differ in its cells.
    #[inline(always)]
    fn is_split_by(&self, roster: &Roster, letter: Letter) -> bool {
        let mut answers = self.members().map(|member| roster.answer(member, letter));
        let first = answers.next();
        answers.any(|answer| Some(answer) != first)
    }
}

/// The places of the set bits.
#[inline(always)]
fn ones(mut bits: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let place = (bits != 0).then(|| bits.trailing_zeros() as usize)?;
        bits &= bits - 1;
        Some(place)
    })
}
