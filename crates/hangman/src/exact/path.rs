//! Bounds from the positions that differ only in having fewer misses.
//!
//! Take a missed letter off a board, and the words that fit are a superset, which wins at least as
//! much with the same lives. The search has usually met that superset, since it tries each set with
//! a life fewer. If the letter is rare the two sets are nearly equal, and the bound is tight. The
//! superset's words are not at hand, so its result is kept under a key made from the board.

use std::hint::select_unpredictable;

use wordwright_lexicon::Letter;

use super::roster::Roster;
use super::table::{Knowledge, TranspositionTable, scramble};

/// The answers that led to a set, in any order.
#[derive(Clone, Copy)]
pub(super) struct Path {
    /// Identifies the set at which the search began, and the hits since.
    hits: u64,
    /// The missed letters, as the bits that [`Roster::rarity`] gives.
    missed: u64,
}

impl Path {
    /// The path of the set with this key, when the search begins there.
    pub(super) fn start(key: u64) -> Self {
        Self { hits: scramble(key), missed: 0 }
    }

    #[inline(always)]
    pub(super) fn after_hit(self, letter: Letter, answer: u32) -> Self {
        Self {
            hits: self.hits ^ scramble(!(u64::from(answer) << 8 | letter.index() as u64)),
            ..self
        }
    }

    #[inline(always)]
    pub(super) fn after_miss(self, letter: Letter, roster: &Roster) -> Self {
        Self { missed: self.missed | roster.rarity(letter), ..self }
    }

    #[inline(always)]
    fn key(self, missed: u64) -> u64 {
        scramble(self.hits ^ missed)
    }

    /// Notes that the set wins no more than the weight `wins`.
    #[inline(always)]
    pub(super) fn note(self, table: &TranspositionTable, lives: u32, wins: u32, work: u64) {
        // An entry that is not exact is one that was not found, or that could not hold the number.
        table.put(self.key(self.missed), lives, Knowledge { loss: wins, is_exact: true }, work);
    }

    /// A lower bound on the loss of the set, whose words have this `weight`. It comes from the
    /// boards without the rarest missed letter, the next rarest, or both.
    #[inline(always)]
    pub(super) fn floor(self, table: &TranspositionTable, lives: u32, weight: u32) -> u32 {
        let without_first = self.missed & self.missed.wrapping_sub(1);
        let without_both = without_first & without_first.wrapping_sub(1);
        let without_second = self.missed ^ without_first ^ without_both;
        let noted = |missed| {
            let noted = table.get(self.key(missed), lives);
            select_unpredictable(noted.is_exact, noted.loss.min(weight), weight)
        };
        let own = noted(self.missed);
        let wins =
            own.min(noted(without_first)).min(noted(without_second)).min(noted(without_both));
        // The sets with one more miss can use this bound too.
        if wins < own {
            self.note(table, lives, wins, 1);
        }
        weight - wins
    }
}
