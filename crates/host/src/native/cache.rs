//! Indexes and models that are too large to ship, and quick enough to build again.

use std::cmp::Reverse;
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use memmap2::MmapOptions;
use wordwright_lexicon::Bytes;

use super::draft::{is_draft, write_unsynced};
use crate::envelope;
use crate::host_error::{Action, HostError};
use crate::traits::{Cache, STORE_VERSION};

/// Past this size, the oldest entries are deleted.
const MAX_BYTES: u64 = 1 << 30;
/// A draft of this age belongs to a process that was killed.
const ABANDONED: Duration = Duration::from_secs(3600);
const EXTENSION: &str = "wwcache";

#[derive(Debug)]
pub(super) struct DiskCache {
    folder: PathBuf,
}

impl DiskCache {
    pub(super) fn new(folder: PathBuf) -> Self {
        Self { folder }
    }

    fn map(&self, key: &str) -> Option<Bytes> {
        let file = File::open(path(&self.folder, key)).ok()?;
        // SAFETY: entries are replaced by rename and never written in place, so the mapped bytes
        // do not change. Mapping spares each start a copy of some megabytes.
        let map = unsafe { MmapOptions::new().populate().map(&file) }.ok()?;
        Some(envelope::open(&Bytes::from_owner(map)).ok()?.bytes)
    }
}

impl Cache for DiskCache {
    fn get(&self, key: &str) -> Result<Option<Bytes>, HostError> {
        Ok(self.map(key))
    }

    fn put(&self, key: &str, bytes: &[u8]) -> Result<(), HostError> {
        // Tidying is a courtesy: another process may be at it too.
        let _ = tidy(&self.folder, MAX_BYTES.saturating_sub(bytes.len() as u64));
        fs::create_dir_all(&self.folder)
            .and_then(|()| write_unsynced(&path(&self.folder, key), bytes, STORE_VERSION))
            .map_err(|error| HostError::io(Action::WriteCache, &self.folder, &error))
    }

    /// Models are too dear to fetch again to be tidied away.
    fn models(&self) -> Option<PathBuf> {
        Some(self.folder.join("models"))
    }
}

/// Entries hold tables in the machine's byte order, and a home folder may be shared by machines.
fn path(folder: &Path, key: &str) -> PathBuf {
    let order = if cfg!(target_endian = "little") { "le" } else { "be" };
    folder.join(format!("{key}-{}-{order}.{EXTENSION}", env!("CARGO_PKG_VERSION")))
}

/// Deletes abandoned files, and the oldest entries until the rest fit in `room`.
fn tidy(folder: &Path, room: u64) -> io::Result<()> {
    let mut entries = Vec::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let (path, metadata) = (entry.path(), entry.metadata()?);
        let modified = metadata.modified()?;
        if path.extension().is_some_and(|extension| extension == EXTENSION) {
            entries.push((Reverse(modified), metadata.len(), path));
        } else if is_draft(&path, EXTENSION) && modified.elapsed().is_ok_and(|age| age > ABANDONED)
        {
            fs::remove_file(path)?;
        }
    }
    entries.sort();
    let mut total = 0;
    for (_, size, path) in entries {
        total += size;
        if total > room {
            fs::remove_file(path)?;
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use std::time::SystemTime;

    use super::*;

    #[test]
    fn tidying_keeps_the_newest_entries_and_strangers_files() {
        let folder = tempfile::tempdir().unwrap();
        let cache = DiskCache::new(folder.path().to_owned());
        cache.put("old", &[1; 100]).unwrap();
        cache.put("new", &[2; 100]).unwrap();
        let old = File::options().write(true).open(path(folder.path(), "old")).unwrap();
        old.set_modified(SystemTime::UNIX_EPOCH).unwrap();
        fs::write(folder.path().join("notes.txt"), [0; 500]).unwrap();

        tidy(folder.path(), 200).unwrap();

        assert_eq!(cache.map("old"), None);
        assert_eq!(cache.map("new").as_deref(), Some(&[2; 100][..]));
        assert!(folder.path().join("notes.txt").exists());
    }
}
