//! A network with one hidden layer and two outputs.

use multiversion::multiversion;

pub(crate) const HIDDEN: usize = 32;
/// So many hidden units pass their sums on as they are, which gives the network a linear part.
pub(crate) const LINEAR: usize = 2;

pub(crate) type Row = [f32; HIDDEN];

/// The rows that follow those of the inputs: the hidden units' biases, each output's weights, and
/// a row that starts with the outputs' biases.
pub(crate) const EXTRA_ROWS: usize = 4;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Network {
    /// Each input's weights, and then the [`EXTRA_ROWS`].
    pub(crate) rows: Vec<Row>,
}

impl Network {
    /// A network whose outputs are always 0.
    pub(crate) fn zero(inputs: usize) -> Network {
        Network { rows: vec![[0.0; HIDDEN]; inputs + EXTRA_ROWS] }
    }

    pub(crate) fn run(&self, inputs: &[f32]) -> [f32; 2] {
        run(self, inputs)
    }

    /// Every sum has a fixed order, so vector code of any width gives the same result.
    #[inline(always)]
    pub(crate) fn hidden(&self, inputs: &[f32]) -> Row {
        let mut sums = self.rows[inputs.len()];
        for (&input, row) in inputs.iter().zip(&self.rows) {
            add_scaled(&mut sums, row, input);
        }
        sums[LINEAR..].iter_mut().for_each(|sum| *sum = sum.max(0.0));
        sums
    }

    #[inline(always)]
    pub(crate) fn outputs(&self, hidden: &Row) -> [f32; 2] {
        let last = &self.rows[self.rows.len() - 3..];
        [0, 1].map(|n| last[n].iter().zip(hidden).fold(last[2][n], |sum, (a, b)| sum + a * b))
    }
}

#[inline(always)]
pub(crate) fn add_scaled(sums: &mut Row, row: &Row, factor: f32) {
    for unit in 0..HIDDEN {
        sums[unit] += factor * row[unit];
    }
}

#[multiversion(targets("x86_64+avx2"))]
fn run(network: &Network, inputs: &[f32]) -> [f32; 2] {
    network.outputs(&network.hidden(inputs))
}
