//! What can be wrong with a journal file. Callers of the library see it as [`Error::Journal`].

use std::io;
use std::path::Path;

use super::header::HEADER_LINES;
use crate::Error;

/// The reason why a file cannot be used as a journal.
#[derive(Debug, thiserror::Error)]
pub enum Defect {
    /// The file does not begin like a journal, or is not a regular file.
    #[error("this is not a queensat journal. Name another file")]
    NotAJournal,

    /// The format is newer than this program.
    #[error(
        "this journal has format {0}, which comes from a newer queensat. Upgrade queensat to read \
         it"
    )]
    Newer(u64),

    /// A line has changed since it was written.
    #[error("line {line} is damaged: {what}. Restore the file from a backup, or {}", repair_advice(*.line))]
    Damaged { line: u64, what: &'static str },

    /// The journal belongs to another count. Both fields describe a count in words.
    #[error(
        "this journal is for {found}, not for {expected}. Check that you named the correct file"
    )]
    OtherCount { found: String, expected: String },

    /// Another process has the file open for counting.
    #[error(
        "another process is writing to this journal. Wait for that process to end, or name \
         another file"
    )]
    InUse,

    /// A write failed.
    #[error(
        "cannot write to the journal: {0}. The work recorded so far is safe. Fix the cause, and \
         run the same command again"
    )]
    Write(io::Error),

    /// Opening or reading failed.
    #[error(transparent)]
    Io(#[from] io::Error),
}

impl Defect {
    /// The public error for this defect in the file at `path`.
    pub fn in_file(self, path: &Path) -> Error {
        Error::Journal {
            path: path.to_owned(),
            cause: self.to_string(),
        }
    }
}

/// What a user who has no copy of the file can do about a damaged `line`.
fn repair_advice(line: u64) -> &'static str {
    if line <= HEADER_LINES {
        "start a new journal"
    } else {
        "delete that line so that its work unit is counted again"
    }
}
