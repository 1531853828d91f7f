//! The store on the disk.
//!
//! Each thing is two files with the same contents, `KEY.ww` and `KEY.spare`. The first decides
//! whether the thing exists. A read checks both, and restores either from the other.

use std::collections::HashMap;
use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

use wordwright_lexicon::Bytes;

use super::draft::{draft, is_draft};
use super::files::version;
use crate::envelope::{self, Fault};
use crate::host_error::{Action, HostError};
use crate::traits::{Repair, STORE_VERSION, Store, Stored, WriteLock};

const MAIN: &str = "ww";
const SPARE: &str = "spare";

#[derive(Debug)]
pub(super) struct DiskStore {
    folder: PathBuf,
    /// What was read under each key, and the versions that its two files had.
    known: Mutex<HashMap<String, ([String; 2], Stored)>>,
}

/// What a thing's two files hold.
struct Reading {
    stored: Stored,
    /// The file that is damaged or missing, and the one that is whole.
    fault: Option<(PathBuf, PathBuf)>,
}

impl DiskStore {
    pub(super) fn new(folder: PathBuf) -> Self {
        Self { folder, known: Mutex::default() }
    }

    fn paths(&self, key: &str) -> [PathBuf; 2] {
        [MAIN, SPARE].map(|extension| self.folder.join(format!("{key}.{extension}")))
    }

    fn known(&self) -> MutexGuard<'_, HashMap<String, ([String; 2], Stored)>> {
        self.known.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn lock_file(&self) -> io::Result<File> {
        File::create(self.folder.join("lock"))
    }

    fn read_both(&self, key: &str) -> Result<Reading, HostError> {
        let [main, spare] = self.paths(key);
        let first = fs::read(&main).map_err(|error| HostError::io(Action::Read, &main, &error))?;
        let (first, second) = (Bytes::from(first), fs::read(&spare).unwrap_or_default());
        let path = main.display().to_string();
        let (stored, fault) = match envelope::open(&first) {
            Ok(contents) => (contents, (*first != *second).then_some((spare, main))),
            Err(fault @ Fault::Version(_)) => return Err(fault.at(path)),
            Err(Fault::Damaged) => match envelope::open(&second.into()) {
                Ok(contents) => (contents, Some((main, spare))),
                Err(_) => return Err(HostError::StoreDamaged { path }),
            },
        };
        Ok(Reading { stored, fault })
    }

    /// Writes the faulty one of a thing's files again, unless a writer is at work.
    fn restore(&self, key: &str) -> io::Result<Option<Repair>> {
        let lock = self.lock_file()?;
        match lock.try_lock() {
            Err(TryLockError::WouldBlock) => return Ok(None),
            locked => locked?,
        }
        // What looked like a fault may have been a writer's half-way state.
        let Ok(Reading { stored, fault: Some((faulty, whole)) }) = self.read_both(key) else {
            return Ok(None);
        };
        draft(&faulty, &stored.bytes, stored.version)?.commit()?;
        let [path, original] = [faulty, whole].map(|path| path.display().to_string());
        Ok(Some(Repair::StoreRestored { path, original }))
    }
}

impl Store for DiskStore {
    fn keys(&self) -> Vec<String> {
        let files = fs::read_dir(&self.folder).into_iter().flatten().flatten();
        let key = |name: &str| Some(name.strip_suffix(MAIN)?.strip_suffix('.')?.to_owned());
        files.filter_map(|file| key(file.file_name().to_str()?)).collect()
    }

    fn contains(&self, key: &str) -> bool {
        self.paths(key)[0].is_file()
    }

    fn read(&self, key: &str) -> Result<Stored, HostError> {
        let [main, spare] = self.paths(key).map(|path| version(&fs::metadata(path).ok()?));
        let versions = main.zip(spare).map(<[String; 2]>::from);
        if let Some((then, stored)) = self.known().get(key)
            && Some(then) == versions.as_ref()
        {
            return Ok(stored.clone());
        }
        let Reading { mut stored, fault } = self.read_both(key)?;
        if let Some((faulty, _)) = fault {
            stored.repair = self.restore(key).unwrap_or_else(|error| {
                let path = faulty.display().to_string();
                Some(Repair::StoreNotRestored { path, cause: error.to_string() })
            });
        } else if let Some(versions) = versions {
            self.known().insert(key.to_owned(), (versions, stored.clone()));
        }
        Ok(stored)
    }

    /// It also deletes the drafts that a killed writer left behind.
    fn lock(&self) -> Result<WriteLock<'_>, HostError> {
        let steps = || {
            fs::create_dir_all(&self.folder)?;
            let lock = self.lock_file()?;
            lock.lock()?;
            for file in fs::read_dir(&self.folder)? {
                let file = file?.path();
                if is_draft(&file, MAIN) || is_draft(&file, SPARE) {
                    fs::remove_file(file)?;
                }
            }
            Ok(lock)
        };
        let failure = |error| HostError::io(Action::WriteStore, &self.folder, &error);
        Ok(Box::new(steps().map_err(failure)?))
    }

    /// Both new files are written in full before either old one is touched, so running out of room
    /// changes nothing. The order of the renames sees to it that a spare never differs from a whole
    /// main file, and that one of the two is whole at every moment.
    fn write(&self, key: &str, bytes: &[u8]) -> Result<(), HostError> {
        let [main, spare] = self.paths(key);
        let steps = || {
            let draft = |path| draft(path, bytes, STORE_VERSION);
            let drafts = (draft(&main)?, draft(&spare)?);
            match self.read_both(key) {
                Ok(Reading { fault: Some((faulty, _)), .. }) if faulty == main => {
                    fs::rename(&spare, &main)?;
                }
                _ => remove_if_present(&spare)?,
            }
            drafts.0.commit()?;
            drafts.1.commit()
        };
        steps().map_err(|error| HostError::io(Action::Write, &main, &error))
    }

    fn remove(&self, key: &str) -> Result<(), HostError> {
        let [main, spare] = self.paths(key);
        self.known().remove(key);
        fs::remove_file(&main)
            .and_then(|()| remove_if_present(&spare))
            .map_err(|error| HostError::io(Action::Remove, &main, &error))
    }

    fn folder(&self) -> Option<&Path> {
        Some(&self.folder)
    }
}

fn remove_if_present(path: &Path) -> io::Result<()> {
    fs::remove_file(path)
        .or_else(|error| if error.kind() == io::ErrorKind::NotFound { Ok(()) } else { Err(error) })
}
