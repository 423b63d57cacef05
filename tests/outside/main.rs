//! queensat with the outside programs that it is meant to work with. `.ci/run` installs them.
//! `cargo test --test outside` runs this suite, and it fails if one is missing.

mod bench;
mod fuzzing;
mod proofs;
mod schedulers;
mod solvers;
#[path = "../support/mod.rs"]
mod support;

use support::binary::Sandbox;
use support::manual;

const ENCODINGS: [&str; 5] = ["pairwise", "sequential", "commander", "product", "binary"];

/// A sandbox on which each of `programs` can be run.
fn sandbox_with(programs: &[&str]) -> Sandbox {
    let sandbox = Sandbox::new();
    for program in programs {
        assert_eq!(
            sandbox.shell(&format!("command -v {program}")).code,
            0,
            "this suite needs `{program}`; .ci/run installs it"
        );
    }
    sandbox
}

#[test]
fn the_examples_that_need_outside_programs_run() {
    let sandbox = sandbox_with(&["cadical", "picosat", "clasp", "minisat", "rate", "parallel"]);
    assert!(manual::run_blocks("console outside") > 5);

    for example in manual::help_examples().concat() {
        if manual::needs_a_solver(&example) {
            manual::run_example(&sandbox, &example, 0);
        }
    }
}
