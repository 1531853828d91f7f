//! Minimal word graphs: a [`Dawg`] reads words from the left, a [`Gaddag`] from any letter.
//!
//! Both are one flat array of [`Node`]s. A node holds the set of letters that leave it and the
//! place of its children, which lie side by side in alphabetical order. So a step is a population
//! count and one load, and a dead end shows without touching the child's own children.
//!
//! The bytes are in the machine's byte order and are meant for a cache, not for exchange.

mod build;
mod pool;
mod prefixes;
#[cfg(test)]
mod tests;

use bytemuck::{Pod, Zeroable};
use serde::Serialize;

use crate::{Bytes, Letter, LetterSet};

/// The edge that ends the backward part of a GADDAG path. Letters stop at 62.
const TURN: u8 = 63;
const WORD_FLAG: u32 = 1 << 31;

/// The array opens with a tag, the node that reads forwards and the node that reads backwards.
const HEADER_NODES: usize = 3;
const DAWG_TAG: u64 = u64::from_le_bytes(*b"WWDAWG01");
const GADDAG_TAG: u64 = u64::from_le_bytes(*b"WWGADG01");

/// A state of a word graph. It has a meaning only in the graph that gave it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Pod, Zeroable)]
#[repr(C, packed(4))]
pub struct Node {
    edges: u64,
    /// The index of the first child, and [`WORD_FLAG`].
    link: u32,
}

impl Node {
    /// The state from which no word can be reached.
    pub const DEAD: Self = Self { edges: 0, link: 0 };

    /// The letters that lead on from here, as the bits of a [`LetterSet`].
    #[inline(always)]
    pub fn letters(self) -> u64 {
        self.edges & !(1 << TURN)
    }

    /// Whether the letters read so far are a whole word.
    #[inline(always)]
    pub fn is_word(self) -> bool {
        self.link & WORD_FLAG != 0
    }

    /// The index of the state after an edge.
    #[inline(always)]
    fn child(self, letter: u8) -> usize {
        let earlier = (self.edges & ((1 << letter) - 1)).count_ones();
        (self.link & !WORD_FLAG) as usize + earlier as usize
    }

    /// The state that goes on in the same ways, but ends no word itself.
    pub(crate) fn without_word(self) -> Self {
        Self { link: self.link & !WORD_FLAG, ..self }
    }

    /// Whether the letters read backwards so far begin a longer word.
    #[inline(always)]
    pub fn can_turn(self) -> bool {
        self.edges >> TURN != 0
    }
}

/// Why bytes are not a word graph.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error, Serialize)]
#[serde(tag = "key", content = "values", rename_all = "snake_case")]
#[non_exhaustive]
pub enum GraphError {
    /// They are of another kind, version or byte order.
    #[error("the data is not a word graph written by this version")]
    NotAWordGraph,
}

/// A borrowed graph, for hot loops. Letters are their indices.
#[derive(Clone, Copy)]
pub struct Graph<'a> {
    nodes: &'a [Node],
}

impl<'a> Graph<'a> {
    #[inline]
    fn new(bytes: &'a [u8]) -> Self {
        Self { nodes: bytemuck::cast_slice(bytes) }
    }

    fn check(bytes: &[u8], tag: u64) -> Result<(), GraphError> {
        let nodes: &[Node] =
            bytemuck::try_cast_slice(bytes).map_err(|_| GraphError::NotAWordGraph)?;
        let whole = nodes.len() >= HEADER_NODES && nodes[0] == Self::header(tag, nodes.len());
        if whole { Ok(()) } else { Err(GraphError::NotAWordGraph) }
    }

    fn header(tag: u64, nodes: usize) -> Node {
        Node { edges: tag, link: nodes as u32 }
    }

    /// The state before the first letter of a word.
    #[inline(always)]
    pub fn forward_root(self) -> Node {
        self.nodes[1]
    }

    /// The state from which a GADDAG reads leftwards, starting at any letter of a word.
    #[inline(always)]
    pub fn backward_root(self) -> Node {
        self.nodes[2]
    }

