//! The errors of the library.
//!
//! [`Error`] is the error type of the public API. Inside the library, a [`DetailedError`] also keeps
//! the line number and the [`Hint`] apart from the message, so that nothing has to search a message
//! for them.

mod detailed;
mod hint;

use std::io;

pub use self::detailed::{DetailedError, split_hint};
pub use self::hint::Hint;

/// Why a request could not be carried out. A problem without solutions is not an error.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The board's size is 0.
    #[error("a board needs at least one square: give a size of 1 or more")]
    EmptyBoard,

    /// A square lies outside the board.
    #[error(
        "the square {},{} is off the board: rows and columns run from 1 to {n}",
        .row.saturating_add(1),
        .column.saturating_add(1)
    )]
    #[non_exhaustive]
    OffBoard {
        /// The square's row, from 0.
        row: usize,
        /// The square's column, from 0.
        column: usize,
        /// The board's size.
        n: usize,
    },

    /// A size is past one of the stated limits.
    #[error("{} {way_out}", past_the_limit(.what, *.size, *.limit))]
    #[non_exhaustive]
    TooLarge {
        /// What is limited, in words.
        what: &'static str,
        /// The size that was asked for.
        size: u64,
        /// The largest size allowed.
        limit: u64,
        /// What to do instead, in words.
        way_out: &'static str,
        /// `way_out` as a value, if it names a setting to change. This is not part of the public API.
        #[doc(hidden)]
        hint: Option<Hint>,
    },

    /// A search came upon more solutions than can be kept.
    #[error("there are more than {limit} solutions, too many to {task}: {way_out}")]
    #[non_exhaustive]
    TooManySolutions {
        /// What the solutions were kept for, in words.
        task: &'static str,
        /// How many can be kept.
        limit: u64,
        /// What to do instead, in words.
        way_out: &'static str,
    },

    /// A board is not a solution. The text says why, with squares counted from 1.
    #[error("{0}")]
    NotASolution(String),

    /// A text does not spell a value of the wanted type. The message says where and why.
    #[error("{0}")]
    Unreadable(String),

    /// A [`Stop`](crate::Stop) token or a timeout ended the call before its result was complete.
    #[error("the search was stopped before its end, so there may be more solutions")]
    Stopped,

    /// A journal cannot be used. Whatever it had recorded is still there.
    #[error("{}: {cause}", .path.display())]
    #[non_exhaustive]
    Journal {
        /// The file.
        path: std::path::PathBuf,
        /// What is wrong with the file, and how to fix it.
        cause: String,
    },

    /// Settings that do not go together, or that this machine cannot honour.
    #[error("{0}")]
    Unsupported(String),

    /// One of queensat's checks on its own results failed.
    #[error("{0}; this is a fault in queensat or in the machine, and the result cannot be trusted")]
    Internal(String),

    /// Reading or writing failed.
    #[error(transparent)]
    Io(#[from] io::Error),
}

impl Error {
    /// If the error has a hint, returns the message before the hint, and the hint.
    fn split_hint(&self) -> Option<(String, Hint)> {
        match *self {
            Error::TooLarge {
                what,
                size,
                limit,
                hint,
                ..
            } => Some((past_the_limit(what, size, limit), hint?)),
            _ => None,
        }
    }

    /// Turns [`Error::Stopped`] into `Ok(if_stopped)`, and returns any other error as it is.
    ///
    /// This is for a result type that has its own variant for a stop, such as
    /// [`Answer::Stopped`](crate::Answer::Stopped).
    pub(crate) fn unless_stopped<T>(self, if_stopped: T) -> Result<T, Error> {
        if matches!(self, Error::Stopped) {
            Ok(if_stopped)
        } else {
            Err(self)
        }
    }
}

/// The message of [`Error::TooLarge`], up to its advice.
fn past_the_limit(what: &str, size: u64, limit: u64) -> String {
    format!("{what} is at most {limit}, and this needs {size}:")
}
