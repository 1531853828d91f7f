//! A GCG file, line by line.

use std::borrow::Cow;
use std::fmt::{self, Write};

use wordwright_lexicon::{Alphabet, DecodeError};

use super::entry::Entry;
use super::error::RecordError;
use crate::notation::excerpt;
use crate::{Header, Rules, Turn};

/// The most events that a record may have. A real game has about thirty.
pub const MAX_EVENTS: usize = 2000;

const MAX_LINES: usize = 50_000;
const MAX_BYTES: usize = 4 << 20;
const MAX_PLAYERS: usize = 8;

const ENCODING: &str = "character-encoding";
const DESCRIPTION: &str = "description";
const LEXICON: &str = "lexicon";
const TILES: &str = "tile-distribution";
const RULES: &str = "board-layout";
const BONUS_SQUARE: &str = "bonus-square";
const PREMIUMS: &str = "premiums";
const RULES_VERSION: &str = "rules-version";
const OWN_RULES: &str = "own-rules";
pub(super) const NOTE: &str = "note";

/// Opens a note that holds our own data, since other programs refuse a pragma that they do not know.
pub(super) const PRIVATE: &str = "wordwright ";

/// The pragma in which release 0.1.0 saved a game.
const VERSION_1_GAME: &str = "wordwright-game";

/// A player of a recorded game.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct RecordedPlayer {
    /// The name on the player's events.
    pub nickname: String,
    /// The full name, or the nickname if there is none.
    pub name: String,
}

impl RecordedPlayer {
    /// Two players of these names, with nicknames that GCG allows and that differ.
    pub(crate) fn pair(names: [&str; 2]) -> Vec<RecordedPlayer> {
        let mut nicknames =
            names.map(|name| name.replace(|c: char| c.is_whitespace() || c == ':', "_"));
        if nicknames[0] == nicknames[1] {
            nicknames = [1, 2].map(|seat| format!("{}_{seat}", nicknames[0]));
        }
        let player =
            |(nickname, name): (String, &str)| RecordedPlayer { nickname, name: name.to_owned() };
        nicknames.into_iter().zip(names).map(player).collect()
    }

