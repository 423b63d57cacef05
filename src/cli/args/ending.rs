//! A warning for an output file whose name does not fit its contents, such as plain text in `b.svg`.
//!
//! The name never chooses the format, because scripts that already write to such a name must keep
//! getting the same bytes.

use std::path::Path;

use queensat::write::Format;

use crate::cli::io::console::Console;

/// What a command is about to write.
#[derive(Clone, Copy)]
pub enum Written {
    Boards(Format),
    /// A count or a verdict, for a command that also has `--json`.
    Report {
        is_json: bool,
    },
    /// The table of `check --csv`.
    Csv,
    /// A formula or a problem, which has only one format.
    PlainText,
}

/// Prints a warning if the ending of `path` does not fit what is `written` to it.
pub fn warn_if_misleading(path: &Path, written: Written, console: &Console) {
    let ending = path.extension().unwrap_or_default().to_ascii_lowercase();
    if let Some(advice) = advice(&ending.to_string_lossy(), written) {
        let name = path.display();
        let contents = match written {
            Written::Boards(format) => format!("boards in the {format} format"),
            Written::Report { is_json: true } => "JSON".to_owned(),
            Written::Csv => "CSV".to_owned(),
            Written::Report { is_json: false } | Written::PlainText => "plain text".to_owned(),
        };
        console.say(format_args!(
            "warning: {name} will contain {contents}, because the name of a file does not choose \
             its format. {advice}"
        ));
    }
}

/// How to get a file that fits `ending`. Returns `None` if it fits already, or could mean anything.
fn advice(ending: &str, written: Written) -> Option<String> {
    match (ending, written) {
        ("gz" | "xz" | "bz2" | "zip" | "zst", _) => {
            Some("queensat does not compress its output, so compress the file afterwards".into())
        }
        ("png" | "jpg" | "jpeg" | "pdf", Written::Boards(_)) => {
            Some("For a picture, use --format svg and a name that ends in .svg".into())
        }
        ("svg" | "json" | "jsonl" | "fen", Written::Boards(format))
            if format.to_string() != ending =>
        {
            Some(format!("Use --format {ending}"))
        }
        ("json" | "jsonl", Written::Report { is_json: false }) => Some("Add --json".into()),
        ("json" | "jsonl", Written::Csv) => Some("Use --json in place of --csv".into()),
        ("xlsx" | "xls" | "ods", Written::Csv) => Some("Use a name that ends in .csv".into()),
        _ => None,
    }
}
