//! All that an operation can reach while it runs.

mod files;
mod memo;
mod state;
mod store;

pub(crate) use files::Input;

pub(crate) use state::{Context, Shared};
pub(crate) use store::Kind;
