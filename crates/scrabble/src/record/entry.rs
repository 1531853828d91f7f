//! A GCG event as it is written: `>NICK: RACK ACTION SCORE TOTAL`, of which the rack, the total,
//! or both numbers may be missing.

use std::fmt;

use crate::{Event, MAX_SCORE, Move, Rules, Turn};

/// The part of an event between its rack and its score.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Action {
    Play {
        coordinate: String,
        word: String,
    },
    Pass,
    /// The tiles, or their number.
    Exchange(String),
    Withdrawn,
    ChallengeBonus,
    TimePenalty,
    GoingOut(String),
    RackPenalty(String),
}

/// An event whose tiles are still text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Entry {
    pub(super) nickname: String,
    pub(super) rack: String,
    pub(super) action: Action,
    pub(super) score: Option<i32>,
    pub(super) total: Option<i32>,
    /// Whatever follows the total.
    pub(super) comment: String,
}

impl Entry {
    /// The nickname, and what follows its colon.
    pub(super) fn split(text: &str) -> Option<(&str, &str)> {
        let (nickname, rest) = text.split_once(": ").or_else(|| text.split_once(':'))?;
        Some((nickname.trim(), rest))
    }

    /// Reads what follows the `>`.
    pub(super) fn parse(text: &str) -> Option<Entry> {
        let (nickname, rest) = Entry::split(text)?;
        let words: Vec<&str> = rest.split_whitespace().collect();
        let has_rack = words
            .first()
            .is_some_and(|first| !is_coordinate(first) && !first.starts_with(['-', '(']));
        let (rack, words) = if has_rack { (words[0], &words[1..]) } else { ("", &words[..]) };
        let (action, numbers) = match *words {
            [coordinate, word, ..] if is_coordinate(coordinate) => {
                let (coordinate, word) = (coordinate.to_owned(), word.to_owned());
                (Action::Play { coordinate, word }, &words[2..])
            }
            [word, score, ..] => (one_word_action(word, score.contains('-'))?, &words[1..]),
            [word] => (one_word_action(word, has_rack)?, &words[1..]),
            [] => return None,
        };
        // A word that starts like a number must be one; any other starts the comment.
        let (score, total, comment) = match *numbers {
            // The rules do not say what these are worth.
            [] if matches!(action, Action::ChallengeBonus | Action::TimePenalty) => return None,
            [] => (None, None, numbers),
            [score, total, ..]
                if total.starts_with(|c: char| c == '-' || c == '+' || c.is_ascii_digit()) =>
            {
                (Some(number(score)?), Some(number(total)?), &numbers[2..])
            }
            [score, ..] => (Some(number(score)?), None, &numbers[1..]),
        };
        let (nickname, rack, comment) = (nickname.to_owned(), rack.to_owned(), comment.join(" "));
        Some(Entry { nickname, rack, action, score, total, comment })
    }

    /// The same without the brackets and marks of its word. Release 0.1.0 wrote no mark on a blank
    /// in a script with no capitals.
    pub(super) fn unmarked(&self) -> Entry {
        let mut entry = self.clone();
        if let Action::Play { word, .. } = &mut entry.action {
            word.retain(|mark| !"[?]".contains(mark));
        }
        entry
    }

    pub(super) fn is_play(&self) -> bool {
        matches!(self.action, Action::Play { .. })
    }

    pub(super) fn of(nickname: &str, turn: &Turn, rules: &Rules) -> Entry {
        let action = match turn.event {
            Event::Move(Move::Play(play)) => Action::Play {
                coordinate: play.start().coordinate(play.direction()),
                word: rules.play_text(&play),
            },
            Event::Move(Move::Exchange(tiles)) => Action::Exchange(rules.rack_text(tiles)),
            Event::Move(Move::Pass) => Action::Pass,
            Event::HiddenExchange(count) => Action::Exchange(count.to_string()),
            Event::Withdrawn => Action::Withdrawn,
            Event::ChallengeBonus => Action::ChallengeBonus,
            Event::GoingOut(tiles) => Action::GoingOut(rules.rack_text(tiles)),
            Event::RackPenalty(tiles) => Action::RackPenalty(rules.rack_text(tiles)),
            Event::TimePenalty => Action::TimePenalty,
        };
        let (nickname, rack) = (nickname.to_owned(), rules.rack_text(turn.rack));
        Entry {
            nickname,
            rack,
            action,
            score: Some(turn.score),
            total: Some(turn.total),
            comment: String::new(),
        }
    }
}

impl fmt::Display for Entry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {} ", self.nickname, self.rack)?;
        match &self.action {
            Action::Play { coordinate, word } => write!(f, "{coordinate} {word}"),
            Action::Pass => f.write_str("-"),
            Action::Exchange(tiles) => write!(f, "-{tiles}"),
            Action::Withdrawn => f.write_str("--"),
            Action::ChallengeBonus => f.write_str("(challenge)"),
            Action::TimePenalty => f.write_str("(time)"),
            Action::GoingOut(tiles) | Action::RackPenalty(tiles) => write!(f, "({tiles})"),
        }?;
        if let Some(score) = self.score {
            // Only its sign tells a penalty for a lone blank from going out.
            let is_loss = score < 0 || score == 0 && matches!(self.action, Action::RackPenalty(_));
            write!(f, " {}{}", if is_loss { '-' } else { '+' }, score.abs())?;
        }
        self.total.iter().try_for_each(|total| write!(f, " {total}"))?;
        if self.comment.is_empty() { Ok(()) } else { write!(f, " {}", self.comment) }
    }
}

/// Macondo also writes `+-10`.
fn number(text: &str) -> Option<i32> {
    let number = text.strip_prefix('+').unwrap_or(text).parse().ok()?;
    (-MAX_SCORE..=MAX_SCORE).contains(&number).then_some(number)
}

/// Whether a word is meant as a coordinate. The rules say whether it is on the board.
fn is_coordinate(word: &str) -> bool {
    word.starts_with(char::is_alphanumeric)
        && word.contains(|c: char| c.is_ascii_digit())
        && word.contains(char::is_alphabetic)
}

fn one_word_action(word: &str, is_loss: bool) -> Option<Action> {
    Some(match (word, word.strip_prefix('(').and_then(|inner| inner.strip_suffix(')'))) {
        ("-", _) => Action::Pass,
        ("--", _) => Action::Withdrawn,
        (_, Some(inner)) if inner.eq_ignore_ascii_case("challenge") => Action::ChallengeBonus,
        // In upper case these letters are a rack.
        (_, Some("time")) => Action::TimePenalty,
        (_, Some(tiles)) if is_loss => Action::RackPenalty(tiles.to_owned()),
        (_, Some(tiles)) => Action::GoingOut(tiles.to_owned()),
        (_, None) => Action::Exchange(word.strip_prefix('-')?.to_owned()),
    })
}
