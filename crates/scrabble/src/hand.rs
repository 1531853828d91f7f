//! A rack as seven slots, so that any part of it is a small bit set.

use crate::{RACK_SIZE, Rack, Tile};

/// How many sets of slots there are. A set's bit `n` stands for the `n`th tile of the sorted rack.
pub(crate) const SUBSETS: usize = 1 << RACK_SIZE;

/// Of equal tiles, plays take those in the lowest slots, so each part of a rack has one set.
pub(crate) struct Hand {
    pub(crate) rack: Rack,
    /// The slots that hold a tile.
    pub(crate) all: u8,
    pub(crate) blanks: u8,
    /// The slots that hold each letter.
    pub(crate) slots: [u8; Tile::KINDS],
    /// Each slot's letter as a set: empty for a blank.
    pub(crate) letters: [u64; RACK_SIZE],
}

impl Hand {
    #[inline(always)]
    pub(crate) fn new(rack: Rack) -> Hand {
        let all = (1 << rack.len()) - 1;
        let mut hand =
            Hand { rack, all, blanks: 0, slots: [0; Tile::KINDS], letters: [0; RACK_SIZE] };
        for (slot, tile) in rack.tiles().iter().enumerate() {
            match tile.letter() {
                Some(letter) => {
                    hand.slots[letter.index()] |= 1 << slot;
                    hand.letters[slot] = 1 << letter.index();
                }
                None => hand.blanks |= 1 << slot,
            }
        }
        hand
    }

    /// Whether `used` takes equal tiles from their lowest slots.
    pub(crate) fn is_canonical(&self, used: u8) -> bool {
        used & self.repeats() & !(used << 1) == 0
    }

    /// The slots whose tile equals that of the slot below.
    #[inline(always)]
    pub(crate) fn repeats(&self) -> u8 {
        let pairs = self.rack.tiles().windows(2).enumerate();
        pairs.fold(0, |set, (slot, pair)| set | u8::from(pair[0] == pair[1]) << (slot + 1))
    }

    /// The slots that `tiles` take, if the rack has them all.
    pub(crate) fn slots_of(&self, tiles: Rack) -> Option<u8> {
        tiles.iter().try_fold(0, |used, tile| {
            let holders = tile.letter().map_or(self.blanks, |letter| self.slots[letter.index()]);
            let slot = lowest(holders & !used);
            (slot != 0).then_some(used | slot)
        })
    }
}

#[inline(always)]
pub(crate) fn lowest(slots: u8) -> u8 {
    slots & slots.wrapping_neg()
}

/// The tiles of `rack` in these slots.
#[inline]
pub(crate) fn part_of(rack: Rack, slots: u8) -> Rack {
    let mut part = Rack::EMPTY;
    for (slot, &tile) in rack.tiles().iter().enumerate() {
        if slots >> slot & 1 != 0 {
            part.add(tile);
        }
    }
    part
}

/// For every set of slots, `start` joined with the entry of each slot in it.
#[inline(always)]
pub(crate) fn fold_subsets<T: Copy>(
    start: T,
    entries: [T; RACK_SIZE],
    join: impl Fn(T, T) -> T,
) -> [T; SUBSETS] {
    let mut folded = [start; SUBSETS];
    // Spelled out so that each step has a fixed length and becomes vector code.
    double::<T, 1>(&mut folded, entries[0], &join);
    double::<T, 2>(&mut folded, entries[1], &join);
    double::<T, 4>(&mut folded, entries[2], &join);
    double::<T, 8>(&mut folded, entries[3], &join);
    double::<T, 16>(&mut folded, entries[4], &join);
    double::<T, 32>(&mut folded, entries[5], &join);
    double::<T, 64>(&mut folded, entries[6], &join);
    folded
}

#[inline(always)]
fn double<T: Copy, const DONE: usize>(
    folded: &mut [T; SUBSETS],
    entry: T,
    join: impl Fn(T, T) -> T,
) {
    for subset in 0..DONE {
        folded[DONE + subset] = join(folded[subset], entry);
    }
}
