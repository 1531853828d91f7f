//! Lists every play by walking the GADDAG outwards from each anchor.
//!
//! A play is found from the first anchor that it covers. The walk is breadth-first: all the part
//! words that have reached one square take their next letter together, in [one loop](super::sieve), which
//! lets the processor fetch many graph nodes at once. It spends a blank only on a letter that has no tile left. Scores,
//! and the other places for blanks, are worked out for whole words alone, which are few.
//!
//! A part is dropped when no letter both continues it in the graph, is left on the rack and suits
//! the next square's cross-word and following run. Every legal play passes all three at every
//! square, so none is lost. Nor does saving the blank lose one: a word that can be spelled at all
//! can be spelled with its own tiles first.

use bytemuck::{Pod, Zeroable, cast};
use multiversion::multiversion;
use wordwright_lexicon::{Graph, Node};

use super::blanks::{Blanks, MOST_BLANKS};
use super::grid::Grid;
use super::scored::ScoredPlay;
use super::sieve::{Fan, Sieve, members};
use super::window::{Spelling, Spellings, Window};
use crate::bits::ones;
use crate::hand::{Hand, SUBSETS, fold_subsets};
use crate::{BoardTile, Tile};

/// A word in the making.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct Part {
    /// The tiles laid, [one to a byte](BoardTile::from_bits), with the first in reading order lowest.
    letters: u64,
    node: Node,
    /// The word's first square, and once it is whole, the square after its last.
    start: u8,
    end: u8,
    /// The rack slots not yet taken, in both bytes, to match [`Walk::takers`].
    left: u16,
}

/// A [`Part`] in a list. It is written to several, and field by field would take twice the stores.
type Packed = [u64; 3];

/// Parts, each with the letters that it can take next.
type Frontier = Sieve<Fan<Packed>>;

/// Buffers that keep their room from one walk to the next.
#[derive(Clone)]
pub(super) struct Frontiers {
    current: Frontier,
    next: Frontier,
    /// Parts that wait to turn round, or to read through a run.
    waiting: Sieve<Packed>,
    /// The whole words of one lane.
    words: Sieve<Packed>,
    spellings: Box<Spellings>,
}

impl Default for Frontiers {
    fn default() -> Frontiers {
        Frontiers {
            current: Sieve::default(),
            next: Sieve::default(),
            waiting: Sieve::default(),
            words: Sieve::default(),
            spellings: Box::new([Spelling::default(); _]),
        }
    }
}

/// What stays the same throughout a walk.
struct Walk<'a> {
    grid: &'a Grid,
    graph: Graph<'a>,
    hand: &'a Hand,
    /// By the slots left: the letters that they can spell.
    playable: [u64; SUBSETS],
    /// By letter: its own slots in the low byte and those of blanks in the high byte, so that the
    /// lowest bit is the slot to take.
    takers: [u16; Tile::KINDS],
    blanks: Option<Blanks>,
}

/// Reports each play along the given lanes once.
#[multiversion(targets("x86_64+avx2+bmi1+bmi2+lzcnt+popcnt"))]
pub(super) fn for_each_play(
    grid: &Grid,
    graph: Graph,
    hand: &Hand,
    lanes: u64,
    frontiers: &mut Frontiers,
    report: &mut impl FnMut(ScoredPlay),
) {
    let (mut spells, mut takers) = (hand.letters, [u16::from(hand.blanks) << 8; Tile::KINDS]);
    ones(hand.blanks).for_each(|slot| spells[slot] = u64::MAX);
    takers.iter_mut().zip(hand.slots).for_each(|(takers, own)| *takers |= u16::from(own));
    let playable = fold_subsets(0, spells, |a, b| a | b);
    let has_few = (1..=MOST_BLANKS).contains(&hand.blanks.count_ones());
    let blanks = if has_few { Some(Blanks::new(hand)) } else { None };
    let walk = Walk { grid, graph, hand, playable, takers, blanks };
    let left = u16::from(hand.all) * 0x101;
    for index in ones(lanes & ((1 << (2 * grid.size)) - 1)) {
        let lane = &grid.lanes[index];
        let anchors = grid.anchors(index);
        frontiers.words.clear();
        for anchor in ones(anchors) {
            let (cell, start) = (&lane.cells[anchor], lane.run_start(anchor));
            let mut begin = |node, start: usize, allowed: u64| {
                let part = Part { node, start: start as u8, left, ..Part::zeroed() };
                frontiers.current.refill(1).push_fan(allowed & walk.playable(left), cast(part));
            };
            // With a free square before it, the anchor may lie anywhere in the word, so its letter need
            // not be one that starts a word. One with a run after it is best read from that run.
            let is_first = (anchors << 1 | 1) & !(lane.filled >> 1);
            let next = if start < anchor || is_first >> anchor & 1 != 0 {
                begin(cell.before, start, cell.first_letters());
                anchor
            } else {
                begin(cell.after, start + 1, cell.later_letters());
                walk.leftwards(index, anchor, anchors, frontiers);
                lane.run_end(anchor)
            };
            walk.rightwards(index, next, frontiers);
        }
        walk.finish_words(index, frontiers, report);
    }
}

