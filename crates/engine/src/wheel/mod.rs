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
mod event;
mod game;
mod layout;
mod neural;
mod pick;
mod puzzle;
mod solve;
mod solver;
mod studio;

pub use advise::{Action, AdviseRequest, AdviseResponse, Choice, Situation};
pub use autoplay::{AutoplayRequest, AutoplayResponse, PlayerResult};
pub use eval::{CalibrationRange, EvalRequest, EvalResponse, Figures, Group};
pub use event::{Event, Wedge};
pub use game::{GameRequest, GameResponse, Phase};
pub use layout::{LayoutRequest, LayoutResponse};
pub use neural::NeuralFields;
pub use pick::{PickRequest, PickResponse};
pub use puzzle::PuzzleFields;
pub use solve::{LetterChance, Solution, SolveRequest, SolveResponse, WordChoices};
pub(crate) use solver::read_archive;
pub(crate) use studio::SHOW_RULES;
pub use studio::{GameSettings, Mode, Player};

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
