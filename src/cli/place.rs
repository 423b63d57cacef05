//! Where a path really leads, whatever its name and its links.

use std::path::{Path, PathBuf};
use std::{fs, io};

use file_id::FileId;

/// As many links as Linux follows.
const MOST_LINKS: usize = 40;

pub enum Place {
    /// A descriptor that the process has inherited, such as `/dev/stderr`. The file behind it is
    /// the shell's: opening it again would lose the shell's offset.
    Descriptor(#[cfg_attr(not(unix), expect(dead_code))] i32),
    /// An absolute path that is no link. The file need not exist.
    Path(PathBuf),
}

impl Place {
    pub fn of(path: &Path) -> io::Result<Place> {
        let descriptors = fs::canonicalize("/dev/fd").ok();
        let mut path = std::path::absolute(path)?;
        for _ in 0..MOST_LINKS {
            let (Some(folder), Some(name)) = (path.parent(), path.file_name()) else {
                return Ok(Place::Path(path));
            };
            let folder = fs::canonicalize(folder)?;
            if Some(&folder) == descriptors.as_ref()
                && let Some(number) = name.to_str().and_then(|name| name.parse().ok())
            {
                return Ok(Place::Descriptor(number));
            }
            match fs::read_link(&path) {
                Ok(target) => path = folder.join(target),
                // With its trailing slash, if it has one, so that it is never taken for a file.
                Err(_) if path.as_os_str().as_encoded_bytes().ends_with(b"/") => {
                    return Ok(Place::Path(path));
                }
                Err(_) => return Ok(Place::Path(folder.join(name))),
            }
        }
        Err(io::Error::other("its links lead in a circle"))
    }
}

/// What all names of one regular file have in common.
#[derive(PartialEq, Eq, Hash)]
pub enum Identity {
    Existing(FileId),
    NotMadeYet(PathBuf),
}

impl Identity {
    /// `None` for a pipe, a terminal or a folder, where there is nothing to overwrite.
    pub fn of(path: &Path) -> Option<Identity> {
        match (fs::metadata(path), Place::of(path)) {
            (Ok(file), _) if file.is_file() => {
                file_id::get_file_id(path).ok().map(Identity::Existing)
            }
            (Err(_), Ok(Place::Path(path))) => Some(Identity::NotMadeYet(path)),
            _ => None,
        }
    }
}
