//! A move as responses show it.

use serde::Serialize;
use wordwright_scrabble::{AdvisedMove, Board, Event, Move, RankedMove, Rules};

/// What a move or a turn is. A move is a play, an exchange or a pass.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Kind {
    /// Tiles laid on the board.
    Play,
    /// Tiles thrown back.
    Exchange,
    /// A pass, or a turn lost to a wrong challenge.
    Pass,
    /// A phony challenged off.
    Withdrawn,
    /// Points for a play that stood a challenge.
    ChallengeBonus,
    /// Points for the tiles left on the opponent's rack.
    GoingOut,
    /// Points lost for the tiles left on one's own rack.
    RackPenalty,
    /// Points lost for overrunning the clock.
    TimePenalty,
}

/// What was done, or could be. In JSON its fields stand beside those of its move or turn.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Action {
    /// What it is.
    pub kind: Kind,
    /// Where a play's word starts: `8D` across, `D8` down.
    pub coordinate: Option<String>,
    /// A play as GCG writes it, with `.` for a square already filled and lower case for a blank;
    /// or the tiles thrown back, if known; or the tiles left at the end.
    pub tiles: String,
    /// A play's whole word.
    pub word: Option<String>,
}

impl Action {
    pub(super) fn of(event: Event, board: &Board, rules: &Rules) -> Action {
        let plain = |kind, tiles| Action { kind, coordinate: None, tiles, word: None };
        match event {
            Event::Move(Move::Play(play)) => Action {
                kind: Kind::Play,
                coordinate: Some(play.start().coordinate(play.direction())),
                tiles: rules.play_text(&play),
                word: Some(rules.word_text(board, &play)),
            },
            Event::Move(Move::Exchange(tiles)) => plain(Kind::Exchange, rules.rack_text(tiles)),
            Event::Move(_) => plain(Kind::Pass, String::new()),
            Event::HiddenExchange(_) => plain(Kind::Exchange, String::new()),
            Event::Withdrawn => plain(Kind::Withdrawn, String::new()),
            Event::ChallengeBonus => plain(Kind::ChallengeBonus, String::new()),
            Event::GoingOut(tiles) => plain(Kind::GoingOut, rules.rack_text(tiles)),
            Event::RackPenalty(tiles) => plain(Kind::RackPenalty, rules.rack_text(tiles)),
            Event::TimePenalty => plain(Kind::TimePenalty, String::new()),
        }
    }
}

/// For people: `8D WIN(D)Y` with older tiles in parentheses, `exchange QV`, `pass`.
impl std::fmt::Display for Action {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let Action { coordinate, tiles, word, .. } = self;
        match self.kind {
            Kind::Play => write!(
                f,
                "{} {}",
                coordinate.as_deref().unwrap_or_default(),
                parenthesised(tiles, word.as_deref().unwrap_or_default())
            ),
            Kind::Exchange if tiles.is_empty() => f.write_str("exchange"),
            Kind::Exchange => write!(f, "exchange {tiles}"),
            Kind::Pass => f.write_str("pass"),
            Kind::Withdrawn => f.write_str("challenged off"),
            Kind::ChallengeBonus => f.write_str("challenge bonus"),
            Kind::GoingOut => write!(f, "out ({tiles})"),
            Kind::RackPenalty => write!(f, "left with {tiles}"),
            Kind::TimePenalty => f.write_str("time penalty"),
        }
    }
}

/// Cuts a written word into its squares. Every letter of several characters is in brackets.
fn squares(text: &str) -> impl Iterator<Item = &str> {
    let mut rest = text;
    std::iter::from_fn(move || {
        let first = rest.chars().next()?;
        let length = if first == '[' { rest.find(']')? + 1 } else { first.len_utf8() };
        let (square, after) = rest.split_at(length);
        rest = after;
        Some(square)
    })
}

fn parenthesised(tiles: &str, word: &str) -> String {
    let marked = squares(tiles)
        .zip(squares(word))
        .map(|(tile, letter)| if tile == "." { format!("({letter})") } else { letter.to_owned() });
    marked.collect::<String>().replace(")(", "")
}

/// A move and what it is worth.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Candidate {
    /// The play, exchange or pass.
    #[serde(flatten)]
    pub action: Action,
    /// The points that it scores, without any for going out.
    pub score: i32,
    /// The tiles that stay on the rack.
    pub leave: String,
    /// Its score plus the worth of its leave, adjusted for the opening and the end of the bag.
    pub equity: f64,
    /// Its place in the ranking, from 1. Only a ranked list has it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rank: Option<usize>,
    /// Whether the request's `include` names it.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub included: bool,
    /// The chance to win after it, with a tie as half a win. `scrabble/moves` leaves it out.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub win_probability: Option<f64>,
    /// The standard error of a simulated `win_probability`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub standard_error: Option<f64>,
    /// How much the mover's lead grows with it: on average over the turns that were looked at, or
    /// in an endgame until the end.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub mean_spread_change: Option<f64>,
    /// How many times it was played out.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub iterations: Option<u64>,
}

impl Candidate {
    /// `board` is from before the move.
    pub(super) fn of(ranked: &RankedMove, board: &Board, rules: &Rules) -> Candidate {
        Candidate {
            action: Action::of(Event::Move(ranked.action()), board, rules),
            score: ranked.score(),
            leave: rules.rack_text(ranked.leave()),
            equity: ranked.equity(),
            rank: None,
            included: false,
            win_probability: None,
            standard_error: None,
            mean_spread_change: None,
            iterations: None,
        }
    }

    pub(super) fn advised(advised: &AdvisedMove, board: &Board, rules: &Rules) -> Candidate {
        Candidate {
            win_probability: Some(advised.win_probability),
            standard_error: advised.standard_error,
            mean_spread_change: advised.spread_change,
            iterations: advised.iterations,
            ..Candidate::of(&advised.ranked, board, rules)
        }
    }
}
