//! Storing word lists by name, and looking into any lexicon.

mod change;
mod diff;
mod export;
mod info;
mod list;

pub use change::{AddRequest, EditRequest, HouseRules, RemoveRequest, RemoveResponse};
pub use diff::{DiffRequest, DiffResponse, Difference, DifferingWord};
pub use export::{ExportRequest, ExportResponse};
pub use info::{InfoRequest, InfoResponse, LengthCount};
pub use list::{LanguageEntry, LetterEntry, LexiconEntry, ListRequest, ListResponse};

use crate::route::Route;

pub(crate) const ROUTES: &[Route] = &[
    Route::to::<AddRequest>(),
    Route::to::<EditRequest>(),
    Route::to::<RemoveRequest>(),
    Route::to::<ListRequest>(),
    Route::to::<InfoRequest>(),
    Route::to::<ExportRequest>(),
    Route::to::<DiffRequest>(),
];
