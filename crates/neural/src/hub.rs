//! Fetching a model by name from Hugging Face.
//!
//! hf-hub gives the addresses, the client with the user's token, and the cache's layout. The
//! transfer is written here, because hf-hub's own has no time-out, cannot be stopped, keeps whatever
//! comes, and needs headers that some mirrors leave out of their answer to a GET.

use std::env;
use std::fmt::Display;
use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};
use std::pin::pin;
use std::time::{Duration, Instant};

use hf_hub::api::tokio::{Api, ApiBuilder};
use hf_hub::{Cache, Repo, RepoType};
use reqwest::StatusCode;
use reqwest::header::{CONTENT_TYPE, RANGE};
use wordwright_lexicon::Control;

use crate::error::NeuralError;
use crate::files::{
    CONFIG_FILE, DEFAULT_MODEL, DEFAULT_REVISION, TOKENIZER_FILE, WEIGHTS_FILE, is_whole,
};

/// How often a wait looks at its control.
const GLANCE: Duration = Duration::from_millis(100);

/// A server of models, and the cache in which their files are kept.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Hub {
    /// The server's address.
    pub endpoint: String,
    /// The cache, which is laid out as that of Hugging Face's own clients.
    pub cache: PathBuf,
    /// Whether only the cache may be used.
    pub is_offline: bool,
    /// How long the server may be silent.
    pub timeout: Duration,
}

impl Hub {
    /// Hugging Face, with a cache in the folder `home` and a time-out of 30 seconds. The variables
    /// `HF_ENDPOINT`, `HF_HOME`, `HF_HUB_CACHE`, `HF_HUB_OFFLINE` and `HF_HUB_DOWNLOAD_TIMEOUT`
    /// change that as they do for its own clients.
    pub fn new(home: &Path) -> Self {
        Self::with_variables(home, |name| env::var(name).ok())
    }

    /// As [`new`](Self::new), with `variable` in place of the environment.
    pub fn with_variables(home: &Path, variable: impl Fn(&str) -> Option<String>) -> Self {
        let variable = |name| variable(name).filter(|value| !value.is_empty());
        let home = variable("HF_HOME").map_or_else(|| home.to_owned(), PathBuf::from);
        let endpoint = variable("HF_ENDPOINT").unwrap_or_else(|| "https://huggingface.co".into());
        let offline = variable("HF_HUB_OFFLINE").unwrap_or_default().to_ascii_lowercase();
        let seconds = variable("HF_HUB_DOWNLOAD_TIMEOUT").and_then(|text| text.parse().ok());
        Self {
            endpoint: endpoint.trim_end_matches('/').to_owned(),
            cache: variable("HF_HUB_CACHE").map_or_else(|| home.join("hub"), PathBuf::from),
            is_offline: ["1", "on", "yes", "true"].contains(&&*offline),
            timeout: Duration::from_secs(seconds.unwrap_or(30)),
        }
    }

    /// The folder of the model called `owner/name`, with the files that a language model needs.
    ///
    /// # Errors
    /// As [`fetch_files`](Self::fetch_files).
    pub fn fetch(&self, name: &str, control: &Control) -> Result<PathBuf, NeuralError> {
        self.fetch_files(name, &[CONFIG_FILE, TOKENIZER_FILE, WEIGHTS_FILE], control)
    }

    /// The folder of the model called `owner/name`, with these JSON and safetensors `files`.
    ///
    /// The default model has its pinned revision, and any other keeps the one that it had when it
    /// was first fetched. Only files that are missing or damaged are downloaded, and a download
    /// goes on from where the last one ended.
    ///
    /// # Errors
    /// If the name is none, or a file cannot be had whole.
    pub fn fetch_files(
        &self,
        name: &str,
        files: &[&str],
        control: &Control,
    ) -> Result<PathBuf, NeuralError> {
        if !name.split_once('/').is_some_and(|(owner, model)| is_plain(owner) && is_plain(model)) {
            return Err(NeuralError::NotAModelName { name: name.to_owned() });
        }
        let request = Request { hub: self, url: format!("{}/{name}", self.endpoint), control };
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build();
        let runtime = runtime.map_err(|error| request.failure(error))?;
        let folder = runtime.block_on(async {
            let revision = self.revision(name, &request).await?;
            let repo = Repo::with_revision(name.to_owned(), RepoType::Model, revision.clone());
            let folder = Cache::new(self.cache.clone()).repo(repo.clone()).pointer_path(&revision);
            for file in files.iter().filter(|file| !is_whole(&folder.join(file), name, file)) {
                let api = self.api(name, &request)?;
                let request = Request { url: api.repo(repo.clone()).url(file), ..request };
                request
                    .download(&api, &folder.join(file), |part| is_whole(part, name, file))
                    .await?;
            }
            Ok(folder)
        });
        // A look-up of the server's name may still hang.
        runtime.shutdown_background();
        folder
    }

