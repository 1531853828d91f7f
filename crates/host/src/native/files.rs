//! The user's files on the disk, and standard input.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use atomic_write_file::AtomicWriteFile;

use crate::traits::{FileKind, Files, Metadata};

/// File times can be this coarse, so a younger file may change again without its time changing.
const CLOCK_GRAIN: Duration = Duration::from_secs(2);

#[derive(Debug, Default)]
pub(super) struct DiskFiles {
    /// What standard input has given, if `-` stands for it. A pipe can be read only once, and a
    /// game asks for its list on every turn.
    stdin: Option<Mutex<Vec<u8>>>,
}

impl DiskFiles {
    pub(super) fn with_stdin() -> Self {
        Self { stdin: Some(Mutex::default()) }
    }

    fn stdin(&self, path: &Path) -> Option<&Mutex<Vec<u8>>> {
        self.stdin.as_ref().filter(|_| path == Path::new("-"))
    }
}

impl Files for DiskFiles {
    fn metadata(&self, path: &Path) -> io::Result<Metadata> {
        if self.stdin(path).is_some() {
            // Some platforms tell which file was redirected.
            let real_path = real_path(Path::new("/dev/stdin"));
            let kind = FileKind::Stdin;
            return Ok(Metadata { kind, real_path, length: 0, read_only: true, version: None });
        }
        let metadata = fs::metadata(path)?;
        let kind = match metadata.file_type() {
            kind if kind.is_file() => FileKind::File,
            kind if kind.is_dir() => FileKind::Folder,
            _ => FileKind::Stream,
        };
        Ok(Metadata {
            kind,
            real_path: real_path(path),
            length: metadata.len(),
            read_only: metadata.permissions().readonly(),
            version: version(&metadata),
        })
    }

    fn read(&self, path: &Path, most: usize) -> io::Result<Vec<u8>> {
        if let Some(stdin) = self.stdin(path) {
            let mut read = stdin.lock().unwrap_or_else(PoisonError::into_inner);
            if read.is_empty() {
                io::stdin().lock().take(most as u64).read_to_end(&mut read)?;
            }
            return Ok(read.clone());
        }
        let file = File::open(path)?;
        let mut bytes = Vec::with_capacity(file.metadata()?.len().min(most as u64) as usize);
        file.take(most as u64).read_to_end(&mut bytes)?;
        Ok(bytes)
    }

    /// A link to a folder is not followed, as it may lead in a circle.
    fn list(&self, folder: &Path) -> io::Result<Vec<PathBuf>> {
        let mut files = Vec::new();
        for entry in fs::read_dir(folder)? {
            let entry = entry?;
            if entry.file_type()?.is_dir() {
                files.extend(self.list(&entry.path())?);
            } else {
                files.push(entry.path());
            }
        }
        Ok(files)
    }

    fn make_folder(&self, folder: &Path) -> io::Result<()> {
        fs::create_dir_all(folder)
    }

    fn write(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        // Renaming onto a device, a pipe or a link would replace it rather than write to it.
        if fs::metadata(path).is_ok_and(|existing| !existing.is_file()) {
            return fs::write(path, bytes);
        }
        let mut file = AtomicWriteFile::open(real_path(path))?;
        file.write_all(bytes)?;
        file.commit()
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        fs::remove_file(path)
    }
}

fn real_path(path: &Path) -> PathBuf {
    fs::canonicalize(path).unwrap_or_else(|_| path.to_owned())
}

/// A file's size and time, if they are sure to change when its contents do.
pub(super) fn version(metadata: &fs::Metadata) -> Option<String> {
    let modified = metadata.modified().ok()?;
    let is_young = modified.elapsed().is_ok_and(|age| age <= CLOCK_GRAIN);
    (metadata.is_file() && !is_young).then(|| format!("{} {modified:?}", metadata.len()))
}
