//! A play as the search holds it.

use crate::Play;
use crate::bits::scramble;
use crate::lane::locate;

/// Some tiles of a rack at the root: bit `n` stands for its `n`th. Of equal tiles a set always has
/// the first, so one set of tiles is within another exactly if its bits are.
pub(super) type Slots = u8;

/// A legal play, with what the search needs to know of it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Choice {
    pub(super) play: Play,
    pub(super) score: i32,
    pub(super) used: Slots,
    pub(super) lane: u8,
    /// A short hash that finds the play again in another list. A false match costs only time,
    /// but it steers a search that is cut short, so the hash is the same on every machine.
    pub(super) tag: u16,
}

impl Choice {
    pub(super) const TAG_BITS: u32 = 14;

    pub(super) fn new(play: Play, score: i32, used: Slots) -> Choice {
        let (lane, _) = locate(play.start(), play.direction());
        let tag = scramble(play.packed()) % (1 << Choice::TAG_BITS);
        Choice { play, score, used, lane: lane as u8, tag: tag as u16 }
    }

    pub(super) fn lane(&self) -> usize {
        usize::from(self.lane)
    }

    /// The place in its lane of the word's first square.
    pub(super) fn start(&self) -> usize {
        locate(self.play.start(), self.play.direction()).1
    }

    /// The places in its lane where it lays tiles.
    pub(super) fn laid(&self) -> u32 {
        self.play.laid_mask() << self.start()
    }
}

/// The tag of a play, or of the pass if there is none.
pub(super) fn tag_of(choice: Option<&Choice>) -> u16 {
    choice.map_or((1 << Choice::TAG_BITS) - 1, |choice| choice.tag)
}
