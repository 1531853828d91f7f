//! Which moves of a position need a search, and in what order.

use super::choice::{Choice, Slots, tag_of};
use super::hand::index;
use super::replies::Replies;
use super::tree::Tree;
use crate::hand::SUBSETS;

// These weights only order the moves, so they change the time that a proof takes but no value.
/// What it costs, in points, to give another turn to an opponent who can go out.
const TURN_COST: i32 = 12;
/// What it costs, besides their points, to hold tiles that cannot be played.
const STUCK_COST: i32 = 10;
/// What each tile adds to a play's promise. Long plays leave small trees.
const TILE_BONUS: i32 = 1;
/// What a play that has always reached its target adds, in units of [`HISTORY_SCALE`].
const FULL_HISTORY: i16 = 10 * HISTORY_SCALE;
const HISTORY_SCALE: i16 = 32;

const UNPLAYABLE: i32 = i32::MIN / 4;

/// A move that is still to be searched.
#[derive(Clone, Copy)]
pub(super) struct Candidate {
    /// Before it is rated, a ceiling on its value; afterwards, a guess at it.
    pub(super) guess: i32,
    /// How early to try it.
    promise: i32,
    /// A guess at what it and its leave score if the opponent only passes.
    pub(super) alone: i32,
    /// Its place in the mover's list of plays. The pass comes after the last.
    pub(super) number: u32,
}

/// A guess at what each part of a rack will earn, if the board stays as it is.
#[derive(Clone)]
struct Prospects {
    /// The best score of a play of exactly these tiles.
    best: [i32; SUBSETS],
    /// What these tiles earn over all the turns that they take.
    worth: [i32; SUBSETS],
}

impl Prospects {
    fn assess(&mut self, tree: &Tree, player: usize, turn_cost: i32) {
        let held = tree.state().held[player];
        self.best.fill(UNPLAYABLE);
        for choice in tree.plays(player) {
            let best = &mut self.best[index(choice.used)];
            *best = choice.score.max(*best);
        }
        self.worth[0] = 0;
        for kept in parts(held) {
            self.worth[index(kept)] = -2 * tree.points(player, kept) - STUCK_COST;
        }
        // Any order of the plays earns the same, so each is in turn added to all that came before.
        for used in parts(held).filter(|&used| self.best[index(used)] != UNPLAYABLE) {
            let gain = self.best[index(used)] - turn_cost;
            self.worth[index(used)] = self.worth[index(used)].max(gain);
            for rest in parts(held ^ used) {
                let both = gain + self.worth[index(tree.settled(player, rest))];
                let worth = &mut self.worth[index(tree.settled(player, used | rest))];
                *worth = both.max(*worth);
            }
        }
    }

    /// What a play and the tiles that it leaves of `held` earn together.
    fn after(&self, tree: &Tree, player: usize, held: Slots, choice: &Choice) -> i32 {
        choice.score + self.worth[index(tree.leave(player, held, choice.used))]
    }
}

/// Every part of `slots` but the empty one, each after its own parts.
fn parts(slots: Slots) -> impl Iterator<Item = Slots> {
    let next = move |part: &Slots| Some(part.wrapping_sub(slots) & slots).filter(|&next| next != 0);
    std::iter::successors(next(&0), next)
}

/// Working memory for sorting out the moves of one position after another.
#[derive(Clone)]
pub(super) struct Sorter {
    outs: Replies,
    threats: Replies,
    ours: Prospects,
    theirs: Prospects,
    /// By player and tag: whether the play has lately reached targets.
    history: Vec<[i16; 2]>,
}

impl Sorter {
    pub(super) fn new() -> Sorter {
        let prospects = Prospects { best: [0; SUBSETS], worth: [0; SUBSETS] };
        Sorter {
            outs: Replies::new(),
            threats: Replies::new(),
            ours: prospects.clone(),
            theirs: prospects,
            history: vec![[0; 2]; 1 << Choice::TAG_BITS],
        }
    }

    /// Remembers whether a move reached its target, since it is likely to do the same nearby.
    pub(super) fn note(&mut self, player: usize, tag: u16, reached: bool) {
        let history = &mut self.history[usize::from(tag)][player];
        *history += if reached { (FULL_HISTORY - *history) / 4 } else { -*history / 8 };
    }

