//! One worker's engine, and its attempts at requests.

use std::mem;
use std::path::Path;

use wasm_bindgen::prelude::*;
use wordwright_engine::host::Files;
use wordwright_engine::{AnyRequest, Cost, Engine, Error, Share, parse_fields};
use xxhash_rust::xxh3::xxh3_64;

use crate::host::{self, Attempt, Browser};
use crate::watch;

/// An engine, and all that it has been handed.
#[wasm_bindgen]
#[derive(Debug)]
pub struct Session {
    host: Browser,
    engine: Engine,
    /// The next attempt's share of its work, and the notes from which that may be merged.
    share: Share,
    notes: Vec<Vec<u8>>,
}

/// Who should do a request's work.
#[wasm_bindgen]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effort {
    /// The worker for hints.
    Quick,
    /// A worker of its own.
    Long,
    /// Several workers, if there are any.
    Shared,
}

/// What came of an attempt at a request.
#[wasm_bindgen(getter_with_clone)]
#[derive(Debug, Default)]
pub struct Outcome {
    /// The line that `batch` would give, unless something was lacking.
    pub reply: Option<String>,
    /// The built-in data to hand over before the next attempt.
    pub wanted_data: Vec<String>,
    /// The cache's entries to hand over before the next attempt.
    pub wanted_cache: Vec<String>,
    /// A picture's file, to decode before the next attempt.
    pub wanted_picture: Option<Vec<u8>>,
    /// The keys of the cache's new entries.
    pub cached: Vec<String>,
    /// The changes to the store, which must be committed before the reply is given.
    pub stored: Vec<Written>,
    /// The request's files, as it left them.
    pub files: Vec<Written>,
    /// What a part of shared work found, in place of a reply.
    pub notes: Option<Vec<u8>>,
}

/// A file that a request wrote or removed.
#[wasm_bindgen(getter_with_clone)]
#[derive(Clone, Debug)]
pub struct Written {
    /// Its path, or its key in the store.
    pub name: String,
    /// Its contents, unless it was removed.
    pub bytes: Option<Vec<u8>>,
}

#[wasm_bindgen]
impl Session {
    /// An engine with no data yet.
    #[wasm_bindgen(constructor)]
    #[expect(clippy::new_without_default, reason = "only JavaScript calls it")]
    pub fn new() -> Self {
        let host = Browser::default();
        let engine = Engine::with_host(host.clone());
        Self { host, engine, share: Share::default(), notes: Vec::new() }
    }

    /// Hands over a piece of built-in data.
    pub fn add_data(&self, name: String, bytes: Vec<u8>) {
        self.host.state().data.insert(name, bytes.into());
    }

    /// Hands over the pixels of a picture's file, or none if it is damaged.
    pub fn add_picture(&self, file: &[u8], width: usize, rgba: Vec<u8>) {
        self.host.state().picture = Some((xxh3_64(file), width, rgba));
    }

    /// Says that the browser's cache has an entry, which an attempt may then ask for.
    pub fn offer_cached(&self, key: String) {
        self.host.state().cache.entry(key).or_default();
    }

    /// Hands over an entry of the cache. One that is gone or damaged will be built again.
    pub fn add_cached(&self, key: String, file: Option<Vec<u8>>) {
        let cache = &mut self.host.state().cache;
        match file.and_then(|file| host::open(&key, file).ok()) {
            Some(entry) => cache.insert(key, Some(entry.bytes)),
            None => cache.remove(&key),
        };
    }

    /// An entry of the cache, as a file to keep.
    pub fn cached(&self, key: &str) -> Option<Vec<u8>> {
        Some(host::seal(self.host.state().cache.get(key)?.as_ref()?))
    }

    /// Hands over a file of the store, or says that it is gone.
    pub fn set_stored(&self, key: String, file: Option<Vec<u8>>) {
        let store = &mut self.host.state().store;
        match file.map(|file| host::open(&key, file)) {
            Some(contents) => store.insert(key, contents),
            None => store.remove(&key),
        };
    }

    /// The error line for a file that the store could not read, if it is such a file.
    pub fn fault_of_stored(name: &str, file: Vec<u8>) -> Option<String> {
        Some(Error::from(host::open(name, file).err()?).to_json())
    }

    /// Gives the next attempt a file that it may name.
    pub fn add_file(&self, path: &str, bytes: Vec<u8>) {
        self.host.files.add_file(path, bytes);
    }

    /// Has the next attempt do only the part with this number, from 0, of so many.
    pub fn set_part(&mut self, number: u32, parts: u32) {
        self.share = Share::part(number.into(), parts.into());
    }

    /// Gives the next attempt the notes of one part, from which it makes the whole answer.
    pub fn add_notes(&mut self, notes: Vec<u8>) {
        self.notes.push(notes);
    }

    /// Who should do a request's work.
    pub fn effort(&self, op: &str, fields: &str) -> Effort {
        match self.request(op, fields) {
            Ok(AnyRequest { cost: Cost::Long, is_shared: true, .. }) => Effort::Shared,
            Ok(AnyRequest { cost: Cost::Long, .. }) => Effort::Long,
            _ => Effort::Quick,
        }
    }

