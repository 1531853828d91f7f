//! The game tree: the position under search, the way back to the root, and each player's plays.

use super::choice::{Choice, Slots, sift_into};
use super::hand::{Hand, index};
use super::lanes::LaneCache;
use super::nearby;
use super::tiles::{Tiles, Zone};
use crate::bits::{ones, scramble};
use crate::hand::{SUBSETS, fold_subsets, part_of};
use crate::lane::ALL_LANES;
use crate::{Board, Move, MoveGenerator, RACK_SIZE, Rack, Rules, WordIndex};

/// The longest rack whose new plays are quicker to find afresh than to look up. A blank counts more.
const SHORT_RACK: u32 = 4;
const BLANK_LENGTH: u32 = 3;

/// Every tile is played alone, with a pass before each and two at the end.
pub(super) const MAX_PLIES: usize = 4 * RACK_SIZE + 2;

/// A position in which the bag is empty, so that both players know both racks.
#[derive(Clone, Copy)]
pub(crate) struct Root<'a> {
    pub(crate) board: &'a Board,
    /// The rack of the player to move, then the opponent's. Only the opponent's can be empty, on
    /// the last turn.
    pub(crate) racks: [Rack; 2],
    pub(crate) scoreless_turns: usize,
    /// 1 or 2, if the rules count the last turns.
    pub(crate) turns_left: Option<u8>,
    /// The player, by their place in `racks`, who plays no withheld word.
    pub(crate) advised: usize,
}

/// All of a position but the board's tiles.
#[derive(Clone, Copy, Default)]
pub(super) struct State {
    pub(super) board_key: u64,
    /// Each player's tiles. Player 0 moves at the root.
    pub(super) held: [Slots; 2],
    pub(super) mover: usize,
    scoreless_turns: usize,
    pub(super) turns_left: Option<u8>,
    /// Whether the move that led here was a pass in the search.
    pub(super) is_after_pass: bool,
}

/// Where a move leads.
pub(super) enum Next {
    /// The game is over, and the mover's lead changes by this much apart from the move's score.
    End(i32),
    Turn(State),
}

/// One position on the way from the root.
#[derive(Clone, Default)]
struct Frame {
    state: State,
    /// The play that led here, if it was not a pass.
    arrival: Option<Choice>,
    /// Where plays may differ from those of the frame before.
    changed: Zone,
    plays: [Vec<Choice>; 2],
    is_listed: [bool; 2],
}

#[derive(Clone)]
pub(super) struct Tree {
    pub(super) index: WordIndex,
    pub(super) hands: [Hand; 2],
    pub(super) board: Tiles,
    lanes: LaneCache,
    /// The player who plays no withheld word, if any word is withheld.
    restricted: Option<usize>,
    frames: Vec<Frame>,
    ply: usize,
}

impl Tree {
    pub(super) fn new(generator: &MoveGenerator) -> Tree {
        Tree {
            hands: std::array::from_fn(|_| Hand::new(Rack::EMPTY, generator.rules())),
            index: generator.index().clone(),
            board: Tiles::new(generator.rules()),
            lanes: LaneCache::new(generator),
            restricted: None,
            frames: vec![Frame::default(); MAX_PLIES + 1],
            ply: 0,
        }
    }

    fn rules(&self) -> &Rules {
        self.lanes.generator.rules()
    }

    pub(super) fn set_root(&mut self, root: Root) {
        self.lanes.set_root(root.board);
        self.hands = root.racks.map(|rack| Hand::new(rack, self.rules()));
        self.restricted = self.index.withholds_words().then_some(root.advised);
        let board_key = self.board.set_board(root.board);
        let held = root.racks.map(|rack| (1 << rack.len()) - 1);
        // The count that a position gives may be past the limit, and is then as good as the limit.
        let scoreless_turns = root.scoreless_turns.min(self.rules().scoreless_turns());
        self.frames[0].state = State {
            board_key,
            held,
            scoreless_turns,
            turns_left: root.turns_left,
            ..State::default()
        };
        self.frames[0].is_listed = [false; 2];
        self.ply = 0;
    }

    /// How many moves have been made since the root.
    pub(super) fn ply(&self) -> usize {
        self.ply
    }

