//! The board's tiles as bit sets and hashes, lane by lane.

use super::choice::Choice;
use crate::bits::{ones, scramble};
use crate::lane::{MAX_LANES, crossing, locate, run_end, run_start};
use crate::{Board, BoardTile, Direction, MAX_BOARD_SIZE, Square};

/// The key of some tiles is that of each, XORed together.
pub(super) fn tile_key(square: Square, tile: BoardTile) -> u64 {
    let face = 2 * tile.letter().index() + usize::from(tile.is_blank());
    scramble((1 << 24 | square.row() << 16 | square.column() << 8 | face) as u64)
}

#[derive(Clone)]
pub(super) struct Tiles {
    /// The filled places of each lane.
    filled: [u32; MAX_LANES],
    /// For each lane and place, the key of the tiles before that place.
    keys_before: [[u64; MAX_BOARD_SIZE + 1]; MAX_LANES],
}

impl Tiles {
    pub(super) fn of(board: &Board) -> Tiles {
        let mut tiles =
            Tiles { filled: [0; MAX_LANES], keys_before: [[0; MAX_BOARD_SIZE + 1]; MAX_LANES] };
        board.tiles().for_each(|(square, tile)| tiles.flip(square, tile));
        tiles
    }

    /// Lays a tile, or takes it off again.
    pub(super) fn flip(&mut self, square: Square, tile: BoardTile) {
        let key = tile_key(square, tile);
        for direction in [Direction::Across, Direction::Down] {
            let (lane, place) = locate(square, direction);
            self.filled[lane] ^= 1 << place;
            self.keys_before[lane][place + 1..].iter_mut().for_each(|before| *before ^= key);
        }
    }

    /// The key of the whole board.
    pub(super) fn key(&self) -> u64 {
        self.keys_before.iter().step_by(2).fold(0, |key, row| key ^ row[MAX_BOARD_SIZE])
    }

    /// The key of the tiles that bear on the plays along a lane: its own, and those of the
    /// cross-words at its empty squares.
    pub(super) fn lane_key(&self, lane: usize) -> u64 {
        let filled = |lane: usize| self.filled.get(lane).copied().unwrap_or(0);
        let hooked = (filled(lane.wrapping_sub(2)) | filled(lane + 2)) & !filled(lane);
        ones(hooked).fold(self.keys_before[lane][MAX_BOARD_SIZE], |key, place| {
            let (lane, place) = crossing(lane, place);
            let (start, end) = self.word_through(lane, place);
            key ^ self.keys_before[lane][start] ^ self.keys_before[lane][end]
        })
    }

    /// Where the word that a tile on this place would be part of starts and ends.
    fn word_through(&self, lane: usize, place: usize) -> (usize, usize) {
        (run_start(self.filled[lane], place), run_end(self.filled[lane], place))
    }

    /// Reports, as a lane and a place, the empty squares at both ends of every word that a play
    /// would make. A lone tile counts as a word. A place may be one past the board's edge.
    ///
    /// A play and its score depend on no empty squares but these and its own. Likewise, making it
    /// changes what may go on no others.
    #[inline]
    pub(super) fn for_each_word_end(&self, choice: &Choice, mut report: impl FnMut(usize, usize)) {
        let mut ends = |lane, (start, end): (usize, usize)| {
            if start > 0 {
                report(lane, start - 1);
            }
            report(lane, end);
        };
        ends(choice.lane(), (choice.start(), choice.start() + choice.play.word_len()));
        for place in ones(choice.laid()) {
            let (lane, place) = crossing(choice.lane(), place);
            ends(lane, self.word_through(lane, place));
        }
    }

    /// The lanes whose plays a play can change, unless it is the first of the game.
    pub(super) fn lanes_changed_by(&self, choice: &Choice) -> u64 {
        let mut lanes = 0;
        self.for_each_word_end(choice, |lane, place| {
            lanes |= 1 << lane | 1 << crossing(lane, place).0
        });
        lanes
    }
}
