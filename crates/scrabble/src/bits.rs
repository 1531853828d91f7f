//! Loops over bit sets.

/// The places of the set bits, lowest first.
#[inline(always)]
pub(crate) fn ones(set: impl Into<u64>) -> Ones {
    Ones(set.into())
}

pub(crate) struct Ones(u64);

impl Iterator for Ones {
    type Item = usize;

    #[inline(always)]
    fn next(&mut self) -> Option<usize> {
        if self.0 == 0 {
            return None;
        }
        let place = self.0.trailing_zeros();
        self.0 &= self.0 - 1;
        Some(place as usize)
    }
}
