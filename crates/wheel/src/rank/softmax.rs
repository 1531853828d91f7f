//! From scores to probabilities.

/// Probabilities in proportion to the exponentials of `scores`.
pub fn softmax(scores: impl Iterator<Item = f64> + Clone) -> Vec<f64> {
    let best = scores.clone().fold(f64::NEG_INFINITY, f64::max);
    let weights: Vec<_> = scores.map(|score| (score - best).exp()).collect();
    let total: f64 = weights.iter().sum();
    weights.into_iter().map(|weight| weight / total).collect()
}
