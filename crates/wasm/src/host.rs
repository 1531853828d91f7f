//! The host in a browser, which has only what its worker has handed it so far.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use wordwright_engine::Control;
use wordwright_engine::host::{
    Action, Bytes, Cache, Files, Host, HostError, Memory, STORE_VERSION, Store, Stored, WriteLock,
    envelope,
};
use xxhash_rust::xxh3::xxh3_64;

const MEMORY_BUDGET: usize = 256 << 20;

/// Clones share their contents.
#[derive(Clone, Debug, Default)]
pub(crate) struct Browser {
    state: Arc<Mutex<State>>,
    /// The files that the page gave with a request, and those that the request wrote.
    pub(crate) files: Memory,
}

#[derive(Debug, Default)]
pub(crate) struct State {
    pub(crate) data: BTreeMap<String, Bytes>,
    /// An entry that the browser keeps, but has not handed over yet, is `None`.
    pub(crate) cache: BTreeMap<String, Option<Bytes>>,
    pub(crate) store: BTreeMap<String, Result<Stored, HostError>>,
    /// The last picture that the browser decoded: its file's hash, its width and its pixels.
    pub(crate) picture: Option<(u64, usize, Vec<u8>)>,
    pub(crate) attempt: Attempt,
}

/// What one try at a request was given, lacked and wrote.
#[derive(Debug, Default)]
pub(crate) struct Attempt {
    pub(crate) control: Control,
    pub(crate) seed: u64,
    pub(crate) has_files: bool,
    pub(crate) wanted_data: BTreeSet<String>,
    pub(crate) wanted_cache: BTreeSet<String>,
    pub(crate) wanted_picture: Option<Vec<u8>>,
    /// The keys of the cache's new entries.
    pub(crate) cached: Vec<String>,
    /// Whole files for the store, or `None` to remove one. They take effect only when the worker
    /// has committed them and handed them back.
    pub(crate) written: BTreeMap<String, Option<Vec<u8>>>,
}

impl Attempt {
    /// Whether something was lacking. If so, nothing made since can be trusted, since the engine
    /// may have taken "not here yet" for "not there".
    pub(crate) fn is_void(&self) -> bool {
        !self.wanted_data.is_empty()
            || !self.wanted_cache.is_empty()
            || self.wanted_picture.is_some()
    }

    fn lack(&self, name: &str) -> HostError {
        self.control.cancel();
        HostError::MissingData { name: name.to_owned() }
    }
}

impl State {
    /// A stored thing, as this attempt has left it.
    fn stored(&self, key: &str) -> Option<Result<Stored, HostError>> {
        match self.attempt.written.get(key) {
            Some(file) => Some(open(key, file.clone()?)),
            None => self.store.get(key).cloned(),
        }
    }
}

impl Browser {
    pub(crate) fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// The contents of a file of the store.
pub(crate) fn open(key: &str, file: Vec<u8>) -> Result<Stored, HostError> {
    envelope::open(&file.into()).map_err(|fault| fault.at(key.to_owned()))
}

/// The file that holds `payload`.
pub(crate) fn seal(payload: &[u8]) -> Vec<u8> {
    [&envelope::header(payload, STORE_VERSION), payload].concat()
}

impl Host for Browser {
    fn data(&self, name: &str) -> Result<Bytes, HostError> {
        let State { data, attempt, .. } = &mut *self.state();
        data.get(name).cloned().ok_or_else(|| {
            attempt.wanted_data.insert(name.to_owned());
            attempt.lack(name)
        })
    }

    fn store(&self) -> Option<&dyn Store> {
        Some(self)
    }

    fn cache(&self) -> Option<&dyn Cache> {
        Some(self)
    }

    fn files(&self) -> Option<&dyn Files> {
        self.state().attempt.has_files.then_some(&self.files)
    }

    fn random(&self) -> u64 {
        let seed = &mut self.state().attempt.seed;
        *seed = xxh3_64(&seed.to_le_bytes());
        *seed
    }

    fn memory_budget(&self) -> usize {
        MEMORY_BUDGET
    }

    fn decode_picture(&self, file: &[u8]) -> Result<Option<(usize, Vec<u8>)>, HostError> {
        let State { picture, attempt, .. } = &mut *self.state();
        match picture {
            Some((hash, width, rgba)) if *hash == xxh3_64(file) => Ok(Some((*width, rgba.clone()))),
            _ => {
                attempt.wanted_picture = Some(file.to_vec());
                Err(attempt.lack("picture"))
            }
        }
    }
}

impl Cache for Browser {
    fn get(&self, key: &str) -> Result<Option<Bytes>, HostError> {
        let State { cache, attempt, .. } = &mut *self.state();
        match cache.get(key) {
            Some(Some(bytes)) => Ok(Some(bytes.clone())),
            Some(None) => {
                attempt.wanted_cache.insert(key.to_owned());
                Err(attempt.lack(key))
            }
            // What would be built now would only be thrown away.
            None if attempt.is_void() => Err(attempt.lack(key)),
            None => Ok(None),
        }
    }

    fn put(&self, key: &str, bytes: &[u8]) -> Result<(), HostError> {
        let State { cache, attempt, .. } = &mut *self.state();
        if !attempt.is_void() {
            cache.insert(key.to_owned(), Some(bytes.to_vec().into()));
            attempt.cached.push(key.to_owned());
        }
        Ok(())
    }
}

impl Store for Browser {
    fn keys(&self) -> Vec<String> {
        let state = self.state();
        let keys: BTreeSet<&String> =
            state.store.keys().chain(state.attempt.written.keys()).collect();
        keys.into_iter().filter(|key| state.stored(key).is_some()).cloned().collect()
    }

    fn contains(&self, key: &str) -> bool {
        self.state().stored(key).is_some()
    }

    fn read(&self, key: &str) -> Result<Stored, HostError> {
        let missing = || Err(HostError::NoSuchFile { action: Action::Read, path: key.to_owned() });
        self.state().stored(key).unwrap_or_else(missing)
    }

    /// Nobody waits. If another tab wrote the same key first, the worker tries the request again.
    fn lock(&self) -> Result<WriteLock<'_>, HostError> {
        Ok(Box::new(()))
    }

    fn write(&self, key: &str, bytes: &[u8]) -> Result<(), HostError> {
        self.state().attempt.written.insert(key.to_owned(), Some(seal(bytes)));
        Ok(())
    }

    fn remove(&self, key: &str) -> Result<(), HostError> {
        self.state().attempt.written.insert(key.to_owned(), None);
        Ok(())
    }
}
