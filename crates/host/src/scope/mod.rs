//! All that a request can reach while it runs, and the rules for it.

mod files;
mod memo;
mod state;
mod store;

pub use files::{Input, Output};
pub use state::{Scope, Shared};
pub use store::{Kind, NamedStore};
