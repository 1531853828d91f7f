//! Rows and columns alike as lanes: lane `2n` is row `n`, and lane `2n + 1` is column `n`.
//!
//! A square's place is its number along a lane. A run is an unbroken row of tiles, and `filled` has
//! a bit for each place that holds one.

use crate::{Direction, MAX_BOARD_SIZE, Square};

pub(crate) const MAX_LANES: usize = 2 * MAX_BOARD_SIZE;

/// A set of lanes has a bit for each.
pub(crate) const ALL_LANES: u64 = u64::MAX;

/// The lane through `square` in that direction, and the square's place in it.
#[inline(always)]
pub(crate) fn locate(square: Square, direction: Direction) -> (usize, usize) {
    match direction {
        Direction::Across => (2 * square.row(), square.column()),
        Direction::Down => (2 * square.column() + 1, square.row()),
    }
}

/// The inverse of [`locate`].
#[inline(always)]
pub(crate) fn square_at(lane: usize, place: usize) -> (Square, Direction) {
    if lane.is_multiple_of(2) {
        (Square::on_board(lane / 2, place), Direction::Across)
    } else {
        (Square::on_board(place, lane / 2), Direction::Down)
    }
}

/// The lane that crosses `lane` at `place`, and the place of the same square in it.
#[inline(always)]
pub(crate) fn crossing(lane: usize, place: usize) -> (usize, usize) {
    (2 * place + 1 - lane % 2, lane / 2)
}

/// Where the run before `place` starts: `place` itself if there is none.
#[inline(always)]
pub(crate) fn run_start(filled: u32, place: usize) -> usize {
    (u32::BITS - (!filled & ((1 << place) - 1)).leading_zeros()) as usize
}

/// The first empty square after `place`, or the board's size.
#[inline(always)]
pub(crate) fn run_end(filled: u32, place: usize) -> usize {
    place + 1 + (filled >> (place + 1)).trailing_ones() as usize
}
