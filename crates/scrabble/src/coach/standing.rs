//! Whether the gap between two moves is more than noise.
//!
//! The thresholds here say what is worth a player's attention. They are choices, not fitted values.

use crate::{Candidate, Judgement, Method, Position, PreEndgame};

/// A simulated gap counts once it is this many standard errors, as for dropping a candidate.
pub(crate) const SURE_AT: f64 = 2.5;
/// With fewer deals, which move leads is mostly luck.
pub(crate) const LEAST_DEALS: u64 = 32;
/// A loss that may be more than this is unsettled, not close.
pub(crate) const CLOSE_LOSS: f64 = 0.05;
/// A smaller loss of chance is no mistake, however sure.
const LEAST_LOSS: f64 = 0.01;
/// A mistake that loses less chance and fewer points than these is slight.
const SLIGHT_LOSS: (f64, f64) = (0.03, 5.0);
/// Giving up this many points is a mistake even where the game is all but decided.
const MANY_POINTS: f64 = 10.0;
/// The same with no simulation to speak of, which leaves room for a sound sacrifice.
const VERY_MANY_POINTS: f64 = 20.0;

/// The leader's edge in chance over another move, and how far the draws may have put that out.
/// Deals that all came out alike show no error, so one deal's worth is added.
pub(crate) fn gap(leader: &Candidate, other: &Candidate) -> (f64, f64) {
    let deals = if is_dropped(leader, other) { leader.iterations } else { other.iterations };
    let noise = SURE_AT * other.gap_error + 1.0 / deals.unwrap_or(0).max(1) as f64;
    (leader.chance() - other.chance(), noise)
}

/// Whether the simulation gave a move up because it trailed, and not for lack of time.
fn is_dropped(leader: &Candidate, other: &Candidate) -> bool {
    other.iterations < leader.iterations
}

/// Whether a simulation shows that the leader wins more often.
pub(crate) fn wins_more(leader: &Candidate, other: &Candidate) -> bool {
    let (gap, noise) = gap(leader, other);
    gap > noise.max(LEAST_LOSS)
}

/// Whether a move trails by so little that one who chose it has had the right idea.
pub(crate) fn is_slight(method: Method, leader: &Candidate, other: &Candidate) -> bool {
    let points = match method {
        Method::Endgame => leader.spread() - other.spread(),
        _ => leader.equity - other.equity,
    };
    leader.chance() - other.chance() < SLIGHT_LOSS.0 && points < SLIGHT_LOSS.1
}

/// Whether a move came out ahead of another, however unsurely. Points decide between like chances.
pub(crate) fn is_better(method: Method, own: &Candidate, other: &Candidate) -> bool {
    let gap = own.chance() - other.chance();
    match method {
        Method::Endgame => own.spread() > other.spread(),
        Method::PreEndgame if gap != 0.0 => gap > 0.0,
        Method::Simulation if gap.abs() >= LEAST_LOSS => gap > 0.0,
        _ => own.equity > other.equity,
    }
}

/// What an exact search goes by.
pub(crate) fn worth(candidate: &Candidate, method: Method) -> f64 {
    if method == Method::Endgame { candidate.spread() } else { candidate.chance() }
}

/// How a move stands against one that a search put ahead of it: a mistake, close or unsettled.
pub(crate) fn judge(
    position: &Position,
    method: Method,
    leader: &Candidate,
    other: &Candidate,
) -> Judgement {
    let points = leader.equity - other.equity;
    match method {
        Method::Endgame | Method::PreEndgame if leader.estimated || other.estimated => {
            Judgement::Unsettled
        }
        Method::Endgame | Method::PreEndgame if worth(leader, method) > worth(other, method) => {
            Judgement::Mistake
        }
        Method::Endgame | Method::PreEndgame => Judgement::Close,
        // At the end of the game, equity says little.
        Method::Static if position.bag_len() <= PreEndgame::ADVISED_BAG => Judgement::Unsettled,
        Method::Static if points < MANY_POINTS => Judgement::Close,
        Method::Static if points < VERY_MANY_POINTS => Judgement::Unsettled,
        Method::Static => Judgement::Mistake,
        Method::Simulation => {
            let has_enough = other.iterations >= Some(LEAST_DEALS) || is_dropped(leader, other);
            let many = if has_enough { MANY_POINTS } else { VERY_MANY_POINTS };
            let (gap, noise) = gap(leader, other);
            if wins_more(leader, other) || points.min(leader.spread() - other.spread()) >= many {
                Judgement::Mistake
            } else if has_enough && gap + noise <= CLOSE_LOSS {
                Judgement::Close
            } else {
                Judgement::Unsettled
            }
        }
    }
}
