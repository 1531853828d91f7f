//! Probabilities and counts in one byte each, on logarithmic scales.

use std::sync::LazyLock;

/// A probability from 1 down to about 10⁻¹¹, to within 5%. A smaller cost is likelier.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Cost(pub u8);

impl Cost {
    /// Stands for a word that a model lacks.
    pub const NEVER: Self = Self(u8::MAX);
    const STEPS_PER_NAT: f32 = 10.0;

    /// The cost nearest to a probability.
    pub fn of(probability: f32) -> Self {
        Self::of_ln(probability.ln())
    }

    /// The same, from its natural logarithm.
    pub fn of_ln(ln: f32) -> Self {
        // The cast saturates at both ends of the scale.
        Self((-ln * Self::STEPS_PER_NAT).round() as u8)
    }

    /// The natural logarithm of the probability.
    pub fn ln(self) -> f32 {
        f32::from(self.0) * (-1.0 / Self::STEPS_PER_NAT)
    }

    /// The probability.
    pub fn probability(self) -> f32 {
        static TABLE: LazyLock<[f32; 256]> =
            LazyLock::new(|| std::array::from_fn(|cost| Cost(cost as u8).ln().exp()));
        TABLE[usize::from(self.0)]
    }
}

/// A count from 0 to several million, to within 3%.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Count(pub u8);

impl Count {
    const STEPS_PER_NAT: f32 = 16.0;

    /// The byte nearest to a count.
    pub fn of(count: u32) -> Self {
        match count {
            0 => Self(0),
            _ => Self((1.0 + (count as f32).ln() * Self::STEPS_PER_NAT).round() as u8),
        }
    }

    /// The count.
    pub fn value(self) -> f32 {
        static TABLE: LazyLock<[f32; 256]> = LazyLock::new(|| {
            std::array::from_fn(|code| match code {
                0 => 0.0,
                _ => ((code - 1) as f32 / Count::STEPS_PER_NAT).exp(),
            })
        });
        TABLE[usize::from(self.0)]
    }

    /// The count as a network's input: 0 for none, a step up for one, and then its logarithm.
    pub(crate) fn strength(self) -> f32 {
        match self.0 {
            0 => 0.0,
            code => 0.5 + f32::from(code) * (0.25 / Self::STEPS_PER_NAT),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn both_scales_keep_their_precision() {
        for count in [1, 2, 3, 40, 5_000, 2_000_000] {
            assert!((Count::of(count).value() / count as f32 - 1.0).abs() < 0.035);
            let probability = 1.0 / count as f32;
            assert!((Cost::of(probability).probability() / probability - 1.0).abs() < 0.055);
        }
        assert_eq!(Count::of(0).value(), 0.0);
        assert_eq!(Cost::of(0.0), Cost::NEVER);
    }
}
