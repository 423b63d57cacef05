//! Making folders, for the commands that write several files.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};

/// Makes the folder at `path` and any missing parents. It may exist already.
pub fn make_folder(path: &Path) -> Result<()> {
    fs::create_dir_all(path).with_context(|| cannot_make(path))
}

pub fn cannot_make(folder: &Path) -> String {
    format!("cannot make the folder {}", folder.display())
}
