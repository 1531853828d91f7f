//! Monte Carlo simulation: ranks the likeliest moves by how often they go on to win.

mod inference;
mod race;
mod rollout;
#[cfg(test)]
mod tests;
mod win;

use std::ops::Range;
use std::sync::{Mutex, PoisonError};

use rayon::prelude::*;
use wordwright_lexicon::Control;

use self::inference::LikelyLeaves;
use self::race::Race;
use self::rollout::{Outcome, deal, roll_out};
pub(crate) use self::rollout::{deal_with, play_on};
pub(crate) use self::win::{share_of_win, static_chance};
use crate::evaluation::value_with;
use crate::{GameError, Leaves, Move, MoveGenerator, Position, RankedMove};

/// The most candidates that are taken unasked. The race keeps a sum for each pair of them.
const MAX_CANDIDATES: usize = 200;
const ITERATIONS_PER_TASK: u64 = 4;
/// So many candidates repay [a search before them](rollout::Deal::study_replies).
const STUDY_FROM: usize = 4;
/// Losers are dropped between rounds. A round adds a quarter to the iterations so far, up to
/// this many. Nothing here may depend on the number of threads.
const LONGEST_ROUND: u64 = 2048;
/// A race with one candidate left still runs this long, so that its chance to win means something.
const SETTLED_ITERATIONS: u64 = 256;
/// The most of a time budget that inference may take.
const INFERENCE_SHARE: f64 = 0.15;

/// The settings of a simulation, which plays the likeliest moves out on random draws.
///
/// If the leaves have an [`Evaluation`](crate::Evaluation), it picks those moves, judges where each
/// rollout ends, and counts as up to a hundred deals in each move's chance. Otherwise equity
/// picks them.
///
/// ```
/// use wordwright_lexicon::{Control, Lexicon};
/// use wordwright_scrabble::{Game, Leaves, MoveGenerator, Rules, Simulation, WordIndex};
///
/// let rules = Rules::english();
/// let (lexicon, _) = Lexicon::parse("an\nin\nno\non\nso\nnose\nsoon", rules.alphabet().clone())?;
/// let mut generator = MoveGenerator::new(&rules, &WordIndex::new(&lexicon));
/// let (position, leaves) = (Game::new(&rules, 1, 0)?.position(), Leaves::estimate(&rules));
///
/// let mut simulation = Simulation::default();
/// (simulation.candidates, simulation.iterations) = (3, 40);
/// let moves = simulation.run(&mut generator, &position, &leaves, &Control::new())?.moves;
/// assert!(moves[0].win_probability >= moves[2].win_probability);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Simulation {
    /// How many of the likeliest moves to try: 20 by default. At least one is tried, and
    /// a number in the hundreds may be cut down.
    pub candidates: usize,
    /// Further moves to try, which are never dropped. Their words are not looked up.
    pub include: Vec<Move>,
    /// The turns to play after a candidate: 2 by default. Near the end of the bag, the game is
    /// played out.
    pub plies: usize,
    /// The most deals to try for each candidate: 1,000 by default. For a time budget alone, set
    /// it to `u64::MAX` and give the [`Control`] a deadline.
    pub iterations: u64,
    /// Equal seeds give equal results with any number of threads, unless time runs out.
    pub seed: u64,
    /// Whether to infer the opponent's leave from their last play; true by default.
    pub infer: bool,
    /// Whether to drop candidates that clearly trail, and stop when one is left; true by default.
    pub drop_losers: bool,
    /// Whether to keep to the calling thread instead of using rayon's current pool.
    pub one_thread: bool,
}

impl Default for Simulation {
    fn default() -> Simulation {
        Simulation {
            candidates: 20,
            include: Vec::new(),
            plies: 2,
            iterations: 1000,
            seed: 0,
            infer: true,
            drop_losers: true,
            one_thread: false,
        }
    }
}

/// A move with the results of its simulation.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct SimulatedMove {
    /// The move, with its score, leave and static equity.
    pub ranked: RankedMove,
    /// The chance to win after it, with a draw counted as half.
    pub win_probability: f64,
    /// The standard error of that chance.
    pub standard_error: f64,
    /// The standard error of the gap between that chance and the first move's. Moves meet the same
    /// draws, so it is mostly far smaller than their own errors.
    pub gap_error: f64,
    /// The mean change in the player's lead over the turns played, with the last leaves counted.
    pub spread_change: f64,
    /// How many deals it was tried on. A dropped move has fewer than the best.
    pub iterations: u64,
}

