//! Finding an uncaught exception in a solver's error output, with its file and its line.

use crate::program::has_words;

/// The most lines of an excerpt.
const MOST_LINES: usize = 8;

/// How Python, Java, JavaScript, Rust and Go say that a recursion went too deep.
const STACK_OVERFLOW_SIGNS: [&str; 5] = [
    "RecursionError",
    "StackOverflowError",
    "Maximum call stack size",
    "has overflowed its stack",
    "goroutine stack exceeds",
];

/// An exception or a panic.
#[derive(Clone, Debug)]
pub struct Exception {
    /// Its type, such as `IndexError`.
    pub name: String,
    /// Where it was raised, in the words of the traceback.
    pub place: Option<String>,
    /// The part of the traceback that is nearest to that place, and the message.
    pub excerpt: Vec<String>,
}

impl Exception {
    /// The exception in `errors`, if it has the form that a common language gives it.
    pub fn find(errors: &str) -> Option<Exception> {
        let lines: Vec<&str> = errors.lines().filter(|line| has_words(line)).collect();
        in_python(&lines)
            .or_else(|| in_rust(&lines))
            .or_else(|| in_go(&lines))
            .or_else(|| in_java_or_javascript(&lines))
    }

    /// The name for a sentence, without the words that Java puts before it.
    pub fn short_name(&self) -> &str {
        match self.name.rsplit(' ').next() {
            Some("panic") | None => "a panic",
            Some(name) => name,
        }
    }

    /// Whether a Python solver has raised it to reject its input, as libraries such as PySAT do.
    pub fn is_parse_error(&self) -> bool {
        let message = self.excerpt.last().map(|line| line.to_lowercase());
        let message = message.unwrap_or_default();
        let signs = ["parse error", "parsing error", "syntax error"];
        self.name != "panic" && signs.iter().any(|sign| message.contains(sign))
    }

    fn new(name: &str, place: Option<&str>, excerpt: &[&str]) -> Exception {
        let excerpt = excerpt.iter().take(MOST_LINES);
        Exception {
            name: name.trim().into(),
            place: place.map(|place| place.trim().into()),
            excerpt: excerpt.map(|line| line.trim_end().into()).collect(),
        }
    }
}

pub fn is_stack_overflow(errors: &str) -> bool {
    STACK_OVERFLOW_SIGNS
        .iter()
        .any(|sign| errors.contains(sign))
}

/// Python prints the innermost call last, and the exception after it.
fn in_python(lines: &[&str]) -> Option<Exception> {
    let last_call = lines.iter().rposition(is_python_call)?;
    let message = (last_call..lines.len()).find(|&index| !lines[index].starts_with(' '))?;
    let name = lines[message].split(':').next()?;

    // The call before the last one is shown too, since the last one may be inside a library.
    let call_before = lines[..last_call].iter().rposition(is_python_call);
    let start = call_before
        .filter(|start| message - start < MOST_LINES)
        .unwrap_or(last_call);
    let excerpt = &lines[start..=message];
    Some(Exception::new(name, Some(lines[last_call]), excerpt))
}

fn is_python_call(line: &&str) -> bool {
    line.starts_with("  File \"")
}

fn in_rust(lines: &[&str]) -> Option<Exception> {
    let start = lines
        .iter()
        .position(|line| line.contains(" panicked at "))?;
    let (_, place) = lines[start].split_once(" panicked at ")?;

    let mut excerpt = lines[start..].to_vec();
    if let Some(advice) = excerpt
        .iter()
        .position(|line| line.starts_with("note: ") || *line == "stack backtrace:")
    {
        excerpt.truncate(advice);
    }
    Some(Exception::new("panic", Some(place), &excerpt))
}

fn in_go(lines: &[&str]) -> Option<Exception> {
    let start = lines.iter().position(|line| line.starts_with("panic: "))?;
    let place = lines[start..].iter().find(|line| line.contains(".go:"));
    Some(Exception::new("panic", place.copied(), &lines[start..]))
}

/// These print the exception first, and then the calls from the innermost one on.
fn in_java_or_javascript(lines: &[&str]) -> Option<Exception> {
    let first_call = lines
        .iter()
        .position(|line| line.starts_with([' ', '\t']) && line.trim().starts_with("at "))?;
    let start = first_call.checked_sub(1)?;
    let name = lines[start].split(':').next()?;
    Some(Exception::new(
        name,
        Some(lines[first_call]),
        &lines[start..],
    ))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_name_and_the_place_of_an_exception_are_found() {
        let python = "Traceback (most recent call last):\n  File \"a.py\", line 9, in <module>\n    \
            main()\n  File \"a.py\", line 4, in main\n    x[0]\n    ~^^^\nIndexError: out of range\n";
        let rust = "\nthread 'main' panicked at src/main.rs:3:5:\nno clause\nnote: run with it\n";
        let go = "panic: runtime error\n\ngoroutine 1 [running]:\nmain.main()\n\ta.go:8 +0x1d\n";
        let java =
            "Exception in thread \"main\" E: 3\n\tat A.run(A.java:7)\n\tat A.main(A.java:2)\n";

        for (errors, name, place, lines) in [
            (python, "IndexError", "File \"a.py\", line 4, in main", 5),
            (rust, "panic", "src/main.rs:3:5:", 2),
            (go, "panic", "a.go:8 +0x1d", 4),
            (
                java,
                "Exception in thread \"main\" E",
                "at A.run(A.java:7)",
                3,
            ),
        ] {
            let exception = Exception::find(errors).unwrap();
            assert_eq!(exception.name, name);
            assert_eq!(exception.place.as_deref(), Some(place));
            assert_eq!(exception.excerpt.len(), lines, "{errors}");
        }
    }

    #[test]
    fn an_error_message_is_not_an_exception() {
        assert!(Exception::find("parse error\nat line 3\n").is_none());
    }
}
