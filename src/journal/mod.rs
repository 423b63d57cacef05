//! Counts that survive a crash, and counts that are spread over machines.
//!
//! ```
//! use queensat::journal::{self, Sum};
//! use queensat::{Control, Problem, Search};
//!
//! let (problem, folder) = (Problem::new(12)?, tempfile::tempdir()?);
//! let paths = [1, 2].map(|part| folder.path().join(format!("{part}.journal")));
//! for (shard, path) in ["1/2", "2/2"].iter().zip(&paths) {
//!     journal::count(&Search::new(&problem).shard(shard.parse()?), path, || {})?;
//! }
//! assert_eq!(journal::merge(&paths, &Control::new())?.unwrap().sum, Sum::Total(14_200));
//! # Ok::<(), queensat::Error>(())
//! ```

// `docs/journal.md` defines the format.
mod format;
mod merge;
mod resume;

use std::io;
use std::path::Path;

pub use merge::{Conflict, Merged, Sum, merge};
pub use resume::{Resumed, count};

use crate::Error;

/// What is wrong with a file.
#[derive(Debug, thiserror::Error)]
enum Defect {
    /// The first line is not a journal's.
    #[error("this is not a queensat journal; name another file")]
    NotAJournal,
    /// The format is newer than this program.
    #[error("this journal has format {0}, from a newer queensat; upgrade to read it")]
    Newer(u64),
    /// A line is not what was written.
    #[error("line {line} is damaged: {what}; restore the file from a copy, or {}", way_out(*.line))]
    Damaged { line: u64, what: &'static str },
    /// The journal is not for the count at hand.
    #[error("this journal is for {found}, not for {expected}; name another file")]
    Foreign { found: String, expected: String },
    /// Another process has the file open for counting.
    #[error("another process is writing this journal; wait for it to end, or name another file")]
    InUse,
    /// A write failed.
    #[error(
        "cannot record finished work: {0}; what was recorded is kept, so fix this and run the same command again"
    )]
    Write(io::Error),
    /// Opening or reading failed.
    #[error(transparent)]
    Io(#[from] io::Error),
}

fn way_out(line: u64) -> &'static str {
    if line <= format::HEADER_LINES {
        "start a new journal"
    } else {
        "delete that line to have its work done again"
    }
}

impl Defect {
    fn in_file(self, path: &Path) -> Error {
        Error::Journal {
            path: path.to_owned(),
            cause: self.to_string(),
        }
    }
}
