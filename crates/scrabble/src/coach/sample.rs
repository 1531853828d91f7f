//! The opponent's reply and the player's next move, after each of some moves, on the same deals.

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use rayon::prelude::*;
use serde::Serialize;
use wordwright_lexicon::Control;

use super::standing::LEAST_DEALS;
use crate::selfplay::{Draws, Playout};
use crate::simulate::deal_with;
use crate::{Adviser, Candidate, Leaves, MoveGenerator, Play, Position, RankedMove};

/// With so many deals, a difference of about two points in the replies stands clear of the noise.
const MOST_DEALS: u64 = 800;
const DEALS_PER_ITERATION: u64 = 2;
const DEALS_PER_TASK: u64 = 8;
/// A simulation's streams count up from 0. A search chose the moves by its deals, so those would flatter.
const FIRST_STREAM: u64 = 1 << 62;

/// The two turns after a move, over random deals on which each side plays for equity.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Averages {
    /// The points of the opponent's reply.
    pub reply_score: f64,
    /// The share of those replies that are bingos.
    pub reply_bingo_rate: f64,
    /// The points of the player's next move.
    pub next_score: f64,
    /// The share of those moves that are bingos.
    pub next_bingo_rate: f64,
    /// The share of them that go out.
    pub next_out_rate: f64,
}

impl Averages {
    fn from_fn(figure: impl Fn(fn(&Deal) -> f64) -> f64) -> Averages {
        Averages {
            reply_score: figure(|deal| deal.reply.score.into()),
            reply_bingo_rate: figure(|deal| deal.reply.is_bingo().into()),
            next_score: figure(|deal| deal.next.score.into()),
            next_bingo_rate: figure(|deal| deal.next.is_bingo().into()),
            next_out_rate: figure(|deal| deal.goes_out.into()),
        }
    }
}

/// One sampled turn. One that never came scores nothing.
#[derive(Clone, Copy, Default)]
pub(super) struct Made {
    pub(super) play: Option<Play>,
    pub(super) score: i32,
}

impl Made {
    fn is_bingo(&self) -> bool {
        self.play.is_some_and(|play| play.is_bingo())
    }
}

#[derive(Clone, Copy)]
pub(super) struct Deal {
    pub(super) reply: Made,
    next: Made,
    goes_out: bool,
}

/// What followed one move, deal by deal.
#[derive(Clone, Default)]
pub(super) struct Sample(pub(super) Vec<Deal>);

impl Sample {
    pub(super) fn averages(&self) -> Averages {
        Averages::from_fn(|figure| self.0.iter().map(figure).sum::<f64>() / self.0.len() as f64)
    }

    /// The standard errors of the differences from another move on the same deals.
    pub(super) fn errors_against(&self, other: &Sample) -> Averages {
        let count = self.0.len() as f64;
        Averages::from_fn(|figure| {
            let gaps = || self.0.iter().zip(&other.0).map(|(a, b)| figure(a) - figure(b));
            let mean = gaps().sum::<f64>() / count;
            (gaps().map(|gap| (gap - mean).powi(2)).sum::<f64>() / (count - 1.0) / count).sqrt()
        })
    }
}

/// A sample for each move, unless the budget or `control` allows too few deals.
pub(super) fn take(
    adviser: &mut Adviser,
    position: &Position,
    moves: &[&Candidate],
    control: &Control,
) -> Option<Vec<Sample>> {
    let deals = adviser.budget.iterations.saturating_mul(DEALS_PER_ITERATION).min(MOST_DEALS);
    if deals < LEAST_DEALS || position.bag_len() == 0 || control.should_stop() {
        return None;
    }
    adviser.generator.set_board(position.board());
    let Adviser { generator, leaves, seed, one_thread, .. } = &*adviser;
    let run = |generator: &mut MoveGenerator, &first: &u64| {
        let games: Vec<_> =
            (first..deals.min(first + DEALS_PER_TASK)).map(|n| deal(position, *seed, n)).collect();
        let follow_all = |own: &&Candidate| {
            (!control.should_stop()).then(|| {
                generator.after(own.to_move(), |generator| {
                    let games = games.iter().cloned();
                    games.map(|game| follow(generator, leaves, game, &own.ranked)).collect()
                })
            })
        };
        moves.iter().map(follow_all).collect::<Option<Vec<Vec<Deal>>>>()
    };
    let firsts: Vec<u64> = (0..deals).step_by(DEALS_PER_TASK as usize).collect();
    let tasks: Vec<_> = firsts
        .par_iter()
        .with_min_len(if *one_thread { usize::MAX } else { 1 })
        .map_init(
            || None,
            |own: &mut Option<MoveGenerator>, first| {
                let has_time = !control.should_stop();
                has_time.then(|| run(own.get_or_insert_with(|| generator.clone()), first))?
            },
        )
        .collect();
    let mut samples = vec![Sample::default(); moves.len()];
    for task in tasks.into_iter().flatten() {
        samples.iter_mut().zip(task).for_each(|(sample, deals)| sample.0.extend(deals));
    }
    (samples[0].0.len() as u64 >= LEAST_DEALS).then_some(samples)
}

pub(super) fn deal(position: &Position, seed: u64, number: u64) -> Playout<impl Draws + Clone> {
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    rng.set_stream(FIRST_STREAM + number);
    deal_with(position, position.shown_tiles(), &mut rng).game
}

/// Plays two turns after `first`, which is on the generator's board already.
fn follow(
    generator: &mut MoveGenerator,
    leaves: &Leaves,
    mut game: Playout<impl Draws>,
    first: &RankedMove,
) -> Deal {
    game.take_turn(first, generator.rules());
    let mut turn = |generator: &mut MoveGenerator| {
        game.final_scores(generator.rules()).is_none().then(|| {
            let chosen = game.best_move(generator, leaves, None);
            game.take_turn(&chosen, generator.rules());
            chosen
        })
    };
    let reply = turn(generator);
    let next = reply.and_then(|reply| generator.after(reply.action(), &mut turn));
    let made = |own: Option<RankedMove>| {
        own.map(|own| Made { play: own.action().play().copied(), score: own.score() })
            .unwrap_or_default()
    };
    Deal { reply: made(reply), next: made(next), goes_out: game.racks[0].is_empty() }
}
