//! The words of a game, arranged for move generation.

use std::fmt;
use std::sync::{Arc, OnceLock};

use wordwright_lexicon::{Bytes, Gaddag, Graph, GraphError, Letter, Lexicon, Marks};

use super::anagrams::Anagrams;
use crate::MAX_BOARD_SIZE;

/// The words that may be played. Clones share their data.
#[derive(Clone)]
pub struct WordIndex(Arc<Tables>);

struct Tables {
    gaddag: Gaddag,
    anagrams: OnceLock<Anagrams>,
}

impl WordIndex {
    /// Indexes the words that tile games allow: all but names and words with an apostrophe.
    pub fn new(lexicon: &Lexicon) -> WordIndex {
        let allowed = lexicon
            .words()
            .filter(|word| !word.marks().intersects(Marks::NAME | Marks::APOSTROPHE));
        WordIndex::from_words(allowed.map(|word| word.letters()))
    }

    /// Indexes these words, leaving out any that no board can hold.
    pub fn from_words<'a>(words: impl IntoIterator<Item = &'a [Letter]>) -> WordIndex {
        let fit = words.into_iter().filter(|word| (2..=MAX_BOARD_SIZE).contains(&word.len()));
        WordIndex::with(Gaddag::build(fit))
    }

    /// Reads what [`WordIndex::as_bytes`] gave, in place.
    #[doc(hidden)]
    pub fn from_bytes(bytes: Bytes) -> Result<WordIndex, GraphError> {
        Gaddag::from_bytes(bytes).map(WordIndex::with)
    }

    /// The form to cache.
    #[doc(hidden)]
    pub fn as_bytes(&self) -> &[u8] {
        self.0.gaddag.as_bytes()
    }

    fn with(gaddag: Gaddag) -> WordIndex {
        WordIndex(Arc::new(Tables { gaddag, anagrams: OnceLock::new() }))
    }

    /// Whether `word` may be played.
    pub fn contains(&self, word: &[Letter]) -> bool {
        let graph = self.graph();
        let step = |node, letter: &Letter| graph.step(node, letter.index() as u8);
        word.iter().fold(graph.forward_root(), step).is_word()
    }

    /// Builds tables that make the search for a best move many times faster, for all clones, and
    /// change no result. They repay their cost after a few hundred moves. A
    /// [`Simulation`](crate::Simulation) calls this itself.
    pub fn prepare_for_long_work(&self) {
        self.anagrams();
    }

    #[inline]
    pub(crate) fn graph(&self) -> Graph<'_> {
        self.0.gaddag.graph()
    }

    pub(crate) fn anagrams(&self) -> &Anagrams {
        self.0.anagrams.get_or_init(|| Anagrams::new(self.graph()))
    }

    #[inline]
    pub(super) fn anagrams_if_prepared(&self) -> Option<&Anagrams> {
        self.0.anagrams.get()
    }
}

impl fmt::Debug for WordIndex {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("WordIndex").field("bytes", &self.as_bytes().len()).finish_non_exhaustive()
    }
}
