//! A file that is written under a hidden name, and gets its real name only when it is complete.
//! So a command that fails or is killed never leaves half a result under the real name.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

use tempfile::NamedTempFile;

/// The hidden names of all drafts, for [`discard_all`].
static HIDDEN_PATHS: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());

/// A file that is being written. If it is dropped without being saved, it is removed, and any old
/// file with its real name stays as it was.
pub struct Draft {
    hidden: NamedTempFile,
    /// The real name.
    path: PathBuf,
}

impl Draft {
    /// Begins a draft of the file at `path`, which must be absolute and not a link.
    pub fn new(path: PathBuf) -> io::Result<Self> {
        // The file is made with `File::create_new` so that it has the usual permissions. One that
        // tempfile makes itself can be read only by its owner.
        let folder = path.parent().unwrap_or(&path);
        let hidden = tempfile::Builder::new()
            .prefix(".queensat-")
            .make_in(folder, |path| File::create_new(path))?;
        hidden_paths().push(hidden.path().to_owned());

        if path.exists() {
            // Renaming would replace even a file that may not be written. Opening it checks that.
            let old = File::options().append(true).open(&path)?;
            let permissions = old.metadata()?.permissions();
            hidden.as_file().set_permissions(permissions)?;
        }
        Ok(Draft { hidden, path })
    }

    pub fn file(&mut self) -> &mut File {
        self.hidden.as_file_mut()
    }

    /// Gives the file its real name, and removes the partial result of any earlier run.
    pub fn save(self) -> io::Result<()> {
        persist(self.hidden, &self.path)?;

        let outdated = partial_path(&self.path);
        if outdated.is_file() {
            fs::remove_file(outdated)?;
        }
        Ok(())
    }

    /// Saves the file under its [`partial_path`], and returns that path.
    pub fn save_as_partial(self) -> io::Result<PathBuf> {
        let path = partial_path(&self.path);
        persist(self.hidden, &path)?;
        Ok(path)
    }
}

/// Where a partial result for `path` is kept, so that nobody takes it for a complete one.
pub fn partial_path(path: &Path) -> PathBuf {
    let mut path = path.to_owned();
    path.as_mut_os_string().push(".partial");
    path
}

/// Removes every draft that has not been saved. This is for a process that has to exit without
/// dropping its drafts.
pub fn discard_all() {
    for path in hidden_paths().drain(..) {
        fs::remove_file(path).ok();
    }
}

fn hidden_paths() -> MutexGuard<'static, Vec<PathBuf>> {
    HIDDEN_PATHS.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Renames `file` to `path`. Its data goes to the disk first, so that a power cut cannot leave an
/// incomplete file under the new name.
fn persist(file: NamedTempFile, path: &Path) -> io::Result<()> {
    file.as_file().sync_data()?;
    file.persist(path)?;
    Ok(())
}
