//! Why the neural model cannot be used.

use serde::Serialize;

const BY_HAND: &str = "put the model's config.json, tokenizer.json and model.safetensors in a \
    folder, and give that in place of its name";

/// Why the neural model cannot be used. A `reason` is in the words of the system or of a library.
#[derive(Debug, Serialize, thiserror::Error)]
#[serde(tag = "key", content = "values", rename_all = "snake_case")]
#[non_exhaustive]
pub enum NeuralError {
    /// The text is not of the form `owner/name`.
    #[error("'{name}' is neither a folder nor a model's name, which has the form owner/name")]
    NotAModelName {
        /// The text.
        name: String,
    },
    /// The model is not in the cache, and no download is allowed.
    #[error("{name} has not been downloaded, and HF_HUB_OFFLINE is set")]
    ModelOffline {
        /// The model.
        name: String,
    },
    /// A file cannot be fetched or stored.
    #[error("cannot download {url}: {reason}; try again, or {BY_HAND}")]
    DownloadFailed {
        /// The file's address.
        url: String,
        /// What went wrong.
        reason: String,
    },
    /// The server fell silent. What has come is kept.
    #[error("cannot download {url}: nothing came for {seconds} seconds; try again, or {BY_HAND}")]
    DownloadTimedOut {
        /// The file's address.
        url: String,
        /// How long it was waited for.
        seconds: f64,
    },
    /// The caller stopped the download. What has come is kept.
    #[error("the download of {url} was stopped")]
    DownloadStopped {
        /// The file's address.
        url: String,
    },
    /// What came is an error page or a damaged file, and is not kept.
    #[error("what came from {url} is not the model's file; try again, or {BY_HAND}")]
    DownloadDamaged {
        /// The file's address.
        url: String,
    },
    /// One of the model's files is missing, damaged or of an unsupported kind.
    #[error("cannot use {path}: {reason}")]
    UnusableModelFile {
        /// The file.
        path: String,
        /// What is wrong with it.
        reason: String,
    },
    /// The tokenizer gives tokens that the model lacks.
    #[error("the neural model's tokenizer belongs to another model")]
    WrongTokenizer,
    /// A prompt has no tokens.
    #[error("the neural model's prompt is empty")]
    EmptyPrompt,
    /// The model loaded, but cannot score the text.
    #[error("the neural model failed: {reason}")]
    InferenceFailed {
        /// What went wrong.
        reason: String,
    },
}
