//! What earlier searches with one rack found, on boards that differ by a move or so.
//!
//! A simulation tries many candidates against the same reply rack, and most of the board is the same
//! after each. A window that touches none of the squares on which two boards differ has the same plays,
//! with the same scores, on both. So if one board's best play lies in such a window, it is also the
//! best of all such windows on the other, where only the rest need a search.

use super::changes::Changes;
use super::equity::Valuation;
use super::ranking::Candidate;
use super::subracks::Subracks;
use crate::hand::SUBSETS;
use crate::lane::locate;
use crate::{RACK_SIZE, Rack};

/// It holds while the generator that it is used with takes up no other board.
#[derive(Default)]
pub(crate) struct Recall {
    /// The rack and the worth of its parts, on which all the rest depends.
    subject: Option<(Rack, [i16; SUBSETS], [i32; RACK_SIZE + 1])>,
    pub(super) subracks: Box<Subracks>,
    /// Best plays, each with the changes that had been made to the board, which it does not touch.
    found: Vec<(Candidate, Changes)>,
}

impl Recall {
    /// Whether it is about this rack and valuation. If not, it starts afresh with them.
    #[inline(always)]
    pub(super) fn knows(&mut self, rack: Rack, valuation: &Valuation) -> bool {
        let subject = Some((rack, valuation.kept, valuation.timing));
        let is_known = self.subject == subject;
        if !is_known {
            self.subject = subject;
            self.found.clear();
        }
        is_known
    }

    /// A play that stands after `changes`, and the squares that a better one must touch.
    #[inline(always)]
    pub(super) fn head_start(&self, changes: &Changes) -> Option<(Candidate, Changes)> {
        let (best, earlier) = self.found.iter().find(|(best, _)| stands(best, changes))?;
        Some((*best, changes.with(earlier)))
    }

    /// Notes the best play after `changes`.
    #[inline(always)]
    pub(super) fn note(&mut self, best: Candidate, changes: &Changes) {
        if stands(&best, changes) && self.found.iter().all(|(old, _)| old.action != best.action) {
            self.found.push((best, *changes));
        }
    }
}

#[inline(always)]
fn stands(candidate: &Candidate, changes: &Changes) -> bool {
    candidate.action.play().is_some_and(|play| {
        let (lane, start) = locate(play.start(), play.direction());
        !changes.touch(lane, start, play.word_len())
    })
}
