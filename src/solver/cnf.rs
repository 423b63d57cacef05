//! A formula as a solver under test gets it: any clauses, in any layout.

use std::fmt;
use std::path::{Path, PathBuf};

use hashbrown::HashSet;

use super::layout::Layout;
use crate::Formula;

/// Any method solves a formula with this many variables quickly, so a timeout on it is a hang.
const TINY_VARIABLES: usize = 16;

/// A formula that a [`Tester`](crate::solver::Tester) gives to a solver.
///
/// If you print it with `{}`, you get the text of its DIMACS file.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Cnf {
    pub(super) variables: usize,
    pub(super) clauses: Vec<Vec<i32>>,
    pub(super) layout: Layout,
    pub(super) proof: Option<PathBuf>,
}

impl Cnf {
    pub(super) fn new(variables: usize, clauses: Vec<Vec<i32>>) -> Self {
        Cnf {
            variables,
            clauses,
            layout: Layout::Plain,
            proof: None,
        }
    }

    pub(super) fn of_formula(formula: &Formula) -> Self {
        let clauses = formula.clauses().map(<[i32]>::to_vec).collect();
        Cnf::new(formula.variables(), clauses)
    }

    /// Returns the number of variables.
    ///
    /// Variables are numbered from 1. Some of them may not appear in any clause.
    pub fn variables(&self) -> usize {
        self.variables
    }

    /// Returns the clauses, each as a slice of literals.
    ///
    /// As in a DIMACS file, `5` means that variable 5 is true, and `-5` means that it is false. The
    /// 0 that ends a clause in a file is not included.
    pub fn clauses(&self) -> impl ExactSizeIterator<Item = &[i32]> {
        self.clauses.iter().map(Vec::as_slice)
    }

    /// Returns the path to which your solver should write its proof if the formula is
    /// unsatisfiable.
    ///
    /// It is `None` unless you have set a [proof checker](crate::solver::Tester::checker).
    pub fn proof_path(&self) -> Option<&Path> {
        self.proof.as_deref()
    }

    pub(super) fn with_layout(self, layout: Layout) -> Cnf {
        Cnf { layout, ..self }
    }

    /// A formula with the same variables and the same layout, but other clauses.
    pub(super) fn with_clauses(&self, clauses: Vec<Vec<i32>>) -> Cnf {
        Cnf::new(self.variables, clauses).with_layout(self.layout.clone())
    }

    pub(super) fn is_tiny(&self) -> bool {
        self.variables <= TINY_VARIABLES
    }

    pub(super) fn has_empty_clause(&self) -> bool {
        self.clauses.iter().any(Vec::is_empty)
    }

    /// The variables that are in some clause, in order.
    pub(super) fn used_variables(&self) -> Vec<i32> {
        let mut is_used = vec![false; self.variables + 1];
        for literal in self.clauses.iter().flatten() {
            is_used[literal.unsigned_abs() as usize] = true;
        }

        let variables = 1..=self.variables as i32;
        variables
            .filter(|&variable| is_used[variable as usize])
            .collect()
    }

    /// Gives each variable the number that `new_number` returns for it.
    pub(super) fn renumber(&mut self, new_number: impl Fn(i32) -> i32) {
        for literal in self.clauses.iter_mut().flatten() {
            *literal = new_number(literal.abs()) * literal.signum();
        }
    }

    /// Renumbers the variables so that none is left unused.
    pub(super) fn remove_unused_variables(&mut self) {
        self.keep_variables(&self.used_variables());
    }

    /// Works like [`Cnf::remove_unused_variables`], but keeps the first variable that is unused.
    pub(super) fn remove_all_but_one_unused_variable(&mut self) {
        let mut kept = self.used_variables();
        let before_gap = (1..)
            .zip(&kept)
            .take_while(|&(number, &used)| number == used);
        let gap = before_gap.count();
        if gap < self.variables {
            kept.insert(gap, gap as i32 + 1);
        }
        self.keep_variables(&kept);
    }

    /// Numbers the variables in `kept`, which must be in order, from 1.
    fn keep_variables(&mut self, kept: &[i32]) {
        self.renumber(|variable| kept.partition_point(|&other| other <= variable) as i32);
        self.variables = kept.len();
    }

    /// Keeps only the first of the clauses that have the same literals.
    pub(super) fn remove_repeated_clauses(&mut self) {
        let mut seen = HashSet::new();
        self.clauses.retain(|clause| seen.insert(sorted(clause)));
    }
}

/// The literals of `clause` in order, so that two clauses can be compared.
pub fn sorted(clause: &[i32]) -> Vec<i32> {
    let mut literals = clause.to_vec();
    literals.sort_unstable();
    literals
}

/// Whether `literals` contain both some literal and its negation.
pub fn has_opposite_literals(literals: &[i32]) -> bool {
    let literals = sorted(literals);
    literals
        .iter()
        .any(|literal| literals.binary_search(&-literal).is_ok())
}

impl fmt::Display for Cnf {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.layout.text(self.variables, &self.clauses))
    }
}