    /// Tries to answer a request, whose fields are JSON. Random choices follow from `seed`.
    pub fn attempt(&mut self, op: &str, fields: &str, seed: u64, has_files: bool) -> Outcome {
        let attempt = Attempt { control: watch::control(), seed, has_files, ..Attempt::default() };
        self.make(attempt, op, fields)
    }

    /// Times the workload of `wordwright bench` with this number, if there is one, and gives its
    /// row as JSON. All the data must have been handed over.
    pub fn bench(&self, number: usize) -> Result<Option<String>, JsError> {
        let Some(workload) = wordwright_bench::workloads().nth(number) else { return Ok(None) };
        Ok(Some(serde_json::to_string(&workload.time(&self.engine, false)?)?))
    }
}

impl Session {
    fn request(&self, op: &str, fields: &str) -> Result<AnyRequest, Error> {
        self.engine.route(op)?.request(parse_fields(fields)?)
    }

    fn make(&mut self, attempt: Attempt, op: &str, fields: &str) -> Outcome {
        let (own, notes) = (mem::take(&mut self.share), mem::take(&mut self.notes));
        let share = if notes.is_empty() { own } else { Share::merged(notes).unwrap_or_default() };
        let control = attempt.control.with_share(share.clone());
        self.host.state().attempt = attempt;
        let answer = self.request(op, fields).and_then(|own| self.engine.answer(&own, &control));
        let (attempt, files) = (mem::take(&mut self.host.state().attempt), self.take_files());
        if attempt.is_void() {
            // The engine may remember something that it made without what was lacking.
            self.engine = Engine::with_host(self.host.clone());
            return Outcome {
                wanted_data: attempt.wanted_data.into_iter().collect(),
                wanted_cache: attempt.wanted_cache.into_iter().collect(),
                wanted_picture: attempt.wanted_picture,
                cached: attempt.cached,
                ..Outcome::default()
            };
        }
        self.host.state().picture = None;
        if share.is_part() && answer.is_ok() {
            return Outcome {
                notes: Some(share.to_bytes()),
                cached: attempt.cached,
                ..Outcome::default()
            };
        }
        let stored = attempt.written.into_iter().map(|(name, bytes)| Written { name, bytes });
        Outcome {
            reply: Some(answer.map_or_else(|error| error.to_json(), |reply| reply.to_json())),
            cached: attempt.cached,
            stored: stored.collect(),
            files,
            ..Outcome::default()
        }
    }

    fn take_files(&self) -> Vec<Written> {
        let files = &self.host.files;
        let take = |path: &Path| {
            let bytes = files.file(path);
            files.remove(path).ok().map(|()| Written { name: path.display().to_string(), bytes })
        };
        files.list(Path::new("")).iter().flatten().filter_map(|path| take(path)).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const FIND: &str = r#"{"rack": "egleb", "language": "tr"}"#;

    fn attempt(session: &mut Session, op: &str, fields: &str) -> Outcome {
        session.make(Attempt { has_files: true, ..Attempt::default() }, op, fields)
    }

    fn with_turkish() -> Session {
        let session = Session::new();
        session.add_data("words/turkish".into(), wordwright_data_words::TURKISH.to_vec());
        session.add_data("offensive/tr".into(), wordwright_data_words::OFFENSIVE_TURKISH.into());
        session
    }

    #[test]
    fn an_attempt_names_the_data_that_it_lacks_and_gives_no_reply() {
        let outcome = attempt(&mut Session::new(), "words/find", FIND);
        assert_eq!((outcome.reply, outcome.wanted_data), (None, vec!["words/turkish".into()]));
        assert!(attempt(&mut with_turkish(), "words/find", FIND).reply.unwrap().contains("belge"));
    }

    #[test]
    fn a_kept_index_is_asked_for_and_a_damaged_one_is_built_again() {
        let mut first = with_turkish();
        let built = attempt(&mut first, "words/find", FIND);
        let [key] = &built.cached[..] else { panic!("{:?}", built.cached) };
        let whole = first.cached(key).unwrap();
        for (file, is_built_again) in [(whole[..100].to_vec(), true), (whole, false)] {
            let mut next = with_turkish();
            next.offer_cached(key.clone());
            assert_eq!(attempt(&mut next, "words/find", FIND).wanted_cache, built.cached);
            next.add_cached(key.clone(), Some(file));
            let outcome = attempt(&mut next, "words/find", FIND);
            assert_eq!(outcome.reply, built.reply);
            assert_eq!(outcome.cached.contains(key), is_built_again);
        }
    }

    #[test]
    fn a_write_counts_only_once_it_is_handed_back() {
        let mut session = with_turkish();
        session.add_file("mine.txt", b"belge\n".to_vec());
        let add = r#"{"name": "mine", "lexicon": "mine.txt", "language": "tr"}"#;
        let Written { name, bytes } = attempt(&mut session, "lexicon/add", add).stored.remove(0);
        let find = r#"{"rack": "egleb", "lexicon": "mine"}"#;
        assert!(attempt(&mut session, "words/find", find).reply.unwrap().contains("not_found"));
        session.set_stored(name, bytes);
        assert!(attempt(&mut session, "words/find", find).reply.unwrap().contains("belge"));
    }
}
