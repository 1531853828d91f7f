//! The plays of one rack along one lane, kept for the next position in which the lane looks the same.
//!
//! A play changes few lanes, and changes them in the same way whatever is played elsewhere. So a
//! search meets the same lanes again and again, and so do the endgames of one pre-endgame.

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::choice::Choice;
use crate::bits::ones;
use crate::{MoveGenerator, Rack};

/// All is forgotten at either limit, which together come to about 10 MiB.
const MOST_PLAYS: usize = 250_000;
const MOST_LANES: usize = 100_000;

#[derive(Clone, Default)]
pub(super) struct LaneCache {
    spans: FxHashMap<u64, Range<u32>>,
    plays: Vec<Choice>,
}

impl LaneCache {
    /// Reports the plays of `rack` along `lanes`, with [`Choice::used`] counted within that rack.
    /// The `key` of a lane must cover the rack and all that bears on its plays there.
    pub(super) fn for_plays(
        &mut self,
        generator: &mut MoveGenerator,
        rack: Rack,
        lanes: u64,
        key: impl Fn(usize) -> u64,
        mut report: impl FnMut(&[Choice]),
    ) {
        if self.plays.len() >= MOST_PLAYS || self.spans.len() >= MOST_LANES {
            self.plays.clear();
            self.spans.clear();
        }
        let mut unknown = 0;
        for lane in ones(lanes) {
            match self.spans.get(&key(lane)) {
                Some(span) => report(&self.plays[span.start as usize..span.end as usize]),
                None => unknown |= 1 << lane,
            }
        }
        if unknown == 0 {
            return;
        }
        let mut start = self.plays.len();
        generator.for_each_play_along(unknown, rack, |found| {
            self.plays.push(Choice::new(found.play(), found.score(), found.used_slots()));
        });
        let fresh = &mut self.plays[start..];
        if !fresh.is_sorted_by_key(Choice::lane) {
            fresh.sort_by_key(Choice::lane);
        }
        report(fresh);
        for lane in ones(unknown) {
            let end = start + self.plays[start..].partition_point(|choice| choice.lane() == lane);
            self.spans.insert(key(lane), start as u32..end as u32);
            start = end;
        }
    }
}
