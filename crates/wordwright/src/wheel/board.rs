//! The show's board.

use std::io::{self, Write};

use anstyle::{AnsiColor, Style};
use unicode_width::UnicodeWidthStr;
use wordwright_engine::wheel::LayoutResponse;

use crate::console::{STRONG, Show};

const FRAME: Style = AnsiColor::Green.on_default();

impl Show for LayoutResponse {
    fn show(&self, out: &mut dyn Write) -> io::Result<()> {
        draw(&self.rows, out)
    }
}

/// Draws the board, in a frame of one line above and one below.
pub(super) fn draw(rows: &[Vec<String>], out: &mut dyn Write) -> io::Result<()> {
    let lines: Vec<String> = rows.iter().map(|row| row.join(" ")).collect();
    let width = lines.iter().map(|line| line.width()).max().unwrap_or(0);
    let rule = "─".repeat(width + 2);
    writeln!(out, "{FRAME}┌{rule}┐{FRAME:#}")?;
    for line in &lines {
        let (left, right) = ((width - line.width()) / 2, (width - line.width()).div_ceil(2));
        writeln!(
            out,
            "{FRAME}│{FRAME:#} {:left$}{STRONG}{line}{STRONG:#}{:right$} {FRAME}│{FRAME:#}",
            "", ""
        )?;
    }
    writeln!(out, "{FRAME}└{rule}┘{FRAME:#}")
}
