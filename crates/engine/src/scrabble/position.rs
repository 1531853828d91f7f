//! From a request's `position` to a checked one, and `scrabble/position`, which only shows it.

use serde::{Deserialize, Serialize};
use wordwright_lexicon::{as_typed, decode_text};
use wordwright_scrabble::{Cgp, Move, Position, Record, Rules, Setup};

use super::diagram::Diagram;
use super::settings::{Hints, Resolved, Settings};
use super::table::Table;
use crate::error::Invalid;
use crate::{Context, Error, Operation};

/// The fields with which a request gives a position. In JSON they stand beside its other fields.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "clap", derive(clap::Args))]
#[serde(default)]
#[non_exhaustive]
pub struct PositionSource {
    /// A CGP position, or a file that holds CGP, a GCG game or a plain grid. Default: the empty
    /// board.
    pub position: Option<String>,
    /// The rack of the player to move, with ? for a blank. It beats the position's own.
    #[cfg_attr(feature = "clap", arg(long, short))]
    pub rack: Option<String>,
    /// In a GCG game, the position before this turn, as `replay` numbers them. Default: the end.
    #[cfg_attr(feature = "clap", arg(long, value_name = "N"))]
    pub turn: Option<usize>,
    /// The opponent's last play, which is on the board, with . for each older tile: "8D WIN.Y".
    /// Simulation infers their leave from it.
    #[cfg_attr(feature = "clap", arg(long, value_name = "PLAY"))]
    pub last_play: Option<String>,
}

/// A position's text, of whichever kind.
enum Written {
    Nothing,
    Cgp(Cgp),
    Game(Record),
    Grid(String),
}

impl PositionSource {
    /// The position, and the rules, words and leaves to study it with.
    pub(super) fn open(
        &self,
        settings: &Settings,
        context: &Context<'_>,
    ) -> Result<(Table, Position), Error> {
        let (resolved, position) = self.read(settings, context)?;
        Ok((Table::open(resolved, context)?, position))
    }

    /// As [`open`](Self::open), for work that needs a rack.
    pub(super) fn open_with_rack(
        &self,
        settings: &Settings,
        context: &Context<'_>,
    ) -> Result<(Table, Position), Error> {
        let (resolved, position) = self.read(settings, context)?;
        if position.rack().is_empty() {
            return Err(Error::invalid(
                "the player to move has no rack; give `rack`, or for a finished game `turn`",
            ));
        }
        Ok((Table::open(resolved, context)?, position))
    }

    fn read(
        &self,
        settings: &Settings,
        context: &Context<'_>,
    ) -> Result<(Resolved, Position), Error> {
        let file = self.position.as_deref().filter(|text| names_file(text, context));
        let subject = file.map_or_else(|| "position".to_owned(), |path| context.file_name(path));
        let written = match file {
            Some(path) => Written::from_bytes(&context.read_file(path)?),
            None => Written::from_text(self.position.as_deref().unwrap_or_default()),
        };
        let written = written.map_err(|error| error.about(&subject))?;
        let resolved = settings.resolve(written.hints(), context)?;
        let rules = &resolved.rules;
        let mut setup = written.setup(self.turn, rules).map_err(|error| error.about(&subject))?;
        if let Some(rack) = &self.rack {
            setup.racks[0] = rules.parse_rack(rack).invalid("rack")?;
        }
        if let Some(play) = &self.last_play {
            let (coordinate, word) = play.trim().split_once(' ').unwrap_or((play, ""));
            let play = rules
                .parse_past_play(coordinate, word.trim(), &setup.board)
                .invalid("last_play")?;
            setup.last_move = Some(Move::Play(play));
        }
        let position = Position::new(setup, rules).map_err(Error::invalid)?;
        Ok((resolved, position))
    }
}

/// A CGP line starts with a board, which has slashes and no full stop. Any other single word can
/// only be meant as a file, and is reported as a missing one.
fn names_file(text: &str, context: &Context<'_>) -> bool {
    let is_one_word = text.split_whitespace().count() == 1;
    context.is_file(text) || is_one_word && (text.contains('.') || !text.contains('/'))
}

