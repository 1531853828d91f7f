//! A play as the search holds it.

use super::tiles::tile_key;
use crate::bits::{ones, scramble};
use crate::lane::locate;
use crate::{BoardTile, Play};

/// Some tiles of a rack at the root: bit `n` stands for its `n`th. Of equal tiles a set always has
/// the first, so one set of tiles is within another exactly if its bits are.
pub(super) type Slots = u8;

/// A legal play, with what the search needs to know of it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Choice {
    pub(super) play: Play,
    pub(super) score: i32,
    /// The places in its lane where it lays tiles.
    pub(super) laid: u32,
    pub(super) used: Slots,
    pub(super) lane: u8,
    /// A short hash that finds the play again in another list. A false match costs only time,
    /// but it steers a search that is cut short, so the hash is the same on every machine.
    pub(super) tag: u16,
}

impl Choice {
    pub(super) const TAG_BITS: u32 = 14;

    #[inline]
    pub(super) fn new(play: Play, score: i32, used: Slots) -> Choice {
        let (lane, start) = locate(play.start(), play.direction());
        let tag = scramble(play.packed()) % (1 << Choice::TAG_BITS);
        Choice {
            play,
            score,
            laid: play.laid_mask() << start,
            used,
            lane: lane as u8,
            tag: tag as u16,
        }
    }

    pub(super) fn lane(&self) -> usize {
        usize::from(self.lane)
    }

    /// Where in its lane the word starts and ends.
    #[inline]
    pub(super) fn span(&self) -> (usize, usize) {
        let (_, start) = locate(self.play.start(), self.play.direction());
        (start, start + self.play.word_len())
    }

    /// Each tile that it lays, with its place in the lane.
    #[inline]
    pub(super) fn tiles(&self) -> impl Iterator<Item = (usize, BoardTile)> {
        ones(self.laid).zip(self.play.tiles().iter().copied())
    }

    /// How it changes the key of the board.
    #[inline]
    pub(super) fn key(&self) -> u64 {
        self.tiles().fold(0, |key, (place, tile)| key ^ tile_key(self.lane(), place, tile))
    }
}

/// Makes `list` those of `source` that `keep` gives true for. Which those are
/// is hard to predict, so they are picked out without a branch.
#[inline(always)]
pub(super) fn sift_into<T: Copy>(list: &mut Vec<T>, source: &[T], keep: impl Fn(&T) -> bool) {
    const BATCH: usize = 32;
    list.clear();
    for batch in source.chunks(BATCH) {
        let (mut kept, mut count) = ([0; BATCH], 0);
        for (number, item) in batch.iter().enumerate() {
            kept[count % BATCH] = number as u8;
            count += usize::from(keep(item));
        }
        list.extend(kept[..count].iter().map(|&number| batch[usize::from(number)]));
    }
}

/// The tag of a play, or of the pass if there is none.
pub(super) fn tag_of(choice: Option<&Choice>) -> u16 {
    choice.map_or((1 << Choice::TAG_BITS) - 1, |choice| choice.tag)
}
