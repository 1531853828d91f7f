//! What stays in memory between requests.

use std::any::{Any, TypeId};
use std::sync::Arc;
use std::time::Duration;

use quick_cache::sync::{Cache, GuardResult};

use crate::error::Error;

/// Values are lexicons, indexes and models. This many cover every game in a few languages.
const CAPACITY: usize = 48;

/// Values by type and key, of which the least used is dropped first.
pub(super) struct Memo(Cache<(TypeId, String), Arc<dyn Any + Send + Sync>>);

impl Default for Memo {
    fn default() -> Self {
        Self(Cache::new(CAPACITY))
    }
}

impl Memo {
    /// The value for `key`, made by `build` if need be. Other callers for that key wait for it.
    pub(super) fn get<T: Any + Send + Sync>(
        &self,
        key: &str,
        build: impl FnOnce() -> Result<T, Error>,
    ) -> Result<Arc<T>, Error> {
        // A rayon worker may be the builder itself, running stolen work, so it must not wait.
        let patience = rayon::current_thread_index().map(|_| Duration::ZERO);
        match self.0.get_value_or_guard(&(TypeId::of::<T>(), key.to_owned()), patience) {
            GuardResult::Value(value) => Ok(value.downcast().expect("the key holds the type")),
            GuardResult::Timeout => build().map(Arc::new),
            GuardResult::Guard(guard) => {
                let value = Arc::new(build()?);
                // A value that is not kept is only built again.
                let _ = guard.insert(value.clone());
                Ok(value)
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_rayon_worker_does_not_wait_for_itself() {
        let memo = Memo::default();
        let pool = rayon::ThreadPoolBuilder::new().num_threads(1).build().unwrap();
        let nested = pool.install(|| memo.get("a", || Ok(*memo.get("a", || Ok(1))? + 1)));
        assert_eq!((*nested.unwrap(), *memo.get("a", || Ok(3)).unwrap()), (2, 2));
    }
}
