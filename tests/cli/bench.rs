//! `judge`, `generate` and the formula's options, without an outside solver.

use itertools::{Itertools, iproduct};
use queensat::Problem;
use serde_json::json;

use crate::support::binary::{Sandbox, feed, run};
use crate::support::oracle;

const A: &str = "v 2 8 9 15 0\n";
const B: &str = "v 3 5 12 14 0\n";
const SAT: &str = "s SATISFIABLE\n";

#[test]
fn each_output_gets_its_verdict_and_each_wrong_one_its_witness() {
    for (arguments, output, code, text) in [
        ("4", format!("{SAT}{A}"), 0, "right"),
        ("4 --amo sequential", format!("{SAT}{A}"), 0, "right"),
        (
            "4 --amo sequential",
            format!("{SAT}v 2 8 9 15 -17 0\n"),
            1,
            "-2 17 0",
        ),
        (
            "4 --block 1,2",
            format!("{SAT}{A}"),
            1,
            "model 1 falsifies clause 85: -2 0",
        ),
        ("4 --unique", format!("{SAT}{B}"), 1, "falsifies"),
        (
            "4",
            "s UNSATISFIABLE\n".into(),
            1,
            "but 2 4 1 3 is a solution",
        ),
        ("4", format!("{A}s UNSATISFIABLE\n"), 1, "is a solution"),
        ("6 --queen 1,1", "s UNSATISFIABLE\n".into(), 0, "right"),
        ("6 --queen 1,1", SAT.into(), 1, "has no model"),
        (
            "6 --queen 1,1",
            "Segmentation fault\n".into(),
            3,
            "no whole answer",
        ),
        ("6 --queen 1,1 --task all", String::new(), 3, "no answer"),
        (
            "6 --queen 1,1 --task count",
            "Segmentation fault\n".into(),
            3,
            "no count",
        ),
        ("4", SAT.into(), 3, "no model"),
        ("4", "s UNKNOWN\n".into(), 3, "gave up"),
        ("4", format!("{SAT}v 2 8\n"), 3, "cut off"),
        ("4", format!("{SAT}v 2 8 9 15 17 0\n"), 3, "no variable 17"),
        (
            "4 --task all",
            format!("{SAT}{A}{SAT}{B}s SOLUTIONS 2\n"),
            0,
            "none is missing",
        ),
        (
            "4 --task all",
            format!("{SAT}{A}s SOLUTIONS 2\n"),
            1,
            "lacks the board 3 1 4 2",
        ),
        (
            "4 --task all",
            format!("{A}{SAT}"),
            1,
            "lacks the board 3 1 4 2",
        ),
        (
            "4 --task all",
            format!("{SAT}{A}"),
            3,
            "never says that its list has ended",
        ),
        (
            "4 --task all",
            format!("{A}{B}{A}{SAT}"),
            1,
            "model 3 repeats model 1",
        ),
        (
            "4 --task all",
            format!("{A}{B}s SOLUTIONS 3\n"),
            1,
            "true count is 2",
        ),
        ("4 --task all --unique", format!("{A}{SAT}"), 0, "right"),
        (
            "4 --task all --unique --symmetry-breaking rows",
            format!("{A}{SAT}"),
            0,
            "right",
        ),
        (
            "4 --unique --symmetry-breaking rows",
            format!("{SAT}{B}"),
            1,
            "falsifies",
        ),
        (
            "8 --task count",
            format!("{SAT}c s exact arb int 92\n"),
            0,
            "right",
        ),
        ("8 --task count", "92\n".into(), 0, "right"),
        (
            "8 --task count",
            "c s exact arb frac 92/1\n".into(),
            0,
            "right",
        ),
        (
            "8 --task count",
            "c s exact double prec-sci 9.2e+01\n".into(),
            0,
            "right",
        ),
        (
            "8 --task count",
            "c s approx arb int 96\n".into(),
            3,
            "an estimate",
        ),
        (
            "8 --task count",
            "c [appmc] Number of solutions is: 46*2**1\ns mc 92\n".into(),
            3,
            "an estimate",
        ),
        ("4 --task count", format!("{A}{B}{SAT}"), 0, "right"),
        (
            "4",
            format!("{SAT}{A}s UNSATISFIABLE\n"),
            1,
            "lacks the board",
        ),
        (
            "4",
            format!("{SAT}{A}s SOLUTIONS 0\n"),
            3,
            "contradicts itself",
        ),
        ("3", "s UNSATISFIABLE\n1 6 8\n".into(), 3, "cut off"),
        (
            "4",
            format!("{SAT}v 2 8 9 15 -2 0\n"),
            3,
            "both true and false",
        ),
        ("8 --task count --unique", "s mc 12\n".into(), 0, "right"),
        ("8 --task count", "s 91\n".into(), 1, "true count is 92"),
        (
            "8 --task count",
            format!("{SAT}c Models : 1+\n"),
            3,
            "did not look",
        ),
    ] {
        let ran = feed(&format!("judge {arguments}"), output.clone());
        assert!(
            ran.code == code && format!("{}{}", ran.out, ran.err).contains(text),
            "{arguments}: {output}{ran:?}"
        );
    }
    let report = feed("judge 8 --task count --json", "s mc 91\n")
        .exits(1)
        .json();
    assert_eq!(
        report["witness"],
        json!({ "kind": "count", "stated": 91, "count": 92 })
    );
    assert_eq!(
        feed("judge 24 --task count --json --timeout 0.1", "s 1\n")
            .exits(3)
            .json()["ok"],
        json!(false)
    );
}

