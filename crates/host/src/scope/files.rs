//! The only gate to the user's files: what may be read, how much of it, and what may be replaced.

use std::any::Any;
use std::borrow::Cow;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::host_error::{Action, HostError};
use crate::traits::{FileKind, Files, Metadata};
use wordwright_lexicon::unpack;
use xxhash_rust::xxh3::xxh3_128;

use super::state::Scope;
use crate::error::Error;
use crate::fail;

/// The kinds of input, each of which has a limit on its size. docs/files.md states them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Input {
    /// A word list or a word graph.
    WordList,
    /// Scrabble leave values.
    Leaves,
    /// Past Wheel of Fortune puzzles.
    Archive,
    /// A Scrabble game or position.
    Record,
    /// A screenshot.
    Picture,
    /// A language file.
    Language,
    /// A rule file.
    Rules,
}

impl Input {
    fn mebibytes(self) -> usize {
        match self {
            Self::WordList | Self::Leaves => 256,
            Self::Archive | Self::Picture => 16,
            Self::Record | Self::Language | Self::Rules => 1,
        }
    }

    /// Refuses an input of `length` bytes that is over its kind's limit.
    pub fn admit(self, length: usize) -> Result<(), Error> {
        let limit = self.mebibytes();
        if length > limit << 20 {
            return Err(fail!(
                Limit,
                "input_too_large",
                "it is over the limit of {limit} MiB",
                limit
            ));
        }
        Ok(())
    }
}

/// A file that may be written. Long work asks for it after reading its inputs and before it
/// starts, so that no result is lost to a typo.
pub struct Output<'a> {
    scope: &'a Scope<'a>,
    path: PathBuf,
    replace: bool,
}

impl Output<'_> {
    /// Writes the file whole or not at all.
    pub fn write(&self, contents: impl AsRef<[u8]>) -> Result<(), Error> {
        // A file may have come in the meantime.
        self.check()?;
        let written = self.scope.files()?.write(&self.path, contents.as_ref());
        written.map_err(failure(Action::Write, &self.path))
    }

    /// Deletes the file that is there.
    pub fn remove(&self) -> Result<(), Error> {
        self.scope.files()?.remove(&self.path).map_err(failure(Action::Remove, &self.path))
    }

    fn check(&self) -> Result<(), Error> {
        let (scope, path) = (self.scope, self.path.display().to_string());
        scope.files()?;
        if path == "-" {
            return Err(fail!(
                InvalidInput,
                "dash_output",
                "an output must be a file; for one called -, write ./-"
            ));
        }
        let parent = self.path.parent().filter(|folder| !folder.as_os_str().is_empty());
        let Some(folder) = scope.metadata(parent.unwrap_or(Path::new("."))) else {
            let folder = parent.unwrap_or(Path::new(".")).display().to_string();
            return Err(fail!(
                NotFound,
                "no_folder",
                "cannot write {path}: there is no folder {folder}",
                path,
                folder
            ));
        };
        let old = scope.metadata(&self.path);
        let store = scope.shared.host.store().and_then(|store| scope.metadata(store.folder()?));
        let place = &old.as_ref().unwrap_or(&folder).real_path;
        if store.is_some_and(|store| place.starts_with(store.real_path)) {
            return Err(fail!(
                InvalidInput,
                "output_in_store",
                "{path} belongs to the store, so it cannot be the output",
                path
            ));
        }
        let Some(old) = old.filter(|old| old.kind != FileKind::Stream) else { return Ok(()) };
        Err(if old.kind == FileKind::Folder {
            fail!(InvalidInput, "output_is_folder", "{path} is a folder, not a file", path)
        } else if scope.inputs().contains(&old.real_path) {
            fail!(
                InvalidInput,
                "output_is_input",
                "{path} is an input, so it cannot be the output",
                path
            )
        } else if old.read_only {
            fail!(InvalidInput, "output_read_only", "{path} is read-only", path)
        } else if !self.replace {
            fail!(
                InvalidInput,
                "output_exists",
                "{path} exists; use `replace` to overwrite it",
                path
            )
        } else {
            return Ok(());
        })
    }
}

