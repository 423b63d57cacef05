//! Comments of a DIMACS file that name a square's variable, as z3 writes them: `c 42 q_1_3`.
//!
//! If such comments name every square, the check of the formula need not guess its numbering.

use std::collections::BTreeMap;

use itertools::Itertools;

/// The variables whose names have exactly two numbers, which may be a row and a column.
///
/// They are grouped into families by the rest of the name. So `q_1_3` and `q_2_1` are of one family,
/// and an auxiliary variable `s_1_3` is of another.
#[derive(Default)]
pub struct SquareNames {
    families: BTreeMap<String, Vec<NamedVariable>>,
}

struct NamedVariable {
    variable: i32,
    row: usize,
    column: usize,
}

impl SquareNames {
    /// Reads the text of a comment, after its `c`. A comment of any other form is ignored.
    pub fn read(&mut self, comment: &str) {
        let Some((variable, name)) = comment.trim().split_once(' ') else {
            return;
        };
        let Ok(variable @ 1..) = variable.parse() else {
            return;
        };
        self.add(name, variable);
    }

    /// Takes note of a positive `variable`, if its `name` has exactly two numbers.
    pub fn add(&mut self, name: &str, variable: i32) {
        let numbers = name
            .split(|character| !is_digit(character))
            .filter(|digits| !digits.is_empty());
        let Some((Ok(row), Ok(column))) = numbers.map(str::parse).collect_tuple() else {
            return;
        };

        let family = self.families.entry(name.replace(is_digit, "")).or_default();
        family.push(NamedVariable {
            variable,
            row,
            column,
        });
    }

    /// Each square's variable, row by row, if exactly one family of names covers an n×n board.
    pub fn table(&self, n: usize) -> Option<Vec<i32>> {
        let tables = self.tables(n).filter(|table| table.iter().all_unique());
        tables.exactly_one().ok()
    }

    /// Each square's variable, row by row, for every family of names that covers an n×n board. Two
    /// squares may have the same variable.
    pub fn tables(&self, n: usize) -> impl Iterator<Item = Vec<i32>> {
        self.families
            .values()
            .filter_map(move |family| table_of(family, n))
    }

    /// The sizes of the boards that some family of names covers.
    pub fn sizes(&self) -> Vec<usize> {
        let mut sizes = Vec::new();
        for family in self.families.values() {
            let n = family.len().isqrt();
            if n > 1 && table_of(family, n).is_some() {
                sizes.push(n);
            }
        }
        sizes
    }
}

fn is_digit(character: char) -> bool {
    character.is_ascii_digit()
}

/// Each square's variable, row by row, if `family` names every square once. The
/// names may count rows and columns from 0 or from 1.
fn table_of(family: &[NamedVariable], n: usize) -> Option<Vec<i32>> {
    if family.len() != n * n {
        return None;
    }

    let base = family
        .iter()
        .map(|named| named.row.min(named.column))
        .min()?;
    if base > 1 {
        return None;
    }

    let mut table = vec![0; n * n];
    for named in family {
        let row = named.row - base;
        let column = named.column - base;
        if row >= n || column >= n {
            return None;
        }
        table[row * n + column] = named.variable;
    }

    // If two variables have the same square, another square is left without one.
    if table.contains(&0) {
        return None;
    }
    Some(table)
}
