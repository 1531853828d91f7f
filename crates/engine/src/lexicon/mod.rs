//! Storing word lists by name, and looking into any lexicon.

mod change;
mod default;
mod diff;
mod export;
mod info;
mod list;

pub use change::{AddRequest, EditRequest, RemoveRequest, RemoveResponse};
pub use default::{DefaultRequest, DefaultResponse};
pub use diff::{DiffRequest, DiffResponse};
pub use export::{ExportRequest, ExportResponse};
pub use info::{InfoRequest, InfoResponse};
pub use list::{LanguageEntry, LetterEntry, LexiconEntry, ListRequest, ListResponse};
pub use wordwright_lexicon::{Difference, DifferingWord, HouseRules, LengthCount};

use crate::route::Route;

pub(crate) const ROUTES: &[Route] = &[
    Route::to::<AddRequest>(),
    Route::to::<EditRequest>(),
    Route::to::<RemoveRequest>(),
    Route::to::<DefaultRequest>(),
    Route::to::<ListRequest>(),
    Route::to::<InfoRequest>(),
    Route::to::<ExportRequest>(),
    Route::to::<DiffRequest>(),
];
