//! Help for a user who has left out the board size, as in `queensat check mine.cnf`.
//!
//! The first argument is then read as a problem file, and that fails with a message about problems.

use std::env;
use std::path::Path;

use anyhow::anyhow;
use itertools::Itertools;
use queensat::{Error, internal};

use crate::io::input;
use crate::run::Run;

/// The board size in a suggested command, if nothing shows which size is meant.
const EXAMPLE_SIZE: usize = 8;

/// Turns the `error` from reading the problem at `path` into a message that shows what to type.
pub fn explain(error: anyhow::Error, path: &Path, run: &Run) -> anyhow::Error {
    let is_unreadable = matches!(error.downcast_ref(), Some(Error::Unreadable(_)));
    let is_named_cnf = path.extension() == Some("cnf".as_ref());
    if !path.is_file() || !(is_unreadable || is_named_cnf) {
        return error;
    }

    let name = input::name(path);
    let size = run
        .input(path)
        .ok()
        .and_then(|input| internal::size_of_formula(input).ok()?);
    let command = command_with_size(path, size.unwrap_or(EXAMPLE_SIZE));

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

/// The command that the user has typed, with a size before `path`. That is the size which follows
/// `path` if there is one, and otherwise `size`.
fn command_with_size(path: &Path, size: usize) -> String {
    let mut words = env::args_os()
        .skip(1)
        .map(|word| word.to_string_lossy().into_owned())
        .collect_vec();

    if let Some(place) = words.iter().position(|word| Path::new(word) == path) {
        let next_word = words.get(place + 1);
        if next_word.is_some_and(|word| word.parse::<usize>().is_ok()) {
            words.swap(place, place + 1);
        } else {
            words.insert(place, size.to_string());
        }
    }
    format!("queensat {}", shell_words::join(words))
}
