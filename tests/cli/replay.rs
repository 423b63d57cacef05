//! `queensat fuzz --replay`, which runs a solver on files. Here `echo` stands in for the solver.

use itertools::Itertools;

use crate::support::binary::{Ran, Sandbox};

const SATISFIABLE: &str = "p cnf 2 2\n1 2 0\n-1 0\n";
const UNSATISFIABLE: &str = "p cnf 1 2\n1 0\n-1 0\n";

fn replay(sandbox: &Sandbox, solver: &str, arguments: &str) -> Ran {
    sandbox.shell(&format!(
        "queensat fuzz --solver '{solver}' --replay {arguments}"
    ))
}

/// The file and the verdict in each row of a report.
fn verdicts(report: &serde_json::Value) -> Vec<(&str, &str)> {
    let rows = report["files"].as_array().unwrap().iter();
    rows.map(|row| {
        (
            row["file"].as_str().unwrap(),
            row["verdict"].as_str().unwrap(),
        )
    })
    .collect()
}

/// The formula which says that `holes + 1` pigeons sit in different holes.
fn pigeonhole(holes: usize) -> String {
    let variable = |pigeon: usize, hole: usize| pigeon * holes + hole + 1;

    let mut clauses = Vec::new();
    for pigeon in 0..=holes {
        clauses.push((0..holes).map(|hole| variable(pigeon, hole)).join(" "));
        for (other, hole) in (0..pigeon).cartesian_product(0..holes) {
            clauses.push(format!(
                "-{} -{}",
                variable(pigeon, hole),
                variable(other, hole)
            ));
        }
    }
    let variables = (holes + 1) * holes;
    format!(
        "p cnf {variables} {}\n{} 0\n",
        clauses.len(),
        clauses.join(" 0\n")
    )
}

#[test]
fn each_file_of_a_folder_gets_one_verdict() {
    let sandbox = Sandbox::new();
    sandbox.shell("mkdir -p suite/more").exits(0);
    sandbox.write("suite/b.cnf", SATISFIABLE);
    sandbox.write("suite/a.cnf", UNSATISFIABLE);
    sandbox.write("suite/more/c.CNF", UNSATISFIABLE);
    sandbox.write("suite/notes.txt", "These are my formulas.");

    let report = replay(&sandbox, "echo UNSAT", "suite --json")
        .exits(1)
        .json();
    let expected = [
        ("suite/a.cnf", "correct"),
        ("suite/b.cnf", "wrong"),
        ("suite/more/c.CNF", "correct"),
    ];
    assert_eq!(verdicts(&report), expected);

    replay(&sandbox, "echo UNSAT", "suite/a.cnf suite/more")
        .exits(0)
        .prints(" s  suite/a.cnf\n")
        .prints("Total: 2 correct.");
}

#[test]
fn a_saved_bug_fails_until_it_is_fixed() {
    let sandbox = Sandbox::new();
    sandbox
        .shell("queensat fuzz --solver 'echo UNSAT'")
        .exits(1);

    replay(&sandbox, "echo UNSAT", "queensat-fault-1").exits(1);
    replay(
        &sandbox,
        "cat queensat-fault-1/answer.txt",
        "queensat-fault-1",
    )
    .exits(0);
}

#[test]
fn a_saved_answer_is_not_trusted_for_an_edited_formula() {
    let sandbox = Sandbox::new();
    sandbox.shell("queensat fuzz --solver 'echo SAT'").exits(1);
    assert!(
        sandbox
            .read("queensat-fault-1/answer.txt")
            .contains("s UNSATISFIABLE")
    );

    sandbox.write("queensat-fault-1/formula.cnf", SATISFIABLE);
    replay(&sandbox, "echo UNSAT", "queensat-fault-1").exits(1);
}

#[test]
fn a_claim_that_cannot_be_checked_in_time_is_undecided() {
    let sandbox = Sandbox::new();
    sandbox.write("hard.cnf", pigeonhole(16));

    let report = replay(&sandbox, "echo UNSAT", "hard.cnf --solver-timeout 1 --json")
        .exits(3)
        .json();
    assert_eq!(verdicts(&report), [("hard.cnf", "undecided")]);
    assert_eq!(
        (&report["ok"], &report["complete"]),
        (&false.into(), &false.into())
    );

    // A model needs no search.
    sandbox.write("model.txt", "s SATISFIABLE\nv 1 2 0\n");
    replay(&sandbox, "cat model.txt", "hard.cnf").exits(1);
}

#[test]
fn the_solver_gets_a_clean_copy_only_of_a_file_that_is_not_standard() {
    let with_tab = "c mine\np cnf 1 2\n1\t0\n-1 0\n";
    let satlib = "c from SATLIB\np cnf 1  2 \n 1 0\n-1 0\n%\n0\n\n";
    let from_windows = "\u{feff}p cnf 1 2\r\n1 0\r\n-1 0\r\n";

    for (text, given) in [
        (with_tab, with_tab),
        (satlib, UNSATISFIABLE),
        (from_windows, UNSATISFIABLE),
    ] {
        let sandbox = Sandbox::new();
        sandbox.write("solver.sh", "cp $1 given.txt; echo UNSAT");
        sandbox.write("a.cnf", text);

        replay(&sandbox, "sh solver.sh {}", "a.cnf").exits(0);
        assert_eq!(sandbox.read("given.txt"), given);
    }
}

#[test]
fn a_file_that_is_no_formula_does_not_stop_the_others() {
    let sandbox = Sandbox::new();
    sandbox.write("a.cnf", "p cnf 1 1\none 0\n");
    sandbox.write("b.cnf", UNSATISFIABLE);

    replay(&sandbox, "echo UNSAT", "a.cnf b.cnf")
        .exits(2)
        .prints("a.cnf: line 2")
        .prints("Total: 1 correct, 1 unreadable.");
}

#[test]
fn paths_without_formulas_are_refused() {
    let sandbox = Sandbox::new();
    replay(&sandbox, "echo UNSAT", "missing.cnf").refuses("cannot read missing.cnf");
    replay(&sandbox, "echo UNSAT", ".").refuses("has no file whose name ends in .cnf");
    replay(&sandbox, "echo UNSAT", ". --cases 3").refuses("--cases");
}
