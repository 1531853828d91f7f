//! The best move of any position, by whichever method suits it and the budget.

use wordwright_lexicon::Control;

use crate::simulate::{share_of_win, win_probability};
use crate::{
    Endgame, EndgameError, Leaves, Move, MoveGenerator, Position, PreEndgame, Rack, RankBy,
    RankedMove, SimulatedMove, Simulation,
};

/// Less time or fewer iterations than these give a simulation more noise than insight.
const LEAST_USEFUL_SECONDS: f64 = 0.01;
const LEAST_USEFUL_ITERATIONS: u64 = 8;

/// The endgame positions that take about as long to search as one iteration of a simulation.
const POSITIONS_PER_ITERATION: u64 = 200;

/// How long a [`Bot`](crate::Bot) thinks about one move.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Budget {
    seconds: f64,
    iterations: u64,
}

impl Budget {
    /// A time limit. The result then depends on the machine's speed.
    pub fn seconds(seconds: f64) -> Budget {
        Budget { seconds, iterations: u64::MAX }
    }

    /// The most times to play out each candidate, or about as much work in an endgame. The result
    /// then depends on the seed alone.
    pub fn iterations(iterations: u64) -> Budget {
        Budget { seconds: f64::INFINITY, iterations }
    }

    /// The same budget, with a time limit as well.
    #[must_use]
    pub fn within_seconds(self, seconds: f64) -> Budget {
        Budget { seconds, ..self }
    }

    fn position_limit(self) -> Option<u64> {
        self.iterations.checked_mul(POSITIONS_PER_ITERATION)
    }

    fn is_too_small(self) -> bool {
        self.seconds < LEAST_USEFUL_SECONDS || self.iterations < LEAST_USEFUL_ITERATIONS
    }
}

/// How moves were compared.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Method {
    /// By equity, with no look ahead.
    Static,
    /// By playing each out on random draws.
    Simulation,
    /// By going through every draw from a nearly empty bag.
    PreEndgame,
    /// By searching to the end of the game, with both racks known.
    Endgame,
}

/// A move and its prospects.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct AdvisedMove {
    /// The move, with its score, leave and equity.
    pub ranked: RankedMove,
    /// The chance to win after it, with a tie as half a win.
    pub win_probability: f64,
    /// The standard error of that chance, if it was simulated.
    pub standard_error: Option<f64>,
    /// The mean growth of the mover's lead, as far as the method looked ahead.
    pub spread_change: Option<f64>,
    /// How many times it was played out, if it was simulated.
    pub iterations: Option<u64>,
}

impl AdvisedMove {
    fn unsimulated(ranked: RankedMove, win_probability: f64) -> AdvisedMove {
        AdvisedMove {
            ranked,
            win_probability,
            standard_error: None,
            spread_change: None,
            iterations: None,
        }
    }

    fn simulated(simulated: SimulatedMove) -> AdvisedMove {
        AdvisedMove {
            ranked: simulated.ranked,
            win_probability: simulated.win_probability,
            standard_error: Some(simulated.standard_error),
            spread_change: Some(simulated.spread_change),
            iterations: Some(simulated.iterations),
        }
    }
}

/// The moves that were compared, and how.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Advice {
    /// The method.
    pub method: Method,
    /// Whether the search was exact and ran to its end, so that the first move is the best.
    pub proved: bool,
    /// The moves, best first. There is always one.
    pub moves: Vec<AdvisedMove>,
}

/// Finds the best move of a position. It works on rayon's current pool.
#[derive(Debug)]
pub struct Adviser<'a> {
    pub(crate) generator: &'a mut MoveGenerator,
    pub(crate) leaves: &'a Leaves,
    budget: Budget,
    seed: u64,
    /// How many of the best moves are wanted.
    top: usize,
}

