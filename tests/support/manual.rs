//! Running the examples in the manual and in `--help`.
//!
//! An example in the manual looks like this:
//!
//! ```text
//! $ queensat find 3  # exits with 1
//! none
//! ```
//!
//! The line that begins with `$ ` is a shell command. The lines after it are all that it prints,
//! on either stream, and `...` at the end of a line stands for any text. The command must exit
//! with 0, unless it has a comment that ends in `exits with` and another code.
//!
//! Some output depends on the speed of the machine. A number with a decimal point is a time, so its
//! value is not compared. If the comment of a command says `your numbers will differ`, no digits are
//! compared, nor the lines in which `fuzz` counts its skipped formulas or warns of a short test.
//!
//! A tutorial also tells the reader to save and edit files. A block with a label such as
//! `python file=encoder.py` is saved under that name. A block with the label `diff file=encoder.py`
//! is applied to that file.

use std::fs;
use std::path::{Path, PathBuf};

use super::binary::{self, Ran, Sandbox};

const COMMANDS: [&str; 13] = [
    "fuzz",
    "judge",
    "generate",
    "solve",
    "count",
    "find",
    "encode",
    "decode",
    "check",
    "crosscheck",
    "prove",
    "merge",
    "completions",
];

/// The Markdown files of the manual, including the README.
pub fn pages() -> Vec<PathBuf> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));

    let mut pages = Vec::new();
    for entry in fs::read_dir(root.join("docs")).unwrap() {
        let path = entry.unwrap().path();
        if path.extension().is_some_and(|extension| extension == "md") {
            pages.push(path);
        }
    }
    pages.push(root.join("README.md"));
    pages
}

/// Checks the examples in each block that is fenced as `kind`, and returns their number.
///
/// The examples of one page share a folder, so an example can use the files of an earlier one.
pub fn run_blocks(kind: &str) -> usize {
    let mut checked = 0;
    for page in pages() {
        let text = fs::read_to_string(&page).unwrap();
        let blocks = blocks_in(&text);
        // The page's diffs may need files that only its commands of the other kind make.
        if !blocks.iter().any(|block| block.label == kind) {
            continue;
        }

        let sandbox = Sandbox::new();
        for block in blocks {
            if block.label == kind {
                checked += check_examples(block.text, &page, &sandbox);
            } else if let Some(name) = block.label.strip_prefix("diff file=") {
                sandbox.write(name, apply_diff(block.text, &sandbox.read(name)));
            } else if let Some((_, name)) = block.label.split_once(" file=") {
                sandbox.write(name, block.text);
            }
        }
    }
    checked
}

/// A block of code in a page of Markdown.
struct Block<'a> {
    /// The words after the opening fence.
    label: &'a str,
    text: &'a str,
}

fn blocks_in(page: &str) -> Vec<Block<'_>> {
    let mut blocks = Vec::new();
    // Between the fences, ordinary text and code blocks take turns.
    for block in page.split("```").skip(1).step_by(2) {
        let (label, text) = block.split_once('\n').expect("a fence ends its line");
        blocks.push(Block { label, text });
    }
    blocks
}

/// Checks each command in a `block` of `page` against the output below it. Returns their number.
fn check_examples(block: &str, page: &Path, sandbox: &Sandbox) -> usize {
    let page = page.display();
    let Some(block) = block.strip_prefix("$ ") else {
        panic!("{page}: this block does not begin with a command:\n{block}");
    };

    let mut checked = 0;
    for example in block.split("\n$ ") {
        let (command, output) = example.split_once('\n').unwrap_or((example, ""));
        let ran = run_example(sandbox, command, stated_exit_code(command));
        let shown = stable_part(output, command);
        let printed = stable_part(&ran.out, command);
        assert!(
            fits(&shown, &printed),
            "{page}: `{command}` printed\n{}",
            ran.out
        );
        checked += 1;
    }
    checked
}

/// Whether `fuzz` prints `line` only on a slow machine.
fn depends_on_speed(line: &str) -> bool {
    (line.starts_with("Skipped") && line.ends_with("as too hard."))
        || line.starts_with("warning: the test was too short")
        || line.starts_with("warning: the solver finished only")
}

/// What may follow a time or come before it: in a sentence, in CSV and in JSON.
const WORD_ENDS: [char; 5] = [' ', '\n', ',', ':', '}'];

/// The `output` of `command`, without the parts that depend on the speed of the machine.
fn stable_part(output: &str, command: &str) -> String {
    if command.contains("your numbers will differ") {
        let lines = output.lines().filter(|line| !depends_on_speed(line));
        let text = lines.collect::<Vec<_>>().join("\n");
        return text
            .trim_end()
            .replace(|character: char| character.is_ascii_digit(), "");
    }

    let mut text = String::new();
    for word in output.trim_end().split_inclusive(WORD_ENDS) {
        let number = word.trim_end_matches(WORD_ENDS).trim_end_matches('s');
        // A dot at the end is a full stop, as in "on line 3."
        let has_decimal_point = number.contains('.') && !number.ends_with('.');
        if has_decimal_point && number.parse::<f64>().is_ok() {
            text += &word.replace(number, "TIME");
        } else {
            text += word;
        }
    }
    text
}

