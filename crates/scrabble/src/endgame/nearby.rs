//! The plays that lay a tile on one of a few squares, straight from the GADDAG.
//!
//! The usual generator keeps every square's cross-check up to date. For a short rack, that costs
//! more than reading the few cross-words that its plays come to.

use multiversion::multiversion;
use wordwright_lexicon::{Graph, Node};

use super::choice::{Choice, Slots};
use super::hand::Hand;
use super::tiles::{Factors, Lane, Tiles, Zone};
use crate::bits::ones;
use crate::hand::lowest;
use crate::lane::{crossing, run_end, run_start, square_at};
use crate::{BoardTile, Play};

/// A word in the making.
#[derive(Clone, Copy)]
struct Part {
    node: Node,
    /// The tiles laid, one to a byte, with the first in reading order lowest.
    tiles: u64,
    /// Their places in the lane.
    laid: u32,
    left: Slots,
    /// Their points in the main word, its factor, and all that is scored besides that word.
    points: i32,
    factor: i32,
    side_points: i32,
}

/// What stays the same along one lane.
struct Walk<'a, R> {
    board: &'a Tiles,
    graph: Graph<'a>,
    hand: &'a Hand,
    held: Slots,
    number: usize,
    lane: &'a Lane,
    /// The squares that a word may not reach back to, since it was found from there.
    done: u32,
    /// The square that the word must cover.
    seed: usize,
    /// Where a word goes on once it has its start.
    resume: usize,
    report: &'a mut R,
}

/// Reports once each play of the tiles `held` that lays one on an empty square of `zone`. Those
/// squares must all be next to a tile, and `held` must be too few for a bingo.
#[multiversion(targets("x86_64+avx2+bmi1+bmi2+lzcnt+popcnt"))]
pub(super) fn for_each_play(
    board: &Tiles,
    graph: Graph,
    hand: &Hand,
    held: Slots,
    zone: &Zone,
    report: &mut impl FnMut(Choice),
) {
    let none = Part {
        node: Node::DEAD,
        tiles: 0,
        laid: 0,
        left: held,
        points: 0,
        factor: 1,
        side_points: 0,
    };
    for number in ones(zone.lanes) {
        let lane = &board.lanes[number];
        let mut walk =
            Walk { board, graph, hand, held, number, lane, done: 0, seed: 0, resume: 0, report };
        for seed in ones(zone.places[number] & !lane.filled) {
            let (start, end) = lane.word_through(seed);
            walk.seed = seed;
            if start < seed {
                walk.resume = seed;
                let node =
                    read(graph, graph.backward_root(), lane.letters[start..seed].iter().rev());
                walk.begin_at(start, &Part { node, ..none });
            } else {
                walk.resume = end;
                let node =
                    read(graph, graph.backward_root(), lane.letters[seed + 1..end].iter().rev());
                walk.lay::<true>(seed, start, &Part { node, ..none });
            }
            walk.done |= 1 << seed;
        }
    }
}

/// The walk recurses through here, so that all of it is built for the processor's bit instructions.
#[multiversion(targets("x86_64+avx2+bmi1+bmi2+lzcnt+popcnt"))]
fn lay<const BACKWARDS: bool, R: FnMut(Choice)>(
    walk: &mut Walk<'_, R>,
    (place, start): (usize, usize),
    cross: (u64, Option<i32>),
    part: &Part,
) {
    walk.lay_each::<BACKWARDS>(place, start, cross, part);
}

