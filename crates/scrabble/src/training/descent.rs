//! Fits a network to lessons by gradient descent with Adam, on one thread.

use multiversion::multiversion;
use rand::RngExt;
use rand::seq::SliceRandom;
use rand_chacha::ChaCha8Rng;
use wordwright_lexicon::Control;

use super::lessons::{LEADS, Lesson, PARTS};
use crate::evaluation::forecast::{Forecast, GAIN_UNIT, steepness_slope};
use crate::evaluation::network::{HIDDEN, LINEAR, Network, Row, add_scaled};

const LESSONS_PER_STEP: usize = 32;
/// Adam's usual rates of forgetting, for the gradient and for its square.
const MEMORY: (f32, f32) = (0.9, 0.999);

// The next three gave the least error on 15,000 English lessons after a fit to 46,000 others. It
// changes little within a factor of two of each.

/// The first step size of each fit. It falls to 0 in a straight line.
const RATE: f32 = 0.01;
/// The share of each weight that a step of size 1 takes away.
const DECAY: f32 = 0.03;
/// The weight of the error that a turn's moves share, beside that of the gaps between them. Most of
/// it is the luck of the deal.
const SHARED: f32 = 0.15;

pub(super) struct Learner {
    /// It takes inputs less their means.
    network: Network,
    means: Vec<f32>,
    /// Adam's running means.
    moments: Vec<(Row, Row)>,
}

impl Learner {
    /// A network that corrects nothing yet, for inputs like those of `lessons`.
    pub(super) fn new(inputs: usize, lessons: &[Lesson], rng: &mut ChaCha8Rng) -> Learner {
        let (mut sums, mut count) = (vec![0i64; inputs], 0.0);
        for example in lessons.iter().flat_map(|lesson| lesson.inputs.chunks(inputs)) {
            sums.iter_mut().zip(example).for_each(|(sum, &input)| *sum += i64::from(input));
            count += 1.0;
        }
        let means = sums.iter().map(|&sum| sum as f32 / f32::max(count, 1.0) / PARTS).collect();
        let (mut network, reach) = (Network::zero(inputs), (3.0 / inputs as f32).sqrt());
        let weights = network.rows[..inputs].as_flattened_mut();
        weights.iter_mut().for_each(|weight| *weight = rng.random_range(-reach..reach));
        let moments = vec![([0.0; HIDDEN], [1.0; HIDDEN]); network.rows.len()];
        Learner { network, means, moments }
    }

    /// The network as it stands, for inputs as they come.
    pub(super) fn network(&self) -> Network {
        let mut network = self.network.clone();
        for (row, mean) in self.network.rows.iter().zip(&self.means) {
            add_scaled(&mut network.rows[self.means.len()], row, -mean);
        }
        network
    }

    /// Goes through the lessons `passes` times, unless `control` stops it.
    pub(super) fn fit(
        &mut self,
        lessons: &[Lesson],
        passes: usize,
        rng: &mut ChaCha8Rng,
        control: &Control,
    ) {
        let mut order: Vec<&Lesson> = lessons.iter().collect();
        let steps = passes * order.len().div_ceil(LESSONS_PER_STEP);
        let mut rates = (0..steps).map(|step| 1.0 - step as f32 / steps as f32);
        for _ in 0..passes {
            order.shuffle(rng);
            for (batch, rate) in order.chunks(LESSONS_PER_STEP).zip(&mut rates) {
                if control.should_stop() {
                    return;
                }
                step(self, batch, rate * RATE);
            }
        }
    }

