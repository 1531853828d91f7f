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
//! A request never touches its host directly. It gets a [`Scope`], which holds the rules that are the
//! same on every host: how much may be read, what may be replaced, and what stays loaded. It
//! reports through [`Error`] and [`Message`].
//!
//! Time and threads are not part of the trait. Work runs on rayon's current pool, under the
//! caller's `Control`, so whoever calls the engine chooses both.

pub mod catalogue;
pub mod envelope;
mod error;
mod host_error;
mod memory;
mod message;
#[cfg(feature = "native")]
mod native;
mod scope;
mod traits;

pub use error::{Blame, Error, ErrorCode};
pub use host_error::{Action, HostError};
pub use memory::Memory;
pub use message::{Message, printable};
#[cfg(feature = "native")]
pub use native::{Native, built_in_data};
pub use scope::{Input, Kind, NamedStore, Output, Scope, Shared};
pub use traits::{
    Cache, FileKind, Files, Host, Metadata, Repair, STORE_VERSION, Store, Stored, WriteLock,
};
pub use wordwright_lexicon::Bytes;
