//! Lists every play by walking the GADDAG outwards from each anchor.
//!
//! A play is found from the first anchor that it covers. The walk is breadth-first: all the part
//! words that have reached one square take their next letter together, which lets the processor
//! fetch many graph nodes at once. It spends a blank only on a letter that has no tile left. Scores,
//! and the other places for blanks, are worked out for whole words alone, which are few.
//!
//! A part is dropped when no letter both continues it in the graph, is left on the rack and suits
//! the next square's cross-word and following run. Every legal play passes all three at every
//! square, so none is lost. Nor does saving the blank lose one: a word that can be spelled at all
//! can be spelled with its own tiles first.

use multiversion::multiversion;
use wordwright_lexicon::{Graph, Node};

use super::grid::Grid;
use super::scored::ScoredPlay;
use super::window::{Spelling, Spellings, Window};
use crate::Tile;
use crate::bits::ones;
use crate::hand::{Hand, SUBSETS, fold_subsets};

/// A word in the making.
#[derive(Clone, Copy)]
#[repr(C)]
struct Part {
    /// The letters laid, one to a byte, with the first in reading order lowest.
    letters: u64,
    node: Node,
    /// The word's first square.
    start: u16,
    /// The rack slots not yet taken, in both bytes, to match [`Walk::takers`].
    left: u16,
}

/// A list that is written to first and lengthened afterwards, so that filtering needs no branch.
#[derive(Clone, Default)]
struct Parts {
    room: Vec<Part>,
    len: usize,
}

impl Parts {
    #[inline(always)]
    fn make_room(&mut self, more: usize) {
        if self.room.len() < self.len + more {
            self.lengthen(more);
        }
    }

    #[cold]
    fn lengthen(&mut self, more: usize) {
        self.room.resize(
            2 * (self.len + more),
            Part { letters: 0, node: Node::DEAD, start: 0, left: 0 },
        );
    }

    #[inline(always)]
    fn restart_with(&mut self, part: Part) {
        self.len = 0;
        self.make_room(1);
        (self.room[0], self.len) = (part, 1);
    }

    #[inline(always)]
    fn as_slice(&self) -> &[Part] {
        &self.room[..self.len]
    }

    #[inline(always)]
    fn retain(&mut self, mut keep: impl FnMut(&Part) -> bool) {
        let parts = &mut self.room[..self.len];
        let mut kept = 0;
        for n in 0..parts.len() {
            let part = parts[n];
            parts[kept] = part;
            kept += usize::from(keep(&part));
        }
        self.len = kept;
    }

    /// Adds the parts of `source` that pass `keep`.
    #[inline(always)]
    fn extend_where(&mut self, source: &[Part], keep: impl Fn(&Part) -> bool) {
        self.make_room(source.len());
        let (room, mut len) = (&mut self.room[..], self.len);
        for part in source {
            room[len] = *part;
            len += usize::from(keep(part));
        }
        self.len = len;
    }
}

/// Buffers that keep their room from one walk to the next.
#[derive(Clone)]
pub(super) struct Frontiers {
    leftward: Parts,
    rightward: Parts,
    grown: Parts,
    words: Words,
}

#[derive(Clone)]
struct Words {
    parts: Parts,
    spellings: Box<Spellings>,
}

