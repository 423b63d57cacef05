//! `crosscheck --solver`: real solvers pass, and each faulty stand-in is caught.

use serde_json::json;

use crate::desk_with;
use crate::solvers::D4;
use crate::support::binary::{Desk, Ran};

/// Runs `script`, in which `$1` is the formula, as the solver.
fn crosscheck(desk: &Desk, script: &str, arguments: &str) -> Ran {
    desk.write("solver.sh", script);
    desk.shell(&format!(
        "queensat crosscheck {arguments} --solver 'sh solver.sh {{}}'"
    ))
}

#[test]
fn real_solvers_pass_every_task_that_they_support() {
    let d4 = D4.replace("\"f.cnf\"", "__import__(\"sys\").argv[1]") + " $1";
    for (program, script, tasks) in [
        ("cadical", "cadical $1", &["one"][..]),
        ("minisat", "minisat $1 result > log; cat result", &["one"]),
        ("z3", "z3 -dimacs $1", &["one"]),
        ("sat4j", "java -jar $(command -v sat4j) $1", &["one"]),
        ("picosat", "picosat --all $1", &["one", "all", "count"]),
        ("clasp", "clasp 0 $1", &["one", "all", "count"]),
        ("clasp", "clasp 0 -V0 $1", &["all"]),
        ("clasp", "clasp 0 --outf=2 $1", &["all", "count"]),
        ("clasp", "clasp 0 -q $1", &["count"]),
        (
            "cryptominisat5",
            "cryptominisat5 --maxsol 1000 $1",
            &["one", "all", "count"],
        ),
        ("python3", &d4, &["count"]),
    ] {
        for task in tasks {
            let ran = crosscheck(
                &desk_with(&[program]),
                script,
                &format!("3..8 --random 12 --task {task}"),
            );
            assert_eq!(
                (ran.code, ran.out.matches(" right ").count()),
                (0, 18),
                "{script}, {task}: {ran:#?}"
            );
        }
    }
    desk_with(&["cadical"])
        .run("crosscheck 30 --solver cadical")
        .exits(0)
        .prints("engines left out");
}

#[test]
fn each_faulty_solver_is_caught_and_its_fault_can_be_repeated() {
    // picosat on one line for each model.
    const MODELS: &str = r"picosat --all $1 | tr -d '\n' | sed 's/s S/\ns S/g; s/v //g; s/s SATISFIABLE/v /g; s/$/\n/'";
    const ONE_LINE: &str =
        r"cadical -q $1 | tr '\n' ' ' | sed 's/ v / /g; s/SATISFIABLE /SATISFIABLE\nv /; s/ $/\n/'";
    const WITHOUT_LAST: &str = "sed '$d' $1 | picosat -f --all";
    for (script, arguments, verdict, witness) in [
        (
            &*format!("{MODELS} | sed '2{{/^v/d}}'"),
            "4..8 --task all",
            "wrong",
            "lacks the board",
        ),
        (
            &format!("{MODELS} | sed '2{{/^v/p}}'"),
            "4..8 --task all",
            "wrong",
            "repeats model 1",
        ),
        (
            &format!(r"{ONE_LINE} | sed -E 's/ (-?[0-9]+) 0$/ -\1 0/; s/--//'"),
            "8 --amo sequential",
            "wrong",
            "falsifies",
        ),
        (
            WITHOUT_LAST,
            "8 --block 1,1 --block 2,2 --block 8,3 --task all",
            "wrong",
            "falsifies",
        ),
        ("echo s UNSATISFIABLE", "2..3 --random 5", "right", ""),
        (
            "echo s UNSATISFIABLE",
            "2..8 --random 5",
            "wrong",
            "is a solution",
        ),
        ("kill -SEGV $$", "8", "crashed", "SIGSEGV"),
    ] {
        let desk = desk_with(&["picosat", "cadical"]);
        let report = crosscheck(&desk, script, &format!("{arguments} --json"))
            .exits(i32::from(verdict != "right"))
            .json();
        let rows = report["results"].as_array().unwrap();
        assert!(
            rows.iter()
                .any(|row| row["solver"]["verdict"] == json!(verdict)),
            "{script}: {report}"
        );
        if let Some(fault) = report.get("fault") {
            assert!(
                fault["reason"].as_str().unwrap().contains(witness),
                "{script}: {fault}"
            );
            assert!(
                fault["n"].as_u64() <= Some(4) && fault["constraints"].as_u64() <= Some(1),
                "{fault}"
            );
            assert!(desk.read("queensat-fault-1/formula.cnf").contains("p cnf"));
            desk.shell(fault["command"].as_str().unwrap())
                .exits(1)
                .prints(verdict)
                .prints("queensat-fault-2");
        }
    }
}

#[test]
fn a_solver_that_hangs_is_ended_with_its_children() {
    for limit in ["--solver-timeout", "--timeout"] {
        let desk = Desk::new();
        // The child holds the pipe, so the cross-check ends only if the child does.
        crosscheck(&desk, "sleep 1000 & wait", &format!("4 {limit} 0.5"))
            .exits(3)
            .prints("timed out");
    }
    Desk::new()
        .run("crosscheck 4 --solver no-such-solver")
        .refuses("cannot run the solver `no-such-solver`");
}
