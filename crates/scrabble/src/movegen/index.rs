//! The words of a game, arranged for move generation.

use std::fmt;
use std::sync::{Arc, OnceLock};

use rustc_hash::FxHashSet;
use wordwright_lexicon::{Bytes, Gaddag, Graph, GraphError, Letter, Lexicon, Marks};

use super::anagrams::Anagrams;
use crate::{Board, BoardTile, MAX_BOARD_SIZE, Play};

/// The words that may be played. Clones share their data.
#[derive(Clone)]
pub struct WordIndex {
    words: Arc<Words>,
    /// By the numbers of their letters. It is never an empty set.
    withheld: Option<Arc<FxHashSet<Box<[u8]>>>>,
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
        let numbers = |word: &[Letter]| word.iter().map(|letter| letter.index() as u8).collect();
        let withheld: FxHashSet<Box<[u8]>> = words.into_iter().map(numbers).collect();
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
        let across = play.direction().other();
        let main = play.squares().filter_map(|(square, tile)| tile.or(board.get(square)));
        let mut crossings = play.placements().map(|(square, tile)| {
            let before = board.run_from(board.run_start(square, across), across);
            before.chain([tile]).chain(board.run_from(square.forward(across, 1), across))
        });
        !is_among(main, withheld) && !crossings.any(|word| is_among(word, withheld))
    }

    /// Whether `word` is valid, withheld or not.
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

fn is_among(word: impl Iterator<Item = BoardTile>, words: &FxHashSet<Box<[u8]>>) -> bool {
    let (mut letters, mut length) = ([0; MAX_BOARD_SIZE], 0);
    for (letter, tile) in letters.iter_mut().zip(word) {
        (*letter, length) = (tile.letter().index() as u8, length + 1);
    }
    length > 1 && words.contains(&letters[..length])
}

impl fmt::Debug for WordIndex {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("WordIndex").field("bytes", &self.as_bytes().len()).finish_non_exhaustive()
    }
}
