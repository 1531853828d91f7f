//! Word search and word checks.

mod check;
mod find;
mod points;

pub use check::{CheckRequest, CheckResponse, CheckedWord};
pub use find::{FindRequest, FindResponse, FoundWord};
pub use wordwright_lexicon::WordOrder;

use crate::route::Route;

pub(crate) const ROUTES: &[Route] = &[Route::to::<FindRequest>(), Route::to::<CheckRequest>()];
