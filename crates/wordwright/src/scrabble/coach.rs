//! The coach's words.

use std::io::{self, Write};

use unicode_width::UnicodeWidthStr;
use wordwright_engine::printable;
use wordwright_engine::scrabble::{BestResponse, Candidate, ExplainResponse, Judgement};

use super::{chance, or_blank};
use crate::console::{STRONG, Show};

const LINE_WIDTH: usize = 80;

impl Show for ExplainResponse {
    fn show(&self, out: &mut dyn Write) -> io::Result<()> {
        let named = |own: &Candidate| {
            let wins = |share| format!(" (wins {})", chance(share, own.estimated));
            let wins = or_blank(own.win_probability, wins);
            let action = printable(&own.action.to_string());
            format!("{STRONG}{action}{STRONG:#} for {}{wins}", own.score)
        };
        let played = named(&self.played);
        match (&self.rival, self.judgement) {
            _ if self.is_same_move => writeln!(out, "{played}: the two are the same move.")?,
            (None, _) => writeln!(out, "{played}: no better move was found.")?,
            (Some(rival), Judgement::Best) => writeln!(out, "{played} leads {}.", named(rival))?,
            (Some(rival), Judgement::Mistake) => writeln!(out, "{} beats {played}.", named(rival))?,
            (Some(rival), _) => writeln!(out, "{played} against {}.", named(rival))?,
        }
        self.explanation.iter().try_for_each(|why| paragraph("", &why.text, out))
    }
}

/// Why each explained move of a list is not the first, by its number. An explanation that holds no
/// reason is shown only if it was asked for.
pub(super) fn why_not(advice: &BestResponse, out: &mut dyn Write) -> io::Result<()> {
    let told = advice.explanations.iter().filter_map(|why| {
        let listed = advice.moves.iter().find(|own| own.action.text == why.behind.text)?;
        (listed.included || why.has_reason()).then_some((listed.rank, why))
    });
    for (number, (rank, why)) in told.enumerate() {
        if number == 0 {
            writeln!(out)?;
        }
        let rank = or_blank(rank, |rank| rank.to_string());
        paragraph(&format!("{rank:>2}  "), &why.text, out)?;
    }
    Ok(())
}

/// Text in lines that fit a terminal, which hang after a label.
pub(super) fn paragraph(label: &str, text: &str, out: &mut dyn Write) -> io::Result<()> {
    let (text, mut line) = (printable(text), label.to_owned());
    for word in text.split(' ') {
        if line.width() > label.width() && line.width() + word.width() > LINE_WIDTH {
            writeln!(out, "{}", line.trim_end())?;
            line = " ".repeat(label.width());
        }
        line = line + word + " ";
    }
    writeln!(out, "{}", line.trim_end())
}
