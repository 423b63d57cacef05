//! Finding the formulas that the paths after `--replay` stand for.

use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};

use crate::cli::io::input::cannot_read;

/// The endings of a formula's name.
const EXTENSIONS: [&str; 2] = [".cnf", ".dimacs"];

/// A compressed formula is reported as unreadable, so that it is not left out in silence.
const COMPRESSED_EXTENSIONS: [&str; 5] = [".gz", ".xz", ".bz2", ".zst", ".lzma"];

/// Each of `paths` that is a file, and the formulas in each that is a folder.
pub fn formula_files(paths: &[PathBuf]) -> Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for path in paths {
        let metadata = fs::metadata(path).with_context(|| cannot_read(path))?;
        if !metadata.is_dir() {
            files.push(path.clone());
            continue;
        }

        let files_before = files.len();
        add_folder(path, &mut files, &mut HashSet::new())?;
        if files.len() == files_before {
            bail!(
                "the folder {} has no file whose name ends in .cnf or .dimacs. Give files with \
                 other names one by one",
                path.display()
            );
        }
    }
    Ok(files)
}

/// Adds the formulas in `folder` in the order of their names, and then those in its folders.
/// `visited` keeps a link to an outer folder from being followed for ever.
fn add_folder(
    folder: &Path,
    files: &mut Vec<PathBuf>,
    visited: &mut HashSet<PathBuf>,
) -> Result<()> {
    if !visited.insert(folder.canonicalize().with_context(|| cannot_read(folder))?) {
        return Ok(());
    }

    let mut paths = Vec::new();
    for entry in fs::read_dir(folder).with_context(|| cannot_read(folder))? {
        paths.push(entry.with_context(|| cannot_read(folder))?.path());
    }
    paths.sort_by_cached_key(|path| (path.is_dir(), path.clone()));

    for path in paths {
        let name = path
            .file_name()
            .unwrap_or_default()
            .to_string_lossy()
            .to_lowercase();

        // Hidden files are not the user's formulas. macOS puts a `._a.cnf` beside each `a.cnf`.
        if name.starts_with('.') {
            continue;
        }
        if path.is_dir() {
            add_folder(&path, files, visited)?;
        } else if is_name_of_formula(&name) {
            files.push(path);
        }
    }
    Ok(())
}

fn is_name_of_formula(mut name: &str) -> bool {
    for extension in COMPRESSED_EXTENSIONS {
        name = name.strip_suffix(extension).unwrap_or(name);
    }
    EXTENSIONS.iter().any(|extension| name.ends_with(extension))
}
