//! Pieces of messages.

use super::SHADE;

/// An excerpt shows at most this many bytes.
const EXCERPT_BYTES: usize = 40;

/// The start of `text` in quotation marks, for a message. `text` must be ASCII.
pub fn excerpt(text: &str) -> String {
    let text = text.trim();
    let (start, rest) = text.split_at(text.len().min(EXCERPT_BYTES));

    let start = start.replace('\t', " ").replace(char::from(SHADE), "■");
    let ellipsis = if rest.is_empty() { "" } else { "..." };
    format!("\"{start}{ellipsis}\"")
}

/// The word for what is listed or counted: a solution, or with `unique` a symmetry class.
pub fn solution_noun(unique: bool) -> &'static str {
    if unique { "symmetry class" } else { "solution" }
}

/// A number with its noun in the singular or the plural: `1 board`, `2 boards`, `2 classes`.
pub fn counted(count: impl Into<u128>, noun: &str) -> String {
    let count = count.into();
    if count == 1 {
        format!("1 {noun}")
    } else {
        format!("{count} {}", plural(noun))
    }
}

/// The plural of a regular `noun`: `boards`, `classes`.
pub fn plural(noun: &str) -> String {
    if noun.ends_with('s') {
        format!("{noun}es")
    } else {
        format!("{noun}s")
    }
}
