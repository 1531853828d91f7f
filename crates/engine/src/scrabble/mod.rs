//! Scrabble: moves, simulation, records, analysis, matches and games against the computer.

mod analyze;
mod autoplay;
mod best;
mod candidate;
mod contest;
mod endgame;
mod game;
mod given;
mod kit;
mod leaves;
mod moves;
mod player;
mod position;
mod preendgame;
mod replay;
mod saved_game;
mod settings;
mod table;
mod train;

pub use analyze::{AnalyzeRequest, AnalyzeResponse, AnalyzedGame, AnalyzedTurn, Summary, Verdict};
pub use autoplay::{AutoplayRequest, AutoplayResponse, PlayerResult};
pub use best::{BestRequest, BestResponse, Method, SimulateRequest};
pub use candidate::Candidate;
pub use endgame::{EndgameRequest, EndgameResponse};
pub use game::{GameRequest, GameResponse};
pub use kit::Kit;
pub(crate) use leaves::read_leaves;
pub use moves::{MovesRequest, MovesResponse, Sort};
pub use player::{Effort, Player};
pub use position::{PositionRequest, PositionResponse, PositionSource};
pub use preendgame::{Draw, PreEndgameCandidate, PreEndgameRequest, PreEndgameResponse};
pub use replay::{ReplayRequest, ReplayResponse};
pub use saved_game::GameSetup;
pub use settings::Settings;
pub use train::{TileValue, TrainRequest, TrainResponse};
pub use wordwright_scrabble::{
    Action, Challenge, Diagram, Kind, Phony, PlacedTile, Played, TileKind, WrittenTurn as Turn,
};

use crate::route::Route;

pub(crate) const ROUTES: &[Route] = &[
    Route::to::<MovesRequest>(),
    Route::to::<SimulateRequest>(),
    Route::to::<BestRequest>(),
    Route::to::<EndgameRequest>(),
    Route::to::<PreEndgameRequest>(),
    Route::to::<PositionRequest>(),
    Route::to::<ReplayRequest>(),
    Route::to::<AnalyzeRequest>(),
    Route::to::<AutoplayRequest>(),
    Route::to::<TrainRequest>(),
    Route::to::<GameRequest>(),
];
