//! Playing a record through, to find each turn's position and true score.

use super::entry::{Action, Entry};
use super::error::{RecordError, RecordWarning};
use super::gcg::{Line, PRIVATE, Record, RecordedPlayer, seat_of};
use super::score_sheet::{ReplayedTurn, ScoreSheet};
use crate::notation::excerpt;
use crate::{
    Event, GoingOut, MAX_SCORE, Move, NotationError, RACK_SIZE, Rack, Rules, Setup, Tile, Turn,
};

/// Under the wrong rules every score is wrong, and the first few say so well enough.
const MAX_WARNINGS: usize = 10;

/// A game, played through.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Replay {
    /// The players, in the order of their `#player` lines.
    pub players: Vec<RecordedPlayer>,
    /// The events.
    pub turns: Vec<ReplayedTurn>,
    /// Each player's last total as recorded, with any later scores that have no total added.
    pub totals: Vec<i32>,
    /// The game after the last event, as the player to move sees it, with the racks that `#rack1`,
    /// `#rack2` and `#incomplete` give.
    pub after: Setup,
    /// The record's first faults, and how many more there are.
    pub warnings: Vec<RecordWarning>,
}

impl Replay {
    /// The turns of a [`Game`](crate::Game) between players of these names, each with its position.
    ///
    /// # Panics
    /// If the turns are not those of a game under these rules.
    pub fn of_game(names: [&str; 2], turns: &[Turn], rules: &Rules) -> Replay {
        let mut sheet = ScoreSheet::new(rules, names.len());
        turns.iter().for_each(|&turn| sheet.enter(turn, turn.score, 0, String::new()));
        Replay::new(RecordedPlayer::pair(names), sheet, Vec::new())
    }

    /// Whether the game has reached its end under these rules.
    pub fn is_over(&self, rules: &Rules) -> bool {
        let counts_rack = |own: &ReplayedTurn| {
            matches!(own.turn.event, Event::GoingOut(_) | Event::RackPenalty(_))
        };
        self.turns.iter().any(counts_rack)
            || self.after.turns_left == Some(0)
            || rules.ends_in_stalemate(self.after.scoreless_turns, self.after.scores)
    }

    fn new(
        players: Vec<RecordedPlayer>,
        sheet: ScoreSheet<'_>,
        mut warnings: Vec<RecordWarning>,
    ) -> Replay {
        if warnings.len() > MAX_WARNINGS + 1 {
            let count = warnings.drain(MAX_WARNINGS..).count();
            warnings.push(RecordWarning::MoreRecordFaults { count });
        }
        let totals = sheet.seats.iter().take(players.len()).map(|seat| seat.total).collect();
        Replay { players, totals, after: sheet.setup(), turns: sheet.turns, warnings }
    }
}

impl Record {
    /// Lays the record's plays and scores them. No lexicon is needed: a phony that nobody
    /// challenged stays on the board.
    ///
    /// # Errors
    /// If an event names an unknown player or tile, or a play does not fit the board.
    pub fn replay(&self, rules: &Rules) -> Result<Replay, RecordError> {
        let players = self.players();
        let is_transfer = rules.going_out() == GoingOut::Transfer
            || self.entries().any(|entry| matches!(entry.action, Action::RackPenalty(_)));
        let mut scorer = Scorer {
            rules,
            sheet: ScoreSheet::new(rules, players.len()),
            going_out_factor: if is_transfer { 1 } else { 2 },
            line: 0,
            warnings: Vec::new(),
        };
        let mut in_note = false;
        for (line, content) in (1..).zip(&self.lines) {
            (scorer.line, in_note) = (line, content.leaves_note_open(in_note));
            let located = |cause| RecordError::InRecordLine { line, cause };
            match content {
                Line::Entry(entry) => {
                    let unknown = || RecordError::UnknownNickname {
                        line,
                        nickname: excerpt(&entry.nickname),
                    };
                    let player = seat_of(&players, &entry.nickname).ok_or_else(unknown)?;
                    if entry.action == Action::Withdrawn
                        && scorer.sheet.last_play_of(player).is_none()
                    {
                        return Err(RecordError::NothingToWithdraw { line });
                    }
                    scorer.enter(entry, player).map_err(located)?;
                }
                Line::Pragma { value: text, .. } | Line::Text(text) if in_note => {
                    scorer.annotate(text)
                }
                Line::Pragma { name, value } => scorer.note_rack(name, value).map_err(located)?,
                Line::Text(_) => {}
            }
        }
        Ok(Replay::new(players, scorer.sheet, scorer.warnings))
    }
}

/// Turns a record's lines into the turns of a score sheet, and checks their numbers.
struct Scorer<'r> {
    rules: &'r Rules,
    sheet: ScoreSheet<'r>,
    /// How many times the value of the opponent's rack going out earns.
    going_out_factor: i32,
    line: usize,
    warnings: Vec<RecordWarning>,
}

