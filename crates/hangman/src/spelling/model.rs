//! The model as it is learned, kept and opened again.

use std::fmt;
use std::sync::Arc;

use wordwright_lexicon::{Alphabet, Bytes, Lexicon};

use super::backward::Trigrams;
use super::learn;
use super::trie::{BOUNDARY, Node};

/// What a word list teaches about spelling. Clones are free.
///
/// It takes under 200 bytes a word, and learning it takes about a second for a million words.
#[derive(Clone)]
pub struct SpellingModel {
    nodes: Bytes,
    pub(super) trigrams: Arc<Trigrams>,
}

impl SpellingModel {
    /// Names the layout and the training of [`bytes`](Self::bytes), for a cache's key.
    pub const VERSION: u32 = 1;

    /// Learns from every word alike, whatever its frequency.
    pub fn learn(lexicon: &Lexicon) -> Self {
        Self::from_bytes(Bytes::from_vec(learn::nodes(lexicon)), lexicon.alphabet())
            .expect("a new model is whole")
    }

    /// The model in this machine's byte order.
    pub fn bytes(&self) -> &Bytes {
        &self.nodes
    }

    /// Opens a model in place. Only the size and the alphabet are checked; the cache has a checksum.
    pub fn from_bytes(bytes: Bytes, alphabet: &Alphabet) -> Option<Self> {
        let nodes: &[Node] = bytes.cast()?;
        if nodes.first()?.followers != alphabet.letters().with(BOUNDARY) {
            return None;
        }
        Some(Self { trigrams: Arc::new(Trigrams::new(nodes, alphabet)), nodes: bytes })
    }

    pub(super) fn nodes(&self) -> &[Node] {
        self.nodes.cast().expect("the size was checked on opening")
    }
}

impl fmt::Debug for SpellingModel {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "SpellingModel({} n-grams)", self.nodes().len())
    }
}
