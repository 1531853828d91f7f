//! What each part of a rack is worth, worked out once a turn.

use super::anagrams::{Anagrams, SIGNATURES, Shelf, Signature};
use super::equity::Valuation;
use super::grid::Grid;
use super::vector::{Vector, WIDTH, bytes_below};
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

/// The arrays are indexed by a part's size less one, and then by its place in its family.
#[derive(Clone)]
pub(super) struct Subracks {
    /// Of the letters alone; blanks add nothing.
    pub(super) signatures: [[Signature; 64]; RACK_SIZE],
    pub(super) slot_points: [i16; RACK_SIZE],
    /// For each word factor from 1: a part's worth less the best of its size, down to the least that
    /// a byte holds.
    shortfalls: [[[[i8; WIDTH]; VECTORS]; MAX_FACTOR]; RACK_SIZE],
    /// The distinct parts of the rack that may spell a word on their own, and then all of them.
    pub(super) families: [[Family; 2]; RACK_SIZE],
    /// For each of those families and each word factor from 1, the best worth: the tiles' points times
    /// the factor, plus the gain from the leave, the timing and any bingo bonus, rounded up.
    pub(super) best_worth: [[[i16; MAX_FACTOR]; 2]; RACK_SIZE],
}

impl Default for Subracks {
    fn default() -> Subracks {
        Subracks {
            signatures: [[0; 64]; RACK_SIZE],
            slot_points: [0; RACK_SIZE],
            shortfalls: Default::default(),
            families: [[0; 2]; RACK_SIZE],
            best_worth: [[[IMPOSSIBLE; MAX_FACTOR]; 2]; RACK_SIZE],
        }
    }
}

/// By the slots played.
struct Sums {
    signatures: [Signature; SUBSETS],
    points: [i16; SUBSETS],
}

impl Subracks {
    /// Takes up another rack.
    #[inline(always)]
    pub(super) fn read(
        &mut self,
        hand: &Hand,
        valuation: &Valuation,
        grid: &Grid,
        anagrams: &Anagrams,
    ) {
        let (mut signatures, mut points) = ([0; RACK_SIZE], [0; RACK_SIZE]);
        for (slot, tile) in hand.rack.tiles().iter().enumerate() {
            signatures[slot] = tile.letter().map_or(0, |letter| SIGNATURES[letter.index()]);
            points[slot] = i16::from(grid.tile_points[tile.index()]);
        }
        self.slot_points = points;
        let sums = Sums {
            signatures: fold_subsets(0, signatures, Signature::wrapping_add),
            points: fold_subsets(0, points, |a, b| a + b),
        };
        let mut distinct = MEETING
            .each_ref()
            .map(|meeting| meeting[SUBSETS - 1] & !meeting[usize::from(!hand.all) % SUBSETS]);
        for slot in ones(hand.repeats()) {
            for (distinct, meeting) in distinct.iter_mut().zip(&MEETING) {
                *distinct &= !meeting[1 << slot] | meeting[1 << (slot - 1)];
            }
        }
        for (row, distinct) in distinct.into_iter().enumerate() {
            let words = self.find_words(row, &sums, hand.blanks, anagrams.of_length(row + 1));
            self.families[row] = [words & distinct, distinct];
        }
        for row in 0..RACK_SIZE {
            let bonus = if row + 1 == RACK_SIZE { grid.bingo_bonus * UNITS_PER_POINT } else { 0 };
            self.weigh(row, &sums, valuation.timing[row + 1] + bonus, hand, valuation);
        }
    }

    /// The parts of `row + 1` tiles that are worth at most `slack` less than the best, with a word
    /// factor of `factor + 1`. A very large slack gives all.
    #[inline(always)]
    pub(super) fn within(&self, row: usize, factor: usize, slack: i32) -> Family {
        let least = (-slack).max(i8::MIN.into()) as i8;
        !bytes_below(&self.shortfalls[row][factor % MAX_FACTOR], least)
    }

    /// Notes the signatures of a row's parts, and gives the parts that may be words.
    #[inline(always)]
    fn find_words(&mut self, row: usize, sums: &Sums, blanks: u8, shelf: &Shelf) -> Family {
        let (signatures, mut words) = (&mut self.signatures[row], 0);
        for (signature, &used) in signatures.iter_mut().zip(members_of(row)).rev() {
            *signature = sums.signatures[usize::from(used) % SUBSETS];
            words = 2 * words + Family::from(shelf.may_spell(*signature));
        }
        let with_blank = MEETING[row][usize::from(blanks) % SUBSETS];
        words &= !with_blank;
        for member in ones(with_blank) {
            let has_two = !(BY_SIZE[row][member] & blanks).is_power_of_two();
            words |= Family::from(has_two | (shelf.completions(signatures[member]) != 0)) << member;
        }
        words
    }

    #[inline(always)]
    fn weigh(&mut self, row: usize, sums: &Sums, bonus: i32, hand: &Hand, valuation: &Valuation) {
        let mut best = [[Vector::splat(IMPOSSIBLE); MAX_FACTOR]; 2];
        let mut all_worths = [[Vector::ZERO; MAX_FACTOR]; VECTORS];
        let vectors = members_of(row).len().div_ceil(WIDTH).min(VECTORS);
        for (n, parts) in BY_SIZE[row].as_chunks::<WIDTH>().0[..vectors].iter().enumerate() {
            let (mut worths, mut points) = (Vector::ZERO, Vector::ZERO);
            for (place, &used) in parts.iter().enumerate() {
                worths.0[place] = rounded_up(valuation.of_keeping(hand.all ^ used) + bonus) as i16;
                points.0[place] = sums.points[usize::from(used) % SUBSETS];
            }
            let [words, distinct] = self.families[row];
            let counted = [
                Vector::of_bits((words >> (WIDTH * n)) as u16),
                Vector::of_bits((distinct >> (WIDTH * n)) as u16),
            ];
            for factor in 0..MAX_FACTOR {
                worths = worths + points;
                all_worths[n][factor] = worths;
                for (best, counted) in best.iter_mut().zip(counted) {
                    best[factor] =
                        best[factor].max(counted.select(worths, Vector::splat(IMPOSSIBLE)));
                }
            }
        }
        for (worths, best) in
            self.best_worth[row].as_flattened_mut().iter_mut().zip(best.as_flattened())
        {
            *worths = best.greatest();
        }
        for (n, by_factor) in all_worths[..vectors].iter().enumerate() {
            for (factor, worths) in by_factor.iter().enumerate() {
                let best = self.best_worth[row][1][factor];
                for (shortfall, worth) in self.shortfalls[row][factor][n].iter_mut().zip(worths.0) {
                    *shortfall =
                        worth.saturating_sub(best).clamp(i8::MIN.into(), i8::MAX.into()) as i8;
                }
            }
        }
    }
}

/// The sets of `row + 1` slots.
#[inline(always)]
fn members_of(row: usize) -> &'static [u8] {
    &BY_SIZE[row][..MEETING[row][SUBSETS - 1].count_ones() as usize]
}

/// An equity in whole points. A move can match an equity only if its bound reaches this.
#[inline(always)]
pub(super) fn rounded_up(equity: i32) -> i32 {
    (equity + UNITS_PER_POINT - 1).div_euclid(UNITS_PER_POINT)
}
