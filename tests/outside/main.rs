//! queensat with the outside programs that it is meant to work with. `.ci/run` installs them.
//! `cargo test --test outside` runs this suite, and it fails if one is missing.

mod bench;
mod proofs;
mod schedulers;
mod solvers;
#[path = "../support/mod.rs"]
mod support;

use support::binary::Desk;
use support::manual;

const ENCODINGS: [&str; 5] = ["pairwise", "sequential", "commander", "product", "binary"];

/// A desk on which each of `programs` can be run.
fn desk_with(programs: &[&str]) -> Desk {
    let desk = Desk::new();
    for program in programs {
        assert_eq!(
            desk.shell(&format!("command -v {program}")).code,
            0,
            "this suite needs `{program}`; .ci/run installs it"
        );
    }
    desk
}

#[test]
fn the_examples_that_need_outside_programs_run() {
    let desk = desk_with(&["cadical", "picosat", "clasp", "minisat", "rate", "parallel"]);
    assert!(manual::run_blocks("console outside") > 5);
    for example in manual::help_examples()
        .concat()
        .iter()
        .filter(|example| manual::needs_a_solver(example))
    {
        desk.shell(example).exits(0);
    }
}
