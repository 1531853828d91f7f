//! The Hangman responses as people read them.

use std::fmt::Display;
use std::io::{self, Write};

use wordwright_engine::hangman::{
    HintResponse, OptimalResponse, SimulateResponse, StrategyResult, ThemesResponse, TraceResponse,
};
use wordwright_engine::{Error, printable};

use crate::console::{FAINT, STRONG, Show, Table, percent, plural, thousands, write_rows};

impl Show for HintResponse {
    fn show(&self, out: &mut dyn Write) -> io::Result<()> {
        match (&self.letter, &self.whole_word) {
            (Some(letter), Some(word)) => {
                writeln!(
                    out,
                    "Guess the word {STRONG}{word}{STRONG:#}, or the letter {STRONG}{letter}{STRONG:#}.\n"
                )?;
            }
            (Some(letter), None) => writeln!(out, "Guess {STRONG}{letter}{STRONG:#}.\n")?,
            (None, _) => {}
        }
        let mut table = Table::new(["Letter", "Chance", "Word", "Chance"]);
        for rank in 0..self.letters.len().max(self.words.len()) {
            let letter = self.letters.get(rank).map(|row| (&*row.letter, percent(row.probability)));
            let word = self.words.get(rank).map(|row| (&*row.word, percent(row.probability)));
            let ((letter, hit), (word, chance)) =
                (letter.unwrap_or_default(), word.unwrap_or_default());
            table.row([&letter, &hit, &word, &chance]);
        }
        table.write(out)?;
        let remark = match (self.unknown_probability, self.win_probability) {
            (Some(unknown), _) if self.total > 0 => {
                format!("; {} that it is another", percent(unknown))
            }
            (_, Some(wins)) => format!("; best play wins {} of them", percent(wins)),
            _ => String::new(),
        };
        writeln!(out, "{FAINT}{}{remark}.{FAINT:#}", fitting(self.total))
    }

    fn found(&self) -> bool {
        self.letter.is_some() || self.total > 0
    }
}

impl Show for ThemesResponse {
    fn show(&self, out: &mut dyn Write) -> io::Result<()> {
        if self.themes.is_empty() {
            return writeln!(out, "This language has no themes.");
        }
        let mut table = Table::new(["Theme", "Clue", "Secrets"]);
        for theme in &self.themes {
            table.row([&theme.name, &theme.clue, &theme.total]);
        }
        table.write(out)
    }

    fn found(&self) -> bool {
        !self.themes.is_empty()
    }
}

/// An error about the line that the player has just typed, which need not be named again.
pub(super) fn complaint(error: &Error) -> &str {
    let details = error.details();
    let subject = details.values().get("subject").and_then(|subject| subject.as_str());
    details.field().into_iter().chain(subject).fold(error.message(), |text, name| {
        text.strip_prefix(name).and_then(|rest| rest.strip_prefix(": ")).unwrap_or(text)
    })
}

/// How many words fit, as the start of a sentence.
pub(super) fn fitting(total: u64) -> String {
    match total {
        0 => "No word in this list fits".to_owned(),
        1 => "1 answer fits".to_owned(),
        _ => format!("{} fit", plural(total, "answer")),
    }
}

impl Show for TraceResponse {
    fn show(&self, out: &mut dyn Write) -> io::Result<()> {
        let mut table = Table::new(["Turn", "Guess", "Result", "Board", "Words left"]);
        for (turn, step) in (1..).zip(&self.steps) {
            let result = if step.hit { "hit" } else { "miss" };
            table.row([&turn, &step.letter, &result, &step.board, &thousands(step.total)]);
        }
        table.write(out)?;
        let (verdict, takes) = if self.won { ("Won", "took") } else { ("Lost", "would take") };
        let (secret, guesses, misses) = (&self.secret, self.guesses, self.misses);
        let ending = if guesses == 1 { "" } else { "es" };
        writeln!(
            out,
            "{STRONG}{verdict}{STRONG:#}: {secret} {takes} {guesses} guess{ending}, {misses} of them wrong."
        )
    }
}

