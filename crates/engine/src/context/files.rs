//! The only gate to the user's files, so that an engine for strangers can keep it shut.

use std::any::Any;
use std::fs::{self, File, Metadata};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use wordwright_lexicon::MAX_TEXT_BYTES;
use xxhash_rust::xxh3::xxh3_128;

use super::Context;
use crate::Error;
use crate::disk::{Durability, Partial};
use crate::engine::Access;
use crate::memo::lock;

/// File times can be this coarse, so a younger file may change again without its time changing.
const CLOCK_GRAIN: Duration = Duration::from_secs(2);

impl Context<'_> {
    /// Whether `path` is something that this engine may read.
    pub(crate) fn is_file(&self, path: impl AsRef<Path>) -> bool {
        let path = path.as_ref();
        self.is_stdin(path) || (self.engine.allows_files() && path.exists())
    }

    /// Whether this request has read the file.
    pub(crate) fn has_read(&self, path: impl AsRef<Path>) -> bool {
        fs::canonicalize(path).is_ok_and(|real| lock(&self.inputs).contains(&real))
    }

    /// The path by which a file is found from any folder.
    pub(crate) fn absolute(&self, path: impl AsRef<Path>) -> PathBuf {
        std::path::absolute(&path).unwrap_or_else(|_| path.as_ref().to_owned())
    }

    /// A file's bytes.
    pub(crate) fn read_file(&self, path: impl AsRef<Path>) -> Result<Vec<u8>, Error> {
        let path = path.as_ref();
        if self.is_stdin(path) {
            // Where the platform tells which file was redirected, that is an input too.
            let redirected = fs::canonicalize("/dev/stdin").ok().filter(|real| real.is_file());
            lock(&self.inputs).extend(redirected);
            // A pipe can be read only once, and a game asks for its list on every turn.
            return Ok(self.memo("stdin", || read_limited(io::stdin().lock(), 0, path))?.to_vec());
        }
        let size = self.admit_input(path)?.len();
        let file = File::open(path).map_err(|error| Error::io("read", path, &error))?;
        read_limited(file, size, path)
    }

    /// What `parse` makes of a file. It stays in memory until the file changes. `variant` covers
    /// all else that `parse` depends on. An error is put under the file's name.
    pub(crate) fn load_file<T: Any + Send + Sync>(
        &self,
        path: impl AsRef<Path>,
        variant: &str,
        parse: impl FnOnce(&[u8]) -> Result<T, Error>,
    ) -> Result<Arc<T>, Error> {
        let path = path.as_ref();
        let parse = |bytes: &[u8]| parse(bytes).map_err(|error| error.about(self.file_name(path)));
        let stamp =
            if self.is_stdin(path) { None } else { settled_stamp(&self.admit_input(path)?) };
        if let Some(stamp) = stamp {
            let whole_path = std::path::absolute(path).unwrap_or_default();
            let key = format!("file {whole_path:?} {stamp} {variant}");
            return self.memo(&key, || parse(&self.read_file(path)?));
        }
        let bytes = self.read_file(path)?;
        self.memo(&format!("bytes {:x} {variant}", xxh3_128(&bytes)), || parse(&bytes))
    }

    /// The files in a folder whose names end in `.extension`, in order, or `None` if `path` is
    /// no folder.
    pub(crate) fn list_folder(
        &self,
        path: impl AsRef<Path>,
        extension: &str,
    ) -> Result<Option<Vec<PathBuf>>, Error> {
        let path = path.as_ref();
        self.require_files()?;
        if !path.is_dir() {
            return Ok(None);
        }
        let mut files = fs::read_dir(path)
            .and_then(|entries| {
                entries.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>()
            })
            .map_err(|error| Error::io("read", path, &error))?;
        files
            .retain(|file| file.extension().is_some_and(|own| own.eq_ignore_ascii_case(extension)));
        files.sort();
        Ok(Some(files))
    }

    /// Refuses an output path that [`write_file`](Self::write_file) would refuse. Long work calls
    /// it after reading its inputs and before it starts, so that no result is lost to a typo.
    pub(crate) fn check_output(&self, path: impl AsRef<Path>) -> Result<(), Error> {
        let path = path.as_ref();
        self.require_files()?;
        let shown = path.display();
        if path == Path::new("-") {
            return Err(Error::invalid("an output must be a file; for one called -, write ./-"));
        }
        if let Ok(real) = fs::canonicalize(path) {
            if lock(&self.inputs).contains(&real) {
                return Err(Error::invalid(format_args!(
                    "{shown} is an input, so it cannot be the output"
                )));
            }
            let store = self.store().folder().ok().and_then(|own| fs::canonicalize(own).ok());
            if store.is_some_and(|store| real.starts_with(store)) {
                return Err(Error::invalid(format_args!(
                    "{shown} belongs to the store, so it cannot be the output"
                )));
            }
        }
        if path.is_dir() {
            return Err(Error::invalid(format_args!("{shown} is a folder, not a file")));
        }
        match path.parent().filter(|folder| !folder.as_os_str().is_empty()) {
            Some(folder) if !folder.is_dir() => Err(Error::not_found(format_args!(
                "cannot write {shown}: there is no folder {}",
                folder.display()
            ))),
            _ => Ok(()),
        }
    }

    /// Makes a folder for outputs, with its parents.
    pub(crate) fn make_folder(&self, path: impl AsRef<Path>) -> Result<(), Error> {
        self.require_files()?;
        fs::create_dir_all(&path).map_err(|error| Error::io("make", path.as_ref(), &error))
    }

    /// Writes a file whole or not at all.
    pub(crate) fn write_file(
        &self,
        path: impl AsRef<Path>,
        contents: impl AsRef<[u8]>,
    ) -> Result<(), Error> {
        let (path, contents) = (path.as_ref(), contents.as_ref());
        self.check_output(path)?;
        // Renaming onto a device, a pipe or a link would replace it rather than write to it.
        let written = if fs::metadata(path).is_ok_and(|existing| !existing.is_file()) {
            fs::write(path, contents)
        } else {
            let real = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
            Partial::write(&real, &[contents], Durability::Crash).and_then(Partial::publish)
        };
        written.map_err(|error| Error::io("write", path, &error))
    }

    /// What to call a file in a message.
    pub(crate) fn file_name(&self, path: impl AsRef<Path>) -> String {
        let path = path.as_ref();
        if self.is_stdin(path) { "standard input".to_owned() } else { path.display().to_string() }
    }

    /// Refuses work that needs the user's files, if this engine is for strangers.
    pub(crate) fn require_files(&self) -> Result<(), Error> {
        if self.engine.allows_files() {
            Ok(())
        } else {
            Err(Error::unavailable("a request cannot name a file here"))
        }
    }

    fn is_stdin(&self, path: &Path) -> bool {
        self.engine.access == Access::FilesAndStdin && path == Path::new("-")
    }

    fn admit_input(&self, path: &Path) -> Result<Metadata, Error> {
        self.require_files()?;
        let metadata = fs::metadata(path).map_err(|error| Error::io("read", path, &error))?;
        if metadata.is_file() {
            lock(&self.inputs).extend(fs::canonicalize(path));
        }
        Ok(metadata)
    }
}

/// A file's size and time, if they are sure to change when its contents do.
fn settled_stamp(metadata: &Metadata) -> Option<String> {
    let modified = metadata.modified().ok()?;
    let is_young = modified.elapsed().is_ok_and(|age| age <= CLOCK_GRAIN);
    (metadata.is_file() && !is_young).then(|| format!("{} {modified:?}", metadata.len()))
}

fn read_limited(source: impl Read, expected: u64, path: &Path) -> Result<Vec<u8>, Error> {
    let limit = MAX_TEXT_BYTES as u64;
    let too_large = || {
        Error::limit(format_args!("{} is over the limit of {} MiB", path.display(), limit >> 20))
    };
    if expected > limit {
        return Err(too_large());
    }
    let mut bytes = Vec::with_capacity(expected as usize);
    source
        .take(limit + 1)
        .read_to_end(&mut bytes)
        .map_err(|error| Error::io("read", path, &error))?;
    if bytes.len() > MAX_TEXT_BYTES { Err(too_large()) } else { Ok(bytes) }
}
