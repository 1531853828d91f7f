//! What a host supplies.

use std::fmt::Debug;
use std::io;
use std::path::{Path, PathBuf};

use serde::Serialize;
use wordwright_lexicon::Bytes;

use crate::host_error::HostError;

/// The version of the store's format that this release writes. It reads every earlier one too.
pub const STORE_VERSION: u64 = 2;

/// The outside world. A host that lacks a store, a cache or files gives `None` for them.
pub trait Host: Debug + Send + Sync {
    /// A piece of built-in data, such as `words/english`.
    fn data(&self, name: &str) -> Result<Bytes, HostError>;

    /// What the user has added.
    fn store(&self) -> Option<&dyn Store>;

    /// Where indexes outlive the process.
    fn cache(&self) -> Option<&dyn Cache>;

    /// The user's files.
    fn files(&self) -> Option<&dyn Files>;

    /// A number that differs from call to call, to seed a game that was given no seed.
    fn random(&self) -> u64;

    /// The most bytes that the tables of one search should take.
    fn memory_budget(&self) -> usize;

    /// A picture's width, and its pixels at four bytes each, if the host has a decoder of its own,
    /// as a browser does. A damaged picture has no pixels.
    fn decode_picture(&self, _file: &[u8]) -> Result<Option<(usize, Vec<u8>)>, HostError> {
        Ok(None)
    }
}

/// Bytes by key, which must not be lost. A key is made of letters, digits, `-` and `_`.
pub trait Store {
    /// Every key, in any order.
    fn keys(&self) -> Vec<String>;

    /// Whether something is stored under `key`.
    fn contains(&self, key: &str) -> bool;

    /// What is stored under `key`. It is asked for on every request, so it must be quick when
    /// nothing has changed.
    fn read(&self, key: &str) -> Result<Stored, HostError>;

    /// Waits for other writers. Whoever calls [`write`](Self::write) or [`remove`](Self::remove)
    /// holds this lock.
    fn lock(&self) -> Result<WriteLock<'_>, HostError>;

    /// Stores `bytes` under [`STORE_VERSION`]. If this fails or is cut short, what was there is still there.
    fn write(&self, key: &str, bytes: &[u8]) -> Result<(), HostError>;

    /// Deletes what is stored under `key`.
    fn remove(&self, key: &str) -> Result<(), HostError>;

    /// The store's folder, if it has one.
    fn folder(&self) -> Option<&Path> {
        None
    }
}

/// Keeps other writers out of a [`Store`] until it is dropped.
pub type WriteLock<'a> = Box<dyn Debug + 'a>;

/// The contents of a stored thing.
#[derive(Clone, Debug)]
pub struct Stored {
    /// The bytes.
    pub bytes: Bytes,
    /// Their hash.
    pub checksum: u64,
    /// The version of the store's format that they were written under. It tells how to read them.
    pub version: u64,
    /// What this read found wrong with the thing's files, and did about it.
    pub repair: Option<Repair>,
}

/// What was done about a damaged or missing copy of a stored thing.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(tag = "key", content = "values", rename_all = "snake_case")]
#[non_exhaustive]
pub enum Repair {
    /// The file is whole again.
    #[error("{path} was damaged or missing, and has been restored from {original}")]
    StoreRestored {
        /// The file that was restored.
        path: String,
        /// The copy that was whole.
        original: String,
    },
    /// The other copy was read, but this one cannot be written.
    #[error("{path} is damaged or missing, and cannot be restored: {cause}")]
    StoreNotRestored {
        /// The file.
        path: String,
        /// The system's own words.
        cause: String,
    },
}

/// Bytes by key, which can be built again and so may vanish at any time.
pub trait Cache {
    /// The entry, unless it is missing or damaged. An error means that it is there but cannot be
    /// had yet, and so should not be built again.
    fn get(&self, key: &str) -> Result<Option<Bytes>, HostError>;

    /// Keeps an entry. `key` must be fit for a file's name.
    fn put(&self, key: &str, bytes: &[u8]) -> Result<(), HostError>;

    /// A folder for downloaded models, if there is a disk.
    fn models(&self) -> Option<PathBuf> {
        None
    }
}

/// The user's files. What may be read or replaced is for the engine to decide.
pub trait Files {
    /// What is at `path`.
    fn metadata(&self, path: &Path) -> io::Result<Metadata>;

    /// A file's bytes, up to `most` of them.
    fn read(&self, path: &Path, most: usize) -> io::Result<Vec<u8>>;

    /// The files in a folder and in its subfolders, in any order.
    fn list(&self, folder: &Path) -> io::Result<Vec<PathBuf>>;

    /// Makes a folder, with its parents.
    fn make_folder(&self, folder: &Path) -> io::Result<()>;

    /// Writes a file whole or not at all.
    fn write(&self, path: &Path, bytes: &[u8]) -> io::Result<()>;

    /// Deletes a file.
    fn remove(&self, path: &Path) -> io::Result<()>;
}

/// What is at a path.
#[derive(Clone, Debug)]
pub struct Metadata {
    /// The kind of thing.
    pub kind: FileKind,
    /// Its one true path, by which two names for it can be told to be the same.
    pub real_path: PathBuf,
    /// A file's length in bytes.
    pub length: u64,
    /// Whether its owner has protected it from writing.
    pub read_only: bool,
    /// Text that is sure to change when the contents do, if the host has such a thing.
    pub version: Option<String>,
}

/// The kinds of thing that a path can name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileKind {
    /// An ordinary file.
    File,
    /// A folder.
    Folder,
    /// A pipe or a device, in which a write replaces nothing.
    Stream,
    /// Standard input.
    Stdin,
}