impl<R: FnMut(Choice)> Walk<'_, R> {
    /// Goes on from a part that has been read backwards as far as `start`.
    #[inline(always)]
    fn begin_at(&mut self, start: usize, part: &Part) {
        let has_seed = self.resume > self.seed;
        if has_seed && part.node.is_word() {
            self.finish(start, self.resume, part);
        }
        if part.left == 0 {
            return;
        }
        if self.resume < self.board.size && part.node.can_turn() {
            self.lay::<false>(
                self.resume,
                start,
                &Part { node: self.graph.turn(part.node), ..*part },
            );
        }
        // A tile must be kept for the seed.
        let has_spare = has_seed || !part.left.is_power_of_two();
        if start > 0 && self.done >> (start - 1) & 1 == 0 && has_spare {
            self.lay::<true>(start - 1, start, part);
        }
    }

    /// Tries each tile on an empty square, and reads on through the run beyond it.
    #[inline(always)]
    fn lay<const BACKWARDS: bool>(&mut self, place: usize, start: usize, part: &Part) {
        let wanted = part.node.letters() & self.hand.letters(part.left);
        if wanted != 0
            && let cross @ (1.., _) =
                hooks(self.board, self.graph, crossing(self.number, place), wanted)
        {
            lay::<BACKWARDS, R>(self, (place, start), cross, part);
        }
    }

    #[inline(always)]
    fn lay_each<const BACKWARDS: bool>(
        &mut self,
        place: usize,
        start: usize,
        (fits, cross_points): (u64, Option<i32>),
        part: &Part,
    ) {
        let Factors { letter: letter_factor, word, bonus } = self.lane.factors[place];
        let (first, end) = (run_start(self.lane.filled, place), run_end(self.lane.filled, place));
        for letter in ones(fits) {
            let node = self.graph.follow(part.node, letter as u8);
            let node = match BACKWARDS {
                true => read(self.graph, node, self.lane.letters[first..place].iter().rev()),
                false => read(self.graph, node, self.lane.letters[place + 1..end].iter()),
            };
            if node == Node::DEAD {
                continue;
            }
            for (slots, blank) in
                [(self.hand.slots_for(letter), 0), (self.hand.blanks, BoardTile::BLANK)]
            {
                let slot = lowest(slots & part.left);
                if slot == 0 {
                    continue;
                }
                let bits = letter as u8 | blank;
                let points =
                    self.board.points_of(BoardTile::from_bits(bits)) * i32::from(letter_factor);
                let side = cross_points.map_or(0, |run| (run + points) * i32::from(word));
                let next = Part {
                    node,
                    tiles: match BACKWARDS {
                        true => part.tiles << 8 | u64::from(bits),
                        false => part.tiles | u64::from(bits) << (8 * part.laid.count_ones()),
                    },
                    laid: part.laid | 1 << place,
                    left: part.left ^ slot,
                    points: part.points + points,
                    factor: part.factor * i32::from(word),
                    side_points: part.side_points + side + i32::from(bonus),
                };
                if BACKWARDS {
                    self.begin_at(first, &next);
                    continue;
                }
                if node.is_word() {
                    self.finish(start, end, &next);
                }
                if end < self.board.size && next.left != 0 {
                    self.lay::<false>(end, start, &next);
                }
            }
        }
    }

    #[inline(always)]
    fn finish(&mut self, start: usize, end: usize, part: &Part) {
        // One tile that makes a word each way is listed as the play across.
        if part.laid.is_power_of_two() && self.number % 2 == 1 {
            let (lane, place) = crossing(self.number, part.laid.trailing_zeros() as usize);
            let (first, last) = self.board.lanes[lane].word_through(place);
            if last - first > 1 {
                return;
            }
        }
        let (square, direction) = square_at(self.number, start);
        let play =
            Play::from_packed(square, direction, end - start, part.laid >> start, part.tiles);
        let score = (part.points + self.lane.points(start, end)) * part.factor + part.side_points;
        (self.report)(Choice::new(play, score, self.held ^ part.left));
    }
}

#[inline(always)]
fn read<'l>(graph: Graph, mut node: Node, letters: impl Iterator<Item = &'l u8>) -> Node {
    for &letter in letters {
        node = graph.step(node, letter);
    }
    node
}

/// Those of the letters `wanted` that make a good word along a lane from one square, and the points of
/// that word's other tiles if there is one.
#[inline(always)]
pub(super) fn hooks(
    board: &Tiles,
    graph: Graph,
    (lane, place): (usize, usize),
    wanted: u64,
) -> (u64, Option<i32>) {
    let lane = &board.lanes[lane];
    let (start, end) = lane.word_through(place);
    if end - start == 1 || wanted == 0 {
        return (wanted, None);
    }
    let (prefix, suffix) = (&lane.letters[start..place], &lane.letters[place + 1..end]);
    let mut fits = 0;
    if prefix.len() >= suffix.len() {
        let node = read(graph, graph.forward_root(), prefix.iter());
        for letter in ones(node.letters() & wanted) {
            let last = read(graph, graph.follow(node, letter as u8), suffix.iter());
            fits |= u64::from(last.is_word()) << letter;
        }
    } else {
        let node = read(graph, graph.backward_root(), suffix.iter().rev());
        for letter in ones(node.letters() & wanted) {
            let last = read(graph, graph.follow(node, letter as u8), prefix.iter().rev());
            fits |= u64::from(last.is_word()) << letter;
        }
    }
    (fits, Some(lane.points(start, end)))
}
