//! An upper bound on the equity of every [window](super::window), for sixteen lanes at a time.
//!
//! With word factor `w`, a play scores `w` times its tiles' points, plus an amount for the board's
//! tiles and bonuses, plus an extra for each tile on a letter premium or in a cross-word. The bound
//! takes the first term, together with the leave, at its best over the rack's parts of that size.
//! It takes each extra as if the square got the heaviest tile that it allows. No play can beat
//! either, so none can beat their sum. The opening's adjustment is left out, as it is never a gain.
//!
//! A window is impossible if it covers no anchor, has a square that allows no tile of the rack, or
//! has no tile to play through while no part of the rack is a word. No legal play fills such a one.

use super::anagrams::{SIGNATURES, Signature};
use super::grid::Grid;
use super::subracks::{IMPOSSIBLE, MAX_FACTOR, Subracks};
use super::vector::{Vector, WIDTH};
use super::window::Pattern;
use crate::bits::ones;
use crate::hand::Hand;
use crate::{MAX_BOARD_SIZE, RACK_SIZE};

/// A window whose extras reach this is always searched, as they may have saturated.
pub(super) const UNBOUNDED: i16 = i16::MAX / 2;

/// The `n`th empty square of each of sixteen lanes. A lane with fewer allows no letter there.
#[derive(Clone, Copy, Default)]
struct Squares {
    /// Letter sets folded to 32 bits, which can only let more letters in, as two halves.
    first_letters: [Vector; 2],
    later_letters: [Vector; 2],
    letter_extra: Vector,
    word_factor: Vector,
    side_factor: Vector,
    side_points: Vector,
    before_points: Vector,
    after_points: Vector,
    is_anchor: Vector,
    has_run_before: Vector,
    has_run_after: Vector,
}

/// Which of the rack's tiles those squares allow.
#[derive(Clone, Copy, Default)]
pub(super) struct Takers {
    pub(super) slots: Vector,
    heaviest: Vector,
}

/// How the bounds of the windows of one size, starting on those squares, are made up.
#[derive(Clone, Copy, Default)]
pub(super) struct Shares {
    /// The share that does not depend on which part of the rack is played.
    pub(super) extras: Vector,
    pub(super) word_factor: Vector,
}

/// Where an empty square lies, with the runs beside it.
#[derive(Clone, Copy, Default)]
pub(super) struct Reach {
    pub(super) start: u8,
    pub(super) end: u8,
    /// The signatures of the lane's tiles before `start`, and before `end`.
    pub(super) to_start: Signature,
    pub(super) to_end: Signature,
}

/// Sixteen lanes. The arrays are indexed by the number of an empty square in its lane.
#[derive(Clone)]
pub(super) struct Block {
    squares: [Squares; MAX_BOARD_SIZE],
    pub(super) reaches: [[Reach; MAX_BOARD_SIZE]; WIDTH],
    pub(super) first_takers: [Takers; MAX_BOARD_SIZE],
    pub(super) later_takers: [Takers; MAX_BOARD_SIZE],
    pub(super) patterns: [Pattern; WIDTH],
    /// The bounds in whole points, rounded up, by the number of tiles less one and the first square.
    /// They are read four squares at a time, so there are some to spare, which stay impossible.
    pub(super) equities: [[Vector; MAX_BOARD_SIZE.next_multiple_of(4)]; RACK_SIZE],
    pub(super) shares: [[Shares; MAX_BOARD_SIZE]; RACK_SIZE],
}

impl Default for Block {
    fn default() -> Block {
        Block {
            squares: Default::default(),
            reaches: Default::default(),
            first_takers: Default::default(),
            later_takers: Default::default(),
            patterns: Default::default(),
            equities: [[Vector::splat(IMPOSSIBLE); _]; _],
            shares: Default::default(),
        }
    }
}

fn halves(letters: u64) -> [i16; 2] {
    let folded = letters | letters >> 32;
    [folded as i16, (folded >> 16) as i16]
}

