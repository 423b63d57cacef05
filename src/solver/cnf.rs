//! A formula as a solver under test gets it: any clauses, in any layout.

use std::fmt::{self, Write};
use std::path::{Path, PathBuf};

use itertools::Itertools;

/// A way to lay a file out that DIMACS allows, and that `encode` does not use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Quirk {
    WrappedClauses,
    JoinedClauses,
    BlankLines,
    Tabs,
    Spaces,
    NoFinalLineEnd,
}

named!(Quirk {
    WrappedClauses = "clauses over several lines", JoinedClauses = "several clauses on a line",
    BlankLines = "blank lines", Tabs = "tabs", Spaces = "extra spaces", NoFinalLineEnd = "no final line end"
});

/// A formula that a [`Tester`](crate::solver::Tester) gives to a solver.
///
/// If you print it with `{}`, you get the text of its DIMACS file.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Cnf {
    pub(super) variables: usize,
    pub(super) clauses: Vec<Vec<i32>>,
    pub(super) has_comments: bool,
    pub(super) quirks: Vec<Quirk>,
    pub(super) proof: Option<PathBuf>,
}

impl Cnf {
    pub(super) fn new(variables: usize, clauses: Vec<Vec<i32>>) -> Self {
        Cnf {
            variables,
            clauses,
            ..Cnf::default()
        }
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

    pub(super) fn in_plain_layout(&self) -> Cnf {
        Cnf {
            quirks: Vec::new(),
            ..self.clone()
        }
    }

    pub(super) fn has_empty_clause(&self) -> bool {
        self.clauses.iter().any(Vec::is_empty)
    }

    /// The variables that are in some clause, in order.
    pub(super) fn used_variables(&self) -> Vec<i32> {
        let mut is_used = vec![false; self.variables + 1];
        self.clauses
            .iter()
            .flatten()
            .for_each(|lit| is_used[lit.unsigned_abs() as usize] = true);
        (0..)
            .zip(is_used)
            .filter_map(|(variable, is_used)| is_used.then_some(variable))
            .collect()
    }

    /// Gives each variable the number that `image` says.
    pub(super) fn renumber(&mut self, image: impl Fn(i32) -> i32) {
        self.clauses
            .iter_mut()
            .flatten()
            .for_each(|lit| *lit = image(lit.abs()) * lit.signum());
    }

    /// The same clauses, with no variable left unused.
    pub(super) fn compacted(mut self) -> Cnf {
        let used = self.used_variables();
        self.renumber(|variable| used.partition_point(|&other| other <= variable) as i32);
        Cnf {
            variables: used.len(),
            ..self
        }
    }

    /// Whether it has no empty or repeated clause, no variable twice in a clause, and no opposed units.
    pub(super) fn is_tidy(&self) -> bool {
        let is_proper = |clause: &Vec<i32>| {
            !clause.is_empty() && clause.iter().map(|lit| lit.abs()).all_unique()
        };
        let key = |clause: &Vec<i32>| {
            clause
                .iter()
                .map(|&lit| if clause.len() == 1 { lit.abs() } else { lit })
                .sorted()
                .collect_vec()
        };
        !self.clauses.is_empty()
            && self.clauses.iter().all(is_proper)
            && self.clauses.iter().map(key).all_unique()
    }
}

impl fmt::Display for Cnf {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let has = |quirk| self.quirks.contains(&quirk);
        let gap = if has(Quirk::Tabs) {
            "\t"
        } else if has(Quirk::Spaces) {
            "  "
        } else {
            " "
        };
        let (is_wrapped, is_joined) = (has(Quirk::WrappedClauses), has(Quirk::JoinedClauses));
        let line_end = [
            if has(Quirk::Spaces) { " " } else { "" },
            "\n",
            if has(Quirk::BlankLines) { "\n" } else { "" },
        ]
        .concat();
        let mut text = String::from(if self.has_comments {
            "c made by queensat fuzz\nc\nc no clause: -1 2 0\n"
        } else {
            ""
        });
        writeln!(text, "p cnf {} {}", self.variables, self.clauses.len())?;
        let mut digits = itoa::Buffer::new();
        for (index, clause) in self.clauses.iter().enumerate() {
            text.extend((gap == "  ").then_some(' '));
            for (place, &lit) in clause.iter().enumerate() {
                text.extend([
                    digits.format(lit),
                    if is_wrapped && place % 2 == 0 {
                        &line_end
                    } else {
                        gap
                    },
                ]);
            }
            let ends_line = !is_joined || index % 3 == 2 || index + 1 == self.clauses.len();
            text.extend(["0", if ends_line { &line_end } else { gap }]);
        }
        f.write_str(if has(Quirk::NoFinalLineEnd) && !self.clauses.is_empty() {
            text.trim_end()
        } else {
            &text
        })
    }
}
