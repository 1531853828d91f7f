//! Keeping slurs and obscenities out of what the solver offers.
//!
//! The model flags the words of its own lists. The solver's marked words add those that no list
//! of the model holds, which a guess or an archive could bring back, and marked expressions.

use super::fits::Lists;
use crate::cell::Cell;
use crate::model::pattern::{APOSTROPHE, Pattern};
use crate::model::slot::Slot;
use crate::model::vocabulary::{Flags, Listing, Vocabulary};

/// A shorter marked word inside a longer one is an accident of spelling, unless it comes first.
const SHORTEST_INSIDE: usize = 4;
const SHORTEST_AT_START: usize = 3;
/// Words that run together into fewer letters, such as WHO RE, do so by accident.
const SHORTEST_EXPRESSION: usize = 6;
const MOST_WORDS_IN_EXPRESSION: usize = 4;

impl Lists<'_> {
    /// Tells whether a listed word that fits `pattern` may be offered.
    pub(crate) fn permits(self, pattern: Pattern) -> impl Fn(&Listing) -> bool + use<> {
        // Thousands of words may be asked about, so the few marked ones are looked up instead.
        let (is_family, mut unflagged) = (self.marked.is_some(), Vec::new());
        if let Some(marked) = self.marked {
            marked.scan(pattern, |word| {
                let listed = self.find(word.spelling).filter(|w| !w.flags.has(Flags::OFFENSIVE));
                unflagged.extend(listed.map(|listed| listed.id));
            });
        }
        move |word| {
            !(is_family && (word.flags.has(Flags::OFFENSIVE) || unflagged.contains(&word.id)))
        }
    }

    /// Whether a spelling must not be offered: it is marked, or no list vouches for it and it is
    /// built on a marked word.
    pub(crate) fn is_offensive(self, spelling: &[u8]) -> bool {
        let Some(marked) = self.marked else { return false };
        let is_marked = |part: &[u8]| {
            marked.find(part).is_some()
                || self.find(part).is_some_and(|word| word.flags.has(Flags::OFFENSIVE))
        };
        spelling.split(|&symbol| symbol == APOSTROPHE).any(|word| {
            let inside = (SHORTEST_INSIDE..word.len()).flat_map(|length| word.windows(length));
            let mut parts = inside.chain(word.get(..SHORTEST_AT_START));
            is_marked(word) || (self.find(word).is_none() && parts.any(is_marked))
        })
    }
}

/// Whether neighbouring words of a filled board, one of which `counts`, run together into a marked
/// word. That is how expressions are marked.
pub(crate) fn holds_expression(
    marked: &Vocabulary,
    slots: &[Slot],
    cells: &[Cell],
    counts: fn(&Slot) -> bool,
) -> bool {
    let mut letters = Vec::new();
    let runs = (2..=MOST_WORDS_IN_EXPRESSION).flat_map(|words| slots.windows(words));
    runs.filter(|run| run.iter().any(counts)).any(|run| {
        let cells = run.iter().flat_map(|slot| &cells[slot.span.clone()]);
        letters.clear();
        letters.extend(cells.filter_map(|cell| Some(cell.letter()?.index() as u8)));
        letters.len() >= SHORTEST_EXPRESSION && marked.find(&letters).is_some()
    })
}
