//! What the user has added, by kind and name.

use std::any::Any;
use std::fmt;
use std::path::Path;
use std::sync::Arc;

use crate::traits::{FileKind, Store, Stored};
use serde::Serialize;
use wordwright_lexicon::{MAX_TEXT_BYTES, unpack};

use super::files::Input;
use super::state::Scope;
use crate::error::Error;
use crate::{fail, message};

const MAX_NAME_CHARACTERS: usize = 48;

/// The kinds of thing that can be stored. Each has names of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Kind {
    /// A word list.
    Lexicon,
    /// Past Wheel of Fortune puzzles.
    Archive,
    /// A rule set of either game.
    Rules,
    /// Scrabble leave values.
    Leaves,
    /// The name of a language's default list, under the language's code.
    DefaultList,
    /// A learner's progress in the quizzes.
    Progress,
}

impl Kind {
    /// The start of its keys in the store, its noun, and the kind of file that it is read from.
    fn facts(self) -> (&'static str, &'static str, Input) {
        match self {
            Self::Lexicon => ("lexicon-", "lexicon", Input::WordList),
            Self::Archive => ("archive-", "puzzle archive", Input::Archive),
            Self::Rules => ("rules-", "rule set", Input::Rules),
            Self::Leaves => ("leaves-", "leave table", Input::Leaves),
            Self::DefaultList => ("default-", "default list", Input::Rules),
            Self::Progress => ("progress-", "quiz progress", Input::Archive),
        }
    }

    /// The kind of file that it is read from.
    pub fn input(self) -> Input {
        self.facts().2
    }

    /// Names ignore ASCII case, as some file systems do.
    fn key(self, name: &str) -> Result<String, Error> {
        let is_valid = name.starts_with(char::is_alphanumeric)
            && name.chars().count() <= MAX_NAME_CHARACTERS
            && name.chars().all(|c| c.is_alphanumeric() || matches!(c, '-' | '_'));
        if !is_valid {
            let error = fail!(
                InvalidInput,
                "bad_name",
                "'{name}' cannot be a name: use 1 to {limit} letters, digits, hyphens and underscores, the first a letter or digit",
                name,
                limit = MAX_NAME_CHARACTERS
            );
            return Err(error);
        }
        Ok(format!("{}{}", self.facts().0, name.to_ascii_lowercase()))
    }
}

impl fmt::Display for Kind {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(self.facts().1)
    }
}

/// A request's view of the host's store.
pub struct NamedStore<'a>(&'a Scope<'a>);

impl NamedStore<'_> {
    /// Whether a thing of this kind and name is stored.
    pub fn contains(&self, kind: Kind, name: &str) -> bool {
        self.host().is_ok_and(|store| kind.key(name).is_ok_and(|key| store.contains(&key)))
    }

    /// The names of one kind, in order.
    pub fn names(&self, kind: Kind) -> Vec<String> {
        let keys = self.host().map(|store| store.keys()).unwrap_or_default();
        let name = |key: &String| Some(key.strip_prefix(kind.facts().0)?.to_owned());
        let mut names: Vec<String> = keys.iter().filter_map(name).collect();
        names.sort();
        names
    }

    /// A stored thing. If a copy of it had to be restored, a warning says so.
    pub fn read(&self, kind: Kind, name: &str) -> Result<Stored, Error> {
        let key = self.existing_key(kind, name)?;
        let stored = self.host()?.read(&key)?;
        stored.repair.iter().for_each(|repair| self.0.warn(repair));
        Ok(stored)
    }

    /// The version of the store's format under which a thing was stored, if it was.
    pub fn version(&self, kind: Kind, name: &str) -> Result<Option<u64>, Error> {
        self.contains(kind, name).then(|| Ok(self.read(kind, name)?.version)).transpose()
    }

    /// Refuses what [`put`](Self::put) would refuse, so that long work can ask before it starts.
    pub fn check_name(&self, kind: Kind, name: &str, replace: bool) -> Result<(), Error> {
        let key = kind.key(name)?;
        if self.host()?.contains(&key) && !replace {
            return Err(fail!(
                InvalidInput,
                "name_taken",
                "the {kind} '{name}' exists; use `replace` to overwrite it",
                kind,
                name
            ));
        }
        Ok(())
    }

    /// Stores a thing. If this fails or is cut short, what was there is still there.
    pub fn put(&self, kind: Kind, name: &str, bytes: &[u8], replace: bool) -> Result<(), Error> {
        let (key, store) = (kind.key(name)?, self.host()?);
        let _lock = store.lock()?;
        self.check_name(kind, name, replace)?;
        Ok(store.write(&key, bytes)?)
    }

    /// Replaces a stored thing with what `change` makes of it, while other writers wait.
    pub fn update<T>(
        &self,
        kind: Kind,
        name: &str,
        change: impl FnOnce(Stored) -> Result<(Vec<u8>, T), Error>,
    ) -> Result<T, Error> {
        self.existing_key(kind, name)?;
        self.put_with(kind, name, |old| change(old.map_or_else(|| self.read(kind, name), Ok)?))
    }

    /// As [`update`](Self::update), for a thing that may not be stored yet.
    pub fn put_with<T>(
        &self,
        kind: Kind,
        name: &str,
        change: impl FnOnce(Option<Stored>) -> Result<(Vec<u8>, T), Error>,
    ) -> Result<T, Error> {
        let (key, store) = (kind.key(name)?, self.host()?);
        let _lock = store.lock()?;
        let (bytes, result) =
            change(store.contains(&key).then(|| self.read(kind, name)).transpose()?)?;
        store.write(&key, &bytes)?;
        Ok(result)
    }

    /// Deletes a stored thing.
    pub fn remove(&self, kind: Kind, name: &str) -> Result<(), Error> {
        let (key, store) = (self.existing_key(kind, name)?, self.host()?);
        let _lock = store.lock()?;
        Ok(store.remove(&key)?)
    }

    /// The store's folder, if it has one and this engine may tell.
    pub fn folder(&self) -> Option<&Path> {
        self.0.files().and(self.host()).ok()?.folder()
    }

    fn host(&self) -> Result<&dyn Store, Error> {
        self.0.shared.host.store().ok_or_else(|| {
            fail!(
                Unavailable,
                "no_store",
                "there is no folder to store things in; set WORDWRIGHT_HOME"
            )
        })
    }

    fn existing_key(&self, kind: Kind, name: &str) -> Result<String, Error> {
        if self.contains(kind, name) {
            return kind.key(name);
        }
        let error =
            fail!(NotFound, "not_stored", "no {kind} called '{name}' is stored", kind, name);
        Err(error.suggesting(name, &self.names(kind)))
    }
}

