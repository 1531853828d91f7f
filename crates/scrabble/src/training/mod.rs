//! Learns leave values by value iteration over every rack, and then an [`evaluation`] for them.
//!
//! A round takes boards from self-play. On each it finds the best score of every bag of tiles, and
//! from those the best equity of every rack. A leave's value is then the mean over the racks that
//! it can draw to, less the mean over all racks. Each round moves the values towards that.

mod descent;
mod evaluation;
mod kinds;
mod lessons;
mod racks;
mod scores;

use std::time::Duration;

use rayon::prelude::*;
use web_time::Instant;
use wordwright_lexicon::Control;

use self::kinds::Kinds;
use self::scores::{BOARDS_PER_ROUND, Scores};
use crate::leaves::table::{LeaveTable, followed_by};
use crate::leaves::units::{MAX_LEAVE, to_units};
use crate::{Board, Evaluation, Leaves, LeavesError, RACK_SIZE, Rules, SelfPlay, WordIndex};

/// Round `n`, from 0, moves the values `STEP / (n + STEP)` of the way. Later rounds thus count for
/// more than the first, whose boards and values come from poor leaves.
const STEP: f32 = 3.0;

/// Two racks and a bag to draw from.
const LEAST_TILES: usize = 3 * RACK_SIZE;

/// How leave values and their [`Evaluation`] are trained.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Training {
    /// Each round values every rack on 32 new boards. At least one is run.
    pub rounds: usize,
    /// The self-play games that the evaluation learns from. With 0, there is no evaluation.
    pub games: u64,
    /// Equal seeds give equal values, with any number of threads.
    pub seed: u64,
}

impl Default for Training {
    /// Sixteen rounds and 16,000 games, with seed 0.
    fn default() -> Training {
        Training { rounds: 16, games: 16_000, seed: 0 }
    }
}

impl Training {
    /// Learns the values and their evaluation for these rules and words from nothing, on rayon's
    /// current pool, and says how long that took.
    ///
    /// # Errors
    /// If the tile set is too small, or `control` stops the work.
    pub fn run(
        self,
        rules: &Rules,
        index: &WordIndex,
        control: &Control,
    ) -> Result<(Leaves, Duration), LeavesError> {
        let began = Instant::now();
        let mut leaves = self.learn_leaves(rules, index, control)?;
        if self.games > 0 {
            let evaluation = self.evaluation_for(&leaves, rules, index, control)?;
            let table = leaves.as_bytes().unwrap_or_default();
            leaves = Leaves::from_bytes(followed_by(table, &evaluation).into())?;
        }
        Ok((leaves, began.elapsed()))
    }

    /// Learns only an evaluation, for leave values that exist.
    ///
    /// # Errors
    /// As for [`Training::run`].
    pub fn evaluation_for(
        self,
        leaves: &Leaves,
        rules: &Rules,
        index: &WordIndex,
        control: &Control,
    ) -> Result<Evaluation, LeavesError> {
        evaluation::learn(
            &self_play(rules, index)?,
            index,
            leaves,
            (self.games, self.seed),
            control,
        )
    }

    fn learn_leaves(
        self,
        rules: &Rules,
        index: &WordIndex,
        control: &Control,
    ) -> Result<Leaves, LeavesError> {
        let self_play = self_play(rules, index)?;
        let kinds = Kinds::new(rules);
        let mut scores = Scores::new(rules, &kinds);
        let mut values = vec![0.0; kinds.ranker.bags_up_to(MAX_LEAVE)];
        let mut leaves = Leaves::estimate(rules);
        let rounds = self.rounds.max(1);
        for round in 0..rounds {
            control.report("training leaves", round as u64, Some(rounds as u64));
            let boards: Vec<Board> = (0..BOARDS_PER_ROUND)
                .into_par_iter()
                .map(|number| sample_board(self_play.clone(), &leaves, self.seed, round, number))
                .collect();
            scores.fill(&boards, rules, index, &kinds, control);
            let means = racks::mean_equities(&kinds, &scores, &values, control);
            if control.should_stop() {
                return Err(LeavesError::Stopped);
            }
            let step = STEP / (round as f32 + STEP);
            for (value, mean) in values.iter_mut().zip(&means) {
                *value += step * (mean - means[0] - *value);
            }
            kinds.extend_to_impossible_leaves(&mut values);
            let units: Vec<i16> = values.iter().map(|&value| to_units(value)).collect();
            leaves = Leaves::from_table(LeaveTable::new(
                rules.tiles(),
                kinds.kind_of,
                kinds.ranker.clone(),
                &units,
            ));
        }
        control.report("training leaves", rounds as u64, Some(rounds as u64));
        Ok(leaves)
    }
}

fn self_play(rules: &Rules, index: &WordIndex) -> Result<SelfPlay, LeavesError> {
    let found = rules.tiles().total();
    let self_play = SelfPlay::new(rules, index).ok().filter(|_| found >= LEAST_TILES);
    self_play.ok_or(LeavesError::TooFewTiles { found, least: LEAST_TILES })
}

/// A board from a game of its own. A round's boards are spread evenly over the turns on which a
/// leave gets used: those after the first that follow a draw.
fn sample_board(
    mut self_play: SelfPlay,
    leaves: &Leaves,
    seed: u64,
    round: usize,
    number: usize,
) -> Board {
    let mut boards = Vec::new();
    self_play.play([leaves; 2], seed, (round * BOARDS_PER_ROUND + number) as u64, |turn| {
        if turn.bag_len > 0 {
            boards.push(turn.board.clone());
        }
    });
    let later = boards.len() - 1;
    boards.swap_remove((1 + later * (2 * number + 1) / (2 * BOARDS_PER_ROUND)).min(later))
}

#[cfg(test)]
mod tests;
