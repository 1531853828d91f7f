//! The board's tiles lane by lane, in a form that is quick to change and to score on.

use super::choice::Choice;
use crate::bits::{ones, scramble};
use crate::lane::{MAX_LANES, crossing, locate, run_end, run_start, square_at};
use crate::{Board, BoardTile, Direction, MAX_BOARD_SIZE, Rules, Tile};

/// A power of two past the largest board, so that a place needs no check.
pub(super) const PLACES: usize = (MAX_BOARD_SIZE + 1).next_power_of_two();

/// A number for a square that is the same from both of its lanes.
#[inline(always)]
pub(super) fn square_number(lane: usize, place: usize) -> usize {
    let (row, column) = if lane.is_multiple_of(2) { (lane / 2, place) } else { (place, lane / 2) };
    row * MAX_BOARD_SIZE + column
}

/// The key of some tiles is that of each, XORed together.
pub(super) fn tile_key(lane: usize, place: usize, tile: BoardTile) -> u64 {
    scramble((1 << 24 | square_number(lane, place) << 8 | usize::from(tile.to_bits())) as u64)
}

/// What a square does for the tile that is laid on it.
#[derive(Clone, Copy, Default)]
pub(super) struct Factors {
    pub(super) letter: u8,
    pub(super) word: u8,
    pub(super) bonus: u16,
}

#[derive(Clone, Default)]
pub(super) struct Lane {
    pub(super) filled: u32,
    /// Of no meaning on empty squares.
    pub(super) letters: [u8; PLACES],
    /// For each place, the points of the tiles before it.
    points_before: [u16; PLACES],
    pub(super) factors: [Factors; PLACES],
}

impl Lane {
    /// Where the word that a tile on this place would be part of starts and ends.
    #[inline(always)]
    pub(super) fn word_through(&self, place: usize) -> (usize, usize) {
        (run_start(self.filled, place), run_end(self.filled, place))
    }

    /// The points of the tiles from `start` up to `end`.
    #[inline(always)]
    pub(super) fn points(&self, start: usize, end: usize) -> i32 {
        i32::from(self.points_before[end % PLACES].wrapping_sub(self.points_before[start % PLACES]))
    }

    #[inline(always)]
    fn flip(&mut self, place: usize, letter: u8, points: u16) {
        const AFTER: [[u16; PLACES]; PLACES] = {
            let (mut masks, mut n) = ([[0; PLACES]; PLACES], 0);
            while n < PLACES * PLACES {
                masks[n / PLACES][n % PLACES] = if n % PLACES > n / PLACES { u16::MAX } else { 0 };
                n += 1;
            }
            masks
        };
        self.filled ^= 1 << place;
        self.letters[place % PLACES] = letter;
        let change = if self.filled >> place & 1 == 1 { points } else { points.wrapping_neg() };
        for (before, mask) in self.points_before.iter_mut().zip(&AFTER[place % PLACES]) {
            *before = before.wrapping_add(change & mask);
        }
    }
}

/// Some squares, each marked in both of its lanes.
#[derive(Clone)]
pub(super) struct Zone {
    pub(super) places: [u32; MAX_LANES],
    /// The lanes in which it has a square.
    pub(super) lanes: u64,
}

impl Default for Zone {
    fn default() -> Zone {
        Zone { places: [0; MAX_LANES], lanes: 0 }
    }
}

impl Zone {
    pub(super) fn join(&mut self, other: &Zone) {
        self.places.iter_mut().zip(&other.places).for_each(|(own, other)| *own |= other);
        self.lanes |= other.lanes;
    }

    /// Whether a play lays a tile on one of the squares.
    #[inline(always)]
    pub(super) fn meets(&self, choice: &Choice) -> bool {
        self.places[choice.lane()] & choice.laid != 0
    }
}

#[derive(Clone)]
pub(super) struct Tiles {
    pub(super) size: usize,
    pub(super) lanes: Box<[Lane; MAX_LANES]>,
    /// Indexed by [`Tile::index`].
    tile_points: [u8; Tile::KINDS],
}

