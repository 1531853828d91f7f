//! The squares of a grid that may have changed.

use crate::lane::MAX_LANES;

#[derive(Clone, Copy)]
pub(super) struct Changes {
    pub(super) lanes: u64,
    /// By lane.
    pub(super) places: [u32; MAX_LANES],
}

impl Changes {
    pub(super) const NONE: Changes = Changes { lanes: 0, places: [0; MAX_LANES] };

    pub(super) fn all(size: usize) -> Changes {
        Changes { lanes: (1 << (2 * size)) - 1, places: [u32::MAX; MAX_LANES] }
    }

    #[inline(always)]
    pub(super) fn add(&mut self, index: usize, place: usize) {
        self.lanes |= 1 << index;
        self.places[index] |= 1 << place;
    }

    #[inline(always)]
    pub(super) fn with(&self, other: &Changes) -> Changes {
        let places = std::array::from_fn(|index| self.places[index] | other.places[index]);
        Changes { lanes: self.lanes | other.lanes, places }
    }

    /// Whether one of them is in a word, or just before or after it.
    #[inline(always)]
    pub(super) fn touch(&self, index: usize, start: usize, length: usize) -> bool {
        (self.places[index] << 1) >> start & ((4 << length) - 1) != 0
    }
}