    /// From what follows `#player1`.
    fn parse(value: &str) -> RecordedPlayer {
        let (nickname, name) = value.split_once(char::is_whitespace).unwrap_or((value, value));
        RecordedPlayer { nickname: nickname.to_owned(), name: name.trim().to_owned() }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Line {
    Pragma {
        name: String,
        value: String,
    },
    Entry(Box<Entry>),
    /// A blank line, or more of a note.
    Text(String),
}

impl Line {
    fn pragma(name: &str, value: &str) -> Line {
        Line::Pragma { name: name.to_owned(), value: value.to_owned() }
    }

    /// Whether the text after this line belongs to a note.
    pub(super) fn leaves_note_open(&self, was_open: bool) -> bool {
        match self {
            Line::Pragma { name, .. } => name == NOTE || name == "-" && was_open,
            Line::Entry(_) => false,
            Line::Text(_) => was_open,
        }
    }
}

/// A GCG file, line by line. It needs no rules until it is [replayed](Record::replay).
///
/// It displays as GCG again, to be saved as UTF-8. Notes, comments, unknown pragmas and wrong scores
/// are all kept. Only the spacing and the encoding change, and a control character is spelled out.
///
/// ```
/// use wordwright_scrabble::{Record, Rules};
///
/// let record = Record::parse("#player1 a A\n#player2 b B\n>a: CAT 8H CAT +12 12\n")?;
/// let replay = record.replay(&Rules::english())?;
/// assert_eq!((replay.turns[0].turn.score, replay.turns[0].recorded_score), (10, 12));
/// # Ok::<(), wordwright_scrabble::RecordError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    pub(super) lines: Vec<Line>,
}

impl Record {
    /// The text of a record or a position, in the encoding that its `#character-encoding` line
    /// names, or else in the one that it seems to have. The language, if known, helps the guess.
    ///
    /// # Errors
    /// If the bytes are not text.
    pub fn decode<'a>(
        bytes: &'a [u8],
        language: Option<&Alphabet>,
    ) -> Result<Cow<'a, str>, DecodeError> {
        wordwright_lexicon::decode(bytes, declared_encoding(bytes).as_deref(), language)
    }

    /// [Decodes](Record::decode) a file and reads it.
    ///
    /// # Errors
    /// If the bytes are not text, or as [`Record::parse`].
    pub fn from_bytes(bytes: &[u8]) -> Result<Record, RecordError> {
        Record::parse(&Record::decode(bytes, None)?)
    }

    /// Reads a record's text.
    ///
    /// # Errors
    /// If it is no record, is too long, or has a move that is malformed or has lost its `>`.
    pub fn parse(text: &str) -> Result<Record, RecordError> {
        check_size(text)?;
        let text = text.trim_start_matches('\u{feff}').trim_end().replace("\r\n", "\n");
        let mut reader = Reader::default();
        let numbered = (1..).zip(text.split(['\n', '\r']).map(str::trim_end));
        let lines = numbered.map(|(number, content)| reader.line(number, content));
        let record = Record { lines: lines.collect::<Result<_, _>>()? };
        if reader.events == 0 && record.pragma("player1").is_none() {
            return Err(RecordError::NotGcg);
        }
        Ok(record)
    }

    /// The record of a game, in lines that other programs accept. They refuse a lexicon or a pragma
    /// that they do not know, so what else `header` says goes into notes.
    pub fn of_game(names: [&str; 2], header: &Header, turns: &[Turn], rules: &Rules) -> Record {
        let players = RecordedPlayer::pair(names);
        let mut record = Record { lines: vec![Line::pragma(ENCODING, "UTF-8")] };
        for (seat, RecordedPlayer { nickname, name }) in (1..).zip(&players) {
            record.add_pragma(&format!("player{seat}"), &format!("{nickname} {name}"));
        }
        let (lexicon, is_well_known) =
            (header.lexicon.as_deref(), header.lexicon_language().is_some());
        let pragmas = [
            (LEXICON, lexicon.filter(|_| is_well_known)),
            (TILES, header.tiles.as_deref()),
            (RULES, header.rules.as_deref()),
        ];
        record.lines.extend(
            pragmas.into_iter().filter_map(|(name, value)| Some(Line::pragma(name, value?))),
        );
        let entry = |turn: &Turn| Entry::of(&players[turn.player].nickname, turn, rules);
        record.lines.extend(turns.iter().map(|turn| Line::Entry(entry(turn).into())));
        let notes = [
            (LEXICON, lexicon.filter(|_| !is_well_known)),
            (BONUS_SQUARE, header.bonus_square.as_deref()),
            (PREMIUMS, header.premiums.as_deref()),
            (RULES_VERSION, header.is_version_1.then_some("1")),
            (OWN_RULES, header.has_own_rules.then_some("1")),
        ];
        for (name, value) in notes {
            value.into_iter().for_each(|value| record.add_private_note(name, value));
        }
        record
    }

    /// The same record with a `#description` before its events.
    #[must_use]
    pub fn with_description(mut self, text: &str) -> Record {
        let is_heading = |line: &&Line| matches!(line, Line::Pragma { name, .. } if name != NOTE);
        let place = self.lines.iter().take_while(is_heading).count();
        self.lines.insert(place, Line::pragma(DESCRIPTION, text));
        self
    }

    pub(crate) fn add_pragma(&mut self, name: &str, value: &str) {
        self.lines.push(Line::pragma(name, value));
    }

    /// A note belongs to an event, so before the first one it has to be a description.
    pub(crate) fn add_private_note(&mut self, name: &str, value: &str) {
        let pragma = if self.entries().next().is_some() { NOTE } else { DESCRIPTION };
        self.add_pragma(pragma, &format!("{PRIVATE}{name} {value}"));
    }

    /// The value of the first pragma of that name, such as `title`.
    pub fn pragma(&self, name: &str) -> Option<&str> {
        self.pragmas(name).next()
    }

    fn pragmas<'a>(&'a self, wanted: &str) -> impl Iterator<Item = &'a str> {
        self.lines.iter().filter_map(move |line| match line {
            Line::Pragma { name, value } if name == wanted => Some(value.as_str()),
            _ => None,
        })
    }

    fn private_note(&self, name: &str) -> Option<&str> {
        self.pragmas(NOTE)
            .chain(self.pragmas(DESCRIPTION))
            .find_map(|note| note.strip_prefix(PRIVATE)?.strip_prefix(name)?.strip_prefix(' '))
    }

    /// The JSON of a [`SavedGame`](crate::SavedGame), if this is one.
    pub(crate) fn saved_game(&self) -> Option<&str> {
        self.private_note("game").or_else(|| self.pragma(VERSION_1_GAME))
    }

    /// What the record says about its rules and words.
    pub fn header(&self) -> Header {
        let names = [LEXICON, TILES, RULES, "game-type", BONUS_SQUARE, PREMIUMS];
        let mut header = Header::of_names(
            names.map(|name| self.pragma(name).or_else(|| self.private_note(name))),
        );
        header.tiles = header
            .tiles
            .or_else(|| self.pragma("tile-set").filter(|name| !name.is_empty()).map(str::to_owned));
        header.is_version_1 =
            self.pragma(VERSION_1_GAME).is_some() || self.private_note(RULES_VERSION) == Some("1");
        // A saved game of release 0.1.0 has no such note, but is ours too.
        header.has_own_rules =
            self.private_note(OWN_RULES).or(self.pragma(VERSION_1_GAME)).is_some();
        header
    }

    /// The players that the `#player` lines name, or with too few of those, that the events name.
    pub fn players(&self) -> Vec<RecordedPlayer> {
        let declared = (1..=MAX_PLAYERS).filter_map(|seat| self.pragma(&format!("player{seat}")));
        let mut players: Vec<RecordedPlayer> = declared.map(RecordedPlayer::parse).collect();
        self.entries().for_each(|entry| admit(&mut players, &entry.nickname));
        players
    }

    /// Whether two records have the same events, whatever their pragmas and notes.
    pub fn has_same_events(&self, other: &Record) -> bool {
        self.entries().map(Entry::unmarked).eq(other.entries().map(Entry::unmarked))
    }

    pub(super) fn entries(&self) -> impl Iterator<Item = &Entry> {
        self.lines
            .iter()
            .filter_map(|line| if let Line::Entry(entry) = line { Some(&**entry) } else { None })
    }
}

