//! The text of `wheel solve` and `wheel pick`.

use std::io::{self, Write};

use wordwright_engine::wheel::{PickResponse, Solution, SolveResponse};

use crate::console::{FAINT, STRONG, Show, Table, percent, plural, thousands};

/// A word's alternatives share a line, so only this many are shown.
const ALTERNATIVES: usize = 5;
/// An alternative that is less likely than this is not worth its room.
const LEAST_ALTERNATIVE: f64 = 0.001;

impl Show for SolveResponse {
    fn show(&self, out: &mut dyn Write) -> io::Result<()> {
        if self.solutions.is_empty() {
            return writeln!(out, "No solution is left for {}.", self.board);
        }
        show_solutions(self, out)?;
        if self.slots.len() > 1 {
            writeln!(out)?;
            show_words(self, out)?;
        }
        if !self.letters.is_empty() {
            let mut table = Table::new(["Letter", "Chance", "Copies"]);
            for odds in &self.letters {
                let copies = format!("{:.2}", odds.expected_count);
                table.row([&odds.letter, &percent(odds.probability), &copies]);
            }
            writeln!(out)?;
            table.write(out)?;
        }
        Ok(())
    }

    fn found(&self) -> bool {
        !self.solutions.is_empty()
    }
}

impl Show for PickResponse {
    fn show(&self, out: &mut dyn Write) -> io::Result<()> {
        if self.pick.is_empty() {
            return writeln!(out, "No letter is left to pick.");
        }
        let (pick, chance) = (&self.pick, percent(self.probability));
        writeln!(
            out,
            "Pick {STRONG}{pick}{STRONG:#}. The chance of then solving is about {chance}.\n"
        )?;
        show_solutions(&self.now, out)
    }

    fn found(&self) -> bool {
        !self.pick.is_empty()
    }
}

fn show_solutions(response: &SolveResponse, out: &mut dyn Write) -> io::Result<()> {
    let mut table = Table::new(["Solution", "Chance"]);
    for solution in &response.solutions {
        table.row([&marked(solution), &percent(solution.probability)]);
    }
    if response.other_probability > 0.0 {
        table.row([&"none of these", &percent(response.other_probability)]);
    }
    table.write(out)?;
    if response.solutions.iter().any(|solution| solution.invented) {
        writeln!(out, "{FAINT}* has an invented spelling, which is in no word list.{FAINT:#}")?;
    }
    let count = match response.total {
        0 => "No phrase of known words fits, so these are guesses from spelling".to_owned(),
        1 => "1 phrase of known words fits".to_owned(),
        SolveResponse::MAX_TOTAL => {
            format!("More than {} phrases of known words fit", thousands(10u64.pow(15)))
        }
        total => format!("{} of known words fit", plural(total, "phrase")),
    };
    writeln!(out, "{FAINT}{count}.{FAINT:#}")
}

fn marked(solution: &Solution) -> String {
    format!("{}{}", solution.text, if solution.invented { "*" } else { "" })
}

fn show_words(response: &SolveResponse, out: &mut dyn Write) -> io::Result<()> {
    let mut table = Table::new(["Word", "Alternatives"]);
    for word in &response.slots {
        let shown = word.alternatives.iter().take(ALTERNATIVES).enumerate();
        let shown = shown.filter(|(at, other)| *at == 0 || other.probability >= LEAST_ALTERNATIVE);
        let shown =
            shown.map(|(_, other)| format!("{} {}", marked(other), percent(other.probability)));
        table.row([&word.pattern, &shown.collect::<Vec<_>>().join(", ")]);
    }
    table.write(out)
}
