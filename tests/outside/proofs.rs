//! Certificates, judged by the strict checker `rate`.

use itertools::{Itertools, iproduct};

use crate::support::oracle::SOLUTIONS;
use crate::{ENCODINGS, sandbox_with};

#[test]
fn rate_accepts_every_size_in_every_encoding() {
    let sandbox = sandbox_with(&["rate"]);
    for (amo, n, engine) in iproduct!(ENCODINGS, 1..=10, ["", "--engine sat"]) {
        let commands = sandbox
            .run(&format!("prove {n} --amo {amo} {engine} -o c"))
            .ok();
        sandbox
            .shell(&format!("set -e\n{commands}"))
            .exits(0)
            .prints("s VERIFIED");
        assert_eq!(
            sandbox.read("c/solutions.txt").lines().count() as u128,
            SOLUTIONS[n - 1]
        );
    }
}

#[test]
fn rate_accepts_boards_with_givens_and_blocks() {
    let sandbox = sandbox_with(&["rate"]);
    let problems = [
        "8 --queen d5 --queen b4",
        "6 --queen 1,1",
        "8 --queen 1,1 --queen 2,2",
        "1 --block 1,1",
        "9 --block 5,5 --queen 1,2",
    ];
    for (amo, problem, implied) in iproduct!(ENCODINGS, problems, ["", "--no-implied"]) {
        let commands = sandbox
            .run(&format!("prove {problem} --amo {amo} {implied} -o c"))
            .ok();
        sandbox
            .shell(&format!("set -e\n{commands}"))
            .exits(0)
            .prints("s VERIFIED");
    }
}

#[test]
fn rate_rejects_the_proof_if_a_solution_is_left_unblocked() {
    let sandbox = sandbox_with(&["rate"]);
    for (amo, n) in iproduct!(ENCODINGS, [1, 4, 8]) {
        sandbox.run(&format!("prove {n} --amo {amo} -o c")).exits(0);
        let formula = sandbox.read("c/formula.cnf");
        let one_fewer = |line: &str| match line
            .strip_prefix("p cnf ")
            .and_then(|sizes| sizes.split_once(' '))
        {
            Some((variables, clauses)) => {
                format!("p cnf {variables} {}", clauses.parse::<u32>().unwrap() - 1)
            }
            None => line.to_owned(),
        };
        sandbox.write(
            "short.cnf",
            formula.lines().dropping_back(1).map(one_fewer).join("\n") + "\n",
        );
        sandbox
            .shell("rate short.cnf c/proof.drat")
            .exits(1)
            .prints("s NOT VERIFIED");
    }
}

/// Without the implied clauses a blocked column is a pigeonhole problem.
#[test]
fn rate_accepts_the_proof_for_a_blocked_column() {
    let sandbox = sandbox_with(&["rate"]);
    sandbox.write("board", "x.........\n".repeat(10));
    let commands = sandbox.run("prove board --no-implied -o c").ok();
    sandbox
        .shell(&format!("set -e\n{commands}"))
        .exits(0)
        .prints("s VERIFIED");
}

#[test]
fn rate_accepts_generated_boards_without_a_solution() {
    let sandbox = sandbox_with(&["rate"]);
    for (amo, family) in iproduct!(ENCODINGS, ["blocked 26", "diagonals 12", "completion 40"]) {
        sandbox
            .run(&format!("generate {family} --answer unsat -o board"))
            .exits(0);
        let commands = sandbox.run(&format!("prove board --amo {amo} -o c")).ok();
        sandbox
            .shell(&format!("set -e\n{commands}"))
            .exits(0)
            .prints("s VERIFIED");
    }
}
