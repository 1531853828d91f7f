//! Finding, checking, defining and learning words.

mod check;
mod define;
mod find;
mod points;
mod progress;
mod quiz;

pub use check::{CheckRequest, CheckResponse};
pub use define::{DefineRequest, DefineResponse, DefinedWord};
pub use find::FindRequest;
pub use progress::{ProgressRequest, ProgressResponse};
pub use quiz::{Question, QuizRequest, QuizResponse};
pub use wordwright_lexicon::{
    CheckedWord, FindResponse, FoundWord, Meaning, PartOfSpeech, WordOrder,
};

use crate::route::Route;

pub(crate) const ROUTES: &[Route] = &[
    Route::to::<FindRequest>(),
    Route::to::<CheckRequest>(),
    Route::to::<DefineRequest>(),
    Route::to::<QuizRequest>(),
    Route::to::<ProgressRequest>(),
];
