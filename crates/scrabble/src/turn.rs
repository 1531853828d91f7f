//! One line of a score sheet.

use crate::{Move, Rack};

/// Something that a score sheet records.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// A play, an exchange or a pass. A turn lost to a wrong challenge is a pass.
    Move(Move),
    /// An exchange of this many tiles, which are not known. It is 0 if their number is not either.
    HiddenExchange(usize),
    /// The player's last play is challenged off.
    Withdrawn,
    /// The player's last play stood a challenge.
    ChallengeBonus,
    /// The player went out and left the opponent with these tiles.
    GoingOut(Rack),
    /// The player loses the value of these tiles, which are still on their rack at the end.
    RackPenalty(Rack),
    /// The player overran the clock.
    TimePenalty,
}

/// One player's event, and what it did to their score.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Turn {
    /// The player, from 0 for the first.
    pub player: usize,
    /// As much as is known of the player's rack beforehand.
    pub rack: Rack,
    /// What happened.
    pub event: Event,
    /// The points gained or lost.
    pub score: i32,
    /// The player's score afterwards.
    pub total: i32,
}
