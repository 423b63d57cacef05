//! Which variable is which square.

use hashbrown::HashSet;
use itertools::Itertools;

use crate::read::CnfFile;
use crate::{Error, Problem, Square, limits};

pub struct Numbering {
    /// For each square, row by row, the literal that puts a queen there; 0 if there is none.
    pub literals: Vec<i32>,
    pub description: String,
}

impl Numbering {
    pub fn given(table: &[Option<i32>], n: usize) -> Result<Self, Error> {
        let refuse = |cause| Err(Error::Unsupported(cause));
        if table.len() != n * n {
            return refuse(format!(
                "the table of variables has {} entries, and needs one for each of {} squares",
                table.len(),
                n * n
            ));
        }
        let variables = || table.iter().flatten().map(|lit| lit.unsigned_abs());
        limits::CHECKED_VARIABLES.check(variables().max().unwrap_or(0))?;
        if let Some(variable) = variables().chain([0]).duplicates().next() {
            return refuse(format!(
                "the table of variables has {variable} where it cannot: give each square a variable of its own, from 1 up"
            ));
        }
        let literals = table.iter().map(|lit| lit.unwrap_or(0)).collect();
        Ok(Numbering {
            literals,
            description: "the squares' variables are those of the table".into(),
        })
    }

    /// If n clauses of n positive literals are disjoint, they are the rows. Otherwise the squares
    /// are the only n² variables, or the first.
    pub fn detect(file: &CnfFile, problem: &Problem) -> Result<Self, Error> {
        let n = problem.n();
        if (file.variables as usize) < n * n {
            return Err(Error::Unreadable(format!(
                "the formula has {} variables, too few for one on each of {} squares: check the size, or give a table of the variables if some squares have none",
                file.variables,
                n * n
            )));
        }
        let literals = match disjoint_lines(file, n) {
            Some(rows) if rows.is_sorted() => rows,
            // Lines that interleave may as well be the columns of a board that is numbered row by row.
            Some(rows) => {
                let in_order = rows.iter().copied().sorted().collect_vec();
                let is_better = agreeing_units(file, problem, &in_order)
                    >= agreeing_units(file, problem, &rows);
                if is_better { in_order } else { rows }
            }
            None => {
                let used = file
                    .clauses
                    .iter()
                    .flatten()
                    .map(|lit| lit.abs())
                    .unique()
                    .take(n * n + 1)
                    .sorted()
                    .collect_vec();
                if used.len() == n * n {
                    used
                } else {
                    (1..).take(n * n).collect()
                }
            }
        };
        Ok(Numbering {
            description: describe(&literals, n),
            literals,
        })
    }
}

/// The variables of n such clauses, in order. Those that lie closest together are tried first.
fn disjoint_lines(file: &CnfFile, n: usize) -> Option<Vec<i32>> {
    let positive = file
        .clauses
        .iter()
        .filter(|clause| clause.len() >= n && clause.iter().all(|&lit| lit > 0));
    let lines = positive
        .map(|clause| clause.iter().copied().sorted().dedup().collect_vec())
        .filter(|line| line.len() == n);
    let lines = lines
        .sorted_by_key(|line| (line[n - 1] - line[0], line[0]))
        .collect_vec();
    // If a row has no such clause, the columns may still have theirs.
    let span = |index: usize| lines[index][n - 1] - lines[index][0];
    (0..lines.len())
        .dedup_by(|&a, &b| span(a) == span(b))
        .take(2 * n)
        .find_map(|first| {
            let mut taken = HashSet::<i32>::new();
            let mut is_new = |line: &&Vec<i32>| {
                line.iter().all(|lit| !taken.contains(lit))
                    && line.iter().all(|&lit| taken.insert(lit))
            };
            let chosen = lines[first..]
                .iter()
                .filter(|line| is_new(line))
                .take(n)
                .sorted()
                .collect_vec();
            (chosen.len() == n).then(|| chosen.into_iter().flatten().copied().collect())
        })
}

/// How many of the givens and blocks are unit clauses under this numbering.
fn agreeing_units(file: &CnfFile, problem: &Problem, literals: &[i32]) -> usize {
    let units: HashSet<i32> = file
        .clauses
        .iter()
        .filter(|clause| clause.len() == 1)
        .flatten()
        .copied()
        .collect();
    let literal = |square: Square| literals[square.row * problem.n() + square.column];
    let demands = problem
        .queens()
        .map(literal)
        .chain(problem.blocks().map(|block| -literal(block)));
    demands.filter(|lit| units.contains(lit)).count()
}

fn describe(literals: &[i32], n: usize) -> String {
    let row = |row: &[i32]| match row {
        [first, .., last] if (last - first) as usize == n - 1 => format!("{first} to {last}"),
        [first, second, _, .., last] => format!("{first}, {second}, ..., {last}"),
        _ => row.iter().join(", "),
    };
    if literals.iter().tuple_windows().all(|(a, b)| a + 1 == *b) {
        return format!(
            "the squares were taken to be variables {} to {}, row by row",
            literals[0],
            literals[n * n - 1]
        );
    }
    format!(
        "the top row was taken to be variables {}, and the next {}",
        row(&literals[..n]),
        row(&literals[n..2 * n])
    )
}