/// What is known from the lines so far, by which a move is told from the text of a note.
#[derive(Default)]
struct Reader {
    players: Vec<RecordedPlayer>,
    in_note: bool,
    events: usize,
}

impl Reader {
    fn line(&mut self, number: usize, content: &str) -> Result<Line, RecordError> {
        let line = match content.trim_start().strip_prefix('#') {
            Some(pragma) => self.pragma(pragma),
            None => self.event_or_text(number, content)?,
        };
        self.in_note = line.leaves_note_open(self.in_note);
        Ok(line)
    }

    fn pragma(&mut self, text: &str) -> Line {
        let (name, value) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
        let value = if name == ENCODING { "UTF-8" } else { value.trim_start() };
        let is_player = name.strip_prefix("player").is_some_and(|seat| seat.parse::<u8>().is_ok());
        if is_player && self.players.len() < MAX_PLAYERS {
            self.players.push(RecordedPlayer::parse(value));
        }
        Line::pragma(name, value)
    }

    /// In a note, a line with `>` is an event only if it starts with a player's name or ends with a
    /// score and a total. One without `>` is suspect only if it is a player's whole move. Outside a
    /// note, either is enough.
    fn event_or_text(&mut self, line: usize, content: &str) -> Result<Line, RecordError> {
        let marked = content.trim_start().strip_prefix('>');
        let event = marked.unwrap_or(content);
        let entry = Entry::parse(event);
        let is_scored = ends_with_score_and_total(event)
            || entry.as_ref().is_some_and(|entry| entry.total.is_some());
        let is_a_players = Entry::split(event).is_some_and(|(nickname, _)| {
            seat_of(&self.players, nickname).is_some() || self.players.len() < 2 && entry.is_some()
        });
        let is_move = entry.as_ref().is_some_and(|entry| match self.in_note {
            true => {
                let is_whole = entry.score.is_some() || entry.is_play() && !is_prose(&entry.rack);
                is_whole && !entry.rack.is_empty() && entry.comment.is_empty()
            }
            false => entry.score.is_some() || entry.is_play(),
        });
        let found = || excerpt(content);
        if marked.is_none()
            && (is_a_players && is_move || is_scored && (is_a_players || !self.in_note))
        {
            return Err(RecordError::UnmarkedEvent { line, found: found() });
        }
        let is_remark = entry.is_none() && reads_as_remark(event);
        if marked.is_none() || self.in_note && !is_scored && (!is_a_players || is_remark) {
            return Ok(Line::Text(content.to_owned()));
        }
        let entry = entry.ok_or_else(|| RecordError::MalformedEvent { line, found: found() })?;
        self.events += 1;
        if self.events > MAX_EVENTS {
            return Err(RecordError::TooManyEvents { line, limit: MAX_EVENTS });
        }
        admit(&mut self.players, &entry.nickname);
        Ok(Line::Entry(entry.into()))
    }
}

impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let lines: Vec<String> = self.lines.iter().map(Line::to_string).collect();
        // Without the pragma, other programs would read the file as Latin-1.
        if self.pragma(ENCODING).is_none() && !lines.iter().all(|line| line.is_ascii()) {
            writeln!(f, "#{ENCODING} UTF-8")?;
        }
        for line in lines {
            // A control character could drive a terminal or start another line. It is spelled as
            // JSON does, so that a saved game's data reads back the same.
            for character in line.chars() {
                match character.is_control() && character != '\t' {
                    true => write!(f, "\\u{:04x}", u32::from(character))?,
                    false => f.write_char(character)?,
                }
            }
            f.write_char('\n')?;
        }
        Ok(())
    }
}

impl fmt::Display for Line {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Line::Pragma { name, value } if value.is_empty() => write!(f, "#{name}"),
            Line::Pragma { name, value } => write!(f, "#{name} {value}"),
            Line::Entry(entry) => write!(f, ">{entry}"),
            Line::Text(text) => f.write_str(text),
        }
    }
}

/// Whether a word is all small letters, as racks and plays seldom are.
fn is_prose(word: &str) -> bool {
    word.contains(char::is_lowercase)
        && !word.contains(|c: char| c.is_uppercase() || c.is_numeric())
}

/// Whether what is no event is no damaged one either: it has no number, or it has prose where a
/// rack and a play would be, and no score.
fn reads_as_remark(event: &str) -> bool {
    let words = || Entry::split(event).map_or(event, |(_, rest)| rest).split_whitespace();
    let has_digit = |word: &str| word.contains(|c: char| c.is_ascii_digit());
    let is_score = |word: &str| word.starts_with(['+', '-']) && has_digit(word);
    !words().any(has_digit) || words().take(3).any(is_prose) && !words().any(is_score)
}

/// Whether a line ends as a move does, whatever has become of its start.
fn ends_with_score_and_total(text: &str) -> bool {
    let words: Vec<&str> = text.split_whitespace().rev().take(5).collect();
    matches!(words[..], [total, score, _, _, _] if score.starts_with('+')
        && [total, score].iter().all(|number| number.parse::<i32>().is_ok()))
}

/// Each line costs some fifty bytes however short it is, so their number has a limit too.
pub(super) fn check_size(text: &str) -> Result<(), RecordError> {
    let has_too_many = |end: char| text.matches(end).nth(MAX_LINES).is_some();
    if text.len() > MAX_BYTES || has_too_many('\n') || has_too_many('\r') {
        return Err(RecordError::RecordTooLarge { lines: MAX_LINES, bytes: MAX_BYTES });
    }
    Ok(())
}

pub(super) fn seat_of(players: &[RecordedPlayer], nickname: &str) -> Option<usize> {
    let exact = players.iter().position(|player| player.nickname == nickname);
    exact.or_else(|| {
        players.iter().position(|player| player.nickname.eq_ignore_ascii_case(nickname))
    })
}

/// Seats a player whom no `#player` line names, while one of the first two seats is free.
fn admit(players: &mut Vec<RecordedPlayer>, nickname: &str) {
    if players.len() < 2 && seat_of(players, nickname).is_none() {
        players.push(RecordedPlayer { nickname: nickname.to_owned(), name: nickname.to_owned() });
    }
}

fn declared_encoding(bytes: &[u8]) -> Option<String> {
    let first_line = bytes.trim_ascii_start().split(|byte| b"\r\n".contains(byte)).next()?;
    let label = first_line.strip_prefix(b"#")?.strip_prefix(ENCODING.as_bytes())?;
    // GCG's own name for its default is `ISO 8859-1`.
    Some(str::from_utf8(label.trim_ascii()).ok()?.replace(' ', "-"))
}
