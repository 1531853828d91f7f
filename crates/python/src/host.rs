//! The native host, on which a list that Python holds in memory passes for a file.

use std::collections::VecDeque;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use wordwright_engine::host::{
    Bytes, Cache, FileKind, Files, Host, HostError, Metadata, Native, Store,
};
use xxhash_rust::xxh3::xxh3_64;

/// Past this many bytes, the lists that were used longest ago are dropped.
const MOST_BYTES: usize = 256 << 20;
/// So many lists are kept whatever their size, since one request can name several.
const FEWEST_LISTS: usize = 4;
/// No more are kept, so that looking one up stays quick.
const MOST_LISTS: usize = 256;

type Queue = VecDeque<(String, Arc<[u8]>)>;

/// Lists by a name that is made from their contents, the latest first. They outlive their request,
/// because a response's settings may name one.
#[derive(Clone, Debug, Default)]
pub(crate) struct HeldLists(Arc<Mutex<Queue>>);

impl HeldLists {
    pub(crate) fn hold(&self, bytes: &[u8]) -> String {
        let name = format!("list-{:016x}", xxh3_64(bytes));
        if self.get(Path::new(&name)).is_none() {
            let mut queue = self.queue();
            queue.push_front((name.clone(), bytes.into()));
            let mut total = 0;
            let fitting = queue.iter().take(MOST_LISTS).take_while(|(_, list)| {
                total += list.len();
                total <= MOST_BYTES
            });
            let kept = fitting.count().max(FEWEST_LISTS);
            queue.truncate(kept);
        }
        name
    }

    /// A copy for a forked process, in which the lock may be held for ever.
    pub(crate) fn inherited(&self) -> Self {
        Self(Arc::new(Mutex::new(self.0.try_lock().map(|own| own.clone()).unwrap_or_default())))
    }

    fn get(&self, path: &Path) -> Option<Arc<[u8]>> {
        let mut queue = self.queue();
        let place = queue.iter().position(|(name, _)| path.as_os_str() == name.as_str())?;
        let entry = queue.remove(place)?;
        queue.push_front(entry.clone());
        Some(entry.1)
    }

    fn queue(&self) -> MutexGuard<'_, Queue> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

#[derive(Debug)]
pub(crate) struct PythonHost {
    native: Native,
    lists: HeldLists,
}

impl PythonHost {
    pub(crate) fn new(lists: HeldLists) -> Self {
        Self { native: Native::new(), lists }
    }

    fn disk(&self) -> io::Result<&dyn Files> {
        self.native.files().ok_or(io::ErrorKind::Unsupported.into())
    }
}

impl Host for PythonHost {
    fn data(&self, name: &str) -> Result<Bytes, HostError> {
        self.native.data(name)
    }

    fn store(&self) -> Option<&dyn Store> {
        self.native.store()
    }

    fn cache(&self) -> Option<&dyn Cache> {
        self.native.cache()
    }

    fn files(&self) -> Option<&dyn Files> {
        Some(self)
    }

    fn random(&self) -> u64 {
        // The native host draws on its thread's state, which forked processes have in common.
        xxh3_64(&[self.native.random(), std::process::id().into()].map(u64::to_le_bytes).concat())
    }

    fn memory_budget(&self) -> usize {
        self.native.memory_budget()
    }
}

impl Files for PythonHost {
    fn metadata(&self, path: &Path) -> io::Result<Metadata> {
        let Some(list) = self.lists.get(path) else { return self.disk()?.metadata(path) };
        Ok(Metadata {
            kind: FileKind::File,
            real_path: path.to_owned(),
            length: list.len() as u64,
            read_only: true,
            // Other contents have another name.
            version: Some(String::new()),
        })
    }

    fn read(&self, path: &Path, most: usize) -> io::Result<Vec<u8>> {
        match self.lists.get(path) {
            Some(list) => Ok(list[..most.min(list.len())].to_vec()),
            None => self.disk()?.read(path, most),
        }
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<PathBuf>> {
        self.disk()?.list(folder)
    }

    fn make_folder(&self, folder: &Path) -> io::Result<()> {
        self.disk()?.make_folder(folder)
    }

    fn write(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        self.disk()?.write(path, bytes)
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        self.disk()?.remove(path)
    }
}