impl Scope<'_> {
    /// What the user has added.
    pub fn store(&self) -> NamedStore<'_> {
        NamedStore(self)
    }

    /// What `parse` makes of the stored thing called `name`, or else of the file at that path.
    /// It stays in memory until that changes. `variant` covers all else that `parse` depends on.
    ///
    /// `built_in` lists the names that the caller has already tried, for the error's advice.
    pub fn load_named<T: Any + Send + Sync>(
        &self,
        kind: Kind,
        name: &str,
        built_in: &[&str],
        variant: &str,
        parse: impl FnOnce(&[u8]) -> Result<T, Error>,
    ) -> Result<Arc<T>, Error> {
        if self.store().contains(kind, name) {
            let stored = self.store().read(kind, name)?;
            self.tell_of_namesake(kind, name, || {
                Ok(*self.read_file(name, kind.input())? == *stored.bytes)
            });
            // Version 1 kept a gzipped file as it was.
            self.load_stored(kind, name, variant, |old| parse(&unpack(&old.bytes, MAX_TEXT_BYTES)?))
        } else if self.is_file(name) {
            self.load_file(name, kind.input(), variant, parse)
        } else {
            Err(self.unknown_name(kind, name, built_in))
        }
    }

    /// As [`load_named`](Self::load_named), for a stored thing alone.
    pub fn load_stored<T: Any + Send + Sync>(
        &self,
        kind: Kind,
        name: &str,
        variant: &str,
        parse: impl FnOnce(Stored) -> Result<T, Error>,
    ) -> Result<Arc<T>, Error> {
        let stored = self.store().read(kind, name)?;
        let key = format!("stored {:x} {} {variant}", stored.checksum, stored.version);
        self.memo(&key, || parse(stored).map_err(|error| error.about(name)))
    }

    /// Says that a built-in or stored thing was used, if a file with other contents has its name.
    pub fn tell_of_namesake(
        &self,
        kind: Kind,
        name: &str,
        is_same: impl FnOnce() -> Result<bool, Error>,
    ) {
        let is_file = self.metadata(Path::new(name)).is_some_and(|own| own.kind == FileKind::File);
        if is_file && is_same() != Ok(true) {
            self.warn(message!(
                "namesake_file",
                "the {kind} called '{name}' was used, not the file of that name; for the file, write ./{name}",
                kind,
                name
            ));
        }
    }

    /// The error for a name that is neither built in, nor stored, nor a file.
    pub fn unknown_name(&self, kind: Kind, name: &str, built_in: &[&str]) -> Error {
        let mut known: Vec<String> = built_in.iter().map(|&name| name.to_owned()).collect();
        known.extend(self.store().names(kind));
        let error = if self.files().is_ok() {
            fail!(
                NotFound,
                "unknown_name_or_file",
                "there is no {kind} or file called '{name}'",
                kind,
                name
            )
        } else {
            fail!(NotFound, "unknown_name", "there is no {kind} called '{name}'", kind, name)
        };
        error.suggesting(name, &known)
    }
}
