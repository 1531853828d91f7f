//! The plays of one rack along one lane, kept for the next position in which the lane looks the same.
//!
//! A play changes few lanes, and changes them in the same way whatever is played elsewhere. So a
//! search meets the same lanes again and again, and so do the endgames of one pre-endgame.

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::choice::Choice;
use super::tiles::{Tiles, tile_key};
use crate::bits::{ones, scramble};
use crate::lane::{MAX_LANES, crossing, locate};
use crate::{Board, BoardTile, Direction, MAX_BOARD_SIZE, MoveGenerator, Rack};

/// All is forgotten at either limit, which together come to about 10 MiB.
const MOST_PLAYS: usize = 250_000;
const MOST_LANES: usize = 100_000;

#[derive(Clone)]
pub(super) struct LaneCache {
    pub(super) generator: MoveGenerator,
    /// The plays since the root. The generator is told of them only when it is needed.
    path: Vec<Choice>,
    /// How many plays the generator has laid, and how many of those are still on the path.
    placed: usize,
    placed_on_path: usize,
    /// For each lane and place, the key of the tiles before that place.
    keys_before: [[u64; MAX_BOARD_SIZE + 1]; MAX_LANES],
    /// How many plays of the path those keys cover.
    keyed: usize,
    spans: FxHashMap<u64, Range<u32>>,
    plays: Vec<Choice>,
}

impl LaneCache {
    pub(super) fn new(generator: &MoveGenerator) -> LaneCache {
        LaneCache {
            generator: generator.clone(),
            path: Vec::new(),
            placed: 0,
            placed_on_path: 0,
            keys_before: [[0; MAX_BOARD_SIZE + 1]; MAX_LANES],
            keyed: 0,
            spans: FxHashMap::default(),
            plays: Vec::new(),
        }
    }

    pub(super) fn set_root(&mut self, board: &Board) {
        self.generator.set_board(board);
        self.path.clear();
        (self.placed, self.placed_on_path, self.keyed) = (0, 0, 0);
        self.keys_before = [[0; MAX_BOARD_SIZE + 1]; MAX_LANES];
        for (square, tile) in board.tiles() {
            let (lane, place) = locate(square, Direction::Across);
            self.flip_key(lane, place, tile);
        }
    }

    pub(super) fn push(&mut self, choice: &Choice) {
        self.path.push(*choice);
    }

    pub(super) fn pop(&mut self) {
        if let Some(choice) = self.path.pop().filter(|_| self.keyed > self.path.len()) {
            self.flip_keys(&choice);
            self.keyed -= 1;
        }
        self.placed_on_path = self.placed_on_path.min(self.path.len());
    }

    /// The generator, with the board as it is at the end of the path.
    pub(super) fn caught_up(&mut self) -> &mut MoveGenerator {
        for _ in self.placed_on_path..self.placed {
            self.generator.undo();
        }
        for choice in &self.path[self.placed_on_path..] {
            self.generator.place_unchecked(&choice.play);
        }
        (self.placed, self.placed_on_path) = (self.path.len(), self.path.len());
        &mut self.generator
    }

    fn flip_keys(&mut self, choice: &Choice) {
        choice.tiles().for_each(|(place, tile)| self.flip_key(choice.lane(), place, tile));
    }

    fn flip_key(&mut self, lane: usize, place: usize, tile: BoardTile) {
        let key = tile_key(lane, place, tile);
        for (lane, place) in [(lane, place), crossing(lane, place)] {
            self.keys_before[lane][place + 1..].iter_mut().for_each(|before| *before ^= key);
        }
    }

    /// The key of the tiles that bear on the plays along a lane: its own, and those of the
    /// cross-words at its empty squares.
    fn lane_key(&self, board: &Tiles, lane: usize) -> u64 {
        let filled = |lane: usize| board.lanes.get(lane).map_or(0, |lane| lane.filled);
        let hooked = (filled(lane.wrapping_sub(2)) | filled(lane + 2)) & !filled(lane);
        ones(hooked).fold(self.keys_before[lane][MAX_BOARD_SIZE], |key, place| {
            let (lane, place) = crossing(lane, place);
            let (start, end) = board.lanes[lane].word_through(place);
            key ^ self.keys_before[lane][start] ^ self.keys_before[lane][end]
        })
    }

    /// Reports the plays of `rack` along `lanes`, with [`Choice::used`] counted within that rack.
    /// The `rack_key` must also tell an empty board from any other.
    pub(super) fn for_plays(
        &mut self,
        board: &Tiles,
        (rack, rack_key): (Rack, u64),
        lanes: u64,
        mut report: impl FnMut(&[Choice]),
    ) {
        if self.plays.len() >= MOST_PLAYS || self.spans.len() >= MOST_LANES {
            self.plays.clear();
            self.spans.clear();
        }
        while let Some(&choice) = self.path.get(self.keyed) {
            self.flip_keys(&choice);
            self.keyed += 1;
        }
        let (mut keys, mut unknown) = ([0; MAX_LANES], 0);
        for lane in ones(lanes) {
            keys[lane] = self.lane_key(board, lane) ^ scramble(rack_key.wrapping_add(lane as u64));
        }
        for lane in ones(lanes) {
            match self.spans.get(&keys[lane]) {
                Some(span) => report(&self.plays[span.start as usize..span.end as usize]),
                None => unknown |= 1 << lane,
            }
        }
        if unknown == 0 {
            return;
        }
        let mut start = self.plays.len();
        self.caught_up();
        self.generator.for_each_play_along(unknown, rack, |found| {
            self.plays.push(Choice::new(found.play(), found.score(), found.used_slots()));
        });
        let fresh = &mut self.plays[start..];
        if !fresh.is_sorted_by_key(Choice::lane) {
            fresh.sort_by_key(Choice::lane);
        }
        report(fresh);
        for lane in ones(unknown) {
            let end = start + self.plays[start..].partition_point(|choice| choice.lane() == lane);
            self.spans.insert(keys[lane], start as u32..end as u32);
            start = end;
        }
    }
}
