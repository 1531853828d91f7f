//! The results of a match.

use std::io::{self, Write};

use wordwright_engine::scrabble::{AutoplayResponse, TestVerdict};

use super::or_blank;
use crate::console::{FAINT, Show, Table, percent, plural, thousands, typed};

impl Show for AutoplayResponse {
    fn show(&self, out: &mut dyn Write) -> io::Result<()> {
        let mut table = Table::new([
            "Player",
            "Wins",
            "Ties",
            "Win rate",
            "95% interval",
            "Score",
            "Spread",
            "Bingos",
            "ms a move",
        ]);
        for result in &self.results {
            let margin = or_blank(result.mean_spread_interval, |[low, high]| {
                format!(" ± {:.1}", (high - low) / 2.0)
            });
            table.row([
                &typed(&result.player),
                &thousands(result.wins),
                &thousands(result.ties),
                &percent(result.win_rate),
                &result.win_rate_interval.map(percent).join(" - "),
                &format!("{:.1}", result.mean_score),
                &format!("{:+.1}{margin}", result.mean_spread),
                &format!("{:.2}", result.mean_bingos),
                &format!("{:.2}", 1000.0 * result.seconds_per_move),
            ]);
        }
        table.write(out)?;
        let mut games = plural(self.planned_games, "game");
        if let (Some(test), [first, second]) = (&self.test, &self.results[..]) {
            let (first, second) = (typed(&first.player), typed(&second.player));
            let target = percent(0.5 + test.margin / 100.0);
            let verdict = match test.conclusion {
                TestVerdict::Better => format!("{first} is better than {second}"),
                TestVerdict::NoBetter => {
                    format!("{first} wins less than {target} against {second}")
                }
                _ => "undecided".to_owned(),
            };
            let (ratio, bound) = (test.log_likelihood_ratio, test.bound);
            writeln!(
                out,
                "Test of 50% against {target}: {verdict} (log-likelihood ratio {ratio:+.2}, bounds ±{bound:.2})"
            )?;
        }
        if self.test.is_some_and(|test| test.conclusion != TestVerdict::Undecided) {
            games = plural(self.games, "game");
        } else if self.games < self.planned_games {
            games = format!("stopped: the first {} of {games}", thousands(self.games));
        }
        writeln!(out, "{FAINT}{games} in pairs; seed {}{FAINT:#}", self.seed)
    }

    fn found(&self) -> bool {
        self.games > 0
    }
}
