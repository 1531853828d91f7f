//! Wordwright's engine as a WebAssembly module, for the worker in `web/src/wasm`.
//!
//! A worker cannot wait for a download or for IndexedDB while the engine runs. So it makes an
//! attempt at a request, and the [`Outcome`] either is the answer or names what was lacking. The
//! worker hands that over and makes another attempt.

mod host;
mod session;
mod watch;

pub use session::{Effort, Outcome, Session, Written};
