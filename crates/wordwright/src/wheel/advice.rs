//! The advisor's choices and a match's results, as text.

use std::io::{self, Write};

use wordwright_engine::wheel::{Action, AdviseResponse, AutoplayResponse, Choice};

use crate::console::{FAINT, STRONG, Show, Table, percent, plural, thousands, typed};

impl Show for AdviseResponse {
    fn show(&self, out: &mut dyn Write) -> io::Result<()> {
        write_choices(&self.choices, out)
    }

    fn found(&self) -> bool {
        !self.choices.is_empty()
    }
}

pub(super) fn write_choices(choices: &[Choice], out: &mut dyn Write) -> io::Result<()> {
    let Some(best) = choices.first() else {
        return writeln!(out, "There is no move to advise.");
    };
    writeln!(out, "{STRONG}{}{STRONG:#}", describe(best))?;
    if let Some(reason) = &best.reason {
        writeln!(out, "{}", reason.text)?;
    }
    writeln!(out)?;
    let mut table = Table::new(["Choice", "Right", "Expected money", "Wins the game"]);
    for choice in choices {
        let [right, wins] = [choice.probability, choice.win_probability]
            .map(|chance| chance.map(percent).unwrap_or_default());
        table.row([&describe(choice), &right, &thousands(choice.expected_money as u64), &wins]);
    }
    table.write(out)
}

fn describe(choice: &Choice) -> String {
    let what = choice.letter.as_deref().or(choice.text.as_deref()).unwrap_or_default();
    match choice.action {
        Action::Spin => format!("Spin, then call {what}"),
        Action::Call => format!("Call {what}"),
        Action::Buy => format!("Buy {what}"),
        Action::Wild => format!("Use the Wild Card on {what}"),
        Action::Solve => format!("Solve: {what}"),
        _ => "Wait".to_owned(),
    }
}

impl Show for AutoplayResponse {
    fn show(&self, out: &mut dyn Write) -> io::Result<()> {
        if self.games == 0 {
            return writeln!(out, "No game was finished.");
        }
        let mut table =
            Table::new(["Player", "Wins", "Ties", "Win rate", "95% interval", "Mean money"]);
        for result in &self.results {
            let [low, high] = result.win_rate_interval.map(percent);
            table.row([
                &typed(&result.player),
                &thousands(result.wins),
                &thousands(result.ties),
                &percent(result.win_rate),
                &format!("{low} to {high}"),
                &thousands(result.mean_money.round() as u64),
            ]);
        }
        table.write(out)?;
        writeln!(out, "{FAINT}{}, seed {}{FAINT:#}", plural(self.games, "game"), self.seed)
    }

    fn found(&self) -> bool {
        self.games > 0
    }
}
