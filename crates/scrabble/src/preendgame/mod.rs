//! The pre-endgame: each move's chance to win with one to four tiles in the bag.
//!
//! [`world`] follows one move through one draw, and [`tournament`] shares the time among the moves.

mod draws;
mod replies;
#[cfg(test)]
mod tests;
mod tournament;
mod world;

use std::sync::{Mutex, PoisonError};

use wordwright_lexicon::Control;

use self::draws::{Draw, draws};
use self::tournament::{Entrant, Tournament, seeding, standings};
use self::world::{Judge, View, WIN};
use crate::endgame::{Limits, Stopped, is_spared};
use crate::simulate::static_chance;
use crate::{EndgameError, Leaves, Move, MoveGenerator, Position, Rack, RankedMove};

/// 16 MiB for each thread.
const MOST_TABLE_ENTRIES: usize = 1 << 20;

/// How many moves are tried early for what they block, besides those with the best equity.
const MOST_SEEDED: usize = 40;

/// How long the first estimates may take once the time is up.
const OVERTIME_SECONDS: f64 = 0.5;

/// The settings of a pre-endgame search.
///
/// A move that empties the bag leads to an endgame for each draw. After any other, the opponent
/// cannot see the bag either. They are taken to make the move with the best chance over the draws
/// that they cannot tell apart, all equally likely, and of equal moves the one with the best equity.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct PreEndgame {
    /// How many of the best moves to give: 10 by default, and 0 for all. Fewer take less time,
    /// since a move is dropped once it has lost too many draws to be among them.
    pub top: usize,
    /// How many of the best moves by equity to try: all by default.
    pub candidates: usize,
    /// Further moves to give whatever their place. Their words are not looked up.
    pub include: Vec<Move>,
    /// The most endgame positions to search. With a limit the search keeps to one thread, so that
    /// it gives the same result each time.
    pub position_limit: Option<u64>,
    /// Whether to keep to the calling thread instead of using rayon's current pool.
    pub one_thread: bool,
}

impl Default for PreEndgame {
    fn default() -> PreEndgame {
        PreEndgame {
            top: 10,
            candidates: usize::MAX,
            include: Vec::new(),
            position_limit: None,
            one_thread: false,
        }
    }
}

/// How a move fares if the bag holds certain tiles.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct DrawOutcome {
    /// The tiles in the bag.
    pub bag: Rack,
    /// The chance that it holds them.
    pub probability: f64,
    /// The chance to win then, with a tie as half a win.
    pub win_probability: f64,
}

/// A move and its chance to win.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct PreEndgameMove {
    /// The move, with its score, leave and static equity.
    pub ranked: RankedMove,
    /// The chance to win after it, with a tie as half a win.
    pub win_probability: f64,
    /// Whether that chance is exact. If not, the searches behind it left moves out.
    pub proved: bool,
    /// How it fares in each draw, in the order of the tiles. If there was no time to go through
    /// them all, there are none, and the chance comes from a sample of them or from its equity.
    pub draws: Vec<DrawOutcome>,
}

/// What a pre-endgame search found.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct PreEndgameResult {
    /// The best moves and the included ones, likeliest to win first. There is always one.
    pub moves: Vec<PreEndgameMove>,
    /// Whether every chance is exact, and no move that is left out is better than the top ones.
    pub proved: bool,
    /// How many legal plays the position has.
    pub plays: usize,
}

impl PreEndgame {
    /// The most tiles that the bag may hold.
    pub const MAX_BAG: usize = 4;

    /// The most for which an [`Adviser`](crate::Adviser) uses this search.
    pub(crate) const ADVISED_BAG: usize = 2;

