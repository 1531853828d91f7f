//! Replayed and analysed games.

use std::io::{self, Write};

use wordwright_engine::printable;
use wordwright_engine::scrabble::{
    AnalyzeResponse, AnalyzedGame, AnalyzedTurn, Judgement, ReplayResponse, Summary, WrittenTurn,
};

use super::{chance, coach, lessons, or_blank};
use crate::console::{FAINT, STRONG, Show, Table, plural};

impl Show for ReplayResponse {
    fn show(&self, out: &mut dyn Write) -> io::Result<()> {
        score_sheet(&self.turns, out)?;
        writeln!(out, "\n{STRONG}{}{STRONG:#}", result(&self.names, &self.totals))?;
        match self.turns.iter().filter(|turn| turn.score != turn.recorded_score).count() {
            0 => writeln!(out, "{FAINT}Every recorded score is right.{FAINT:#}"),
            wrong => writeln!(
                out,
                "The record has {}; its totals are shown as they are.",
                plural(wrong, "wrong score")
            ),
        }
    }
}

pub(super) fn score_sheet(turns: &[WrittenTurn], out: &mut dyn Write) -> io::Result<()> {
    let mut table = Table::new(["#", "Player", "Rack", "Move", "Score", "Recorded", "Total"]);
    for turn in turns {
        let recorded = or_blank(
            Some(turn.recorded_score).filter(|&recorded| recorded != turn.score),
            |score| score.to_string(),
        );
        table.row([
            &turn.turn,
            &turn.player,
            &turn.rack,
            &turn.action,
            &turn.score,
            &recorded,
            &turn.recorded_total,
        ]);
    }
    table.write(out)
}

fn result(names: &[String], totals: &[i32]) -> String {
    printable(
        &names
            .iter()
            .zip(totals)
            .map(|(name, total)| format!("{name} {total}"))
            .collect::<Vec<_>>()
            .join(", "),
    )
}

impl Show for AnalyzeResponse {
    fn show(&self, out: &mut dyn Write) -> io::Result<()> {
        for game in &self.records {
            let file = or_blank(game.file.as_deref(), |file| format!("{}: ", printable(file)));
            writeln!(out, "{STRONG}{file}{}{STRONG:#}\n", result(&game.names, &game.totals))?;
            verdicts(game, out)?;
            mistakes(game, out)?;
            let is_judged =
                |own: &&Summary| self.summaries.iter().any(|all| all.player == own.player);
            summaries(&Vec::from_iter(game.summaries.iter().filter(is_judged).cloned()), out)?;
            writeln!(out)?;
        }
        if self.records.len() > 1 {
            writeln!(out, "{STRONG}All {}{STRONG:#}\n", plural(self.records.len(), "game"))?;
            summaries(&self.summaries, out)?;
            writeln!(out)?;
        }
        lessons::advice(self, out)?;
        writeln!(
            out,
            "{FAINT}Equity and Chance are what a mistake lost; ~ marks an estimate; seed {}{FAINT:#}",
            self.seed
        )
    }
}

fn verdicts(game: &AnalyzedGame, out: &mut dyn Write) -> io::Result<()> {
    let mut table = Table::new([
        "#", "Player", "Rack", "Move", "Score", "Wins", "Better", "Equity", "Chance", "Remarks",
    ]);
    for analyzed in game.listed_turns.iter().map(|number| &game.turns[number - 1]) {
        let (turn, verdict) = (&analyzed.turn, analyzed.verdict.as_ref());
        let mistake = verdict.filter(|verdict| !verdict.is_best);
        table.row([
            &turn.turn,
            &turn.player,
            &turn.rack,
            &turn.action,
            &turn.score,
            &or_blank(verdict, |verdict| chance(verdict.win_probability, verdict.estimated)),
            &or_blank(mistake, |verdict| format!("{} {}", verdict.best.action, verdict.best.score)),
            &or_blank(mistake, |verdict| format!("{:.1}", verdict.equity_lost)),
            &or_blank(mistake, |verdict| chance(verdict.win_probability_lost, verdict.estimated)),
            &remarks(analyzed).join("; "),
        ]);
    }
    table.write(out)?;
    if game.listed_turns.is_empty() { writeln!(out, "No large mistake was found.") } else { Ok(()) }
}

/// The coach on each mistake, the worst first.
fn mistakes(game: &AnalyzedGame, out: &mut dyn Write) -> io::Result<()> {
    if game.worst_turns.len() > 1 {
        writeln!(out, "\nMistakes, by the chance lost:")?;
    } else if !game.worst_turns.is_empty() {
        writeln!(out)?;
    }
    for &number in &game.worst_turns {
        let verdict = game.turns[number - 1].verdict.as_ref();
        if let Some(why) = verdict.and_then(|own| own.explanation.as_ref()) {
            coach::paragraph(&format!("{number:>2}  "), &why.text, out)?;
        }
    }
    writeln!(out)
}

fn remarks(AnalyzedTurn { turn, phonies, verdict, .. }: &AnalyzedTurn) -> Vec<String> {
    let mut remarks = Vec::new();
    if let Some(verdict) = verdict {
        let rival =
            or_blank(verdict.rival.as_ref(), |rival| format!(": {} {}", rival.action, rival.score));
        match verdict.judgement {
            Judgement::Close => remarks.push(format!("close{rival}")),
            Judgement::Unsettled => remarks.push(format!("unsettled{rival}")),
            _ => {}
        }
        let missed = verdict.missed_bingo.iter();
        remarks.extend(
            missed.map(|bingo| format!("missed bingo {} for {}", bingo.action, bingo.score)),
        );
        remarks.extend(verdict.partial_rack.then(|| "partial rack".to_owned()));
    }
    remarks.extend(phonies.iter().map(|phony| format!("{} is not in this list", phony.word)));
    if turn.score != turn.recorded_score {
        remarks.push(format!("recorded as {}", turn.recorded_score));
    }
    remarks
}

fn summaries(summaries: &[Summary], out: &mut dyn Write) -> io::Result<()> {
    let mut table = Table::new([
        "Player",
        "Best",
        "Close",
        "Unsettled",
        "Mistakes",
        "Equity lost",
        "Chance lost",
        "Missed bingos",
        "Phonies",
    ]);
    // With a list that is not the game's own none is counted, and a column of zeros would mislead.
    let has_phonies = summaries.iter().any(|summary| summary.phony_plays > 0);
    for summary in summaries {
        let (equity, lost) = (
            format!("{:.1}", summary.equity_lost),
            chance(summary.win_probability_lost, summary.estimated),
        );
        table.row([
            &summary.player,
            &(summary.best_moves - summary.close_moves - summary.unsettled_moves),
            &summary.close_moves,
            &summary.unsettled_moves,
            &summary.mistakes,
            &equity,
            &lost,
            &summary.missed_bingos,
            &or_blank(has_phonies.then_some(summary.phony_plays), |count| count.to_string()),
        ]);
    }
    table.write(out)
}
