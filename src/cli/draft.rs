//! A file that is written under a hidden name, and takes its own only when it is whole.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use tempfile::NamedTempFile;

/// The hidden names, for a process that has to exit without dropping its drafts.
static HIDDEN: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());

/// Dropped unsaved, it leaves any old file as it was.
pub struct Draft {
    file: NamedTempFile,
    path: PathBuf,
}

/// Where a result that is not whole is kept, so that it cannot pass for the one at `path`.
pub fn partial_path(path: &Path) -> PathBuf {
    let mut path = path.to_owned();
    path.as_mut_os_string().push(".partial");
    path
}

/// Removes every draft that has not been saved.
pub fn discard_all() {
    for path in HIDDEN
        .lock()
        .unwrap_or_else(PoisonError::into_inner)
        .drain(..)
    {
        fs::remove_file(path).ok();
    }
}

impl Draft {
    /// A draft of the file at `path`, which is absolute and no link.
    pub fn new(path: PathBuf) -> io::Result<Self> {
        let folder = path.parent().unwrap_or(&path);
        // Made like any new file: tempfile's own are private to their owner.
        let file = tempfile::Builder::new()
            .prefix(".queensat-")
            .make_in(folder, |path| File::create_new(path))?;
        HIDDEN
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
            .push(file.path().to_owned());
        if path.exists() {
            // Renaming would replace even a file that may not be written.
            let old = File::options().append(true).open(&path)?;
            file.as_file()
                .set_permissions(old.metadata()?.permissions())?;
        }
        Ok(Draft { file, path })
    }

    pub fn file(&mut self) -> &mut File {
        self.file.as_file_mut()
    }

    /// Replaces the file, and removes the partial result that this one outdates.
    pub fn save(self) -> io::Result<()> {
        let outdated = partial_path(&self.path);
        persist(self.file, &self.path)?;
        if outdated.is_file() {
            fs::remove_file(outdated)
        } else {
            Ok(())
        }
    }

    pub fn save_as_partial(self) -> io::Result<PathBuf> {
        let path = partial_path(&self.path);
        persist(self.file, &path).map(|()| path)
    }
}

fn persist(file: NamedTempFile, path: &Path) -> io::Result<()> {
    file.as_file().sync_data()?;
    file.persist(path)?;
    Ok(())
}
