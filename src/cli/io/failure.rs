//! Errors of writing, and how to recognise them after other code has wrapped them.
//!
//! A write usually fails deep inside the library. By the time the error has ended the command, it
//! may be inside a [`queensat::Error`] and an [`anyhow::Error`].

use std::error::Error;
use std::io::{self, ErrorKind};

/// A failed write, with the name of the output.
#[derive(Debug, thiserror::Error)]
#[error("cannot write {output}: {cause}")]
struct WriteFailure {
    output: String,
    cause: io::Error,
}

/// Adds the name of the `output` to the error of a write. The kind of the error stays the same.
pub fn write_failure(output: &str, cause: io::Error) -> io::Error {
    let kind = cause.kind();
    let output = output.to_owned();
    io::Error::new(kind, WriteFailure { output, cause })
}

/// Whether `error` comes from writing to a pipe whose reader has gone.
pub fn is_closed_pipe(error: &anyhow::Error) -> bool {
    match error.chain().find_map(as_io_error) {
        Some(cause) => cause.kind() == ErrorKind::BrokenPipe,
        None => false,
    }
}

/// Whether `error` comes from a [`write_failure`] other than a closed pipe, such as a full disk.
pub fn is_failed_write(error: &anyhow::Error) -> bool {
    error.chain().filter_map(as_io_error).any(|cause| {
        let is_write = cause
            .get_ref()
            .is_some_and(|inner| inner.is::<WriteFailure>());
        is_write && cause.kind() != ErrorKind::BrokenPipe
    })
}

/// The [`io::Error`] that `error` is, or that the library has wrapped in it.
fn as_io_error<'a>(error: &'a (dyn Error + 'static)) -> Option<&'a io::Error> {
    match error.downcast_ref() {
        Some(queensat::Error::Io(error)) => Some(error),
        _ => error.downcast_ref(),
    }
}
