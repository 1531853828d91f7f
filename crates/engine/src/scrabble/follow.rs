//! `scrabble/follow`: a game that is played elsewhere. It keeps no state: a game is where it
//! started, and its history.

use std::path::PathBuf;

use wordwright_host::{Blame, Error, fail, message};
use wordwright_macros::{request, response};
use wordwright_scrabble::{CatchUp, Diagram, FollowedGame, Position, WrittenTurn};

use super::game::history_error;
use super::position::PositionSource;
use super::settings::{Resolved, Settings};
use crate::{Context, Cost, Operation};

const NAMES: [&str; 2] = ["you", "opponent"];

/// Keep the score of a game that is played elsewhere, and give your position in it.
#[request]
pub struct FollowRequest {
    /// Where the game is taken up, with your rack and your score first.
    #[flatten]
    pub at: PositionSource,
    /// Both players' moves in turn. A rack may stand before a move: "AEDINWY: 8D WINDY".
    #[arg(value_name = "MOVES", value_delimiter = ',', allow_hyphen_values = true)]
    pub history: Vec<String>,
    /// The first of those moves is the opponent's.
    pub opponent_starts: bool,
    /// Your rack after them. Default: the tiles that you are known to have kept.
    #[arg(value_name = "RACK")]
    pub next_rack: Option<String>,
    /// A later position of the game, such as a screenshot. The moves that lead to it are added.
    #[arg(value_name = "POSITION")]
    pub later: Option<String>,
    /// Write the game to this GCG file.
    #[arg(value_name = "FILE")]
    pub gcg: Option<PathBuf>,
    /// Let `gcg` replace a file that exists.
    pub replace: bool,
    /// The rules and the words.
    #[flatten]
    pub settings: Settings,
}

/// The answer to a [`FollowRequest`].
#[response]
pub struct FollowResponse {
    /// The score sheet, on which your seat is 0.
    pub turns: Vec<WrittenTurn>,
    /// The moves so far, with those that lead to `later`.
    pub history: Vec<String>,
    /// The seat of the player whose turn it is.
    pub to_move: usize,
    /// How many tiles you hold beyond those in the diagram's `rack`.
    pub unknown_tiles: usize,
    /// Whether the game is over.
    pub over: bool,
    /// The position as you see it, whoever is to move.
    pub diagram: Diagram,
    /// The game as GCG, if it has a move and was followed from its start.
    pub text: Option<String>,
}

impl FollowRequest {
    /// The game's rules, its first position, and the `later` one.
    fn ends(&self, context: &Context<'_>) -> Result<(Resolved, Position, Option<Position>), Error> {
        let (resolved, start) = self.at.read(&self.settings, context)?;
        let Some(later) = &self.later else { return Ok((resolved, start, None)) };
        // Its scores follow from the moves.
        let later = PositionSource {
            position: Some(later.clone()),
            scores: Some([0, 0]),
            ..PositionSource::default()
        };
        if self.at.position.is_none() && self.history.is_empty() {
            let (named, seen) = later.read(&self.settings, context)?;
            let (resolved, start) = self.at.read(&named.settings, context)?;
            return Ok((resolved, start, Some(seen)));
        }
        let settings = Settings { premiums: None, ..resolved.settings.clone() };
        let (named, seen) = later.read(&settings, context)?;
        if named.rules.name() != resolved.rules.name() {
            return Err(fail!(
                InvalidInput,
                "other_rules",
                "it is a position of {seen}, but the game is of {rules}; give `rules`",
                seen = named.rules.name(),
                rules = resolved.rules.name()
            )
            .at("later"));
        }
        if named.settings.premiums.is_some()
            && !CatchUp::is_same_board(seen.board(), [&named.rules, &resolved.rules])
        {
            return Err(fail!(
                InvalidInput,
                "other_board",
                "this is not the same game: the board has other premium squares"
            )
            .at("later"));
        }
        Ok((resolved, start, Some(seen)))
    }
}

impl Operation for FollowRequest {
    const NAME: &'static str = "scrabble/follow";
    const POSITIONAL: &'static [&'static str] = &["position"];
    const FILES: &'static [&'static str] = &["gcg"];
    type Response = FollowResponse;

    fn cost(&self) -> Cost {
        Cost::long_if(self.at.is_long())
    }

    fn execute(&self, context: &Context<'_>) -> Result<FollowResponse, Error> {
        let (resolved, start, seen) = self.ends(context)?;
        let rules = &resolved.rules;
        let mut game = FollowedGame::new(&start, rules, self.opponent_starts);
        game.play_through(&self.history).map_err(|cause| history_error(&cause, "history"))?;
        if let Some(rack) = &self.next_rack {
            game.set_rack(0, rules.parse_rack(rack).field("next_rack")?).field("next_rack")?;
        }
        let (mut history, is_word) = (self.history.clone(), resolved.word_test(context)?);
        if let Some(seen) = seen {
            let found = CatchUp::find(&game, seen.setup(), rules, &is_word).field("later")?;
            // A random board's premiums are unknown where tiles have come to lie on them.
            let is_guessed =
                self.settings.premiums != resolved.settings.premiums && self.at.position.is_none();
            if !found.is_certain || is_guessed {
                context.warn(message!(
                    "moves_uncertain",
                    "other moves could have led there too, so check the scores"
                ));
            }
            game.play_through(&found.entries).map_err(|cause| history_error(&cause, "later"))?;
            game.set_rack(0, seen.rack()).field("later")?;
            history.extend(found.entries);
        }
        let diagram = resolved.diagram(&game.position_of(0), is_word);
        let text = game.record(NAMES, &resolved.header()).map(|record| record.to_string());
        if let Some(path) = &self.gcg {
            let partial = || {
                fail!(
                    InvalidInput,
                    "no_whole_game",
                    "a record needs the game's moves from its first"
                )
            };
            let text = text.as_ref().ok_or_else(|| partial().at("gcg"))?;
            context.output(path, self.replace)?.write(text)?;
        }
        Ok(FollowResponse {
            turns: game.replay(NAMES).written_turns(rules),
            history,
            to_move: game.to_move(),
            unknown_tiles: game.unknown_tiles(0),
            over: game.is_over(),
            diagram,
            text,
        })
    }
}
