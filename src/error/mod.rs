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

/// The error type of this library.
///
/// An error is displayed as one line that says what is wrong and, where possible, how to fix it. A
/// problem that has no solution is not an error.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The board size is 0.
    #[error("the board size cannot be 0. Give a size of 1 or more")]
    EmptyBoard,

    /// A square lies outside the board.
    #[error(
        "the square ({},{}) is off the board. Counting from 1, rows and columns run from 1 to {n}",
        .row.saturating_add(1),
        .column.saturating_add(1)
    )]
    #[non_exhaustive]
    OffBoard {
        /// The row of the square, counted from 0.
        row: usize,
        /// The column of the square, counted from 0.
        column: usize,
        /// The board size.
        n: usize,
    },

    /// The request is larger than one of queensat's limits allows.
    #[error("{}. {way_out}", past_the_limit(.what, *.size, *.limit))]
    #[non_exhaustive]
    TooLarge {
        /// The quantity that is limited, in words, such as "the board size".
        what: &'static str,
        /// The value that the request needs.
        size: u64,
        /// The largest value that is allowed.
        limit: u64,
        /// What to do instead, in words.
        way_out: &'static str,
        /// `way_out` as a value, if it names a setting to change. This is not part of the public API.
        #[doc(hidden)]
        hint: Option<Hint>,
    },

    /// The solutions have to be kept in memory, and there are too many of them.
    #[error("{}. {way_out}", too_many_solutions(.task, *.limit))]
    #[non_exhaustive]
    TooManySolutions {
        /// What the solutions were needed for, in words.
        task: &'static str,
        /// The largest number of solutions that can be kept.
        limit: u64,
        /// What to do instead, in words.
        way_out: &'static str,
        /// `way_out` as a value, if it names a setting to change. This is not part of the public API.
        #[doc(hidden)]
        hint: Option<Hint>,
    },

    /// A board is not a solution. The message says which rule it breaks, with rows and columns
    /// counted from 1.
    #[error("{0}")]
    NotASolution(String),

    /// A text could not be understood. The message says where and why.
    #[error("{0}")]
    Unreadable(String),

    /// A [`Stop`](crate::Stop) token or a timeout ended the call before its result was complete.
    #[error("the search was stopped before it finished, so there may be more solutions")]
    Stopped,

    /// A journal cannot be used. The work that it has recorded is not lost.
    #[error("{}: {cause}", .path.display())]
    #[non_exhaustive]
    Journal {
        /// The path of the journal.
        path: std::path::PathBuf,
        /// What is wrong with the file, and how to fix it.
        cause: String,
    },

    /// The request cannot be carried out as it is. For example, two settings do not work together,
    /// or an outside program cannot be started.
    #[error("{0}")]
    Unsupported(String),

    /// queensat has checked one of its own results, and found it to be wrong. This means that there
    /// is a bug in queensat, or that the hardware has made an error.
    #[error("{0}. This is a bug in queensat or a hardware error, so do not trust the result")]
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
            Error::TooManySolutions {
                task, limit, hint, ..
            } => Some((too_many_solutions(task, limit), hint?)),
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

/// The message of [`Error::TooManySolutions`], up to its advice.
fn too_many_solutions(task: &str, limit: u64) -> String {
    format!("there are more than {limit} solutions, which is too many to {task}")
}

/// The message of [`Error::TooLarge`], up to its advice.
fn past_the_limit(what: &str, size: u64, limit: u64) -> String {
    format!("{what} can be at most {limit}, but here it is {size}")
}
