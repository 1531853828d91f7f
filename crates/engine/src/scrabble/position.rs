//! From a request's `position` to a checked one, and `scrabble/position`, which only shows it.

use wordwright_host::{Blame, Error, Input, fail, message};
use wordwright_macros::{request, response};
use wordwright_scrabble::{
    ByPlayer, Diagram, Kit, Move, PlacedTile, Played, Position, PositionFile, RecordError, Rules,
    Setup,
};

use super::given::{Given, LONG_TEXT};
use super::scan;
use super::settings::{Resolved, Settings};
use crate::{Context, Cost, Operation};

/// The fields with which a request gives a position. In JSON they stand beside its other fields.
#[request]
#[derive(PartialEq, Eq)]
pub struct PositionSource {
    /// A CGP position, or a screenshot, or a file that holds CGP, a GCG game or a drawn board.
    /// Default: the empty board.
    #[positional]
    pub position: Option<String>,
    /// The rack of the player to move, with ? for a blank. It replaces the position's own.
    #[arg(short)]
    pub rack: Option<String>,
    /// In a GCG game, the position before this turn, as `replay` numbers them. Default: the end.
    #[arg(value_name = "N")]
    pub turn: Option<usize>,
    /// The opponent's last play, which is on the board, with . for each older tile: "8D WIN.Y".
    /// Simulation infers their leave from it.
    #[arg(value_name = "PLAY")]
    pub last_play: Option<String>,
    /// In Crossplay with an empty bag: this is the game's very last turn. Default: as the position
    /// shows, or else the opponent has a reply.
    #[arg(num_args = 0, default_missing_value = "true")]
    pub last_turn: Option<bool>,
    /// The score of the player to move, then the opponent's. They replace the position's own.
    #[arg(value_name = "N,N", value_parser = two_scores, allow_hyphen_values = true)]
    pub scores: Option<[i32; 2]>,
    /// The board, as in a diagram. It replaces the position's own, as do the two fields below.
    #[no_flag]
    pub squares: Option<Vec<Vec<String>>>,
    /// As much as is known of the opponent's rack.
    #[no_flag]
    pub opponent_rack: Option<String>,
    /// How many turns in a row, just before this one, were scoreless.
    #[no_flag]
    pub scoreless_turns: Option<u8>,
}

impl PositionSource {
    /// Whether reading it may take longer than a moment.
    pub(super) fn is_long(&self) -> bool {
        self.position.as_ref().is_some_and(|text| text.len() > LONG_TEXT)
    }

    /// A position that has a rack, with the rules, words and leaves to study it with.
    pub(super) fn open_with_rack(
        &self,
        settings: &Settings,
        context: &Context<'_>,
    ) -> Result<(Kit, Position, Diagram), Error> {
        let (resolved, position) = self.read(settings, context)?;
        if position.rack().is_empty() {
            return Err(fail!(
                InvalidInput,
                "no_rack",
                "the player to move has no rack; give `rack`, or for a finished game `turn`"
            ));
        }
        let kit = resolved.kit(context)?;
        let diagram = resolved.diagram(&position, |word| kit.words.contains(word));
        Ok((kit, position, diagram))
    }

    pub(super) fn read(
        &self,
        settings: &Settings,
        context: &Context<'_>,
    ) -> Result<(Resolved, Position), Error> {
        let given = match self.position.as_deref() {
            Some(path) if names_file(path, context) => {
                Given::file_of(Input::Picture, path.as_ref(), "position", context)?
            }
            text => Given::text(text.unwrap_or_default(), "position")?,
        };
        let (resolved, setup) = if given.is_picture()? {
            if self.turn.is_some() {
                return Err(given.fault(&RecordError::TurnWithoutRecord, &[]));
            }
            scan::position(&given, self, settings, context)?
        } else {
            let (file, resolved) =
                given.read(PositionFile::parse, PositionFile::header, settings, context)?;
            let (setup, warnings) = file
                .setup(self.turn, &resolved.rules)
                .map_err(|cause| given.fault(&cause, &resolved.missing_rules))?;
            given.warn(&warnings, context);
            (resolved, setup)
        };
        let position =
            Position::new(self.amend(setup, &resolved.rules)?, &resolved.rules).input()?;
        if self.last_turn == Some(true) && position.turns_left().is_none() {
            context.warn(message!(
                "no_last_turn",
                "the last turn is ignored, since it needs an empty bag and rules such as Crossplay's"
            ));
        }
        Ok((resolved, position))
    }

