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
use super::grid::{Cell, Grid};
use super::subracks::{IMPOSSIBLE, MAX_FACTOR, Subracks};
use super::vector::{Vector, WIDTH};
use crate::bits::ones;
use crate::hand::{Hand, SUBSETS};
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
struct Takers {
    /// A mask of the squares that allow some.
    is_open: Vector,
    /// The slots that they refuse, in their place among the [`Demands`].
    refused: Vector,
    /// What moves those of earlier squares up to make room for these: 1 if there are none.
    shift: Vector,
    heaviest: Vector,
}

/// What a window asks of the rack. It is kept as 16 bits: the factor's two, and then seven for each
/// set of slots.
pub(super) struct Demands {
    /// The word factor less one, held below [`MAX_FACTOR`].
    pub(super) factor: usize,
    /// The slots that its last two choosy squares allow, with all slots for any that it lacks.
    pub(super) slots: [usize; 2],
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
    /// The empty squares that were read, which are none for a lane with no anchor.
    empty: [u32; WIDTH],
    pub(super) reaches: [[Reach; MAX_BOARD_SIZE]; WIDTH],
    /// The bounds in whole points, rounded up, by the number of tiles less one and the first square.
    /// They are read four squares at a time, so there are some to spare, which stay impossible.
    pub(super) equities: [[Vector; MAX_BOARD_SIZE.next_multiple_of(4)]; RACK_SIZE],
    /// In the same order, the windows' [`Demands`].
    demands: [[Vector; MAX_BOARD_SIZE]; RACK_SIZE],
    /// Each lane's highest bound, by the number of tiles less one.
    pub(super) greatest: [Vector; RACK_SIZE],
}

impl Default for Block {
    fn default() -> Block {
        Block {
            squares: Default::default(),
            empty: [0; WIDTH],
            reaches: Default::default(),
            demands: Default::default(),
            greatest: Default::default(),
            equities: [[Vector::splat(IMPOSSIBLE); _]; _],
        }
    }
}

fn halves(letters: u64) -> [i16; 2] {
    let folded = letters | letters >> 32;
    [folded as i16, (folded >> 16) as i16]
}

impl Squares {
    /// Reads what the tiles of other lanes decide.
    #[inline(always)]
    fn read_sides(&mut self, column: usize, cell: &Cell, is_anchor: u32) {
        [self.first_letters[0].0[column], self.first_letters[1].0[column]] =
            halves(cell.first_letters());
        [self.later_letters[0].0[column], self.later_letters[1].0[column]] =
            halves(cell.later_letters());
        self.side_factor.0[column] = i16::from(cell.side_factor);
        self.side_points.0[column] = cell.side_points as i16;
        self.is_anchor.0[column] = -(is_anchor as i16);
    }
}

impl Block {
    /// Reads a lane of the grid again, of which only the `changed` squares can differ.
    #[inline(always)]
    pub(super) fn refresh(&mut self, grid: &Grid, index: usize, changed: u32) {
        let (lane, column, anchors) = (&grid.lanes[index], index % WIDTH, grid.anchors(index));
        let empty = if anchors == 0 { 0 } else { grid.empty_squares(index) };
        // The empty squares keep their numbers unless tiles have come or gone in this lane.
        if empty == self.empty[column] && changed & lane.filled == 0 {
            for place in ones(changed & empty) {
                let number = (empty & ((1 << place) - 1)).count_ones() as usize;
                self.squares[number].read_sides(column, &lane.cells[place], anchors >> place & 1);
            }
            return;
        }
        // By place: the signature of the tiles before it.
        let (mut sums, mut sum) = ([0; 32], 0 as Signature);
        for (place, &letter) in lane.letters[..grid.size].iter().enumerate() {
            sum =
                sum.wrapping_add(SIGNATURES[usize::from(letter % 64)] * (lane.filled >> place & 1));
            sums[place + 1] = sum;
        }
        let mut start = 0;
        let slots = self.squares.iter_mut().zip(&mut self.reaches[column]);
        for ((squares, reach), place) in slots.zip(ones(empty)) {
            let (cell, end) = (&lane.cells[place], lane.run_end(place));
            let (to_start, to_end) = (sums[start % 32], sums[end % 32]);
            squares.read_sides(column, cell, anchors >> place & 1);
            squares.letter_extra.0[column] = i16::from(cell.letter_factor) - 1;
            squares.word_factor.0[column] = i16::from(cell.word_factor);
            squares.before_points.0[column] = cell.before_points as i16;
            squares.after_points.0[column] = cell.after_points as i16;
            squares.has_run_before.0[column] = -i16::from(start < place);
            squares.has_run_after.0[column] = -i16::from(place + 1 < end);
            *reach = Reach { start: start as u8, end: end as u8, to_start, to_end };
            start = place + 1;
        }
        let [count, was] = [empty, self.empty[column]].map(|set| set.count_ones() as usize);
        for squares in self.squares.iter_mut().take(was).skip(count) {
            for half in squares.first_letters.iter_mut().chain(&mut squares.later_letters) {
                half.0[column] = 0;
            }
        }
        self.empty[column] = empty;
    }

