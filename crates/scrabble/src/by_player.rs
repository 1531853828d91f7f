//! One value for each of the two players.

use std::ops::{Deref, DerefMut};

/// One value for each of the two players. It is indexed by player, like the array that it holds.
///
/// In a game, player 0 is the one who started. In a position, player 0 is the one to move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct ByPlayer<T>(pub [T; 2]);

impl<T> ByPlayer<T> {
    /// What `change` makes of each player's value.
    #[inline]
    pub fn map<U>(self, change: impl FnMut(T) -> U) -> ByPlayer<U> {
        ByPlayer(self.0.map(change))
    }

    /// The same values, with the players changing places.
    #[inline]
    #[must_use]
    pub fn swapped(self) -> ByPlayer<T> {
        let [first, second] = self.0;
        ByPlayer([second, first])
    }

    /// The same values, with that of `player` first.
    #[inline]
    #[must_use]
    pub fn seen_by(self, player: usize) -> ByPlayer<T> {
        if player == 0 { self } else { self.swapped() }
    }
}

impl<T> Deref for ByPlayer<T> {
    type Target = [T; 2];

    #[inline]
    fn deref(&self) -> &[T; 2] {
        &self.0
    }
}

impl<T> DerefMut for ByPlayer<T> {
    #[inline]
    fn deref_mut(&mut self) -> &mut [T; 2] {
        &mut self.0
    }
}

impl<T: PartialEq> PartialEq<[T; 2]> for ByPlayer<T> {
    fn eq(&self, other: &[T; 2]) -> bool {
        self.0 == *other
    }
}