#[test]
fn a_witness_is_a_clause_of_the_shuffled_file() {
    let formula = run("encode 6 --amo binary --shuffle 5").ok();
    let witness = &feed("judge 6 --amo binary --shuffle 5 --json", "v 1 0\n")
        .exits(1)
        .json()["witness"];
    let mut clauses = formula.lines().filter(|line| !line.starts_with(['c', 'p']));
    let expected = format!(
        "{} 0",
        witness["clause"].as_array().unwrap().iter().join(" ")
    );
    assert_eq!(
        clauses.nth(witness["clause_number"].as_u64().unwrap() as usize - 1),
        Some(&*expected)
    );
}

#[test]
fn every_generated_answer_is_the_oracles() {
    for (family, n, answer, seed) in iproduct!(
        ["blocked", "diagonals", "completion"],
        [8, 9, 12],
        ["sat", "unsat", "unique"],
        0..3
    ) {
        let text = run(&format!(
            "generate {family} {n} --answer {answer} --seed {seed}"
        ))
        .ok();
        assert!(text.contains(&format!("$ answer: {answer}\n")));
        let problem: Problem = text.parse().unwrap();
        let solutions = oracle::solutions(&problem).len();
        assert!(
            matches!(
                (answer, solutions),
                ("sat", 1..) | ("unsat", 0) | ("unique", 1)
            ),
            "{text}"
        );

        let queens = oracle::queens(&problem);
        let attacks = |a: (usize, usize), b: (usize, usize)| {
            a != b && (a.0 == b.0 || a.1 == b.1 || a.0.abs_diff(b.0) == a.1.abs_diff(b.1))
        };
        let blocks = oracle::blocks(&problem);
        let open = iproduct!(0..n, 0..n).filter(|square| {
            !blocks.contains(square) && queens.iter().all(|&queen| !attacks(queen, *square))
        });
        let (rows, columns): (Vec<_>, Vec<_>) = open.unzip();
        assert_eq!(
            [rows, columns].map(|lines| lines.into_iter().unique().count()),
            [n, n],
            "{text}"
        );
    }
}

#[test]
fn one_constraint_parts_the_two_sides_of_the_threshold() {
    let [sat, unsat] = ["sat", "unsat"].map(|answer| {
        let texts = [1, 3].map(|threads| {
            run(&format!(
                "generate blocked 20 --answer {answer} --seed 4 -j {threads}"
            ))
            .ok()
        });
        assert_eq!(texts[0], texts[1]);
        oracle::blocks(&texts[0].parse().unwrap())
    });
    assert!(sat.is_subset(&unsat) && unsat.len() == sat.len() + 1);
}

#[test]
fn a_request_is_met_exactly_or_refused() {
    let problem: Problem = run("generate blocked 8 --answer sat --constraints 55")
        .ok()
        .parse()
        .unwrap();
    assert!(problem.blocks().len() == 55 && !oracle::solutions(&problem).is_empty());
    run("generate blocked 3 --answer sat").refuses("there may be none");
    run("generate completion 8 --constraints 9").refuses("more than the 8");
    run("generate blocked 1001").refuses("at most 1000");
    assert_eq!(
        run("generate blocked 90 --timeout 0.1")
            .exits(3)
            .says("from seconds to days")
            .out,
        ""
    );
}

#[test]
fn a_suite_comes_with_its_answers() {
    let sandbox = Sandbox::new();
    sandbox
        .run("generate diagonals 10 --instances 4 -o suite")
        .exits(0);
    let answers = sandbox.read("suite/answers.tsv");
    for (file, answer) in answers
        .lines()
        .skip(1)
        .filter_map(|line| line.split_once('\t'))
    {
        let solutions = oracle::solutions(&sandbox.read(&format!("suite/{file}")).parse().unwrap());
        assert_eq!(solutions.is_empty(), answer == "UNSAT");
    }
    assert_eq!(
        (answers.lines().count(), answers.matches("UNSAT").count()),
        (5, 2)
    );
}
