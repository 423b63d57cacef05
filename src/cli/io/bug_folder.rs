//! Saving the files that show a solver's bug, for `fuzz` and for `crosscheck`.

use std::fs;
use std::io::{ErrorKind, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use queensat::internal::{Evidence, FORMULA_FILE};

use super::folder::{cannot_make, make_folder};
use crate::cli::run::Run;

/// A folder for the files of one bug.
pub struct BugFolder {
    path: PathBuf,
}

impl BugFolder {
    /// Makes the first of `queensat-fault-1`, `queensat-fault-2`, … whose name is not taken.
    pub fn new() -> Result<Self> {
        let mut number = 1;
        loop {
            let path = PathBuf::from(format!("queensat-fault-{number}"));
            match fs::create_dir(&path) {
                Ok(()) => return Ok(BugFolder { path }),
                Err(error) if error.kind() == ErrorKind::AlreadyExists => number += 1,
                Err(error) => return Err(error).context(cannot_make(&path)),
            }
        }
    }

    /// Makes a folder inside this one, for a further bug of the same run.
    pub fn inner(&self, name: &str) -> Result<Self> {
        let path = self.path.join(name);
        make_folder(&path)?;
        Ok(BugFolder { path })
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn formula_path(&self) -> PathBuf {
        self.path.join(FORMULA_FILE)
    }

    pub fn save_evidence(&self, evidence: &Evidence, run: &Run) -> Result<()> {
        for (name, text) in evidence.files() {
            self.save_text(name, text, run)?;
        }
        Ok(())
    }

    pub fn save_text(&self, name: &str, text: &str, run: &Run) -> Result<()> {
        let mut file = run.output(Some(&self.path.join(name)))?;
        file.write_all(text.as_bytes())?;
        file.finish()?;
        Ok(())
    }
}

/// The result of saving a bug, or `None` after a warning. A bug is reported even if it cannot be saved.
pub fn warn_unless_saved<T>(saved: Result<T>, run: &Run) -> Option<T> {
    if let Err(error) = &saved {
        run.console
            .say(format_args!("warning: the bug is not saved: {error:#}"));
    }
    saved.ok()
}