    async fn revision(&self, name: &str, request: &Request<'_>) -> Result<String, NeuralError> {
        if name == DEFAULT_MODEL {
            return Ok(DEFAULT_REVISION.to_owned());
        }
        let repo = Repo::model(name.to_owned());
        let known = fs::read_to_string(self.cache.join(repo.folder_name()).join("refs/main"));
        if let Some(revision) = known.ok().filter(|revision| is_plain(revision)) {
            return Ok(revision);
        }
        let revision = request.wait(self.api(name, request)?.repo(repo.clone()).info()).await?.sha;
        if !is_plain(&revision) {
            return Err(request.damage());
        }
        let cached = Cache::new(self.cache.clone()).repo(repo);
        cached.create_ref(&revision).map_err(|error| request.failure(error))?;
        Ok(revision)
    }

    fn api(&self, name: &str, request: &Request<'_>) -> Result<Api, NeuralError> {
        if self.is_offline {
            return Err(NeuralError::ModelOffline { name: name.to_owned() });
        }
        let builder = ApiBuilder::from_cache(Cache::new(self.cache.clone()));
        builder.with_endpoint(self.endpoint.clone()).build().map_err(|error| request.failure(error))
    }
}

/// Whether a name can go into a path and a URL, and leads nowhere else.
fn is_plain(name: &str) -> bool {
    name.starts_with(|c: char| c.is_ascii_alphanumeric())
        && name.chars().all(|c| c.is_ascii_alphanumeric() || "-_.".contains(c))
}

/// The traffic with one address.
struct Request<'a> {
    hub: &'a Hub,
    url: String,
    control: &'a Control,
}

impl Request<'_> {
    /// Downloads beside `path`, and renames the file once it is known to be whole.
    async fn download(
        &self,
        api: &Api,
        path: &Path,
        is_whole: impl Fn(&Path) -> bool,
    ) -> Result<(), NeuralError> {
        let io = |error| self.failure(error);
        let part = path.with_added_extension("incomplete");
        fs::create_dir_all(path.parent().unwrap_or(path)).map_err(io)?;
        let lock = File::create(path.with_added_extension("lock")).map_err(io)?;
        while let Err(fs::TryLockError::WouldBlock) = lock.try_lock() {
            self.check_control()?;
            tokio::time::sleep(GLANCE).await;
        }
        // Another process may just have finished the work.
        if is_whole(path) {
            return Ok(());
        }
        self.transfer(api, File::options().create(true).append(true).open(&part).map_err(io)?)
            .await?;
        if !is_whole(&part) {
            fs::remove_file(&part).map_err(io)?;
            return Err(self.damage());
        }
        fs::rename(&part, path).map_err(io)
    }

    /// Adds what `file` still lacks.
    async fn transfer(&self, api: &Api, mut file: File) -> Result<(), NeuralError> {
        let io = |error| self.failure(error);
        let mut done = file.metadata().map_err(io)?.len();
        let rest = api.client().get(&self.url).header(RANGE, format!("bytes={done}-"));
        let response = self.wait(rest.send()).await?;
        if response.status() == StatusCode::RANGE_NOT_SATISFIABLE {
            return Ok(());
        }
        let mut response =
            response.error_for_status().map_err(|error| self.failure(error.without_url()))?;
        // A network's sign-in page must not cost what has come so far.
        let kind = response.headers().get(CONTENT_TYPE);
        if kind.is_some_and(|kind| kind.as_bytes().starts_with(b"text/html")) {
            return Err(self.damage());
        }
        if response.status() != StatusCode::PARTIAL_CONTENT {
            file.set_len(0).map_err(io)?;
            done = 0;
        }
        let total = response.content_length().map(|rest| done + rest);
        while let Some(chunk) = self.wait(response.chunk()).await? {
            file.write_all(&chunk).map_err(io)?;
            done += chunk.len() as u64;
            self.control.report("downloading the neural model", done, total);
        }
        Ok(())
    }

    /// Waits for the server, until the time-out or the control ends that.
    async fn wait<T, E: std::error::Error>(
        &self,
        answer: impl Future<Output = Result<T, E>>,
    ) -> Result<T, NeuralError> {
        let (mut answer, start) = (pin!(answer), Instant::now());
        while start.elapsed() <= self.hub.timeout {
            self.check_control()?;
            if let Ok(result) = tokio::time::timeout(GLANCE, &mut answer).await {
                return result.map_err(|error| self.failure(root_cause(&error)));
            }
        }
        let seconds = self.hub.timeout.as_secs_f64();
        Err(NeuralError::DownloadTimedOut { url: self.url.clone(), seconds })
    }

    fn check_control(&self) -> Result<(), NeuralError> {
        match self.control.is_cancelled() {
            true => Err(NeuralError::DownloadStopped { url: self.url.clone() }),
            false => Ok(()),
        }
    }

    fn failure(&self, reason: impl Display) -> NeuralError {
        NeuralError::DownloadFailed { url: self.url.clone(), reason: reason.to_string() }
    }

    fn damage(&self) -> NeuralError {
        NeuralError::DownloadDamaged { url: self.url.clone() }
    }
}

/// The innermost cause, such as a refused connection. The outer ones only say that a request failed.
fn root_cause(error: &dyn std::error::Error) -> &dyn std::error::Error {
    error.source().map_or(error, root_cause)
}
