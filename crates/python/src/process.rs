//! What lasts as long as a process: the engine, its threads and the lists that were held.

use std::sync::{Mutex, OnceLock, PoisonError};

use pyo3::Python;
use rayon::{ThreadPool, ThreadPoolBuilder};
use wordwright_engine::{Engine, Error, fail};

use crate::host::{HeldLists, PythonHost};

pub(crate) struct Process {
    id: u32,
    pub(crate) engine: Engine,
    pub(crate) lists: HeldLists,
    /// A forked process has rayon's global pool without its threads, so it needs another.
    own_pool: Option<OnceLock<Result<ThreadPool, Error>>>,
}

impl Process {
    /// This process's state. That of a parent is left alone, since its locks may be held by threads
    /// that were not copied. Python forks only while it holds the GIL, so the lock here never is.
    pub(crate) fn current(_: Python<'_>) -> &'static Self {
        static CURRENT: Mutex<Option<&'static Process>> = Mutex::new(None);
        let mut current = CURRENT.lock().unwrap_or_else(PoisonError::into_inner);
        let id = std::process::id();
        if let Some(process) = current.filter(|process| process.id == id) {
            return process;
        }
        let lists = current.map(|parent| parent.lists.inherited()).unwrap_or_default();
        let engine = Engine::with_host(PythonHost::new(lists.clone()));
        let own_pool = current.is_some().then(OnceLock::new);
        current.insert(Box::leak(Box::new(Self { id, engine, lists, own_pool })))
    }

    /// Does `work` with this process's threads at its service.
    pub(crate) fn on_pool<T: Send>(
        &self,
        work: impl FnOnce() -> Result<T, Error> + Send,
    ) -> Result<T, Error> {
        // A pool's thread that waited for another pool would start a player's next turn meanwhile.
        let is_on_a_pool = rayon::current_thread_index().is_some();
        let Some(pool) = self.own_pool.as_ref().filter(|_| !is_on_a_pool) else { return work() };
        pool.get_or_init(new_pool).as_ref().map_err(Error::clone)?.install(work)
    }
}

/// A pool with a thread for each core.
pub(crate) fn new_pool() -> Result<ThreadPool, Error> {
    ThreadPoolBuilder::new().build().map_err(no_threads)
}

pub(crate) fn no_threads(cause: impl ToString) -> Error {
    fail!(Unavailable, "no_threads", "cannot start a thread: {cause}", cause = cause.to_string())
}