/// What a simulation found.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct SimulationResult {
    /// The moves, likeliest to win first. There is always one.
    pub moves: Vec<SimulatedMove>,
    /// How many deals were tried.
    pub iterations: u64,
    /// How many moves were searched for in all the rollouts.
    pub plies: u64,
}

impl Simulation {
    /// Simulates on rayon's current pool until the iterations are done, one candidate is left or
    /// `control` says stop. A few deals are always tried. Of the opponent's rack it uses only the
    /// [tiles that they have shown](Position::shown_tiles), since the player cannot know the rest.
    ///
    /// # Errors
    /// If a move of `include` is illegal.
    ///
    /// # Panics
    /// If the position's board has another size than that of the generator's rules.
    pub fn run(
        &self,
        generator: &mut MoveGenerator,
        position: &Position,
        leaves: &Leaves,
        control: &Control,
    ) -> Result<SimulationResult, GameError> {
        generator.index().prepare_for_long_work();
        let (candidates, priors) = self.shortlist(generator, position, leaves)?;
        let likely = if self.infer {
            let seconds = control.time_left().map_or(f64::INFINITY, |left| left.as_secs_f64());
            let control = control.with_seconds(seconds * INFERENCE_SHARE);
            LikelyLeaves::infer(
                generator,
                leaves,
                position,
                (self.seed, self.iterations),
                self.tasks_at_once(),
                &control,
            )
        } else {
            LikelyLeaves::default()
        };
        let threads = if self.one_thread { 1 } else { rayon::current_num_threads() };
        let generators = (0..threads).map(|_| Mutex::new(generator.clone())).collect();
        let trial =
            Trial { settings: self, position, leaves, candidates: &candidates, likely, generators };
        let (race, plies) =
            trial.race(Race::new(candidates.len(), priors, position.bag_len()), control);

        let mut standings: Vec<_> = (0..).zip(race.standings()).collect();
        standings.sort_by(|a, b| b.1.merit().total_cmp(&a.1.merit()));
        let leader = standings[0].0;
        let moves = standings.into_iter().map(|(number, standing)| SimulatedMove {
            ranked: candidates[number],
            gap_error: race.gap_variance(leader, number).unwrap_or(standing.win.variance).sqrt(),
            win_probability: standing.win.mean.clamp(0.0, 1.0),
            standard_error: standing.win.variance.sqrt(),
            spread_change: standing.spread - f64::from(position.spread()),
            iterations: standing.iterations,
        });
        Ok(SimulationResult { moves: moves.collect(), iterations: race.iterations, plies })
    }

    /// The fewest tasks that rayon may hand to one thread.
    fn tasks_at_once(&self) -> usize {
        if self.one_thread { usize::MAX } else { 1 }
    }

    /// The likeliest moves and the included ones, with their chances if an evaluation gives them. It
    /// leaves the generator on their board.
    ///
    /// This cut is a guess, and the caller's to set: a move further down may win more often.
    fn shortlist(
        &self,
        generator: &mut MoveGenerator,
        position: &Position,
        leaves: &Leaves,
    ) -> Result<(Vec<RankedMove>, Option<Vec<f64>>), GameError> {
        for action in &self.include {
            generator.rules().check(
                action,
                position.board(),
                position.rack(),
                position.bag_len(),
            )?;
        }
        let top = self.candidates.clamp(1, MAX_CANDIDATES);
        // With an empty bag there is one future, which needs no guess.
        if leaves.evaluation().is_none() || position.bag_len() == 0 {
            return Ok((generator.rank_with(position, leaves, top, &self.include), None));
        }
        let valued = value_with(generator, position, leaves, top, &self.include);
        let (moves, chances) = valued.iter().map(|own| (own.ranked, own.chance)).unzip();
        Ok((moves, Some(chances)))
    }
}

/// What a worker's note on the deals from `first` on is called: one for each candidate, and an
/// empty one for [`ALL`], which says that the task was done.
fn task(first: u64, candidate: usize) -> u64 {
    first << 16 | candidate as u64
}
const ALL: usize = 0xFFFF;

