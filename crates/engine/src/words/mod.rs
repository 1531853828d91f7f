//! Word search and word checks.

mod check;
mod find;
mod points;

pub use check::{CheckRequest, CheckResponse};
pub use find::FindRequest;
pub use wordwright_lexicon::{CheckedWord, FindResponse, FoundWord, WordOrder};

use crate::route::Route;

pub(crate) const ROUTES: &[Route] = &[Route::to::<FindRequest>(), Route::to::<CheckRequest>()];
