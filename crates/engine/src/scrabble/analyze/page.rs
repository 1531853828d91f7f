//! An analysis as one HTML page, with no script and nothing to fetch.

use std::fmt::{self, Display, Formatter};

use wordwright_scrabble::{BoardTile, Event, Layout, Move, Play, ReplayedTurn, Rules, Square};

use super::{AnalyzeResponse, AnalyzedGame, AnalyzedTurn, Subject, Summary, Verdict};
use crate::html::Escaped;

const STYLE: &str = include_str!("page.css");

/// The side of a square in a board's own units.
const CELL: usize = 20;

/// The graph's plot area, and the room round it for labels.
const PLOT: (f64, f64) = (720.0, 200.0);
const MARGIN: (f64, f64) = (44.0, 22.0);

/// A move that gives away this much of the chance to win, or this much equity, is marked.
const BLUNDER: (f64, f64) = (0.05, 15.0);

pub(super) struct Page<'a> {
    pub(super) analysis: &'a AnalyzeResponse,
    /// In the order of the analysis's games.
    pub(super) subjects: &'a [Subject],
}

impl Display for Page<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let games = &self.analysis.records;
        let title =
            if let [game] = &games[..] { heading(game) } else { format!("{} games", games.len()) };
        writeln!(f, "<!doctype html>\n<html lang=\"en\"><meta charset=\"utf-8\">")?;
        writeln!(f, "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">")?;
        writeln!(
            f,
            "<title>{}</title>\n<style>\n{STYLE}</style>\n<main>\n<h1>{0}</h1>",
            Escaped(title)
        )?;
        if games.len() > 1 {
            summaries(&self.analysis.summaries, f)?;
            writeln!(f, "<ol>")?;
            for (id, game) in games.iter().enumerate() {
                writeln!(
                    f,
                    "<li><a href=\"#g{id}\">{}</a> {}",
                    Escaped(heading(game)),
                    Escaped(game.file.as_deref().unwrap_or_default())
                )?;
            }
            writeln!(f, "</ol>")?;
        }
        for (id, (game, subject)) in games.iter().zip(self.subjects).enumerate() {
            if games.len() > 1 {
                writeln!(f, "<h2 id=\"g{id}\">{}</h2>", Escaped(heading(game)))?;
            }
            Section { id, game, subject }.fmt(f)?;
        }
        writeln!(
            f,
            "<footer>Analysed by Wordwright with the seed {}.</footer>\n</main></html>",
            self.analysis.seed
        )
    }
}

fn heading(game: &AnalyzedGame) -> String {
    game.names
        .iter()
        .zip(&game.totals)
        .map(|(name, total)| format!("{name} {total}"))
        .collect::<Vec<_>>()
        .join(", ")
}

fn summaries(summaries: &[Summary], f: &mut Formatter<'_>) -> fmt::Result {
    writeln!(
        f,
        "<table><tr><th>Player<th>Best moves<th>Equity lost<th>Chance lost<th>Missed bingos<th>Phonies"
    )?;
    for Summary {
        player,
        judged,
        best_moves,
        equity_lost,
        win_probability_lost,
        missed_bingos,
        phony_plays,
    } in summaries
    {
        let (player, chance) = (Escaped(player), 100.0 * win_probability_lost);
        writeln!(
            f,
            "<tr><td>{player}<td>{best_moves} of {judged}<td>{equity_lost:.1}<td>{chance:.1}%<td>{missed_bingos}<td>{phony_plays}"
        )?;
    }
    writeln!(f, "</table>")
}

fn is_blunder(verdict: &Verdict) -> bool {
    !verdict.partial_rack
        && (verdict.win_probability_lost >= BLUNDER.0 || verdict.equity_lost >= BLUNDER.1)
}

/// One game's part of the page.
struct Section<'a> {
    id: usize,
    game: &'a AnalyzedGame,
    subject: &'a Subject,
}

