//! The mean best equity of every rack, and of every leave once it has drawn to a full rack.

use multiversion::multiversion;
use rayon::prelude::*;
use wordwright_lexicon::Control;

use super::kinds::Kinds;
use super::scores::{BOARDS_PER_ROUND, Row, Scores};
use crate::RACK_SIZE;
use crate::hand::SUBSETS;
use crate::leaves::units::MAX_LEAVE;

/// Equities are added up in 16 bits, in these parts of a score's step.
const PARTS_PER_STEP: i16 = 64;
const RACKS_PER_TASK: usize = 1 << 14;

/// By the rank of a bag of up to seven tiles. `leaves` holds the values so far, in points. If
/// `control` stops the work, the result has no meaning.
pub(super) fn mean_equities(
    kinds: &Kinds,
    scores: &Scores,
    leaves: &[f32],
    control: &Control,
) -> Vec<f32> {
    if control.should_stop() {
        return Vec::new();
    }
    let points_per_part = scores.points_per_step as f32 / f32::from(PARTS_PER_STEP);
    let leaves: Vec<i16> =
        leaves.iter().map(|value| (value / points_per_part).round() as i16).collect();
    let mut means = vec![0.0; kinds.ranker.bags_up_to(RACK_SIZE)];

    let mut first_racks = Vec::new();
    let mut count = 0;
    kinds.ranker.for_each_bag(RACK_SIZE, &mut |rack| {
        if count % RACKS_PER_TASK == 0 {
            first_racks.push(std::array::from_fn(|slot| rack[slot]));
        }
        count += 1;
    });
    let choices = distinct_choices();
    means[leaves.len()..].par_chunks_mut(RACKS_PER_TASK).zip(first_racks).for_each(
        |(means, first)| {
            if !control.should_stop() {
                value_racks(kinds, &scores.rows, &leaves, &choices, first, means);
                means.iter_mut().for_each(|mean| *mean *= points_per_part);
            }
        },
    );
    for size in (0..=MAX_LEAVE).rev().take_while(|_| !control.should_stop()) {
        average_over_draws(kinds, size, &mut means);
    }
    means
}

/// By the slots that repeat the tile below them: the distinct sets of slots to play or exchange.
fn distinct_choices() -> Vec<Vec<u8>> {
    let sets = 0..SUBSETS as u8;
    sets.clone()
        .map(|repeats| {
            sets.clone().skip(1).filter(|used| used & repeats & !(used << 1) == 0).collect()
        })
        .collect()
}

/// Values consecutive racks from `rack` on, on all the boards at once.
#[multiversion(targets("x86_64+avx2"))]
fn value_racks(
    kinds: &Kinds,
    scores: &[Row],
    leaves: &[i16],
    choices: &[Vec<u8>],
    mut rack: [u8; RACK_SIZE],
    means: &mut [f32],
) {
    for mean in means {
        if kinds.excess_in(&rack).is_none() {
            let ranks = kinds.ranker.of_subsets(&rack);
            let repeats = (1..RACK_SIZE)
                .fold(0, |set, slot| set | usize::from(rack[slot] == rack[slot - 1]) << slot);
            let mut best = [i16::MIN; BOARDS_PER_ROUND];
            for &used in &choices[repeats] {
                let used = usize::from(used) % SUBSETS;
                let (row, leave) =
                    (&scores[ranks[used] as usize].0, leaves[ranks[SUBSETS - 1 - used] as usize]);
                for (best, &steps) in best.iter_mut().zip(row) {
                    *best = leave.saturating_add(i16::from(steps) * PARTS_PER_STEP).max(*best);
                }
            }
            *mean = best.iter().map(|&equity| i32::from(equity)).sum::<i32>() as f32
                / BOARDS_PER_ROUND as f32;
        }
        kinds.ranker.advance(&mut rack);
    }
}

/// Gives each bag of `size` tiles the mean over its next draw from the rest of the set.
fn average_over_draws(kinds: &Kinds, size: usize, means: &mut [f32]) {
    let ranker = &kinds.ranker;
    let mut rank = ranker.rank(std::iter::repeat_n(0, size));
    ranker.for_each_bag(size, &mut |bag| {
        if kinds.excess_in(bag).is_none() {
            // The rank's terms for the tiles below the drawn one, and for those that it moves up.
            let mut below = 0;
            let mut above: usize =
                bag.iter().enumerate().map(|(place, &kind)| ranker.term(kind, place + 1)).sum();
            let (mut place, mut sum, mut draws) = (0, 0.0, 0);
            for (kind, &count) in (0..).zip(&kinds.counts) {
                let mut left = count;
                while bag.get(place) == Some(&kind) {
                    below += ranker.term(kind, place);
                    above -= ranker.term(kind, place + 1);
                    (place, left) = (place + 1, left - 1);
                }
                sum += left as f32 * means[below + ranker.term(kind, place) + above];
                draws += left;
            }
            means[rank] = sum / draws.max(1) as f32;
        }
        rank += 1;
    });
}
