//! The learned evaluation: the chance to win after a move, with no search.
//!
//! Equity is a good first guess at what a move is worth, so a network learns only what equity
//! misses, and how much luck is left in the game. One network sees the [middle game](midgame) and
//! another the [ending]. A [`Forecast`] turns their outputs into a chance.

pub(crate) mod ending;
pub(crate) mod forecast;
mod format;
pub(crate) mod midgame;
pub(crate) mod network;
mod ranking;
pub(crate) mod spelling;
#[cfg(test)]
pub(crate) mod tests;

use std::fmt;
use std::sync::Arc;

use self::forecast::{Curve, Forecast};
use self::midgame::Surroundings;
use self::network::Network;
pub(crate) use self::ranking::{ValuedMove, rank_by_value, value_with};
use self::spelling::Spelling;
use crate::{LeavesError, MoveGenerator, RankedMove};

/// A trained judge of the position after a move: of the leave against the unseen tiles, the lanes,
/// hooks and premiums that are open, the lead and the bag. Clones share their data.
///
/// It corrects equity, so it goes with a table of [`Leaves`](crate::Leaves::with_evaluation), and
/// [`Training`](crate::Training) makes both. It reads the board through the words in use, so it suits
/// any word list of its language. [`RankBy::Value`](crate::RankBy::Value) ranks moves by it.
#[derive(Clone, PartialEq)]
pub struct Evaluation(pub(crate) Arc<Model>);

#[derive(Clone, PartialEq)]
pub(crate) struct Model {
    pub(crate) curve: Curve,
    pub(crate) spelling: Spelling,
    pub(crate) midgame: Network,
    pub(crate) ending: Network,
}

impl Evaluation {
    /// Reads what [`Evaluation::to_bytes`] gave.
    ///
    /// # Errors
    /// If the bytes are damaged, or of a later version.
    pub fn from_bytes(bytes: &[u8]) -> Result<Evaluation, LeavesError> {
        format::read(bytes).map(|model| Evaluation(Arc::new(model)))
    }

    /// The form to store, of about 18 KB.
    pub fn to_bytes(&self) -> Vec<u8> {
        format::write(&self.0)
    }

    /// The model with its weights rounded as they are stored.
    pub(crate) fn of(model: &Model) -> Result<Evaluation, LeavesError> {
        Evaluation::from_bytes(&format::write(model))
    }
}

impl Model {
    /// The forecast that a network corrects, for a player who led by `spread` before the move.
    pub(crate) fn first_guess(&self, spread: i32, made: &RankedMove, bag_after: usize) -> Forecast {
        let lead = spread as f32 + made.equity() as f32 + self.curve.drift;
        Forecast { lead, scale: self.curve.scale(bag_after), steepness: 1.0 }
    }

    /// The same for a move with the bag empty, where far less is left to chance.
    pub(crate) fn ending_guess(&self, spread: i32, made: &RankedMove) -> Forecast {
        let lead = spread as f32 + made.equity() as f32;
        Forecast { lead, scale: self.curve.scale(0) / 3.0, steepness: 1.0 }
    }

    /// The forecast after a move with tiles in the bag, which is on the generator's board.
    pub(crate) fn forecast(
        &self,
        generator: &MoveGenerator,
        surroundings: &Surroundings,
        spread: i32,
        made: &RankedMove,
    ) -> Forecast {
        let guess = self.first_guess(spread, made, surroundings.bag_after(made));
        let outputs = self.midgame.run(&surroundings.inputs(generator, made));
        Forecast::corrected(guess.lead, guess.scale, outputs)
    }
}

impl fmt::Debug for Evaluation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Evaluation").finish_non_exhaustive()
    }
}
