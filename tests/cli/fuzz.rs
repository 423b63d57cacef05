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
fn a_saved_bug_has_the_correct_answer_and_what_the_solver_printed() {
    let sandbox = Sandbox::new();
    sandbox.write("solver.sh", "echo thinking >&2; echo 'It is Unsatisfiable'");
    sandbox
        .shell("queensat fuzz --solver 'sh solver.sh'")
        .exits(1);

    // The smallest satisfiable formula is one unit clause, which is also its model.
    let formula = sandbox.read("queensat-fault-1/formula.cnf");
    let unit = formula.strip_prefix("p cnf 1 1\n").unwrap();
    let answer = sandbox.read("queensat-fault-1/answer.txt");
    assert!(
        answer.ends_with(&format!("\ns SATISFIABLE\nv {unit}")),
        "{answer}"
    );

    assert_eq!(
        sandbox.read("queensat-fault-1/output.txt"),
        "It is Unsatisfiable\n"
    );
    assert_eq!(sandbox.read("queensat-fault-1/errors.txt"), "thinking\n");
}

#[cfg(unix)]
#[test]
fn a_bug_is_printed_even_if_its_folder_cannot_be_made() {
    for command in ["fuzz", "crosscheck 4"] {
        let in_deleted_folder = "mkdir gone && cd gone && rmdir ../gone";
        Sandbox::new()
            .shell(&format!(
                "{in_deleted_folder} && queensat {command} --solver 'echo UNSAT'"
            ))
            .exits(1)
            .prints("the solver says that the formula is unsatisfiable")
            .says("the bug is not saved");
    }
}

#[test]
fn a_solver_that_cannot_start_is_not_blamed() {
    for command in ["fuzz", "crosscheck 4 --json"] {
        let sandbox = Sandbox::new();
        sandbox
            .shell(&format!("queensat {command} --solver 'sh slover.sh {{}}'"))
            .refuses("slover.sh");
        assert_eq!(sandbox.file_count(), 0);
    }
}

#[test]
fn output_that_is_not_understood_is_quoted_with_a_way_out() {
    let sandbox = Sandbox::new();
    for expected in ["\"No solution\"", "`UNSAT`", "--unsat-text"] {
        sandbox
            .shell("queensat fuzz --solver 'echo No solution'")
            .refuses(expected);
    }
    assert_eq!(sandbox.file_count(), 0);

    // The two texts may overlap.
    sandbox
        .shell("queensat fuzz --solver 'echo No solution found' --sat-text 'solution found' --unsat-text 'no solution'")
        .exits(1)
        .prints("the solver says that the formula is unsatisfiable");
}

#[cfg(unix)]
#[test]
fn a_crash_does_not_shrink_into_an_error_message() {
    let sandbox = Sandbox::new();
    sandbox.write(
        "solver.sh",
        "if [ $(wc -l < $1) -gt 3 ]; then kill -SEGV $$; else echo parse error >&2; exit 1; fi",
    );

    let report = sandbox
        .shell("queensat fuzz --solver 'sh solver.sh {}' --json")
        .exits(1)
        .json();
    assert!(
        report["fault"]["reason"]
            .as_str()
            .unwrap()
            .contains("SIGSEGV")
    );
    assert_eq!(report["fault"]["clauses"], 3);
}

#[cfg(unix)]
#[test]
fn a_signal_to_us_that_also_reaches_the_solver_is_not_a_crash() {
    let sandbox = Sandbox::new();
    sandbox.write("solver.sh", "kill -TERM $PPID $$");
    sandbox
        .shell("queensat fuzz --solver 'sh solver.sh'")
        .exits(143)
        .prints("No formula was finished");
}

#[test]
fn a_hang_does_not_shrink_into_giving_up() {
    let sandbox = Sandbox::new();
    sandbox.write(
        "solver.sh",
        "if [ $(wc -l < $1) -gt 3 ]; then sleep 100; else echo s UNKNOWN; fi",
    );

    let report = sandbox
        .shell("queensat fuzz --solver 'sh solver.sh {}' --solver-timeout 1 --json")
        .exits(1)
        .json();
    assert_eq!(report["fault"]["verdict"], "hangs");
    assert!(report["fault"]["clauses"].as_u64().unwrap() >= 3);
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
            "fuzz --solver true --sat-text yes --unsat-text YES",
            "are the same",
        ),
        ("fuzz --solver true --sat-text=", "must not be empty"),
        (
            "fuzz --solver true --sat-text yes --task all",
            "only with --task one",
        ),
        (
            "fuzz --solver no-such-solver",
            "cannot run `no-such-solver`",
        ),
    ]);
}