impl Scope<'_> {
    /// Whether `path` is something that this engine may read.
    pub fn is_file(&self, path: impl AsRef<Path>) -> bool {
        self.metadata(path.as_ref()).is_some()
    }

    /// Whether that something is a folder.
    pub fn is_folder(&self, path: impl AsRef<Path>) -> bool {
        self.metadata(path.as_ref()).is_some_and(|found| found.kind == FileKind::Folder)
    }

    /// Whether this request has read the file.
    pub fn has_read(&self, path: impl AsRef<Path>) -> bool {
        self.inputs().contains(&self.absolute(path))
    }

    /// The path by which a file is found from any folder.
    pub fn absolute(&self, path: impl AsRef<Path>) -> PathBuf {
        self.metadata(path.as_ref()).map_or_else(|| path.as_ref().to_owned(), |file| file.real_path)
    }

    /// What is at `path`, if anything is and this engine may look.
    pub fn metadata(&self, path: &Path) -> Option<Metadata> {
        self.files().ok()?.metadata(path).ok()
    }

    /// A file's bytes, unpacked if it is gzipped.
    pub fn read_file(&self, path: impl AsRef<Path>, kind: Input) -> Result<Vec<u8>, Error> {
        let path = path.as_ref();
        let admit = |length| kind.admit(length).map_err(|error| error.about(self.file_name(path)));
        admit(self.open_input(path)?.length.try_into().unwrap_or(usize::MAX))?;
        let limit = kind.mebibytes() << 20;
        let bytes = self.files()?.read(path, limit + 1).map_err(failure(Action::Read, path))?;
        admit(bytes.len())?;
        match unpack(&bytes, limit)
            .map_err(|error| Error::from(error).about(self.file_name(path)))?
        {
            Cow::Owned(unpacked) => Ok(unpacked),
            Cow::Borrowed(_) => Ok(bytes),
        }
    }

    /// What `parse` makes of a file. It stays in memory until the file changes. `variant` covers
    /// all else that `parse` depends on. An error is put under the file's name.
    pub fn load_file<T: Any + Send + Sync>(
        &self,
        path: impl AsRef<Path>,
        kind: Input,
        variant: &str,
        parse: impl FnOnce(&[u8]) -> Result<T, Error>,
    ) -> Result<Arc<T>, Error> {
        let path = path.as_ref();
        let parse = |bytes: &[u8]| parse(bytes).map_err(|error| error.about(self.file_name(path)));
        if let Metadata { real_path, version: Some(version), .. } = self.open_input(path)? {
            let key = format!("file {real_path:?} {version} {variant}");
            return self.memo(&key, || parse(&self.read_file(path, kind)?));
        }
        let bytes = self.read_file(path, kind)?;
        self.memo(&format!("bytes {:x} {variant}", xxh3_128(&bytes)), || parse(&bytes))
    }

    /// The files in a folder and its subfolders whose names end in `.extension`, in order, or
    /// `None` if `path` is no folder.
    pub fn list_folder(
        &self,
        path: impl AsRef<Path>,
        extension: &str,
    ) -> Result<Option<Vec<PathBuf>>, Error> {
        let (path, files) = (path.as_ref(), self.files()?);
        if !self.is_folder(path) {
            return Ok(None);
        }
        let mut found = files.list(path).map_err(failure(Action::Read, path))?;
        found.retain(|file| has_extension(file, extension));
        found.sort();
        Ok(Some(found))
    }

    /// Makes a folder for outputs, with its parents.
    pub fn make_folder(&self, path: impl AsRef<Path>) -> Result<(), Error> {
        self.files()?.make_folder(path.as_ref()).map_err(failure(Action::Make, path.as_ref()))
    }

    /// A file to write, which takes the place of another only if `replace` is set. It never
    /// replaces an input, a read-only file or a file of the store.
    pub fn output(&self, path: impl AsRef<Path>, replace: bool) -> Result<Output<'_>, Error> {
        let output = Output { scope: self, path: path.as_ref().to_owned(), replace };
        output.check().map(|()| output)
    }

    /// As [`output`](Self::output), for a report, a chart or a table of results. It can be made
    /// again, so it may also replace a file with its own extension.
    pub fn report(
        &self,
        path: impl AsRef<Path>,
        extension: &str,
        replace: bool,
    ) -> Result<Output<'_>, Error> {
        // A link's name says nothing about the file that would be lost.
        let is_own_kind = has_extension(&self.absolute(&path), extension);
        self.output(path, replace || is_own_kind)
    }

    /// Lets a file that was read be an output after all, as when a game is saved over its own file.
    pub fn release_input(&self, path: impl AsRef<Path>) {
        let real = self.absolute(path);
        self.inputs().retain(|input| *input != real);
    }

    /// What to call a file in a message.
    pub fn file_name(&self, path: impl AsRef<Path>) -> String {
        match self.metadata(path.as_ref()) {
            Some(Metadata { kind: FileKind::Stdin, .. }) => "standard input".to_owned(),
            _ => path.as_ref().display().to_string(),
        }
    }

    /// The user's files, unless the host has none or this engine is for strangers.
    pub fn files(&self) -> Result<&dyn Files, Error> {
        let files = self.shared.host.files().filter(|_| self.shared.is_trusting);
        files.ok_or_else(|| fail!(Unavailable, "no_files", "a request cannot name a file here"))
    }

    fn open_input(&self, path: &Path) -> Result<Metadata, Error> {
        let metadata = self.files()?.metadata(path).map_err(failure(Action::Read, path))?;
        self.inputs().push(metadata.real_path.clone());
        Ok(metadata)
    }
}

fn has_extension(path: &Path, extension: &str) -> bool {
    path.extension().is_some_and(|own| own.eq_ignore_ascii_case(extension))
}

fn failure(action: Action, path: &Path) -> impl Fn(io::Error) -> Error {
    move |error| HostError::io(action, path, &error).into()
}
