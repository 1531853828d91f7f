//! Writing word graphs for other programs.

use rustc_hash::FxHashMap;

use super::{KwgFormat, KwgNode};
use crate::{Gaddag, Graph, LetterSet, Lexicon, ListError, Node};

impl Lexicon {
    /// The words as a word graph for wolges, Macondo or MAGPIE, with its GADDAG. Its letters are
    /// numbered in the alphabet's order, and it keeps no marks or frequencies.
    ///
    /// # Errors
    /// If the graph has more nodes than the format can hold.
    pub fn to_kwg(&self, format: KwgFormat) -> Result<Vec<u8>, ListError> {
        let gaddag = Gaddag::build(self.alphabetical());
        let graph = gaddag.graph();
        let nodes = write(graph, &[graph.forward_root(), graph.backward_root()], format)?;
        Ok(nodes.into_iter().flat_map(u32::to_le_bytes).collect())
    }
}

fn write(graph: Graph<'_>, roots: &[Node], format: KwgFormat) -> Result<Vec<u32>, ListError> {
    let root = KwgNode { tile: 0, is_last: true, ends_word: false, children: 0 };
    let mut writer =
        Writer { graph, nodes: vec![root; roots.len()], written: FxHashMap::default() };
    for (index, &root) in roots.iter().enumerate() {
        writer.nodes[index].children = writer.children(root);
    }
    if writer.nodes.len() > format.max_nodes() {
        return Err(ListError::WordGraphTooLarge {
            nodes: writer.nodes.len(),
            limit: format.max_nodes(),
        });
    }
    Ok(writer.nodes.into_iter().map(|node| format.pack(node)).collect())
}

struct Writer<'a> {
    graph: Graph<'a>,
    nodes: Vec<KwgNode>,
    /// Where each state's children start.
    written: FxHashMap<Node, usize>,
}

impl Writer<'_> {
    /// Writes a state's children and all below them, and gives the place of the first.
    fn children(&mut self, state: Node) -> usize {
        let state = state.without_word();
        if let Some(&first) = self.written.get(&state) {
            return first;
        }
        // The turn of a GADDAG is tile 0, and ends no word.
        let turn = state.can_turn().then(|| (0, self.graph.turn(state).without_word()));
        let letters = LetterSet::from_bits(state.letters())
            .iter()
            .map(|letter| (letter.index() + 1, self.graph.follow(state, letter.index() as u8)));
        let edges: Vec<(usize, Node)> = turn.into_iter().chain(letters).collect();
        let first = if edges.is_empty() { 0 } else { self.nodes.len() };
        self.nodes.extend(edges.iter().enumerate().map(|(index, &(tile, child))| KwgNode {
            tile,
            is_last: index + 1 == edges.len(),
            ends_word: child.is_word(),
            children: 0,
        }));
        for (index, &(_, child)) in edges.iter().enumerate() {
            self.nodes[first + index].children = self.children(child);
        }
        self.written.insert(state, first);
        first
    }
}
