//! Drawing a position in the terminal.

use std::io::{self, Write};

use anstyle::{Ansi256Color, AnsiColor, Color, Style};
use unicode_width::UnicodeWidthStr;
use wordwright_engine::printable;
use wordwright_engine::scrabble::{Diagram, PlacedTile, PositionResponse};

use crate::console::{FAINT, STRONG, Show};

const BLACK: Option<Color> = Some(Color::Ansi256(Ansi256Color(16)));
const TILE: Style = Style::new().fg_color(BLACK).bg_color(Some(Color::Ansi256(Ansi256Color(223))));
const FRESH_TILE: Style =
    Style::new().fg_color(BLACK).bg_color(Some(Color::Ansi256(Ansi256Color(114)))).bold();

/// The unseen tiles wrap at this width.
const PANEL_WIDTH: usize = 36;

/// Each premium's symbol in a response, its mark and colour here, and its name.
const PREMIUMS: [(char, char, AnsiColor, &str); 6] = [
    ('d', '\'', AnsiColor::Cyan, "2L"),
    ('t', '"', AnsiColor::Blue, "3L"),
    ('q', '^', AnsiColor::Blue, "4L"),
    ('D', '-', AnsiColor::Magenta, "2W"),
    ('T', '=', AnsiColor::Red, "3W"),
    ('Q', '~', AnsiColor::Red, "4W"),
];
const BONUS_MARK: char = '+';
const START_MARK: char = '*';

impl Show for PositionResponse {
    fn show(&self, out: &mut dyn Write) -> io::Result<()> {
        draw(&self.diagram, &[], out)?;
        writeln!(out, "\n{}", self.diagram.position)
    }
}

/// Draws the board, with the rack, the scores and the unseen tiles beside it. The `fresh` tiles
/// stand out.
pub(super) fn draw(diagram: &Diagram, fresh: &[PlacedTile], out: &mut dyn Write) -> io::Result<()> {
    let width = diagram.squares.iter().flatten().map(|face| face.width()).max().unwrap_or(0).max(1);
    let columns = || ('A'..).take(diagram.squares.len());
    let heading: String = columns().map(|column| format!("{column:width$} ")).collect();
    writeln!(out, "{FAINT}   {}{FAINT:#}", heading.trim_end())?;
    let mut panel = panel(diagram).into_iter();
    for (row, (faces, premiums)) in (1..).zip(diagram.squares.iter().zip(&diagram.premiums)) {
        let mut line = format!("{FAINT}{row:2}{FAINT:#} ");
        for (place, ((face, premium), column)) in
            faces.iter().zip(premiums.chars()).zip(columns()).enumerate()
        {
            let is_fresh = fresh.iter().any(|tile| (tile.row + 1, tile.column) == (row, place));
            let square = format!("{column}{row}");
            let (text, style) = match face.is_empty() {
                true => empty_square(diagram, &square, premium),
                false => (face.clone(), if is_fresh { FRESH_TILE } else { TILE }),
            };
            line += &format!("{style}{text}{}{style:#}", " ".repeat(width + 1 - text.width()));
        }
        writeln!(
            out,
            "{line}{}",
            panel
                .next()
                .filter(|text| !text.is_empty())
                .map_or_else(String::new, |text| format!("  {text}"))
        )?;
    }
    panel.try_for_each(|text| writeln!(out, "{text}"))
}

fn empty_square(diagram: &Diagram, square: &str, premium: char) -> (String, Style) {
    let (mark, style) = match PREMIUMS.iter().find(|entry| entry.0 == premium) {
        _ if diagram.bonus_square.as_deref() == Some(square) => {
            (BONUS_MARK, AnsiColor::Yellow.on_default().bold())
        }
        _ if diagram.start_square == square => (START_MARK, STRONG),
        Some(&(_, mark, colour, _)) => (mark, colour.on_default().bold()),
        None => ('.', FAINT),
    };
    (mark.to_string(), style)
}

fn panel(diagram: &Diagram) -> Vec<String> {
    let (ours, theirs) = (diagram.scores[0], diagram.scores[1]);
    let mut lines = vec![
        format!("Rack   {STRONG}{}{STRONG:#}", diagram.rack),
        format!("Score  {ours} to {theirs}"),
        format!("Bag    {}", diagram.bag),
    ];
    lines.extend(diagram.turns_left.map(|turns| match turns {
        0 => "No turn is left".to_owned(),
        1 => "The game's last turn".to_owned(),
        _ => "One turn each is left".to_owned(),
    }));
    if !diagram.opponent_rack.is_empty() {
        lines.push(format!("Theirs {}", diagram.opponent_rack));
    }
    let unseen: usize = diagram.tile_set.iter().map(|kind| kind.unseen).sum();
    lines.extend([String::new(), format!("Unseen {unseen}")]);
    let runs = diagram.tile_set.iter().filter(|kind| kind.unseen > 0).map(|kind| {
        match kind.tile.chars().count() {
            1 => kind.tile.repeat(kind.unseen),
            _ => format!("[{}]", kind.tile).repeat(kind.unseen),
        }
    });
    lines.extend(wrap(runs));
    lines.extend([String::new(), format!("{FAINT}{}{FAINT:#}", legend(diagram))]);
    if !diagram.phonies.is_empty() {
        lines.push("Not in this list:".to_owned());
        lines.extend(wrap(diagram.phonies.iter().map(|phony| printable(&phony.word))));
    }
    lines
}

fn legend(diagram: &Diagram) -> String {
    let present =
        PREMIUMS.iter().filter(|entry| diagram.premiums.iter().any(|row| row.contains(entry.0)));
    let bonus = diagram.bonus_points.map(|points| format!("{BONUS_MARK}{points}"));
    present
        .map(|(_, mark, _, name)| format!("{mark} {name}"))
        .chain(bonus)
        .collect::<Vec<_>>()
        .join("  ")
}

fn wrap(words: impl Iterator<Item = String>) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in words {
        match lines.last_mut() {
            Some(line) if line.width() + 1 + word.width() <= PANEL_WIDTH => {
                *line += &format!(" {word}")
            }
            _ => lines.push(word),
        }
    }
    lines
}
