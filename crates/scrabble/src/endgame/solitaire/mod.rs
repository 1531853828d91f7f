//! A ceiling on a play's value: the most that it can lead to if the opponent only passes.
//!
//! The opponent may always pass, so their best defence is at least as good. Against a stuck tile
//! that is nearly all that they can do, and one player's moves alone are far quicker to search:
//!
//! - Two plays that keep out of each other's zone come to the same in either order. So a ceiling
//!   that is found for one of them still holds, less the other's score, after the other.
//! - The [last two tiles](last_two) are bounded from the squares around a play.
//!
//! The player may stop at any time, which covers every way in which scoreless turns end a game.
//! New plays are not checked for withheld words, which can only raise the ceiling.

mod last_two;
#[cfg(test)]
mod tests;

use std::cmp::Reverse;

use multiversion::multiversion;

use self::last_two::{Elsewhere, Pair, most_for_a_hook, most_nearby};
use super::choice::{Choice, Slots, sift_into};
use super::hand::index;
use super::nearby;
use super::order::Candidate;
use super::search::{Search, Stopped};
use super::table::Finding;
use super::tree::Tree;
use super::verdict::{Breadth, Verdict};
use crate::RACK_SIZE;
use crate::bits::scramble;
use crate::hand::{SUBSETS, lowest};

const UNKNOWN: i32 = i32::MAX / 2;
/// With fewer tiles, sorting the plays costs more than it saves.
const LEAST_TILES_TO_SORT: u32 = 4;
/// What a tile may gain over its guess, in points, from plays that set it up.
const SETUP_GAIN: i32 = 2;
/// A good score for one tile. A hook is looked up if a play of so many points would make it matter.
const GOOD_SCORE: i32 = 12;

/// A play, and the most that it is known to lead to, with its own score.
#[derive(Clone, Copy)]
pub(super) struct Step {
    choice: Choice,
    ceiling: i32,
}

/// The plays of one position.
#[derive(Clone)]
pub(super) struct Steps {
    list: Vec<Step>,
    /// The best score of each set of tiles.
    best: [i32; SUBSETS],
    elsewhere: Elsewhere,
    /// The highest ceiling of the plays that `elsewhere` leaves out, once it is made.
    settled: Option<i32>,
}

/// Working memory: the plays of each position on the way, by the number of tiles held.
pub(super) type Stack = [Option<Box<Steps>>; RACK_SIZE + 1];

/// A position of the solitaire, apart from the board's tiles.
#[derive(Clone, Copy)]
struct Spot {
    player: usize,
    held: Slots,
    board_key: u64,
    /// What the opponent's rack is worth.
    their_points: i32,
}

impl Default for Steps {
    fn default() -> Steps {
        Steps {
            list: Vec::new(),
            best: [0; SUBSETS],
            elsewhere: Elsewhere::default(),
            settled: None,
        }
    }
}

impl Steps {
    pub(super) fn clear(&mut self) {
        self.list.clear();
    }

    #[inline(always)]
    fn note_best_scores(&mut self) {
        (self.best, self.settled) = ([0; SUBSETS], None);
        for Step { choice, .. } in &self.list {
            let best = &mut self.best[index(choice.used)];
            *best = choice.score.max(*best);
        }
    }
}

/// Which plays of a position are worth a solitaire. This changes the time taken, but no value.
pub(super) struct Terms {
    held: Slots,
    their_points: i32,
    /// The most tiles that a play may leave.
    most_left: u32,
    /// Whether the opponent has no play at all.
    is_helpless: bool,
}

impl Terms {
    pub(super) fn suit(&self, candidate: &Candidate, choice: &Choice, target: i32) -> bool {
        let left = (self.held ^ choice.used).count_ones();
        let guess = candidate.alone + 2 * self.their_points + SETUP_GAIN * left as i32;
        (1..=self.most_left).contains(&left) && (left <= 1 || self.is_helpless || guess < target)
    }
}

#[multiversion(targets("x86_64+avx2+bmi1+bmi2+lzcnt+popcnt"))]
fn first_step(
    search: &mut Search<'_>,
    spot: Spot,
    steps: &mut Steps,
    number: usize,
    target: i32,
) -> Result<i32, Stopped> {
    search.step(spot, steps, number, target)
}

/// The search recurses through here, so that it is built for the processor's bit instructions.
#[multiversion(targets("x86_64+avx2+bmi1+bmi2+lzcnt+popcnt"))]
fn solitaire(
    search: &mut Search<'_>,
    spot: Spot,
    before: &[Step],
    arrival: &Choice,
    target: i32,
) -> Result<i32, Stopped> {
    search.solitaire(spot, before, arrival, target)
}