    /// Follows an edge that is known to exist.
    #[inline(always)]
    pub fn follow(self, node: Node, letter: u8) -> Node {
        self.nodes.get(node.child(letter)).copied().unwrap_or(Node::DEAD)
    }

    /// Asks the processor to fetch the state after an edge, so that it need not wait when it
    /// [follows](Self::follow) it. It changes no result, and the edge need not exist.
    #[inline(always)]
    pub fn prefetch(self, node: Node, letter: u8) {
        let _child = self.nodes.as_ptr().wrapping_add(node.child(letter));
        #[cfg(target_arch = "x86_64")]
        // SAFETY: every x86-64 processor has the instruction, which faults on no address.
        unsafe {
            std::arch::x86_64::_mm_prefetch(_child.cast(), std::arch::x86_64::_MM_HINT_T0);
        }
    }

    /// Follows an edge, or gives [`Node::DEAD`] if there is none.
    #[inline(always)]
    pub fn step(self, node: Node, letter: u8) -> Node {
        if node.edges >> letter & 1 == 0 { Node::DEAD } else { self.follow(node, letter) }
    }

    /// Takes the letters read backwards as the start of a word, and goes on forwards after them.
    /// The result is [`Node::DEAD`] if no longer word starts so.
    #[inline(always)]
    pub fn turn(self, node: Node) -> Node {
        self.step(node, TURN)
    }
}

/// The minimal automaton of a word list.
#[derive(Clone)]
pub struct Dawg {
    bytes: Bytes,
}

impl Dawg {
    /// Builds the graph. It is quickest with the words in alphabetical order, but takes any order.
    pub fn build<'a>(words: impl IntoIterator<Item = &'a [Letter]>) -> Self {
        Self { bytes: build::dawg(words.into_iter().collect()) }
    }

    /// Reads what [`as_bytes`](Self::as_bytes) gave, in place.
    pub fn from_bytes(bytes: Bytes) -> Result<Self, GraphError> {
        Graph::check(&bytes, DAWG_TAG).map(|()| Self { bytes })
    }

    /// The form to cache.
    pub fn as_bytes(&self) -> &[u8] {
        &self.bytes
    }

    /// The state before the first letter.
    pub fn root(&self) -> Node {
        Graph::new(&self.bytes).forward_root()
    }

    /// The letters that lead on from `node`.
    #[inline]
    pub fn children(&self, node: Node) -> LetterSet {
        LetterSet::from_bits(node.letters())
    }

    /// The state after `letter`, if some word goes on so.
    #[inline]
    pub fn child(&self, node: Node, letter: Letter) -> Option<Node> {
        let letter = letter.index() as u8;
        (node.letters() >> letter & 1 != 0).then(|| Graph::new(&self.bytes).follow(node, letter))
    }

    /// Whether the letters that led to `node` are a word.
    #[inline]
    pub fn is_word(&self, node: Node) -> bool {
        node.is_word()
    }
}

/// A graph that spells each word from any of its letters: back to the start, then on to the end.
///
/// It holds the DAWG too, since a [turn](Graph::turn) leads to the DAWG's state for that prefix.
#[derive(Clone)]
pub struct Gaddag {
    bytes: Bytes,
}

impl Gaddag {
    /// Builds the graph. It is quickest with the words in alphabetical order, but takes any order.
    pub fn build<'a>(words: impl IntoIterator<Item = &'a [Letter]>) -> Self {
        Self { bytes: build::gaddag(words.into_iter().collect()) }
    }

    /// Reads what [`as_bytes`](Self::as_bytes) gave, in place.
    pub fn from_bytes(bytes: Bytes) -> Result<Self, GraphError> {
        Graph::check(&bytes, GADDAG_TAG).map(|()| Self { bytes })
    }

    /// The form to cache.
    pub fn as_bytes(&self) -> &[u8] {
        &self.bytes
    }

    /// As [`as_bytes`](Self::as_bytes), as a value that shares the graph's memory.
    pub fn to_bytes(&self) -> Bytes {
        self.bytes.clone()
    }

    /// The nodes, for walking.
    #[inline]
    pub fn graph(&self) -> Graph<'_> {
        Graph::new(&self.bytes)
    }
}
