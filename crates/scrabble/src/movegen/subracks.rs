//! What each part of a rack is worth, worked out once a turn.

use super::anagrams::{Anagrams, SIGNATURES, Signature};
use super::equity::Valuation;
use super::grid::Grid;
use super::vector::{Vector, WIDTH};
use crate::RACK_SIZE;
use crate::bits::ones;
use crate::hand::{Hand, SUBSETS, fold_subsets};
use crate::leaves::units::UNITS_PER_POINT;

/// The bound of a window that no play can fill.
pub(super) const IMPOSSIBLE: i16 = i16::MIN;

/// The largest word factor that bounds are worked out for.
pub(super) const MAX_FACTOR: usize = 4;

/// A set of the subsets of one size: bit `n` stands for `BY_SIZE[size - 1][n]`. There are at most 35.
pub(super) type Family = u64;

/// Enough to hold a number for each member of a family.
const VECTORS: usize = 3;

/// The sets of slots of each size from 1 up.
pub(super) static BY_SIZE: [[u8; 64]; RACK_SIZE] = TABLES.0;
/// By size and a set of slots: the subsets that have one of those slots.
pub(super) static MEETING: [[Family; SUBSETS]; RACK_SIZE] = TABLES.1;

const TABLES: ([[u8; 64]; RACK_SIZE], [[Family; SUBSETS]; RACK_SIZE]) = {
    let (mut by_size, mut meeting) = ([[0; 64]; RACK_SIZE], [[0; SUBSETS]; RACK_SIZE]);
    let mut counts = [0; RACK_SIZE];
    let mut subset = 1;
    while subset < SUBSETS {
        let row = subset.count_ones() as usize - 1;
        by_size[row][counts[row]] = subset as u8;
        let mut slots = 0;
        while slots < SUBSETS {
            meeting[row][slots] |= ((slots & subset != 0) as Family) << counts[row];
            slots += 1;
        }
        counts[row] += 1;
        subset += 1;
    }
    (by_size, meeting)
};

/// The arrays of [`SUBSETS`] entries are indexed by the slots played, the others by size less one.
pub(super) struct Subracks {
    /// Of the letters alone; blanks add nothing.
    pub(super) signatures: [Signature; SUBSETS],
    pub(super) points: [i16; SUBSETS],
    /// By place in the family: the tiles' points, and the gain from the leave, the timing and any
    /// bingo bonus, in whole points, rounded up.
    member_points: [[Vector; VECTORS]; RACK_SIZE],
    member_gains: [[Vector; VECTORS]; RACK_SIZE],
    /// The distinct parts of the rack.
    pub(super) distinct: [Family; RACK_SIZE],
    /// Those that may spell a word on their own.
    pub(super) words: [Family; RACK_SIZE],
    /// For each word factor from 1, the most that tiles' points and gain come to: among `words`,
    /// and among `distinct`.
    pub(super) best_worth: [[[i16; MAX_FACTOR]; 2]; RACK_SIZE],
}

impl Subracks {
    #[inline(always)]
    pub(super) fn new(
        hand: &Hand,
        valuation: &Valuation,
        grid: &Grid,
        anagrams: &Anagrams,
    ) -> Subracks {
        let (mut signatures, mut points) = ([0; RACK_SIZE], [0; RACK_SIZE]);
        for (slot, tile) in hand.rack.tiles().iter().enumerate() {
            signatures[slot] = tile.letter().map_or(0, |letter| SIGNATURES[letter.index()]);
            points[slot] = i16::from(grid.tile_points[tile.index()]);
        }
        let mut subracks = Subracks {
            signatures: fold_subsets(0, signatures, Signature::wrapping_add),
            points: fold_subsets(0, points, |a, b| a + b),
            member_points: Default::default(),
            member_gains: Default::default(),
            distinct: [0; RACK_SIZE],
            words: [0; RACK_SIZE],
            best_worth: [[[IMPOSSIBLE; MAX_FACTOR]; 2]; RACK_SIZE],
        };
        for (row, meeting) in MEETING[..hand.rack.len()].iter().enumerate() {
            let mut distinct = meeting[SUBSETS - 1] & !meeting[usize::from(!hand.all) % SUBSETS];
            for slot in ones(hand.repeats()) {
                distinct &= !meeting[1 << slot] | meeting[1 << (slot - 1)];
            }
            subracks.distinct[row] = distinct;
            let bonus = if row + 1 == RACK_SIZE { grid.bingo_bonus } else { 0 };
            subracks.weigh(
                row,
                valuation.timing[row + 1] + bonus * UNITS_PER_POINT,
                hand,
                valuation,
                anagrams,
            );
        }
        subracks
    }

    /// The parts of `row + 1` tiles whose points, times the factor, and gain reach `least`.
    #[inline(always)]
    pub(super) fn worth_at_least(&self, row: usize, word_factor: i16, least: i16) -> Family {
        let mut short = 0;
        for n in 0..VECTORS {
            let worth =
                self.member_gains[row][n] + self.member_points[row][n] * Vector::splat(word_factor);
            short |= Family::from(Vector::splat(least).above(worth).bits()) << (WIDTH * n);
        }
        !short
    }

    #[inline(always)]
    fn weigh(
        &mut self,
        row: usize,
        bonus: i32,
        hand: &Hand,
        valuation: &Valuation,
        anagrams: &Anagrams,
    ) {
        let shelf = anagrams.of_length(row + 1);
        let [mut alone, mut through] = [[IMPOSSIBLE; MAX_FACTOR]; 2];
        let mut words = 0;
        for member in ones(self.distinct[row]) {
            let used = BY_SIZE[row][member];
            let subset = usize::from(used) % SUBSETS;
            let gain = rounded_up(valuation.of_keeping(hand.all ^ used) + bonus) as i16;
            self.member_gains[row][member / WIDTH].0[member % WIDTH] = gain;
            self.member_points[row][member / WIDTH].0[member % WIDTH] = self.points[subset];
            let is_word = match (used & hand.blanks).count_ones() {
                0 => shelf.may_spell(self.signatures[subset]),
                1 => shelf.completions(self.signatures[subset]) != 0,
                _ => true,
            };
            words |= Family::from(is_word) << member;
            let ceiling = if is_word { i16::MAX } else { IMPOSSIBLE };
            for factor in 0..MAX_FACTOR {
                let worth = gain + self.points[subset] * (factor as i16 + 1);
                through[factor] = through[factor].max(worth);
                alone[factor] = alone[factor].max(worth.min(ceiling));
            }
        }
        self.words[row] = words;
        self.best_worth[row] = [alone, through];
    }
}

/// An equity in whole points. A move can match an equity only if its bound reaches this.
#[inline(always)]
pub(super) fn rounded_up(equity: i32) -> i32 {
    (equity + UNITS_PER_POINT - 1).div_euclid(UNITS_PER_POINT)
}
