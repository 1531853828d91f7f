//! Gradient descent on a [`Network`], by Adam with weight decay.

use rand::RngExt;
use rand_chacha::ChaCha8Rng;
use wordwright_wheel::model::network::Network;

use crate::wheel::algebra::{add_outer, add_product, add_rows, add_scaled, rows_of};

/// How much of the running means of the gradient, and of its square, each step keeps.
const MOMENTUM: f32 = 0.9;
const SQUARE_MOMENTUM: f32 = 0.995;
/// The share of the steps over which the learning rate rises. It then falls to zero.
const WARM_UP: f32 = 0.03;

/// How to train.
#[derive(Clone, Copy)]
pub(super) struct Schedule {
    pub(super) epochs: usize,
    /// Examples to a step.
    pub(super) batch: usize,
    pub(super) rate: f32,
    pub(super) decay: f32,
    /// The share of hidden units that are left out of each example.
    pub(super) dropout: f32,
}

/// A network with small random weights.
pub(super) fn untrained(
    inputs: usize,
    hidden: usize,
    outputs: usize,
    rng: &mut ChaCha8Rng,
) -> Network {
    let spreads =
        [(inputs * hidden, 1.5 / (inputs as f32).sqrt()), (hidden, 0.1), (outputs * hidden, 0.02)];
    let spreads =
        spreads.into_iter().flat_map(|(count, spread)| std::iter::repeat_n(spread, count));
    Network { inputs, hidden, weights: spreads.map(|s| rng.random_range(-s..s)).collect() }
}

/// Factors that leave out a share of some numbers and scale the rest up to make good for them.
pub(super) fn dropout_mask(length: usize, share: f32, rng: &mut ChaCha8Rng) -> Vec<f32> {
    let mut draws = vec![0u8; length];
    rng.fill(&mut draws[..]);
    draws
        .into_iter()
        .map(|draw| f32::from(f32::from(draw) >= 256.0 * share) / (1.0 - share))
        .collect()
}

pub(super) struct Learner {
    pub(super) network: Network,
    schedule: Schedule,
    steps: usize,
    taken: usize,
    gradient: Vec<f32>,
    mean: Vec<f32>,
    square: Vec<f32>,
    /// The gradient at the hidden layer, kept to spare an allocation.
    at_hidden: Vec<f32>,
}

impl Learner {
    pub(super) fn new(network: Network, schedule: Schedule, examples: usize) -> Self {
        let [gradient, mean, square] = std::array::from_fn(|_| vec![0.0; network.weights.len()]);
        let steps = schedule.epochs * examples.div_ceil(schedule.batch);
        let at_hidden = vec![0.0; network.hidden];
        Self { network, schedule, steps, taken: 0, gradient, mean, square, at_hidden }
    }

    pub(super) fn stop_dropout(&mut self) {
        self.schedule.dropout = 0.0;
    }

    pub(super) fn mask(&self, rng: &mut ChaCha8Rng) -> Vec<f32> {
        dropout_mask(self.network.hidden, self.schedule.dropout, rng)
    }

    /// Works out the hidden layer under a dropout mask, and the outputs.
    pub(super) fn forward(
        &self,
        input: &[f32],
        mask: &[f32],
        hidden: &mut [f32],
        output: &mut [f32],
    ) {
        self.network.activate(input, hidden);
        hidden.iter_mut().zip(mask).for_each(|(unit, factor)| *unit *= factor);
        self.network.project(hidden, output);
    }

    /// Adds one example's gradient, given that of the loss at the outputs.
    pub(super) fn backward(&mut self, input: &[f32], hidden: &[f32], at_output: &[f32]) {
        let start = self.network.output_start();
        let (first_layer, second_layer) = self.gradient.split_at_mut(start);
        add_outer(second_layer, at_output, hidden);
        self.at_hidden.fill(0.0);
        add_rows(&mut self.at_hidden, at_output, &self.network.weights[start..]);
        let scale = 1.0 / (1.0 - self.schedule.dropout);
        for (slope, &unit) in self.at_hidden.iter_mut().zip(hidden) {
            *slope *= if unit > 0.0 { scale } else { 0.0 };
        }
        let (rows, biases) = first_layer.split_at_mut(start - hidden.len());
        add_outer(rows, input, &self.at_hidden);
        add_scaled(biases, 1.0, &self.at_hidden);
    }

    /// As [`forward`](Self::forward), for many rows at once and with a mask for each. Gives the
    /// hidden layers and the outputs.
    pub(super) fn forward_rows(&self, inputs: &[f32], rng: &mut ChaCha8Rng) -> [Vec<f32>; 2] {
        let Network { inputs: width, hidden: units, ref weights } = self.network;
        let (first_layer, second_layer) = weights.split_at(self.network.output_start());
        let (rows, biases) = first_layer.split_at(width * units);
        let count = inputs.len() / width;
        let mut hidden = biases.repeat(count);
        add_product(&mut hidden, rows_of(inputs, width), rows_of(rows, units));
        let mask = dropout_mask(hidden.len(), self.schedule.dropout, rng);
        hidden.iter_mut().zip(mask).for_each(|(unit, factor)| *unit = unit.max(0.0) * factor);
        let mut outputs = vec![0.0; count * second_layer.len() / units];
        add_product(
            &mut outputs,
            rows_of(&hidden, units),
            rows_of(second_layer, units).transpose(),
        );
        [hidden, outputs]
    }

