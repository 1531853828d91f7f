//! Whether to spin, buy a vowel or solve, and which letter to call.
//!
//! The rest of the turn is a small decision problem, which is solved backwards. The
//! [`forecast`] says how the board may open up, the [`stakes`] what each end of the round is worth,
//! the [`rivals`] what becomes of a lost turn, and the [`plan`] what the best play is worth from
//! each point on.

pub(super) mod advice;
mod curve;
mod forecast;
mod plan;
pub(super) mod rating;
pub(super) mod reason;
pub(super) mod rivals;
pub(super) mod stakes;
#[cfg(test)]
mod tests;
