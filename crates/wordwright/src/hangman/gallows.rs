//! The picture that both games show.

use std::io::{self, Write};

use unicode_width::UnicodeWidthStr;

use crate::console::{FAINT, STRONG};

const PICTURE: [&str; 6] =
    ["  +---+  ", "  |   |  ", "  |   O  ", r"  |  /|\ ", r"  |  / \ ", "=====    "];
/// For each character of the picture, the stroke that draws it, from `a`. The last six are the figure.
const STROKES: [&str; 6] =
    ["  bcccc  ", "  b   d  ", "  b   e  ", "  b  gfh ", "  b  i j ", "aaaaa    "];
const STROKE_COUNT: u32 = 10;
const FIGURE_STROKES: u32 = 6;

/// What there is to see of a game.
pub(super) struct Scene<'a> {
    pub(super) board: &'a str,
    pub(super) missed: &'a str,
    pub(super) ruled_out: &'a [String],
    pub(super) lives: u32,
    pub(super) lives_left: u32,
    /// Whether to write each cell's number under it.
    pub(super) numbered: bool,
}

impl Scene<'_> {
    pub(super) fn draw(&self, out: &mut dyn Write) -> io::Result<()> {
        let (board, numbers) = self.spaced_board();
        let letters = cells(self.missed).collect::<Vec<_>>().join(" ");
        let parts = [&letters].into_iter().chain(self.ruled_out).filter(|part| !part.is_empty());
        let missed = parts.map(String::as_str).collect::<Vec<_>>().join(", ");
        let beside = [
            String::new(),
            format!("{STRONG}{board}{STRONG:#}"),
            if self.numbered { format!("{FAINT}{numbers}{FAINT:#}") } else { String::new() },
            format!("Missed: {missed}"),
            format!("Lives:  {} of {}", self.lives_left, self.lives),
            String::new(),
        ];
        writeln!(out)?;
        for (row, text) in picture(self.lives, self.lives_left).iter().zip(beside) {
            writeln!(out, "{}", format!("{row}   {text}").trim_end())?;
        }
        Ok(())
    }

    /// The board with room between its cells, and their numbers to match.
    fn spaced_board(&self) -> (String, String) {
        let room = if self.numbered && cells(self.board).count() > 9 { 3 } else { 2 };
        let (mut board, mut numbers, mut count) = (String::new(), String::new(), 0);
        for cell in cells(self.board) {
            let is_cell = cell == "_" || cell.chars().any(char::is_alphabetic);
            count += usize::from(is_cell);
            let width = room.max(cell.width() + 1);
            board += &(cell.to_owned() + &" ".repeat(width - cell.width()));
            numbers +=
                &format!("{:width$}", if is_cell { count.to_string() } else { String::new() });
        }
        (board.trim_end().to_owned(), numbers.trim_end().to_owned())
    }
}

/// Cuts a board into its characters, and the letters of several that stand in brackets.
fn cells(mut board: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let bracketed = board.strip_prefix('[').and_then(|rest| rest.split_once(']'));
        let (cell, rest) =
            bracketed.or_else(|| Some(board.split_at(board.chars().next()?.len_utf8())))?;
        board = rest;
        Some(cell)
    })
}

/// With more than six lives the gallows is built first. Only the last life completes the figure.
fn picture(lives: u32, lives_left: u32) -> [String; 6] {
    let at_stake = lives.clamp(FIGURE_STROKES, STROKE_COUNT);
    let drawn = STROKE_COUNT - (at_stake * lives_left).div_ceil(lives.max(1));
    std::array::from_fn(|row| {
        let characters = PICTURE[row].chars().zip(STROKES[row].bytes());
        characters
            .map(|(ink, stroke)| if stroke < b'a' + drawn as u8 { ink } else { ' ' })
            .collect()
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_last_life_completes_the_picture() {
        for lives in 1..=64 {
            assert_eq!(picture(lives, 0), PICTURE);
            assert_ne!(picture(lives, 1), PICTURE);
            assert!(!picture(lives, lives).concat().contains('O'));
        }
    }

    #[test]
    fn numbers_stand_under_cells_and_skip_punctuation() {
        let scene = Scene {
            board: "[ch]_'ş",
            missed: "",
            ruled_out: &[],
            lives: 6,
            lives_left: 6,
            numbered: true,
        };
        assert_eq!(scene.spaced_board(), ("ch _ ' ş".to_owned(), "1  2   3".to_owned()));
    }
}
