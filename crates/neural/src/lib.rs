//! Re-ranks Wheel of Fortune solutions with a small neural language model.
//!
//! A [`Hub`] fetches a model's files, a [`LanguageModel`] runs them on the CPU through candle, and a
//! [`Reranker`] weighs its view of a board's solutions with the solver's. The `neural` feature of
//! `wordwright-engine` does all three. Unlike the games' crates, this one reads files and uses the
//! network.
//!
//! ```no_run
//! use wordwright_lexicon::Control;
//! use wordwright_neural::{Capitals, DEFAULT_MODEL, Hub, LanguageModel, Reranker};
//!
//! let folder = Hub::new("models".as_ref()).fetch(DEFAULT_MODEL, &Control::new())?;
//! let reranker = Reranker::new(LanguageModel::load(&folder)?)?;
//! let scores = reranker.scores("Food", Capitals::Prose, &[("HOT DIG", 0.5), ("HOT DOG", 0.4)])?;
//! println!("{scores:?}");
//! # Ok::<(), wordwright_neural::NeuralError>(())
//! ```

mod error;
mod files;
mod hub;
#[cfg(feature = "model")]
mod llama;
#[cfg(feature = "model")]
mod model;
#[cfg(feature = "model")]
mod rerank;
#[cfg(feature = "model")]
mod tree;

pub use error::NeuralError;
pub use files::{DEFAULT_MODEL, DEFAULT_REVISION};
pub use hub::Hub;
#[cfg(feature = "model")]
pub use model::{LanguageModel, Prompt};
#[cfg(feature = "model")]
pub use rerank::{Capitals, Opinion, Reranker};
