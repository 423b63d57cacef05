//! Boards and problems as people save and paste them.
//!
//! Text is cut into *phrases* that hide how it was punctuated. Each notation reads a phrase as a
//! *piece* of a board, or passes. The start of a file is read in every notation, and the one that
//! makes the most of it reads the whole.

mod assemble;
mod characters;
mod fen;
mod grid;
mod list;
mod notation;
mod param;
mod phrase;
mod problem;
mod squares;
mod survey;
mod vector;

use std::io;

pub use assemble::Board;
pub use list::{BoardReader, Skipped};
pub use notation::{InputFormat, Notation};
pub use problem::{ProblemFile, read_problem};
pub use squares::SquareName;

/// Why a text cannot be read.
#[derive(Debug, thiserror::Error)]
pub enum ReadError {
    /// Something is wrong on one line.
    #[error("line {line}: {cause}")]
    #[allow(missing_docs)]
    At { line: u64, cause: String },
    /// Something is wrong with the text as a whole.
    #[error("{0}")]
    Whole(String),
    /// Reading failed.
    #[error(transparent)]
    Io(#[from] io::Error),
}

impl ReadError {
    fn at(line: u64, cause: impl ToString) -> Self {
        ReadError::At {
            line,
            cause: cause.to_string(),
        }
    }
}
