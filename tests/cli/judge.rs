//! `queensat judge`, which says whether the output of a SAT solver or model counter is correct.

use itertools::Itertools;
use serde_json::json;

use crate::support::binary::{feed, run};
use crate::support::dimacs::clause_lines;

/// The model of the solution 2 4 1 3.
const A: &str = "v 2 8 9 15 0\n";
/// The model of the solution 3 1 4 2.
const B: &str = "v 3 5 12 14 0\n";
const SAT: &str = "s SATISFIABLE\n";

#[test]
fn each_output_gets_its_verdict_and_each_wrong_one_its_witness() {
    for (arguments, output, code, text) in [
        ("4", format!("{SAT}{A}"), 0, "correct"),
        ("4 --amo sequential", format!("{SAT}{A}"), 0, "correct"),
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
            "model 1 does not satisfy clause 85: -2 0",
        ),
        ("4 --unique", format!("{SAT}{B}"), 1, "does not satisfy"),
        (
            "4",
            "s UNSATISFIABLE\n".into(),
            1,
            "but there is a solution: 2 4 1 3",
        ),
        ("4", format!("{A}s UNSATISFIABLE\n"), 1, "is a solution"),
        ("6 --queen 1,1", "s UNSATISFIABLE\n".into(), 0, "correct"),
        ("6 --queen 1,1", SAT.into(), 1, "has no model"),
        (
            "6 --queen 1,1",
            "Segmentation fault\n".into(),
            3,
            "unknown: line 1: this does not look like the output of a SAT solver",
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
        ("4", format!("{SAT}v 2 8\n"), 3, "middle of a model"),
        (
            "4",
            format!("{SAT}v 2 8 9 15 17 0\n"),
            3,
            "variable 17, which is not in the formula",
        ),
        (
            "4 --task all",
            format!("{SAT}{A}{SAT}{B}s SOLUTIONS 2\n"),
            0,
            "no model is missing",
        ),
        (
            "4 --task all",
            format!("{SAT}{A}s SOLUTIONS 2\n"),
            1,
            "the solution 3 1 4 2 is missing",
        ),
        (
            "4 --task all",
            format!("{A}{SAT}"),
            1,
            "the solution 3 1 4 2 is missing",
        ),
        (
            "4 --task all",
            format!("{SAT}{A}"),
            3,
            "does not say that its list has ended",
        ),
        (
            "4 --task all",
            format!("{A}{B}{A}{SAT}"),
            1,
            "model 3 is a duplicate of model 1",
        ),
        (
            "4 --task all",
            format!("{A}{B}s SOLUTIONS 3\n"),
            1,
            "correct count is 2",
        ),
        ("4 --task all --unique", format!("{A}{SAT}"), 0, "correct"),
        (
            "4 --task all --unique --symmetry-breaking rows",
            format!("{A}{SAT}"),
            0,
            "correct",
        ),
        (
            "4 --unique --symmetry-breaking rows",
            format!("{SAT}{B}"),
            1,
            "does not satisfy",
        ),
        (
            "8 --task count",
            format!("{SAT}c s exact arb int 92\n"),
            0,
            "correct",
        ),
        ("8 --task count", "92\n".into(), 0, "correct"),
        (
            "8 --task count",
            "c s exact arb frac 92/1\n".into(),
            0,
            "correct",
        ),
        (
            "8 --task count",
            "c s exact double prec-sci 9.2e+01\n".into(),
            0,
            "correct",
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
        ("4 --task count", format!("{A}{B}{SAT}"), 0, "correct"),
        (
            "4",
            format!("{SAT}{A}s UNSATISFIABLE\n"),
            1,
            "is missing from the list",
        ),
        (
            "4",
            format!("{SAT}{A}s SOLUTIONS 0\n"),
            3,
            "contradicts itself",
        ),
        (
            "3",
            "s UNSATISFIABLE\n1 6 8\n".into(),
            3,
            "middle of a model",
        ),
        (
            "4",
            format!("{SAT}v 2 8 9 15 -2 0\n"),
            3,
            "both true and false",
        ),
        ("8 --task count --unique", "s mc 12\n".into(), 0, "correct"),
        ("8 --task count", "s 91\n".into(), 1, "correct count is 92"),
        (
            "8 --task count",
            format!("{SAT}c Models : 1+\n"),
            3,
            "did not look",
        ),
    ] {
        let ran = feed(&format!("judge {arguments}"), output.clone());
        let printed = format!("{}{}", ran.out, ran.err);
        assert!(
            ran.code == code && printed.contains(text),
            "{arguments}: {output}{ran:?}"
        );
    }
}

#[test]
fn the_witness_of_a_wrong_count_has_both_numbers() {
    let report = feed("judge 8 --task count --json", "s mc 91\n")
        .exits(1)
        .json();
    assert_eq!(
        report["witness"],
        json!({ "kind": "count", "stated": 91, "count": 92 })
    );
}

#[test]
fn a_witness_is_a_clause_of_the_shuffled_file() {
    let formula = run("encode 6 --amo binary --shuffle 5").ok();
    let report = feed("judge 6 --amo binary --shuffle 5 --json", "v 1 0\n")
        .exits(1)
        .json();

    let witness = &report["witness"];
    let number = witness["clause_number"].as_u64().unwrap() as usize;
    let literals = witness["clause"].as_array().unwrap().iter().join(" ");
    assert_eq!(clause_lines(&formula)[number - 1], format!("{literals} 0"));
}

#[test]
fn a_stopped_judgement_does_not_pass() {
    let report = feed("judge 24 --task count --json --timeout 0.1", "s 1\n")
        .exits(3)
        .json();
    assert_eq!(report["ok"], json!(false));
}