impl Tiles {
    /// An empty board.
    pub(super) fn new(rules: &Rules) -> Tiles {
        let layout = rules.layout();
        let mut lanes: Box<[Lane; MAX_LANES]> = Box::new(std::array::from_fn(|_| Lane::default()));
        for (number, lane) in lanes[..2 * layout.size()].iter_mut().enumerate() {
            for (place, factors) in lane.factors[..layout.size()].iter_mut().enumerate() {
                let (square, _) = square_at(number, place);
                *factors = Factors {
                    letter: layout.premium(square).letter_factor() as u8,
                    word: layout.premium(square).word_factor() as u8,
                    bonus: layout.bonus_at(square) as u16,
                };
            }
        }
        let points = |index| rules.tiles().points(Tile::from_index(index)) as u8;
        Tiles { size: layout.size(), lanes, tile_points: std::array::from_fn(points) }
    }

    /// Takes up another board, and gives its key.
    pub(super) fn set_board(&mut self, board: &Board) -> u64 {
        for lane in self.lanes.iter_mut() {
            (lane.filled, lane.points_before) = (0, [0; PLACES]);
        }
        board.tiles().fold(0, |key, (square, tile)| {
            let (lane, place) = locate(square, Direction::Across);
            self.flip_tile(lane, place, tile);
            key ^ tile_key(lane, place, tile)
        })
    }

    #[inline(always)]
    pub(super) fn points_of(&self, tile: BoardTile) -> i32 {
        i32::from(self.tile_points[tile.tile().index()])
    }

    /// Lays a play, or takes it off again.
    #[inline(always)]
    pub(super) fn flip(&mut self, choice: &Choice) {
        for (place, tile) in choice.tiles() {
            self.flip_tile(choice.lane(), place, tile);
        }
    }

    #[inline(always)]
    fn flip_tile(&mut self, lane: usize, place: usize, tile: BoardTile) {
        let (letter, points) = (tile.letter().index() as u8, self.points_of(tile) as u16);
        self.lanes[lane].flip(place, letter, points);
        let (lane, place) = crossing(lane, place);
        self.lanes[lane].flip(place, letter, points);
    }

    /// Reports, as a lane and a place, the empty squares at both ends of every word that a play
    /// would make. A lone tile counts as a word.
    ///
    /// A play and its score depend on no empty squares but these and its own. Likewise, making it
    /// changes what may go on no others.
    #[inline(always)]
    pub(super) fn for_each_word_end(&self, choice: &Choice, mut report: impl FnMut(usize, usize)) {
        let mut ends = |lane, (start, end): (usize, usize)| {
            if start > 0 {
                report(lane, start - 1);
            }
            if end < self.size {
                report(lane, end);
            }
        };
        ends(choice.lane(), choice.span());
        for place in ones(choice.laid) {
            let (lane, place) = crossing(choice.lane(), place);
            ends(lane, self.lanes[lane].word_through(place));
        }
    }

    /// A play's own squares and its word ends. Another play that lays no tile there is legal after
    /// it exactly if it was before, and scores the same.
    #[inline(always)]
    pub(super) fn zone_of(&self, choice: &Choice) -> Zone {
        let mut zone = Zone::default();
        self.for_each_word_end(choice, |lane, place| {
            let (cross_lane, cross_place) = crossing(lane, place);
            zone.places[lane] |= 1 << place;
            zone.places[cross_lane] |= 1 << cross_place;
            zone.lanes |= 1 << lane | 1 << cross_lane;
        });
        // A word that fills its lane has no end there.
        zone.places[choice.lane()] |= choice.laid;
        zone.lanes |= 1 << choice.lane();
        for place in ones(choice.laid) {
            let (lane, place) = crossing(choice.lane(), place);
            zone.places[lane] |= 1 << place;
            zone.lanes |= 1 << lane;
        }
        zone
    }
}
