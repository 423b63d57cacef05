//! `queensat encode`, which writes the formula of a problem as DIMACS.

use itertools::{Itertools, iproduct};

use crate::support::binary::{assert_each_is_refused, run};
use crate::support::dimacs::{assert_comments_are_short_and_first, clause_lines};

#[test]
fn the_header_is_exact_and_every_variable_occurs() {
    let encodings = ["pairwise", "sequential", "commander", "product", "binary"];
    for (amo, n) in iproduct!(encodings, [1, 2, 5, 9, 17]) {
        let ran = run(&format!("encode {n} --amo {amo} --queen 1,1 --stats"));

        let clauses = clause_lines(&ran.out);
        let literals = clauses
            .iter()
            .flat_map(|line| line.strip_suffix(" 0").unwrap().split(' '))
            .collect_vec();
        let variables = literals
            .iter()
            .map(|literal| literal.parse::<i32>().unwrap().abs())
            .sorted()
            .dedup()
            .collect_vec();
        assert!(variables.iter().copied().eq(1..=variables.len() as i32));

        let header = format!("\np cnf {} {}\n", variables.len(), clauses.len());
        let stats = format!("literals: {}", literals.len());
        ran.prints(&header).says(&stats);
    }
}

#[test]
fn the_pairwise_formula_has_the_textbook_size() {
    run("encode 8 --amo pairwise")
        .prints("p cnf 64 744\n")
        .prints("c expected models: 92")
        .prints("r*8 + c + 1");
    run("encode 8 --amo pairwise --no-implied").prints("p cnf 64 736\n");
}

#[test]
fn givens_and_blocks_are_unit_clauses() {
    let formula = run("encode 4 --queen 2,3 --block 4,1").ok();
    assert!(
        formula.ends_with("\n7 0\n-13 0\n") && !formula.contains("expected models"),
        "{formula}"
    );
}

#[test]
fn the_default_encoding_follows_the_size() {
    run("encode 64")
        .exits(0)
        .prints("c at-most-one encoding: pairwise\n");
    run("encode 65")
        .exits(0)
        .prints("c at-most-one encoding: product\n");
}

#[test]
fn every_comment_is_short_and_comes_before_the_header() {
    assert_comments_are_short_and_first(&run("encode 120").ok());
}

#[test]
fn a_projection_is_declared_in_one_dialect() {
    for (dialect, lines) in [
        ("show", "p cnf 4 10\nc p show 1 2 3 4 0\n"),
        ("ind", "c ind 1 2 3 4 0\np cnf 4 10\n"),
        ("clasp", "p cnf 4 10\nc project 1 2 3 4 0\n"),
    ] {
        run(&format!("encode 2 --projection {dialect}"))
            .prints(&format!("\nc t pmc\n{lines}1 2 0\n"));
    }
}

#[test]
fn bad_usage_is_refused_with_its_cause() {
    assert_each_is_refused(&[
        ("encode 1001", "at most 1000"),
        (
            "encode 1000 --amo pairwise",
            "here it is 1664669000. Use --amo product",
        ),
    ]);
}
