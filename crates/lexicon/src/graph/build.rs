//! Builds minimal graphs from sorted strings in one pass, merging equal states as they close.
//!
//! The forward half of every GADDAG path is a state of the DAWG. So the builder needs one reversed
//! string for each distinct prefix, about a quarter of the usual one for each letter of each word.
//!
//! Most states are in a string's tail: the part that it shares with neither of its neighbours.
//! Finding the states that are equal to those means waiting for memory, so the tails of a batch of
//! strings are followed side by side.

use super::pool::{BATCH, Pool};
use super::prefixes::Prefixes;
use super::{DAWG_TAG, GADDAG_TAG, Node, TURN, WORD_FLAG};
use crate::{Bytes, Letter};

pub(super) fn dawg(words: Vec<&[Letter]>) -> Bytes {
    let words = sorted(words);
    let mut builder = Builder::new(Pool::new(words.len(), letters(&words)));
    let root = builder.add_words(&words, |_, _, _| {});
    builder.pool.into_bytes(DAWG_TAG, root, Node::DEAD)
}

pub(super) fn gaddag(words: Vec<&[Letter]>) -> Bytes {
    let words = sorted(words);
    let mut prefixes = Prefixes::new(&words);
    let edges = letters(&words) + prefixes.letters() + prefixes.len() as u64;
    let mut builder = Builder::new(Pool::new(words.len() + prefixes.len(), edges));
    let forward =
        builder.add_words(&words, |word, length, node| prefixes.record(word, length, node));
    drop(words);

    prefixes.add_to(&mut builder);
    let backward = builder.finish(&mut |_, _, _| {});
    builder.pool.into_bytes(GADDAG_TAG, forward, backward)
}

fn sorted(words: Vec<&[Letter]>) -> Vec<&[u8]> {
    let words = words.into_iter().filter(|word| !word.is_empty());
    let mut words: Vec<&[u8]> = words.map(bytemuck::cast_slice).collect();
    if !words.is_sorted_by(|a, b| a < b) {
        // The stable sort merges runs, and a lexicon gives one sorted run for each length.
        words.sort();
        words.dedup();
    }
    words
}

fn letters(words: &[&[u8]]) -> u64 {
    words.iter().map(|word| word.len() as u64).sum()
}

#[inline(always)]
pub(super) fn shared_length(a: &[u8], b: &[u8]) -> usize {
    a.iter().zip(b).take_while(|(a, b)| a == b).count()
}

/// A string to add.
#[derive(Clone, Copy)]
pub(super) struct Entry<'a> {
    pub(super) string: &'a [u8],
    /// What follows the string: its word flag, and the target of a turn if this has edges.
    pub(super) ending: Node,
}

/// The states of one string alone, which are closed from its end.
struct Tail<'a> {
    entry: Entry<'a>,
    /// The string's number.
    number: usize,
    /// The letters that it shares with the string before.
    shared: usize,
    /// The letters that it shares with either neighbour. Their states are not in the tail.
    trunk: usize,
    /// The latest state to be closed, and the edges that lead to it, of which a turn is one.
    node: Node,
    depth: usize,
}

impl Tail<'_> {
    /// Whether the parent of `node` is in the tail too.
    #[inline(always)]
    fn goes_on(&self) -> bool {
        self.depth > self.trunk + 1
    }

    /// Moves to the parent, given the index of the list of just `node`.
    #[inline(always)]
    fn climb(&mut self, list: u32, closed: &mut impl FnMut(usize, usize, Node)) {
        self.depth -= 1;
        self.node = match self.entry.string.get(self.depth) {
            Some(letter) => Node { edges: 1 << letter, link: list },
            None => Node { edges: 1 << TURN, link: list | self.entry.ending.link & WORD_FLAG },
        };
        closed(self.number, self.depth, self.node);
    }
}

/// A state on the trunk of the latest string, which may still gain children.
struct OpenState {
    /// The number of a string that passes through it.
    number: usize,
    /// The letter that leads here.
    letter: u8,
    edges: u64,
    /// Where its closed children begin in [`Builder::children`].
    first_child: usize,
    /// The ending of a string that ends here.
    ending: Node,
}

/// Its methods tell `closed` of each state that they complete: the number of a string through it,
/// its depth, and the state.
pub(super) struct Builder {
    pool: Pool,
    /// The root, then one state for each letter of the latest string's trunk.
    path: Vec<OpenState>,
    children: Vec<Node>,
    /// The number of strings so far.
    strings: usize,
    /// The letters that the latest string shares with the next.
    shared: usize,
}

impl Builder {
    fn new(pool: Pool) -> Self {
        let mut builder =
            Self { pool, path: Vec::new(), children: Vec::new(), strings: 0, shared: 0 };
        builder.open(0, 0);
        builder
    }

