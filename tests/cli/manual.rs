//! The manual and the help tell the truth.

use std::fs;

use crate::support::binary::{Sandbox, run};
use crate::support::manual;

#[test]
fn the_examples_in_the_manual_print_what_it_shows() {
    assert!(manual::run_blocks("console") > 20);
}

#[test]
fn the_examples_in_the_help_run() {
    for examples in manual::help_examples() {
        let sandbox = Sandbox::new();
        for example in examples
            .iter()
            .filter(|example| !manual::needs_a_solver(example))
        {
            sandbox
                .shell(example)
                .exits(i32::from(example.contains("--explain")));
        }
    }
}

#[test]
fn the_links_in_the_manual_lead_somewhere() {
    for page in manual::pages() {
        let text = fs::read_to_string(&page).unwrap();
        let targets = text
            .split("](")
            .skip(1)
            .filter_map(|rest| rest.split([')', '#']).next());
        for target in targets.filter(|target| !target.starts_with("http")) {
            assert!(
                page.with_file_name(target).exists(),
                "{}: {target}",
                page.display()
            );
        }
    }
}

#[test]
fn completions_know_the_commands_and_their_options() {
    for shell in ["bash", "zsh", "fish", "powershell"] {
        run(&format!("completions {shell}"))
            .exits(0)
            .prints("crosscheck")
            .prints("no-implied");
    }
}
