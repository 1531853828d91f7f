//! What each way for the round to end is worth.

use crate::game::position::{PLAYERS, Position};
use crate::rules::Rules;

/// With one round to come, a lead of this many typical wedges is worth odds of e to 1.
const ROUND_SPREAD: f64 = 5.0;
/// Where the game is already won or lost, money decides. This is a typical wedge's worth.
const TIE_BREAK: f64 = 1e-6;

/// What the advisor plays for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Goal {
    /// The most money from this round, on average.
    Money,
    /// The best chance of ending the game in the lead.
    Win,
}

/// Seats are counted from the player in turn.
pub(super) struct Stakes {
    goal: Goal,
    banked: [f64; PLAYERS],
    rounds_after: f64,
    /// What each of those rounds is expected to add to a lead.
    edge: f64,
    /// The least that a solved round pays.
    minimum: f64,
    /// The mean of the wedges that pay. It scales the model to any wheel.
    pub(super) typical_wedge: f64,
}

impl Stakes {
    pub(super) fn new(position: &Position, goal: Goal, rules: &Rules, typical_wedge: f64) -> Self {
        Self {
            goal,
            banked: position.turn.onwards().map(|seat| position.banked[seat.index()] as f64),
            rounds_after: position.rounds.saturating_sub(position.round + 1) as f64,
            edge: position.rivals.edge() * typical_wedge,
            minimum: rules.round_minimum as f64,
            typical_wedge,
        }
    }

    /// The worth, to the player in turn, of the player in seat `solver` solving with `money`.
    pub(super) fn worth(&self, solver: usize, money: f64) -> f64 {
        let money = money.max(self.minimum);
        let own = if solver == 0 { money } else { 0.0 };
        if self.goal == Goal::Money {
            return own;
        }
        let mut totals = self.banked;
        totals[solver] += money;
        let leads =
            totals[1..].iter().map(|rival| totals[0] - rival + self.edge * self.rounds_after);
        // Each rival's odds against us: all or nothing at the end, and before it a logistic curve
        // that widens as a sum of independent rounds does.
        let spread = ROUND_SPREAD * self.typical_wedge * self.rounds_after.sqrt();
        let odds = |lead: f64| if lead == 0.0 { 1.0 } else { (-lead / spread).exp() };
        1.0 / (1.0 + leads.map(odds).sum::<f64>()) + TIE_BREAK * own / self.typical_wedge
    }
}
