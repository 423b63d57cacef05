//! `fuzz` with real solvers and a real proof checker.

use std::time::Duration;

use queensat::solver::{Case, Fuzz, Status, Tester};
use queensat::{Encoding, Problem, Task};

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

#[test]
fn a_checker_that_does_not_work_is_named_and_the_solver_is_not_blamed() {
    for script in ["sleep 100", "kill -SEGV $$", "echo bad option >&2; exit 2"] {
        let sandbox = sandbox_with(&["cadical"]);
        sandbox.write("checker.sh", script);
        sandbox
            .shell("queensat fuzz --solver 'cadical {} {proof}' --checker 'sh checker.sh {proof}' --solver-timeout 2")
            .refuses("the proof checker");
        assert_eq!(sandbox.file_count(), 1);
    }
}

#[test]
fn a_checker_also_checks_the_proof_for_one_problem() {
    let unsolvable = Case::new(Problem::new(3).unwrap(), Encoding::new());
    for (checker, status) in [
        ("rate --skip-unit-deletions {} {proof}", Status::Right),
        ("true {proof}", Status::Wrong),
    ] {
        let tester = Tester::command("cadical {} {proof}").unwrap();
        let attempt = tester.checker(checker).unwrap().attempt(&unsolvable);
        assert_eq!(attempt.unwrap().status, status);
    }
}

#[test]
fn rejecting_a_layout_is_a_warning_whatever_the_words() {
    for message in ["parse error", "syntax error", "I cannot read this"] {
        let sandbox = sandbox_with(&["picosat"]);
        let script = format!("if grep -q '\t' $1; then echo {message} >&2; exit 1; fi; picosat $1");
        sandbox.write("solver.sh", script);
        sandbox
            .shell("queensat fuzz --solver 'sh solver.sh {}' --cases 80")
            .exits(0)
            .says("rejects valid DIMACS files that have: tabs");
    }
}

#[test]
fn a_solver_may_have_its_own_words_and_exit_with_1_to_say_no() {
    let sandbox = sandbox_with(&["picosat"]);
    sandbox.write(
        "solver.sh",
        "if picosat $1 | grep -q UNSAT; then echo Impossible; exit 1; fi; echo SAT",
    );
    sandbox
        .shell("queensat fuzz --solver 'sh solver.sh {}'")
        .refuses("which ends with \"Impossible\"");
    sandbox
        .shell("queensat fuzz --solver 'sh solver.sh {}' --cases 80 --unsat-text impossible")
        .exits(0)
        .prints("only its verdicts were checked");
}

#[test]
fn a_solver_that_needs_a_comment_line_is_tested_with_one() {
    let sandbox = sandbox_with(&["picosat"]);
    sandbox.write(
        "solver.sh",
        "head -1 $1 | grep -q ^c || kill -SEGV $$; picosat $1",
    );
    let fuzz = "queensat fuzz --solver 'sh solver.sh {}' --cases 80";

    sandbox.shell(&format!("{fuzz} --tidy")).exits(0);
    sandbox
        .shell(fuzz)
        .exits(1)
        .prints("fails on a formula that has: no comment before the header");
}

#[test]
fn a_traceback_is_shown_with_its_file_and_line() {
    let sandbox = sandbox_with(&["picosat", "python3"]);
    let script = "\
import subprocess, sys
clauses = open(sys.argv[1]).readlines()[1:]
watches = [None] * 20
watches[len(clauses)] = 1
subprocess.run(['picosat', sys.argv[1]])
";
    sandbox.write("solver.py", script);

    sandbox
        .shell("queensat fuzz --solver 'python3 solver.py {}'")
        .exits(1)
        .prints("solver.py\", line 4")
        .prints("    IndexError: list assignment index out of range\n")
        .prints("and 20 clauses");
}