impl Display for Section<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        summaries(&self.game.summaries, f)?;
        self.graph(f)?;
        self.empty_board(self.rules().layout(), f)?;
        writeln!(
            f,
            "<p class=\"key\">On each board the move made is <b class=\"made\">filled</b>, and a better one is <b class=\"better\">dashed</b>."
        )?;
        writeln!(f, "<div class=\"turns\">")?;
        for (turn, replayed) in self.game.turns.iter().zip(&self.subject.replay.turns) {
            if matches!(replayed.turn.event, Event::Move(_) | Event::HiddenExchange(_)) {
                self.card(turn, replayed, f)?;
            }
        }
        writeln!(f, "</div>")
    }
}

impl Section<'_> {
    fn rules(&self) -> &Rules {
        &self.subject.table.rules
    }

    /// Player 1's chance to win after each move. Each point links to its turn.
    fn graph(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let judged: Vec<_> = self
            .game
            .turns
            .iter()
            .filter_map(|turn| Some((&turn.turn, turn.verdict.as_ref()?)))
            .collect();
        let (Some(first), Some((last, _))) = (self.game.names.first(), judged.last()) else {
            return Ok(());
        };
        let x = |turn: usize| MARGIN.0 + PLOT.0 * turn as f64 / (last.turn as f64 + 0.5);
        let y = |chance: f64| MARGIN.1 + PLOT.1 * (1.0 - chance);
        let chance = |seat: usize, verdict: &Verdict| {
            if seat == 0 { verdict.win_probability } else { 1.0 - verdict.win_probability }
        };
        writeln!(
            f,
            "<figure><figcaption>The chance that {} wins, after each turn. Large points are big mistakes.</figcaption>",
            Escaped(first)
        )?;
        writeln!(
            f,
            "<svg class=\"graph\" viewBox=\"0 0 {} {}\">",
            PLOT.0 + MARGIN.0,
            PLOT.1 + 2.0 * MARGIN.1
        )?;
        for percent in [0, 25, 50, 75, 100] {
            let level = y(f64::from(percent) / 100.0);
            write!(
                f,
                "<path class=\"grid\" d=\"M{} {level}h{}\"/><text x=\"20\" y=\"{level}\">{percent}%</text>",
                MARGIN.0, PLOT.0
            )?;
        }
        let points: Vec<_> = judged
            .iter()
            .map(|(turn, verdict)| {
                format!("{:.1},{:.1}", x(turn.turn), y(chance(turn.seat, verdict)))
            })
            .collect();
        writeln!(f, "<polyline points=\"{}\"/>", points.join(" "))?;
        for (turn, verdict) in judged {
            let (number, chance) = (turn.turn, chance(turn.seat, verdict));
            let (class, radius) = if is_blunder(verdict) { ("blunder", 7) } else { ("", 4) };
            write!(
                f,
                "<a href=\"#g{}t{number}\"><title>{number}. {}: {:.0}%</title>",
                self.id,
                Escaped(&turn.action),
                100.0 * chance
            )?;
            write!(
                f,
                "<circle class=\"{class}\" cx=\"{:.1}\" cy=\"{:.1}\" r=\"{radius}\"/>",
                x(number),
                y(chance)
            )?;
            writeln!(
                f,
                "<text x=\"{:.1}\" y=\"{}\">{number}</text></a>",
                x(number),
                y(0.0) + 15.0
            )?;
        }
        writeln!(f, "</svg></figure>")
    }

    /// The squares and their labels, drawn once for all the game's boards.
    fn empty_board(&self, layout: &Layout, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "<svg class=\"shared\" aria-hidden=\"true\"><g id=\"board{}\">", self.id)?;
        for square in Square::all(layout.size()) {
            let premium = layout.premium(square);
            let (class, label) =
                match (layout.bonus_at(square), premium.word_factor(), premium.letter_factor()) {
                    (0, 1, 1) => ("plain".to_owned(), String::new()),
                    (0, 1, factor) => (format!("l{factor}"), format!("{factor}L")),
                    (0, factor, _) => (format!("w{factor}"), format!("{factor}W")),
                    (points, ..) => ("bonus".to_owned(), format!("+{points}")),
                };
            cell(square, &format!("square {class}"), label, f)?;
        }
        for line in 0..layout.size() {
            let (middle, edge) = ((line + 1) * CELL + CELL / 2, CELL / 2);
            write!(
                f,
                "<text class=\"label\" x=\"{middle}\" y=\"{edge}\">{}</text>",
                Square::new(0, line).column_name()
            )?;
            write!(f, "<text class=\"label\" x=\"{edge}\" y=\"{middle}\">{}</text>", line + 1)?;
        }
        writeln!(f, "</g></svg>")
    }

    fn card(
        &self,
        analyzed: &AnalyzedTurn,
        replayed: &ReplayedTurn,
        f: &mut Formatter<'_>,
    ) -> fmt::Result {
        let AnalyzedTurn { turn, verdict, .. } = analyzed;
        let class = if verdict.as_ref().is_some_and(is_blunder) { "blunder" } else { "" };
        writeln!(f, "<article id=\"g{}t{}\" class=\"{class}\">", self.id, turn.turn)?;
        writeln!(
            f,
            "<h3>{}. {} <span>{}</span></h3>",
            turn.turn,
            Escaped(&self.game.names[turn.seat]),
            Escaped(&turn.rack)
        )?;
        let better = verdict.as_ref().filter(|verdict| !verdict.is_best);
        self.board(replayed, better.and_then(|verdict| self.play_of(verdict, replayed)), f)?;
        write!(
            f,
            "<p><b>{}</b> for {}, total {}",
            Escaped(&turn.action),
            turn.score,
            turn.recorded_total
        )?;
        if let Some(verdict) = verdict {
            write!(f, "; wins {:.1}%", 100.0 * verdict.win_probability)?;
        }
        if let Some(Verdict { best, equity_lost, win_probability_lost, .. }) = better {
            let chance = 100.0 * win_probability_lost;
            write!(
                f,
                "<p>Better: <b>{}</b> for {}, by {equity_lost:.1} in equity and {chance:.1}% in chance",
                Escaped(&best.action),
                best.score
            )?;
        } else if verdict.is_some() {
            write!(f, "<p>The best move")?;
        }
        for remark in
            analyzed.remarks().iter().chain(Some(&turn.note).filter(|note| !note.is_empty()))
        {
            write!(f, "<p class=\"remark\">{}", Escaped(remark))?;
        }
        writeln!(f, "</article>")
    }

    fn play_of(&self, verdict: &Verdict, replayed: &ReplayedTurn) -> Option<Play> {
        let action = &verdict.best.action;
        self.rules()
            .parse_play(action.coordinate.as_deref()?, &action.tiles, &replayed.before.board)
            .ok()
    }

    fn board(
        &self,
        replayed: &ReplayedTurn,
        better: Option<Play>,
        f: &mut Formatter<'_>,
    ) -> fmt::Result {
        let side = (replayed.before.board.size() + 1) * CELL;
        write!(
            f,
            "<svg class=\"board\" role=\"img\" aria-label=\"The board\" viewBox=\"0 0 {side} {side}\"><use href=\"#board{}\"/>",
            self.id
        )?;
        let made =
            if let Event::Move(Move::Play(play)) = replayed.turn.event { Some(play) } else { None };
        let is_free =
            |square| made.iter().flat_map(Play::placements).all(|(taken, _)| taken != square);
        let mut draw = |square, tile: BoardTile, class: &str| {
            let blank = if tile.is_blank() { " blank" } else { "" };
            cell(square, &format!("{class}{blank}"), self.rules().face_text(tile), f)
        };
        replayed.before.board.tiles().try_for_each(|(square, tile)| draw(square, tile, "tile"))?;
        made.iter()
            .flat_map(Play::placements)
            .try_for_each(|(square, tile)| draw(square, tile, "tile made"))?;
        for (square, tile) in better.iter().flat_map(Play::placements) {
            draw(
                square,
                tile,
                if is_free(square) { "tile better" } else { "tile better covered" },
            )?;
        }
        writeln!(f, "</svg>")
    }
}

fn cell(square: Square, class: &str, label: impl Display, f: &mut Formatter<'_>) -> fmt::Result {
    let (x, y, side) = ((square.column() + 1) * CELL, (square.row() + 1) * CELL, CELL - 1);
    write!(
        f,
        "<g class=\"{class}\"><rect x=\"{x}\" y=\"{y}\" width=\"{side}\" height=\"{side}\" rx=\"2\"/>"
    )?;
    write!(f, "<text x=\"{}.5\" y=\"{}\">{}</text></g>", x + side / 2, y + CELL / 2, Escaped(label))
}
