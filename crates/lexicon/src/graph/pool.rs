//! The node array of a graph that is being built, in which each list of children is stored once.
//!
//! A new list usually comes straight after the list of its last child, which was new too. Such a
//! list is found again by looking there. Only the others need a hash table: at most one for each
//! string, since the parent of a new list is new as well.

use std::hint::black_box;

use super::{Graph, HEADER_NODES, Node, WORD_FLAG};
use crate::Bytes;

/// The most lists that are looked for together.
pub(super) const BATCH: usize = 128;

pub(super) struct Pool {
    nodes: Vec<Node>,
    /// An open-addressed set. A slot holds a list's index, and in its spare high bits some of the
    /// list's hash. 0 marks a free slot.
    slots: Vec<u32>,
    index_mask: u32,
}

impl Pool {
    /// A pool for so many strings, with so many edges along them all.
    pub(super) fn new(strings: usize, edges: u64) -> Self {
        let most_nodes = (HEADER_NODES as u64 + edges).min(u64::from(!WORD_FLAG)) as u32;
        Self {
            nodes: vec![Node::DEAD; HEADER_NODES],
            slots: vec![0; strings + strings / 8 + 1],
            index_mask: u32::MAX >> most_nodes.leading_zeros(),
        }
    }

    /// The index of `list`, which is not empty. It is added if it is new.
    #[inline(always)]
    pub(super) fn intern(&mut self, list: &[Node]) -> u32 {
        if let Some(index) = after_last_child(list) {
            let stored = &self.nodes[index..];
            if stored.iter().zip(list).all(|(stored, node)| stored == node) {
                self.append(list.get(stored.len()..).unwrap_or_default());
                return index as u32;
            }
        }
        self.look_up(list).unwrap_or_else(|(slot, tag)| {
            let index = self.nodes.len() as u32;
            self.append(list);
            self.slots[slot] = tag | index;
            index
        })
    }

    /// For each of at most [`BATCH`] nodes, the index of the list of just that node, or 0 if that
    /// list is new. Each slow read has a short loop of its own, in which many are under way at once.
    pub(super) fn find_each(&self, children: &[Node]) -> [u32; BATCH] {
        let holds = |index: u32, child| self.nodes.get(index as usize) == Some(child);
        let mut lists = [0; BATCH];
        for (list, &child) in lists.iter_mut().zip(children) {
            *list = after_last_child(&[child]).unwrap_or(0) as u32;
        }
        self.preload(&lists[..children.len()]);

        // The others are looked up by their hashes.
        let (mut others, mut count) = ([0; BATCH], 0);
        for (place, child) in children.iter().enumerate() {
            others[count] = place;
            count += usize::from((lists[place] == 0) | !holds(lists[place], child));
        }
        let (others, mut homes) = (&others[..count], [(0, 0); BATCH]);
        for (home, &place) in homes.iter_mut().zip(others) {
            *home = self.home(&[children[place]]);
        }
        black_box(homes[..count].iter().fold(0, |read, &(slot, _)| read ^ self.slots[slot]));
        for (&(slot, tag), &place) in homes.iter().zip(others) {
            lists[place] = self.probe(slot, tag, |_| true).unwrap_or(0);
        }
        self.preload(&lists[..children.len()]);
        for &place in others {
            if lists[place] != 0 && !holds(lists[place], &children[place]) {
                lists[place] = self.look_up(&children[place..=place]).unwrap_or(0);
            }
        }
        lists
    }

    /// Brings the nodes at `indexes` into the processor's cache.
    #[inline(always)]
    fn preload(&self, indexes: &[u32]) {
        let link = |&index: &u32| self.nodes[(index as usize).min(self.nodes.len() - 1)].link;
        black_box(indexes.iter().map(link).fold(0, |read, link| read ^ link));
    }

    #[inline(always)]
    fn append(&mut self, nodes: &[Node]) {
        for &node in nodes {
            self.nodes.push(node);
        }
        assert!(self.nodes.len() < WORD_FLAG as usize, "a word graph holds under 2^31 nodes");
    }

    /// The first slot to try for a list, and its tag.
    #[inline(always)]
    fn home(&self, list: &[Node]) -> (usize, u32) {
        let hash = hash(list);
        ((((hash >> 32) * self.slots.len() as u64) >> 32) as usize, hash as u32 & !self.index_mask)
    }

    /// The list's index, or else the free slot for it and its tag.
    #[inline(always)]
    fn look_up(&self, list: &[Node]) -> Result<u32, (usize, u32)> {
        let (slot, tag) = self.home(list);
        let is_list = |index| self.nodes[index as usize..].starts_with(list);
        self.probe(slot, tag, is_list).map_err(|free| (free, tag))
    }

    /// The first index from `slot` on that has the tag and is accepted, or else a free slot.
    #[inline(always)]
    fn probe(&self, mut slot: usize, tag: u32, accept: impl Fn(u32) -> bool) -> Result<u32, usize> {
        while let entry @ 1.. = self.slots[slot] {
            let index = entry & self.index_mask;
            if entry ^ index == tag && accept(index) {
                return Ok(index);
            }
            slot = if slot + 1 == self.slots.len() { 0 } else { slot + 1 };
        }
        Err(slot)
    }

    pub(super) fn into_bytes(self, tag: u64, forward: Node, backward: Node) -> Bytes {
        let Self { mut nodes, .. } = self;
        let header = [Graph::header(tag, nodes.len()), forward, backward];
        nodes[..HEADER_NODES].copy_from_slice(&header);
        Bytes::from_vec(nodes)
    }
}

/// Where the list of the last node's children ends, if it has any.
#[inline(always)]
fn after_last_child(list: &[Node]) -> Option<usize> {
    let last = list.last().filter(|last| last.edges != 0)?;
    Some((last.link & !WORD_FLAG) as usize + last.edges.count_ones() as usize)
}

#[inline(always)]
fn hash(list: &[Node]) -> u64 {
    const GOLDEN_RATIO: u64 = 0x9E37_79B9_7F4A_7C15;
    let mixed = list.iter().fold(list.len() as u64, |hash, node| {
        let word = node.edges ^ u64::from(node.link).rotate_left(32);
        (hash.rotate_left(29) ^ word).wrapping_mul(GOLDEN_RATIO)
    });
    (mixed ^ mixed >> 32).wrapping_mul(GOLDEN_RATIO)
}
