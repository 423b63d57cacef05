//! Help for a user who has left out the board size, as in `queensat check mine.cnf`.
//!
//! The first argument is then read as a problem file, and that fails with a message about problems.

use std::path::Path;

use anyhow::anyhow;
use queensat::{Error, internal};

use crate::cli::io::input;
use crate::cli::run::Run;
use crate::cli::usage::{EXAMPLE_SIZE, words_as_text};

/// Turns the `error` from reading the problem at `path` into a message that shows what to type.
pub fn explain(error: anyhow::Error, path: &Path, run: &Run) -> anyhow::Error {
    let is_unreadable = matches!(error.downcast_ref(), Some(Error::Unreadable(_)));
    let is_named_cnf = path.extension() == Some("cnf".as_ref());
    if !path.is_file() || !(is_unreadable || is_named_cnf) {
        return error;
    }

    let name = input::name(path);
    let size = size_of_formula(path, run);
    let command = command_with_size(path, size, run);

    if let Some(n) = size {
        anyhow!("{name} seems to be a formula for n={n}. Write the board size first: {command}")
    } else if is_named_cnf {
        anyhow!("{name} is a formula. Write the board size first, as in: {command}")
    } else {
        anyhow!(
            "{error:#}. If {name} is not a problem but the answer to check, write the board size \
             before it, as in: {command}"
        )
    }
}

/// The size that the file at `path` is a formula for, if it can be read and shows one.
fn size_of_formula(path: &Path, run: &Run) -> Option<usize> {
    let input = run.input(path).ok()?;
    internal::size_of_formula(input).unwrap_or(None)
}

/// The command that the user has typed, with a size before `path`. That is the size which follows
/// `path` if there is one, and otherwise `size` or an example.
fn command_with_size(path: &Path, size: Option<usize>, run: &Run) -> String {
    let mut words = words_as_text(&run.typed);

    if let Some(place) = words.iter().position(|word| Path::new(word) == path) {
        let next_word = words.get(place + 1);
        if next_word.is_some_and(|word| word.parse::<usize>().is_ok()) {
            words.swap(place, place + 1);
        } else if let Some(size) = size {
            words.insert(place, size.to_string());
        } else {
            words.insert(place, EXAMPLE_SIZE.to_owned());
        }
    }
    format!("queensat {}", shell_words::join(words))
}
