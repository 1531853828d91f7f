//! A host that touches nothing outside the process.

use std::collections::{BTreeMap, BTreeSet};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use wordwright_lexicon::Bytes;
use xxhash_rust::xxh3::xxh3_64;

use crate::host_error::{Action, HostError};
use crate::traits::{
    Cache, FileKind, Files, Host, Metadata, STORE_VERSION, Store, Stored, WriteLock,
};

const MEMORY_BUDGET: usize = 256 << 20;

/// A host whose data, store and files are all in memory. It starts empty, and has no cache.
///
/// Clones share their contents, so keep one to add files and to read what an engine wrote.
#[derive(Clone, Debug, Default)]
pub struct Memory(Arc<Contents>);

#[derive(Debug, Default)]
struct Contents {
    data: Mutex<BTreeMap<String, Bytes>>,
    store: Mutex<BTreeMap<String, Stored>>,
    writer: Mutex<()>,
    files: Mutex<BTreeMap<PathBuf, Vec<u8>>>,
    folders: Mutex<BTreeSet<PathBuf>>,
    draws: AtomicU64,
}

impl Memory {
    /// An empty host. Its random numbers are the same in every process.
    pub fn new() -> Self {
        Self::default()
    }

    /// An empty host whose random numbers follow from `seed`.
    pub fn seeded(seed: u64) -> Self {
        Self(Arc::new(Contents { draws: seed.into(), ..Contents::default() }))
    }

    /// Adds a piece of built-in data.
    pub fn add_data(&self, name: &str, bytes: impl Into<Bytes>) {
        lock(&self.0.data).insert(name.to_owned(), bytes.into());
    }

    /// Adds a file and its folders, or replaces one.
    pub fn add_file(&self, path: impl AsRef<Path>, bytes: impl Into<Vec<u8>>) {
        let path = path.as_ref();
        lock(&self.0.folders).extend(path.ancestors().skip(1).map(Path::to_owned));
        lock(&self.0.files).insert(path.to_owned(), bytes.into());
    }

    /// A file's bytes, if there is such a file.
    pub fn file(&self, path: impl AsRef<Path>) -> Option<Vec<u8>> {
        lock(&self.0.files).get(plain(path.as_ref())).cloned()
    }
}

impl Host for Memory {
    fn data(&self, name: &str) -> Result<Bytes, HostError> {
        let missing = || HostError::MissingData { name: name.to_owned() };
        lock(&self.0.data).get(name).cloned().ok_or_else(missing)
    }

    fn store(&self) -> Option<&dyn Store> {
        Some(self)
    }

    fn cache(&self) -> Option<&dyn Cache> {
        None
    }

    fn files(&self) -> Option<&dyn Files> {
        Some(self)
    }

    fn random(&self) -> u64 {
        xxh3_64(&self.0.draws.fetch_add(1, Ordering::Relaxed).to_le_bytes())
    }

    fn memory_budget(&self) -> usize {
        MEMORY_BUDGET
    }
}

impl Store for Memory {
    fn keys(&self) -> Vec<String> {
        lock(&self.0.store).keys().cloned().collect()
    }

    fn contains(&self, key: &str) -> bool {
        lock(&self.0.store).contains_key(key)
    }

    fn read(&self, key: &str) -> Result<Stored, HostError> {
        let missing = || HostError::NoSuchFile { action: Action::Read, path: key.to_owned() };
        lock(&self.0.store).get(key).cloned().ok_or_else(missing)
    }

    fn lock(&self) -> Result<WriteLock<'_>, HostError> {
        Ok(Box::new(lock(&self.0.writer)))
    }

    fn write(&self, key: &str, bytes: &[u8]) -> Result<(), HostError> {
        let stored = Stored {
            bytes: bytes.to_vec().into(),
            checksum: xxh3_64(bytes),
            version: STORE_VERSION,
            repair: None,
        };
        lock(&self.0.store).insert(key.to_owned(), stored);
        Ok(())
    }

    fn remove(&self, key: &str) -> Result<(), HostError> {
        lock(&self.0.store).remove(key);
        Ok(())
    }
}

impl Files for Memory {
    fn metadata(&self, path: &Path) -> io::Result<Metadata> {
        let path = plain(path);
        let length = lock(&self.0.files).get(path).map(Vec::len);
        let kind = match length {
            Some(_) => FileKind::File,
            None if path == Path::new("") || lock(&self.0.folders).contains(path) => {
                FileKind::Folder
            }
            None => return Err(io::ErrorKind::NotFound.into()),
        };
        let length = length.unwrap_or(0) as u64;
        Ok(Metadata { kind, real_path: path.to_owned(), length, read_only: false, version: None })
    }

    fn read(&self, path: &Path, most: usize) -> io::Result<Vec<u8>> {
        let mut bytes = self.file(path).ok_or(io::ErrorKind::NotFound)?;
        bytes.truncate(most);
        Ok(bytes)
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<PathBuf>> {
        let files = lock(&self.0.files);
        Ok(files.keys().filter(|file| file.starts_with(plain(folder))).cloned().collect())
    }

    fn make_folder(&self, folder: &Path) -> io::Result<()> {
        lock(&self.0.folders).extend(plain(folder).ancestors().map(Path::to_owned));
        Ok(())
    }

    fn write(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        self.add_file(plain(path), bytes);
        Ok(())
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        lock(&self.0.files).remove(plain(path)).map(drop).ok_or(io::ErrorKind::NotFound.into())
    }
}

/// `./name` is how a user says that a name is a file's.
fn plain(path: &Path) -> &Path {
    path.strip_prefix(".").unwrap_or(path)
}

/// Every value here is valid even after a panic.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
