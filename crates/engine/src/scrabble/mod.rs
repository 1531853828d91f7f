//! Scrabble: moves, simulation, records, analysis, matches and games against the computer.

mod analyze;
mod apply;
mod autoplay;
mod best;
mod built_in;
mod effort;
mod endgame;
mod explain;
mod follow;
mod game;
mod game_setup;
mod given;
mod kit;
mod leaves;
mod match_folder;
mod moves;
mod own;
mod position;
mod preendgame;
mod replay;
mod scan;
mod settings;
mod train;

pub use analyze::{AnalyzeRequest, AnalyzeResponse, AnalyzedGame, AnalyzedTurn, GameLesson};
pub use apply::{ApplyRequest, ApplyResponse};
pub use autoplay::{AutoplayRequest, AutoplayResponse};
pub use best::{BestRequest, BestResponse, SimulateRequest};
pub use effort::Effort;
pub use endgame::{EndgameRequest, EndgameResponse};
pub use explain::{ExplainRequest, ExplainResponse};
pub use follow::{FollowRequest, FollowResponse};
pub use game::{GameRequest, GameResponse};
pub use game_setup::GameSetup;
pub use leaves::{LeavesRequest, LeavesResponse};
pub use moves::{MovesRequest, MovesResponse};
pub use own::Question;
pub use position::{PositionRequest, PositionResponse, PositionSource};
pub use preendgame::{Draw, PreEndgameCandidate, PreEndgameRequest, PreEndgameResponse};
pub use replay::{ReplayRequest, ReplayResponse};
pub use scan::{ScanRequest, ScanResponse};
pub use settings::Settings;
pub use train::{TrainRequest, TrainResponse};
pub use wordwright_scrabble::{
    Action, Attempt, Averages, Candidate, Challenge, ChallengeResult, Diagram, Doubt, Explanation,
    Judgement, Kind, Kit, Leftover, Lesson, Method, Parts, Phony, PlacedTile, Played, Player,
    PlayerResult, RankBy, Sentence, Summary, TestResult, TestVerdict, TileKind, TileReading,
    TileValue, Topic, TopicCost, Verdict, WrittenTurn,
};

use crate::route::Route;

pub(crate) const ROUTES: &[Route] = &[
    Route::to::<MovesRequest>(),
    Route::to::<SimulateRequest>(),
    Route::to::<BestRequest>(),
    Route::to::<ExplainRequest>(),
    Route::to::<EndgameRequest>(),
    Route::to::<PreEndgameRequest>(),
    Route::to::<PositionRequest>(),
    Route::to::<ScanRequest>(),
    Route::to::<ApplyRequest>(),
    Route::to::<FollowRequest>(),
    Route::to::<ReplayRequest>(),
    Route::to::<AnalyzeRequest>(),
    Route::to::<AutoplayRequest>(),
    Route::to::<TrainRequest>(),
    Route::to::<LeavesRequest>(),
    Route::to::<GameRequest>(),
];
