use std::collections::{BTreeSet, HashSet};

use proptest::prelude::*;

use super::*;
use crate::testing::seeded;

type Words = BTreeSet<Vec<u8>>;

/// Few letters, so that words overlap; the highest, which lies next to the turn; and words long
/// enough to tie in the builder's sort keys.
fn word_lists() -> impl Strategy<Value = Vec<Vec<u8>>> {
    let short = prop::collection::vec(prop::sample::select(vec![0, 1, 31, 32, 62]), 1..6);
    let long = short.clone().prop_map(|word| [word, vec![1; 14]].concat());
    prop::collection::vec(prop_oneof![3 => short, 1 => long], 0..40)
}

fn as_letters(words: &[Vec<u8>]) -> impl Iterator<Item = &[Letter]> {
    words.iter().map(|word| bytemuck::cast_slice(word))
}

/// Every path from `node` to a word, with turns written as [`TURN`].
fn paths(graph: Graph, node: Node) -> Words {
    let mut found = Words::from_iter(node.is_word().then(Vec::new));
    for edge in (0..=TURN).filter(|edge| node.edges >> edge & 1 != 0) {
        let rests = paths(graph, graph.step(node, edge));
        found.extend(rests.into_iter().map(|rest| [vec![edge], rest].concat()));
    }
    found
}

proptest! {
    #![proptest_config(seeded(64))]

    #[test]
    fn dawg_holds_its_words_in_the_fewest_states(words in word_lists()) {
        let dawg = Dawg::build(as_letters(&words));
        let graph = Graph::new(dawg.as_bytes());
        prop_assert_eq!(paths(graph, dawg.root()), Words::from_iter(words.clone()));

        let mut states = HashSet::new();
        for word in as_letters(&words) {
            let mut node = dawg.root();
            for &letter in word {
                node = dawg.child(node, letter).unwrap();
                states.insert(node);
            }
        }
        let endings: HashSet<Words> = states.iter().map(|&node| paths(graph, node)).collect();
        prop_assert_eq!(endings.len(), states.len());
    }

    #[test]
    fn gaddag_spells_each_word_from_each_letter(words in word_lists()) {
        let gaddag = Gaddag::build(as_letters(&words));
        let graph = gaddag.graph();
        let mut expected = Words::new();
        for word in &words {
            for split in 1..=word.len() {
                let mut path: Vec<u8> = word[..split].iter().rev().copied().collect();
                expected.extend((split == word.len()).then(|| path.clone()));
                path.push(TURN);
                path.extend(&word[split..]);
                if split < word.len() || words.iter().any(|w| w != word && w.starts_with(word)) {
                    expected.insert(path);
                }
            }
        }
        prop_assert_eq!(paths(graph, graph.backward_root()), expected);
        prop_assert_eq!(paths(graph, graph.forward_root()), Words::from_iter(words));
    }
}

proptest! {
    #![proptest_config(seeded(4))]

    /// So many words that they fill several batches, and that lists meet in the hash table.
    #[test]
    fn a_large_gaddag_is_whole_and_minimal(
        words in prop::collection::vec(prop::collection::vec(0..4u8, 1..9), 1500),
    ) {
        let gaddag = Gaddag::build(as_letters(&words));
        let graph = gaddag.graph();
        for word in &words {
            for (start, rest) in (1..=word.len()).map(|split| word.split_at(split)) {
                let step = |node, &letter: &u8| graph.step(node, letter);
                let node = start.iter().rev().fold(graph.backward_root(), step);
                let node = if rest.is_empty() { node } else { graph.turn(node) };
                prop_assert!(rest.iter().fold(node, step).is_word());
            }
        }
        prop_assert_eq!(paths(graph, graph.forward_root()), Words::from_iter(words));

        let (mut states, mut pending) = (HashSet::new(), vec![graph.backward_root()]);
        while let Some(node) = pending.pop() {
            if states.insert(node) {
                let edges = (0..=TURN).filter(|edge| node.edges >> edge & 1 != 0);
                pending.extend(edges.map(|edge| graph.step(node, edge)));
            }
        }
        let endings: HashSet<Words> = states.iter().map(|&node| paths(graph, node)).collect();
        prop_assert_eq!(endings.len(), states.len());
    }
}

#[test]
fn only_whole_graphs_of_the_right_kind_are_read() {
    let dawg = Dawg::build(as_letters(&[vec![0, 1], vec![1]]));
    let bytes = dawg.as_bytes();
    assert_eq!(Dawg::from_bytes(bytes.to_vec().into()).unwrap().root(), dawg.root());
    assert!(Gaddag::from_bytes(bytes.to_vec().into()).is_err());
    for length in 0..bytes.len() {
        assert!(Dawg::from_bytes(bytes[..length].to_vec().into()).is_err());
    }
}
