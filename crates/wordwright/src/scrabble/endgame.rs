//! An endgame's line of play, and a pre-endgame's chances, under their board.

use std::io::{self, Write};

use wordwright_engine::scrabble::{Candidate, Draw, EndgameResponse, PreEndgameResponse};

use super::{board, or_blank};
use crate::console::{FAINT, STRONG, Show, Table, percent, plural, thousands};

/// The most draws that a row of the table names.
const MOST_DRAWS_NAMED: usize = 6;

impl Show for EndgameResponse {
    fn show(&self, out: &mut dyn Write) -> io::Result<()> {
        board::draw(&self.diagram, &[], out)?;
        writeln!(out)?;
        let mut table = Table::new(["Player", "Move", "Score", "Leave", "Spread"]);
        let mut spread = self.final_spread - i64::from(self.spread_change);
        for (made, (player, sign)) in
            self.line.iter().zip([("you", 1), ("opponent", -1)].iter().cycle())
        {
            spread += sign * i64::from(made.score);
            table.row([player, &masked(made), &made.score, &made.leave, &format!("{spread:+}")]);
        }
        if !self.leftovers.is_empty() {
            table.row([&"", &"tiles left", &"", &"", &format!("{:+}", self.final_spread)]);
        }
        table.write(out)?;
        let you = if self.proved { "You" } else { "Estimate: you" };
        let result = match self.final_spread {
            0 => format!("{you} tie"),
            lead @ 1.. => format!("{you} win by {}", thousands(lead)),
            lead => format!("{you} lose by {}", thousands(-lead)),
        };
        writeln!(
            out,
            "\n{STRONG}{result}{STRONG:#}; the spread changes by {:+}.",
            self.spread_change
        )?;
        let proof = if self.proved { "proved" } else { "not proved; --seconds gives it longer" };
        writeln!(out, "{FAINT}{proof}{FAINT:#}")
    }
}

/// A move of the line, without its letters if `family` keeps its word out.
fn masked(made: &Candidate) -> String {
    match &made.action.coordinate {
        Some(coordinate) if made.offensive => format!("{coordinate} (an offensive word)"),
        _ => made.action.to_string(),
    }
}

impl Show for PreEndgameResponse {
    fn show(&self, out: &mut dyn Write) -> io::Result<()> {
        board::draw(&self.diagram, &[], out)?;
        writeln!(out)?;
        let mut table =
            Table::new(["#", "Move", "Score", "Leave", "Wins", "", "If the bag holds", ""]);
        for found in &self.moves {
            let candidate = &found.candidate;
            table.row([
                &or_blank(candidate.rank, thousands),
                &candidate.action,
                &candidate.score,
                &candidate.leave,
                &or_blank(candidate.win_probability, percent),
                &if found.proved { "exact" } else { "estimate" },
                &winning_draws(&found.draws),
                &if candidate.included { "yours" } else { "" },
            ]);
        }
        table.write(out)?;
        let proof = match self.proved {
            true => "proved",
            false => "not proved best; --seconds gives it longer, and a smaller --top less to do",
        };
        writeln!(out, "{FAINT}{}; {proof}{FAINT:#}", plural(self.total, "legal play"))
    }
}

/// The draws that win, or those that do not if they are fewer. One that wins only in part, by a tie
/// or by the order of its tiles, has its chance beside it.
fn winning_draws(draws: &[Draw]) -> String {
    let names = |left_out: f64| -> Vec<String> {
        let name = |draw: &Draw| match draw.win_probability {
            0.0 | 1.0 => draw.tiles.clone(),
            part => format!("{} ({:.0}%)", draw.tiles, 100.0 * part),
        };
        draws.iter().filter(|draw| draw.win_probability != left_out).map(name).collect()
    };
    let (good, bad) = (names(0.0), names(1.0));
    match (good.len(), bad.len()) {
        (0, _) => String::new(),
        (_, 0) => "anything".to_owned(),
        (wins, losses) if wins.min(losses) > MOST_DRAWS_NAMED => {
            let sure = draws.len() - losses;
            let partly =
                if wins > sure { format!(", and {} in part", wins - sure) } else { String::new() };
            format!("{sure} of {} draws{partly}", draws.len())
        }
        (wins, losses) if wins <= losses => good.join(" "),
        _ => format!("all but {}", bad.join(" ")),
    }
}
