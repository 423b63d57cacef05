//! `fuzz` with real solvers and a real proof checker.

use std::time::Duration;

use queensat::Task;
use queensat::solver::Fuzz;

use crate::sandbox_with;
use crate::support::planted;

#[test]
fn no_real_solver_is_blamed() {
    for (program, solver, task, cases) in [
        ("cadical", "cadical {}", "one", 300),
        ("minisat", "minisat {} /dev/stdout", "one", 300),
        ("picosat", "picosat", "one", 300),
        ("picosat", "picosat --all {}", "all", 150),
        ("clasp", "clasp {}", "one", 150),
        ("clasp", "clasp 0 {}", "all", 150),
        ("clasp", "clasp 0 -q {}", "count", 150),
        ("cryptominisat5", "cryptominisat5 {}", "one", 150),
        (
            "cryptominisat5",
            "cryptominisat5 --maxsol 1000 {}",
            "all",
            60,
        ),
        ("z3", "z3 -dimacs {}", "one", 100),
        ("sat4j", "java -jar /usr/bin/sat4j {}", "one", 30),
        (
            "python3",
            r#"python3 -c "import py_d4, sys; print(py_d4.Solver(sys.argv[1]).count().getResult())" {}"#,
            "count",
            40,
        ),
    ] {
        let command = format!(
            "queensat fuzz --solver '{solver}' --task {task} --cases {cases} --time 1h --solver-timeout 60"
        );
        sandbox_with(&[program])
            .shell(&command)
            .exits(0)
            .prints("Found no bug in");
    }
}

#[test]
fn proofs_pass_only_by_the_checkers_word() {
    let sandbox = sandbox_with(&["cadical", "rate"]);
    let fuzz = "queensat fuzz --solver 'cadical {} {proof}' --cases 100 --time 1h --checker";
    sandbox
        .shell(&format!(
            "{fuzz} 'rate --skip-unit-deletions {{}} {{proof}}'"
        ))
        .exits(0);
    sandbox
        .shell(&format!("{fuzz} 'true {{proof}}'"))
        .exits(1)
        .prints("did not print `s VERIFIED`");
    sandbox
        .run("fuzz --solver cadical --checker rate")
        .refuses("must both contain {proof}");
    for bug in planted::IN_PROOFS.map(Some).into_iter().chain([None]) {
        let tester = planted::tester_without_shrinking(bug, Task::One)
            .checker("rate --skip-unit-deletions {} {proof}")
            .unwrap();
        let report = tester
            .fuzz(Fuzz::for_time(Duration::MAX).cases(if bug.is_some() { 1000 } else { 100 }))
            .unwrap();
        assert_eq!(
            report.failure.is_some(),
            bug.is_some(),
            "{bug:?}: {report:?}"
        );
    }
}

#[test]
fn a_fault_can_be_repeated_with_the_solver_alone() {
    let sandbox = sandbox_with(&["picosat"]);
    sandbox.write(
        "solver.sh",
        "if grep -q '\t' $1; then echo s UNSATISFIABLE; else picosat $1; fi",
    );
    let report = sandbox
        .shell("queensat fuzz --solver 'sh solver.sh {}' --json")
        .exits(1)
        .json();
    assert_eq!(report["fault"]["layout"], "tabs");
    sandbox
        .shell(report["fault"]["command"].as_str().unwrap())
        .prints("s UNSATISFIABLE");
    sandbox
        .shell("picosat queensat-fault-1/formula.cnf")
        .exits(10);
}

#[test]
fn a_hang_on_a_tiny_formula_is_a_fault_and_giving_up_is_none() {
    let sandbox = sandbox_with(&["picosat"]);
    sandbox.write(
        "solver.sh",
        "if grep -qx 0 $1; then sleep 100; else picosat $1; fi",
    );
    sandbox
        .shell("queensat fuzz --solver 'sh solver.sh {}' --solver-timeout 1")
        .exits(1)
        .prints("hangs: the solver gave no answer within 1s");
    sandbox
        .shell("queensat fuzz --solver 'echo s UNKNOWN' --cases 20")
        .exits(3)
        .says("did not finish any formula");
}
