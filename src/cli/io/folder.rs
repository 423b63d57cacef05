//! Making folders, for the commands that write several files.

use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

/// Makes the folder at `path` and any missing parents. It may exist already.
pub fn make_folder(path: &Path) -> Result<()> {
    fs::create_dir_all(path).with_context(|| cannot_make(path))
}

/// Makes a folder for the files that show a solver's bug. Its name is the first of
/// `queensat-fault-1`, `queensat-fault-2`, … that is not taken.
pub fn new_bug_folder() -> Result<PathBuf> {
    let mut number = 1;
    loop {
        let folder = PathBuf::from(format!("queensat-fault-{number}"));
        match fs::create_dir(&folder) {
            Ok(()) => return Ok(folder),
            Err(error) if error.kind() == ErrorKind::AlreadyExists => number += 1,
            Err(error) => return Err(error).context(cannot_make(&folder)),
        }
    }
}

fn cannot_make(folder: &Path) -> String {
    format!("cannot make the folder {}", folder.display())
}
