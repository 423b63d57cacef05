//! The examples and links in the manual, and the examples in `--help`.

use std::fs;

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
            let target = rest.split([')', '#']).next().unwrap();
            if !target.starts_with("http") {
                let file = page.with_file_name(target);
                assert!(file.exists(), "{}: {target}", page.display());
            }
        }
    }
}
