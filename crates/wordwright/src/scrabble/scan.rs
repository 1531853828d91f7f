//! What was read in a screenshot.

use std::io::{self, Write};

use wordwright_engine::scrabble::ScanResponse;

use super::board;
use crate::console::{STRONG, Show};

impl Show for ScanResponse {
    fn show(&self, out: &mut dyn Write) -> io::Result<()> {
        if let Some(diagram) = &self.diagram {
            board::draw(diagram, &[], out)?;
            writeln!(out)?;
        }
        for doubt in &self.doubts {
            let named = doubt
                .alternatives
                .iter()
                .map(|own| if own.text.is_empty() { "no tile" } else { &own.text });
            let alternatives = named.collect::<Vec<_>>().join(" or ");
            writeln!(out, "{STRONG}Check {}{STRONG:#}: {alternatives}?", doubt.square)?;
        }
        writeln!(
            out,
            "Rules: {}. Language: {}. The scores are not read.",
            self.rules, self.language
        )?;
        writeln!(out, "{}", self.position)
    }
}