    pub(super) fn state(&self) -> State {
        self.frames[self.ply].state
    }

    /// A hash of all that bears on a position's value. It does not depend on the root, so one
    /// table can serve many endgames.
    pub(super) fn key(&self, state: &State) -> u64 {
        let rack_key = |player: usize| self.hands[player].key(state.held[player]);
        let turns = 2 * state.scoreless_turns as u64 + u64::from(state.is_after_pass);
        let turns = turns | u64::from(self.is_restricted(state.mover)) << 32;
        let turns = turns | u64::from(state.turns_left.unwrap_or(0)) << 40;
        state.board_key
            ^ rack_key(state.mover)
            ^ scramble(rack_key(1 - state.mover).wrapping_add(turns))
    }

    /// Whether `player` is kept from playing some words.
    pub(super) fn is_restricted(&self, player: usize) -> bool {
        self.restricted == Some(player)
    }

    pub(super) fn tiles(&self, player: usize, slots: Slots) -> Rack {
        part_of(self.hands[player].rack, slots)
    }

    pub(super) fn points(&self, player: usize, slots: Slots) -> i32 {
        self.hands[player].points(slots)
    }

    /// Whether `player` holds a tile that none of their listed plays uses.
    pub(super) fn is_stuck(&self, player: usize) -> bool {
        let playable = self.plays(player).iter().fold(0, |all, choice| all | choice.used);
        self.state().held[player] & !self.hands[player].repeats & !playable != 0
    }

    /// The same tiles as `slots`, which need not have the first of equal tiles.
    pub(super) fn settled(&self, player: usize, slots: Slots) -> Slots {
        self.hands[player].settled(slots)
    }

    /// What stays of `held` when `used` is played.
    pub(super) fn leave(&self, player: usize, held: Slots, used: Slots) -> Slots {
        self.hands[player].settled(held ^ used)
    }

    /// The mover's `action` as a choice, or `None` for a pass. The rack must have the tiles.
    pub(super) fn choice(&mut self, action: Move) -> Option<Choice> {
        let (play, state) = (*action.play()?, self.state());
        let (hand, held) = (&self.hands[state.mover], state.held[state.mover]);
        let mut wanted = play.used();
        let slots = ones(held).filter(|&slot| wanted.remove(hand.rack.tiles()[slot]));
        let used = slots.fold(0, |used, slot| used | 1 << slot);
        let generator = self.lanes.caught_up();
        Some(Choice::new(play, generator.rules().score(generator.board(), &play), used))
    }

    /// Whether another scoreless turn would be one too many.
    pub(super) fn is_last_scoreless_turn(&self) -> bool {
        self.state().scoreless_turns + 1 >= self.rules().scoreless_turns()
    }

    /// Where the mover's play, or pass if there is none, leads.
    pub(super) fn next(&self, choice: Option<&Choice>) -> Next {
        let before = self.state();
        let (mover, other) = (before.mover, 1 - before.mover);
        let mut state = State { mover: other, is_after_pass: choice.is_none(), ..before };
        if let Some(choice) = choice {
            state.held[mover] = self.leave(mover, before.held[mover], choice.used);
            state.board_key ^= choice.key();
        }
        let is_scoreless =
            choice.is_none_or(|choice| self.rules().is_scoreless(true, choice.score));
        state.scoreless_turns = if is_scoreless { before.scoreless_turns + 1 } else { 0 };
        if let Some(turns) = before.turns_left {
            let is_over = turns == 1 || is_scoreless && self.is_last_scoreless_turn();
            state.turns_left = Some(turns - 1);
            return if is_over { Next::End(0) } else { Next::Turn(state) };
        }
        let left = |player| self.points(player, state.held[player]);
        // After two passes the same choices come round again, and would be made again. So ending
        // here changes no position's value, unless the rules count a play for no points as a
        // scoreless turn: its worth can then depend on how many there have been.
        let is_deadlock = before.is_after_pass && state.is_after_pass;
        if state.held[mover] == 0 {
            Next::End(2 * left(other))
        } else if is_deadlock || is_scoreless && self.is_last_scoreless_turn() {
            Next::End(left(other) - left(mover))
        } else {
            Next::Turn(state)
        }
    }

