//! The chance to win from a lead, fitted to English self-play by `cargo xtask fit`.

use crate::{Position, RankedMove};

/// With so many tiles in the bag: the points that having the turn is worth, and the lead that
/// multiplies the odds by e.
struct Knot {
    bag_len: usize,
    tempo: f64,
    scale: f64,
}

const fn knot(bag_len: usize, tempo: f64, scale: f64) -> Knot {
    Knot { bag_len, tempo, scale }
}

const KNOTS: &[Knot] = &[
    knot(0, 21.8, 19.0),
    knot(1, 15.2, 19.6),
    knot(2, 16.9, 22.2),
    knot(3, 17.9, 22.6),
    knot(4, 18.3, 23.4),
    knot(5, 20.4, 23.6),
    knot(6, 20.7, 24.6),
    knot(7, 20.0, 25.3),
    knot(8, 19.8, 25.5),
    knot(9, 19.6, 26.0),
    knot(10, 18.7, 27.3),
    knot(11, 20.2, 27.3),
    knot(12, 20.7, 27.7),
    knot(15, 20.6, 29.2),
    knot(18, 20.8, 31.2),
    knot(23, 20.8, 33.7),
    knot(30, 21.7, 37.1),
    knot(39, 21.6, 42.0),
    knot(49, 22.1, 46.0),
    knot(59, 21.8, 50.3),
    knot(70, 21.7, 57.5),
    knot(82, 17.7, 61.9),
];

/// What a game that ends with this lead counts for: a win, half of one, or none.
pub(crate) fn share_of_win(lead: i32) -> f64 {
    f64::from(lead.signum() + 1) / 2.0
}

/// The mover's chance to win after a move, judged by its equity with no look ahead.
pub(crate) fn static_chance(position: &Position, ranked: &RankedMove) -> f64 {
    if position.turns_left().is_some_and(|left| left <= 1) {
        return share_of_win(position.spread() + ranked.score());
    }
    let drawn = ranked.action().play().map_or(0, |play| play.tiles().len());
    let their_lead = -f64::from(position.spread()) - ranked.equity();
    1.0 - win_probability(their_lead, position.bag_len().saturating_sub(drawn))
}

/// The chance that the player to move wins, between equal players, with a draw counted as half.
///
/// `lead` is that player's lead in points, to which the difference between the two players' last
/// leaves should be added if it is known.
pub(crate) fn win_probability(lead: f64, bag_len: usize) -> f64 {
    let above = KNOTS.partition_point(|knot| knot.bag_len < bag_len).clamp(1, KNOTS.len() - 1);
    let (low, high) = (&KNOTS[above - 1], &KNOTS[above]);
    let share = ((bag_len - low.bag_len) as f64 / (high.bag_len - low.bag_len) as f64).min(1.0);
    let tempo = low.tempo + share * (high.tempo - low.tempo);
    // Past the last knot, the variance grows with the number of turns to come.
    let stretch = (bag_len as f64 / high.bag_len as f64).max(1.0).sqrt();
    let scale = (low.scale + share * (high.scale - low.scale)) * stretch;
    1.0 / (1.0 + (-(lead + tempo) / scale).exp())
}
