//! Files of the cache and the store that are written but not yet in place.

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

/// Whether a file is a [`draft`] for one with this extension: `.NAME.EXTENSION.RANDOM`.
pub(super) fn is_draft(file: &Path, extension: &str) -> bool {
    let target = Path::new(file.file_stem().unwrap_or_default());
    target.to_string_lossy().starts_with('.') && target.extension() == Some(extension.as_ref())
}
