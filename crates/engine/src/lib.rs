//! Solve, play and study Hangman, Wheel of Fortune and Scrabble, with built-in data.
//!
//! Everything that Wordwright does is an [`Operation`]: a request that an [`Engine`] answers. The
//! command line, the batch protocol and this library share the same requests and responses. Start
//! from a request's `default()` and set the fields that you need.
//!
//! ```
//! use wordwright_engine::{Engine, words};
//!
//! let engine = Engine::in_memory();
//! let mut request = words::FindRequest::default();
//! request.source.language = Some("tr".into());
//! request.pattern = Some("bel__".into());
//! request.rack = Some("GE".into());
//!
//! let found = engine.run(&request)?;
//! assert_eq!(found.words[0].word, "belge");
//! # Ok::<(), wordwright_engine::Error>(())
//! ```

mod context;
mod engine;
mod fields;
mod json;
mod operation;
mod own_players;
mod route;
#[cfg(feature = "schema")]
mod schema;
mod source;

pub mod hangman;
pub mod lexicon;
pub mod scrabble;
pub mod store;
pub mod wheel;
pub mod words;

use context::Context;
pub use engine::Engine;
pub use json::parse_fields;
pub use operation::{Cost, Operation, Reply};
pub use own_players::{OwnPlayers, Question};
pub use route::{AnyRequest, AnyResponse, Fields, Route};
#[cfg(feature = "schema")]
pub use schema::{error_schema, question_schema};
pub use source::{Purpose, WordSource};
pub use wordwright_host as host;
pub use wordwright_host::{Error, ErrorCode, Message, fail, message, printable};
pub use wordwright_lexicon::{Control, Progress, Share};
