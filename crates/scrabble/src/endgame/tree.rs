//! The game tree: the position under search, the way back to the root, and each player's plays.

use super::choice::{Choice, Slots};
use super::lanes::LaneCache;
use super::tiles::{Tiles, tile_key};
use crate::bits::{ones, scramble};
use crate::hand::{SUBSETS, fold_subsets, part_of};
use crate::lane::ALL_LANES;
use crate::{Board, Move, MoveGenerator, RACK_SIZE, Rack, Rules};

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

/// Facts about each part of one player's rack at the root, by its [`Slots`].
#[derive(Clone)]
struct Hand {
    rack: Rack,
    points: [i32; SUBSETS],
    keys: [u64; SUBSETS],
    /// The slots whose tile is the same as the one before.
    repeats: Slots,
}

impl Hand {
    fn new(rack: Rack, rules: &Rules) -> Hand {
        let (mut points, mut keys, mut repeats) = ([0; RACK_SIZE], [0; RACK_SIZE], 0);
        for (slot, tile) in rack.iter().enumerate() {
            points[slot] = rules.tiles().points(tile);
            keys[slot] = scramble(tile.index() as u64);
            repeats |= Slots::from(slot > 0 && rack.tiles()[slot - 1] == tile) << slot;
        }
        Hand {
            rack,
            points: fold_subsets(0, points, i32::wrapping_add),
            keys: fold_subsets(0, keys, u64::wrapping_add),
            repeats,
        }
    }

    /// The same tiles as `slots`, with each moved to the first free slot of its kind.
    fn settled(&self, mut slots: Slots) -> Slots {
        loop {
            let loose = slots & self.repeats & !(slots << 1);
            if loose == 0 {
                return slots;
            }
            slots ^= loose | loose >> 1;
        }
    }
}

/// All of a position but the board's tiles.
#[derive(Clone, Copy, Default)]
pub(super) struct State {
    board_key: u64,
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
    /// The lanes whose plays may differ from those of the frame before.
    changed: u64,
    plays: [Vec<Choice>; 2],
    is_listed: [bool; 2],
}

