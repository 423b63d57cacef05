//! `crosscheck --solver`: real solvers pass, and each faulty stand-in is caught.

use itertools::{Itertools, iproduct};
use serde_json::json;

use crate::sandbox_with;
use crate::solvers::D4;
use crate::support::binary::{Ran, Sandbox};

/// Runs `script`, in which `$1` is the formula, as the solver.
fn crosscheck(sandbox: &Sandbox, script: &str, arguments: &str) -> Ran {
    sandbox.write("solver.sh", script);
    sandbox.shell(&format!(
        "queensat crosscheck {arguments} --solver 'sh solver.sh {{}}'"
    ))
}

#[test]
fn real_solvers_pass_every_task_that_they_support() {
    let d4 = D4.replace("\"f.cnf\"", "__import__(\"sys\").argv[1]") + " $1";
    for (program, script, tasks) in [
        ("cadical", "cadical $1", &["one"][..]),
        ("minisat", "minisat $1 result > log; cat result", &["one"]),
        ("minisat", "minisat $1 /dev/stdout", &["one"]),
        ("z3", "z3 -dimacs $1", &["one"]),
        ("sat4j", "java -jar $(command -v sat4j) $1", &["one"]),
        ("picosat", "picosat --all $1", &["one", "all", "count"]),
        ("clasp", "clasp 0 $1", &["one", "all", "count"]),
        ("clasp", "clasp 0 -V0 $1", &["all", "count"]),
        (
            "cryptominisat5",
            "cryptominisat5 --maxsol 1000 --printsol 0 $1",
            &["count"],
        ),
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
                &sandbox_with(&[program]),
                script,
                &format!("3..8 --random 12 --task {task}"),
            );
            assert_eq!(
                (ran.code, ran.out.matches(" correct ").count()),
                (0, 18),
                "{script}, {task}: {ran:#?}"
            );
        }
    }
    sandbox_with(&["cadical"])
        .run("crosscheck 30 --solver cadical")
        .exits(0)
        .prints("engines skipped");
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
            "is missing from the list",
        ),
        (
            &format!("{MODELS} | sed '2{{/^v/p}}'"),
            "4..8 --task all",
            "wrong",
            "is a duplicate of model 1",
        ),
        (
            &format!(r"{ONE_LINE} | sed -E 's/ (-?[0-9]+) 0$/ -\1 0/; s/--//'"),
            "8 --amo sequential",
            "wrong",
            "does not satisfy",
        ),
        (
            WITHOUT_LAST,
            "8 --block 1,1 --block 2,2 --block 8,3 --task all",
            "wrong",
            "does not satisfy",
        ),
        ("echo s UNSATISFIABLE", "2..3 --random 5", "right", ""),
        (
            "echo s UNSATISFIABLE",
            "2..8 --random 5",
            "wrong",
            "is a solution",
        ),
        ("kill -SEGV $$", "8", "crashed", "SIGSEGV"),
        (
            "cadical $1; echo out of cheese >&2; exit 101",
            "8",
            "crashed",
            "code 101. Its error output ends with: out of cheese",
        ),
        ("cadical $1; exit 20", "8", "wrong", "exit code 20"),
        ("cadical $1; exit 10", "3", "wrong", "exit code 10"),
    ] {
        let sandbox = sandbox_with(&["picosat", "cadical"]);
        let report = crosscheck(&sandbox, script, &format!("{arguments} --json"))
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
            assert!(
                sandbox
                    .read("queensat-fault-1/formula.cnf")
                    .contains("p cnf")
            );
            sandbox
                .shell(fault["command"].as_str().unwrap())
                .exits(1)
                .prints(verdict)
                .prints("queensat-fault-2");
        }
    }
}

#[test]
fn no_output_is_right_with_a_status_flipped() {
    let sandbox = sandbox_with(&[
        "cadical",
        "minisat",
        "z3",
        "picosat",
        "clasp",
        "cryptominisat5",
    ]);
    let solvers = [
        "cadical f.cnf",
        "minisat f.cnf /dev/stdout",
        "z3 -dimacs f.cnf",
        "picosat --all f.cnf",
        "clasp f.cnf",
        "clasp 0 f.cnf",
        "clasp 0 -q f.cnf",
        "clasp 0 -V0 f.cnf",
        "clasp 0 --outf=2 f.cnf",
        "cryptominisat5 --maxsol 9 --verb 0 f.cnf",
        "cryptominisat5 --maxsol 9 --verb 0 --printsol 0 f.cnf",
    ];
    for (solver, n) in iproduct!(solvers, [3, 6]) {
        let output = sandbox
            .shell(&format!("queensat encode {n} -o f.cnf; {solver}"))
            .out;
        let statuses = output
            .match_indices("SAT")
            .filter(|&(at, _)| !output[..at].rsplit('\n').next().unwrap().starts_with('c'))
            .collect_vec();
        assert!(
            !statuses.is_empty() || output == "s SOLUTIONS 0\n" || output == "unsat\n",
            "{output}"
        );
        for ((at, _), task) in iproduct!(statuses, ["one", "all", "count"]) {
            let (before, after) = output.split_at(at);
            let flipped = before
                .strip_suffix("UN")
                .map_or(format!("{before}UN"), String::from)
                + after;
            let ran = sandbox.feed(&format!("judge {n} --task {task}"), flipped.clone());
            assert!([1, 3].contains(&ran.code), "{task}: {flipped}{ran:?}");
        }
    }
}

#[test]
fn limits_hold_whatever_keeps_the_output_open() {
    for (wrapper, limit) in iproduct!(
        ["", "timeout 100", "setsid", "setsid env -i"],
        ["--solver-timeout", "--timeout"]
    ) {
        let sandbox = sandbox_with(&["setsid", "timeout"]);
        sandbox.write(
            "solver.sh",
            format!("{wrapper} sh -c 'echo $$ > id; exec sleep 1000' & wait"),
        );
        let ran = sandbox
            .shell(&format!(
                "mkdir t; TMPDIR=$PWD/t queensat crosscheck 4 {limit} 1 --solver 'sh solver.sh'"
            ))
            .exits(3);
        // Only its own limit is the solver's fault.
        assert_eq!(ran.out.contains("timed out"), limit == "--solver-timeout");
        assert!(!ran.out.contains("signal"), "{ran:?}");
        sandbox
            .shell("sleep 0.2; rmdir t && ! grep -qs sleep /proc/$(cat id)/cmdline")
            .exits(0);
    }
    Sandbox::new()
        .run("crosscheck 4 --solver no-such-solver")
        .refuses("cannot run `no-such-solver`");
}

#[test]
fn judging_is_not_charged_to_the_solver() {
    let sandbox = sandbox_with(&["clasp"]);
    sandbox
        .shell("queensat encode 11 | clasp 0 > list")
        .exits(30);
    // Counting n=17 takes longer than the solver may.
    crosscheck(&sandbox, "cat list", "11 --task all").exits(0);
    let report = crosscheck(
        &sandbox,
        "echo s mc 95815104",
        "17 --task count -j 1 --solver-timeout 0.4 --json",
    )
    .exits(0)
    .json();
    assert_eq!(report["results"][0]["solver"]["verdict"], json!("right"));
}