/// Edits `file` as a reader would. In `diff`, a line that begins with `-` is removed, one that begins
/// with `+` is added, and the other lines show where.
fn apply_diff(diff: &str, file: &str) -> String {
    let mut before = String::new();
    let mut after = String::new();
    for line in diff.lines() {
        let (sign, text) = line.split_at(line.len().min(1));
        if sign != "+" {
            before += &format!("{text}\n");
        }
        if sign != "-" {
            after += &format!("{text}\n");
        }
    }

    let places = file.matches(&before).count();
    assert_eq!(places, 1, "this diff must fit in one place:\n{diff}");
    file.replace(&before, &after)
}

/// The names by which a link can point to the headings of a `page`, made as GitHub makes them.
pub fn anchors_in(page: &str) -> Vec<String> {
    let outside_blocks = page.split("```").step_by(2);

    let mut anchors = Vec::new();
    for line in outside_blocks.flat_map(str::lines) {
        if line.starts_with('#') {
            let heading = line.trim_start_matches('#').trim();
            let mut anchor = heading.to_lowercase().replace(' ', "-");
            anchor.retain(|character| character.is_alphanumeric() || "-_".contains(character));
            anchors.push(anchor);
        }
    }
    anchors
}

/// The exit code that a comment such as `# exits with 1` gives to `command`, or else 0.
fn stated_exit_code(command: &str) -> i32 {
    let Some((_, comment)) = command.rsplit_once(" # ") else {
        return 0;
    };
    let Some((_, code)) = comment.rsplit_once("exits with ") else {
        return 0;
    };
    code.parse()
        .unwrap_or_else(|_| panic!("the comment of `{command}` must end in an exit code"))
}

/// Runs the shell `command`, with both of its streams as output, and asserts its exit `code`.
///
/// A shell reports only the last program of `a | b` or `a; b`, so this also asserts that no earlier
/// run of queensat failed. `set -o pipefail` cannot do that job: not every `sh` has it, and SAT
/// solvers exit with 10 or 20 when they succeed.
#[track_caller]
pub fn run_example(sandbox: &Sandbox, command: &str, code: i32) -> Ran {
    // The log is kept outside the sandbox, where the example cannot come across it.
    let log = tempfile::NamedTempFile::new().unwrap();
    let log_path = log.path().display();
    let ran = sandbox.shell(&format!(
        r#"
        exec 2>&1
        queensat() {{
            command queensat "$@"
            queensat_code=$?
            echo $queensat_code >> '{log_path}'
            return $queensat_code
        }}
        {command}
        "#
    ));
    assert_eq!(
        ran.code, code,
        "`{command}` has the wrong exit code. It printed\n{}",
        ran.out
    );

    let codes = fs::read_to_string(log.path()).unwrap();
    let failures = codes.lines().filter(|&code| code != "0").count();
    let allowed_failures = if code == 0 { 0 } else { 1 };
    assert!(
        failures <= allowed_failures,
        "queensat failed before the end of `{command}`. Its exit codes were\n{codes}"
    );
    ran
}

/// Whether `text` is what the manual shows as `pattern`.
///
/// Three dots are a wildcard if they are the last word of a line. They stand for the rest of that
/// line, and for any number of lines after it.
fn fits(pattern: &str, text: &str) -> bool {
    if let Some((start, rest)) = pattern.split_once("...\n")
        && (start.is_empty() || start.ends_with(['\n', ' ']))
    {
        let Some(text) = text.strip_prefix(start) else {
            return false;
        };
        return text
            .match_indices('\n')
            .any(|(line_end, _)| fits(rest, &text[line_end + 1..]));
    }

    if let Some(start) = pattern.strip_suffix("...")
        && start.ends_with(['\n', ' '])
    {
        return text.starts_with(start);
    }

    pattern == text
}

/// The examples at the end of the help: one list for each command, and one for queensat itself.
pub fn help_examples() -> Vec<Vec<String>> {
    COMMANDS
        .into_iter()
        .chain([""])
        .map(examples_in_help_of)
        .collect()
}

fn examples_in_help_of(command: &str) -> Vec<String> {
    let help = binary::run(&format!("{command} --help")).ok();
    let Some((_, examples)) = help.rsplit_once("\nExamples:\n") else {
        panic!("`{command}` has no examples");
    };
    examples
        .lines()
        .map(|line| line.trim().to_owned())
        .collect()
}

/// Whether an example runs a SAT solver, either through `--solver` or in a pipeline.
pub fn needs_a_solver(example: &str) -> bool {
    let pipes_into_a_solver = example.split('|').any(|stage| {
        let program = stage.split_whitespace().next().unwrap_or_default();
        !["queensat", "echo"].contains(&program)
    });
    example.contains("--solver") || pipes_into_a_solver
}
