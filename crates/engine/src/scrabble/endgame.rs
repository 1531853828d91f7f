//! `scrabble/endgame`: the best line of play once the bag is empty.

use wordwright_host::{Blame, Error, fail};
use wordwright_macros::{request, response};
use wordwright_scrabble::{Candidate, Diagram, Endgame, Finish, Leftover};

use super::moves::read_move;
use super::position::PositionSource;
use super::settings::Settings;
use crate::{Context, Cost, Operation, fields};

const DEFAULT_SECONDS: f64 = 10.0;

/// Solve a position whose bag is empty, with the best line of play.
///
/// The opponent holds the unseen tiles.
#[request]
pub struct EndgameRequest {
    /// The position.
    #[flatten]
    pub at: PositionSource,
    /// Start the line with this move, to see what it is worth: "8D WINDY" or "pass".
    #[arg(value_name = "MOVE")]
    pub first_move: Option<String>,
    /// With one to four tiles in the bag: which they are, in the order drawn. It needs `first_move`.
    #[arg(value_name = "TILES")]
    pub draw: Option<String>,
    /// The most time to search for. Default: 10.
    pub seconds: Option<f64>,
    /// The rules and the words.
    #[flatten]
    pub settings: Settings,
}

/// The answer to an [`EndgameRequest`].
#[response]
pub struct EndgameResponse {
    /// The mover's points from now on less the opponent's, with what the last racks are worth.
    pub spread_change: i32,
    /// The mover's lead at the end of the game.
    pub final_spread: i64,
    /// Whether neither player can do better. If not, the line is the best found in the time, and
    /// the spreads are estimates.
    pub proved: bool,
    /// The moves of both players in turn, to the end of the game.
    pub line: Vec<Candidate>,
    /// What the tiles that are then left are worth.
    pub leftovers: Vec<Leftover>,
    /// The final score of the player to move, then the opponent's.
    pub totals: Vec<i32>,
    /// The position.
    pub diagram: Diagram,
}

impl Operation for EndgameRequest {
    const NAME: &'static str = "scrabble/endgame";
    const POSITIONAL: &'static [&'static str] = &["position"];
    type Response = EndgameResponse;

    fn cost(&self) -> Cost {
        Cost::Long
    }

    fn execute(&self, context: &Context<'_>) -> Result<EndgameResponse, Error> {
        let seconds = fields::seconds(self.seconds)?.unwrap_or(DEFAULT_SECONDS);
        let (kit, position, diagram) = self.at.open_with_rack(&self.settings, context)?;
        let mut endgame = Endgame::default();
        if let Some(text) = &self.first_move {
            let action =
                read_move(text, &kit, &position).map_err(|error| error.at("first_move"))?;
            // An opponent who plays best would take a phony off.
            kit.check_words(position.board(), &action).field("first_move")?;
            endgame.first_move = Some(action);
        }
        let control = context.control().with_seconds(seconds);
        let finish = match (&self.draw, endgame.first_move) {
            (None, _) => {
                let line = endgame.solve(&kit.generator(), &position, &control).input()?;
                Finish::of_endgame(&line, &position, &kit)
            }
            (Some(tiles), Some(first)) => {
                let bag = kit.rules.parse_tiles(tiles).field("draw")?;
                Finish::of_draw(first, &bag, &position, &kit, &control).field("draw")?
            }
            (Some(_), None) => {
                return Err(fail!(InvalidInput, "draw_without_move", "a draw needs `first_move`")
                    .at("draw"));
            }
        };
        Ok(EndgameResponse {
            spread_change: finish.spread_change,
            final_spread: i64::from(position.spread()) + i64::from(finish.spread_change),
            proved: finish.proved,
            line: finish.moves,
            leftovers: finish.leftovers,
            totals: finish.totals.to_vec(),
            diagram,
        })
    }
}
