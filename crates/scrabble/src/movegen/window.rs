//! A window is a stretch of one lane that a play could fill: one to seven consecutive empty
//! squares, with the runs between and around them. Every play fills exactly one window.

use super::grid::Grid;
use super::pattern::Pattern;
use super::scored::ScoredPlay;
use crate::bits::ones;
use crate::hand::{Hand, lowest};
use crate::lane::square_at;
use crate::{BoardTile, Play, RACK_SIZE, Tile};

/// All that is needed to score a word in one window.
pub(crate) struct Window {
    lane: usize,
    pub(crate) start: usize,
    pub(crate) length: usize,
    /// The word's empty squares, of which there are `count`.
    laid: u32,
    pub(crate) count: usize,
    /// How many times the points of the tile on each empty square count.
    pub(crate) factors: [i32; RACK_SIZE],
    /// What any play here scores besides: the tiles on the board, and the bonuses.
    pub(crate) fixed_points: i32,
}

/// The first tiles of a play, one to a byte, with their score and the slots that they take.
#[derive(Clone, Copy, Default)]
pub(super) struct Spelling {
    tiles: u64,
    score: i32,
    used: u8,
}

/// Room for every choice of squares for the blanks.
pub(super) type Spellings = [Spelling; 1 << RACK_SIZE];

impl Window {
    /// The window of the word that lies from `start` up to `end`.
    #[inline(always)]
    pub(super) fn new(grid: &Grid, index: usize, start: usize, end: usize) -> Window {
        let lane = &grid.lanes[index];
        let laid = (!lane.filled & ((1 << end) - 1)) >> start;
        let cells = &lane.cells[start..];
        let mut run_points = i32::from(cells[laid.trailing_zeros() as usize].before_points);
        let (mut word_factor, mut fixed_points) = (1, 0);
        let (mut letter_factors, mut side_factors) = ([0; RACK_SIZE], [0; RACK_SIZE]);
        for (n, offset) in ones(laid).enumerate() {
            let cell = &cells[offset];
            fixed_points += i32::from(cell.side_points);
            word_factor *= i32::from(cell.word_factor);
            run_points += i32::from(cell.after_points);
            letter_factors[n] = i32::from(cell.letter_factor);
            side_factors[n] = i32::from(cell.side_factor);
        }
        let count = laid.count_ones() as usize;
        fixed_points +=
            run_points * word_factor + if count == RACK_SIZE { grid.bingo_bonus } else { 0 };
        let mut factors = side_factors;
        for (factor, letter_factor) in factors.iter_mut().zip(letter_factors) {
            *factor += letter_factor * word_factor;
        }
        Window { lane: index, start, length: end - start, laid, count, factors, fixed_points }
    }

    /// The letters of `word` that go on the empty squares, one to a byte.
    #[inline(always)]
    pub(crate) fn letters_laid(&self, word: &[u8]) -> u64 {
        ones(self.laid)
            .enumerate()
            .fold(0, |letters, (n, offset)| letters | u64::from(word[offset]) << (8 * n))
    }

    /// The letter for the `n`th empty square, and what its own tile would earn there.
    #[inline(always)]
    pub(super) fn tile(&self, grid: &Grid, letters: u64, n: usize) -> (usize, i32) {
        let letter = (letters >> (8 * n)) as usize % Tile::KINDS;
        (letter, self.factors[n] * i32::from(grid.laid_points[letter]))
    }

    /// The score of laying these tiles, [one to a byte](BoardTile::from_bits).
    #[inline(always)]
    pub(super) fn score(&self, grid: &Grid, tiles: u64) -> i32 {
        // The factors past `count` are 0.
        let mut score = self.fixed_points;
        for (factor, tile) in self.factors.into_iter().zip(tiles.to_le_bytes()) {
            score += factor * i32::from(grid.laid_points[usize::from(tile)]);
        }
        score
    }

    /// Reports each way to lay `letters` from the hand, with a blank or without on each square.
    #[inline(always)]
    pub(super) fn spell(
        &self,
        grid: &Grid,
        hand: &Hand,
        letters: u64,
        room: &mut Spellings,
        report: &mut impl FnMut(ScoredPlay),
    ) {
        room[0] = Spelling { tiles: letters, score: self.fixed_points, used: 0 };
        let mut ways = 1;
        for n in 0..self.count {
            let (letter, points) = self.tile(grid, letters, n);
            // Last first, so that a way that is moved into a gap has had its turn.
            for way in (0..ways).rev() {
                let Spelling { tiles, score, used } = room[way];
                let (own, blank) =
                    (lowest(hand.slots[letter] & !used), lowest(hand.blanks & !used));
                room[way] = Spelling { tiles, score: score + points, used: used | own };
                room[ways % room.len()] = Spelling {
                    tiles: tiles | u64::from(BoardTile::BLANK) << (8 * n),
                    score,
                    used: used | blank,
                };
                ways += usize::from(blank != 0);
                if own == 0 {
                    ways -= 1;
                    room[way] = room[ways];
                }
            }
        }
        for &Spelling { tiles, score, used } in &room[..ways] {
            report(self.scored_play(tiles, score, used));
        }
    }

    #[inline(always)]
    pub(super) fn scored_play(&self, tiles: u64, score: i32, used: u8) -> ScoredPlay {
        let (square, direction) = square_at(self.lane, self.start);
        ScoredPlay {
            play: Play::from_packed(square, direction, self.length, self.laid, tiles),
            score,
            used,
        }
    }
}

/// Visits every window that covers an anchor and has some letter for each square.
pub(super) fn for_each(grid: &Grid, mut visit: impl FnMut(&Window, &Pattern)) {
    for (index, lane) in grid.lanes[..2 * grid.size].iter().enumerate() {
        let (empty, anchors) = (grid.empty_squares(index), grid.anchors(index));
        for first in ones(empty).filter(|&first| lane.cells[first].first_letters() != 0) {
            let lasts = ones(empty >> first << first).take(RACK_SIZE);
            for last in lasts.take_while(|&last| lane.cells[last].later_letters() != 0) {
                if (anchors & ((2 << last) - 1)) >> first != 0 {
                    visit(
                        &Window::new(grid, index, lane.run_start(first), lane.run_end(last)),
                        &lane.pattern,
                    );
                }
            }
        }
    }
}
