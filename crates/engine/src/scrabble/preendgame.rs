//! `scrabble/preendgame`: each move's chance to win with one to four tiles in the bag.

use wordwright_host::{Blame, Error};
use wordwright_macros::{request, response};
use wordwright_scrabble::{Candidate, Diagram, DrawOutcome, PreEndgame, PreEndgameMove};

use super::moves::listing;
use super::position::PositionSource;
use super::settings::Settings;
use crate::{Context, Cost, Operation, fields};

const DEFAULT_SECONDS: f64 = 5.0;

/// Give each move's chance to win with one to four tiles in the bag, over every draw.
#[request]
pub struct PreEndgameRequest {
    /// The position.
    #[flatten]
    pub at: PositionSource,
    /// Your own moves, to list beside the best: "8D WINDY", "pass".
    #[arg(value_name = "MOVES", value_delimiter = ',', allow_hyphen_values = true)]
    pub include: Vec<String>,
    /// How many moves to list, or 0 for all. Fewer are proved sooner. Default: 10.
    #[arg(short = 'n', value_name = "N")]
    pub top: Option<usize>,
    /// The most time to search for. Default: 5.
    pub seconds: Option<f64>,
    /// The rules and the words.
    #[flatten]
    pub settings: Settings,
}

/// How a move fares if the bag holds certain tiles.
#[response]
#[derive(PartialEq)]
pub struct Draw {
    /// The tiles in the bag.
    pub tiles: String,
    /// The chance that it holds them.
    pub probability: f64,
    /// The chance to win then, with a tie as half a win.
    pub win_probability: f64,
}

/// A move, and how it fares in each draw.
#[response]
#[derive(PartialEq)]
pub struct PreEndgameCandidate {
    /// The move, with its `win_probability`. An included move that is not among the best has no
    /// `rank`, since the moves in between are not searched to the end.
    #[serde(flatten)]
    pub candidate: Candidate,
    /// Whether its chance is exact. If not, the searches behind it left moves out.
    pub proved: bool,
    /// All that the bag may hold, unless there was no time to go through it.
    pub draws: Vec<Draw>,
}

/// The answer to a [`PreEndgameRequest`].
#[response]
pub struct PreEndgameResponse {
    /// How many legal plays there are.
    pub total: usize,
    /// The best moves and the included ones, likeliest to win first.
    pub moves: Vec<PreEndgameCandidate>,
    /// Whether every chance is exact, and no move that is left out is better than the best ones.
    pub proved: bool,
    /// The position.
    pub diagram: Diagram,
}

impl Operation for PreEndgameRequest {
    const NAME: &'static str = "scrabble/preendgame";
    const POSITIONAL: &'static [&'static str] = &["position"];
    type Response = PreEndgameResponse;

    fn cost(&self) -> Cost {
        Cost::Long
    }

    fn execute(&self, context: &Context<'_>) -> Result<PreEndgameResponse, Error> {
        let seconds = fields::seconds(self.seconds)?.unwrap_or(DEFAULT_SECONDS);
        let (kit, position, diagram) = self.at.open_with_rack(&self.settings, context)?;
        let mut search = PreEndgame::default();
        search.top = fields::top(self.top, fields::DEFAULT_TOP);
        search.include = listing(self.top, &self.include, &kit, &position, context)?.include;
        let control = context.control().with_seconds(seconds);
        let result = search.solve(&kit.generator(), &position, &kit.leaves, &control).input()?;

        let draw = |&DrawOutcome { bag, probability, win_probability, .. }: &DrawOutcome| Draw {
            tiles: kit.rules.rack_text(bag),
            probability,
            win_probability,
        };
        let show = |(rank, found): (usize, &PreEndgameMove)| {
            let mut candidate = Candidate::over_draws(found, position.board(), &kit.rules);
            candidate.rank = (rank <= search.top).then_some(rank);
            candidate.included =
                search.include.iter().any(|own| own.is_same(&found.ranked.action()));
            let draws = found.draws.iter().map(draw).collect();
            PreEndgameCandidate { candidate, proved: found.proved, draws }
        };
        let moves = (1..).zip(&result.moves).map(show).collect();
        Ok(PreEndgameResponse { total: result.plays, moves, proved: result.proved, diagram })
    }
}