impl Block {
    /// Reads a lane of the grid again.
    #[inline(always)]
    pub(super) fn refresh(&mut self, grid: &Grid, index: usize) {
        let (lane, column) = (&grid.lanes[index], index % WIDTH);
        let anchors = grid.anchors(index);
        self.patterns[column].read(grid, index);
        let (mut count, mut start, mut to_start) = (0, 0, 0);
        let run = |sum: Signature, letters: &[u8]| {
            letters
                .iter()
                .fold(sum, |sum, &letter| sum.wrapping_add(SIGNATURES[usize::from(letter % 64)]))
        };
        let mut to_place = run(0, &lane.letters[..lane.filled.trailing_ones() as usize]);
        for place in ones(if anchors == 0 { 0 } else { grid.empty_squares(index) }) {
            let (cell, squares) = (&lane.cells[place], &mut self.squares[count]);
            let end = lane.run_end(place);
            let to_end = run(to_place, &lane.letters[place + 1..end]);
            [squares.first_letters[0].0[column], squares.first_letters[1].0[column]] =
                halves(cell.first_letters());
            [squares.later_letters[0].0[column], squares.later_letters[1].0[column]] =
                halves(cell.later_letters());
            squares.letter_extra.0[column] = i16::from(cell.letter_factor) - 1;
            squares.word_factor.0[column] = i16::from(cell.word_factor);
            squares.side_factor.0[column] = i16::from(cell.side_factor);
            squares.side_points.0[column] = cell.side_points as i16;
            squares.before_points.0[column] = cell.before_points as i16;
            squares.after_points.0[column] = cell.after_points as i16;
            squares.is_anchor.0[column] = -((anchors >> place & 1) as i16);
            squares.has_run_before.0[column] = -i16::from(start < place);
            squares.has_run_after.0[column] = -i16::from(place + 1 < end);
            self.reaches[column][count] =
                Reach { start: start as u8, end: end as u8, to_start, to_end };
            (count, start, to_start, to_place) = (count + 1, place + 1, to_place, to_end);
        }
        for squares in &mut self.squares[count..grid.size] {
            for half in squares.first_letters.iter_mut().chain(&mut squares.later_letters) {
                half.0[column] = 0;
            }
        }
    }

    /// Works out every bound for this rack, and raises the greatest for each number of tiles.
    #[inline(always)]
    pub(super) fn bound(
        &mut self,
        size: usize,
        hand: &Hand,
        subracks: &Subracks,
        overall: &mut [i16; RACK_SIZE],
    ) {
        for n in 0..size {
            self.first_takers[n] = takers(&self.squares[n].first_letters, hand, subracks);
            self.later_takers[n] = takers(&self.squares[n].later_letters, hand, subracks);
        }
        let mut greatest = [Vector::splat(IMPOSSIBLE); RACK_SIZE];
        for first in 0..size {
            self.bound_from(first, size, subracks, &mut greatest);
        }
        for (overall, greatest) in overall.iter_mut().zip(greatest) {
            *overall = greatest.greatest().max(*overall);
        }
    }

    /// No product overflows: a lane's tiles and extras come to at most 2,100 points, and the word
    /// factor is held at 5.
    #[inline(always)]
    fn bound_from(
        &mut self,
        first: usize,
        size: usize,
        subracks: &Subracks,
        greatest: &mut [Vector; RACK_SIZE],
    ) {
        let mut is_open = Vector::splat(-1);
        let mut is_anchored = Vector::ZERO;
        let mut plays_through = self.squares[first].has_run_before;
        let mut main = self.squares[first].before_points;
        let mut side = Vector::ZERO;
        let mut word_factor = Vector::splat(1);
        for (n, greatest) in greatest.iter_mut().enumerate().take(size - first) {
            let squares = &self.squares[first + n];
            let takers =
                if n == 0 { &self.first_takers[first] } else { &self.later_takers[first + n] };
            is_open = is_open & takers.slots.nonzero();
            is_anchored = is_anchored | squares.is_anchor;
            plays_through = plays_through | squares.has_run_after;
            main = main + squares.after_points + takers.heaviest * squares.letter_extra;
            side = side + squares.side_points + takers.heaviest * squares.side_factor;
            word_factor =
                (word_factor * squares.word_factor).min(Vector::splat(MAX_FACTOR as i16 + 1));

            let is_huge = word_factor.above(Vector::splat(MAX_FACTOR as i16));
            let extras = (main * word_factor + side).max(is_huge & Vector::splat(UNBOUNDED));
            let [alone, through] = &subracks.best_worth[n];
            let worth = plays_through
                .select(by_factor(through, word_factor), by_factor(alone, word_factor));
            let is_possible = is_open & is_anchored & worth.above(Vector::splat(IMPOSSIBLE));
            let equity = is_possible.select(extras + worth, Vector::splat(IMPOSSIBLE));
            *greatest = greatest.max(equity);
            self.equities[n][first] = equity;
            self.shares[n][first] = Shares { extras, word_factor };
        }
    }
}

/// Each lane's entry of a table that starts at factor 1 and never falls.
#[inline(always)]
fn by_factor(table: &[i16; MAX_FACTOR], word_factor: Vector) -> Vector {
    let mut chosen = Vector::splat(table[0]);
    for (lower, &entry) in (1..).zip(&table[1..]) {
        chosen = word_factor.above(Vector::splat(lower)).select(Vector::splat(entry), chosen);
    }
    chosen
}

#[inline(always)]
fn takers(letters: &[Vector; 2], hand: &Hand, subracks: &Subracks) -> Takers {
    let mut slots = (letters[0] | letters[1]).nonzero() & Vector::splat(i16::from(hand.blanks));
    let mut heaviest = Vector::ZERO;
    for slot in 0..RACK_SIZE {
        let [low, high] = halves(hand.letters[slot]);
        let fits = (letters[0] & Vector::splat(low) | letters[1] & Vector::splat(high)).nonzero();
        slots = slots | fits & Vector::splat(1 << slot);
        heaviest = heaviest.max(fits & Vector::splat(subracks.points[1 << slot]));
    }
    Takers { slots, heaviest }
}
