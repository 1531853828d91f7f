//! `wordwright bench`: fixed work on built-in data, with its rates and a signature of its results.

mod hangman;
mod scrabble;
mod wheel;

use std::fmt::Display;
use std::io::{self, Write};
use std::time::Instant;

use clap::ValueEnum;
use serde::Serialize;
use wordwright_engine::{Control, Engine, Error};
use xxhash_rust::xxh3::xxh3_64;

use crate::console::{
    FAINT, Outcome, ProgressBar, STRONG, Table, output, plural, stop_on_ctrl_c, thousands, typed,
    warn,
};

const SEED: u64 = 1;

#[derive(Debug, clap::Args)]
#[command(after_help = "\
Examples:
  wordwright bench --threads 1
  wordwright bench scrabble --quick

The signature is the same at any thread count. It changes only if the results do.")]
pub(crate) struct Command {
    /// Time only this game
    game: Option<Game>,
    /// Do a small part of the work. The signature differs, and the rates are rough
    #[arg(long)]
    quick: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ValueEnum)]
#[serde(rename_all = "snake_case")]
enum Game {
    Hangman,
    Wheel,
    Scrabble,
}

/// One kind of work.
struct Workload {
    game: Game,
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

#[derive(Serialize)]
struct Report {
    threads: usize,
    signature: String,
    results: Vec<Timing>,
}

#[derive(Serialize)]
struct Timing {
    game: Game,
    name: &'static str,
    unit: &'static str,
    count: u64,
    elapsed_seconds: f64,
    per_second: f64,
    signature: String,
}

impl Command {
    pub(crate) fn run(&self, json: bool) -> anyhow::Result<Outcome> {
        let report = self.measure()?;
        let mut out = output();
        if json {
            writeln!(out, "{}", serde_json::to_string(&report)?)?;
        } else {
            report.write(&mut out)?;
        }
        out.flush()?;
        Ok(Outcome::Found)
    }

    fn measure(&self) -> Result<Report, Error> {
        // An engine with a store would play with the leave values that the user has trained.
        let (engine, bar) = (Engine::in_memory(), ProgressBar::new());
        let all = hangman::WORKLOADS.iter().chain(wheel::WORKLOADS).chain(scrabble::WORKLOADS);
        let chosen: Vec<_> =
            all.filter(|workload| self.game.is_none_or(|game| game == workload.game)).collect();
        let mut results = Vec::new();
        let switch = Control::new();
        stop_on_ctrl_c(&switch);
        for workload in &chosen {
            if switch.is_cancelled() {
                bar.clear();
                warn("interrupted; these are the workloads so far");
                break;
            }
            bar.show("workloads", results.len() as u64, Some(chosen.len() as u64));
            results.push(workload.time(&engine, self.quick)?);
        }
        let signatures: String = results.iter().map(|timing| &*timing.signature).collect();
        Ok(Report { threads: rayon::current_num_threads(), signature: hash(&signatures), results })
    }
}

impl Workload {
    fn time(&self, engine: &Engine, quick: bool) -> Result<Timing, Error> {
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

impl Report {
    fn write(&self, out: &mut dyn Write) -> io::Result<()> {
        let mut table = Table::new(["Game", "Work", "Seconds", "A second", "Of", "Signature"]);
        for timing in &self.results {
            table.row([
                &typed(&timing.game),
                &timing.name,
                &format!("{:.2}", timing.elapsed_seconds),
                &rate(timing.per_second),
                &timing.unit,
                &timing.signature,
            ]);
        }
        table.write(out)?;
        let (signature, threads) = (&self.signature, plural(self.threads, "thread"));
        writeln!(out, "\nSignature {STRONG}{signature}{STRONG:#} {FAINT}({threads}){FAINT:#}")
    }
}

fn rate(per_second: f64) -> String {
    if per_second < 100.0 { format!("{per_second:.1}") } else { thousands(per_second.round()) }
}

fn hash(text: &str) -> String {
    format!("{:08x}", xxh3_64(text.as_bytes()) >> 32)
}
