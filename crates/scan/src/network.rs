//! The small convolutional network that classes a patch, and its form in the model's file.

/// A patch's width and height, in pixels.
pub const SIDE: usize = 32;

/// What the model's file starts with.
pub const MAGIC: &[u8] = b"WWGLYPHS";

/// One layer's geometry. Values are laid out by row, then column, then channel.
#[derive(Clone, Copy, Debug)]
pub struct Shape {
    side: usize,
    channels: usize,
    kernel: usize,
    /// How many values each place in the output has.
    pub filters: usize,
}

impl Shape {
    /// Three layers that halve the side, and two that see all of their input.
    pub fn of_network(classes: usize) -> [Shape; 5] {
        [(SIDE, 1, 4, 16), (16, 16, 3, 32), (8, 32, 3, 48), (4, 48, 4, 96), (1, 96, 1, classes)]
            .map(|(side, channels, kernel, filters)| Shape { side, channels, kernel, filters })
    }

    /// How many values its input has.
    pub fn inputs(self) -> usize {
        self.side * self.side * self.channels
    }

    /// How many of them a filter sees at once.
    pub fn window(self) -> usize {
        self.kernel * self.kernel * self.channels
    }

    /// How many places its output has.
    pub fn places(self) -> usize {
        if self.kernel == self.side { 1 } else { (self.side / 2).pow(2) }
    }

    /// The rows of the window at a place: where each starts in the window, where in the input, and
    /// its length. What falls outside the input is left out.
    pub fn rows(self, place: usize) -> impl Iterator<Item = (usize, usize, usize)> {
        let Shape { side, channels, kernel, .. } = self;
        let (pad, per_row) = if kernel == side { (0, 1) } else { (1, side / 2) };
        let (x, y) = (place % per_row * 2, place / per_row * 2);
        let inside = move |start: usize| pad - start.min(pad)..kernel.min(side + pad - start);
        let columns = inside(x);
        inside(y).map(move |row| {
            let input = (y + row - pad) * side + x + columns.start - pad;
            ((row * kernel + columns.start) * channels, input * channels, columns.len() * channels)
        })
    }
}

/// A layer's geometry and its numbers.
#[derive(Clone, Debug)]
pub struct Layer {
    /// Its geometry.
    pub shape: Shape,
    /// For each value of the window, its weight in each filter.
    pub weights: Vec<f32>,
    /// Each filter's bias.
    pub biases: Vec<f32>,
}

impl Layer {
    fn apply(&self, input: &[f32]) -> Vec<f32> {
        let filters = self.shape.filters;
        let mut output = self.biases.repeat(self.shape.places());
        for (place, sums) in output.chunks_exact_mut(filters).enumerate() {
            for (in_window, in_input, length) in self.shape.rows(place) {
                let weights = self.weights[in_window * filters..].chunks_exact(filters);
                let terms = input[in_input..][..length].iter().zip(weights);
                for (value, weights) in terms.filter(|term| *term.0 != 0.0) {
                    sums.iter_mut().zip(weights).for_each(|(sum, weight)| *sum += value * weight);
                }
            }
        }
        output
    }
}

/// Layers, each but the last followed by a rectifier.
#[derive(Clone, Debug)]
pub struct Network(pub Vec<Layer>);

impl Network {
    /// What a patch's value is as the first layer's input.
    pub fn input(value: i8) -> f32 {
        f32::from(value) / 96.0
    }

    /// The chance of each class.
    pub fn classify(&self, patch: &[i8]) -> Vec<f32> {
        let mut values: Vec<f32> = patch.iter().copied().map(Network::input).collect();
        for (depth, layer) in self.0.iter().enumerate() {
            if depth > 0 {
                values.iter_mut().for_each(|value| *value = value.max(0.0));
            }
            values = layer.apply(&values);
        }
        soften(&mut values);
        values
    }

    /// Appends each layer: a scale, the biases, and a byte for each weight.
    pub fn write(&self, file: &mut Vec<u8>) {
        for Layer { weights, biases, .. } in &self.0 {
            let scale = weights.iter().fold(0.0, |most, own| own.abs().max(most)) / 127.0;
            file.extend([scale].iter().chain(biases).flat_map(|number| number.to_le_bytes()));
            file.extend(weights.iter().map(|weight| (weight / scale).round() as i8 as u8));
        }
    }

    /// Takes a network off the front of `file`.
    pub(crate) fn read(file: &mut &[u8], classes: usize) -> Option<Network> {
        let layer = |shape: Shape| {
            let numbers = file.split_off(..4 + 4 * shape.filters)?.as_chunks().0;
            let mut numbers = numbers.iter().copied().map(f32::from_le_bytes);
            let (scale, bytes) =
                (numbers.next()?, file.split_off(..shape.window() * shape.filters)?);
            let weights = bytes.iter().map(|&byte| f32::from(byte as i8) * scale).collect();
            Some(Layer { shape, weights, biases: numbers.collect() })
        };
        Shape::of_network(classes).into_iter().map(layer).collect::<Option<_>>().map(Network)
    }
}

/// Turns scores into chances, in proportion to their exponentials.
pub fn soften(scores: &mut [f32]) {
    let most = scores.iter().copied().fold(f32::MIN, f32::max);
    scores.iter_mut().for_each(|score| *score = (*score - most).exp());
    let total: f32 = scores.iter().sum();
    scores.iter_mut().for_each(|score| *score /= total);
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The textbook convolution, one term at a time.
    fn plainly(layer: &Layer, input: &[f32], place: usize, filter: usize) -> f32 {
        let Shape { side, channels, kernel, filters } = layer.shape;
        let (pad, per_row) = (usize::from(kernel < side), layer.shape.places().isqrt());
        let term = |at: usize| {
            let x = (place % per_row * 2 + at / channels % kernel).checked_sub(pad)?;
            let y = (place / per_row * 2 + at / channels / kernel).checked_sub(pad)?;
            let value =
                (x < side && y < side).then(|| input[(y * side + x) * channels + at % channels]);
            Some(value? * layer.weights[at * filters + filter])
        };
        layer.biases[filter] + (0..layer.shape.window()).filter_map(term).sum::<f32>()
    }

    #[test]
    fn every_layer_agrees_with_the_plain_convolution() {
        let numbers = |count: usize| (0..count).map(|at| (at * at % 13) as f32 - 4.0).collect();
        for shape in Shape::of_network(5) {
            let weights = numbers(shape.window() * shape.filters);
            let layer = Layer { shape, weights, biases: numbers(shape.filters) };
            let input: Vec<f32> = numbers(shape.inputs());
            for (at, value) in layer.apply(&input).into_iter().enumerate() {
                assert_eq!(value, plainly(&layer, &input, at / shape.filters, at % shape.filters));
            }
        }
    }
}
