//! Fixed work on built-in data, with its rates and a signature of its results. `wordwright bench`
//! runs it natively, and the static site's engine in a browser.

mod hangman;
mod scrabble;
mod wheel;

use std::fmt::Display;

use serde::Serialize;
use web_time::Instant;
use wordwright_engine::{Engine, Error};
use xxhash_rust::xxh3::xxh3_64;

const SEED: u64 = 1;

/// The game that a workload belongs to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "clap", derive(clap::ValueEnum))]
#[serde(rename_all = "snake_case")]
#[expect(missing_docs, reason = "clap would show them as help")]
pub enum Game {
    Hangman,
    Wheel,
    Scrabble,
}

/// One kind of work.
#[derive(Debug)]
pub struct Workload {
    /// Its game.
    pub game: Game,
    name: &'static str,
    /// What its rate counts.
    unit: &'static str,
    /// How much to do in a quick run and in a full one, in a measure of its own.
    sizes: [u64; 2],
    /// Makes the requests, off the clock, and gives the work to time.
    prepare: fn(&Engine, u64) -> Result<Work<'_>, Error>,
}

type Work<'a> = Box<dyn Fn(&mut Results) -> Result<(), Error> + 'a>;

/// What a workload has done.
#[derive(Default)]
struct Results {
    /// How many of its units.
    count: u64,
    /// What the signature is a hash of.
    text: String,
}

impl Results {
    /// Adds to the signature. Times stay out of it, and so do probabilities, whose last digits
    /// depend on the platform.
    fn sign(&mut self, result: impl Display) {
        self.text += &format!("{result}\n");
    }
}

/// One run of a workload.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Timing {
    /// The game.
    pub game: Game,
    /// The workload's name.
    pub name: &'static str,
    /// What its rate counts.
    pub unit: &'static str,
    /// How many of those it did.
    pub count: u64,
    /// The time that they took.
    pub elapsed_seconds: f64,
    /// The rate.
    pub per_second: f64,
    /// A hash of the results.
    pub signature: String,
}

/// Every workload, in a fixed order.
pub fn workloads() -> impl Iterator<Item = &'static Workload> {
    hangman::WORKLOADS.iter().chain(wheel::WORKLOADS).chain(scrabble::WORKLOADS)
}

/// A hash of all these runs' results.
pub fn signature(timings: &[Timing]) -> String {
    hash(&timings.iter().map(|timing| &*timing.signature).collect::<String>())
}

impl Workload {
    /// Does the work, or with `quick` a small part of it. The engine should have an empty store,
    /// or it would play with the leave values that the user has trained.
    pub fn time(&self, engine: &Engine, quick: bool) -> Result<Timing, Error> {
        let [small, full] = self.sizes;
        if !quick {
            // This builds the indexes and models, which a real run finds in the cache.
            (self.prepare)(engine, small)?(&mut Results::default())?;
        }
        let work = (self.prepare)(engine, if quick { small } else { full })?;
        let (mut results, start) = (Results::default(), Instant::now());
        work(&mut results)?;
        let elapsed_seconds = start.elapsed().as_secs_f64();
        Ok(Timing {
            game: self.game,
            name: self.name,
            unit: self.unit,
            count: results.count,
            elapsed_seconds,
            per_second: results.count as f64 / elapsed_seconds,
            signature: hash(&results.text),
        })
    }
}

fn hash(text: &str) -> String {
    format!("{:08x}", xxh3_64(text.as_bytes()) >> 32)
}
