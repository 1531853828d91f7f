//! The outside world as Wordwright's engine sees it: built-in data, the store, the cache, the
//! user's files, random seeds and a memory budget.
//!
//! The engine reaches all of that through a [`Host`]. [`Memory`] is a host that touches nothing
//! outside the process, for tests and browsers. With the feature `native`, `Native` is the host
//! for a computer with a disk.
//!
//! ```
//! use wordwright_host::{Host, Memory};
//!
//! let host = Memory::new();
//! host.add_data("words/english", b"...".to_vec());
//! assert!(host.data("words/english").is_ok());
//! assert!(host.data("words/turkish").is_err());
//! ```
//!
//! Time and threads are not part of the trait. Work runs on rayon's current pool, under the
//! caller's `Control`, so whoever calls the engine chooses both.

mod error;
mod memory;
#[cfg(feature = "native")]
mod native;
mod traits;

pub use error::{Action, HostError};
pub use memory::Memory;
#[cfg(feature = "native")]
pub use native::{Native, built_in_data};
pub use traits::{
    Cache, FileKind, Files, Host, Metadata, Repair, STORE_VERSION, Store, Stored, WriteLock,
};
pub use wordwright_lexicon::Bytes;
