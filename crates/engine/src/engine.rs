//! The engine: a host, and what stays loaded between requests.

#[cfg(feature = "native")]
use wordwright_host::Native;
use wordwright_host::{Error, Host, Scope, Shared, fail, message};
use wordwright_lexicon::{Control, Lexicon};

use crate::context::Context;
use crate::operation::{Operation, Reply};
use crate::source::{Purpose, WordSource};

/// Answers requests. It keeps lexicons and models loaded, so make one and share it between threads.
///
/// Long work runs on [rayon](https://docs.rs/rayon)'s current thread pool.
#[derive(Debug)]
pub struct Engine(Shared);

#[cfg(feature = "native")]
impl Engine {
    /// An engine with its cache and its store in the platform's usual folders, or both under
    /// `WORDWRIGHT_HOME` if that is set. No folder is made until something is written.
    pub fn new() -> Self {
        Self::with_host(Native::new())
    }

    /// An engine with its cache and its store under `home`.
    pub fn with_home(home: impl AsRef<std::path::Path>) -> Self {
        Self::with_host(Native::with_home(home.as_ref()))
    }

    /// An engine with no cache and no store. It builds its indexes anew in each process.
    pub fn in_memory() -> Self {
        Self::with_host(Native::with_folders(None, None))
    }
}

#[cfg(feature = "native")]
impl Default for Engine {
    fn default() -> Self {
        Self::new()
    }
}

impl Engine {
    /// An engine that takes its data, its store and its files from `host`.
    pub fn with_host(host: impl Host + 'static) -> Self {
        Self(Shared::new(host))
    }

    /// This engine, for requests from strangers: they can name built-in and stored things, but
    /// can neither name a file nor change the store.
    #[must_use]
    pub fn without_files(mut self) -> Self {
        self.0.is_trusting = false;
        self
    }

    /// Answers a request, and drops any warnings.
    pub fn run<O: Operation>(&self, request: &O) -> Result<O::Response, Error> {
        Ok(self.run_with(request, &Control::new())?.response)
    }

    /// Answers a request under a [`Control`], which can stop it and hear its progress.
    pub fn run_with<O: Operation>(
        &self,
        request: &O,
        control: &Control,
    ) -> Result<Reply<O::Response>, Error> {
        if O::WRITES_STORE && !self.is_trusting() {
            return Err(fail!(
                Unavailable,
                "not_offered",
                "{op} is not offered here",
                op = O::NAME
            ));
        }
        self.reply(control, |context| request.execute(context))
    }

    /// The words of a source, for work with the games' own crates. As in a study, the marked words
    /// are left out only if `family` is `Some(true)`.
    pub fn lexicon(&self, source: &WordSource, purpose: Purpose) -> Result<Lexicon, Error> {
        Ok(self.reply(&Control::new(), |context| context.study_lexicon(source, purpose))?.response)
    }

    /// Whether requests may name files and change the store.
    pub(crate) fn is_trusting(&self) -> bool {
        self.0.is_trusting
    }

    /// What `work` gives in a new context, with its warnings.
    pub(crate) fn reply<R>(
        &self,
        control: &Control,
        work: impl FnOnce(&Context<'_>) -> Result<R, Error>,
    ) -> Result<Reply<R>, Error> {
        let context = Context(Scope::new(&self.0, control));
        let response = work(&context)?;
        if control.should_stop() {
            context.warn(message!("stopped_early", "stopped early; this is the result so far"));
        }
        let warning_details = context.0.into_warnings();
        let warnings = warning_details.iter().map(ToString::to_string).collect();
        Ok(Reply { response, warnings, warning_details })
    }
}
