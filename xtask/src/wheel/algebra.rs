//! faer's linear algebra on the plain slices that the model's tables are made of. A matrix has its
//! rows end to end.

use anyhow::Result;
use faer::linalg::matmul::matmul;
use faer::linalg::solvers::Solve;
use faer::{Accum, ColRef, Mat, MatMut, MatRef, Par, Side};
use multiversion::multiversion;

/// `sum += factor * vector`.
#[inline(always)]
pub(super) fn add_scaled(sum: &mut [f32], factor: f32, vector: &[f32]) {
    sum.iter_mut().zip(vector).for_each(|(sum, value)| *sum += factor * value);
}

/// Adds `factors[n] * vector` to row `n` of `rows`.
#[multiversion(targets("x86_64+avx2"))]
pub(super) fn add_outer(rows: &mut [f32], factors: &[f32], vector: &[f32]) {
    let rows = rows.chunks_exact_mut(vector.len()).zip(factors);
    for (row, &factor) in rows.filter(|&(_, &factor)| factor != 0.0) {
        add_scaled(row, factor, vector);
    }
}

/// Adds `factors[n]` times row `n` of `rows` to `sum`.
pub(super) fn add_rows(sum: &mut [f32], factors: &[f32], rows: &[f32]) {
    rows.chunks_exact(sum.len()).zip(factors).for_each(|(row, &by)| add_scaled(sum, by, row));
}

/// The matrix whose rows of `width` numbers a slice holds.
pub(super) fn rows_of(numbers: &[f32], width: usize) -> MatRef<'_, f32> {
    MatRef::from_row_major_slice(numbers, numbers.len() / width, width)
}

/// `sum += left * right`.
pub(super) fn add_product(sum: &mut [f32], left: MatRef<f32>, right: MatRef<f32>) {
    let sum = MatMut::from_row_major_slice_mut(sum, left.nrows(), right.ncols());
    matmul(sum, Accum::Add, left, right, 1.0, Par::Seq);
}

/// Gives a vector that is not zero the length `length`.
pub(super) fn rescale(vector: &mut [f32], length: f32) {
    let factor = length / ColRef::from_slice(vector).norm_l2().max(1e-12);
    vector.iter_mut().for_each(|value| *value *= factor);
}

/// The product of a matrix and a vector.
pub(super) fn multiply(rows: &[f32], vector: &[f32]) -> Vec<f32> {
    let matrix = MatRef::from_row_major_slice(rows, rows.len() / vector.len(), vector.len());
    (matrix * ColRef::from_slice(vector)).iter().copied().collect()
}

/// A row for each sample.
fn matrix(samples: &[Vec<f32>]) -> Mat<f64> {
    Mat::from_fn(samples.len(), samples[0].len(), |row, column| samples[row][column].into())
}

/// The `count` unit directions in which centred samples vary most, each with its sum of squares.
///
/// This is orthogonal iteration from the first samples. The fitted weights depend on the signs that
/// it gives, and on its choice among axes of nearly equal spread, so another method needs a new fit.
pub(super) fn principal_axes(samples: &[Vec<f32>], count: usize) -> Vec<(Vec<f32>, f32)> {
    const ITERATIONS: usize = 60;
    let samples = matrix(samples);
    let scatter = samples.transpose() * &samples;
    let (mut axes, mut spreads) = (samples.subrows(0, count).transpose().to_owned(), Vec::new());
    for _ in 0..ITERATIONS {
        let factors = (&scatter * &axes).qr();
        spreads = (0..count).map(|at| factors.thin_R()[(at, at)]).collect();
        let unit = factors.compute_thin_Q();
        axes = Mat::from_fn(unit.nrows(), count, |row, at| unit[(row, at)] * spreads[at].signum());
    }
    let axes = axes.col_iter().map(|axis| axis.iter().map(|&value| value as f32).collect());
    axes.zip(spreads.into_iter().map(|spread| spread.abs() as f32)).collect()
}

/// The matrix that best maps `inputs` to `outputs`, with `penalty` on its squared entries.
pub(super) fn ridge_regression(
    inputs: &[Vec<f32>],
    outputs: &[Vec<f32>],
    penalty: f64,
) -> Result<Vec<f32>> {
    let inputs = matrix(inputs);
    let mut normal = inputs.transpose() * &inputs;
    (0..normal.nrows()).for_each(|at| normal[(at, at)] += penalty);
    let map = normal.llt(Side::Lower)?.solve(inputs.transpose() * matrix(outputs));
    Ok(map.col_iter().flat_map(|row| row.iter()).map(|&value| value as f32).collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Samples that vary far more in place 3 than elsewhere.
    fn samples() -> Vec<Vec<f32>> {
        let value = |n: usize, place: usize| {
            ((n * n + 7) as f32 * (place + 1) as f32).sin() * if place == 3 { 10.0 } else { 1.0 }
        };
        (0..300).map(|n| (0..16).map(|place| value(n, place)).collect()).collect()
    }

    #[test]
    fn the_first_axis_follows_the_widest_spread() {
        assert!(principal_axes(&samples(), 2)[0].0[3].abs() > 0.99);
    }

    #[test]
    fn an_axis_points_the_way_of_the_sample_that_it_started_from() {
        for sign in [1.0, -1.0] {
            let mut samples = samples();
            samples[0][3] = 10.0 * sign;
            assert!(principal_axes(&samples, 2)[0].0[3] * sign > 0.99);
        }
    }

    #[test]
    fn rows_are_added_to_and_summed_as_far_as_there_are_factors() {
        let mut rows = [1.0, 2.0, 3.0, 4.0, 5.0, 6.0];
        add_outer(&mut rows, &[1.0, -1.0], &[10.0, 20.0]);
        assert_eq!(rows, [11.0, 22.0, -7.0, -16.0, 5.0, 6.0]);
        let mut sum = [1.0, 1.0];
        add_rows(&mut sum, &[1.0, 2.0], &rows);
        assert_eq!(sum, [-2.0, -9.0]);
        assert_eq!(multiply(&rows, &[1.0, -1.0]), [-11.0, 9.0, -1.0]);
    }

    #[test]
    fn regression_recovers_a_linear_map() {
        let inputs = samples();
        let outputs: Vec<_> = inputs.iter().map(|x| vec![2.0 * x[0] - x[5]]).collect();
        let map = ridge_regression(&inputs, &outputs, 1e-6).unwrap();
        assert!((map[0] - 2.0).abs() < 1e-3 && (map[5] + 1.0).abs() < 1e-3 && map[1].abs() < 1e-3);
    }
}
