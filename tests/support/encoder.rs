//! Encoders as students write them from a textbook, with none of the crate's code.

use itertools::{Itertools, iproduct};

pub type Clauses = Vec<Vec<i32>>;

/// A way to say "at most one". The auxiliaries are not determined by the queens.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Textbook {
    Pairwise,
    Sequential,
    Binary,
}

impl Textbook {
    pub const ALL: [Textbook; 3] = [Textbook::Pairwise, Textbook::Sequential, Textbook::Binary];

    /// At least one queen in each row, and at most one on each of `lines`.
    pub fn encode(self, n: usize, lines: impl IntoIterator<Item = Vec<i32>>) -> Clauses {
        let mut clauses = self::lines(n)[..n].to_vec();
        let mut last = (n * n) as i32;
        for line in lines {
            match self {
                Textbook::Pairwise => {
                    clauses.extend(line.iter().array_combinations().map(|[a, b]| vec![-a, -b]))
                }
                Textbook::Sequential => {
                    for (index, (queen, next)) in line.iter().tuple_windows().enumerate() {
                        last += 1;
                        clauses.extend([vec![-queen, last], vec![-last, -next]]);
                        clauses.extend((index > 0).then(|| vec![1 - last, last]));
                    }
                }
                Textbook::Binary => {
                    let bits = line.len().next_power_of_two().ilog2() as i32;
                    for ((index, queen), bit) in iproduct!((0..).zip(&line), 0..bits) {
                        clauses.push(vec![
                            -queen,
                            (last + 1 + bit) * (2 * (index >> bit & 1) - 1),
                        ]);
                    }
                    last += bits;
                }
            }
        }
        clauses
    }
}

/// The variables of each row, then of each column, and then of each diagonal that has several.
pub fn lines(n: usize) -> Clauses {
    let kinds: [&dyn Fn(usize, usize) -> usize; 4] = [
        &|row, _| row,
        &|_, column| column,
        &|row, column| row + n - 1 - column,
        &|row, column| row + column,
    ];
    let line = |(kind, number): (&&dyn Fn(usize, usize) -> usize, usize)| {
        (1..)
            .zip(iproduct!(0..n, 0..n))
            .filter(|&(_, (row, column))| kind(row, column) == number)
            .map(|(variable, _)| variable)
            .collect_vec()
    };
    iproduct!(&kinds, 0..2 * n)
        .map(line)
        .filter(|line| line.len() > usize::from(n > 1))
        .collect()
}

pub fn dimacs(clauses: &[Vec<i32>]) -> String {
    let variables = clauses
        .iter()
        .flatten()
        .map(|lit| lit.abs())
        .max()
        .unwrap_or(0);
    let lines = clauses
        .iter()
        .map(|clause| clause.iter().chain(&[0]).join(" "));
    format!(
        "p cnf {variables} {}\n{}\n",
        clauses.len(),
        lines.format("\n")
    )
}
