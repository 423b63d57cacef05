//! The examples and links in the manual, and the examples in `--help`.

use std::fs;
use std::path::Path;

use crate::support::binary::Sandbox;
use crate::support::manual;

#[test]
fn the_examples_in_the_manual_print_what_it_shows() {
    assert!(manual::run_blocks("console") > 20);
}

#[test]
fn the_examples_in_the_help_run() {
    for examples in manual::help_examples() {
        let sandbox = Sandbox::new();
        for example in examples {
            if manual::needs_a_solver(&example) {
                continue;
            }

            // `--explain` is shown on a problem that has no solution.
            let code = if example.contains("--explain") { 1 } else { 0 };
            manual::run_example(&sandbox, &example, code);
        }
    }
}

#[test]
fn the_links_in_the_manual_lead_somewhere() {
    for page in manual::pages() {
        let text = fs::read_to_string(&page).unwrap();

        // A link is written as `[words](file)` or `[words](file#heading)`.
        for rest in text.split("](").skip(1) {
            let target = rest.split(')').next().unwrap();
            if !target.starts_with("http") {
                assert!(
                    leads_somewhere(target, &page),
                    "{}: {target}",
                    page.display()
                );
            }
        }
    }
}

/// Whether the file and the heading exist that a link on `page` has as its `target`.
fn leads_somewhere(target: &str, page: &Path) -> bool {
    let Some((name, anchor)) = target.split_once('#') else {
        return page.with_file_name(target).exists();
    };

    let file = if name.is_empty() {
        page.to_owned()
    } else {
        page.with_file_name(name)
    };
    let text = fs::read_to_string(file).unwrap_or_default();
    manual::anchors_in(&text).contains(&anchor.to_owned())
}
