//! Splitting a command into words, and quoting a word, by the rules of a shell.
//!
//! No shell runs the user's command. It is split here, and quoted only to show how to run it by
//! hand.

use shell_words::ParseError;

/// A word with one of these characters needs quotes on Windows.
const SPECIAL_ON_WINDOWS: [char; 6] = [' ', '&', '|', '<', '>', '^'];

/// Splits `command` into words by the rules of this platform.
pub fn split(command: &str) -> Result<Vec<String>, ParseError> {
    if cfg!(windows) {
        split_keeping_backslashes(command)
    } else {
        shell_words::split(command)
    }
}

/// Splits a command for Windows, where a backslash separates folders and does not escape anything.
fn split_keeping_backslashes(command: &str) -> Result<Vec<String>, ParseError> {
    // While the command is split, NUL stands in for the backslash. No real command contains NUL.
    let words = shell_words::split(&command.replace('\\', "\0"))?;
    Ok(words.iter().map(|word| word.replace('\0', "\\")).collect())
}

/// `word`, with quotes if this platform's shell needs them to read it as one word.
pub fn quote(word: &str) -> String {
    if !cfg!(windows) {
        return shell_words::quote(word).into();
    }

    if word.is_empty() || word.contains(SPECIAL_ON_WINDOWS) {
        format!("\"{word}\"")
    } else {
        word.into()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_path_on_windows_keeps_its_backslashes() {
        let command = r#""C:\My tools\kissat.exe" --proof=out\proof {}"#;
        assert_eq!(
            split_keeping_backslashes(command).unwrap(),
            [r"C:\My tools\kissat.exe", r"--proof=out\proof", "{}"]
        );
    }

    #[test]
    #[cfg(not(windows))]
    fn a_backslash_escapes_a_space_on_other_platforms() {
        assert_eq!(split(r"my\ solver {}").unwrap(), ["my solver", "{}"]);
    }
}
