//! Every encoding through every solver, and back.

use itertools::iproduct;

use crate::support::oracle::SOLUTIONS;
use crate::{ENCODINGS, sandbox_with};

/// The exact model counter d4, which reads `f.cnf` itself.
pub const D4: &str =
    "python3 -c 'import py_d4; print(\"s\", py_d4.Solver(\"f.cnf\").count().getResult())'";

/// Each solver, and a command that prints its answer for `f.cnf`.
const ONE_MODEL: [(&str, &str); 7] = [
    ("sat4j", "java -jar \"$(command -v sat4j)\" f.cnf"),
    ("minisat", "minisat f.cnf result > log; cat result"),
    ("picosat", "picosat f.cnf"),
    ("cadical", "cadical f.cnf"),
    ("cryptominisat5", "cryptominisat5 f.cnf"),
    ("clasp", "clasp f.cnf"),
    ("z3", "z3 -dimacs f.cnf"),
];

const ALL_MODELS: [(&str, &str); 3] = [
    ("picosat", "picosat --all f.cnf"),
    ("clasp", "clasp 0 f.cnf"),
    (
        "cryptominisat5",
        "cryptominisat5 --maxsol 1000 --verb 0 f.cnf",
    ),
];

#[test]
fn every_solver_solves_every_encoding() {
    for ((program, solve), amo) in iproduct!(ONE_MODEL, ENCODINGS) {
        let sandbox = sandbox_with(&[program]);
        let round_trip = |problem| {
            sandbox.shell(&format!(
                "queensat encode {problem} --amo {amo} -o f.cnf && ({solve}) | queensat decode {problem}"
            ))
        };
        for problem in ["1", "4", "21", "8 --queen d5 --queen b4 --block a1"] {
            sandbox
                .feed(&format!("check {problem}"), round_trip(problem).ok())
                .exits(0)
                .prints("ok: the board is a valid solution");
        }
        for problem in ["3", "10 --queen 1,1 --queen 2,2"] {
            round_trip(problem)
                .exits(1)
                .says("says that there is no solution");
        }
    }
}

#[test]
fn every_enumeration_is_the_whole_list() {
    for ((program, solve), amo, problem) in iproduct!(
        ALL_MODELS,
        ENCODINGS,
        ["2", "8", "9 --queen 5,5 --block 1,2"]
    ) {
        let script = format!(
            "queensat encode {problem} --amo {amo} -o f.cnf && {solve} | queensat decode {problem} | queensat check {problem} --all"
        );
        sandbox_with(&[program])
            .shell(&script)
            .exits(0)
            .prints("ok: ");
    }
}

#[test]
fn the_models_are_as_many_as_the_solutions_with_no_projection() {
    let sandbox = sandbox_with(&["clasp", "picosat"]);
    for (amo, n, implied) in iproduct!(ENCODINGS, 1..=9, ["", "--no-implied"]) {
        sandbox
            .run(&format!("encode {n} --amo {amo} {implied} -o f.cnf"))
            .exits(0);
        sandbox
            .shell("clasp 0 -q f.cnf | tr -s ' '")
            .prints(&format!("c Models : {}\n", SOLUTIONS[n - 1]));
        sandbox
            .shell("picosat --all -n f.cnf")
            .prints(&format!("s SOLUTIONS {}\n", SOLUTIONS[n - 1]));
    }
}

#[test]
fn a_run_without_models_or_without_an_end_is_unfinished() {
    let sandbox = sandbox_with(&["minisat", "clasp", "picosat"]);
    for solve in ["minisat", "clasp 0 -q", "picosat -n"] {
        sandbox
            .shell(&format!("queensat encode 6 | {solve} | queensat decode 6"))
            .exits(3)
            .says("prints no model");
    }
    sandbox
        .shell("queensat encode 18 | clasp 0 --time-limit 1 | queensat decode 18 --format vector")
        .exits(3);
}

#[test]
fn a_model_for_another_size_is_not_misread() {
    let sandbox = sandbox_with(&["cadical", "z3"]);
    for (amo, solve, n) in iproduct!(ENCODINGS, ["cadical", "z3 -dimacs"], [7, 9, 10]) {
        let script =
            format!("queensat encode 8 --amo {amo} -o f.cnf; {solve} f.cnf | queensat decode {n}");
        sandbox.shell(&script).refuses("a board of size 8");
    }
}

#[test]
fn a_model_counter_counts_every_encoding() {
    let sandbox = sandbox_with(&["python3"]);
    for (amo, n, projection) in iproduct!(ENCODINGS, [3, 8, 9], ["", "--projection show"]) {
        sandbox
            .run(&format!("encode {n} --amo {amo} {projection} -o f.cnf"))
            .exits(0);
        sandbox
            .shell(D4)
            .exits(0)
            .prints(&format!("s {}\n", SOLUTIONS[n - 1]));
    }
}

/// With one more variable that is free, only a solver that has read the projection finds 92.
#[test]
fn each_projection_is_understood_by_its_solver() {
    let sandbox = sandbox_with(&["clasp", "cryptominisat5", "python3"]);
    for (dialect, count) in [
        (
            "clasp",
            "clasp 0 --project --parse-ext f.cnf | grep -c '^c Answer'".to_owned(),
        ),
        (
            "ind",
            "cryptominisat5 --maxsol 1000 --verb 0 f.cnf | grep -c '^s SAT'".to_owned(),
        ),
        ("show", format!("{D4} | sed -n 's/^s //p'")),
    ] {
        let formula = sandbox
            .run(&format!("encode 8 --projection {dialect}"))
            .ok();
        sandbox.write("f.cnf", formula.replace("p cnf 64 ", "p cnf 65 "));
        assert_eq!(sandbox.shell(&count).out, "92\n", "{dialect}");
    }
}
