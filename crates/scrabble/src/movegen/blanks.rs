//! The ways to place one or two blanks in a word, as a set that is worked out without a branch.
//!
//! [`Window::spell`] is the plain twin, and serves racks with more blanks.

use super::grid::Grid;
use super::scored::ScoredPlay;
use super::window::Window;
use crate::bits::ones;
use crate::hand::{Hand, SUBSETS, fold_subsets, lowest};
use crate::{BoardTile, RACK_SIZE, Tile};

pub(super) const MOST_BLANKS: u32 = 2;

/// A set of [`WAYS`].
type Ways = u32;

/// The place that stands for no tile.
const NOWHERE: usize = RACK_SIZE;

/// The tiles that are blanks: none, each one, and each pair.
const WAYS: [[u8; 2]; 32] = {
    let (mut ways, mut n) = ([[NOWHERE as u8; 2]; 32], 1 + RACK_SIZE);
    let mut last = 0;
    while last < RACK_SIZE {
        ways[1 + last][0] = last as u8;
        let mut first = 0;
        while first < last {
            ways[n] = [first as u8, last as u8];
            (first, n) = (first + 1, n + 1);
        }
        last += 1;
    }
    ways
};

/// By a set of tiles: the ways with a blank on one of them at least, and on two.
static COVERING: [[Ways; 2]; SUBSETS] = {
    let (mut covering, mut tiles) = ([[0; 2]; SUBSETS], 0);
    while tiles < SUBSETS {
        let mut n = 0;
        while n < WAYS.len() {
            let covered = (tiles >> WAYS[n][0] & 1) + (tiles >> WAYS[n][1] & 1);
            covering[tiles][0] |= ((covered >= 1) as Ways) << n;
            covering[tiles][1] |= ((covered == 2) as Ways) << n;
            n += 1;
        }
        tiles += 1;
    }
    covering
};

const BYTES: u64 = u64::from_le_bytes([1; 8]);

/// A rack with one or two blanks.
///
/// A set of its tiles has a tally: the sum, over those tiles, of the bit of the lowest slot that holds
/// such a tile. No two sets have the same, since `k` equal tiles count to less than `k` bits can.
pub(super) struct Blanks {
    /// The tally of each letter, which is 0 if the rack lacks it.
    tallies: [u8; Tile::KINDS],
    blank_tally: u8,
    /// The blanks' slots.
    own_slots: u8,
    /// By tally.
    slots: [u8; SUBSETS],
    /// Those with no more blanks than the rack.
    possible: Ways,
}

impl Blanks {
    #[inline(always)]
    pub(super) fn new(hand: &Hand) -> Blanks {
        let (tallies, blank_tally) = (hand.slots.map(lowest), lowest(hand.blanks));
        let mut of_slots = [0; RACK_SIZE];
        for (tally, tile) in of_slots.iter_mut().zip(hand.rack.tiles()) {
            *tally = tile.letter().map_or(blank_tally, |letter| tallies[letter.index()]);
        }
        let (sums, mut slots) = (fold_subsets(0, of_slots, u8::wrapping_add), [0; SUBSETS]);
        // Of the sets with one tally, the lowest is written last.
        for used in (0..=hand.all).rev() {
            slots[usize::from(sums[usize::from(used) % SUBSETS]) % SUBSETS] = used;
        }
        let [one, two] = COVERING[SUBSETS - 1];
        let possible = 1 | if hand.blanks.is_power_of_two() { one & !two } else { one };
        Blanks { tallies, blank_tally, own_slots: hand.blanks, slots, possible }
    }

    /// Reports each way to lay `tiles`, which take the slots `used` and have a blank wherever the rack
    /// had no such letter left.
    #[inline(always)]
    pub(super) fn spell(
        &self,
        window: &Window,
        grid: &Grid,
        (tiles, used): (u64, u8),
        report: &mut impl FnMut(ScoredPlay),
    ) {
        let blanks = tiles & (BYTES * u64::from(BoardTile::BLANK));
        let (letters, laid) = (tiles ^ blanks, (1 << window.count) - 1);
        let places = [blanks.trailing_zeros() / 8, (blanks | 1).ilog2() / 8];
        // Mostly the blanks are all needed, for letters that the rack lacks, and so cannot move.
        let tally_at = |n: u32| self.tallies[(letters >> (8 * n % 64)) as usize % Tile::KINDS];
        if self.own_slots & !used | tally_at(places[0]) | tally_at(places[1]) == 0 {
            return report(window.scored_play(tiles, window.score(grid, tiles), used));
        }
        let mut ways = self.possible & !COVERING[!laid % SUBSETS][0];
        // A letter that is short needs a blank on one of its tiles, or on two if it is short by two.
        let short =
            [same_letter(letters, places[0]) & laid, same_letter(letters, places[1]) & laid];
        let [first, last] = short.map(|tiles| COVERING[tiles % SUBSETS]);
        let is_twice = !blanks.is_power_of_two() & (short[0] == short[1]);
        let needed = first[usize::from(is_twice)] & last[0];
        ways &= if blanks == 0 { Ways::MAX } else { needed };

        // What a blank on each tile takes from the score and adds to the tally.
        let (mut losses, mut shifts) = ([0; NOWHERE + 1], [0u8; NOWHERE + 1]);
        let (mut top, mut tally) = (window.fixed_points, 0u8);
        for n in 0..RACK_SIZE {
            let (letter, points) = window.tile(grid, letters, n);
            let own = self.tallies[letter] * u8::from(n < window.count);
            (losses[n], shifts[n]) = (points, self.blank_tally.wrapping_sub(own));
            (top, tally) = (top + points, tally.wrapping_add(own));
        }
        for way in ones(ways) {
            let [a, b] = WAYS[way % WAYS.len()].map(|tile| usize::from(tile) % (NOWHERE + 1));
            let flags = (1 << (8 * a) | 1 << (8 * b)) * u64::from(BoardTile::BLANK);
            let tally = tally.wrapping_add(shifts[a]).wrapping_add(shifts[b]);
            let used = self.slots[usize::from(tally) % SUBSETS];
            report(window.scored_play(letters | flags, top - losses[a] - losses[b], used));
        }
    }
}

/// The tiles, as bits, that have the same letter as the `n`th.
#[inline(always)]
fn same_letter(letters: u64, n: u32) -> usize {
    let differences = letters ^ ((letters >> (8 * n % 64) & 0xFF) * BYTES);
    // Letters are below 0x80, so only an equal one leaves its top bit set.
    let equal = (0x80 * BYTES - differences) & (0x80 * BYTES);
    (equal.wrapping_mul(0x0002_0408_1020_4081) >> 56) as usize
}
