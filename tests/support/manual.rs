//! Running the examples in the manual and in `--help`.

use std::fs;
use std::path::{Path, PathBuf};

use itertools::Itertools;

use super::binary::{self, Sandbox};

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

pub fn pages() -> Vec<PathBuf> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let docs = fs::read_dir(root.join("docs"))
        .unwrap()
        .map(|entry| entry.unwrap().path());
    docs.filter(|path| path.extension().is_some_and(|end| end == "md"))
        .chain([root.join("README.md")])
        .collect()
}

/// Runs each block that is fenced as `kind`, and returns the number of commands.
///
/// A line that begins with `$ ` is a command, and the lines after it are all that it prints, on
/// either stream; `...` stands for any text. A page's commands share one folder.
pub fn run_blocks(kind: &str) -> usize {
    let mut commands = 0;
    for page in pages() {
        let text = fs::read_to_string(&page).unwrap();
        let sandbox = Sandbox::new();
        let blocks = text
            .split("```")
            .skip(1)
            .step_by(2)
            .filter_map(|block| block.strip_prefix(kind)?.strip_prefix("\n$ "));
        for example in blocks.flat_map(|block| block.split("\n$ ")) {
            let (command, expected) = example.split_once('\n').unwrap_or((example, ""));
            let ran = sandbox.shell(&format!(
                "exec 2>&1; export PROJECT='{}'; {command}",
                env!("CARGO_MANIFEST_DIR")
            ));
            assert!(
                fits(expected.trim_end(), ran.out.trim_end()),
                "{}: `{command}` printed\n{}",
                page.display(),
                ran.out
            );
            commands += 1;
        }
    }
    commands
}

fn fits(pattern: &str, text: &str) -> bool {
    match pattern
        .split_once("...\n")
        .filter(|(start, _)| start.is_empty() || start.ends_with(['\n', ' ']))
    {
        Some((start, rest)) => text.strip_prefix(start).is_some_and(|text| {
            text.match_indices('\n')
                .any(|(end, _)| fits(rest, &text[end + 1..]))
        }),
        None => match pattern
            .strip_suffix("...")
            .filter(|start| start.ends_with(['\n', ' ']))
        {
            Some(start) => text.starts_with(start),
            None => pattern == text,
        },
    }
}

/// The examples with which each command's help ends.
pub fn help_examples() -> Vec<Vec<String>> {
    let examples = |command| {
        let help = binary::run(&format!("{command} --help")).ok();
        let (_, examples) = help
            .rsplit_once("\nExamples:\n")
            .unwrap_or_else(|| panic!("`{command}` has no examples"));
        examples
            .lines()
            .map(|line| line.trim().to_owned())
            .collect_vec()
    };
    COMMANDS.into_iter().chain([""]).map(examples).collect()
}

/// Whether an example pipes into a SAT solver.
pub fn needs_a_solver(example: &str) -> bool {
    example.contains("--solver")
        || example.split('|').any(|stage| {
            !["queensat", "echo"].contains(&stage.split_whitespace().next().unwrap_or_default())
        })
}
