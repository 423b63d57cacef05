//! Where a path really leads, whatever its name and its links.
//!
//! An output needs this to replace the file behind a link, and not the link itself. It is also how
//! a command finds out that two names are the same file.

use std::path::{Path, PathBuf};
use std::{fs, io};

use file_id::FileId;

/// The longest chain of links that is followed. Linux has the same limit.
const MOST_LINKS: usize = 40;

/// What is at the end of a path's links.
pub enum Place {
    /// A descriptor that the process has inherited, such as `/dev/stderr`. The shell has opened
    /// the file behind it, and opening that file again would lose the shell's offset in it.
    Descriptor(#[cfg_attr(not(unix), expect(dead_code))] i32),
    /// An absolute path that is not a link. The file need not exist.
    Path(PathBuf),
}

impl Place {
    /// Follows the links of `path`. This goes one link at a time, because `fs::canonicalize` needs
    /// the file to exist, and would go on through a descriptor to the file behind it.
    pub fn of(path: &Path) -> io::Result<Place> {
        let descriptor_folder = fs::canonicalize("/dev/fd").ok();
        let mut path = std::path::absolute(path)?;

        for _ in 0..MOST_LINKS {
            let (Some(folder), Some(name)) = (path.parent(), path.file_name()) else {
                return Ok(Place::Path(path));
            };
            let folder = fs::canonicalize(folder)?;

            if descriptor_folder.as_ref() == Some(&folder)
                && let Some(name) = name.to_str()
                && let Ok(number) = name.parse()
            {
                return Ok(Place::Descriptor(number));
            }

            let Ok(target) = fs::read_link(&path) else {
                // A trailing slash is kept, so that the path is never taken for a file.
                if path.as_os_str().as_encoded_bytes().ends_with(b"/") {
                    return Ok(Place::Path(path));
                }
                return Ok(Place::Path(folder.join(name)));
            };
            path = folder.join(target);
        }
        Err(io::Error::other("its symbolic links form a loop"))
    }
}

/// A value that is the same for all names of one regular file, and differs between files.
#[derive(PartialEq, Eq)]
pub enum Identity {
    Existing(FileId),
    /// The place where the file would be made.
    NotMadeYet(PathBuf),
}

impl Identity {
    /// Returns `None` for a pipe, a terminal or a folder, where there is nothing to overwrite.
    pub fn of(path: &Path) -> Option<Identity> {
        match fs::metadata(path) {
            Ok(metadata) if metadata.is_file() => {
                let id = file_id::get_file_id(path).ok()?;
                Some(Identity::Existing(id))
            }
            Ok(_) => None,
            Err(_) => match Place::of(path).ok()? {
                Place::Path(path) => Some(Identity::NotMadeYet(path)),
                Place::Descriptor(_) => None,
            },
        }
    }
}

/// Whether `path` is `-`, which stands for standard input or standard output.
pub fn is_standard_stream(path: &Path) -> bool {
    path == Path::new("-")
}

/// Whether there is a regular file at `path`, or nothing yet. A FIFO, a device and a folder are not.
pub fn is_file_or_new(path: &Path) -> bool {
    match fs::metadata(path) {
        Ok(metadata) => metadata.is_file(),
        Err(_) => true,
    }
}
