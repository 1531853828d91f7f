//! What the user has added, by name.
//!
//! Each thing is two files with the same contents, `KIND-NAME.ww` and `KIND-NAME.spare`. The first
//! decides whether the thing exists, and the spare is read only if the first is damaged.

use std::fs::{self, File};
use std::io::{self, Read, Seek};
use std::path::{Path, PathBuf};

use wordwright_lexicon::Bytes;

use super::envelope::{self, Fault, HEADER_BYTES, Header};
use super::partial::{Durability, PARTIAL_PREFIX, Partial};
use crate::{Error, ErrorCode};

const MAX_NAME_CHARACTERS: usize = 48;
const MAIN: &str = "ww";
const SPARE: &str = "spare";

/// The kinds of thing that can be stored. Each has names of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    Lexicon,
    Archive,
    Rules,
    Leaves,
}

impl Kind {
    pub(crate) fn noun(self) -> &'static str {
        match self {
            Self::Lexicon => "lexicon",
            Self::Archive => "puzzle archive",
            Self::Rules => "rule set",
            Self::Leaves => "leave table",
        }
    }

    fn file_prefix(self) -> &'static str {
        match self {
            Self::Lexicon => "lexicon-",
            Self::Archive => "archive-",
            Self::Rules => "rules-",
            Self::Leaves => "leaves-",
        }
    }
}

#[derive(Debug)]
pub(crate) struct Store {
    folder: Option<PathBuf>,
}

/// A stored thing that has been found but not yet read.
pub(crate) struct Entry {
    path: PathBuf,
    /// Held open, so that it still goes with the header if a writer replaces it.
    file: File,
    header: Header,
}

impl Store {
    pub(crate) fn new(folder: Option<PathBuf>) -> Self {
        Self { folder }
    }

    pub(crate) fn contains(&self, kind: Kind, name: &str) -> bool {
        self.path(kind, name).is_ok_and(|path| path.is_file())
    }

    /// The names of one kind, in order.
    pub(crate) fn names(&self, kind: Kind) -> Vec<String> {
        let files = self.folder.iter().flat_map(fs::read_dir).flatten().flatten();
        let name_of = |file: String| {
            let name =
                file.strip_prefix(kind.file_prefix())?.strip_suffix(MAIN)?.strip_suffix('.')?;
            Some(name.to_owned())
        };
        let mut names: Vec<String> =
            files.filter_map(|file| name_of(file.file_name().into_string().ok()?)).collect();
        names.sort();
        names
    }

    pub(crate) fn open(&self, kind: Kind, name: &str) -> Result<Entry, Error> {
        let path = self.existing_path(kind, name)?;
        let (file, header) = read_either(&path, open_header(&path), open_header)?;
        Ok(Entry { path, file, header })
    }

    /// Refuses what [`put`](Self::put) would refuse, so that long work can ask before it starts.
    pub(crate) fn check_name(&self, kind: Kind, name: &str, replace: bool) -> Result<(), Error> {
        if self.path(kind, name)?.exists() && !replace {
            let noun = kind.noun();
            return Err(Error::invalid(format_args!(
                "the {noun} '{name}' exists; use `replace` to overwrite it"
            )));
        }
        Ok(())
    }

    /// Stores `payload` under `name`. If this fails or is cut short, what was there is still there.
    pub(crate) fn put(
        &self,
        kind: Kind,
        name: &str,
        payload: &[u8],
        replace: bool,
    ) -> Result<(), Error> {
        let path = self.path(kind, name)?;
        let _lock = self.lock()?;
        self.check_name(kind, name, replace)?;
        write_pair(&path, payload)
    }

    /// Replaces a stored thing with what `change` makes of it, while other writers wait.
    pub(crate) fn update<T>(
        &self,
        kind: Kind,
        name: &str,
        change: impl FnOnce(Bytes) -> Result<(Vec<u8>, T), Error>,
    ) -> Result<T, Error> {
        let path = self.existing_path(kind, name)?;
        let _lock = self.lock()?;
        let (payload, result) = change(self.open(kind, name)?.read()?)?;
        write_pair(&path, &payload)?;
        Ok(result)
    }

    pub(crate) fn remove(&self, kind: Kind, name: &str) -> Result<(), Error> {
        let path = self.existing_path(kind, name)?;
        let _lock = self.lock()?;
        fs::remove_file(&path)
            .and_then(|()| remove_if_present(&path.with_extension(SPARE)))
            .map_err(|error| Error::io("remove", &path, &error))
    }

