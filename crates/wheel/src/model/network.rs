//! A neural network with one hidden layer, and the vector arithmetic under it.
//!
//! The arithmetic adds in a fixed order and never fuses a product with a sum, so the version chosen
//! for the processor gives the same bits as the portable one.

use multiversion::multiversion;

use super::format::{DataError, SectionWriter, Sections, number_at, number_table};

/// The hidden layer is worked out in blocks of this many units, which stay in registers.
pub const BLOCK: usize = 64;
const LANES: usize = 16;

/// Inputs, a hidden layer of rectified linear units, and linear outputs.
#[derive(Clone, Default)]
pub struct Network {
    /// The number of inputs.
    pub inputs: usize,
    /// The number of hidden units: a multiple of [`BLOCK`].
    pub hidden: usize,
    /// A row of `hidden` numbers for each input, one of biases, and one for each output.
    pub weights: Vec<f32>,
}

impl Network {
    pub(crate) fn read(sections: &Sections, name: &str) -> Result<Self, DataError> {
        let (shape, weights) = (sections.get(name, "shape")?, sections.get(name, "weights")?);
        Ok(Self {
            inputs: number_at(&shape, 0).ok_or(DataError::Damaged)?,
            hidden: number_at(&shape, 1).ok_or(DataError::Damaged)?,
            weights: weights.as_chunks().0.iter().map(|&bytes| f32::from_le_bytes(bytes)).collect(),
        })
    }

    pub(crate) fn write(&self, writer: &mut SectionWriter, name: &str) {
        writer.add(name, "shape", &number_table([self.inputs as u32, self.hidden as u32]));
        // Eight significant bits rank as well as 24, and pack into a third of the room.
        let rounded = self.weights.iter().map(|weight| (weight.to_bits() + 0x8000) & 0xffff_0000);
        writer.add(name, "weights", &number_table(rounded));
    }

    /// Where the outputs' rows begin in `weights`.
    pub fn output_start(&self) -> usize {
        (self.inputs + 1) * self.hidden
    }

    /// Works out the hidden layer.
    pub fn activate(&self, input: &[f32], hidden: &mut [f32]) {
        assert_eq!(input.len(), self.inputs, "the weights were fitted for other features");
        activate(&self.weights[..self.output_start()], input, hidden);
    }

    /// Works out the outputs from the hidden layer.
    pub fn project(&self, hidden: &[f32], output: &mut [f32]) {
        dots(&self.weights[self.output_start()..], hidden, output);
    }

    /// The first output for each of the rows that `inputs` holds end to end.
    pub fn scores(&self, inputs: &[f32]) -> Vec<f32> {
        let mut hidden = vec![0.0; self.hidden];
        let score = |input| {
            let mut output = [0.0];
            self.activate(input, &mut hidden);
            self.project(&hidden, &mut output);
            output[0]
        };
        inputs.chunks(self.inputs).map(score).collect()
    }
}

#[multiversion(targets("x86_64+avx2"))]
fn activate(weights: &[f32], input: &[f32], hidden: &mut [f32]) {
    let rows = weights.as_chunks::<BLOCK>().0;
    let blocks = hidden.as_chunks_mut::<BLOCK>().0;
    let stride = blocks.len();
    for (block, units) in blocks.iter_mut().enumerate() {
        let mut sums = rows[input.len() * stride + block];
        for (group, values) in input.chunks(64).enumerate() {
            // Most inputs are zero. A bit set skips them without a branch for each.
            let mut set = 0u64;
            for (bit, &value) in values.iter().enumerate() {
                set |= u64::from(value != 0.0) << bit;
            }
            while set != 0 {
                let at = group * 64 + set.trailing_zeros() as usize;
                set &= set - 1;
                let (value, row) = (input[at], &rows[at * stride + block]);
                for unit in 0..BLOCK {
                    sums[unit] += value * row[unit];
                }
            }
        }
        for unit in 0..BLOCK {
            units[unit] = if sums[unit] > 0.0 { sums[unit] } else { 0.0 };
        }
    }
}

/// The dot product of `vector` with each of the rows that `rows` holds end to end.
#[multiversion(targets("x86_64+avx2"))]
pub fn dots(rows: &[f32], vector: &[f32], products: &mut [f32]) {
    debug_assert!(vector.len().is_multiple_of(LANES));
    for (row, product) in rows.chunks_exact(vector.len()).zip(products) {
        let mut sums = [0.0; LANES];
        for (a, b) in row.as_chunks::<LANES>().0.iter().zip(vector.as_chunks::<LANES>().0) {
            for lane in 0..LANES {
                sums[lane] += a[lane] * b[lane];
            }
        }
        *product = total(&sums);
    }
}

/// Kept out of line: inlined, it makes the compiler narrow the loop before it to two lanes.
#[inline(never)]
fn total(sums: &[f32; LANES]) -> f32 {
    let [a, b, c, d] =
        std::array::from_fn(|i| (sums[i] + sums[i + 4]) + (sums[i + 8] + sums[i + 12]));
    (a + c) + (b + d)
}

/// The dot product of two vectors whose length is a multiple of 16.
pub fn dot(a: &[f32], b: &[f32]) -> f32 {
    let mut product = [0.0];
    dots(a, b, &mut product);
    product[0]
}

/// The dot product of two stored vectors.
pub(crate) fn byte_dot<const LENGTH: usize>(a: &[i8; LENGTH], b: &[i8; LENGTH]) -> i32 {
    a.iter().zip(b).map(|(&a, &b)| i32::from(a) * i32::from(b)).sum()
}

#[cfg(test)]
mod tests {
    use proptest::collection::vec;
    use proptest::prelude::*;

    use super::*;

    const INPUTS: usize = 70;
    const HIDDEN: usize = 2 * BLOCK;

    fn plain_score(weights: &[f32], input: &[f32]) -> f32 {
        let weight = |row: usize, unit: usize| weights[row * HIDDEN + unit];
        let contribution = |unit| {
            let sum: f32 = (0..INPUTS).map(|row| input[row] * weight(row, unit)).sum();
            (sum + weight(INPUTS, unit)).max(0.0) * weight(INPUTS + 1, unit)
        };
        (0..HIDDEN).map(contribution).sum()
    }

    proptest! {
        #![proptest_config(crate::seeded_cases(8))]

        #[test]
        fn vector_code_agrees_with_plain_sums(
            weights in vec(-1.0..1.0f32, (INPUTS + 2) * HIDDEN),
            input in vec(prop_oneof![Just(0.0), -1.0..1.0f32], INPUTS),
        ) {
            let expected = plain_score(&weights, &input);
            let network = Network { inputs: INPUTS, hidden: HIDDEN, weights };
            prop_assert!((network.scores(&input)[0] - expected).abs() < 1e-3);
        }
    }
}
