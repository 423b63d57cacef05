//! The messages for mistakes in the arguments.
//!
//! clap finds these mistakes. A few common ones get a message of our own, which shows the command to
//! type. The others keep clap's words.

use std::error::Error;
use std::ffi::OsString;
use std::num::ParseIntError;
use std::path::Path;

use clap::error::{ContextKind, ContextValue, ErrorKind};
use itertools::Itertools;
use queensat::generate::Family;

/// The names that people try for an option that gives the board size.
const SIZE_OPTIONS: [&str; 5] = ["-n", "-N", "--n", "--size", "--board-size"];

/// The options whose value often has spaces in it.
const TEXT_OPTIONS: [&str; 6] = [
    "--solver",
    "--checker",
    "--run",
    "--count-after",
    "--sat-text",
    "--unsat-text",
];

/// The board size in a suggested command, if the user has not typed one.
pub const EXAMPLE_SIZE: &str = "8";

/// The words that the user has `typed`, as text for a message.
pub fn words_as_text(typed: &[OsString]) -> Vec<String> {
    typed
        .iter()
        .map(|word| word.to_string_lossy().into_owned())
        .collect()
}

/// The message for `error`, on one line. `definition` describes all commands.
pub fn message(error: &clap::Error, definition: &clap::Command, typed: &[OsString]) -> String {
    let words = words_as_text(typed);
    let command = words
        .iter()
        .find_map(|word| definition.find_subcommand(word));

    let advice = match command {
        Some(command) => advice_on_size(error, command, &words),
        None => advice_on_missing_command(error, &words),
    };
    if let Some(advice) = advice {
        return format!("error: {advice}");
    }

    let help = match command {
        Some(command) => format!("queensat {} --help", command.get_name()),
        None => "queensat --help".to_owned(),
    };
    let mut message = in_plain_words(error).unwrap_or_else(|| on_one_line(error));
    if let Some(tip) = command.and_then(|command| tip(error, command, &words)) {
        message += &format!(". {tip}");
    }
    format!("{message}. For more information, run `{help}`")
}

/// Our own message for the errors that clap describes in a programmer's words.
fn in_plain_words(error: &clap::Error) -> Option<String> {
    let argument = error.get(ContextKind::InvalidArg)?;
    if error.kind() == ErrorKind::MissingRequiredArgument {
        return Some(format!("error: this command also needs {argument}"));
    }

    if error.source()?.is::<ParseIntError>() {
        let value = error.get(ContextKind::InvalidValue)?;
        return Some(format!(
            "error: invalid value '{value}' for '{argument}': write a whole number that is not \
             negative and not too large"
        ));
    }
    None
}

/// A sentence on what the user has probably meant to give to `command`.
fn tip(error: &clap::Error, command: &clap::Command, words: &[String]) -> Option<&'static str> {
    let argument = error.get(ContextKind::InvalidArg)?.to_string();
    let is_folder_missing = argument.starts_with("--output") && command.get_name() == "generate";

    match (error.kind(), argument.as_str()) {
        (ErrorKind::UnknownArgument, "--json") if has_argument(command, "format") => {
            Some("For JSON, use --format json")
        }
        (ErrorKind::UnknownArgument, "--format") if has_argument(command, "json") => {
            Some("For JSON, use --json")
        }
        (ErrorKind::UnknownArgument, word) if !word.starts_with('-') => {
            tip_for_extra_word(word, command, words)
        }
        (ErrorKind::MissingRequiredArgument, _) if is_folder_missing => {
            Some("With --instances, -o names the folder for the problems")
        }
        _ => None,
    }
}

/// A sentence on what the user has probably meant by `word`, which belongs to no argument.
fn tip_for_extra_word(
    word: &str,
    command: &clap::Command,
    words: &[String],
) -> Option<&'static str> {
    // In `--solver python3 solver.py`, the extra word follows an option and its value.
    let option = words
        .iter()
        .tuple_windows()
        .find(|(option, _, extra)| option.starts_with("--") && *extra == word)
        .map(|(option, _, _)| option.as_str());

    let has_solver = words.iter().any(|word| word.starts_with("--solver"));
    let is_prove = command.get_name() == "prove";

    if option.is_some_and(|option| TEXT_OPTIONS.contains(&option)) {
        Some("If an option's value has spaces in it, put that value in quotation marks")
    } else if command.get_name() == "fuzz" && !has_solver {
        Some("Give your solver's command with --solver, as in --solver 'python3 solver.py {}'")
    } else if names_new_file(word) && has_argument(command, "output") && !is_prove {
        Some("To write to a file, put -o before its name")
    } else if matches!(option, Some("--queen" | "--block")) {
        Some(
            "Write a square without spaces, such as 5,2. For several squares, repeat the option \
             before each one",
        )
    } else if is_prove {
        Some("Name the folder for the certificate with -o")
    } else {
        None
    }
}

