//! Help for a user who has typed an answer where the name of a file belongs, as in
//! `queensat check 4 "2 4 1 3"`.

use std::ffi::OsString;
use std::path::PathBuf;

use anyhow::{Result, bail};
use itertools::Itertools;
use queensat::read;

use crate::cli::io::input;

/// Fails, and shows what to type instead, if `files` seem to be a board of size `n` or a count.
pub fn refuse(files: &[PathBuf], n: usize, typed: &[OsString]) -> Result<()> {
    if files.iter().any(|file| input::may_exist(file)) {
        return Ok(());
    }

    // Without quotation marks, the shell passes each number of a board as an argument of its own.
    let text = files.iter().map(|file| file.display()).join(" ");
    if looks_like_an_answer(&text, n)
        && let Some(command) = command_without(files, typed)
    {
        let quoted = shell_words::quote(&text);
        bail!(
            "there is no file named \"{text}\". To check this text itself, run: echo {quoted} | \
             {command}"
        );
    }
    Ok(())
}

/// The command that the user has `typed`, without the arguments that were taken as `files`. Returns
/// `None` if those arguments do not stand together.
fn command_without(files: &[PathBuf], typed: &[OsString]) -> Option<String> {
    let mut words = typed.iter().map(PathBuf::from).collect_vec();
    // The search starts from the end, because the board size may be the same number as a count.
    let start = words
        .windows(files.len())
        .rposition(|window| window == files)?;
    words.drain(start..start + files.len());

    let words = words.iter().map(|word| word.to_string_lossy());
    Some(format!("queensat {}", shell_words::join(words)))
}

/// Whether `text` has numbers or queens, and has other letters only in the chess squares of a board
/// of size `n`. The name of a file nearly always has other letters, if only in its ending.
fn looks_like_an_answer(text: &str, n: usize) -> bool {
    for word in text.split_whitespace() {
        let has_other_letter =
            word.contains(|letter: char| letter.is_alphabetic() && letter != 'Q');
        if has_other_letter && read::square(word, n).is_err() {
            return false;
        }
    }
    text.contains(|character: char| character.is_ascii_digit() || character == 'Q')
}
