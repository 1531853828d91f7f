//! The Hangman operations.

mod advisor;
mod deck;
mod game;
mod guess;
mod hint;
mod optimal;
mod own;
mod phrases;
mod settings;
mod simulate;
mod themes;
mod trace;

pub use game::{GameRequest, GameResponse};
pub use guess::{GuessRequest, GuessResponse};
pub use hint::HintRequest;
pub use optimal::{OptimalRequest, OptimalResponse};
pub use simulate::{SimulateRequest, SimulateResponse, WrittenFinding};
pub use themes::{ThemeEntry, ThemesRequest, ThemesResponse};
pub use trace::{TraceRequest, TraceResponse};
pub use wordwright_hangman::exact::{LivesNeeded, OptimalLength};
pub use wordwright_hangman::hint::{LetterChance, WordChance, WrittenHint as HintResponse};
pub use wordwright_hangman::play::{Claim, Difficulty, Doubt, Status, Verdict};
pub use wordwright_hangman::strategy::CountBy;
pub use wordwright_hangman::{
    Comparison, Effect, Finding, HardWord, LengthResult, Question, StrategyResult, StudySettings,
    Topic, TraceStep,
};
pub use wordwright_report::Chart;

use crate::route::Route;

pub(crate) const ROUTES: &[Route] = &[
    Route::to::<HintRequest>(),
    Route::to::<SimulateRequest>(),
    Route::to::<OptimalRequest>(),
    Route::to::<TraceRequest>(),
    Route::to::<GameRequest>(),
    Route::to::<GuessRequest>(),
    Route::to::<ThemesRequest>(),
];
