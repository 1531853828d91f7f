//! Meanings.

use std::io::{self, Write};

use wordwright_engine::printable;
use wordwright_engine::words::{DefineResponse, DefinedWord};

use crate::console::{FAINT, STRONG, Show};

impl Show for DefineResponse {
    fn show(&self, out: &mut dyn Write) -> io::Result<()> {
        for word in &self.words {
            writeln!(out, "{STRONG}{}{STRONG:#}", printable(&word.word))?;
            write_meanings(word, usize::MAX, out)?;
            if word.offensive {
                writeln!(out, "  {FAINT}A slur or an obscenity; --no-family defines it.{FAINT:#}")?;
            } else if word.meanings.is_empty() {
                writeln!(out, "  {FAINT}No meaning is known.{FAINT:#}")?;
            }
        }
        Ok(())
    }

    fn found(&self) -> bool {
        self.words.iter().all(|word| !word.meanings.is_empty())
    }
}

pub(super) fn write_meanings(
    word: &DefinedWord,
    most: usize,
    out: &mut dyn Write,
) -> io::Result<()> {
    word.meanings.iter().take(most).try_for_each(|meaning| {
        let part = meaning.part_of_speech.map(|part| format!("{}. ", part.abbreviation()));
        let lemma = meaning.lemma.as_ref().map(|lemma| format!("({lemma}) "));
        let label = printable(&(part.unwrap_or_default() + &lemma.unwrap_or_default()));
        writeln!(out, "  {FAINT}{label}{FAINT:#}{}", printable(&meaning.text))
    })
}