impl<'a> Adviser<'a> {
    /// An adviser with the seed 0, that is asked for the one best move.
    pub fn new(
        generator: &'a mut MoveGenerator,
        leaves: &'a Leaves,
        budget: Budget,
    ) -> Adviser<'a> {
        Adviser { generator, leaves, budget, seed: 0, top: 1 }
    }

    /// The same adviser with another seed for its random draws.
    #[must_use]
    pub fn with_seed(self, seed: u64) -> Adviser<'a> {
        Adviser { seed, ..self }
    }

    /// The same adviser, asked for this many of the best moves. An endgame still gives only one.
    #[must_use]
    pub fn with_top(self, top: usize) -> Adviser<'a> {
        Adviser { top: top.max(1), ..self }
    }

    /// Compares the likely moves and those of `include`, which must be [legal](crate::Rules::check),
    /// by the method that suits the position and the budget.
    pub fn best(&mut self, position: &Position, include: &[Move], control: &Control) -> Advice {
        if self.budget.is_too_small() {
            return self.by_equity(position, include);
        }
        // Each exact search refuses the positions that it does not cover.
        let exact = match position.bag_len() {
            0 => self.solve_endgame(position, include, control).ok(),
            1..=PreEndgame::MAX_BAG => self.go_through_draws(position, include, control).ok(),
            _ => None,
        };
        exact.unwrap_or_else(|| self.simulate(position, include, control))
    }

    /// As [`Adviser::best`], always by simulation.
    pub fn simulate(&mut self, position: &Position, include: &[Move], control: &Control) -> Advice {
        // The clock starts after this, since it is done once for all positions.
        self.generator.index().prepare_for_long_work();
        let control = control.with_seconds(self.budget.seconds);
        let is_legal = |action: &&Move| {
            let rules = self.generator.rules();
            rules.check(action, position.board(), position.rack(), position.bag_len()).is_ok()
        };
        let simulation = Simulation {
            candidates: self.top.max(Simulation::default().candidates),
            include: include.iter().filter(is_legal).copied().collect(),
            iterations: self.budget.iterations,
            seed: self.seed,
            ..Simulation::default()
        };
        let result = simulation.run(self.generator, position, self.leaves, &control);
        let moves = result.expect("only legal moves are included").moves;
        Advice {
            method: Method::Simulation,
            proved: false,
            moves: moves.into_iter().map(AdvisedMove::simulated).collect(),
        }
    }

    /// Solves for the best move, and then for each included one, which share the time that is left.
    fn solve_endgame(
        &mut self,
        position: &Position,
        include: &[Move],
        control: &Control,
    ) -> Result<Advice, EndgameError> {
        let control = control.with_seconds(self.budget.seconds);
        let mut advice = Advice { method: Method::Endgame, proved: true, moves: Vec::new() };
        let first_moves = [None].into_iter().chain(include.iter().copied().map(Some));
        for (searches_left, first_move) in (1..=include.len() + 1).rev().zip(first_moves) {
            if first_move.is_some_and(|action| {
                advice.moves.iter().any(|known| known.ranked.action().is_same(&action))
            }) {
                continue;
            }
            let share = control
                .time_left()
                .map_or(f64::INFINITY, |left| left.as_secs_f64() / searches_left.min(2) as f64);
            let endgame = Endgame {
                first_move,
                position_limit: self.budget.position_limit(),
                ..Endgame::default()
            };
            let line = endgame.solve(self.generator, position, &control.with_seconds(share))?;
            advice.proved &= line.proved;
            let chance = share_of_win(position.spread() + line.spread_change);
            let ranked = self.generator.evaluate(position, self.leaves, line.moves[0].action);
            advice.moves.extend(ranked.map(|ranked| AdvisedMove {
                spread_change: Some(line.spread_change.into()),
                ..AdvisedMove::unsimulated(ranked, chance)
            }));
        }
        // Without a proof, an included move may have come out better.
        advice.moves.sort_by(|a, b| {
            b.spread_change.unwrap_or(0.0).total_cmp(&a.spread_change.unwrap_or(0.0))
        });
        Ok(advice)
    }

    fn go_through_draws(
        &mut self,
        position: &Position,
        include: &[Move],
        control: &Control,
    ) -> Result<Advice, EndgameError> {
        // The solver would use a rack given for the opponent, which the player cannot know.
        let setup = position.setup().clone().with_opponent_rack(Rack::EMPTY);
        let position =
            Position::new(setup, self.generator.rules()).expect("fewer tiles are still possible");
        let search = PreEndgame {
            top: self.top,
            include: include.to_vec(),
            position_limit: self.budget.position_limit(),
            ..PreEndgame::default()
        };
        let result = search.solve(
            self.generator,
            &position,
            self.leaves,
            &control.with_seconds(self.budget.seconds),
        )?;
        let moves = result
            .moves
            .iter()
            .map(|found| AdvisedMove::unsimulated(found.ranked, found.win_probability));
        Ok(Advice { method: Method::PreEndgame, proved: result.proved, moves: moves.collect() })
    }

    fn by_equity(&mut self, position: &Position, include: &[Move]) -> Advice {
        let mut moves = self.generator.rank_with(position, self.leaves, self.top, include);
        moves.sort_by(|a, b| a.order(b, RankBy::Equity));
        let moves = moves.into_iter().map(|ranked| {
            let drawn = ranked.action().play().map_or(0, |play| play.tiles().len());
            let their_lead = -f64::from(position.spread()) - ranked.equity();
            let win_probability =
                1.0 - win_probability(their_lead, position.bag_len().saturating_sub(drawn));
            AdvisedMove::unsimulated(ranked, win_probability)
        });
        Advice { method: Method::Static, proved: false, moves: moves.collect() }
    }
}