impl Scorer<'_> {
    fn enter(&mut self, entry: &Entry, player: usize) -> Result<(), NotationError> {
        let line = self.line;
        let rack = self.rack(&entry.rack)?;
        let event = self.event(&entry.action)?;
        if let Event::Move(Move::Play(play)) = event
            && let Err(cause) = self.sheet.board.check(&play, self.rules.layout())
        {
            self.warnings.push(RecordWarning::MisplacedPlay { line, cause });
        }
        let score = self.score(event, player).or(entry.score).unwrap_or(0);
        let recorded = entry.score.unwrap_or(score);
        if recorded != score {
            self.warnings.push(RecordWarning::WrongScore { line, recorded, computed: score });
        }
        let sum = |points| {
            self.sheet.seats[player].total.saturating_add(points).clamp(-MAX_SCORE, MAX_SCORE)
        };
        let total = entry.total.unwrap_or(sum(recorded));
        if total != sum(recorded) && total != sum(score) {
            self.warnings.push(RecordWarning::WrongTotal {
                line,
                recorded: total,
                computed: sum(recorded),
            });
        }
        let turn = Turn { player, rack, event, score, total };
        self.sheet.enter(turn, recorded, line, entry.comment.clone());
        Ok(())
    }

    /// What the rules give for an event, where they can tell.
    fn score(&self, event: Event, player: usize) -> Option<i32> {
        let value = |tiles: Rack| (!tiles.is_empty()).then(|| self.rules.leftover_value(tiles));
        match event {
            Event::Move(Move::Play(play)) => Some(self.rules.score(&self.sheet.board, &play)),
            Event::Move(_) | Event::HiddenExchange(_) => Some(0),
            Event::Withdrawn => Some(-self.sheet.last_play_of(player)?.turn.score),
            Event::GoingOut(tiles) => Some(self.going_out_factor * value(tiles)?),
            Event::RackPenalty(tiles) => Some(-value(tiles)?),
            Event::ChallengeBonus | Event::TimePenalty => None,
        }
    }

    fn event(&mut self, action: &Action) -> Result<Event, NotationError> {
        Ok(match action {
            Action::Play { coordinate, word } => {
                Event::Move(self.rules.parse_play(coordinate, word, &self.sheet.board)?.into())
            }
            Action::Pass => Event::Move(Move::Pass),
            Action::Exchange(tiles) if tiles.contains('_') => {
                Event::HiddenExchange(tiles.chars().count().min(RACK_SIZE))
            }
            Action::Exchange(tiles) => match tiles.parse() {
                Ok(0) => Event::Move(Move::Pass),
                Ok(found) if found > RACK_SIZE => {
                    return Err(NotationError::RackSize { found, limit: RACK_SIZE });
                }
                Ok(count) => Event::HiddenExchange(count),
                Err(_) => match self.rack(tiles)? {
                    Rack::EMPTY => Event::HiddenExchange(0),
                    tiles => Event::Move(Move::Exchange(tiles)),
                },
            },
            Action::Withdrawn => Event::Withdrawn,
            Action::ChallengeBonus => Event::ChallengeBonus,
            Action::TimePenalty => Event::TimePenalty,
            Action::GoingOut(tiles) => Event::GoingOut(self.rack(tiles)?),
            Action::RackPenalty(tiles) => Event::RackPenalty(self.rack(tiles)?),
        })
    }

    /// As much as a written rack tells. Programs write an unknown one as `UNKNOWN`, as underscores
    /// or as question marks.
    fn rack(&mut self, text: &str) -> Result<Rack, NotationError> {
        let is_all_marks = text.chars().all(|mark| mark == '?');
        if text.eq_ignore_ascii_case("unknown")
            || is_all_marks && text.len() > self.rules.tiles().count(Tile::BLANK)
        {
            return Ok(Rack::EMPTY);
        }
        match self.rules.parse_rack(&text.replace('_', "")) {
            Err(NotationError::RackSize { found, .. }) => {
                self.warnings.push(RecordWarning::RackTooLong { line: self.line, found });
                Ok(Rack::EMPTY)
            }
            rack => rack,
        }
    }

    fn annotate(&mut self, text: &str) {
        let is_for_people = !text.is_empty() && !text.starts_with(PRIVATE);
        if let Some(last) = self.sheet.turns.last_mut().filter(|_| is_for_people) {
            if !last.note.is_empty() {
                last.note.push('\n');
            }
            last.note.push_str(text);
        }
    }

    /// Takes the rack from a `#rack1` or `#incomplete` pragma, and skips any other.
    fn note_rack(&mut self, pragma: &str, tiles: &str) -> Result<(), NotationError> {
        let seat = match pragma {
            "incomplete" if !tiles.is_empty() => Some(self.sheet.to_move),
            _ => pragma
                .strip_prefix("rack")
                .and_then(|seat| seat.parse::<usize>().ok()?.checked_sub(1)),
        };
        if let Some(seat) = seat.filter(|&seat| seat < self.sheet.seats.len()) {
            self.sheet.seats[seat].rack = self.rack(tiles)?;
        }
        Ok(())
    }
}
