//! Which variable is which square: as the user or the file says, or the likely guesses.

use hashbrown::HashSet;
use itertools::Itertools;

use crate::error::{DetailedError, Hint};
use crate::read::CnfFile;
use crate::{Error, Problem, Square, limits};

/// Why a numbering is believed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Basis {
    /// The user has given it.
    Table,
    /// Comments in the file name every square.
    Comments,
    /// The formula shows which variables are the squares, and their order is a guess.
    GuessedOrder,
    /// Even the set of the squares' variables is a guess.
    GuessedSet,
}

#[derive(Clone, Debug)]
pub struct Numbering {
    /// For each square, row by row, the literal that puts a queen there; 0 if there is none.
    pub literals: Vec<i32>,
    pub basis: Basis,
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
            basis: Basis::Table,
        })
    }

    /// The numberings that `file` may have, the most likely first. There is at least one.
    pub fn likely(file: &CnfFile, problem: &Problem) -> Result<Vec<Self>, DetailedError> {
        let n = problem.n();
        if (file.variables as usize) < n * n {
            let cause = format!(
                "the formula has {} variables, too few for one on each of {} squares: check the size, or",
                file.variables,
                n * n
            );
            return Err(DetailedError::unreadable_with_hint(
                cause,
                Hint::GiveVariableTable,
            ));
        }

        let mut tables = Vec::new();

        // If n clauses of n positive literals are disjoint, they are the rows.
        let sorted_rows = disjoint_lines(file, n);
        if let Some(rows) = &sorted_rows {
            // Lines that interleave may as well be the columns of a board that is numbered row by row.
            let in_order = rows.iter().copied().sorted().collect_vec();
            let mut both = [in_order, rows.clone()];
            if agreeing_units(file, problem, &both[0]) < agreeing_units(file, problem, &both[1]) {
                both.reverse();
            }
            tables.extend(both.map(|table| (table, Basis::GuessedOrder)));
        }
        if let Some(rows) = rows_as_listed(file, n) {
            tables.push((rows, Basis::GuessedOrder));
        }
        if sorted_rows.is_none() {
            tables.push(without_row_clauses(file, n));
        }

        let mut numberings: Vec<Numbering> = Vec::new();
        for (literals, basis) in tables {
            // On a plain board, rows and columns can be swapped without any effect.
            let transposed = (!problem.is_plain()).then(|| transposed(&literals, n));
            for literals in [Some(literals), transposed].into_iter().flatten() {
                if numberings.iter().all(|known| known.literals != literals) {
                    numberings.push(Numbering { literals, basis });
                }
            }
        }

        // Comments leave no room for guesses, unless the formula is correct as it stands.
        if let Some(literals) = file.square_names.table(n) {
            numberings.truncate(1);
            let basis = Basis::Comments;
            numberings.insert(0, Numbering { literals, basis });
        }
        Ok(numberings)
    }

    pub fn is_guess(&self) -> bool {
        matches!(self.basis, Basis::GuessedOrder | Basis::GuessedSet)
    }

    /// Whether it is known which variables are the squares, if not in which order.
    pub fn is_set_known(&self) -> bool {
        self.basis != Basis::GuessedSet
    }

    /// Whether the squares are variables 1 to n², row by row.
    pub fn is_usual(&self) -> bool {
        (1..).zip(&self.literals).all(|(usual, &lit)| usual == lit)
    }

    /// A sentence that says which variables were used.
    pub fn description(&self) -> String {
        match self.basis {
            Basis::Table => "the squares' variables are those of the table".into(),
            Basis::Comments => "the squares' variables are those that the comments name".into(),
            _ => format!("the squares were taken to be {}", self.in_words()),
        }
    }

    /// `variables 1 to 16, row by row`
    pub fn in_words(&self) -> String {
        let literals = &self.literals;
        let n = literals.len().isqrt();
        if is_consecutive(literals) {
            return format!(
                "variables {} to {}, row by row",
                literals[0],
                literals[n * n - 1]
            );
        }
        format!(
            "variables {} in the top row and {} in the next",
            row_in_words(&literals[..n]),
            row_in_words(&literals[n..2 * n])
        )
    }
}

/// The squares of a formula whose rows are not to be seen: its only n² variables, or its first.
fn without_row_clauses(file: &CnfFile, n: usize) -> (Vec<i32>, Basis) {
    let squares = n * n;
    let variables = file.clauses.iter().flatten().map(|lit| lit.abs());
    let used = variables.unique().take(squares + 1).sorted().collect_vec();
    if used.len() == squares {
        return (used, Basis::GuessedOrder);
    }

    let has_other_variables = used.last().is_some_and(|&last| last as usize > squares);
    let basis = if has_other_variables {
        Basis::GuessedSet
    } else {
        Basis::GuessedOrder
    };
    ((1..).take(squares).collect(), basis)
}

fn transposed(literals: &[i32], n: usize) -> Vec<i32> {
    (0..n * n)
        .map(|place| literals[place % n * n + place / n])
        .collect()
}

/// The first n disjoint clauses of n positive literals, with rows and literals in the file's order.
fn rows_as_listed(file: &CnfFile, n: usize) -> Option<Vec<i32>> {
    let mut literals = Vec::new();
    let mut taken = HashSet::<i32>::new();

    for clause in file.clauses.iter().filter(|clause| clause.len() == n) {
        if clause.iter().all(|lit| *lit > 0 && !taken.contains(lit)) && clause.iter().all_unique() {
            taken.extend(clause);
            literals.extend(clause);
        }
        if literals.len() == n * n {
            return Some(literals);
        }
    }
    None
}

/// The sorted variables of n disjoint clauses of n positive literals. Those that lie closest together are tried first.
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

fn is_consecutive(literals: &[i32]) -> bool {
    literals.iter().tuple_windows().all(|(a, b)| a + 1 == *b)
}

fn row_in_words(row: &[i32]) -> String {
    match row {
        [first, .., last] if is_consecutive(row) => format!("{first} to {last}"),
        [first, second, _, _, .., last] => format!("{first}, {second}, ..., {last}"),
        _ => row.iter().join(", "),
    }
}
