//! What the opponent probably kept, judging by their last play.
//!
//! Leaves are drawn at random from the unseen tiles, and each is weighted by how near the play
//! would have come to the best move with that rack.

use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use rayon::prelude::*;
use wordwright_lexicon::Control;

use crate::movegen::equity::Unseen;
use crate::{Leaves, Move, MoveGenerator, Play, Position, RACK_SIZE, Rack, Tile};

/// Two leaves are tried for each iteration of the simulation, within these limits.
const SAMPLE_LIMITS: (u64, u64) = (256, 2048);
const SAMPLES_PER_TASK: usize = 64;
/// A play that gives up this much equity is taken to be e times less likely than the best.
const TOLERANCE: f64 = 2.5;
/// The weight that any leave has, for the chance that the play was a blunder or had other reasons.
const BLUNDER_WEIGHT: f64 = 0.002;
/// So many leaves' worth of weight goes to "any tiles", lest a few lucky samples decide.
const DOUBT: f64 = 3.0;
/// Iterations count up from stream 0.
const RANDOM_STREAM: u64 = u64::MAX;

/// Leaves with running totals of their weights. The default knows nothing.
#[derive(Default)]
pub(super) struct LikelyLeaves {
    leaves: Vec<(Rack, f64)>,
    /// More than the last running total, by the weight of knowing nothing.
    total: f64,
}

impl LikelyLeaves {
    /// A thread takes at least `tasks_at_once` of the tasks.
    pub(super) fn infer(
        generator: &MoveGenerator,
        leaves: &Leaves,
        position: &Position,
        (seed, iterations): (u64, u64),
        tasks_at_once: usize,
        control: &Control,
    ) -> LikelyLeaves {
        let Some(Move::Play(play)) = position.last_move() else { return LikelyLeaves::default() };
        let mut before = position.board().clone();
        before.lift(&play);
        // With tiles still in the bag, the opponent had a full rack and drew as many as were played.
        if position.bag_len() == 0
            || play.is_bingo()
            || before.check(&play, generator.rules().layout()).is_err()
        {
            return LikelyLeaves::default();
        }
        let mut generator = generator.clone();
        generator.set_board(&before);
        let unseen =
            Unseen { bag_len: position.bag_len() + play.tiles().len(), opponent_points: 0 };

        let mut rng = ChaCha8Rng::seed_from_u64(seed);
        rng.set_stream(RANDOM_STREAM);
        let count = iterations.saturating_mul(2).clamp(SAMPLE_LIMITS.0, SAMPLE_LIMITS.1);
        let samples = sorted_samples(position, RACK_SIZE - play.tiles().len(), count, &mut rng);
        let mut distinct: Vec<&[Rack]> = samples.chunk_by(|a, b| a == b).collect();
        // If time runs out, the leaves that were weighed are still a fair sample.
        distinct.shuffle(&mut rng);
        let weigh_all = |task: &[&[Rack]]| {
            let mut generator = generator.clone();
            let weigh = |copies: &&[Rack]| {
                (
                    copies[0],
                    copies.len() as f64,
                    likelihood(&mut generator, leaves, &play, copies[0], unseen),
                )
            };
            (!control.should_stop()).then(|| task.iter().map(weigh).collect::<Vec<_>>())
        };
        let weighed: Vec<_> = distinct
            .par_chunks(SAMPLES_PER_TASK)
            .with_min_len(tasks_at_once)
            .filter_map(weigh_all)
            .collect();
        let (mut likely, mut doubt) = (LikelyLeaves::default(), DOUBT);
        for (leave, copies, likelihood) in weighed.into_iter().flatten() {
            likely.total += copies * likelihood;
            likely.leaves.push((leave, likely.total));
            doubt += copies * BLUNDER_WEIGHT;
        }
        likely.total += doubt;
        likely
    }

    /// A leave by its weight; empty when the tiles might be any.
    pub(super) fn sample(&self, rng: &mut ChaCha8Rng) -> Rack {
        let point = rng.random::<f64>() * self.total;
        let place = self.leaves.partition_point(|&(_, running)| running <= point);
        self.leaves.get(place).map_or(Rack::EMPTY, |&(leave, _)| leave)
    }
}

fn sorted_samples(position: &Position, size: usize, count: u64, rng: &mut ChaCha8Rng) -> Vec<Rack> {
    let mut pool: Vec<Tile> = position.unseen().iter().collect();
    let mut draw =
        || Rack::from_tiles(pool.partial_shuffle(rng, size).0.iter().copied()).unwrap_or_default();
    let mut samples: Vec<Rack> = (0..count).map(|_| draw()).collect();
    samples.sort_unstable();
    samples
}

fn likelihood(
    generator: &mut MoveGenerator,
    leaves: &Leaves,
    play: &Play,
    leave: Rack,
    unseen: Unseen,
) -> f64 {
    let rack = Rack::from_tiles(leave.iter().chain(play.used().iter())).unwrap_or_default();
    let best = generator.best_here(rack, leaves, unseen).equity();
    let made = generator.evaluate_on(generator.board(), rack, leaves, unseen, Move::Play(*play));
    made.map_or(0.0, |made| ((made.equity() - best).min(0.0) / TOLERANCE).exp())
}