    /// Builds the DAWG, and gives its root.
    fn add_words(&mut self, words: &[&[u8]], mut closed: impl FnMut(usize, usize, Node)) -> Node {
        let ending = Node { edges: 0, link: WORD_FLAG };
        self.add_all(words.iter().map(|string| Entry { string, ending }), &[], &mut closed);
        self.finish(&mut closed)
    }

    /// Adds strings in ascending order, after all earlier ones. `following` shares as many letters
    /// with the last of them as the string that will come next does.
    pub(super) fn add_all<'a>(
        &mut self,
        entries: impl Iterator<Item = Entry<'a>>,
        following: &[u8],
        closed: &mut impl FnMut(usize, usize, Node),
    ) {
        let mut entries = entries.peekable();
        let mut tails = Vec::with_capacity(BATCH);
        while let Some(entry) = entries.next() {
            let next = entries.peek().map(|next| next.string);
            tails.push(self.tail_of(entry, next.unwrap_or(following), closed));
            if tails.len() == BATCH || next.is_none() {
                self.climb_known_states(&mut tails, closed);
                tails.drain(..).for_each(|tail| self.add(tail, closed));
            }
        }
    }

    #[inline(always)]
    fn tail_of<'a>(
        &mut self,
        entry: Entry<'a>,
        next: &[u8],
        closed: &mut impl FnMut(usize, usize, Node),
    ) -> Tail<'a> {
        let shared = std::mem::replace(&mut self.shared, shared_length(entry.string, next));
        let (number, trunk, node) = (self.strings, shared.max(self.shared), entry.ending);
        self.strings += 1;
        let depth = entry.string.len() + usize::from(node.edges != 0);
        if node.edges == 0 && depth > trunk {
            closed(number, depth, node);
        }
        Tail { entry, number, shared, trunk, node, depth }
    }

    /// Climbs each tail as far as the pool has its states already.
    fn climb_known_states(
        &self,
        tails: &mut [Tail<'_>],
        closed: &mut impl FnMut(usize, usize, Node),
    ) {
        let mut climbing: Vec<_> = tails.iter_mut().filter(|tail| tail.goes_on()).collect();
        let mut nodes = Vec::with_capacity(BATCH);
        while !climbing.is_empty() {
            nodes.clear();
            nodes.extend(climbing.iter().map(|tail| tail.node));
            let lists = self.pool.find_each(&nodes);
            let mut lists = lists.iter();
            climbing.retain_mut(|tail| {
                let Some(list @ 1..) = lists.next().copied() else { return false };
                tail.climb(list, closed);
                tail.goes_on()
            });
        }
    }

    #[inline(always)]
    fn add(&mut self, mut tail: Tail<'_>, closed: &mut impl FnMut(usize, usize, Node)) {
        let Entry { string, ending } = tail.entry;
        self.close_down_to(tail.shared, closed);
        for &letter in &string[tail.shared..tail.trunk] {
            self.open(tail.number, letter);
        }
        let Some(letter) = string.get(tail.trunk) else {
            self.path[tail.trunk].ending = ending;
            return;
        };
        while tail.goes_on() {
            tail.climb(self.pool.intern(&[tail.node]), closed);
        }
        self.path[tail.trunk].edges |= 1 << letter;
        self.children.push(tail.node);
    }

    /// Gives the root, and leaves the builder ready for another graph in the same pool.
    fn finish(&mut self, closed: &mut impl FnMut(usize, usize, Node)) -> Node {
        self.close_down_to(0, closed);
        let (_, root) = self.close();
        self.open(0, 0);
        root
    }

    #[inline(always)]
    fn open(&mut self, number: usize, letter: u8) {
        let first_child = self.children.len();
        self.path.push(OpenState { number, letter, edges: 0, first_child, ending: Node::DEAD });
    }

    #[inline(always)]
    fn close_down_to(&mut self, depth: usize, closed: &mut impl FnMut(usize, usize, Node)) {
        for length in (depth + 1..self.path.len()).rev() {
            let (state, node) = self.close();
            closed(state.number, length, node);
            self.path[length - 1].edges |= 1 << state.letter;
            self.children.push(node);
        }
    }

    #[inline(always)]
    fn close(&mut self) -> (OpenState, Node) {
        let mut state = self.path.pop().expect("the root stays open until the end");
        if state.ending.edges != 0 {
            state.edges |= 1 << TURN;
            self.children.push(state.ending);
        }
        let list = &self.children[state.first_child..];
        let link = if list.is_empty() { 0 } else { self.pool.intern(list) };
        self.children.truncate(state.first_child);
        let node = Node { edges: state.edges, link: link | state.ending.link & WORD_FLAG };
        (state, node)
    }
}
