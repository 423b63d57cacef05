//! The everyday ways to say that there is no solution, and error messages, which never say that.
//!
//! A sentence is accepted only if every word of it is known. So `No solution exists for n = 3` is
//! accepted, but `No solution found within the time limit` and `No more solutions` are not.

use itertools::Itertools;

use super::syntax::words::{is_any_of, is_digits, is_prompt, letter_runs};

/// Words that say all by themselves that there is no solution.
const VERDICTS: &str = "none impossible unsolvable infeasible unsatisfiable unsat nothing null";

/// Words that deny what follows them, as in `no solution`. After the noun, `no` is short for "number".
const DENIALS_BEFORE: &str = "no zero";

/// Words that deny wherever they stand. The `t` is the end of words such as "doesn't".
const DENIALS: &str = "not cannot t unable";

/// Plural nouns for solutions. Only beside these is a 0 a count, and not the number of a board.
const PLURALS: &str =
    "solutions answers ways arrangements placements configurations combinations results boards";

/// The other words for what is denied.
const SUBJECTS: &str = "\
    solution answer way arrangement placement configuration possible feasible solvable result combination \
    place placed";

/// Words that do not change the meaning of such a sentence.
const FILLERS: &str = "\
    a all an any are at available be board by can chessboard could couldn did didn distinct do \
    does doesn don exist existed exists find for found given has have in input is isn it n \
    number of on problem puzzle queen queens s safely size sorry such that the there this to \
    total unfortunately valid value was were when with x";

/// Words that show a line to come from a crash.
const ERROR_WORDS: &str = "traceback segmentation segfault aborted killed panicked fatal";

/// Words that show a label not to be a prompt, as in `Invalid input: not possible` and `exit code: -1`.
const TROUBLE_WORDS: &str = "invalid limit timeout memory code status terminated interrupted";

/// Phrases that are about one board, and not about all of them.
const PHRASES_ABOUT_ONE_BOARD: &[&str] =
    &["not a solution", "not a valid", "not valid", "place queen "];

/// The ends of words such as `NameError` and `IOException`.
const ERROR_ENDINGS: &[&str] = &["error", "exception"];

/// Phrases with which a shell or a system reports an error.
const ERROR_PHRASES: &[&str] = &[
    ": not found",
    "command not found",
    "no such file",
    "timed out",
    "limit exceeded",
    "out of memory",
    "stack overflow",
];

/// A statement that there is no solution is looked for only on this many lines at the start of a text.
/// Testing every line of a huge log would take long.
pub const LINES_SEARCHED: u64 = 10_000;

/// A longer line than this is not taken for a statement that there is no solution.
const LONGEST_LINE: usize = 300;

/// Whether `line` says that the board of size n has no solution, perhaps after a prompt.
pub fn states_no_solution(line: &str, n: usize) -> bool {
    if line.len() > LONGEST_LINE || !line.is_ascii() {
        return false;
    }

    let lower_case = line.to_ascii_lowercase();
    let has_trouble = letter_runs(line).any(|word| is_listed(word, TROUBLE_WORDS));
    let is_about_one_board = PHRASES_ABOUT_ONE_BOARD
        .iter()
        .any(|phrase| lower_case.contains(phrase));
    if has_trouble || is_about_one_board {
        return false;
    }

    // Piped input is not echoed, so the answer shares the line of the prompt. A prompt usually ends
    // with a sign, but one that begins with a word such as "Enter" may end anywhere.
    let prompt_ends: &[char] = if is_prompt(line) {
        &[':', '?', '>', '=', '.', ' ']
    } else {
        &[':', '?', '>']
    };

    if lower_case.trim() == "no" || is_statement(line, n) {
        return true;
    }
    line.match_indices(prompt_ends).any(|(end, _)| {
        let (prompt, answer) = (&line[..end], &line[end + 1..]);
        !ends_with_other_size(prompt, n) && is_statement(answer, n)
    })
}

/// Whether `text` ends with a number other than n.
fn ends_with_other_size(text: &str, n: usize) -> bool {
    let last_word = text.rsplit([' ', '=']).next().unwrap_or_default();
    is_digits(last_word) && last_word.parse() != Ok(n)
}

/// Whether all of `text` says that there is no solution.
fn is_statement(text: &str, n: usize) -> bool {
    // Online judges ask for -1.
    if text.trim() == "-1" {
        return true;
    }

    let size = n.to_string();
    let both_sides = format!("{n}x{n}");
    let words = text
        .split(|character: char| !character.is_ascii_alphanumeric())
        .filter(|word| !word.is_empty() && !is_listed(word, FILLERS))
        .filter(|word| !is_any_of(word, &[&size, &both_sides]))
        .collect_vec();

    let has_subject = words.iter().any(|word| is_subject(word));
    let other_words = words.iter().filter(|word| !is_subject(word)).collect_vec();

    match other_words.as_slice() {
        [word] if is_listed(word, VERDICTS) => true,
        [word] if is_listed(word, DENIALS) => has_subject,
        [word] if is_listed(word, DENIALS_BEFORE) => has_subject && words[0] == **word,
        [word] if **word == "0" => words.iter().any(|word| is_listed(word, PLURALS)),
        _ => false,
    }
}

fn is_subject(word: &str) -> bool {
    is_listed(word, SUBJECTS) || is_listed(word, PLURALS)
}

/// Whether `line` looks like a part of an error message, such as `Segmentation fault`.
pub fn is_error_message(line: &str) -> bool {
    let line = line.to_ascii_lowercase();
    let has_error_word = letter_runs(&line).any(|word| {
        is_listed(word, ERROR_WORDS) || ERROR_ENDINGS.iter().any(|ending| word.ends_with(ending))
    });
    has_error_word || ERROR_PHRASES.iter().any(|phrase| line.contains(phrase))
}

/// Whether `word` is in `list`, in upper or lower case. The words of the list are separated by spaces.
fn is_listed(word: &str, list: &str) -> bool {
    list.split(' ').any(|own| own.eq_ignore_ascii_case(word))
}
