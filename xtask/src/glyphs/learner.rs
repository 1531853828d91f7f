//! Trains a network by backpropagation, with Adam.

use faer::linalg::matmul::matmul;
use faer::{Accum, MatMut, MatRef, Par};
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use wordwright_scan::network::{Layer, Network, Shape, soften};

/// A patch and its class.
pub(super) type Example<'a> = (&'a [i8], usize);

const BATCH: usize = 32;
const PEAK_RATE: f32 = 0.002;
/// The share of all steps over which the rate rises. It then falls to nothing.
const WARM_UP: f32 = 0.03;

pub(super) fn train(mut examples: Vec<Example<'_>>, classes: usize, epochs: usize) -> Network {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    let mut stages = Shape::of_network(classes).map(|shape| Stage::new(shape, &mut rng));
    let (mut step, steps) = (0.0, (examples.len() / BATCH * epochs) as f32);
    for epoch in 1..=epochs {
        examples.shuffle(&mut rng);
        let mut loss = 0.0;
        for batch in examples.chunks_exact(BATCH) {
            step += 1.0;
            let done: f32 = step / steps;
            loss += learn(&mut stages, batch, PEAK_RATE * (done / WARM_UP).min(1.0 - done));
        }
        eprintln!("epoch {epoch}: loss {:.4}", loss / examples.len() as f32);
    }
    Network(stages.map(|stage| stage.layer).into())
}

/// One step. Gives the batch's loss before it.
fn learn(stages: &mut [Stage], batch: &[Example<'_>], rate: f32) -> f32 {
    let patches = batch.iter().flat_map(|example| example.0);
    let mut values = vec![patches.copied().map(Network::input).collect::<Vec<f32>>()];
    for (depth, stage) in stages.iter_mut().enumerate() {
        if depth > 0 {
            values[depth].iter_mut().for_each(|value| *value = value.max(0.0));
        }
        values.push(stage.forward(&values[depth]));
    }
    let (mut slopes, mut loss) = (values.pop().unwrap_or_default(), 0.0);
    let classes = slopes.len() / BATCH;
    for (scores, &(_, class)) in slopes.chunks_exact_mut(classes).zip(batch) {
        soften(scores);
        loss -= scores[class].max(1e-9).ln();
        scores[class] -= 1.0;
        // Numbers too small to matter would become subnormal, and slow.
        scores.iter_mut().filter(|slope| slope.abs() < 1e-7).for_each(|slope| *slope = 0.0);
    }
    for (depth, stage) in stages.iter_mut().enumerate().rev() {
        let before = if depth > 0 { stage.backward(&slopes, &values[depth]) } else { Vec::new() };
        stage.update(&slopes, rate);
        slopes = before;
    }
    loss
}

/// A layer with what training keeps of it.
struct Stage {
    layer: Layer,
    /// The last batch's windows, one for each example and place.
    windows: Vec<f32>,
    scratch: Vec<f32>,
    /// The running mean of each weight's slope and of its square, then each bias's.
    moments: Vec<[f32; 2]>,
}

impl Stage {
    fn new(shape: Shape, rng: &mut ChaCha8Rng) -> Stage {
        let (count, reach) = (shape.window() * shape.filters, (6.0 / shape.window() as f32).sqrt());
        let weights = (0..count).map(|_| rng.random_range(-reach..reach)).collect();
        let windows = vec![0.0; BATCH * shape.places() * shape.window()];
        Stage {
            layer: Layer { shape, weights, biases: vec![0.0; shape.filters] },
            scratch: windows.clone(),
            windows,
            moments: vec![[0.0, 1e-3]; count + shape.filters],
        }
    }

    fn forward(&mut self, inputs: &[f32]) -> Vec<f32> {
        let Layer { shape, weights, biases } = &self.layer;
        for (at, window) in self.windows.chunks_exact_mut(shape.window()).enumerate() {
            let input = &inputs[at / shape.places() * shape.inputs()..];
            for (to, from, length) in shape.rows(at % shape.places()) {
                window[to..][..length].copy_from_slice(&input[from..][..length]);
            }
        }
        let mut outputs = biases.repeat(BATCH * shape.places());
        let factors = [matrix(&self.windows, shape.window()), matrix(weights, shape.filters)];
        multiply(&mut outputs, Accum::Add, factors);
        outputs
    }

    /// The slopes of the last layer's outputs, from those of this one's.
    fn backward(&mut self, slopes: &[f32], inputs: &[f32]) -> Vec<f32> {
        let shape = self.layer.shape;
        let weights = matrix(&self.layer.weights, shape.filters).transpose();
        multiply(&mut self.scratch, Accum::Replace, [matrix(slopes, shape.filters), weights]);
        let mut before = vec![0.0; inputs.len()];
        for (at, window) in self.scratch.chunks_exact(shape.window()).enumerate() {
            let input = &mut before[at / shape.places() * shape.inputs()..];
            for (from, to, length) in shape.rows(at % shape.places()) {
                let pairs = input[to..][..length].iter_mut().zip(&window[from..]);
                pairs.for_each(|(sum, slope)| *sum += slope);
            }
        }
        let pairs = before.iter_mut().zip(inputs);
        pairs.for_each(|(slope, &input)| *slope = if input > 0.0 { *slope } else { 0.0 });
        before
    }

    fn update(&mut self, slopes: &[f32], rate: f32) {
        let Layer { shape, weights, biases } = &mut self.layer;
        let (mut of_weights, mut of_biases) = (vec![0.0; weights.len()], vec![0.0; biases.len()]);
        let windows = matrix(&self.windows, shape.window()).transpose();
        multiply(&mut of_weights, Accum::Replace, [windows, matrix(slopes, shape.filters)]);
        for row in slopes.chunks_exact(shape.filters) {
            of_biases.iter_mut().zip(row).for_each(|(sum, slope)| *sum += slope);
        }
        let moments = self.moments.split_at_mut(weights.len());
        adam(weights, &of_weights, moments.0, rate);
        adam(biases, &of_biases, moments.1, rate);
    }
}

/// The tiny terms keep the moments of an unused weight from becoming subnormal.
fn adam(numbers: &mut [f32], slopes: &[f32], moments: &mut [[f32; 2]], rate: f32) {
    for ((number, slope), [mean, square]) in numbers.iter_mut().zip(slopes).zip(moments) {
        *mean = 0.9 * *mean + 0.1 * slope + 1e-20;
        *square = 0.999 * *square + 0.001 * slope * slope + 1e-12;
        *number -= rate * *mean / square.sqrt();
    }
}

fn matrix(numbers: &[f32], columns: usize) -> MatRef<'_, f32> {
    MatRef::from_row_major_slice(numbers, numbers.len() / columns, columns)
}

fn multiply(product: &mut [f32], how: Accum, [left, right]: [MatRef<'_, f32>; 2]) {
    let product = MatMut::from_row_major_slice_mut(product, left.nrows(), right.ncols());
    matmul(product, how, left, right, 1.0, Par::Seq);
}