    /// Lists the moves that may reach `target`, leaving out plays that go out, and gives the most
    /// that any of the rest can be worth. Both players' plays must have been listed.
    ///
    /// A move that leaves the opponent a way to go out is worth no more than if they take it,
    /// because their best reply is at least as good for them. Overlooking a way out, as
    /// [`Replies`] may, only raises the ceiling. Before a game's last turn, any reply ends the game,
    /// and so bounds the move in the same way.
    pub(super) fn sift(
        &mut self,
        tree: &Tree,
        target: i32,
        candidates: &mut Vec<Candidate>,
    ) -> Option<i32> {
        let state = tree.state();
        let (mover, other) = (state.mover, 1 - state.mover);
        let held = state.held[mover];
        let counts_racks = state.turns_left.is_none();
        let ends_game = |reply: &Choice| reply.used == state.held[other] || !counts_racks;
        self.outs.gather(tree, other, |reply| ends_game(reply).then_some(reply.score));
        let may_end = tree.is_last_scoreless_turn();
        let mut most = None;
        candidates.clear();
        for (choice, number) in tree.plays(mover).iter().map(Some).chain([None]).zip(0..) {
            let (score, used) = choice.map_or((0, 0), |choice| (choice.score, choice.used));
            if used == held && counts_racks {
                continue;
            }
            // The opponent has no reply to a move that ends the game.
            let has_reply = score > 0 || !(may_end || state.is_after_pass);
            let out = self.outs.best_after(choice).filter(|_| has_reply);
            let ceiling = match counts_racks {
                true => out.map(|out| score - out - 2 * tree.points(mover, held ^ used)),
                false => Some(score - out.unwrap_or(0)),
            };
            // The opponent can answer a pass with another, which ends the game.
            let deadlock = || tree.points(other, state.held[other]) - tree.points(mover, held);
            let ceiling = match choice {
                None if counts_racks => Some(ceiling.unwrap_or(i32::MAX).min(deadlock())),
                _ => ceiling,
            };
            let guess = ceiling.unwrap_or(i32::MAX);
            match ceiling {
                Some(value) if value < target => most = most.max(ceiling),
                _ => candidates.push(Candidate { guess, promise: guess, alone: score, number }),
            }
        }
        most
    }

    /// Sorts what [`Sorter::sift`] listed: the play with the tag `hint`, then by a guess at the value.
    pub(super) fn sort(&mut self, tree: &Tree, hint: Option<u16>, candidates: &mut [Candidate]) {
        if candidates.len() > 1 {
            self.rate(tree, hint, candidates);
            candidates.sort_unstable_by_key(|candidate| std::cmp::Reverse(candidate.promise));
        }
    }

    /// Guesses at the value and the promise of what [`Sorter::sift`] listed.
    pub(super) fn rate(&mut self, tree: &Tree, hint: Option<u16>, candidates: &mut [Candidate]) {
        let state = tree.state();
        let (mover, other) = (state.mover, 1 - state.mover);
        if state.turns_left.is_some() {
            // With one reply to come, the ceiling is a good guess.
            let tag =
                |candidate: &Candidate| tag_of(tree.plays(mover).get(candidate.number as usize));
            let hinted = candidates.iter_mut().filter(|candidate| hint == Some(tag(candidate)));
            return hinted.for_each(|candidate| candidate.promise = i32::MAX);
        }
        let turn_cost = |opponent| if tree.is_stuck(opponent) { 0 } else { TURN_COST };
        self.ours.assess(tree, mover, turn_cost(other));
        self.theirs.assess(tree, other, turn_cost(mover));
        let theirs = &self.theirs;
        self.threats
            .gather(tree, other, |reply| Some(theirs.after(tree, other, state.held[other], reply)));
        let least_threat = self.threats.least().unwrap_or(0);
        for candidate in candidates.iter_mut() {
            let choice = tree.plays(mover).get(candidate.number as usize);
            let ours = match choice {
                Some(choice) => self.ours.after(tree, mover, state.held[mover], choice),
                None => self.ours.worth[index(state.held[mover])],
            };
            let threat = self.threats.best_after(choice).unwrap_or(least_threat);
            let guess = (ours - threat + TURN_COST).min(candidate.guess);
            (candidate.guess, candidate.alone) = (guess, ours);
            let tag = tag_of(choice);
            let tiles = choice.map_or(0, |choice| choice.used.count_ones() as i32);
            let history = i32::from(self.history[usize::from(tag)][mover] / HISTORY_SCALE);
            candidate.promise =
                if hint == Some(tag) { i32::MAX } else { guess + TILE_BONUS * tiles + history };
        }
    }
}
