//! A request's control and warnings, and the host's data, cache and seeds.

use std::any::Any;
use std::fmt;
use std::path::PathBuf;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use crate::traits::Host;
use wordwright_lexicon::{Bytes, Control};

use super::memo::Memo;
use crate::error::Error;
use crate::fail;
use crate::message::Message;

/// What all of an engine's requests share.
pub struct Shared {
    pub(super) host: Box<dyn Host>,
    memo: Memo,
    /// Whether requests may name files and change the store.
    pub is_trusting: bool,
}

impl Shared {
    /// A host with nothing loaded yet, for requests that are trusted.
    pub fn new(host: impl Host + 'static) -> Self {
        Self { host: Box::new(host), memo: Memo::default(), is_trusting: true }
    }
}

impl fmt::Debug for Shared {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.host.fmt(formatter)
    }
}

/// One request's view of a host.
pub struct Scope<'a> {
    pub(super) shared: &'a Shared,
    control: Control,
    warnings: Mutex<Vec<Message>>,
    /// The files that this request has read, none of which it may overwrite.
    inputs: Mutex<Vec<PathBuf>>,
}

impl<'a> Scope<'a> {
    /// The scope of a new request.
    pub fn new(shared: &'a Shared, control: &Control) -> Self {
        let control = control.with_memory(control.memory().min(shared.host.memory_budget()));
        Self { shared, control, warnings: Mutex::default(), inputs: Mutex::default() }
    }

    /// The budgets of time and memory, the stop switch and the progress callback.
    pub fn control(&self) -> &Control {
        &self.control
    }

    /// Tells the user something beside the response, once.
    pub fn warn(&self, warning: impl Into<Message>) {
        let warning = warning.into();
        let mut warnings = self.warnings.lock().unwrap_or_else(PoisonError::into_inner);
        if !warnings.contains(&warning) {
            warnings.push(warning);
        }
    }

    /// The warnings so far.
    pub fn into_warnings(self) -> Vec<Message> {
        self.warnings.into_inner().unwrap_or_else(PoisonError::into_inner)
    }

    pub(super) fn inputs(&self) -> MutexGuard<'_, Vec<PathBuf>> {
        self.inputs.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// A piece of built-in data. In a browser it may not have come yet, so pass the error on.
    pub fn data(&self, name: &str) -> Result<Bytes, Error> {
        Ok(self.shared.host.data(name)?)
    }

    /// See [`Host::decode_picture`].
    pub fn decode_picture(&self, file: &[u8]) -> Result<Option<(usize, Vec<u8>)>, Error> {
        Ok(self.shared.host.decode_picture(file)?)
    }

    /// The request's seed, or a random one. That has 32 bits, so it is short to type again and
    /// survives a JSON reader that knows only floating point.
    pub fn seed(&self, seed: Option<u64>) -> u64 {
        seed.unwrap_or_else(|| self.shared.host.random() >> 32)
    }

    /// Where downloaded models are kept, if the host has a place for them.
    pub fn model_cache(&self) -> Option<PathBuf> {
        self.shared.host.cache()?.models()
    }

    /// A value that stays in memory between requests. `key` must cover all that it depends on.
    pub fn memo<T: Any + Send + Sync>(
        &self,
        key: &str,
        build: impl FnOnce() -> Result<T, Error>,
    ) -> Result<Arc<T>, Error> {
        self.shared.memo.get(key, build)
    }

    /// As [`memo`](Self::memo), for a value that the host's cache keeps too. `open` uses the bytes
    /// that `build` made, and gives `None` if they do not suit it.
    ///
    /// `key` is part of a file name. It holds the version of the bytes' layout and the
    /// fingerprint of what they are made from, as in `dawg1-3fa2...`.
    pub fn cached<T: Any + Send + Sync>(
        &self,
        key: &str,
        build: impl FnOnce() -> Result<Bytes, Error>,
        open: impl Fn(Bytes) -> Option<T>,
    ) -> Result<Arc<T>, Error> {
        let cache = self.shared.host.cache();
        self.memo(key, || {
            let kept = cache.map_or(Ok(None), |cache| cache.get(key))?;
            if let Some(value) = kept.and_then(&open) {
                return Ok(value);
            }
            let bytes = build()?;
            if let Some(Err(error)) = cache.map(|cache| cache.put(key, &bytes)) {
                self.warn(&error);
            }
            open(bytes).ok_or_else(|| fail!(Internal, "bad_index", "cannot open {key}", key))
        })
    }
}
