//! Why a host could not do what it was asked.

use std::path::Path;
use std::{fmt, io};

use serde::Serialize;

/// What was being done to a file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Action {
    /// Reading a file or a folder.
    Read,
    /// Writing a file.
    Write,
    /// Making a folder.
    Make,
    /// Deleting a file.
    Remove,
    /// Writing in the cache's folder.
    WriteCache,
    /// Writing in the store's folder.
    WriteStore,
}

/// Why a host could not do what it was asked.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(tag = "key", content = "values", rename_all = "snake_case")]
#[non_exhaustive]
pub enum HostError {
    /// A file, or the folder that it should be in, does not exist.
    #[error("cannot {action} {path}: there is no such file or folder")]
    NoSuchFile {
        /// What was tried.
        action: Action,
        /// The file.
        path: String,
    },
    /// The system refused for another reason.
    #[error("cannot {action} {path}: {cause}")]
    FileFailure {
        /// What was tried.
        action: Action,
        /// The file.
        path: String,
        /// The system's own words.
        cause: String,
    },
    /// A stored thing's file is damaged, and so is its spare.
    #[error("cannot read {path}: it is damaged")]
    StoreDamaged {
        /// The file.
        path: String,
    },
    /// A later release wrote a stored thing.
    #[error("cannot read {path}: it has format version {found}, but this release reads {expected}")]
    StoreVersion {
        /// The file.
        path: String,
        /// Its format's version.
        found: u64,
        /// The version that this release reads.
        expected: u64,
    },
    /// The host does not have a piece of built-in data, or does not have it yet.
    #[error("the built-in data '{name}' is not loaded")]
    MissingData {
        /// Its name.
        name: String,
    },
}

impl HostError {
    /// A failure of `action` on `path`.
    pub fn io(action: Action, path: &Path, cause: &io::Error) -> Self {
        let path = path.display().to_string();
        match cause.kind() {
            io::ErrorKind::NotFound => Self::NoSuchFile { action, path },
            _ => Self::FileFailure { action, path, cause: cause.to_string() },
        }
    }
}

impl fmt::Display for Action {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(match self {
            Self::Read => "read",
            Self::Write => "write",
            Self::Make => "make",
            Self::Remove => "remove",
            Self::WriteCache => "write to the cache in",
            Self::WriteStore => "write to the store in",
        })
    }
}
