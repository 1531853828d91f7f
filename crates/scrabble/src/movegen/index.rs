//! The words of a game, arranged for move generation.

use std::fmt;
use std::sync::{Arc, OnceLock};

use multiversion::multiversion;
use rustc_hash::FxHashSet;
use wordwright_lexicon::{Bytes, Gaddag, Graph, GraphError, Letter, Lexicon, Marks};

use super::anagrams::Anagrams;
use crate::{Board, MAX_BOARD_SIZE, Play};

/// The words that may be played. Clones share their data.
#[derive(Clone)]
pub struct WordIndex {
    words: Arc<Words>,
    /// It is never an empty set.
    withheld: Option<Arc<FxHashSet<Box<[Letter]>>>>,
}

struct Words {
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
    ///
    /// # Errors
    /// If the bytes are damaged, or of another version.
    pub fn from_bytes(bytes: Bytes) -> Result<WordIndex, GraphError> {
        Gaddag::from_bytes(bytes).map(WordIndex::with)
    }

    /// The form to cache, which a later release may not read. It does not say what is withheld.
    pub fn as_bytes(&self) -> &[u8] {
        self.words.gaddag.as_bytes()
    }

    /// As [`WordIndex::as_bytes`], as a value that shares the index's memory.
    pub fn to_bytes(&self) -> Bytes {
        self.words.gaddag.to_bytes()
    }

    fn with(gaddag: Gaddag) -> WordIndex {
        WordIndex { words: Arc::new(Words { gaddag, anagrams: OnceLock::new() }), withheld: None }
    }

    /// The same words, of which these stay valid but are never suggested or played by a computer
    /// player. Searches still assume that the opponent may play them.
    #[must_use]
    pub fn withholding<'a>(&self, words: impl IntoIterator<Item = &'a [Letter]>) -> WordIndex {
        let withheld: FxHashSet<Box<[Letter]>> = words.into_iter().map(Box::from).collect();
        WordIndex { withheld: (!withheld.is_empty()).then(|| Arc::new(withheld)), ..self.whole() }
    }

    /// The same words, with none withheld.
    #[must_use]
    pub fn whole(&self) -> WordIndex {
        WordIndex { words: Arc::clone(&self.words), withheld: None }
    }

    #[inline]
    pub(crate) fn withholds_words(&self) -> bool {
        self.withheld.is_some()
    }

    /// Whether a play that fits `board` makes no withheld word, along its line or across it.
    pub fn offers(&self, board: &Board, play: &Play) -> bool {
        let Some(withheld) = &self.withheld else { return true };
        let mut is_offered = true;
        board.for_each_word_formed(play, |word| is_offered &= !withheld.contains(word));
        is_offered
    }

    /// Whether `word` is valid, withheld or not.
    pub fn contains(&self, word: &[Letter]) -> bool {
        spells(self.graph(), word)
    }

    /// Builds tables that make the search for a best move many times faster, for all clones, and
    /// change no result. They repay their cost after a few hundred moves. A
    /// [`Simulation`](crate::Simulation) calls this itself.
    pub fn prepare_for_long_work(&self) {
        self.anagrams();
    }

    #[inline]
    pub(crate) fn graph(&self) -> Graph<'_> {
        self.words.gaddag.graph()
    }

    pub(crate) fn anagrams(&self) -> &Anagrams {
        self.words.anagrams.get_or_init(|| Anagrams::new(self.graph()))
    }

    #[inline]
    pub(super) fn anagrams_if_prepared(&self) -> Option<&Anagrams> {
        self.words.anagrams.get()
    }
}

#[multiversion(targets("x86_64+avx2+bmi1+bmi2+lzcnt+popcnt"))]
fn spells(graph: Graph, word: &[Letter]) -> bool {
    let mut node = graph.forward_root();
    for letter in word {
        node = graph.step(node, letter.index() as u8);
    }
    node.is_word()
}

impl fmt::Debug for WordIndex {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("WordIndex").field("bytes", &self.as_bytes().len()).finish_non_exhaustive()
    }
}
