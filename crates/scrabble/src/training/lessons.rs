//! What the evaluation learns from: the likely moves of self-play's turns, each played on for a
//! few plies with the same draws.
//!
//! A game's result says almost nothing about one move. The gaps between the moves of one turn, two
//! plies later and with the evaluation so far standing in for the rest, say far more.

use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::evaluation::ending::Threats;
use crate::evaluation::forecast::{Curve, Forecast};
use crate::evaluation::midgame::{Surroundings, mean_points};
use crate::evaluation::{Model, rank_by_value};
use crate::simulate::{deal_with, play_on};
use crate::{
    Leaves, MoveGenerator, Position, RACK_SIZE, Rack, RankBy, RankedMove, SelfPlay, SelfPlayTurn,
    Setup,
};

/// The moves of a turn that are compared: the best few, and others at random from the next best.
const MOVES: usize = 8;
const BEST_MOVES: usize = 3;
const NEXT_BEST: usize = 40;
/// The others trail the best by at most this, in average tiles' points.
const MOST_BEHIND: f64 = 10.0;
/// The deals and the plies that each move is played on for.
const DEALS: u64 = 3;
const PLIES: usize = 2;
/// Of the turns with a large bag, which are much alike, one in this many is taken.
const ONE_IN: u32 = 2;

/// The replies pay no heed to the lead, so one rollout shows the chance to win at any. It is noted
/// at these, in scales.
pub(super) const LEADS: [f32; 6] = [-2.5, -1.5, -0.5, 0.5, 1.5, 2.5];

/// Inputs are kept as whole numbers of these parts, which halves the memory.
pub(super) const PARTS: f32 = 512.0;

/// One move, with the lead that makes its turn's first move level.
pub(super) struct Example {
    /// The forecast before the network corrects it.
    pub(super) lead: f32,
    pub(super) scale: f32,
    /// By [`LEADS`].
    pub(super) chances: [f32; LEADS.len()],
}

/// The moves of one turn.
pub(super) struct Lesson {
    pub(super) examples: Vec<Example>,
    /// Each example's inputs in turn.
    pub(super) inputs: Vec<i16>,
}

/// A turn of self-play.
pub(super) struct Moment {
    /// With the opponent's last leave as their shown tiles.
    position: Position,
    chosen: RankedMove,
    /// The mover's lead at the end of the game.
    final_lead: i32,
}

pub(super) fn moments(
    self_play: &mut SelfPlay,
    leaves: &Leaves,
    seed: u64,
    deal: u64,
) -> Vec<Moment> {
    let (rules, mut turns, mut kept) = (self_play.rules().clone(), Vec::new(), Rack::EMPTY);
    let scores = self_play.play([leaves; 2], seed, deal, |turn| {
        let SelfPlayTurn { board, player, spread, chosen, .. } = turn;
        let rack = Rack::from_tiles(chosen.leave().iter().chain(chosen.action().used().iter()));
        let setup = Setup::new(&rules).with_board(board.clone()).with_scores(spread, 0);
        let setup = setup.with_rack(rack.unwrap_or_default()).with_opponent_rack(kept);
        turns.push((player, Setup { shown_tiles: kept, ..setup }, chosen));
        kept = chosen.leave();
    });
    let moment = |(player, setup, chosen): (usize, Setup, RankedMove)| Moment {
        position: Position::new(setup, &rules).expect("the turn was played"),
        chosen,
        final_lead: scores[player] - scores[1 - player],
    };
    turns.into_iter().map(moment).collect()
}

/// For each turn with tiles in the bag: the bag after it, how the lead changed from then on, and
/// the leave's value.
pub(super) fn outcomes(moments: &[Moment], leaves: &Leaves) -> Vec<[f64; 3]> {
    let outcome = |Moment { position, chosen, final_lead }: &Moment| {
        let laid = chosen.action().play().map_or(0, |play| play.tiles().len());
        let change = f64::from(final_lead - position.spread()) - chosen.equity();
        [position.bag_len().saturating_sub(laid) as f64, change, leaves.value(chosen.leave())]
    };
    moments.iter().filter(|moment| moment.position.bag_len() > 0).map(outcome).collect()
}

/// Fits a straight line to the variance of the change in the lead, by the tiles in the bag.
pub(super) fn fit_curve(outcomes: &[[f64; 3]]) -> Curve {
    let mean = |of: &dyn Fn(&[f64; 3]) -> f64| {
        outcomes.iter().map(of).sum::<f64>() / outcomes.len().max(1) as f64
    };
    let [bag, drift, leave] = [0, 1, 2].map(|n| mean(&|turn| turn[n]));
    let square = |turn: &[f64; 3]| (turn[1] - drift).powi(2);
    let bag_variance = mean(&|turn| (turn[0] - bag).powi(2)).max(1.0);
    let per_tile = (mean(&|turn| (turn[0] - bag) * square(turn)) / bag_variance).max(0.0);
    let base = (mean(&square) - per_tile * bag).max(mean(&square) / 10.0).max(1.0);
    Curve {
        drift: drift as f32,
        variance: [base as f32, per_tile as f32],
        leave: [leave as f32, mean(&|turn| (turn[2] - leave).powi(2)) as f32],
    }
}