impl Walk<'_> {
    #[inline(always)]
    fn playable(&self, left: u16) -> u64 {
        self.playable[usize::from(left) % SUBSETS]
    }

    /// The letters that a part can take next, of those that its next square allows.
    #[inline(always)]
    fn choices(&self, part: &Part, allowed: u64) -> u64 {
        part.node.letters() & allowed & self.playable(part.left)
    }

    /// The letters that can go on `place`, which may be just past the board's edge.
    #[inline(always)]
    fn letters_at(&self, index: usize, place: usize) -> u64 {
        if place < self.grid.size { self.grid.lanes[index].cells[place].later_letters() } else { 0 }
    }

    /// Lays letters on the anchor and the free squares before it, and leaves each start of a word
    /// turned round.
    #[inline(always)]
    fn leftwards(&self, index: usize, anchor: usize, anchors: u32, frontiers: &mut Frontiers) {
        let Frontiers { current, next, waiting, words, .. } = frontiers;
        let end = self.grid.lanes[index].run_end(anchor);
        let onward = self.letters_at(index, end);
        // The squares back to the last anchor are all empty and take any letter, since a tile's
        // neighbours are anchors.
        let first_free = (u32::BITS - (anchors & ((1 << anchor) - 1)).leading_zeros()) as usize;
        let mut place = anchor;
        waiting.clear();
        while !current.is_empty() {
            let allowed = if place > first_free { u64::MAX } else { 0 };
            let count = self.fetch(current);
            {
                let (mut next, mut waiting) = (next.refill(count), waiting.append(count));
                let mut words = words.append(count);
                for (part, letter) in members(current) {
                    let (part, tile) = self.grow(&cast(*part), letter);
                    let (letters, start) = (part.letters << 8 | tile, place as u8);
                    let part = Part { letters, start, end: end as u8, ..part };
                    words.push_if(part.node.is_word(), cast(part));
                    let goes_on = self.playable(part.left) & onward != 0;
                    waiting.push_if(part.node.can_turn() & goes_on, cast(part));
                    next.push_fan(self.choices(&part, allowed), cast(part));
                }
            }
            std::mem::swap(current, next);
            place = place.wrapping_sub(1);
        }
        let mut turned = current.refill(waiting.len());
        for &part in waiting.iter() {
            let part: Part = cast(part);
            let part = Part { node: self.graph.turn(part.node), ..part };
            turned.push_fan(self.choices(&part, onward), cast(part));
        }
    }

    /// Lays letters from `place` onwards, reading through the runs on the way.
    #[inline(always)]
    fn rightwards(&self, index: usize, mut place: usize, frontiers: &mut Frontiers) {
        let Frontiers { current, next, waiting, words, .. } = frontiers;
        let lane = &self.grid.lanes[index];
        while !current.is_empty() {
            let (count, end) = (self.fetch(current), lane.run_end(place));
            let onward = self.letters_at(index, end);
            {
                let grown = members(current).map(
                    #[inline(always)]
                    |(part, letter)| {
                        let laid = (self.hand.all ^ cast::<_, Part>(*part).left as u8).count_ones();
                        let (part, tile) = self.grow(&cast(*part), letter);
                        Part {
                            letters: part.letters | tile << (8 * laid % 64),
                            end: end as u8,
                            ..part
                        }
                    },
                );
                let (mut next, mut words) = (next.refill(count), words.append(count));
                let run = &lane.letters[place + 1..end];
                if run.is_empty() {
                    for part in grown {
                        words.push_if(part.node.is_word(), cast(part));
                        next.push_fan(self.choices(&part, onward), cast(part));
                    }
                } else {
                    self.read_through(run, grown, count, waiting);
                    for &part in waiting.iter() {
                        let part: Part = cast(part);
                        words.push_if(part.node.is_word(), cast(part));
                        next.push_fan(self.choices(&part, onward), cast(part));
                    }
                }
            }
            std::mem::swap(current, next);
            place = end;
        }
    }

    /// Fills `through` with those of the `count` parts that can go on with a run of tiles.
    #[inline(always)]
    fn read_through(
        &self,
        run: &[u8],
        parts: impl Iterator<Item = Part>,
        count: usize,
        through: &mut Sieve<Packed>,
    ) {
        let takes = |part: &Part, letter: u8| part.node.letters() >> letter & 1 != 0;
        let mut inlet = through.refill(count);
        for part in parts {
            inlet.push_if(takes(&part, run[0]), cast(part));
        }
        drop(inlet);
        for (n, &letter) in run.iter().enumerate() {
            through.retain(
                #[inline(always)]
                |part| {
                    let part: &mut Part = bytemuck::cast_mut(part);
                    part.node = self.graph.follow(part.node, letter);
                    run.get(n + 1).is_none_or(|&next| takes(part, next))
                },
            );
        }
    }

    /// Counts the parts that will grow from these. It also starts to fetch their nodes, so that
    /// the waits for memory overlap.
    #[inline(always)]
    fn fetch(&self, frontier: &Frontier) -> usize {
        let mut count = 0;
        for Fan { set, item } in frontier.iter() {
            let item: Part = cast(*item);
            count += set.count_ones() as usize;
            self.graph.prefetch(item.node, set.trailing_zeros() as u8 % 64);
            self.graph.prefetch(item.node, (set | 1).ilog2() as u8);
        }
        count
    }

    /// The part with its node and rack after one more letter, and the tile that it takes.
    #[inline(always)]
    fn grow(&self, part: &Part, letter: usize) -> (Part, u64) {
        let takers = self.takers[letter] & part.left;
        let slot = takers & takers.wrapping_neg();
        let node = self.graph.follow(part.node, letter as u8);
        let tile = letter as u64 | (u64::from(slot > 0xFF) * u64::from(BoardTile::BLANK));
        (Part { node, left: part.left ^ (slot | slot.swap_bytes()), ..*part }, tile)
    }

    /// Reports the plays of a lane's words.
    #[inline(always)]
    fn finish_words(
        &self,
        index: usize,
        frontiers: &mut Frontiers,
        report: &mut impl FnMut(ScoredPlay),
    ) {
        let Frontiers { words, spellings, .. } = frontiers;
        let words: &[Part] = bytemuck::cast_slice(words);
        for alike in words.chunk_by(|a, b| (a.start, a.end) == (b.start, b.end)) {
            let (start, end) = (usize::from(alike[0].start), usize::from(alike[0].end));
            if self.grid.is_counted_across(index, start, end) {
                continue;
            }
            let window = Window::new(self.grid, index, start, end);
            for part in alike {
                let used = self.hand.all ^ part.left as u8;
                if self.hand.blanks == 0 {
                    let score = window.score(self.grid, part.letters);
                    report(window.scored_play(part.letters, score, used));
                } else if let Some(blanks) = &self.blanks {
                    blanks.spell(&window, self.grid, (part.letters, used), report);
                } else {
                    let letters = part.letters & !u64::from_le_bytes([BoardTile::BLANK; 8]);
                    window.spell(self.grid, self.hand, letters, spellings, report);
                }
            }
        }
    }
}
