//! A second opinion on Wheel of Fortune solutions, from a small neural language model.
//!
//! Use it through the `neural` feature of `wordwright-engine`. The items here are for Wordwright's
//! own crates and may change in any release.
//!
//! A `Hub` fetches a model's files, a `LanguageModel` runs them on the CPU through candle, and a
//! `Reranker` weighs its view of a board's solutions with the solver's. Unlike the games' crates,
//! this one reads files and uses the network. A model is a download, so without one:
//!
//! ```
//! use wordwright_neural::LanguageModel;
//!
//! let Err(error) = LanguageModel::load("no-such-folder".as_ref()) else { unreachable!() };
//! assert!(error.to_string().contains("config.json"));
//! ```

mod hub;
mod llama;
mod model;
mod rerank;
mod tree;

use std::path::PathBuf;

#[doc(hidden)]
pub use hub::Hub;
#[doc(hidden)]
pub use model::{LanguageModel, Prompt};
#[doc(hidden)]
pub use rerank::{Capitals, Reranker};

/// The Hugging Face name of the model that the reranker's weights were chosen for.
#[doc(hidden)]
pub const DEFAULT_MODEL: &str = "HuggingFaceTB/SmolLM2-135M";

/// Why the neural model cannot be used.
#[doc(hidden)]
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum NeuralError {
    /// The text is not of the form `owner/name`.
    #[error("'{0}' is neither a folder nor a model's name, such as {DEFAULT_MODEL}")]
    Name(String),
    /// A file cannot be fetched or stored.
    #[error("cannot download {url}: {reason}")]
    #[non_exhaustive]
    Download {
        /// The file's address.
        url: String,
        /// What went wrong.
        reason: String,
    },
    /// One of the model's files is missing, damaged or of an unsupported kind.
    #[error("cannot use {}: {reason}", path.display())]
    #[non_exhaustive]
    File {
        /// The file.
        path: PathBuf,
        /// What is wrong with it.
        reason: String,
    },
    /// The model loaded, but cannot score the text.
    #[error("the neural model failed: {0}")]
    Inference(String),
}

impl NeuralError {
    fn inference(reason: impl ToString) -> Self {
        Self::Inference(reason.to_string())
    }
}