    #[inline(always)]
    pub(super) fn demands(&self, row: usize, first: usize, column: usize) -> Demands {
        let bits = usize::from(self.demands[row][first].0[column] as u16);
        Demands {
            factor: bits % MAX_FACTOR,
            slots: [(!bits >> 2) % SUBSETS, (!bits >> 9) % SUBSETS],
        }
    }

    /// Works out every bound for this rack.
    #[inline(always)]
    pub(super) fn bound(&mut self, size: usize, hand: &Hand, subracks: &Subracks) {
        let slots = Slots::new(hand, subracks);
        let mut later = [Takers::default(); MAX_BOARD_SIZE];
        let mut greatest = [Vector::splat(IMPOSSIBLE); RACK_SIZE];
        for first in (0..size).rev() {
            later[first] = slots.takers(&self.squares[first].first_letters);
            self.bound_from(first, &later[first..size], subracks, &mut greatest);
            later[first] = slots.takers(&self.squares[first].later_letters);
        }
        self.greatest = greatest;
    }

    /// No product overflows: a lane's tiles and extras come to at most 2,100 points, and the word
    /// factor is held at 5.
    #[inline(always)]
    fn bound_from(
        &mut self,
        first: usize,
        takers: &[Takers],
        subracks: &Subracks,
        greatest: &mut [Vector; RACK_SIZE],
    ) {
        let mut is_open = Vector::splat(-1);
        let mut is_anchored = Vector::ZERO;
        let mut plays_through = self.squares[first].has_run_before;
        let mut main = self.squares[first].before_points;
        let mut side = Vector::ZERO;
        let mut word_factor = Vector::splat(1);
        let mut refused = Vector::ZERO;
        for (n, (greatest, takers)) in greatest.iter_mut().zip(takers).enumerate() {
            let squares = &self.squares[first + n];
            is_open = is_open & takers.is_open;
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
            refused = (refused * takers.shift) | takers.refused;
            self.demands[n][first] =
                refused | (word_factor + Vector::splat(-1)).min(Vector::splat(3));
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

/// A rack's tiles, ready to be compared with sixteen squares.
struct Slots {
    /// Which half of a set has each one's letter, and its bit there. A blank's is 0.
    halves: [usize; RACK_SIZE],
    bits: [Vector; RACK_SIZE],
    points: [Vector; RACK_SIZE],
    blanks: Vector,
    all: Vector,
}

impl Slots {
    #[inline(always)]
    fn new(hand: &Hand, subracks: &Subracks) -> Slots {
        let (blanks, all) = (Vector::splat(hand.blanks.into()), Vector::splat(hand.all.into()));
        let none = [Vector::ZERO; RACK_SIZE];
        let mut slots = Slots { halves: [0; RACK_SIZE], bits: none, points: none, blanks, all };
        for slot in 0..RACK_SIZE {
            let [low, high] = halves(hand.letters[slot]);
            (slots.halves[slot], slots.bits[slot]) =
                (usize::from(low == 0), Vector::splat(low | high));
            slots.points[slot] = Vector::splat(subracks.slot_points[slot]);
        }
        slots
    }

    #[inline(always)]
    fn takers(&self, letters: &[Vector; 2]) -> Takers {
        let mut slots = (letters[0] | letters[1]).nonzero() & self.blanks;
        let mut heaviest = Vector::ZERO;
        for slot in 0..RACK_SIZE {
            let fits = (letters[self.halves[slot] % 2] & self.bits[slot]).nonzero();
            slots = slots | fits & Vector::splat(1 << slot);
            heaviest = heaviest.max(fits & self.points[slot]);
        }
        let refused = (self.all ^ slots) * Vector::splat(MAX_FACTOR as i16);
        let shift = (refused.nonzero() & Vector::splat(SUBSETS as i16 - 1)) + Vector::splat(1);
        Takers { is_open: slots.nonzero(), refused, shift, heaviest }
    }
}
