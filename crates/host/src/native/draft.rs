//! Files of the cache and the store that are written but not yet in place.

use std::fs::{self, File};
use std::hash::{BuildHasher, RandomState};
use std::io::{self, Write};
use std::path::Path;

use atomic_write_file::AtomicWriteFile;

use crate::envelope::header;

/// A file with this payload, written beside `path`. Committing it puts it in its place, and
/// dropping it deletes it.
pub(super) fn draft(path: &Path, payload: &[u8], version: u64) -> io::Result<AtomicWriteFile> {
    let mut file = AtomicWriteFile::open(path)?;
    file.write_all(&header(payload, version))?;
    file.write_all(payload)?;
    Ok(file)
}

/// Puts a file with this payload in place at once, but does not wait for the disk, which can take
/// longer than making the payload did. A power cut may damage the file, as its checksum then shows.
pub(super) fn write_unsynced(path: &Path, payload: &[u8], version: u64) -> io::Result<()> {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let draft = path.with_file_name(format!(".{name}.{:x}", RandomState::new().hash_one(path)));
    let mut file = File::create_new(&draft)?;
    let written = file.write_all(&header(payload, version)).and_then(|()| file.write_all(payload));
    drop(file);
    written.and_then(|()| fs::rename(&draft, path)).inspect_err(|_| drop(fs::remove_file(&draft)))
}

/// Whether a file is a [`draft`] for one with this extension: `.NAME.EXTENSION.RANDOM`.
pub(super) fn is_draft(file: &Path, extension: &str) -> bool {
    let target = Path::new(file.file_stem().unwrap_or_default());
    target.to_string_lossy().starts_with('.') && target.extension() == Some(extension.as_ref())
}
