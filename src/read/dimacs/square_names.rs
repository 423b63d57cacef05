//! Comments of a DIMACS file that name a square's variable, as z3 writes them: `c 42 q_1_3`.

use std::collections::BTreeMap;

use itertools::Itertools;

/// The variables whose names have two numbers, grouped by the rest of the name.
#[derive(Default)]
pub struct SquareNames(BTreeMap<String, Vec<NamedVariable>>);

struct NamedVariable {
    variable: i32,
    row: usize,
    column: usize,
}

impl SquareNames {
    /// Takes the text of a comment, after its `c`.
    pub fn read(&mut self, comment: &str) {
        let Some((variable, name)) = comment.trim().split_once(' ') else {
            return;
        };
        let Ok(variable @ 1..) = variable.parse() else {
            return;
        };

        let is_digit = |character: char| character.is_ascii_digit();
        let numbers = name
            .split(|character| !is_digit(character))
            .filter(|digits| !digits.is_empty());
        if let Some((Ok(row), Ok(column))) = numbers.map(str::parse).collect_tuple() {
            let family = self.0.entry(name.replace(is_digit, "")).or_default();
            family.push(NamedVariable {
                variable,
                row,
                column,
            });
        }
    }

    /// Each square's variable, row by row, if exactly one family of names covers an n×n board.
    pub fn table(&self, n: usize) -> Option<Vec<i32>> {
        let tables = self.0.values().filter_map(|family| table_of(family, n));
        tables.exactly_one().ok()
    }
}

/// The table of `family`, if it names every square once, counting from 0 or from 1.
fn table_of(family: &[NamedVariable], n: usize) -> Option<Vec<i32>> {
    if family.len() != n * n || !family.iter().map(|named| named.variable).all_unique() {
        return None;
    }
    let first = family
        .iter()
        .map(|named| named.row.min(named.column))
        .min()?;
    if first > 1 {
        return None;
    }

    let mut table = vec![0; n * n];
    for named in family {
        let (row, column) = (named.row - first, named.column - first);
        if row >= n || column >= n {
            return None;
        }
        table[row * n + column] = named.variable;
    }
    (!table.contains(&0)).then_some(table)
}
