//! LRAT certificates, judged by a checker that is not ours.

use itertools::Itertools;
use proptest::prelude::*;
use queensat::proof::{Certificate, ProofFormat};
use queensat::{Encoding, Problem, Search};

use crate::generators::{completion, problems, seeded, tight_problem};
use crate::oracle;

/// The clauses and the proof.
fn certificate(problem: &Problem, implied: bool) -> (Vec<Vec<i32>>, String) {
    let encoding = Encoding::new().implied(implied);
    let certificate =
        Certificate::new(&Search::new(problem).encoding(encoding), ProofFormat::Lrat).unwrap();
    let [mut formula, mut proof] = [Vec::new(), Vec::new()];
    certificate.write_formula(&mut formula).unwrap();
    certificate.write_proof(&mut proof).unwrap();
    let clause = |line: &str| {
        line.split(' ')
            .map(|lit| lit.parse().unwrap())
            .filter(|&lit| lit != 0)
            .collect()
    };
    let formula = String::from_utf8(formula).unwrap();
    (
        formula
            .lines()
            .filter(|line| !line.starts_with(['c', 'p']))
            .map(clause)
            .collect(),
        String::from_utf8(proof).unwrap(),
    )
}

#[track_caller]
fn assert_certifies(problem: &Problem, implied: bool) {
    let (clauses, proof) = certificate(problem, implied);
    let n = problem.n();
    let blocking = |board: &Vec<usize>| {
        (0..n)
            .map(|row| -((row * n + board[row] + 1) as i32))
            .collect_vec()
    };
    assert!(
        clauses.ends_with(
            &oracle::solutions(problem)
                .iter()
                .map(blocking)
                .collect_vec()
        )
    );
    ordeal_lrat::check(&clauses, &proof).unwrap_or_else(|error| panic!("{problem}: {error:?}"));
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn every_certificate_is_accepted(problem in problems(1..=9), implied: bool) {
        assert_certifies(&problem, implied);
    }
}

#[test]
fn so_are_those_of_tight_and_of_wide_boards() {
    for (seed, implied) in (0..4).cartesian_product([false, true]) {
        assert_certifies(&tight_problem(18, 6.0, seed), implied);
        assert_certifies(&completion(66, 15, seed), implied);
    }
}

#[test]
fn a_damaged_certificate_is_rejected() {
    let (clauses, proof) = certificate(&Problem::new(6).unwrap(), true);
    for solution in clauses.len() - 4..clauses.len() {
        // In its place stands a copy of another clause, so that the numbers stay as they are.
        let mut one_left_out = clauses.clone();
        one_left_out[solution] = clauses[0].clone();
        assert!(ordeal_lrat::check(&one_left_out, &proof).is_err());
    }
    let lines = proof.lines().collect_vec();
    for (index, line) in lines
        .iter()
        .enumerate()
        .filter(|(_, line)| !line.contains('d'))
    {
        let with = |line: &str| {
            [&lines[..index], &[line], &lines[index + 1..]]
                .concat()
                .join("\n")
        };
        let (before_last_hint, _) = line.strip_suffix(" 0").unwrap().rsplit_once(' ').unwrap();
        assert!(
            ordeal_lrat::check(&clauses, &with(&format!("{before_last_hint} 2 0"))).is_err(),
            "{line}"
        );
        assert!(ordeal_lrat::check(&clauses, &with("")).is_err(), "{line}");
    }
}
