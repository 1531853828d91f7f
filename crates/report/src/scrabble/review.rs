//! Reviewed games as one HTML page, with a graph of each game and a board for each move.

use askama::Template;
use wordwright_scrabble::{
    Event, Judgement, Move, Review, ReviewedTurn, Rules, Summary, Verdict, WrittenTurn,
};

use super::board::{self, Cell, SIDE};

/// The graph's plot area, and the room round it for labels. The template draws the axes to match.
const PLOT: (f64, f64) = (720.0, 200.0);
const MARGIN: (f64, f64) = (44.0, 22.0);

/// One game of a page.
#[derive(Clone, Copy, Debug)]
pub struct ReviewedGame<'a> {
    /// The review.
    pub review: &'a Review,
    /// The rules that the game was played by.
    pub rules: &'a Rules,
    /// The file that it came from, if any.
    pub file: Option<&'a str>,
}

/// The page for these games, which names the `seed` of their reviews.
pub fn review_page(games: &[ReviewedGame<'_>], seed: u64) -> String {
    let summaries = Review::summaries_over(games.iter().map(|game| game.review));
    let games: Vec<_> = games.iter().map(Section::new).collect();
    let title = match &games[..] {
        [game] => game.heading.clone(),
        _ => format!("{} games", games.len()),
    };
    Page { title, summaries, games, seed }.to_string()
}

#[derive(Template)]
#[template(path = "scrabble/review.html")]
struct Page<'a> {
    title: String,
    summaries: Vec<Summary>,
    games: Vec<Section<'a>>,
    seed: u64,
}

struct Section<'a> {
    heading: String,
    file: &'a str,
    first_player: &'a str,
    summaries: Vec<Summary>,
    points: Vec<Point>,
    side: usize,
    squares: Vec<Cell>,
    cards: Vec<Card<'a>>,
}

/// One move.
struct Card<'a> {
    turn: WrittenTurn,
    player: &'a str,
    reviewed: &'a ReviewedTurn,
    class: &'static str,
    tiles: Vec<Cell>,
}

/// Player 1's chance to win after one move.
struct Point {
    turn: usize,
    x: f64,
    y: f64,
    class: &'static str,
    title: String,
}

impl<'a> Section<'a> {
    fn new(&ReviewedGame { review, rules, file }: &ReviewedGame<'a>) -> Section<'a> {
        let replay = &review.replay;
        let turns = replay.written_turns(rules).into_iter().zip(&replay.turns).zip(&review.turns);
        let mut cards = Vec::new();
        for ((turn, replayed), reviewed) in turns {
            let made = match replayed.turn.event {
                Event::Move(Move::Play(play)) => Some(play),
                Event::Move(_) | Event::HiddenExchange(_) => None,
                _ => continue,
            };
            let mistake = reviewed.verdict.as_ref().filter(|verdict| !verdict.is_best);
            let better = mistake.and_then(|verdict| verdict.best.to_move().play().copied());
            cards.push(Card {
                player: &replay.players[turn.seat].name,
                turn,
                reviewed,
                class: reviewed.verdict.as_ref().map_or("", class_of),
                tiles: board::tiles(&replayed.before.board, made, better, rules),
            });
        }
        let points = points(&cards);
        cards.retain(|card| review.is_wanted(card.turn.turn - 1));
        let results = replay.players.iter().zip(&replay.totals);
        let results: Vec<_> =
            results.map(|(player, total)| format!("{} {total}", player.name)).collect();
        let judged = review.summaries().into_iter().zip(&review.seats);
        Section {
            heading: results.join(", "),
            file: file.unwrap_or_default(),
            first_player: replay.players.first().map_or("", |player| &player.name),
            summaries: Vec::from_iter(
                judged.filter_map(|(summary, is_judged)| is_judged.then_some(summary)),
            ),
            points,
            side: (rules.layout().size() + 1) * SIDE,
            squares: board::squares(rules.layout()),
            cards,
        }
    }
}

fn points(cards: &[Card<'_>]) -> Vec<Point> {
    let width = cards.last().map_or(0, |card| card.turn.turn) as f64 + 0.5;
    let point = |Card { turn, reviewed, class, .. }: &Card<'_>| {
        let &Verdict { win_probability: own, estimated, .. } = reviewed.verdict.as_ref()?;
        let first = if turn.seat == 0 { own } else { 1.0 - own };
        Some(Point {
            turn: turn.turn,
            x: (MARGIN.0 + PLOT.0 * turn.turn as f64 / width).round(),
            y: (MARGIN.1 + PLOT.1 * (1.0 - first)).round(),
            class,
            title: format!("{}: {}", turn.action, chance(first, estimated)),
        })
    };
    cards.iter().filter_map(point).collect()
}

fn class_of(verdict: &Verdict) -> &'static str {
    match verdict.judgement {
        Judgement::Mistake if verdict.is_large && !verdict.partial_rack => "blunder",
        Judgement::Unsettled => "unsettled",
        _ => "",
    }
}

fn chance(share: f64, is_estimate: bool) -> String {
    format!("{}{:.1}%", if is_estimate { "~" } else { "" }, 100.0 * share)
}

/// With a list that is not the game's own none is counted, and a column of zeros would mislead.
fn any_phony(summaries: &[Summary]) -> bool {
    summaries.iter().any(|own| own.phony_plays > 0)
}