/// Whether `word` looks like the name of a file that does not exist yet. A file that exists may be
/// an input, and -o would overwrite it.
fn names_new_file(word: &str) -> bool {
    let path = Path::new(word);
    let ending = path.extension().unwrap_or_default().to_string_lossy();
    ending.contains(char::is_alphabetic) && !path.exists()
}

/// The message for a board size that has been typed without a command.
fn advice_on_missing_command(error: &clap::Error, words: &[String]) -> Option<String> {
    let n = match unknown_size_option(error) {
        Some(option) => size_after(option, words).unwrap_or(EXAMPLE_SIZE),
        None => number_in_place_of_command(error)?,
    };
    Some(format!(
        "the command is missing. Use `queensat solve {n}` to list the solutions, `queensat count \
         {n}` to count them, or `queensat find {n}` to get one"
    ))
}

/// The message for a board size that is missing, or has been given as an option.
fn advice_on_size(
    error: &clap::Error,
    command: &clap::Command,
    words: &[String],
) -> Option<String> {
    let start = words_before_size(command, words)?;

    if let Some(option) = unknown_size_option(error) {
        let n = size_after(option, words).unwrap_or(EXAMPLE_SIZE);
        return Some(format!(
            "there is no option {option}. Write the board size on its own, as in `{start} {n}`"
        ));
    }
    if is_problem_missing(error) {
        return Some(format!(
            "the board size is missing. Write it after the command, as in `{start} \
             {EXAMPLE_SIZE}`"
        ));
    }
    None
}

/// What to type before the board size, such as `queensat solve`. Returns `None` if `command` takes
/// no size.
fn words_before_size(command: &clap::Command, words: &[String]) -> Option<String> {
    match command.get_name() {
        "generate" => {
            let typed_family = words.iter().find_map(|word| word.parse().ok());
            let family = typed_family.unwrap_or(Family::Blocked);
            Some(format!("queensat generate {family}"))
        }
        name if has_argument(command, "source") => Some(format!("queensat {name}")),
        _ => None,
    }
}

/// The option, if the user has typed something like `queensat solve -n 8`.
fn unknown_size_option(error: &clap::Error) -> Option<&str> {
    match (error.kind(), error.get(ContextKind::InvalidArg)) {
        (ErrorKind::UnknownArgument, Some(ContextValue::String(option)))
            if SIZE_OPTIONS.contains(&option.as_str()) =>
        {
            Some(option)
        }
        _ => None,
    }
}

/// The size or the range that `words` give to `option`, in any of the forms `-n 8`, `-n8` and `-n=8`.
fn size_after<'a>(option: &str, words: &'a [String]) -> Option<&'a str> {
    for (index, word) in words.iter().enumerate() {
        let value = match word.strip_prefix(option) {
            Some("") => words.get(index + 1)?,
            Some(value) => value.trim_start_matches('='),
            None => continue,
        };
        if is_size_or_range(value) {
            return Some(value);
        }
    }
    None
}

/// The number, if the user has typed something like `queensat 8`.
fn number_in_place_of_command(error: &clap::Error) -> Option<&str> {
    match error.get(ContextKind::InvalidSubcommand) {
        Some(ContextValue::String(word)) if word.parse::<u64>().is_ok() => Some(word),
        _ => None,
    }
}

fn is_size_or_range(text: &str) -> bool {
    text.replace("..", ",")
        .split(',')
        .all(|size| size.parse::<u64>().is_ok())
}

/// Whether `command` has the argument that is stored in the field called `field`.
fn has_argument(command: &clap::Command, field: &str) -> bool {
    command
        .get_arguments()
        .any(|argument| argument.get_id() == field)
}

fn is_problem_missing(error: &clap::Error) -> bool {
    match (error.kind(), error.get(ContextKind::InvalidArg)) {
        (ErrorKind::MissingRequiredArgument, Some(ContextValue::Strings(missing))) => {
            missing.iter().any(|argument| argument == "<PROBLEM>")
        }
        _ => false,
    }
}

/// clap's message on a single line, like every other error of queensat, and without the usage.
///
/// This has to work on the rendered text. clap's typed API gives the values in an error, but its
/// sentences and tips come only as one text, together with the usage and the line about `--help`.
/// To build the line from the values, we would have to copy clap's wording for every kind of error.
fn on_one_line(error: &clap::Error) -> String {
    let text = error.render().to_string();

    let mut sentences = Vec::new();
    for paragraph in text.split("\n\n") {
        let sentence = paragraph.split_whitespace().join(" ");
        // "tip: to pass" is about file names that begin with a dash, which are rarely the cause.
        let is_left_out = ["Usage:", "For more", "tip: to pass"]
            .iter()
            .any(|start| sentence.starts_with(start));
        if !is_left_out {
            sentences.push(sentence.replace("tip: ", "Tip: "));
        }
    }
    sentences.join(". ")
}
