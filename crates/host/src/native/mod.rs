//! The host for a computer with a disk.

mod cache;
mod data;
mod draft;
mod files;
mod store;

use std::env;
use std::hash::{BuildHasher, RandomState};
use std::path::{Path, PathBuf};

use cache::DiskCache;
pub use data::built_in_data;
use files::DiskFiles;
use store::DiskStore;
use wordwright_lexicon::Bytes;

use crate::host_error::HostError;
use crate::traits::{Cache, Files, Host, Store};

const MEMORY_BUDGET: usize = 2 << 30;

/// A host with the built-in data in the binary, and all else on the disk. No folder is made until
/// something is written.
#[derive(Debug)]
pub struct Native {
    cache: Option<DiskCache>,
    store: Option<DiskStore>,
    files: DiskFiles,
}

impl Native {
    /// A host with its cache and its store in the platform's usual folders, or both under
    /// `WORDWRIGHT_HOME` if that is set.
    pub fn new() -> Self {
        match env::var_os("WORDWRIGHT_HOME").filter(|home| !home.is_empty()) {
            Some(home) => Self::with_home(Path::new(&home)),
            None => {
                let own = |folder: PathBuf| folder.join("wordwright");
                Self::with_folders(dirs::cache_dir().map(own), dirs::data_dir().map(own))
            }
        }
    }

    /// A host with its cache and its store under `home`.
    pub fn with_home(home: &Path) -> Self {
        Self::with_folders(Some(home.join("cache")), Some(home.join("store")))
    }

    /// A host with these folders for its cache and its store. With `None` it has no such thing.
    pub fn with_folders(cache: Option<PathBuf>, store: Option<PathBuf>) -> Self {
        let (cache, store) = (cache.map(DiskCache::new), store.map(DiskStore::new));
        Self { cache, store, files: DiskFiles::default() }
    }

    /// This host, with the path `-` standing for standard input.
    #[must_use]
    pub fn with_stdin(self) -> Self {
        Self { files: DiskFiles::with_stdin(), ..self }
    }
}

impl Default for Native {
    fn default() -> Self {
        Self::new()
    }
}

impl Host for Native {
    fn data(&self, name: &str) -> Result<Bytes, HostError> {
        let missing = || HostError::MissingData { name: name.to_owned() };
        let (_, bytes) = built_in_data().find(|(own, _)| *own == name).ok_or_else(missing)?;
        Ok(Bytes::from_static(bytes))
    }

    fn store(&self) -> Option<&dyn Store> {
        Some(self.store.as_ref()?)
    }

    fn cache(&self) -> Option<&dyn Cache> {
        Some(self.cache.as_ref()?)
    }

    fn files(&self) -> Option<&dyn Files> {
        Some(&self.files)
    }

    fn random(&self) -> u64 {
        RandomState::new().hash_one(())
    }

    fn memory_budget(&self) -> usize {
        MEMORY_BUDGET
    }
}