    /// Makes a move, given the state that [`Tree::next`] gave for it.
    pub(super) fn push(&mut self, choice: Option<&Choice>, state: State) {
        self.ply += 1;
        let frame = &mut self.frames[self.ply];
        frame.state = state;
        frame.arrival = choice.copied();
        frame.changed = choice.map_or_else(Zone::default, |choice| self.board.zone_of(choice));
        frame.is_listed = [false; 2];
        if let Some(choice) = choice {
            self.board.flip(choice);
            self.lanes.push(choice);
        }
    }

    /// Takes the latest move back.
    pub(super) fn pop(&mut self) {
        if let Some(choice) = &self.frames[self.ply].arrival {
            self.board.flip(choice);
            self.lanes.pop();
        }
        self.ply -= 1;
    }

    /// Takes back every move.
    pub(super) fn rewind(&mut self) {
        while self.ply > 0 {
            self.pop();
        }
    }

    /// Works out the plays that `player` would have in this position, for [`Tree::plays`].
    ///
    /// A rack only shrinks, so where the board has not changed since the player's plays were last
    /// listed, they are those of that list for which the tiles are still there.
    pub(super) fn list_plays(&mut self, player: usize) {
        let (earlier, rest) = self.frames.split_at_mut(self.ply);
        let frame = &mut rest[0];
        if std::mem::replace(&mut frame.is_listed[player], true) {
            return;
        }
        let (hand, held) = (&self.hands[player], frame.state.held[player]);
        let plays = &mut frame.plays[player];
        // The opening plays of an empty board are in no lane that the first play changes.
        let listed = earlier.iter().rposition(|frame| frame.is_listed[player]);
        let listed = listed.filter(|&listed| earlier[listed].state.board_key != 0);
        let mut changed = frame.changed.clone();
        let mut known: &[Choice] = &[];
        match listed {
            Some(listed) => {
                earlier[listed + 1..].iter().for_each(|frame| changed.join(&frame.changed));
                known = &earlier[listed].plays[player];
            }
            None => changed.lanes = ALL_LANES >> (u64::BITS as usize - 2 * self.board.size),
        }
        let length = held.count_ones() + (BLANK_LENGTH - 1) * (held & hand.blanks).count_ones();
        let inherited;
        if listed.is_some() && length <= SHORT_RACK {
            sift_into(plays, known, |old| (old.used & !held == 0) & !changed.meets(old));
            inherited = plays.len();
            let report = &mut |choice| plays.push(choice);
            nearby::for_each_play(&self.board, self.index.graph(), hand, held, &changed, report);
        } else {
            let stands =
                |old: &Choice| (old.used & !held == 0) & (changed.lanes >> old.lane & 1 == 0);
            sift_into(plays, known, stands);
            inherited = plays.len();
            let rack_key = scramble(hand.key(held) ^ u64::from(frame.state.board_key == 0));
            let slots = slots_by_place(held);
            let renumber = |choice: &Choice| Choice { used: slots[index(choice.used)], ..*choice };
            let rack = (part_of(hand.rack, held), rack_key);
            self.lanes.for_plays(&self.board, rack, changed.lanes, |found| {
                plays.extend(found.iter().map(renumber));
            });
        }
        if self.restricted == Some(player) {
            let board = self.lanes.caught_up().board();
            plays
                .extract_if(inherited.., |choice| !self.index.offers(board, &choice.play))
                .for_each(drop);
        }
    }

    /// What [`Tree::list_plays`] found.
    pub(super) fn plays(&self, player: usize) -> &[Choice] {
        debug_assert!(self.frames[self.ply].is_listed[player]);
        &self.frames[self.ply].plays[player]
    }
}

/// For each set of places among the tiles `held`, the same tiles as slots of the whole rack.
fn slots_by_place(held: Slots) -> [Slots; SUBSETS] {
    let mut slots = [0; RACK_SIZE];
    ones(held).enumerate().for_each(|(place, slot)| slots[place] = 1 << slot);
    fold_subsets(0, slots, |a, b| a | b)
}
