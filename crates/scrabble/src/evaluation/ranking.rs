//! Ranks moves by their chance to win.

use super::Model;
use super::ending::Threats;
use super::forecast::{Forecast, logistic};
use super::midgame::{Surroundings, mean_points};
use crate::simulate::{share_of_win, static_chance};
use crate::{Leaves, Move, MoveGenerator, Position, RankBy, RankedMove};

/// The most that the evaluation may hold a move to gain on the best by equity, in average tiles'
/// points. Training sees few moves from further down, and with this limit a ranking can stop early.
const MOST_GAIN: f32 = 10.0;

/// Past these log odds, 99 to 1 either way, an ending is taken as decided, and is played for points.
const DECIDED: f32 = 4.6;

/// A move with its chance to win.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct ValuedMove {
    pub(crate) ranked: RankedMove,
    pub(crate) chance: f64,
    /// Whether the move ends the game.
    pub(crate) is_exact: bool,
    /// What it is ranked by: the log of its odds, and then its expected lead.
    merit: (f32, f32),
}

impl ValuedMove {
    fn new(ranked: RankedMove, log_odds: f32) -> ValuedMove {
        ValuedMove { ranked, chance: logistic(log_odds), is_exact: false, merit: (log_odds, 0.0) }
    }
}

/// The `top` best moves by value, or all if `top` is 0, and then those of `include` that are not
/// among them.
pub(crate) fn value_with(
    generator: &mut MoveGenerator,
    position: &Position,
    leaves: &Leaves,
    top: usize,
    include: &[Move],
) -> Vec<ValuedMove> {
    let all = generator.rank(position, leaves, RankBy::Equity, 0).moves;
    let mut valued = rank_by_value(generator, position, leaves, &all, top);
    for &action in include {
        if !valued.iter().any(|listed| listed.ranked.action().is_same(&action))
            && let Some(own) = generator.evaluate(position, leaves, action)
        {
            let pair = rank_by_value(generator, position, leaves, &[all[0], own], 0);
            valued.extend(pair.into_iter().find(|listed| listed.ranked == own));
        }
    }
    valued
}

/// The `top` best of `moves`, which are in the order of their equities, or all of them if `top` is 0.
/// Leaves that have no evaluation keep that order.
pub(crate) fn rank_by_value(
    generator: &mut MoveGenerator,
    position: &Position,
    leaves: &Leaves,
    moves: &[RankedMove],
    top: usize,
) -> Vec<ValuedMove> {
    let top = if top == 0 { usize::MAX } else { top };
    generator.set_board(position.board());
    let mut valued = match leaves.evaluation().map(|evaluation| &*evaluation.0) {
        Some(model) if position.bag_len() > 0 => {
            with_bag(model, generator, position, leaves, moves, top)
        }
        // The ending's network is about going out, which last turns make worthless.
        Some(model) if position.endgame_rack().is_some() && position.turns_left().is_none() => {
            with_empty_bag(model, generator, position, moves)
        }
        _ => {
            let by_equity = |ranked: &RankedMove| ValuedMove {
                chance: static_chance(position, ranked),
                ..ValuedMove::new(*ranked, 0.0)
            };
            moves.iter().take(top).map(by_equity).collect()
        }
    };
    valued.sort_by(|a, b| b.merit.0.total_cmp(&a.merit.0).then(b.merit.1.total_cmp(&a.merit.1)));
    valued.truncate(top);
    // A decided ending is ranked by points, and no move is to show more chance than a better one.
    let mut most = 1.0;
    for listed in &mut valued {
        listed.chance = listed.chance.min(most);
        most = listed.chance;
    }
    valued
}

/// Values moves until none of the rest could be among the `top` best.
fn with_bag(
    model: &Model,
    generator: &mut MoveGenerator,
    position: &Position,
    leaves: &Leaves,
    moves: &[RankedMove],
    top: usize,
) -> Vec<ValuedMove> {
    let (rules, bag_len) = (generator.rules(), position.bag_len());
    let surroundings =
        Surroundings::new(rules, leaves, &model.spelling, position.unseen(), bag_len);
    let most_gain = MOST_GAIN * mean_points(rules);
    let mut first = None::<(f64, Forecast)>;
    let (mut valued, mut best) = (Vec::new(), Vec::<f32>::new());
    for ranked in moves {
        let limit = first.map_or(f32::MAX, |(equity, forecast)| {
            let lead = forecast.lead + (ranked.equity() - equity) as f32 + most_gain;
            Forecast { lead, ..forecast }.log_odds()
        });
        if best.get(top - 1).is_some_and(|&bar| limit <= bar) {
            break;
        }
        let forecast = generator.after(ranked.action(), |generator| {
            model.forecast(generator, &surroundings, position.spread(), ranked)
        });
        first.get_or_insert((ranked.equity(), forecast));
        // Training never sees a pass, which wastes a turn as an exchange does and draws nothing.
        let waste = if ranked.action() == Move::Pass { most_gain * forecast.slope() } else { 0.0 };
        let merit = forecast.log_odds().min(limit) - waste;
        valued.push(ValuedMove::new(*ranked, merit));
        if top < moves.len() {
            best.insert(best.partition_point(|&other| other >= merit), merit);
        }
    }
    valued
}

fn with_empty_bag(
    model: &Model,
    generator: &mut MoveGenerator,
    position: &Position,
    moves: &[RankedMove],
) -> Vec<ValuedMove> {
    let theirs = position.endgame_rack().unwrap_or_default();
    let threats = Threats::new(generator, position.rack(), theirs);
    let value = |ranked: &RankedMove| {
        if !ranked.leave().is_empty() {
            let guess = model.ending_guess(position.spread(), ranked);
            let outputs = model.ending.run(&threats.inputs(ranked));
            let forecast = Forecast::corrected(guess.lead, guess.scale, outputs);
            let merit = (forecast.log_odds().clamp(-DECIDED, DECIDED), forecast.lead);
            return ValuedMove { merit, ..ValuedMove::new(*ranked, forecast.log_odds()) };
        }
        // The equity of going out is just what it adds to the lead. A sure win beats any estimate.
        let lead = position.spread() + ranked.equity() as i32;
        let log_odds = [-DECIDED, 0.0, f32::MAX][(lead.signum() + 1) as usize];
        let merit = (log_odds, lead as f32);
        ValuedMove { ranked: *ranked, chance: share_of_win(lead), is_exact: true, merit }
    };
    moves.iter().map(value).collect()
}