impl Show for SimulateResponse {
    fn show(&self, out: &mut dyn Write) -> io::Result<()> {
        for finding in &self.findings {
            writeln!(out, "{}", printable(&finding.text))?;
        }
        if !self.findings.is_empty() {
            writeln!(out)?;
        }
        let baseline = self.comparisons.first().map_or("", |first| &first.baseline);
        let against = format!("Against {baseline}");
        let mut table = Table::new([
            "Strategy",
            "Games",
            "Wins",
            "Win rate",
            "95% interval",
            &against,
            "Mean guesses",
            "Mean misses",
        ]);
        for result in &self.results {
            let if_played = |text: String| if result.games > 0 { text } else { String::new() };
            let share = |total: u64| total as f64 / result.games as f64;
            let mean = |total: u64| if_played(format!("{:.2}", share(total)));
            let rate = if_played(format!("{:.2}%", 100.0 * share(result.wins)));
            let interval = result.win_rate_interval.map_or(String::new(), |[low, high]| {
                if_played(format!("{} to {}", percent(low), percent(high)))
            });
            let compared = self.comparisons.iter().find(|own| own.strategy == result.label());
            let gain = compared.map(|own| format!("{:+.2}", 100.0 * own.win_rate_gain));
            let (games, wins) = (thousands(result.games), thousands(result.wins));
            table.row([
                &result.label(),
                &games,
                &wins,
                &rate,
                &interval,
                &gain.unwrap_or_default(),
                &mean(result.guesses),
                &mean(result.misses),
            ]);
        }
        table.write(out)?;
        writeln!(out, "\nWin rate by length")?;
        write_lengths(&self.results, out)?;

        writeln!(out)?;
        let mut table = Table::new(["Strategy", "Hardest words, with their misses"]);
        for result in &self.results {
            let words = result.hardest.iter().map(|hard| format!("{} {}", hard.word, hard.misses));
            table.row([&result.label(), &words.collect::<Vec<_>>().join(", ")]);
        }
        table.write(out)?;
        writeln!(out, "\n{FAINT}{}{FAINT:#}", printable(&self.settings.to_string()))?;
        if self.results.iter().any(|result| result.games < self.planned_games) {
            let games = plural(self.planned_games, "game");
            writeln!(out, "A strategy that did not finish its {games} has played a fair sample.")?;
        }
        Ok(())
    }
}

/// A column for each strategy, in as many tables as keep the lines short.
fn write_lengths(results: &[StrategyResult], out: &mut dyn Write) -> io::Result<()> {
    const COLUMNS: usize = 5;
    // The strategies of a table share its column of games.
    let alike = results.chunk_by(|a, b| a.games == b.games).filter(|alike| alike[0].games > 0);
    for results in alike.flat_map(|alike| alike.chunks(COLUMNS)) {
        let heading = ["Length", "Games"].map(String::from).into_iter();
        let mut rows: Vec<Vec<String>> =
            vec![heading.chain(results.iter().map(StrategyResult::label)).collect()];
        for (place, row) in results[0].by_length.iter().enumerate() {
            let wins = results.iter().map(|result| result.by_length[place].wins);
            let rates = wins.map(|wins| percent(wins as f64 / row.games as f64));
            rows.push(
                [row.length.to_string(), thousands(row.games)].into_iter().chain(rates).collect(),
            );
        }
        write_rows(&rows.iter().map(Vec::as_slice).collect::<Vec<_>>(), out)?;
    }
    Ok(())
}

impl Show for OptimalResponse {
    fn show(&self, out: &mut dyn Write) -> io::Result<()> {
        if self.games == 0 {
            return writeln!(out, "This list has no word of those lengths.");
        }
        let mut table = Table::new(["Length", "Games", "Wins", "Win rate", "Fewest lives"]);
        for row in &self.by_length {
            let lives =
                row.lives_needed.map_or(String::new(), |lives| span(lives.at_least, lives.at_most));
            let rate = percent(row.wins as f64 / row.games as f64);
            table.row([
                &row.length,
                &thousands(row.games),
                &span(row.wins, row.wins_at_most),
                &rate,
                &lives,
            ]);
        }
        table.write(out)?;
        let (wins, games) = (span(self.wins, self.wins_at_most), plural(self.games, "game"));
        let verdict = if self.proved { "That is proved" } else { "It stopped before a proof" };
        writeln!(out, "Best play wins {STRONG}{wins}{STRONG:#} of {games}. {verdict}.")
    }

    fn found(&self) -> bool {
        self.games > 0
    }
}

fn span<N: Display + PartialEq>(low: N, high: N) -> String {
    if low == high { thousands(low) } else { format!("{}-{}", thousands(low), thousands(high)) }
}