impl Default for Frontiers {
    fn default() -> Frontiers {
        let words =
            Words { parts: Parts::default(), spellings: Box::new([Spelling::default(); _]) };
        Frontiers {
            leftward: Parts::default(),
            rightward: Parts::default(),
            grown: Parts::default(),
            words,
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
    let walk = Walk { grid, graph, hand, playable: fold_subsets(0, spells, |a, b| a | b), takers };
    let left = u16::from(hand.all) * 0x101;
    for index in ones(lanes & ((1 << (2 * grid.size)) - 1)) {
        let lane = &grid.lanes[index];
        let anchors = grid.anchors(index);
        for anchor in ones(anchors) {
            let (cell, start) = (&lane.cells[anchor], lane.run_start(anchor));
            // With no run before it, the anchor may lie anywhere in the word, so its letter need
            // not be one that starts a word.
            let allowed = if start < anchor { cell.first_letters() } else { cell.later_letters() };
            if allowed & walk.playable(left) == 0 {
                continue;
            }
            let next = if start < anchor {
                frontiers.rightward.restart_with(Part {
                    letters: 0,
                    node: cell.before,
                    start: start as u16,
                    left,
                });
                anchor
            } else {
                frontiers.leftward.restart_with(Part {
                    letters: 0,
                    node: cell.after,
                    start: start as u16 + 1,
                    left,
                });
                walk.leftwards(index, anchor, anchors, frontiers, report);
                lane.run_end(anchor)
            };
            walk.rightwards(index, next, frontiers, report);
        }
    }
}

impl Walk<'_> {
    #[inline(always)]
    fn playable(&self, left: u16) -> u64 {
        self.playable[usize::from(left) % SUBSETS]
    }

    /// The letters that can go on `place`, which may be just past the board's edge.
    #[inline(always)]
    fn letters_at(&self, index: usize, place: usize) -> u64 {
        if place < self.grid.size { self.grid.lanes[index].cells[place].later_letters() } else { 0 }
    }

    /// Lays letters on the anchor and the free squares before it, and turns each start of a word
    /// round into `rightward`.
    #[inline(always)]
    fn leftwards(
        &self,
        index: usize,
        anchor: usize,
        anchors: u32,
        frontiers: &mut Frontiers,
        report: &mut impl FnMut(ScoredPlay),
    ) {
        let Frontiers { leftward, rightward, grown, words } = frontiers;
        let end = self.grid.lanes[index].run_end(anchor);
        let onward = self.letters_at(index, end);
        // The squares back to the last anchor are all empty, since a tile's neighbours are anchors.
        let first_free = (u32::BITS - (anchors & ((1 << anchor) - 1)).leading_zeros()) as usize;
        rightward.len = 0;
        for place in (first_free..=anchor).rev() {
            self.grow::<true>(leftward, grown, self.letters_at(index, place));
            self.finish_words(index, grown, end, words, report);
            if onward != 0 {
                rightward.extend_where(grown.as_slice(), |part| part.node.can_turn());
            }
            grown.retain(|part| part.node.letters() & self.playable(part.left) != 0);
            std::mem::swap(leftward, grown);
            if leftward.len == 0 {
                break;
            }
        }
        for part in &mut rightward.room[..rightward.len] {
            part.node = self.graph.turn(part.node);
        }
        rightward.retain(|part| part.node.letters() & onward & self.playable(part.left) != 0);
    }

    /// Lays letters from `place` onwards, reading through the runs on the way.
    #[inline(always)]
    fn rightwards(
        &self,
        index: usize,
        mut place: usize,
        frontiers: &mut Frontiers,
        report: &mut impl FnMut(ScoredPlay),
    ) {
        let Frontiers { rightward, grown, words, .. } = frontiers;
        let lane = &self.grid.lanes[index];
        while rightward.len > 0 {
            self.grow::<false>(rightward, grown, self.letters_at(index, place));
            let end = lane.run_end(place);
            for &letter in &lane.letters[place + 1..end] {
                grown.retain(|part| part.node.letters() >> letter & 1 != 0);
                for part in &mut grown.room[..grown.len] {
                    part.node = self.graph.follow(part.node, letter);
                }
            }
            self.finish_words(index, grown, end, words, report);
            let onward = self.letters_at(index, end);
            grown.retain(|part| part.node.letters() & onward & self.playable(part.left) != 0);
            std::mem::swap(rightward, grown);
            place = end;
        }
    }

    /// Fills `grown` with every way to give each part one more of the `allowed` letters.
    #[inline(always)]
    fn grow<const LEFTWARDS: bool>(&self, parts: &Parts, grown: &mut Parts, allowed: u64) {
        grown.len = 0;
        for part in parts.as_slice() {
            let fits = part.node.letters() & allowed & self.playable(part.left);
            let count = fits.count_ones() as usize;
            let laid = (self.hand.all ^ part.left as u8).count_ones();
            let (letters, shift) =
                if LEFTWARDS { (part.letters << 8, 0) } else { (part.letters, 8 * laid) };
            grown.make_room(count);
            for (child, letter) in grown.room[grown.len..][..count].iter_mut().zip(ones(fits)) {
                let takers = self.takers[letter] & part.left;
                let slot = takers & takers.wrapping_neg();
                *child = Part {
                    letters: letters | (letter as u64) << shift,
                    node: self.graph.follow(part.node, letter as u8),
                    start: part.start - u16::from(LEFTWARDS),
                    left: part.left ^ (slot | slot.swap_bytes()),
                };
            }
            grown.len += count;
        }
    }

    /// Reports the plays of those parts that are words ending before `end`.
    #[inline(always)]
    fn finish_words(
        &self,
        index: usize,
        parts: &Parts,
        end: usize,
        words: &mut Words,
        report: &mut impl FnMut(ScoredPlay),
    ) {
        words.parts.len = 0;
        words.parts.extend_where(parts.as_slice(), |part| part.node.is_word());
        for same_start in words.parts.as_slice().chunk_by(|a, b| a.start == b.start) {
            let start = usize::from(same_start[0].start);
            if self.grid.is_counted_across(index, start, end) {
                continue;
            }
            let window = Window::new(self.grid, index, start, end);
            for part in same_start {
                if self.hand.blanks == 0 {
                    let used = self.hand.all ^ part.left as u8;
                    report(window.scored_play(
                        part.letters,
                        window.top_score(self.grid, part.letters),
                        used,
                    ));
                } else {
                    window.spell(self.grid, self.hand, part.letters, &mut words.spellings, report);
                }
            }
        }
    }
}
