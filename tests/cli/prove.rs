//! `queensat prove`, which writes a certificate that a list of solutions is complete.
//!
//! The proofs themselves are checked in `tests/library/proofs.rs` and `tests/outside/proofs.rs`.

use crate::support::binary::{Sandbox, assert_each_is_refused};
use crate::support::dimacs::assert_comments_are_short_and_first;

#[test]
fn a_certificate_has_the_solutions_their_blocking_clauses_and_the_empty_clause() {
    let sandbox = Sandbox::new();
    sandbox
        .run("prove 4 -o it's")
        .exits(0)
        .prints(r"rate 'it'\''s/formula.cnf'");

    assert_eq!(sandbox.read("it's/solutions.txt"), "2 4 1 3\n3 1 4 2\n");
    let formula = sandbox.read("it's/formula.cnf");
    assert!(formula.ends_with("\n-2 -8 -9 -15 0\n-3 -5 -12 -14 0\n"));
    let proof = sandbox.read("it's/proof.drat");
    assert_eq!(proof.lines().last(), Some("0"));

    // Strict checkers reject varisat's deletions.
    sandbox.run("prove 8 --engine sat -o sat").exits(0);
    assert!(!sandbox.read("sat/proof.drat").contains('d'));
}

#[test]
fn a_new_certificate_leaves_no_old_proof() {
    let sandbox = Sandbox::new();
    sandbox.run("prove 4 -o c").exits(0);
    sandbox
        .run("prove 5 --proof-format lrat -o c")
        .exits(0)
        .prints("must print `s VERIFIED`")
        .prints("\nlrat-trim c/formula.cnf");
    assert!(!sandbox.path("c/proof.drat").exists());
    sandbox.run("prove 6 -o c --proof-output -").exits(0);
    assert!(!sandbox.path("c/proof.lrat").exists());
}

#[test]
fn every_comment_is_short_and_comes_before_the_header() {
    let sandbox = Sandbox::new();
    sandbox
        .run("prove 120 --queen 1,1 --queen 2,2 -o c")
        .exits(0);
    assert_comments_are_short_and_first(&sandbox.read("c/formula.cnf"));
}

#[cfg(unix)]
#[test]
fn a_proof_streams_once_the_other_files_are_whole() {
    let sandbox = Sandbox::new();
    sandbox
        .run("prove 9 --proof-format lrat -o stored")
        .exits(0);

    let stream = "queensat prove 9 --proof-format lrat -q -o c --proof-output";
    sandbox
        .shell(&format!("{stream} - | cmp - stored/proof.lrat"))
        .exits(0);

    // The reader of a named pipe must find the formula complete as soon as the pipe opens.
    let reader = "{ cmp c/formula.cnf stored/formula.cnf && cmp - stored/proof.lrat; } < fifo";
    sandbox
        .shell(&format!("rm -r c; mkfifo fifo; {stream} fifo & {reader}"))
        .exits(0);
    assert!(!sandbox.path("c/proof.lrat").exists());

    // A reader that leaves early has not received a complete proof.
    sandbox
        .shell("{ queensat prove 12 -o d --proof-output -; echo $? >&2; } | true")
        .says("partial")
        .says("3\n");

    sandbox
        .run("prove 4 -o e --proof-output e/formula.cnf")
        .refuses("same file");
}

#[cfg(unix)]
#[test]
fn a_stopped_proof_does_not_pass() {
    let sandbox = Sandbox::new();
    sandbox.run("prove 15 -o proof --timeout 0.5").exits(3);
    assert!(!sandbox.path("proof/solutions.txt").exists());
}

#[test]
fn bad_usage_is_refused_with_its_cause() {
    assert_each_is_refused(&[
        ("prove 16 -o proof", "too many to put in a certificate"),
        (
            "prove 14 --engine sat -o proof",
            "too many to put in a certificate",
        ),
        (
            "prove 8 --proof-format lrat --amo binary -o proof",
            "needs the pairwise encoding",
        ),
        (
            "prove 8 --proof-format lrat --engine sat -o proof",
            "the sat engine cannot write an LRAT proof",
        ),
    ]);
}
