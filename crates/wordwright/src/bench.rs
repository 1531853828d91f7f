//! `wordwright bench`: fixed work on built-in data, with its rates and a signature of its results.

use std::io::{self, Write};

use serde::Serialize;
use wordwright_bench::{Game, Timing, signature, workloads};
use wordwright_engine::{Control, Engine, Error};

use crate::console::{
    FAINT, Outcome, ProgressBar, STRONG, Table, output, plural, stop_on_ctrl_c, thousands, typed,
    warn,
};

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

#[derive(Serialize)]
struct Report {
    threads: usize,
    signature: String,
    results: Vec<Timing>,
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
        let (engine, bar) = (Engine::in_memory(), ProgressBar::new());
        let chosen: Vec<_> = workloads()
            .filter(|workload| self.game.is_none_or(|game| game == workload.game))
            .collect();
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
        Ok(Report {
            threads: rayon::current_num_threads(),
            signature: signature(&results),
            results,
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
