//! The line of best play.

use std::cmp::Reverse;

use super::choice::{Choice, tag_of};
use super::search::{Search, Stopped};
use super::tree::Next;
use super::verdict::Breadth;
use crate::{Move, Rack};

/// One move of an [`EndgameLine`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct EndgameMove {
    /// The play or pass.
    pub action: Move,
    /// The points that it scores, without any for going out.
    pub score: i32,
    /// The tiles that stay on the rack.
    pub leave: Rack,
    /// How the lead of the player who makes it changes from this move to the end of the line.
    pub spread_change: i32,
}

/// The rest of a game.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct EndgameLine {
    /// The mover's points from now on less the opponent's, with what the last racks are worth.
    pub spread_change: i32,
    /// Whether neither player can do better. If not, this is the best line found in the budget.
    pub proved: bool,
    /// The moves of both players in turn, to the end of the game. There is always one.
    pub moves: Vec<EndgameMove>,
}

impl Search<'_> {
    /// The best line that a search of this breadth finds from the root, after `first` if given.
    pub(super) fn line(&mut self, first: Option<Move>, guess: i32) -> Result<EndgameLine, Stopped> {
        let forced = first.map(|action| self.worker.tree.choice(action));
        let verdict = match forced {
            Some(choice) => {
                self.value(guess, |search, target| search.test_move(choice.as_ref(), target))?
            }
            None => self.value(guess, Search::test)?,
        };
        if verdict.is_proved {
            self.breadth = Breadth::FULL;
        }
        let (mut moves, mut value) = (Vec::new(), verdict.value);
        let ending = loop {
            let choice = match forced.filter(|_| moves.is_empty()) {
                Some(choice) => choice,
                None if verdict.is_proved => self.first_to_reach(value)?,
                None => self.likely_best(value)?,
            };
            let made = self.describe(choice.as_ref());
            moves.push(made);
            value = made.score - value;
            match self.worker.tree.next(choice.as_ref()) {
                Next::End(change) => break change,
                Next::Turn(state) => self.worker.tree.push(choice.as_ref(), state),
            }
        };
        // The figures come from the moves, so they add up even if a narrow search contradicts itself.
        let mut after = ending;
        for made in moves.iter_mut().rev() {
            made.spread_change = made.score + after;
            after = -made.spread_change;
        }
        debug_assert!(!verdict.is_proved || -after == verdict.value);
        Ok(EndgameLine { spread_change: -after, proved: verdict.is_proved, moves })
    }

    /// Of the moves that are worth `value`, the position's own, the one with the highest score.
    /// The choice owes nothing to the table, so it is the same with any number of threads.
    fn first_to_reach(&mut self, value: i32) -> Result<Option<Choice>, Stopped> {
        let mut plays = self.movers_plays().to_vec();
        plays.sort_unstable_by_key(|choice| {
            (Reverse((choice.score, choice.used.count_ones())), choice.play)
        });
        for choice in plays {
            if self.test_move(Some(&choice), value)?.value >= value {
                return Ok(Some(choice));
            }
        }
        Ok(None)
    }

    /// The move that a narrow search likes best.
    fn likely_best(&mut self, guess: i32) -> Result<Option<Choice>, Stopped> {
        let value = self.value(guess, Search::test)?.value;
        let tree = &self.worker.tree;
        let hint = self.table.get(tree.key(&tree.state())).map(|entry| entry.hint);
        let moves = self.movers_plays().iter().copied().map(Some).chain([None]);
        let hinted: Vec<_> = moves.filter(|choice| Some(tag_of(choice.as_ref())) == hint).collect();
        match hinted[..] {
            [only] => Ok(only),
            _ => self.first_to_reach(value),
        }
    }

    fn movers_plays(&mut self) -> &[Choice] {
        let tree = &mut self.worker.tree;
        tree.list_plays(tree.state().mover);
        tree.plays(tree.state().mover)
    }

    fn describe(&self, choice: Option<&Choice>) -> EndgameMove {
        let (tree, state) = (&self.worker.tree, self.worker.tree.state());
        let (action, score, used) = choice
            .map_or((Move::Pass, 0, 0), |choice| (choice.play.into(), choice.score, choice.used));
        let leave = tree.tiles(state.mover, state.held[state.mover] ^ used);
        EndgameMove { action, score, leave, spread_change: 0 }
    }
}