    /// As [`backward`](Self::backward), for many rows at once.
    pub(super) fn backward_rows(&mut self, inputs: &[f32], hidden: &[f32], at_outputs: &[f32]) {
        let Network { inputs: width, hidden: units, ref weights } = self.network;
        let start = self.network.output_start();
        let (first_layer, second_layer) = self.gradient.split_at_mut(start);
        let at_outputs = rows_of(at_outputs, second_layer.len() / units);
        add_product(second_layer, at_outputs.transpose(), rows_of(hidden, units));
        let mut at_hidden = vec![0.0; hidden.len()];
        add_product(&mut at_hidden, at_outputs, rows_of(&weights[start..], units));
        let scale = 1.0 / (1.0 - self.schedule.dropout);
        for (slope, &unit) in at_hidden.iter_mut().zip(hidden) {
            *slope *= if unit > 0.0 { scale } else { 0.0 };
        }
        let (rows, biases) = first_layer.split_at_mut(width * units);
        add_product(rows, rows_of(inputs, width).transpose(), rows_of(&at_hidden, units));
        at_hidden.chunks(units).for_each(|slopes| add_scaled(biases, 1.0, slopes));
    }

    /// Moves the weights by the gradients added since the last step.
    pub(super) fn step(&mut self) {
        self.taken += 1;
        let progress = self.taken as f32 / self.steps as f32;
        let rate = self.schedule.rate * (progress / WARM_UP).min(1.0 - progress);
        let [mean_bias, square_bias] =
            [MOMENTUM, SQUARE_MOMENTUM].map(|m| 1.0 - m.powi(self.taken as i32));
        let (stride, shrink) =
            (rate * square_bias.sqrt() / mean_bias, 1.0 - rate * self.schedule.decay);
        let moments = self.mean.iter_mut().zip(&mut self.square);
        for ((weight, slope), (mean, square)) in
            self.network.weights.iter_mut().zip(&mut self.gradient).zip(moments)
        {
            // The tiny terms keep unused weights' moments from decaying into slow subnormal floats.
            *mean = MOMENTUM * *mean + (1.0 - MOMENTUM) * *slope + 1e-20;
            *square = SQUARE_MOMENTUM * *square + (1.0 - SQUARE_MOMENTUM) * *slope * *slope + 1e-20;
            *weight = *weight * shrink - stride * *mean / (square.sqrt() + 1e-3);
            *slope = 0.0;
        }
    }
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;
    use wordwright_wheel::model::network::BLOCK;

    use super::*;

    #[test]
    fn many_rows_at_once_give_the_gradient_of_one_at_a_time() {
        let rng = &mut ChaCha8Rng::seed_from_u64(1);
        let schedule = Schedule { epochs: 1, batch: 2, rate: 0.0, decay: 0.0, dropout: 0.0 };
        let network = untrained(3, BLOCK, 2, rng);
        let [mut batched, mut plain] = [0; 2].map(|_| Learner::new(network.clone(), schedule, 2));
        let inputs = [0.5, 0.0, -1.0, 2.0, 1.0, 0.25];
        let [hidden, outputs] = batched.forward_rows(&inputs, rng);
        batched.backward_rows(&inputs, &hidden, &outputs);
        for input in inputs.chunks(3) {
            let (mut hidden, mut output) = ([0.0; BLOCK], [0.0; 2]);
            plain.forward(input, &[1.0; BLOCK], &mut hidden, &mut output);
            plain.backward(input, &hidden, &output);
        }
        assert!(plain.gradient.iter().any(|slope| slope.abs() > 0.01));
        assert!(batched.gradient.iter().zip(&plain.gradient).all(|(a, b)| (a - b).abs() < 1e-5));
    }

    #[test]
    fn a_network_learns_exclusive_or() {
        let cases = [([0.0, 0.0], 0.0), ([0.0, 1.0], 1.0), ([1.0, 0.0], 1.0), ([1.0, 1.0], 0.0)];
        let rng = &mut ChaCha8Rng::seed_from_u64(1);
        let schedule = Schedule { epochs: 400, batch: 4, rate: 0.02, decay: 0.0, dropout: 0.0 };
        let mut learner = Learner::new(untrained(2, BLOCK, 1, rng), schedule, cases.len());
        let (mask, mut hidden, mut output) = (learner.mask(rng), [0.0; BLOCK], [0.0]);
        for _ in 0..schedule.epochs {
            for (input, target) in cases {
                learner.forward(&input, &mask, &mut hidden, &mut output);
                learner.backward(&input, &hidden, &[output[0] - target]);
            }
            learner.step();
        }
        for (input, target) in cases {
            assert!((learner.network.scores(&input)[0] - target).abs() < 0.05);
        }
    }
}