impl Written {
    fn from_bytes(bytes: &[u8]) -> Result<Written, Error> {
        let text = decode_text(bytes)?;
        if text.trim().is_empty() {
            return Err(Error::invalid("the file is empty"));
        }
        if is_gcg(&text) {
            Ok(Written::Game(Record::from_bytes(bytes)?))
        } else {
            Written::from_text(&text)
        }
    }

    fn from_text(text: &str) -> Result<Written, Error> {
        let content = || lines(text).filter(|line| !line.starts_with('#'));
        let is_cgp =
            |line: &&str| line.split_whitespace().next().is_some_and(|board| board.contains('/'));
        if is_gcg(text) {
            return Ok(Written::Game(Record::parse(text)?));
        }
        match (content().count(), content().filter(is_cgp).collect::<Vec<_>>().as_slice()) {
            (0, _) => Ok(Written::Nothing),
            (_, []) => Ok(Written::Grid(text.to_owned())),
            (1, [line]) => {
                // A shell leaves curly quotes on an argument that was pasted with them.
                let line = as_typed(line);
                let line = line.trim_matches(['"', '\'']);
                Cgp::parse(line).map(Written::Cgp).map_err(Error::invalid)
            }
            (count, _) => Err(Error::invalid(format_args!(
                "a CGP position is one line, but there are {count}"
            ))),
        }
    }

    fn hints(&self) -> Hints<'_> {
        match self {
            Written::Cgp(cgp) => Hints::of_cgp(cgp),
            Written::Game(record) => Hints::of_record(record),
            Written::Nothing | Written::Grid(_) => Hints::default(),
        }
    }

    fn setup(&self, turn: Option<usize>, rules: &Rules) -> Result<Setup, Error> {
        match (self, turn) {
            (Written::Game(record), None) => Ok(record.replay(rules)?.after),
            (Written::Game(record), Some(number)) => {
                let turns = record.replay(rules)?.turns;
                let chosen = number.checked_sub(1).and_then(|index| turns.get(index));
                let unknown = || {
                    Error::invalid(format_args!(
                        "there is no turn {number} among the game's {}",
                        turns.len()
                    ))
                };
                Ok(chosen.ok_or_else(unknown)?.before.clone())
            }
            (_, Some(_)) => Err(Error::invalid("only a GCG game has a `turn`")),
            (Written::Nothing, None) => Ok(Setup::new(rules)),
            (Written::Cgp(cgp), None) => cgp.setup(rules).map_err(Error::invalid),
            (Written::Grid(text), None) => rules.parse_grid(text).map_err(Error::invalid),
        }
    }
}

fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.split(['\n', '\r']).map(str::trim).filter(|line| !line.is_empty())
}

fn is_gcg(text: &str) -> bool {
    lines(text).any(|line| line.starts_with('>') || line.starts_with("#player1"))
}

/// Show a position, with its unseen tiles, its phonies and its CGP.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "clap", derive(clap::Args))]
#[serde(default)]
#[non_exhaustive]
pub struct PositionRequest {
    /// The position.
    #[serde(flatten)]
    #[cfg_attr(feature = "clap", command(flatten))]
    pub at: PositionSource,
    /// The rules and the words.
    #[serde(flatten)]
    #[cfg_attr(feature = "clap", command(flatten))]
    pub settings: Settings,
}

/// The answer to a [`PositionRequest`].
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct PositionResponse {
    /// The position.
    pub diagram: Diagram,
}

impl Operation for PositionRequest {
    const NAME: &'static str = "scrabble/position";
    type Response = PositionResponse;

    fn execute(&self, context: &Context<'_>) -> Result<PositionResponse, Error> {
        let (table, position) = self.at.open(&self.settings, context)?;
        Ok(PositionResponse { diagram: Diagram::of(&position, &table) })
    }
}
