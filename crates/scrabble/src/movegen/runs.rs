//! What the runs of tiles on both sides of an empty square let it take.

use wordwright_lexicon::{Graph, Node};

use crate::Tile;
use crate::bits::ones;

pub(super) const ANY_LETTER: u64 = u64::MAX >> 1;

/// The number that no letter has.
pub(super) const NO_LETTER: u8 = 63;

#[derive(Clone, Copy)]
pub(super) struct Sides {
    /// The state after reading the run before the square forwards.
    pub(super) before: Node,
    /// The state after reading the run after the square backwards.
    pub(super) after: Node,
    /// The letters that make a word with both.
    pub(super) hooks: u64,
}

impl Sides {
    /// Reads two runs, of which one at least is not empty.
    #[inline(always)]
    pub(super) fn read(graph: Graph, prefix: &[u8], suffix: &[u8]) -> Sides {
        let before = read(graph, graph.forward_root(), prefix.iter());
        let after = read(graph, graph.backward_root(), suffix.iter().rev());
        let candidates = ones(before.letters() & after.letters());
        let mut hooks = 0;
        // Either state leads to the same answer; the one that has read more leaves less to read.
        if prefix.len() >= suffix.len() {
            for letter in candidates {
                let end = read(graph, graph.follow(before, letter as u8), suffix.iter());
                hooks |= u64::from(end.is_word()) << letter;
            }
        } else {
            for letter in candidates {
                let end = read(graph, graph.follow(after, letter as u8), prefix.iter().rev());
                hooks |= u64::from(end.is_word()) << letter;
            }
        }
        Sides { before, after, hooks }
    }
}

/// The [`Sides`] of a square that has one tile beside it or none, as most have.
#[derive(Clone)]
pub(super) struct LoneTiles(Box<[[Sides; 2]; Tile::KINDS]>);

impl LoneTiles {
    pub(super) fn new(graph: Graph) -> LoneTiles {
        let (before, after) = (graph.forward_root(), graph.backward_root());
        let mut table = Box::new([[Sides { before, after, hooks: ANY_LETTER }; 2]; Tile::KINDS]);
        for (letter, sides) in (0..NO_LETTER).zip(table.iter_mut()) {
            *sides = [Sides::read(graph, &[letter], &[]), Sides::read(graph, &[], &[letter])];
        }
        LoneTiles(table)
    }

    /// `letter` may be [`NO_LETTER`].
    #[inline(always)]
    pub(super) fn beside(&self, letter: u8, is_after: bool) -> Sides {
        self.0[usize::from(letter) % Tile::KINDS][usize::from(is_after)]
    }
}

/// Follows `letters` from `node`.
#[inline(always)]
fn read<'a>(graph: Graph, mut node: Node, letters: impl Iterator<Item = &'a u8>) -> Node {
    for &letter in letters {
        node = graph.step(node, letter);
    }
    node
}