/// Makes lessons with `model`, which is the evaluation of `leaves`.
pub(super) struct Teacher<'a> {
    pub(super) generator: MoveGenerator,
    pub(super) leaves: &'a Leaves,
    pub(super) model: &'a Model,
}

impl Teacher<'_> {
    /// One game's lessons for the middle game, and those for the ending.
    pub(super) fn lessons(&mut self, moments: &[Moment], seed: u64) -> [Vec<Lesson>; 2] {
        let mut rng = ChaCha8Rng::seed_from_u64(seed);
        let mut lessons = [Vec::new(), Vec::new()];
        for Moment { position, .. } in moments {
            if position.bag_len() < 2 * RACK_SIZE || rng.random_ratio(1, ONE_IN) {
                let lesson = self.lesson(position, &mut rng);
                lessons[usize::from(position.bag_len() == 0)].extend(lesson);
            }
        }
        lessons
    }

    /// The best by equity comes first.
    fn pick_moves(&mut self, position: &Position, rng: &mut ChaCha8Rng) -> Vec<RankedMove> {
        let Teacher { generator, leaves, .. } = self;
        let top = if position.bag_len() == 0 { 0 } else { NEXT_BEST };
        let mut moves = generator.rank(position, leaves, RankBy::Equity, top).moves;
        if position.bag_len() > 0 {
            let least = moves[0].equity() - MOST_BEHIND * f64::from(mean_points(generator.rules()));
            let near = moves.partition_point(|ranked| ranked.equity() >= least);
            moves.truncate(near.max(BEST_MOVES));
            moves.get_mut(BEST_MOVES..).unwrap_or_default().shuffle(rng);
            moves.truncate(MOVES);
            return moves;
        }
        // In an ending any move may be the best, so the evaluation's own favourites are tried too.
        moves.retain(|ranked| !ranked.leave().is_empty());
        let favourites = rank_by_value(generator, position, leaves, &moves, MOVES);
        moves.get_mut(BEST_MOVES..).unwrap_or_default().shuffle(rng);
        moves.truncate(MOVES);
        let new = favourites.iter().map(|own| own.ranked).filter(|own| !moves.contains(own));
        moves.iter().copied().chain(new).collect()
    }

    fn lesson(&mut self, position: &Position, rng: &mut ChaCha8Rng) -> Option<Lesson> {
        let moves = self.pick_moves(position, rng);
        let Teacher { ref mut generator, leaves, model } = *self;
        let (bag_len, spread, first) = (position.bag_len(), position.spread(), moves.first()?);
        let (rules, unseen) = (generator.rules(), position.unseen());
        let surroundings = Surroundings::new(rules, leaves, &model.spelling, unseen, bag_len);
        let threats = position.endgame_rack().filter(|_| bag_len == 0);
        let threats = threats.map(|theirs| Threats::new(generator, position.rack(), theirs));
        let guess = |made| match bag_len {
            0 => model.ending_guess(spread, made),
            _ => model.first_guess(spread, made, surroundings.bag_after(made)),
        };
        let deals = (0..if bag_len == 0 { 1 } else { DEALS })
            .map(|_| deal_with(position, position.shown_tiles(), rng));
        let mut deals: Vec<_> = deals.collect();
        let count = deals.len() as f32;
        let Forecast { lead: level, scale, .. } = guess(first);
        // The leads that matter in an ending are far from those that its equities suggest.
        let level = level - if bag_len == 0 { scale * rng.random_range(-1.0..4.0) } else { 0.0 };

        let mut lesson = Lesson { examples: Vec::new(), inputs: Vec::new() };
        let round = |input: f32| (input * PARTS).round() as i16;
        for made in &moves {
            let mut chances = [0.0; LEADS.len()];
            generator.after(made.action(), |generator| {
                match &threats {
                    Some(threats) => lesson.inputs.extend(threats.inputs(made).map(round)),
                    None => lesson.inputs.extend(surroundings.inputs(generator, made).map(round)),
                }
                for deal in &mut deals {
                    let end = play_on(generator, leaves, model, deal, made, PLIES);
                    // A result is blurred a little, or it would say nothing between two leads.
                    let end = Forecast { scale: end.scale.max(scale / 4.0), ..end };
                    for (chance, lead) in chances.iter_mut().zip(LEADS) {
                        let lead = end.lead - level + lead * scale;
                        *chance += Forecast { lead, ..end }.chance() as f32 / count;
                    }
                }
            });
            let Forecast { lead, scale, .. } = guess(made);
            lesson.examples.push(Example { lead: lead - level, scale, chances });
        }
        lesson.inputs.shrink_to_fit();
        Some(lesson)
    }
}
