//! Errors that keep their line number and their hint as values.
//!
//! The public [`Error::Unreadable`] and [`Error::Unsupported`] hold only a message, and released
//! programs match on them, so they cannot get more fields. The readers therefore work with a
//! [`DetailedError`], and `?` turns it into an [`Error`] in the public functions.

use std::{fmt, io};

use super::{Error, Hint};

/// An [`Error`] whose message has not been put together yet.
#[derive(Debug)]
pub enum DetailedError {
    /// A text cannot be read. This becomes [`Error::Unreadable`].
    Unreadable {
        /// The line with the error, counted from 1, or `None` if the error is about the whole text.
        line: Option<u64>,
        /// The message between the line number and the hint.
        cause: String,
        /// The advice that ends the message.
        hint: Option<Hint>,
    },
    /// Some settings do not go together. This becomes [`Error::Unsupported`].
    Unsupported {
        /// The message before the hint.
        cause: String,
        /// The advice that ends the message.
        hint: Hint,
    },
    /// Any other error.
    Other(Error),
}

impl DetailedError {
    /// A text is unreadable as a whole.
    pub(crate) fn unreadable(cause: impl fmt::Display) -> Self {
        DetailedError::Unreadable {
            line: None,
            cause: cause.to_string(),
            hint: None,
        }
    }

    /// A text is unreadable as a whole. The message is `cause`, followed by the sentence of `hint`.
    pub(crate) fn unreadable_with_hint(cause: impl fmt::Display, hint: Hint) -> Self {
        DetailedError::Unreadable {
            line: None,
            cause: cause.to_string(),
            hint: Some(hint),
        }
    }

    /// A text is unreadable at `line`.
    pub(crate) fn at(line: u64, cause: impl fmt::Display) -> Self {
        DetailedError::Unreadable {
            line: Some(line),
            cause: cause.to_string(),
            hint: None,
        }
    }

    /// A text is unreadable at `line`. The message is `cause`, followed by the sentence of `hint`.
    pub(crate) fn at_with_hint(line: u64, cause: impl fmt::Display, hint: Hint) -> Self {
        DetailedError::Unreadable {
            line: Some(line),
            cause: cause.to_string(),
            hint: Some(hint),
        }
    }

    /// This error with `introduction` before its cause, if it is about an unreadable text.
    pub(crate) fn introduced_by(mut self, introduction: &str) -> Self {
        if let DetailedError::Unreadable { cause, .. } = &mut self {
            *cause = format!("{introduction}: {cause}");
        }
        self
    }

    /// The message, without the words of [`DetailedError::own_hint`].
    fn before_hint(&self) -> String {
        match self {
            DetailedError::Unreadable { line, cause, .. } => match line {
                Some(line) => format!("line {line}: {cause}"),
                None => cause.clone(),
            },
            DetailedError::Unsupported { cause, .. } => cause.clone(),
            DetailedError::Other(error) => error.to_string(),
        }
    }

    /// The hint whose words must be added to [`DetailedError::before_hint`]. A wrapped [`Error`] gives
    /// `None`, because its message has those words already.
    fn own_hint(&self) -> Option<Hint> {
        match self {
            DetailedError::Unreadable { hint, .. } => *hint,
            DetailedError::Unsupported { hint, .. } => Some(*hint),
            DetailedError::Other(_) => None,
        }
    }
}

/// If `error` is one of the library's and has a hint, returns the message before the hint, and the hint.
pub fn split_hint(error: &(dyn std::error::Error + 'static)) -> Option<(String, Hint)> {
    match error.downcast_ref::<DetailedError>() {
        Some(DetailedError::Other(error)) => error.split_hint(),
        Some(error) => Some((error.before_hint(), error.own_hint()?)),
        None => error.downcast_ref::<Error>()?.split_hint(),
    }
}

impl fmt::Display for DetailedError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.before_hint())?;
        if let Some(hint) = self.own_hint() {
            write!(f, ". {}", hint.words())?;
        }
        Ok(())
    }
}

impl std::error::Error for DetailedError {}

impl From<DetailedError> for Error {
    fn from(error: DetailedError) -> Self {
        match error {
            DetailedError::Unreadable { .. } => Error::Unreadable(error.to_string()),
            DetailedError::Unsupported { .. } => Error::Unsupported(error.to_string()),
            DetailedError::Other(error) => error,
        }
    }
}

impl From<Error> for DetailedError {
    fn from(error: Error) -> Self {
        match error {
            Error::Unreadable(cause) => DetailedError::unreadable(cause),
            error => DetailedError::Other(error),
        }
    }
}

impl From<io::Error> for DetailedError {
    fn from(error: io::Error) -> Self {
        DetailedError::Other(Error::Io(error))
    }
}
