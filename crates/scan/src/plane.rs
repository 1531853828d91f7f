//! A picture in shades of grey, and parts of it at other sizes.

/// A square part of a picture, in pixels and their fractions.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Area {
    /// Its left edge.
    pub left: f32,
    /// Its top edge.
    pub top: f32,
    /// Its width, which is also its height.
    pub side: f32,
}

impl Area {
    /// A square within or around this one, measured in its sides.
    pub(crate) fn part(self, left: f32, top: f32, side: f32) -> Area {
        Area {
            left: self.left + left * self.side,
            top: self.top + top * self.side,
            side: side * self.side,
        }
    }

    pub(crate) fn scaled(self, factor: f32) -> Area {
        Area { left: self.left * factor, top: self.top * factor, side: self.side * factor }
    }

    pub(crate) fn holds_centre_of(self, other: Area) -> bool {
        let centre = other.part(0.5, 0.5, 0.0);
        (0.0..self.side).contains(&(centre.left - self.left))
            && (0.0..self.side).contains(&(centre.top - self.top))
    }
}

/// The brightness of each pixel, row by row.
#[derive(Clone, Debug)]
pub struct Plane {
    width: usize,
    levels: Vec<u8>,
}

impl Plane {
    /// A plane with rows of `width`.
    ///
    /// # Panics
    /// If `levels` is not one or more whole rows.
    pub fn new(width: usize, levels: Vec<u8>) -> Plane {
        assert!(!levels.is_empty() && levels.len().is_multiple_of(width));
        Plane { width, levels }
    }

    pub(crate) fn width(&self) -> usize {
        self.width
    }

    pub(crate) fn height(&self) -> usize {
        self.levels.len() / self.width
    }

    pub(crate) fn levels(&self) -> &[u8] {
        &self.levels
    }

    pub(crate) fn row(&self, y: usize) -> &[u8] {
        &self.levels[y * self.width..][..self.width]
    }

    /// The plane with `step` of its pixels to each new one.
    pub(crate) fn shrunk(&self, step: f32) -> Plane {
        let count = |pixels: usize| ((pixels as f32 / step) as usize).max(1);
        self.resample([0.0, 0.0], step, [count(self.width), count(self.height())])
    }

    /// An area as a square of `side` pixels.
    pub(crate) fn crop(&self, area: Area, side: usize) -> Plane {
        self.resample([area.left, area.top], area.side / side as f32, [side, side])
    }

    fn resample(&self, [left, top]: [f32; 2], step: f32, [width, height]: [usize; 2]) -> Plane {
        let across: Vec<_> = (0..width).map(|x| Span::new(left, step, x, self.width)).collect();
        let first = across[0].first;
        let mut line = vec![0.0; across[width - 1].end() - first];
        let mut levels = Vec::with_capacity(width * height);
        for y in 0..height {
            let down = Span::new(top, step, y, self.height());
            line.fill(0.0);
            for (row, weight) in (down.first..).zip(&down.weights) {
                for (sum, &level) in line.iter_mut().zip(&self.row(row)[first..]) {
                    *sum += weight * f32::from(level);
                }
            }
            levels.extend(across.iter().map(|span| {
                let terms = span.weights.iter().zip(&line[span.first - first..]);
                (terms.map(|(weight, level)| weight * level).sum::<f32>() + 0.5) as u8
            }));
        }
        Plane { width, levels }
    }
}

/// The old pixels that a new one covers along an axis, and the share of each.
struct Span {
    first: usize,
    weights: Vec<f32>,
}

impl Span {
    /// A span is one old pixel wide at least, which blends neighbours when enlarging. Past the
    /// picture's edge, the edge is repeated.
    fn new(origin: f32, step: f32, at: usize, limit: usize) -> Span {
        let length = step.clamp(1.0, limit as f32);
        let centre = origin + (at as f32 + 0.5) * step;
        let start = (centre - length / 2.0).clamp(0.0, limit as f32 - length);
        let (first, end) = (start as usize, ((start + length).ceil() as usize).min(limit));
        let share = |old: usize| (start + length).min(old as f32 + 1.0) - start.max(old as f32);
        Span { first, weights: (first..end).map(|old| share(old) / length).collect() }
    }

    fn end(&self) -> usize {
        self.first + self.weights.len()
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #![proptest_config(ProptestConfig {
            cases: 32,
            rng_seed: proptest::test_runner::RngSeed::Fixed(1),
            ..ProptestConfig::default()
        })]

        #[test]
        fn shrinking_by_a_whole_step_averages_each_block(
            levels in prop::collection::vec(any::<u8>(), 12 * 24),
            step in 1_usize..=4,
        ) {
            let plane = Plane::new(12, levels);
            let small = plane.shrunk(step as f32);
            for (at, &level) in small.levels().iter().enumerate() {
                let (x, y) = (at % small.width() * step, at / small.width() * step);
                let block = (y..y + step).flat_map(|row| &plane.row(row)[x..x + step]);
                let mean = block.map(|&own| f32::from(own)).sum::<f32>() / (step * step) as f32;
                prop_assert!((f32::from(level) - mean).abs() <= 0.51);
            }
        }
    }
}