    pub(super) fn amend(&self, mut setup: Setup, rules: &Rules) -> Result<Setup, Error> {
        if let Some(rows) = &self.squares {
            (setup.board, setup.last_move) = (rules.parse_faces(rows).field("squares")?, None);
        }
        if let Some(rack) = &self.rack {
            setup.racks[0] = rules.parse_rack(rack).field("rack")?;
        }
        if let Some(rack) = &self.opponent_rack {
            setup.racks[1] = rules.parse_rack(rack).field("opponent_rack")?;
        }
        setup.scores = self.scores.map_or(setup.scores, ByPlayer);
        setup.scoreless_turns = self.scoreless_turns.map_or(setup.scoreless_turns, usize::from);
        if let Some(is_last) = self.last_turn {
            setup = setup.with_last_turn(is_last);
        }
        if let Some(play) = &self.last_play {
            let (coordinate, word) = play.trim().split_once(' ').unwrap_or((play, ""));
            let play = rules.parse_past_play(coordinate, word.trim(), &setup.board);
            setup.last_move = Some(Move::Play(play.field("last_play")?));
        }
        Ok(setup)
    }
}

#[cfg(feature = "clap")]
fn two_scores(text: &str) -> Result<[i32; 2], &'static str> {
    let both = text
        .split_once(',')
        .and_then(|(own, other)| Some([own.trim().parse().ok()?, other.trim().parse().ok()?]));
    both.ok_or("give two numbers with a comma between them, such as 187,362")
}

/// A CGP line starts with a board, which has slashes and no full stop. Any other single word can
/// only be meant as a file, and is reported as a missing one.
fn names_file(text: &str, context: &Context<'_>) -> bool {
    let is_one_word = text.split_whitespace().count() == 1;
    context.is_file(text) || is_one_word && (text.contains('.') || !text.contains('/'))
}

/// Show a position, with its unseen tiles, its phonies and its CGP.
#[request]
pub struct PositionRequest {
    /// The position.
    #[flatten]
    pub at: PositionSource,
    /// Tiles to lay on the board, which the response gives as a play.
    #[no_flag]
    pub placed: Vec<PlacedTile>,
    /// The rules and the words.
    #[flatten]
    pub settings: Settings,
}

/// The answer to a [`PositionRequest`].
#[response]
pub struct PositionResponse {
    /// The position.
    pub diagram: Diagram,
    /// The fields that name the rules and the words of this position.
    pub settings: Settings,
    /// The play that `placed` makes, whatever its words and the rack. It is not in the diagram.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub played: Option<Played>,
}

impl Operation for PositionRequest {
    const NAME: &'static str = "scrabble/position";
    const POSITIONAL: &'static [&'static str] = &["position"];
    type Response = PositionResponse;

    fn cost(&self) -> Cost {
        Cost::long_if(self.at.is_long())
    }

    fn execute(&self, context: &Context<'_>) -> Result<PositionResponse, Error> {
        let (resolved, position) = self.at.read(&self.settings, context)?;
        let played = (!self.placed.is_empty())
            .then(|| Played::new(&self.placed, position.board(), &resolved.rules));
        let played = played.transpose().field("placed")?;
        let diagram = resolved.diagram(&position, resolved.word_test(context)?);
        Ok(PositionResponse { diagram, settings: resolved.settings, played })
    }
}
