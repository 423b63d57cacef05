//! One exhaustive suite for every encoding.

use std::convert::Infallible;

use itertools::Itertools;

use super::*;

impl ClauseSink for Vec<Vec<Lit>> {
    type Error = Infallible;

    fn add(&mut self, clause: &[Lit]) -> Result<(), Infallible> {
        self.push(clause.to_vec());
        Ok(())
    }
}

/// The clauses for `length` literals, and the number of variables.
fn clauses(amo: Amo, length: usize) -> (Vec<Vec<Lit>>, usize) {
    let mut clauses = Vec::new();
    let mut encoder = Encoder::new(&mut clauses, length);
    let Ok(()) = amo.encode(&(1..=length as i32).map(Lit).collect_vec(), &mut encoder);
    let variables = encoder.variables();
    (clauses, variables)
}

/// The number of models that begin with `values`, by trying both values of each further variable.
fn models(clauses: &[Vec<Lit>], variables: usize, values: &mut Vec<bool>) -> usize {
    let is_false = |lit: &Lit| values.get(lit.0.unsigned_abs() as usize - 1) == Some(&(lit.0 < 0));
    if clauses.iter().any(|clause| clause.iter().all(is_false)) {
        return 0;
    }
    if values.len() == variables {
        return 1;
    }
    let mut extend = |value| {
        values.push(value);
        let count = models(clauses, variables, values);
        values.pop();
        count
    };
    extend(false) + extend(true)
}

fn assert_exact(amo: Amo, length: usize, sets_of_true: impl Iterator<Item = Vec<usize>>) {
    let (clauses, variables) = clauses(amo, length);
    for set in sets_of_true {
        let mut values = (0..length).map(|index| set.contains(&index)).collect_vec();
        let expected = usize::from(set.len() <= 1);
        assert_eq!(
            models(&clauses, variables, &mut values),
            expected,
            "{amo} of {length}, true: {set:?}"
        );
    }
}

#[test]
fn every_assignment_has_one_model_if_allowed_and_none_otherwise() {
    for (&amo, length) in Amo::ALL.iter().cartesian_product(0..=12) {
        assert_exact(amo, length, (0..length).powerset());
    }
}

#[test]
fn lines_long_enough_to_recurse_are_exact_for_up_to_two_true_literals() {
    for (&amo, length) in Amo::ALL
        .iter()
        .cartesian_product((13..=28).chain([49, 50, 57, 65]))
    {
        assert_exact(
            amo,
            length,
            (0..=2).flat_map(|count| (0..length).combinations(count)),
        );
    }
}

#[test]
fn the_stated_size_is_the_size_written() {
    for (&amo, length) in Amo::ALL.iter().cartesian_product(0..=100) {
        let (clauses, variables) = clauses(amo, length);
        let written = Size {
            variables: (variables - length) as u64,
            clauses: clauses.len() as u64,
            literals: clauses.iter().flatten().count() as u64,
        };
        assert_eq!(amo.size(length), written, "{amo} of {length}");
    }
}

#[test]
fn sizes_grow_as_documented() {
    let k = 4096.0_f64;
    for (amo, variables, clauses) in [
        (Amo::Pairwise, 0.0, k * (k - 1.0) / 2.0),
        (Amo::Sequential, k, 4.0 * k),
        (Amo::Commander, k / 2.0, 3.5 * k),
        (Amo::Product, 2.0 * k.sqrt(), 2.0 * k),
        (Amo::Binary, k.log2(), k * k.log2()),
    ] {
        let size = amo.size(k as usize);
        assert!(
            (size.variables as f64 - variables).abs() <= 0.5 * variables,
            "{amo}: {size:?}"
        );
        assert!(
            (size.clauses as f64 - clauses).abs() <= 0.1 * clauses,
            "{amo}: {size:?}"
        );
    }
}
