//! The whole show: its rules, computer players and an advisor.
//!
//! A [`Game`] alone holds the answers. A [`Contestant`] and the advisor are given a [`Position`],
//! which is what a player can see, so none of them can cheat. A [`Session`] is a game against the
//! computer, and a [`Match`] compares players over many games.

mod advisor;
mod autoplay;
mod belief;
mod bonus;
mod deal;
mod event;
mod layout;
mod moves;
mod player;
mod pool;
mod position;
mod question;
mod recap;
mod round;
mod session;
mod setup;
mod show;
mod situation;
#[cfg(test)]
mod tests;
mod toss_up;

pub use advisor::advice::{Action, Choice, advise};
pub use advisor::rating::{RatedMove, rate_moves};
pub use advisor::reason::{Reason, ReasonKind};
pub use advisor::rivals::Rivals;
pub use advisor::stakes::Goal;
pub use autoplay::{IllegalMove, Match, PlayerResult, Standing};
pub use belief::{Belief, Guesser, Memoised};
pub use deal::{Deal, DealError};
pub use event::Event;
pub use layout::{draw, fits};
pub use moves::{Move, MoveError};
pub use player::{Contestant, Player};
pub use pool::Pool;
pub use position::{PLAYERS, Phase, Position, Seat};
pub use question::{LikelyAnswer, Question};
pub use recap::EndedPuzzle;
pub use session::{Session, View};
pub use setup::{Mode, Setup};
pub use show::Game;
pub use situation::{Situation, SituationError};

pub use crate::rules::{Money, Rules, RulesError, Wedge};