impl Search<'_> {
    /// The terms for the tree's position, in which both players' plays must have been listed.
    pub(super) fn solitaire_terms(&self) -> Terms {
        let (tree, state) = (&self.worker.tree, self.worker.tree.state());
        let other = 1 - state.mover;
        let most_left = match state.turns_left {
            Some(_) => 0,
            None if self.breadth != Breadth::FULL => 1,
            None if tree.is_stuck(other) => RACK_SIZE as u32,
            None => 2,
        };
        Terms {
            held: state.held[state.mover],
            their_points: tree.points(other, state.held[other]),
            most_left,
            is_helpless: most_left > 0 && tree.plays(other).is_empty(),
        }
    }

    /// A ceiling below `target` on the mover's play with this number, if the solitaire gives one.
    /// `steps` is kept from one play of a position to the next, and must be empty for the first.
    pub(super) fn solitaire_ceiling(
        &mut self,
        steps: &mut Steps,
        number: usize,
        target: i32,
    ) -> Result<Option<i32>, Stopped> {
        let (tree, state) = (&self.worker.tree, self.worker.tree.state());
        let (player, other) = (state.mover, 1 - state.mover);
        if steps.list.is_empty() {
            steps
                .list
                .extend(tree.plays(player).iter().map(|&choice| Step { choice, ceiling: UNKNOWN }));
            steps.note_best_scores();
        }
        let their_points = tree.points(other, state.held[other]);
        let spot =
            Spot { player, held: state.held[player], board_key: state.board_key, their_points };
        let value = first_step(self, spot, steps, number, target)?;
        Ok((value < target).then_some(value))
    }

    /// A ceiling below `target` on what a step leads to, or else some value that is not below it.
    #[inline(always)]
    fn step(
        &mut self,
        spot: Spot,
        steps: &mut Steps,
        number: usize,
        target: i32,
    ) -> Result<i32, Stopped> {
        let Step { ref choice, ceiling } = steps.list[number];
        if ceiling < target {
            return Ok(ceiling);
        }
        let tree = &self.worker.tree;
        let held = tree.leave(spot.player, spot.held, choice.used);
        if held == 0 {
            return Ok(choice.score + 2 * spot.their_points);
        }
        if held.is_power_of_two() {
            let Tree { board, hands, index: words, .. } = &mut self.worker.tree;
            let (hand, gain) = (&hands[spot.player], choice.score + 2 * spot.their_points);
            let mut best = steps.best[index(held)];
            if gain + best >= target {
                let zone = board.zone_of(choice);
                let stand = steps
                    .list
                    .iter()
                    .filter(|old| old.choice.used == held && !zone.meets(&old.choice));
                best = stand.map(|old| old.choice.score).max().unwrap_or(0);
            }
            let tile = (hand.letters(held), hand.points(held));
            let most =
                gain + best.max(most_for_a_hook(board, words.graph(), choice, tile, target - gain));
            if most < target {
                return Ok(most);
            }
        }
        if held.count_ones() == 2
            && let Some(most) = self.with_two_left(spot, steps, number, target)
        {
            steps.list[number].ceiling = most;
            return Ok(most);
        }
        let choice = &steps.list[number].choice;
        let after = Spot { held, board_key: spot.board_key ^ choice.key(), ..spot };
        let value =
            choice.score + solitaire(self, after, &steps.list, choice, target - choice.score)?;
        if value < target {
            steps.list[number].ceiling = value;
        }
        Ok(value)
    }

    /// A ceiling below `target` on a step that leaves two tiles, if one is found without a search.
    #[inline(always)]
    fn with_two_left(
        &mut self,
        spot: Spot,
        steps: &mut Steps,
        number: usize,
        target: i32,
    ) -> Option<i32> {
        let Tree { board, hands, index: words, .. } = &mut self.worker.tree;
        let (hand, choice) = (&hands[spot.player], &steps.list[number].choice);
        let held = hand.settled(spot.held ^ choice.used);
        let [one, other] = [lowest(held), hand.settled(held ^ lowest(held))];
        let gain = choice.score + 2 * spot.their_points;
        let [best_one, best_other, best_both] =
            [one, other, held].map(|slots| steps.best[index(slots)]);
        if gain + best_both.max(best_one + best_other) >= target {
            return None;
        }
        // A line in which a settled play comes second is under that play's ceiling.
        if steps.settled.is_none_or(|settled| settled >= target) {
            let mut settled = i32::MIN;
            steps.elsewhere.clear();
            let bar = target - 2 * spot.their_points - GOOD_SCORE;
            for Step { choice, ceiling } in
                steps.list.iter().filter(|step| step.choice.used.is_power_of_two())
            {
                if *ceiling < target {
                    settled = settled.max(*ceiling);
                    continue;
                }
                let rest = spot.held ^ choice.used;
                let tile = (hand.letters(rest), hand.most_points(rest));
                let hook = most_for_a_hook(board, words.graph(), choice, tile, bar - choice.score);
                steps.elsewhere.add(board, choice, tile.1, hook);
            }
            steps.settled = Some(settled);
        }
        let hooked =
            [one, other].map(|slot| steps.elsewhere.hooked[slot.trailing_zeros() as usize]);
        let elsewhere = best_both.max(best_one + best_other).max(hooked[0]).max(hooked[1]);
        if gain + elsewhere >= target {
            return None;
        }
        let pair = Pair {
            letters: hand.letters(held),
            points: hand.most_points(held),
            best_alone: best_one.max(best_other),
        };
        board.flip(choice);
        let nearby =
            most_nearby(board, words.graph(), choice, pair, &steps.elsewhere, target - gain);
        board.flip(choice);
        Some((gain + nearby?.max(elsewhere)).max(steps.settled?))
    }

    /// The same for the position that `arrival` leads to from one with the plays `before`.
    #[inline(always)]
    fn solitaire(
        &mut self,
        spot: Spot,
        before: &[Step],
        arrival: &Choice,
        target: i32,
    ) -> Result<i32, Stopped> {
        let hand = &self.worker.tree.hands[spot.player];
        let stop = spot.their_points - hand.points(spot.held);
        if stop >= target {
            return Ok(stop);
        }
        let tiles = spot.held.count_ones();
        let is_restricted = self.worker.tree.is_restricted(spot.player);
        let terms = 2 * spot.their_points as u64 + u64::from(is_restricted);
        let key = spot.board_key ^ scramble(!hand.key(spot.held) ^ terms);
        let entry = (tiles > 1).then(|| self.table.get(key)).flatten();
        if let Some(verdict) = entry.and_then(|entry| entry.verdict(target, Breadth::FULL)) {
            return Ok(verdict.value);
        }
        let positions = self.count_position()?;
        let mut steps = self.worker.stack[tiles as usize].take().unwrap_or_default();
        self.lay(spot, before, arrival, &mut steps);
        let value = self.best_step(spot, &mut steps, stop, target);
        self.worker.tree.board.flip(arrival);
        self.worker.stack[tiles as usize] = Some(steps);
        let value = value?;
        if tiles > 1 {
            self.table.record(
                key,
                Finding {
                    verdict: Verdict::proved(value),
                    breadth: Breadth::FULL,
                    reached_by: (value >= target).then_some(0),
                    positions: self.worker.positions - positions,
                },
            );
        }
        Ok(value)
    }

    #[inline(always)]
    fn best_step(
        &mut self,
        spot: Spot,
        steps: &mut Steps,
        mut best: i32,
        target: i32,
    ) -> Result<i32, Stopped> {
        for number in 0..steps.list.len() {
            best = best.max(self.step(spot, steps, number, target)?);
            if best >= target {
                break;
            }
        }
        Ok(best)
    }

    /// Lays `arrival` on the board, and lists the plays after it.
    #[inline(always)]
    fn lay(&mut self, spot: Spot, before: &[Step], arrival: &Choice, steps: &mut Steps) {
        let (tree, list) = (&mut self.worker.tree, &mut steps.list);
        let zone = tree.board.zone_of(arrival);
        tree.board.flip(arrival);
        sift_into(list, before, |old| {
            (old.choice.used & !spot.held == 0) & !zone.meets(&old.choice)
        });
        list.iter_mut().for_each(|old| old.ceiling -= arrival.score);
        let (hand, report) =
            (&tree.hands[spot.player], &mut |choice| list.push(Step { choice, ceiling: UNKNOWN }));
        nearby::for_each_play(&tree.board, tree.index.graph(), hand, spot.held, &zone, report);
        if spot.held.count_ones() >= LEAST_TILES_TO_SORT {
            // The most for each tile first, so that a line that reaches the target is soon found.
            let rate = |choice: &Choice| 4 * choice.score / choice.used.count_ones() as i32;
            list.sort_by_cached_key(|step| Reverse(rate(&step.choice)));
        }
        steps.note_best_scores();
    }
}