    /// Adds one lesson's share to the gradient of the loss: the squared error in the chance to win,
    /// scaled to points so that all stages of a game count alike.
    #[inline(always)]
    fn add_gradient(&self, lesson: &Lesson, gradient: &mut [Row], inputs: &mut Vec<f32>) {
        let (width, usual_scale) = (self.means.len(), lesson.examples[0].scale);
        inputs.clear();
        for example in lesson.inputs.chunks(width) {
            inputs.extend(
                example.iter().zip(&self.means).map(|(&n, mean)| f32::from(n) / PARTS - mean),
            );
        }
        let mut shared = [0.0; LEADS.len()];
        let mut passes = Vec::with_capacity(lesson.examples.len());
        for (example, inputs) in lesson.examples.iter().zip(inputs.chunks(width)) {
            let hidden = self.network.hidden(inputs);
            let level =
                Forecast::corrected(example.lead, example.scale, self.network.outputs(&hidden));
            // At each lead: the error, and how the chance moves with each output.
            let errors: [[f32; 3]; LEADS.len()] = std::array::from_fn(|n| {
                let forecast = Forecast { lead: level.lead + LEADS[n] * usual_scale, ..level };
                let chance = forecast.chance() as f32;
                let (error, slope) = (chance - example.chances[n], chance * (1.0 - chance));
                shared[n] += error / lesson.examples.len() as f32;
                let by_calm = forecast.exposure() * steepness_slope(level.steepness);
                [error, slope * forecast.slope() * GAIN_UNIT, slope * by_calm]
            });
            passes.push((hidden, errors));
        }

        let weight = (usual_scale / GAIN_UNIT).powi(2);
        let (first_layer, last) = gradient.split_at_mut(width);
        let mut by_sums = Vec::with_capacity(passes.len());
        for (hidden, errors) in &passes {
            let mut by_sum = [0.0; HIDDEN];
            for output in 0..2 {
                let parts = errors
                    .iter()
                    .zip(shared)
                    .map(|(own, shared)| (own[0] - (1.0 - SHARED) * shared) * own[1 + output]);
                let by_output = weight * parts.sum::<f32>();
                add_scaled(&mut last[1 + output], hidden, by_output);
                last[3][output] += by_output;
                add_scaled(&mut by_sum, &self.network.rows[width + 1 + output], by_output);
            }
            for unit in LINEAR..HIDDEN {
                by_sum[unit] = if hidden[unit] > 0.0 { by_sum[unit] } else { 0.0 };
            }
            add_scaled(&mut last[0], &by_sum, 1.0);
            by_sums.push(by_sum);
        }
        for (input, row) in first_layer.iter_mut().enumerate() {
            let mut sum = *row;
            for (example, by_sum) in by_sums.iter().enumerate() {
                add_scaled(&mut sum, by_sum, inputs[example * width + input]);
            }
            *row = sum;
        }
    }
}

#[multiversion(targets("x86_64+avx2"))]
fn step(learner: &mut Learner, batch: &[&Lesson], rate: f32) {
    let (mut gradient, mut inputs) = (vec![[0.0; HIDDEN]; learner.moments.len()], Vec::new());
    for lesson in batch {
        learner.add_gradient(lesson, &mut gradient, &mut inputs);
    }
    let kept = 1.0 - rate * DECAY;
    let rows = learner.network.rows.iter_mut().zip(&mut learner.moments);
    for ((row, (means, squares)), gradient) in rows.zip(&gradient) {
        for unit in 0..HIDDEN {
            // The small terms keep numbers from becoming subnormal, which is slow.
            let own = gradient[unit] + 1e-12;
            means[unit] += (1.0 - MEMORY.0) * (own - means[unit]);
            squares[unit] += (1.0 - MEMORY.1) * (own * own - squares[unit]);
            row[unit] = kept * row[unit] - rate * means[unit] / (squares[unit].sqrt() + 1e-3);
        }
    }
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;

    use super::*;
    use crate::training::lessons::Example;

    #[test]
    fn it_recovers_a_gain_and_a_steepness_from_the_chances_that_they_give() {
        let truth = |inputs: [f32; 2]| [inputs[0] - 0.5, 1.0 - 2.0 * inputs[1]];
        let mut rng = ChaCha8Rng::seed_from_u64(1);
        let mut lesson = || {
            let inputs: [[f32; 2]; 4] = rng.random();
            let example = |inputs: &[f32; 2]| {
                let at = |lead: f32| Forecast::corrected(30.0 * lead, 30.0, truth(*inputs));
                Example {
                    lead: 0.0,
                    scale: 30.0,
                    chances: LEADS.map(|lead| at(lead).chance() as f32),
                }
            };
            let parts = inputs.as_flattened().iter().map(|input| (input * PARTS) as i16);
            Lesson { examples: inputs.iter().map(example).collect(), inputs: parts.collect() }
        };
        let lessons: Vec<Lesson> = (0..1000).map(|_| lesson()).collect();
        let mut learner = Learner::new(2, &lessons, &mut rng);
        learner.fit(&lessons, 20, &mut rng, &Control::new());
        for inputs in [[0.2, 0.5], [0.8, 0.1], [0.5, 0.9]] {
            let (found, wanted) = (learner.network().run(&inputs), truth(inputs));
            assert!((0..2).all(|n| (found[n] - wanted[n]).abs() < 0.15), "{found:?} {wanted:?}");
        }
    }
}
