//! A number that may not be proved yet.

/// What is known about a number. The two ends meet once it is proved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Bounds {
    /// It is no smaller than this.
    pub at_least: usize,
    /// It is no larger than this.
    pub at_most: usize,
}

impl Bounds {
    /// The number, if the bounds leave only one.
    pub fn proved(self) -> Option<usize> {
        (self.at_least == self.at_most).then_some(self.at_least)
    }
}
