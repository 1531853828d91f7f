//! A short list of secrets that is played whole: a theme, or a teacher's words.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use rand::SeedableRng;
use rand::seq::SliceRandom;
use rand_chacha::ChaCha8Rng;
use wordwright_lexicon::{Alphabet, Letter, Lexicon};

use crate::hint::{Advisor, Hint};
use crate::layout::{Layout, Piece};
use crate::position::Position;
use crate::strategy::{Builtin, CountBy, Kind};

/// Words and phrases that are dealt in a shuffled order, with no repeat until all have come.
///
/// ```
/// use wordwright_hangman::play::Deck;
/// use wordwright_lexicon::Alphabet;
///
/// let (deck, left_out) = Deck::new(["apple", "candy cane", "42"], &Alphabet::english(), &|_| false);
/// assert_eq!((deck.len(), left_out), (2, vec!["42".to_owned()]));
/// assert_ne!(deck.deal(7, 0), deck.deal(7, 1));
/// ```
#[derive(Clone, Debug)]
pub struct Deck {
    entries: Vec<Layout>,
    alphabet: Alphabet,
}

impl Deck {
    /// The deck of `entries`, each once. With it come those that were left out, because they are
    /// no secret in `alphabet` or hold a word that `is_barred`.
    pub fn new(
        entries: impl IntoIterator<Item = impl AsRef<str>>,
        alphabet: &Alphabet,
        is_barred: &dyn Fn(&[Letter]) -> bool,
    ) -> (Self, Vec<String>) {
        let (mut kept, mut left_out, mut seen) = (Vec::new(), Vec::new(), HashSet::new());
        for text in entries.into_iter().filter(|text| !text.as_ref().trim().is_empty()) {
            match Layout::parse_secret(text.as_ref(), alphabet) {
                Ok(entry) if !words(&entry).any(|word| is_barred(&word)) => {
                    if seen.insert(entry.spell(&entry.letters(), alphabet)) {
                        kept.push(entry);
                    }
                }
                _ => left_out.push(text.as_ref().to_owned()),
            }
        }
        (Self { entries: kept, alphabet: alphabet.clone() }, left_out)
    }

    /// Only the entries with so many letters.
    #[must_use]
    pub fn within(mut self, lengths: &RangeInclusive<usize>) -> Self {
        self.entries.retain(|entry| lengths.contains(&entry.cells().count()));
        self
    }

    /// The number of entries.
    pub fn len(&self) -> usize {
        self.entries.len()
    }

    /// Whether there is no entry.
    pub fn is_empty(&self) -> bool {
        self.entries.is_empty()
    }

    /// The secret that follows `dealt` others of this `seed`. A deck that is used up is shuffled
    /// anew, and does not begin with the entry that came last.
    pub fn deal(&self, seed: u64, dealt: u32) -> Option<&Layout> {
        let size = self.len();
        let (pass, place) = ((dealt as usize).checked_div(size)?, dealt as usize % size);
        let shuffled = |pass: usize| {
            let (mut order, mut random) =
                (Vec::from_iter(0..size), ChaCha8Rng::seed_from_u64(seed));
            random.set_stream(pass as u64);
            order.shuffle(&mut random);
            order
        };
        // Two entries can only take turns. With more, the swap leaves a pass's last entry alone.
        let pass = if size > 2 { pass } else { 0 };
        let mut order = shuffled(pass);
        if pass > 0 && shuffled(pass - 1).last() == order.first() {
            order.swap(0, 1);
        }
        Some(&self.entries[order[place]])
    }

    /// The letter that most of the fitting entries hold, if any fits. It names no entry, which in
    /// so short a list would give the game away.
    pub fn hint(&self, position: &Position) -> Option<Hint> {
        let (board, lives) = (position.board(), position.lives_left());
        let alike = self.entries.iter().filter(|entry| {
            entry.cells().count() == board.cells().len()
                && entry.showing(board.cells()) == *position.layout()
        });
        let words = Lexicon::from_words(alike.map(Layout::letters), self.alphabet.clone()).ok()?;
        let plain = Layout::plain(board.cells().len());
        let plain = Position::of_board(&plain, board.clone(), position.refused().to_vec(), lives);
        let strategy = Builtin { kind: Kind::Consistent, count_by: CountBy::Words };
        Advisor::new(&words, strategy).hint(&plain, 0).ok().filter(|hint| hint.total > 0)
    }
}

/// Each run of letters.
fn words(entry: &Layout) -> impl Iterator<Item = Vec<Letter>> {
    let letter = |piece: &Piece| if let Piece::Cell(letter) = piece { *letter } else { None };
    let runs = entry.pieces().split(|piece| matches!(piece, Piece::Mark(_)));
    runs.map(move |run| run.iter().filter_map(letter).collect())
}
