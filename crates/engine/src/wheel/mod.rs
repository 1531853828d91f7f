//! The Wheel of Fortune operations.
//!
//! ```
//! use wordwright_engine::{Engine, wheel};
//!
//! let mut request = wheel::SolveRequest::default();
//! request.puzzle.board = "W_EE_ OF FO___NE".into();
//!
//! let solved = Engine::in_memory().run(&request)?;
//! assert_eq!(solved.solutions[0].text, "WHEEL OF FORTUNE");
//! # Ok::<(), wordwright_engine::Error>(())
//! ```

mod advise;
mod autoplay;
mod eval;
mod game;
mod layout;
mod neural;
mod own;
mod pick;
mod puzzle;
mod settings;
mod solve;
mod solver;

pub use advise::{AdviseRequest, AdviseResponse};
pub use autoplay::{AutoplayRequest, AutoplayResponse};
pub use eval::EvalRequest;
pub use game::GameRequest;
pub use layout::{LayoutRequest, LayoutResponse};
pub use neural::NeuralFields;
pub use pick::{PickRequest, PickResponse};
pub use puzzle::PuzzleFields;
pub use settings::GameSettings;
pub use solve::SolveRequest;
pub(crate) use solver::read_archive;
pub use wordwright_wheel::game::{
    Action, Choice, EndedPuzzle, Event, LikelyAnswer, Mode, Phase, Player, PlayerResult, Question,
    Reason, ReasonKind, Rivals, Situation, View as GameResponse, Wedge,
};
pub use wordwright_wheel::summary::{
    LetterChance, Solution, Summary as SolveResponse, WordChoices,
};
pub use wordwright_wheel::{CalibrationRange, Evaluation as EvalResponse, Figures, Group};

use crate::route::Route;

pub(crate) const ROUTES: &[Route] = &[
    Route::to::<SolveRequest>(),
    Route::to::<PickRequest>(),
    Route::to::<EvalRequest>(),
    Route::to::<AdviseRequest>(),
    Route::to::<AutoplayRequest>(),
    Route::to::<GameRequest>(),
    Route::to::<LayoutRequest>(),
];
