//! `scrabble/apply`: one move, and the position that follows.

use wordwright_host::{Blame, Error, Message, fail};
use wordwright_macros::{request, response};
use wordwright_scrabble::{Diagram, FollowedGame, GameError, Leftover, Played};

use super::position::PositionSource;
use super::settings::Settings;
use crate::{Context, Cost, Operation};

/// Make a move, and give its score and the position that follows.
///
/// The move may use tiles that were not known to be on the rack, so it can be the opponent's.
#[request]
pub struct ApplyRequest {
    /// The position.
    #[flatten]
    pub at: PositionSource,
    /// The move of the player whose turn it is: "8D WINDY", "-QV" to exchange, "pass".
    #[arg(value_name = "MOVE", allow_hyphen_values = true)]
    pub r#move: Option<String>,
    /// That player's rack after the draw, if it is known.
    #[arg(value_name = "RACK")]
    pub next_rack: Option<String>,
    /// The rules and the words.
    #[flatten]
    pub settings: Settings,
}

/// The answer to an [`ApplyRequest`].
#[response]
pub struct ApplyResponse {
    /// The move, with its score.
    pub played: Played,
    /// The position that follows, with the other player to move. Its scores leave out `leftovers`.
    pub diagram: Diagram,
    /// Whether the move ends the game.
    pub over: bool,
    /// What the last racks are then worth.
    pub leftovers: Vec<Leftover>,
    /// The score of the player who moved, then the other's, with `leftovers`.
    pub totals: Vec<i32>,
}

impl Operation for ApplyRequest {
    const NAME: &'static str = "scrabble/apply";
    const POSITIONAL: &'static [&'static str] = &["position"];
    type Response = ApplyResponse;

    fn cost(&self) -> Cost {
        Cost::long_if(self.at.is_long())
    }

    fn execute(&self, context: &Context<'_>) -> Result<ApplyResponse, Error> {
        let no_move =
            || fail!(InvalidInput, "no_move", "give a move, such as '8D WORD'").at("move");
        let text = self.r#move.as_deref().ok_or_else(no_move)?;
        let (resolved, start) = self.at.read(&self.settings, context)?;
        let (rules, board) = (&resolved.rules, start.board());
        let mut game = FollowedGame::new(&start, rules, false);
        let action = game.read(text).field("move")?;
        game.make(action).field("move")?;
        if let Some(rack) = &self.next_rack {
            game.refill(0, rules.parse_rack(rack).field("next_rack")?).field("next_rack")?;
        }
        let is_word = resolved.word_test(context)?;
        let words = action.play().map(|play| rules.phonies(board, play, &is_word));
        if let Some(words) = words.filter(|words| !words.is_empty()) {
            context.warn(Message::from(&GameError::phony(words)).at("move"));
        }
        Ok(ApplyResponse {
            played: Played::of(action, board, rules),
            diagram: resolved.diagram(&game.next_position(), is_word),
            over: game.is_over(),
            leftovers: game.leftovers(),
            totals: game.scores().to_vec(),
        })
    }
}
