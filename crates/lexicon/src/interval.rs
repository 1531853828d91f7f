//! How sure a measured win rate is.

/// The number of standard errors on each side of a mean that hold 95% of a normal distribution.
pub const Z_95: f64 = 1.96;

/// Wilson's 95% interval for a `share`, from 0 to 1, that was measured in this many independent
/// `trials`. The interval always holds the share. With no trials it is all of 0 to 1.
///
/// ```
/// let [low, high] = wordwright_lexicon::wilson_interval(0.5, 100.0);
/// assert_eq!(format!("{low:.3} to {high:.3}"), "0.404 to 0.596");
/// ```
pub fn wilson_interval(share: f64, trials: f64) -> [f64; 2] {
    let pull = Z_95 * Z_95;
    let middle = trials * share + pull / 2.0;
    let radius = Z_95 * (trials * share * (1.0 - share) + pull / 4.0).sqrt();
    let [low, high] = [middle - radius, middle + radius].map(|bound| bound / (trials + pull));
    // Rounding must not leave a share of 0 or 1 outside its own interval.
    [low.max(0.0).min(share), high.min(1.0).max(share)]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_bounds_are_wilsons() {
        let rounded = |share, trials| wilson_interval(share, trials).map(|x| (x * 1e3).round());
        assert_eq!(rounded(0.5, 1000.0), [469.0, 531.0]);
        assert_eq!(rounded(1.0, 10.0), [722.0, 1000.0]);
        assert_eq!(rounded(0.0, 10.0), [0.0, 278.0]);
        assert_eq!(wilson_interval(0.0, 0.0), [0.0, 1.0]);
    }
}
