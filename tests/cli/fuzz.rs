//! `queensat fuzz`, which tests a SAT solver on random formulas.
//!
//! Here `echo` stands in for the solver. Real solvers are in `tests/outside/fuzzing.rs`, and solvers
//! with planted bugs are in `tests/library/fuzzing.rs`.

use crate::support::binary::{Sandbox, assert_each_is_refused};

#[test]
fn a_wrong_answer_fails_and_its_formula_is_saved() {
    let sandbox = Sandbox::new();
    sandbox
        .shell("queensat fuzz --solver 'echo s UNSATISFIABLE' --tidy")
        .exits(1)
        .prints("the solver says that the formula is unsatisfiable");

    let formula = sandbox.read("queensat-fault-1/formula.cnf");
    assert!(formula.contains("p cnf "), "{formula}");
}

#[test]
fn a_solver_that_always_gives_up_does_not_pass() {
    Sandbox::new()
        .shell("queensat fuzz --solver 'echo s UNKNOWN' --cases 3")
        .exits(3)
        .says("did not finish any formula");
}

#[test]
fn bad_usage_is_refused_with_its_cause() {
    assert_each_is_refused(&[
        ("fuzz", "--solver"),
        (
            "fuzz --solver no-such-solver",
            "cannot run `no-such-solver`",
        ),
    ]);
}
