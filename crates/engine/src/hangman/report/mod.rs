//! A simulation as charts, and as a page of them.

mod charts;
mod comparison;
mod page;
mod plot;

use comparison::Comparison;
use plot::Plot;
use rayon::prelude::*;
use serde::Serialize;
use wordwright_hangman::{Limit, SimulationResult};

use super::strategies::Plan;
use super::{SimulateRequest, StrategyResult};
use crate::{Error, ErrorCode};

/// One chart of a simulation.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Chart {
    /// Its file's name, less `.svg`, such as `win-rate-by-lives`.
    pub name: String,
    /// What it shows, for people.
    pub title: String,
    /// A whole SVG document, with no script and no link.
    pub svg: String,
}

impl Chart {
    /// `parts` are joined to make the name.
    fn draw(parts: &[&str], plot: Plot) -> Result<Self, Error> {
        let svg = plot.svg().map_err(|error| Error::text(ErrorCode::Internal, error))?;
        Ok(Self { name: slug(parts), title: plot.title, svg })
    }
}

/// A name that any file system and any URL takes.
fn slug(parts: &[&str]) -> String {
    parts.join("-").replace(':', "-")
}

/// A finished simulation. The three lists have an entry for each strategy.
pub(super) struct Study<'a> {
    pub(super) plans: &'a [Plan],
    pub(super) games: &'a [SimulationResult<'a>],
    pub(super) results: &'a [StrategyResult],
    /// The games that each strategy was to play. It played fewer if the run was stopped.
    pub(super) planned: u64,
    pub(super) limit: Limit,
    pub(super) request: &'a SimulateRequest,
    pub(super) seed: Option<u64>,
}

/// All the charts of a study.
pub(super) struct Report {
    overview: Vec<Chart>,
    /// For each strategy, its wins and losses as counts and as shares.
    outcomes: Vec<[Chart; 2]>,
    pairs: Vec<(Comparison, [Chart; 2])>,
}

impl Study<'_> {
    pub(super) fn report(&self) -> Result<Report, Error> {
        let strategies = 0..self.plans.len();
        let pairs = strategies.clone().flat_map(|a| (a + 1..self.plans.len()).map(move |b| (a, b)));
        // A strategy that was stopped has played other games than the rest.
        let most_games = self.results.iter().map(|result| result.games).max();
        let is_whole =
            |index: usize| Some(self.results[index].games) == most_games && most_games > Some(0);
        let pairs: Vec<_> = pairs.filter(|&(a, b)| is_whole(a) && is_whole(b)).collect();

        let outcomes: Vec<_> = self.games.par_iter().map(comparison::guesses).collect();
        let compare = |(a, b): (usize, usize)| {
            let comparison =
                Comparison::new([a, b], [&outcomes[a], &outcomes[b]], &self.results[a]);
            charts::of_pair(self, &comparison).map(|charts| (comparison, charts))
        };
        Ok(Report {
            overview: charts::overview(self)?,
            outcomes: strategies
                .map(|index| charts::outcomes(self, index))
                .collect::<Result<_, _>>()?,
            pairs: pairs.into_par_iter().map(compare).collect::<Result<_, _>>()?,
        })
    }
}

impl Report {
    pub(super) fn charts(&self) -> impl Iterator<Item = &Chart> {
        let pairs = self.pairs.iter().flat_map(|(_, charts)| charts);
        self.overview.iter().chain(self.outcomes.iter().flatten()).chain(pairs)
    }
}

/// `part` as a percentage of `whole`, which may be 0.
fn percent(part: u64, whole: u64) -> f64 {
    100.0 * mean(part, whole)
}

fn mean(total: u64, count: u64) -> f64 {
    total as f64 / count.max(1) as f64
}