    /// Goes through the draws until all is proved or `control` says stop. The best move by equity
    /// and the included ones always get an estimate, for which it may take half a second more.
    ///
    /// Tiles that the position gives for the opponent are taken to be known not to be in the bag.
    /// The mover plays no [withheld](crate::WordIndex::withholding) word that is not included.
    ///
    /// # Errors
    /// If the bag does not hold one to four tiles, the rack is not full, or an included move is illegal.
    pub fn solve(
        &self,
        generator: &MoveGenerator,
        position: &Position,
        leaves: &Leaves,
        control: &Control,
    ) -> Result<PreEndgameResult, EndgameError> {
        self.check(generator, position)?;
        let rules = generator.rules();
        let limits = Limits::new(self.position_limit, self.one_thread, MOST_TABLE_ENTRIES);
        let limits = limits.within(control.memory() / limits.threads);
        let new_judge = |limits, control: &Control| {
            Judge::new(generator, leaves, Limits { threads: 1, ..limits }, control)
        };
        let first_judge =
            |control: &Control| new_judge(Limits { positions: u64::MAX, ..limits }, control);
        // Where the score spares the game, the scoreless turns so far do not count.
        let fresh = Position::new(position.setup().clone().with_scoreless_turns(0), rules);
        let position =
            fresh.as_ref().ok().filter(|_| is_spared(position, rules)).unwrap_or(position);
        let (view, draws) = (View::root(position, rules), draws(position));

        let mut judge = first_judge(control);
        let mut moves = judge.moves(view);
        let plays = moves.iter().filter(|ranked| ranked.action().play().is_some()).count();
        let has_all_moves = self.candidates >= moves.len();
        moves.truncate(self.candidates.max(1));
        let included =
            self.include.iter().filter_map(|&action| generator.evaluate(position, leaves, action));
        let likeliest = judge.likeliest(view, &draws, &moves, MOST_SEEDED);
        let entrants = entrants(moves, included);
        let tournament = Tournament {
            view,
            draws: &draws,
            top: if self.top == 0 { usize::MAX } else { self.top },
            seeding: seeding(&likeliest, entrants.len()),
            entrants: Mutex::new(entrants),
            is_in_doubt: false.into(),
        };
        let overtime = || first_judge(&Control::new().with_seconds(OVERTIME_SECONDS));
        let opened =
            tournament.open(&mut judge).or_else(|Stopped| tournament.open(&mut overtime()));
        let mut judges: Vec<_> = (0..limits.threads).map(|_| new_judge(limits, control)).collect();
        let is_finished = opened.and_then(|()| tournament.run(&mut judges, control)).is_ok();

        let entrants = tournament.entrants.into_inner().unwrap_or_else(PoisonError::into_inner);
        let is_wanted = |&(place, n): &(usize, usize)| {
            let is_top = place < tournament.top && entrants[n].record.is_some();
            is_top || place == 0 || entrants[n].is_included
        };
        let wanted = standings(&entrants).into_iter().enumerate().filter(is_wanted);
        let mut moves: Vec<_> =
            wanted.map(|(_, n)| report(&entrants[n], position, &draws)).collect();
        moves.sort_by(|a, b| b.win_probability.total_cmp(&a.win_probability));
        let proved = is_finished && has_all_moves && !tournament.is_in_doubt.into_inner();
        Ok(PreEndgameResult { moves, proved, plays })
    }

    pub(crate) fn check(
        &self,
        generator: &MoveGenerator,
        position: &Position,
    ) -> Result<(), EndgameError> {
        let (bag, rack) = (position.bag_len(), position.rack());
        if !(1..=Self::MAX_BAG).contains(&bag) {
            return Err(EndgameError::NotPreEndgame { bag });
        }
        if !rack.is_full() {
            return Err(EndgameError::PartialRack { tiles: rack.len() });
        }
        for action in &self.include {
            generator.rules().check(action, position.board(), rack, bag)?;
        }
        Ok(())
    }
}

fn entrants(moves: Vec<RankedMove>, included: impl Iterator<Item = RankedMove>) -> Vec<Entrant> {
    let mut entrants: Vec<_> =
        moves.into_iter().map(|ranked| Entrant::new(ranked, false)).collect();
    for ranked in included {
        match entrants.iter_mut().find(|entrant| entrant.ranked.action().is_same(&ranked.action()))
        {
            Some(entrant) => entrant.is_included = true,
            None => entrants.push(Entrant::new(ranked, true)),
        }
    }
    entrants
}

fn report(entrant: &Entrant, position: &Position, draws: &[Draw]) -> PreEndgameMove {
    let ranked = entrant.ranked;
    let Some(record) = &entrant.record else {
        let win_probability = static_chance(position, &ranked);
        return PreEndgameMove { ranked, win_probability, proved: false, draws: Vec::new() };
    };
    let ways: u32 = draws.iter().map(|draw| draw.ways).sum();
    let outcome = |(draw, &chance): (&Draw, &u32)| DrawOutcome {
        bag: draw.bag,
        probability: f64::from(draw.ways) / f64::from(ways),
        win_probability: f64::from(chance) / f64::from(WIN),
    };
    let mut outcomes: Vec<_> = draws.iter().zip(&record.chances).map(outcome).collect();
    if record.chances.len() < draws.len() {
        outcomes.clear();
    }
    outcomes.sort_by_key(|outcome| outcome.bag);
    PreEndgameMove {
        ranked,
        win_probability: f64::from(record.sum) / f64::from(ways * WIN),
        proved: record.is_proved,
        draws: outcomes,
    }
}
