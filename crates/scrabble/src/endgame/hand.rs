//! Facts about each part of one player's rack at the root, by its [`Slots`].

use super::choice::Slots;
use crate::bits::scramble;
use crate::hand::{SUBSETS, fold_subsets};
use crate::{RACK_SIZE, Rack, Rules, Tile};

#[derive(Clone)]
pub(super) struct Hand {
    pub(super) rack: Rack,
    pub(super) blanks: Slots,
    /// The slots whose tile is the same as the one before.
    pub(super) repeats: Slots,
    slots: [Slots; Tile::KINDS],
    points: [i32; SUBSETS],
    most_points: [i32; SUBSETS],
    keys: [u64; SUBSETS],
    letters: [u64; SUBSETS],
    settled: [Slots; SUBSETS],
}

impl Hand {
    pub(super) fn new(rack: Rack, rules: &Rules) -> Hand {
        let plain = crate::hand::Hand::new(rack);
        let (mut points, mut keys, mut letters) = ([0; RACK_SIZE], [0; RACK_SIZE], plain.letters);
        for (slot, tile) in rack.iter().enumerate() {
            points[slot] = rules.tiles().points(tile);
            keys[slot] = scramble(tile.index() as u64);
            if tile.is_blank() {
                letters[slot] = u64::MAX;
            }
        }
        let repeats = plain.repeats();
        let mut settled = [0; SUBSETS];
        for slots in 0..=plain.all {
            // Moving a tile to an earlier slot gives a smaller number, which has had its turn.
            let loose = slots & repeats & !(slots << 1);
            settled[index(slots)] =
                if loose == 0 { slots } else { settled[index(slots ^ (loose | loose >> 1))] };
        }
        Hand {
            rack,
            blanks: plain.blanks,
            repeats,
            slots: plain.slots,
            points: fold_subsets(0, points, i32::wrapping_add),
            most_points: fold_subsets(0, points, i32::max),
            keys: fold_subsets(0, keys, u64::wrapping_add),
            letters: fold_subsets(0, letters, |a, b| a | b),
            settled,
        }
    }

    /// The slots that hold a letter's own tiles.
    pub(super) fn slots_for(&self, letter: usize) -> Slots {
        self.slots[letter % Tile::KINDS]
    }

    pub(super) fn points(&self, slots: Slots) -> i32 {
        self.points[index(slots)]
    }

    /// The points of the dearest of these tiles.
    pub(super) fn most_points(&self, slots: Slots) -> i32 {
        self.most_points[index(slots)]
    }

    pub(super) fn key(&self, slots: Slots) -> u64 {
        self.keys[index(slots)]
    }

    /// The letters that these tiles can spell.
    pub(super) fn letters(&self, slots: Slots) -> u64 {
        self.letters[index(slots)]
    }

    /// The same tiles as `slots`, with each moved to the first free slot of its kind.
    pub(super) fn settled(&self, slots: Slots) -> Slots {
        self.settled[index(slots)]
    }
}

pub(super) fn index(slots: Slots) -> usize {
    usize::from(slots) % SUBSETS
}