#[derive(Clone)]
pub(super) struct Tree {
    generator: MoveGenerator,
    hands: [Hand; 2],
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
            generator: generator.clone(),
            board: Tiles::of(generator.board()),
            lanes: LaneCache::default(),
            restricted: None,
            frames: vec![Frame::default(); MAX_PLIES + 1],
            ply: 0,
        }
    }

    pub(super) fn set_root(&mut self, root: Root) {
        self.generator.set_board(root.board);
        self.hands = root.racks.map(|rack| Hand::new(rack, self.generator.rules()));
        self.board = Tiles::of(root.board);
        self.restricted = self.generator.index().withholds_words().then_some(root.advised);
        let board_key = self.board.key();
        let held = root.racks.map(|rack| (1 << rack.len()) - 1);
        // The count that a position gives may be past the limit, and is then as good as the limit.
        let scoreless_turns = root.scoreless_turns.min(self.generator.rules().scoreless_turns());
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
        let rack_key = |player: usize| self.hands[player].keys[index(state.held[player])];
        let turns = 2 * state.scoreless_turns as u64 + u64::from(state.is_after_pass);
        let turns = turns | u64::from(self.restricted == Some(state.mover)) << 32;
        let turns = turns | u64::from(state.turns_left.unwrap_or(0)) << 40;
        state.board_key
            ^ rack_key(state.mover)
            ^ scramble(rack_key(1 - state.mover).wrapping_add(turns))
    }

    pub(super) fn tiles(&self, player: usize, slots: Slots) -> Rack {
        part_of(self.hands[player].rack, slots)
    }

    pub(super) fn points(&self, player: usize, slots: Slots) -> i32 {
        self.hands[player].points[index(slots)]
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
    pub(super) fn choice(&self, action: Move) -> Option<Choice> {
        let (play, state) = (*action.play()?, self.state());
        let (hand, held) = (&self.hands[state.mover], state.held[state.mover]);
        let mut wanted = play.used();
        let slots = ones(held).filter(|&slot| wanted.remove(hand.rack.tiles()[slot]));
        let used = slots.fold(0, |used, slot| used | 1 << slot);
        Some(Choice::new(play, self.generator.rules().score(self.generator.board(), &play), used))
    }

    /// Whether another scoreless turn would be one too many.
    pub(super) fn is_last_scoreless_turn(&self) -> bool {
        self.state().scoreless_turns + 1 >= self.generator.rules().scoreless_turns()
    }

    /// Where the mover's play, or pass if there is none, leads.
    pub(super) fn next(&self, choice: Option<&Choice>) -> Next {
        let before = self.state();
        let (mover, other) = (before.mover, 1 - before.mover);
        let mut state = State { mover: other, is_after_pass: choice.is_none(), ..before };
        if let Some(choice) = choice {
            state.held[mover] = self.leave(mover, before.held[mover], choice.used);
            let keys = choice.play.placements().map(|(square, tile)| tile_key(square, tile));
            state.board_key = keys.fold(before.board_key, |key, tile| key ^ tile);
        }
        let is_scoreless =
            choice.is_none_or(|choice| self.generator.rules().is_scoreless(true, choice.score));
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
        let mut changed = 0;
        if let Some(choice) = choice {
            let is_first = self.generator.board().is_empty();
            changed = if is_first { ALL_LANES } else { self.board.lanes_changed_by(choice) };
            self.generator.place_unchecked(&choice.play);
            self.flip(choice);
        }
        self.ply += 1;
        let frame = &mut self.frames[self.ply];
        frame.state = state;
        frame.arrival = choice.copied();
        frame.changed = changed;
        frame.is_listed = [false; 2];
    }

    /// Takes the latest move back.
    pub(super) fn pop(&mut self) {
        if let Some(choice) = self.frames[self.ply].arrival {
            self.generator.undo();
            self.flip(&choice);
        }
        self.ply -= 1;
    }

    /// Takes back every move.
    pub(super) fn rewind(&mut self) {
        while self.ply > 0 {
            self.pop();
        }
    }

    fn flip(&mut self, choice: &Choice) {
        choice.play.placements().for_each(|(square, tile)| self.board.flip(square, tile));
    }

    /// Works out the plays that `player` would have in this position, for [`Tree::plays`].
    ///
    /// A rack only shrinks, so in the lanes that have not changed since the player's plays were
    /// last listed, they are those of that list for which the tiles are still there.
    pub(super) fn list_plays(&mut self, player: usize) {
        let (earlier, rest) = self.frames.split_at_mut(self.ply);
        let frame = &mut rest[0];
        if std::mem::replace(&mut frame.is_listed[player], true) {
            return;
        }
        let (held, plays) = (frame.state.held[player], &mut frame.plays[player]);
        plays.clear();
        let mut changed = ALL_LANES;
        if let Some(listed) = earlier.iter().rposition(|frame| frame.is_listed[player]) {
            changed =
                earlier[listed + 1..].iter().fold(frame.changed, |all, frame| all | frame.changed);
            let stands =
                |choice: &&Choice| (choice.used & !held == 0) & (changed >> choice.lane & 1 == 0);
            plays.extend(earlier[listed].plays[player].iter().filter(stands));
        }
        let (hand, board) = (&self.hands[player], self.generator.board());
        let lanes = changed & ((1 << (2 * board.size())) - 1);
        let rack_key = scramble(hand.keys[index(held)] ^ u64::from(board.is_empty()));
        let key = |lane| self.board.lane_key(lane) ^ scramble(rack_key.wrapping_add(lane as u64));
        let renumber = |choice: &Choice| Choice { used: spread_over(held, choice.used), ..*choice };
        let inherited = plays.len();
        self.lanes.for_plays(&mut self.generator, part_of(hand.rack, held), lanes, key, |found| {
            plays.extend(found.iter().map(renumber));
        });
        if self.restricted == Some(player) {
            let (index, board) = (self.generator.index(), self.generator.board());
            plays
                .extract_if(inherited.., |choice| !index.offers(board, &choice.play))
                .for_each(drop);
        }
    }

    /// What [`Tree::list_plays`] found.
    pub(super) fn plays(&self, player: usize) -> &[Choice] {
        debug_assert!(self.frames[self.ply].is_listed[player]);
        &self.frames[self.ply].plays[player]
    }
}

pub(super) fn index(slots: Slots) -> usize {
    usize::from(slots) % SUBSETS
}

/// Turns a set of places among the tiles `held` into slots of the whole rack.
fn spread_over(held: Slots, places: u8) -> Slots {
    ones(held).enumerate().fold(0, |slots, (place, slot)| slots | (places >> place & 1) << slot)
}
