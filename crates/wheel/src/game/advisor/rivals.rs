//! What the other two players do with a turn that is lost to them.

use serde::{Deserialize, Serialize};

use super::forecast::BoardAhead;

// Against the solver.
/// The chance of still winning the round after losing the turn, on an open board.
const BEST_COMEBACK: f64 = 0.27;
/// Below about this much doubt, that chance fades.
const COMEBACK_DOUBT: f64 = 1.5;
/// Below about this much doubt, the next player solves at once.
const RIVAL_DOUBT: f64 = 0.7;
/// On an open board, the last player's share of the rounds that rivals win.
const THIRD_SEAT: f64 = 0.38;
/// The shares of the money left on the board that we, or a rival, go on to earn before solving.
const OWN_TAKE: f64 = 0.35;
const RIVAL_TAKE: f64 = 0.2;

// Against people. These are the best of thirteen settings in matches against `casual`, which
// differed little. None is measured on contestants.
/// Half of all people see a plain answer once this share of its cells shows.
const SIGHT: f64 = 0.65;
/// So much more of the board multiplies the odds of seeing it by e.
const SIGHT_SPREAD: f64 = 0.06;
/// The chance that someone who does not see the answer keeps the turn for one more letter.
const BLIND_HIT: f64 = 0.55;
/// The chance of winning the round when the turn comes back with the answer still in doubt.
const OPEN_WIN: f64 = 0.45;
/// The share of the money on the board that we earn once the turn is back.
const TAKE_FROM_PEOPLE: f64 = 0.2;
/// In typical wedges, how much more a player with the solver banks in a round than a person.
const EDGE: f64 = 4.0;

/// How soon the other players see the answer.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "clap", derive(clap::ValueEnum))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Rivals {
    /// They need about two thirds of the board, as contestants do.
    #[default]
    People,
    /// They solve as soon as the solver is sure.
    Solver,
}

/// How a round ends after we have lost the turn.
#[derive(Clone, Copy)]
pub(super) struct Aftermath {
    /// The chance that we still win it.
    pub(super) comeback: f64,
    /// The last player's share of the rounds that rivals win.
    pub(super) third_seat: f64,
    /// The shares of the money on the board that we, or a rival, earn on the way to winning.
    pub(super) own_take: f64,
    pub(super) rival_take: f64,
}

impl Rivals {
    pub(super) fn aftermath(self, board: BoardAhead) -> Aftermath {
        match self {
            Self::People => among_people(board),
            Self::Solver => among_solvers(board.doubt),
        }
    }

    /// The lead, in typical wedges, that each round to come is expected to add.
    pub(super) fn edge(self) -> f64 {
        match self {
            Self::People => EDGE,
            Self::Solver => 0.0,
        }
    }

    /// The chance that a rival has rung in by the time that a share of a toss-up's cells shows.
    pub(super) fn rung_in(self, shown: f64) -> f64 {
        match self {
            Self::People => (1.0 - (1.0 - sees(shown)).powi(2)).max(shown.powi(16)),
            Self::Solver => shown.powi(2),
        }
    }
}

/// The plainer the answer, the likelier that the very next player solves, and with less money.
fn among_solvers(doubt: f64) -> Aftermath {
    let unsure = 1.0 - (-doubt / RIVAL_DOUBT).exp();
    Aftermath {
        comeback: BEST_COMEBACK * (1.0 - (-doubt / COMEBACK_DOUBT).exp()),
        third_seat: THIRD_SEAT * unsure,
        own_take: OWN_TAKE,
        rival_take: RIVAL_TAKE * unsure,
    }
}

/// Follows both rivals' turns a letter at a time: each sees the answer, finds a letter or misses.
fn among_people(board: BoardAhead) -> Aftermath {
    // The chances that each rival has the turn with so many more letters found.
    let mut in_turn = [1.0, 0.0];
    let (mut solved, mut returned, mut comeback) = ([0.0; 2], 0.0, 0.0);
    let (mut own_take, mut rival_take) = (0.0, 0.0);
    for found in 0..=board.letters {
        let left = 1.0 - found as f64 / board.letters.max(1) as f64;
        let confidence = board.confidence_with_hidden(left);
        let is_full = found == board.letters;
        let solves = if is_full { 1.0 } else { confidence * sees(1.0 - board.hidden * left) };
        let mut passed = 0.0;
        for (chance, solved) in in_turn.iter_mut().zip(&mut solved) {
            let here = *chance + passed;
            *solved += here * solves;
            rival_take += here * solves * (1.0 - left);
            *chance = here * (1.0 - solves) * BLIND_HIT;
            passed = here * (1.0 - solves) * (1.0 - BLIND_HIT);
        }
        let won = passed * (confidence + (1.0 - confidence) * OPEN_WIN);
        returned += passed;
        comeback += won;
        own_take += won * left * TAKE_FROM_PEOPLE;
    }
    let share = |part: f64, whole: f64| if whole > 0.0 { part / whole } else { 0.0 };
    Aftermath {
        comeback,
        third_seat: share(solved[1] + (returned - comeback) / 2.0, 1.0 - comeback),
        own_take: share(own_take, comeback),
        rival_take: share(rival_take, solved[0] + solved[1]),
    }
}

/// The chance that a person sees an answer of which the solver is sure.
fn sees(shown: f64) -> f64 {
    1.0 / (1.0 + ((SIGHT - shown) / SIGHT_SPREAD).exp())
}
