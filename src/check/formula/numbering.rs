//! Which variable of a formula is which square, and how sure that is.

use hashbrown::HashMap;
use itertools::Itertools;

use crate::board::IndexBase;
use crate::{Error, Square, limits};

/// In a numbering, this stands for a square without a variable. Only a user's table can have one.
pub const NO_VARIABLE: i32 = 0;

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

/// The variable of each square.
#[derive(Clone, Debug)]
pub struct Numbering {
    /// For each square, row by row, the literal that puts a queen there, or [`NO_VARIABLE`].
    pub literals: Vec<i32>,
    pub basis: Basis,
}

impl Numbering {
    /// The numbering of a user's `table`. Fails if the table does not fit an n×n board, or if it
    /// repeats a variable.
    pub fn from_table(table: &[Option<i32>], n: usize, base: IndexBase) -> Result<Self, Error> {
        if table.len() != n * n {
            return Err(Error::Unsupported(format!(
                "the length of the table of variables is {} instead of {}. Give one entry for \
                 each square",
                table.len(),
                n * n
            )));
        }

        let variables = table.iter().flatten().map(|lit| lit.unsigned_abs());
        limits::CHECKED_VARIABLES.check(variables.max().unwrap_or(0))?;
        check_variables_differ(table, n, base)?;

        Ok(Numbering {
            literals: table.iter().map(|lit| lit.unwrap_or(NO_VARIABLE)).collect(),
            basis: Basis::Table,
        })
    }

    /// The file's literal for a queen on `square` of the n×n board, or [`NO_VARIABLE`].
    pub fn queen_on(&self, square: Square, n: usize) -> i32 {
        self.literals[square.row * n + square.column]
    }

    /// This numbering of an n×n board, with its rows and columns swapped.
    pub fn transposed(&self, n: usize) -> Self {
        let literals = (0..n)
            .cartesian_product(0..n)
            .map(|(row, column)| self.queen_on(Square::new(column, row), n))
            .collect();
        Numbering {
            literals,
            basis: self.basis,
        }
    }

    pub fn is_guess(&self) -> bool {
        matches!(self.basis, Basis::GuessedOrder | Basis::GuessedSet)
    }

    /// Whether it is known which variables are the squares, though perhaps not in which order.
    pub fn is_set_known(&self) -> bool {
        self.basis != Basis::GuessedSet
    }

    /// Whether the squares are variables 1 to n², row by row.
    pub fn is_usual(&self) -> bool {
        (1..).zip(&self.literals).all(|(usual, &lit)| usual == lit)
    }
}

/// Fails if the `table` of an n×n board has a 0, or has the same variable for two squares.
fn check_variables_differ(table: &[Option<i32>], n: usize, base: IndexBase) -> Result<(), Error> {
    let first = base.first();
    let mut square_of_variable = HashMap::new();

    for (place, literal) in table.iter().enumerate() {
        let Some(literal) = literal else { continue };
        let variable = literal.unsigned_abs();
        let square = Square::at_place(place, n);

        if variable == 0 {
            let square = base.square(square);
            return Err(Error::Unsupported(format!(
                "the variable for the square {square}, counting rows and columns from {first}, \
                 is 0. Number the variables from 1, because 0 is not a variable"
            )));
        }
        if let Some(earlier) = square_of_variable.insert(variable, square) {
            let earlier = base.square(earlier);
            let square = base.square(square);
            return Err(Error::Unsupported(format!(
                "variable {variable} is used for both {earlier} and {square}, counting rows and \
                 columns from {first}. Give each square its own variable"
            )));
        }
    }
    Ok(())
}
