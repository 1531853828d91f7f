//! The decision trees of optimal play, as a JSON file.

use serde::ser::SerializeMap;
use serde::{Serialize, Serializer};
use wordwright_lexicon::Alphabet;

use super::optimum::Optimum;
use super::tree::Tree;
use crate::layout::Layout;

const VERSION: u32 = 1;

#[derive(Serialize)]
struct TreeFile<'a> {
    version: u32,
    lives: u32,
    trees: Vec<Node<'a>>,
}

/// A position of the tree: its `board`, and then `word`, `lost_words`, or `letter` and `branches`.
struct Node<'a> {
    board: String,
    tree: &'a Tree<'a>,
    alphabet: &'a Alphabet,
}

impl Serialize for Node<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let alphabet = self.alphabet;
        let mut map = serializer.serialize_map(None)?;
        map.serialize_entry("board", &self.board)?;
        match self.tree {
            Tree::Won(word) => map.serialize_entry("word", &alphabet.lowercase(word))?,
            Tree::Lost(words) => {
                let words: Vec<_> = words.iter().map(|word| alphabet.lowercase(word)).collect();
                map.serialize_entry("lost_words", &words)?;
            }
            Tree::Guess(letter, branches) => {
                let answers = branches.iter().map(|(board, tree)| {
                    let board = Layout::plain(board.cells().len()).write(board.cells(), alphabet);
                    Node { board, tree, alphabet }
                });
                map.serialize_entry("letter", alphabet.lower(*letter))?;
                map.serialize_entry("branches", &answers.collect::<Vec<_>>())?;
            }
        }
        map.end()
    }
}

/// The trees for `lives`, as a line of JSON.
/// A length that has no tree is left out.
pub(super) fn trees_to_json(
    found: &[(Optimum, Option<Tree<'_>>)],
    lives: u32,
    alphabet: &Alphabet,
) -> String {
    let trees = found.iter().filter_map(|(optimum, tree)| {
        Some(Node { board: "_".repeat(optimum.length), tree: tree.as_ref()?, alphabet })
    });
    let file = TreeFile { version: VERSION, lives, trees: trees.collect() };
    serde_json::to_string(&file).expect("every key is text") + "\n"
}
