//! A play as the generator finds it.

use crate::hand::part_of;
use crate::{Play, Rack};

/// A legal play and its score.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct ScoredPlay {
    pub(super) play: Play,
    pub(super) score: i32,
    pub(super) used: u8,
}

impl ScoredPlay {
    /// The play.
    #[inline]
    pub fn play(&self) -> Play {
        self.play
    }

    /// The points that it scores, without any for going out.
    #[inline]
    pub fn score(&self) -> i32 {
        self.score
    }

    /// Bit `n` is set if it uses the rack's `n`th tile. Of equal tiles it uses the first.
    #[inline]
    pub(crate) fn used_slots(&self) -> u8 {
        self.used
    }

    /// What stays of the rack that it was generated for.
    #[inline]
    pub fn leave(&self, rack: Rack) -> Rack {
        part_of(rack, !self.used)
    }
}
