//! The spacing and the place of the lines between a board's squares, from the picture's edges.

use crate::BOARD_SIZE;
use crate::plane::Plane;

/// A step in brightness counts as an edge from the first of these, and fully from the second. An
/// empty square may differ from its gutter by only 12, and a letter must count for no more.
const FAINT: i32 = 2;
const CLEAR: i32 = 7;
/// An edge is measured along this many pixels, which evens out noise and weakens curves.
const RUN: usize = 5;
/// The finest spacing that is tried, in pixels.
const LEAST_PITCH: f32 = 12.0;
/// Each spacing is this much wider than the last: 3% of a square across the whole board.
const PITCH_STEP: f32 = 1.002;

/// How clearly each pixel lies on an upright edge, from 0 to 1.
pub(crate) struct Edges {
    pub(crate) width: usize,
    pub(crate) height: usize,
    strengths: Vec<f32>,
}

impl Edges {
    /// The upright edges, and the level ones with rows and columns swapped.
    pub(crate) fn both(plane: &Plane) -> [Edges; 2] {
        let (width, height) = (plane.width(), plane.height());
        let columns = (0..width).flat_map(|x| plane.levels()[x..].iter().step_by(width));
        [Edges::upright(plane), Edges::upright(&Plane::new(height, columns.copied().collect()))]
    }

    fn upright(plane: &Plane) -> Edges {
        let (width, height) = (plane.width(), plane.height());
        let mut strengths = vec![0.0; width * height];
        let mut sums = vec![0; width];
        for (y, row) in strengths.chunks_exact_mut(width).enumerate() {
            sums.fill(0);
            for near in y..y + RUN {
                let levels = plane.row(near.saturating_sub(RUN / 2).min(height - 1));
                sums.iter_mut().zip(levels).for_each(|(sum, &level)| *sum += i32::from(level));
            }
            for (strength, around) in row[1..].iter_mut().zip(sums.windows(3)) {
                let step = (around[2] - around[0]).abs() - FAINT * RUN as i32;
                *strength = (step as f32 / ((CLEAR - FAINT) * RUN as i32) as f32).clamp(0.0, 1.0);
            }
        }
        Edges { width, height, strengths }
    }

    /// The mean strength of the best upright line near `x`, from `top` down to `bottom`.
    pub(crate) fn line(&self, x: f32, reach: f32, top: f32, bottom: f32) -> f32 {
        let rows = top as usize..(bottom as usize).min(self.height);
        let columns = (x - reach) as usize..((x + reach).ceil() as usize).min(self.width);
        let sum = |x| rows.clone().map(|y| self.strengths[y * self.width + x]).sum::<f32>();
        columns.map(sum).fold(0.0, f32::max) / (bottom - top)
    }

    fn by_column(&self) -> Vec<f32> {
        let mut sums = vec![0.0; self.width];
        for row in self.strengths.chunks_exact(self.width) {
            sums.iter_mut().zip(row).for_each(|(sum, strength)| *sum += strength);
        }
        sums
    }
}

/// Evenly spaced lines, across and down.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Lattice {
    pub(crate) pitch: f32,
    /// Where some upright line is, and some level one.
    pub(crate) origin: [f32; 2],
    strength: f32,
}

impl Lattice {
    /// The few lattices that suit the edges best, each of a clearly different pitch.
    pub(crate) fn likeliest(edges: &[Edges; 2], count: usize) -> Vec<Lattice> {
        let profiles = edges.each_ref().map(Edges::by_column);
        // A board that is zoomed in shows seven squares across or more.
        let widest = edges[0].width.min(edges[0].height) as f32 / 6.0;
        let pitches = (0..).map(|step| LEAST_PITCH * PITCH_STEP.powi(step));
        let pitches: Vec<f32> = pitches.take_while(|&pitch| pitch < widest).collect();
        let mut all = Vec::new();
        for close in pitches.chunks(50) {
            let peaks = profiles.each_ref().map(|profile| peaks(profile, close[0]));
            all.extend(close.iter().map(|&pitch| {
                let [(x, across), (y, down)] = peaks.each_ref().map(|own| best_comb(own, pitch));
                Lattice { pitch, origin: [x, y], strength: across * down }
            }));
        }
        all.sort_by(|a, b| b.strength.total_cmp(&a.strength));
        let mut kept: Vec<Lattice> = Vec::new();
        for lattice in all {
            let differs = |other: &Lattice| (lattice.pitch / other.pitch - 1.0).abs() > 0.05;
            if kept.len() < count && kept.iter().all(differs) {
                kept.push(lattice);
            }
        }
        kept
    }
}

/// How far each column stands above those around it. A gutter's two edges merge into one peak.
fn peaks(profile: &[f32], pitch: f32) -> Vec<f32> {
    let blur = |at: usize, reach: f32| {
        let near = at.saturating_sub(reach as usize)..=(at + reach as usize).min(profile.len() - 1);
        let (sum, total) = near.fold((0.0, 0.0), |(sum, total), other| {
            let weight = 1.0 - at.abs_diff(other) as f32 / reach;
            (sum + weight * profile[other], total + weight)
        });
        sum / total
    };
    (0..profile.len()).map(|at| blur(at, 0.16 * pitch) - blur(at, pitch)).collect()
}

/// Where a board's inner lines meet the highest peaks, and the sum of those.
fn best_comb(peaks: &[f32], pitch: f32) -> (f32, f32) {
    let mut sums = vec![0.0; peaks.len()];
    for tooth in 0..BOARD_SIZE - 1 {
        let offset = tooth as f32 * pitch;
        let (rest, share) = (peaks.get(offset as usize..).unwrap_or_default(), offset.fract());
        for ((sum, one), next) in sums.iter_mut().zip(rest).zip(rest.iter().skip(1)) {
            *sum += one + share * (next - one);
        }
    }
    let best = sums.into_iter().enumerate().max_by(|a, b| a.1.total_cmp(&b.1));
    best.map_or((0.0, 0.0), |(at, sum)| (at as f32 + 0.5, sum.max(0.0)))
}