    /// Waits for other writers, and deletes what a killed one left behind.
    fn lock(&self) -> Result<File, Error> {
        let folder = self.folder()?;
        let steps = || {
            fs::create_dir_all(folder)?;
            let lock = File::create(folder.join("lock"))?;
            lock.lock()?;
            for file in fs::read_dir(folder)? {
                let file = file?;
                if file.file_name().to_string_lossy().starts_with(PARTIAL_PREFIX) {
                    fs::remove_file(file.path())?;
                }
            }
            Ok(lock)
        };
        steps().map_err(|error| Error::io("write to the store in", folder, &error))
    }

    pub(crate) fn folder(&self) -> Result<&Path, Error> {
        let homeless =
            || Error::unavailable("there is no folder to store things in; set WORDWRIGHT_HOME");
        self.folder.as_deref().ok_or_else(homeless)
    }

    /// Names ignore ASCII case, as some file systems do.
    fn path(&self, kind: Kind, name: &str) -> Result<PathBuf, Error> {
        let is_valid = name.starts_with(char::is_alphanumeric)
            && name.chars().count() <= MAX_NAME_CHARACTERS
            && name.chars().all(|c| c.is_alphanumeric() || matches!(c, '-' | '_'));
        if !is_valid {
            return Err(Error::invalid(format_args!(
                "'{name}' cannot be a name: use 1 to {MAX_NAME_CHARACTERS} letters, digits, hyphens and underscores, the first a letter or digit"
            )));
        }
        Ok(self.folder()?.join(format!(
            "{}{}.{MAIN}",
            kind.file_prefix(),
            name.to_ascii_lowercase()
        )))
    }

    fn existing_path(&self, kind: Kind, name: &str) -> Result<PathBuf, Error> {
        self.path(kind, name).ok().filter(|path| path.is_file()).ok_or_else(|| {
            let advice = crate::suggest::suggest(name, &self.names(kind));
            Error::not_found(format_args!("no {} called '{name}' is stored; {advice}", kind.noun()))
        })
    }
}

impl Entry {
    /// A hash of the contents.
    pub(crate) fn checksum(&self) -> u64 {
        self.header.checksum
    }

    pub(crate) fn read(mut self) -> Result<Bytes, Error> {
        let first = self.file.rewind().and_then(|()| read_payload(self.file));
        read_either(&self.path, first, |spare| read_payload(File::open(spare)?))
    }
}

/// What a file gave: an I/O error, a fault in its contents, or the contents.
type Reading<T> = io::Result<Result<T, Fault>>;

fn open_header(path: &Path) -> Reading<(File, Header)> {
    let (file, mut start) = (File::open(path)?, Vec::new());
    (&file).take(HEADER_BYTES as u64).read_to_end(&mut start)?;
    Ok(Header::read(&start).map(|header| (file, header)))
}

fn read_payload(mut file: File) -> Reading<Bytes> {
    let mut bytes = Vec::new();
    file.read_to_end(&mut bytes)?;
    Ok(envelope::payload(&bytes.into()))
}

/// The main file's contents, or the spare's if those are damaged.
fn read_either<T>(
    main: &Path,
    first: Reading<T>,
    read: impl Fn(&Path) -> Reading<T>,
) -> Result<T, Error> {
    let or_spare = |fault| read(&main.with_extension(SPARE)).ok().and_then(Result::ok).ok_or(fault);
    first.map_err(|error| Error::io("read", main, &error))?.or_else(or_spare).map_err(|fault| {
        Error::new(ErrorCode::Io, format_args!("cannot read {}: {fault}", main.display()))
    })
}

/// Both new files are written in full before either old one is touched, so running out of room
/// changes nothing. The order of the renames sees to it that a spare never differs from its main file.
fn write_pair(main: &Path, payload: &[u8]) -> Result<(), Error> {
    let parts = [&Header::of(payload).to_bytes()[..], payload];
    let spare = main.with_extension(SPARE);
    let steps = || {
        let next_main = Partial::write(main, &parts, Durability::PowerCut)?;
        let next_spare = Partial::write(&spare, &parts, Durability::PowerCut)?;
        mend(main)?;
        remove_if_present(&spare)?;
        next_main.publish()?;
        next_spare.publish()
    };
    steps().map_err(|error| Error::io("write", main, &error))
}

/// Puts the spare in the place of a damaged main file.
fn mend(main: &Path) -> io::Result<()> {
    let spare = main.with_extension(SPARE);
    let read = |path| File::open(path).and_then(read_payload);
    if matches!((read(main), read(&spare)), (Ok(Err(Fault::Damaged)), Ok(Ok(_)))) {
        fs::rename(spare, main)?;
    }
    Ok(())
}

fn remove_if_present(path: &Path) -> io::Result<()> {
    fs::remove_file(path)
        .or_else(|error| if error.kind() == io::ErrorKind::NotFound { Ok(()) } else { Err(error) })
}
