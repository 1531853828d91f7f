//! A network of one hidden layer that gives a probability, fitted by AdaGrad and stored as text.

use anyhow::{Result, ensure};
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

const HIDDEN: usize = 24;
const EPOCHS: usize = 10;
/// The fit is the mean of the weights over this many last epochs. The last step alone would leave
/// every probability a little too high or too low, and the list hundreds of words off.
const AVERAGED_EPOCHS: usize = 3;
const BATCH: usize = 64;
const RATE: f32 = 0.1;
const DECAY: f32 = 0.02;

type Row = [f32; HIDDEN];

/// A row of weights for each input, one of biases, and one for the output.
pub(super) struct Network(Vec<Row>);

impl Network {
    pub(super) fn fit(examples: &[(&[f32], bool)]) -> Self {
        let mut random = ChaCha8Rng::seed_from_u64(0);
        let rows = examples[0].0.len() + 2;
        let mut row = || std::array::from_fn(|_| random.random_range(-0.17..0.17));
        let mut this = Self((0..rows).map(|_| row()).collect());
        let (mut order, mut squares) = (examples.to_vec(), vec![1e-3; rows * HIDDEN]);
        let mut mean = vec![[0.0; HIDDEN]; rows];
        let share = 1.0 / (AVERAGED_EPOCHS * examples.len().div_ceil(BATCH)) as f32;
        for epoch in 0..EPOCHS {
            order.shuffle(&mut random);
            for batch in order.chunks(BATCH) {
                let mut slopes: Vec<Row> =
                    this.0.iter().map(|row| row.map(|w| DECAY * w)).collect();
                batch.iter().for_each(|&(inputs, is)| this.add_slopes(inputs, is, &mut slopes));
                let weights = this.0.as_flattened_mut().iter_mut().zip(&mut squares);
                for ((weight, square), slope) in weights.zip(slopes.as_flattened()) {
                    *square += slope * slope;
                    *weight -= RATE * slope / square.sqrt();
                }
                if epoch + AVERAGED_EPOCHS >= EPOCHS {
                    mean.iter_mut().zip(&this.0).for_each(|(sum, row)| add_scaled(sum, share, row));
                }
            }
        }
        Self(mean)
    }

    pub(super) fn probability(&self, inputs: &[f32]) -> f32 {
        self.output(&self.hidden(inputs))
    }

    pub(super) fn parse(text: &str) -> Result<Self> {
        let lines = text.lines().filter(|line| !line.starts_with('#'));
        let weights = lines.flat_map(str::split_whitespace).map(str::parse);
        let weights = weights.collect::<Result<Vec<f32>, _>>()?;
        let (rows, rest) = weights.as_chunks();
        ensure!(rest.is_empty(), "a row must have {HIDDEN} weights");
        Ok(Self(rows.to_vec()))
    }

    pub(super) fn text(&self) -> String {
        self.0.iter().map(|row| row.map(|weight| format!("{weight:.3}")).join(" ") + "\n").collect()
    }

    fn hidden(&self, inputs: &[f32]) -> Row {
        assert_eq!(inputs.len() + 2, self.0.len(), "the weights were fitted for other inputs");
        let mut sums = [0.0; HIDDEN];
        for (&input, row) in inputs.iter().chain(&[1.0]).zip(&self.0) {
            add_scaled(&mut sums, input, row);
        }
        sums.map(|sum| sum.max(0.0))
    }

    fn output(&self, hidden: &Row) -> f32 {
        let sum: f32 = hidden.iter().zip(&self.0[self.0.len() - 1]).map(|(a, b)| a * b).sum();
        1.0 / (1.0 + (-sum).exp())
    }

    fn add_slopes(&self, inputs: &[f32], is_true: bool, slopes: &mut [Row]) {
        let (hidden, last) = (self.hidden(inputs), self.0.len() - 1);
        let error = self.output(&hidden) - f32::from(is_true);
        add_scaled(&mut slopes[last], error, &hidden);
        let at_hidden =
            std::array::from_fn(|at| f32::from(hidden[at] > 0.0) * error * self.0[last][at]);
        for (&input, row) in inputs.iter().chain(&[1.0]).zip(slopes) {
            add_scaled(row, input, &at_hidden);
        }
    }
}

fn add_scaled(sums: &mut Row, factor: f32, row: &Row) {
    if factor != 0.0 {
        sums.iter_mut().zip(row).for_each(|(sum, weight)| *sum += factor * weight);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_learns_exclusive_or_and_survives_its_text() {
        let cases =
            [([0.0, 0.0], false), ([0.0, 1.0], true), ([1.0, 0.0], true), ([1.0, 1.0], false)];
        let examples = cases.iter().map(|(inputs, is)| (&inputs[..], *is)).cycle().take(640);
        let network = Network::parse(&Network::fit(&Vec::from_iter(examples)).text()).unwrap();
        assert!(cases.iter().all(|(inputs, is)| (network.probability(inputs) > 0.5) == *is));
    }
}
