//! Help for a user who has typed an answer where the name of a file belongs, as in
//! `queensat check 4 "2 4 1 3"`.

use std::env;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use itertools::Itertools;

use crate::io::place::is_standard_stream;

/// Fails, and shows what to type instead, if `files` seem to be a board or a count.
pub fn refuse(files: &[PathBuf]) -> Result<()> {
    if files.iter().any(|file| may_exist(file)) {
        return Ok(());
    }

    // Without quotation marks, the shell passes each number of a board as an argument of its own.
    let text = files.iter().map(|file| file.display()).join(" ");
    if looks_like_an_answer(&text) {
        let quoted = shell_words::quote(&text);
        let command = command_without(files);
        bail!(
            "there is no file named \"{text}\". To check this text itself, run: echo {quoted} | \
             {command}"
        );
    }
    Ok(())
}

/// The command that the user has typed, without the arguments that were taken as `files`.
fn command_without(files: &[PathBuf]) -> String {
    let mut words = env::args_os().skip(1).collect_vec();
    // The files come after the board size, and one of them may be the same number. So the search
    // starts from the end.
    for file in files.iter().rev() {
        if let Some(index) = words.iter().rposition(|word| word == file) {
            words.remove(index);
        }
    }

    let words = words.iter().map(|word| word.to_string_lossy());
    format!("queensat {}", shell_words::join(words))
}

fn may_exist(file: &Path) -> bool {
    is_standard_stream(file) || file.try_exists().unwrap_or(true)
}

/// Whether `text` has numbers or queens, and no word. A file name nearly always has a word in it,
/// even if that is only its ending. Single letters are allowed, because of chess squares.
fn looks_like_an_answer(text: &str) -> bool {
    let has_word = text
        .chars()
        .tuple_windows()
        .any(|(first, second)| first.is_lowercase() && second.is_lowercase());
    let has_number_or_queen =
        text.contains(|character: char| character.is_ascii_digit() || character == 'Q');
    has_number_or_queen && !has_word
}
