//! Cutting a board into the places that words fill.

use std::ops::Range;

use wordwright_lexicon::Letter;

use super::language::Model;
use super::pattern::{APOSTROPHE, HIDDEN, Pattern};
use super::token::english_word;
use crate::cell::Cell;

const POSITION_INPUTS: usize = 21;

/// The place of one word. A hyphen parts two slots; an apostrophe does not.
pub struct Slot {
    /// The slot's cells on the board. It is empty for `&`, which is read as AND.
    pub(crate) span: Range<usize>,
    /// The symbols of a [`Pattern`].
    pub(crate) cells: Vec<u8>,
    /// Whether no space parts it from the slot before.
    pub(crate) is_joined: bool,
    /// Where the slot stands on the board, as a network's inputs.
    pub(crate) position: [f32; POSITION_INPUTS],
}

impl Slot {
    pub(crate) fn pattern(&self, allowed: u64) -> Pattern<'_> {
        Pattern { cells: &self.cells, allowed }
    }

    /// Whether the slot has a hidden cell.
    pub(crate) fn is_open(&self) -> bool {
        self.cells.contains(&HIDDEN)
    }

    /// How many of its cells are hidden.
    pub(crate) fn hidden(&self) -> usize {
        self.cells.iter().filter(|&&cell| cell == HIDDEN).count()
    }

    /// Writes a word into the slot's cells of a board.
    pub(crate) fn fill(&self, board: &mut [Cell], spelling: &[u8]) {
        let cells = board[self.span.clone()].iter_mut().zip(spelling);
        for (cell, &symbol) in cells.filter(|(cell, _)| **cell == Cell::Hidden) {
            *cell = Cell::Letter(Letter::new(symbol));
        }
    }

    pub(crate) fn is_ampersand(&self) -> bool {
        self.span.is_empty()
    }
}

/// A board's slots from left to right.
pub(crate) fn cut(board: &[Cell], model: &Model) -> Vec<Slot> {
    let mut slots: Vec<Slot> = Vec::new();
    let mut start = 0;
    for run in board.chunk_by(|&a, &b| symbol(a).is_some() && symbol(b).is_some()) {
        let is_word = run.iter().any(|cell| cell.holds_letter());
        if is_word || (run == [Cell::Mark('&')] && model.english.is_some()) {
            let (span, cells) = match is_word {
                true => (start..start + run.len(), run.iter().filter_map(|&c| symbol(c)).collect()),
                false => (start..start, english_word("and")),
            };
            let touches = |last: &Slot| !board[last.span.end..start].contains(&Cell::Space);
            let is_joined = slots.last().is_some_and(touches);
            slots.push(Slot { span, cells, is_joined, position: [0.0; POSITION_INPUTS] });
        }
        start += run.len();
    }
    for at in 0..slots.len() {
        slots[at].position = position(board, &slots, at).map(f32::from);
    }
    slots
}

fn symbol(cell: Cell) -> Option<u8> {
    match cell {
        Cell::Hidden => Some(HIDDEN),
        Cell::Letter(letter) => Some(letter.index() as u8),
        Cell::Mark('\'') => Some(APOSTROPHE),
        Cell::Space | Cell::Mark(_) => None,
    }
}

fn position(board: &[Cell], slots: &[Slot], at: usize) -> [bool; POSITION_INPUTS] {
    let (slot, next, count) = (&slots[at], slots.get(at + 1), slots.len());
    let next_length = next.map_or(0, |next| next.cells.len());
    [
        at == 0,
        at == 1,
        at + 1 == count,
        at + 2 == count,
        at + 3 == count,
        count == 1,
        count == 2,
        count == 3,
        count == 4,
        count > 6,
        slot.is_joined,
        next.is_some_and(|next| next.is_joined),
        slot.is_ampersand(),
        next.is_some_and(Slot::is_ampersand),
        slots.iter().any(Slot::is_ampersand),
        board.get(slot.span.end) == Some(&Cell::Mark('.')),
        board.last() == Some(&Cell::Mark('?')),
        next_length == 1,
        next_length == 2,
        next_length == 3,
        next_length > 6,
    ]
}
