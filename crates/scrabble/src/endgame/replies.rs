//! The opponent's best plays, and which of them a move of ours would leave standing.

use super::choice::Choice;
use super::tiles::square_number;
use super::tree::Tree;
use crate::MAX_BOARD_SIZE;
use crate::bits::ones;

/// A set of replies, in which bit 0 is the best.
type ReplySet = u32;

#[derive(Clone)]
pub(super) struct Replies {
    /// Each reply's value and its place in the opponent's list, best first.
    best: Vec<(i32, u32)>,
    /// For each square, the replies that a tile on it could stop or change the score of.
    spoiled_by: [ReplySet; MAX_BOARD_SIZE * MAX_BOARD_SIZE],
}

impl Replies {
    pub(super) fn new() -> Replies {
        Replies { best: Vec::new(), spoiled_by: [0; _] }
    }

    /// Takes up the best of those plays of `player` to which `value` gives a value.
    pub(super) fn gather(
        &mut self,
        tree: &Tree,
        player: usize,
        value: impl Fn(&Choice) -> Option<i32>,
    ) {
        let plays = tree.plays(player);
        if !self.best.is_empty() {
            self.spoiled_by.fill(0);
            self.best.clear();
        }
        self.best.extend(plays.iter().zip(0..).filter_map(|(play, n)| Some((value(play)?, n))));
        let most = ReplySet::BITS as usize;
        if self.best.len() > most {
            self.best.select_nth_unstable_by_key(most, |reply| -reply.0);
            self.best.truncate(most);
        }
        self.best.sort_unstable_by_key(|reply| -reply.0);
        for (rank, &(_, n)) in self.best.iter().enumerate() {
            let reply = &plays[n as usize];
            let mut mark = |lane, place| self.spoiled_by[square_number(lane, place)] |= 1 << rank;
            ones(reply.laid).for_each(|place| mark(reply.lane(), place));
            tree.board.for_each_word_end(reply, mark);
        }
    }

    /// The value of the best reply that is sure to be legal, with the same score, after our play
    /// or pass.
    #[inline]
    pub(super) fn best_after(&self, ours: Option<&Choice>) -> Option<i32> {
        self.best.first()?;
        let spoiled = ours.map_or(0, |ours| {
            let squares = ones(ours.laid).map(|place| square_number(ours.lane(), place));
            squares.fold(0, |spoiled, square| spoiled | self.spoiled_by[square])
        });
        self.best.get(spoiled.trailing_ones() as usize).map(|reply| reply.0)
    }

    /// The value of the least of the replies.
    pub(super) fn least(&self) -> Option<i32> {
        self.best.last().map(|reply| reply.0)
    }
}