/// A simulation in progress.
struct Trial<'a> {
    settings: &'a Simulation,
    position: &'a Position,
    leaves: &'a Leaves,
    candidates: &'a [RankedMove],
    likely: LikelyLeaves,
    /// One for each thread, each with the position's board between tasks.
    generators: Vec<Mutex<MoveGenerator>>,
}

impl Trial<'_> {
    /// Gives the race as it ends, and the plies played.
    fn race(&self, mut race: Race, control: &Control) -> (Race, u64) {
        let Simulation { iterations, drop_losers, ref include, .. } = *self.settings;
        // With an empty bag every deal is the same.
        let is_all_known = self.position.endgame_rack().is_some();
        let budget = if is_all_known { 1 } else { iterations.max(1) };
        let (mut plies, mut next) = (0, 0);
        let report =
            |done| control.report("simulating", done, (budget < u64::MAX).then_some(budget));
        report(0);
        loop {
            let end = budget.min(next + (next / 4).clamp(race.least_round(), LONGEST_ROUND));
            let firsts: Vec<u64> = (next..end).step_by(ITERATIONS_PER_TASK as usize).collect();
            let is_due = |first: u64| first == 0 || control.is_due(task(first, ALL));
            if !firsts.iter().any(|&first| is_due(first)) {
                return (race, plies);
            }
            let run = |&first: &u64| {
                let deals = first..end.min(first + ITERATIONS_PER_TASK);
                (control.share().owns(first / ITERATIONS_PER_TASK) && is_due(first))
                    .then(|| self.try_deals(deals, &race.running, control))?
            };
            let tasks: Vec<Vec<Outcome>> = firsts
                .par_iter()
                .with_min_len(self.settings.tasks_at_once())
                .with_max_len(1)
                .filter_map(run)
                .collect();
            for outcomes in &tasks {
                plies += outcomes.iter().map(|outcome| outcome.plies).sum::<u64>();
                outcomes.chunks(race.running.len()).for_each(|of_deal| race.record(of_deal));
            }
            next = end;
            report(race.iterations);
            let is_settled = drop_losers && race.running.len() == 1 && next >= SETTLED_ITERATIONS;
            if next == budget || is_settled {
                return (race, plies);
            }
            if drop_losers {
                race.drop_losers(control.share().is_part(), |candidate| {
                    include.iter().any(|own| own.is_same(&self.candidates[candidate].action()))
                });
            }
        }
    }

    /// The outcomes deal by deal, and within a deal in the order of `running`. If the work is to
    /// stop, there are none for deals that another worker did not try with all of those.
    fn try_deals(
        &self,
        iterations: Range<u64>,
        running: &[usize],
        control: &Control,
    ) -> Option<Vec<Outcome>> {
        let (Simulation { seed, plies, .. }, share, first) =
            (self.settings, control.share(), iterations.start);
        let mut deals: Vec<_> = iterations
            .map(|iteration| deal(self.position, &self.likely, *seed, iteration))
            .collect();
        let thread = rayon::current_thread_index().unwrap_or(0) % self.generators.len();
        let mut generator = self.generators[thread].lock().unwrap_or_else(PoisonError::into_inner);
        let mut outcomes = vec![Outcome::default(); deals.len() * running.len()];
        if running.len() >= STUDY_FROM && share.noted::<u8>(task(first, ALL)).is_none() {
            deals.iter_mut().for_each(|deal| deal.study_replies(&mut generator, self.leaves));
        }
        let mut own = Vec::with_capacity(deals.len());
        for (place, &number) in running.iter().enumerate() {
            let candidate = &self.candidates[number];
            if let Some(noted) = share.noted(task(first, number)) {
                own = noted;
            } else if first > 0
                && share.noted::<u8>(task(first, ALL)).is_some()
                && control.should_stop()
            {
                return None;
            } else {
                if let Move::Play(play) = candidate.action() {
                    generator.place_unchecked(&play);
                }
                own.clear();
                own.extend(
                    deals
                        .iter_mut()
                        .map(|deal| roll_out(&mut generator, self.leaves, deal, candidate, *plies)),
                );
                generator.undo();
                share.note(task(first, number), &own);
            }
            for (slot, &outcome) in outcomes.iter_mut().skip(place).step_by(running.len()).zip(&own)
            {
                *slot = outcome;
            }
        }
        share.note::<u8>(task(first, ALL), &[]);
        Some(outcomes)
    }
}
