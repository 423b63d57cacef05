//! Making a board of the parts that the assembler has collected for it.
//!
//! The [`assembler`](super::assembler) decides where a board ends. This file decides whether the parts
//! up to there are a board, and where its queens are. A board with too many or too few parts is still
//! a board, which is later graded as wrong.

use super::doubt::{Doubt, Reason};
use crate::board::Fault;
use crate::read::notation::candidate::{Candidate, Queens, Row, is_on_board};
use crate::read::thresholds::is_most_of_a_board;

/// One of the n parts of a board, with the line that it is on.
#[derive(Clone, Copy)]
pub struct Part {
    pub line: u64,
    pub content: Content,
}

/// What one part of a board is.
#[derive(Clone, Copy)]
pub enum Content {
    /// A row of a grid.
    Row(Row),
    /// The row and the column of a queen, both counted from 0.
    Queen([i32; 2]),
    /// The index and the column of a variable such as `x1 = 2`. The column is counted from 0, and the
    /// index is as it was written.
    Assignment([i32; 2]),
}

/// The parts between two ends of boards, and what the text has shown about them.
pub struct Draft {
    /// The line on which the board begins.
    pub line: u64,
    pub parts: Vec<Part>,
    /// Whether brackets or a start line such as `Answer: 1` show that these parts are exactly one board.
    pub is_delimited: bool,
    /// The index of the first row whose number or border does not match the other rows.
    pub uneven_row: Option<usize>,
    /// The number of rules between the rows that are as wide as a row.
    pub inner_rules: usize,
}

impl Draft {
    /// Whether the parts are clearly meant as a board, even if not as one of size n.
    pub fn is_meant_as_board(&self, n: usize) -> bool {
        self.is_delimited || self.is_square_grid() || is_most_of_a_board(self.parts.len(), n)
    }

    /// Makes the board for a list of size n, or says why that is not safe.
    #[inline]
    pub fn to_board(&self, n: usize) -> Result<Candidate, Doubt> {
        let line = self.line;
        let queens = self.queens(n);

        // A board may fit only because a cell was taken for a margin, or a row for a rule. If it does
        // not fit, it is graded as wrong anyway.
        if queens.is_on_board() {
            if let Some(row) = self.uneven_row {
                return Err(Doubt {
                    line: self.parts[row].line,
                    reason: Reason::UnevenMargin,
                });
            }
            if self.has_irregular_rules() {
                return Err(Doubt {
                    line,
                    reason: Reason::RuleWithinBoard,
                });
            }
        }

        if !self.is_meant_as_board(n) {
            return Err(Doubt {
                line,
                reason: Reason::TooFewParts,
            });
        }
        Ok(Candidate { line, queens })
    }

    /// Whether the first part is a row with as many cells as there are parts.
    fn is_square_grid(&self) -> bool {
        match self.first_content() {
            Some(Content::Row(row)) => row.width as usize == self.parts.len(),
            _ => false,
        }
    }

    /// Whether the board has rules between its rows, but not one for each pair of neighbouring rows.
    fn has_irregular_rules(&self) -> bool {
        let gaps_between_rows = self.parts.len().saturating_sub(1);
        self.inner_rules != 0 && self.inner_rules != gaps_between_rows
    }

    /// Where the queens are, or why the parts do not fit an n×n board.
    fn queens(&self, n: usize) -> Queens {
        if let Some(Content::Row(_)) = self.first_content() {
            return Queens::of_rows(self.rows(), n);
        }

        if self.has_another_size(n) {
            let found = self.parts.len();
            return Queens::Misshapen {
                fault: Fault::Height { found, n },
                size: Some(found),
            };
        }

        match Queens::of_pairs(self.squares(), n) {
            // Pairs of numbers that are mostly off the board may not be meant as queens of this size.
            Queens::Faulty(fault) if !self.is_delimited && self.is_mostly_off_board(n) => {
                Queens::Misshapen { fault, size: None }
            }
            queens => queens,
        }
    }

    /// Whether the number of queens or variables suggests a board of another size than n.
    fn has_another_size(&self, n: usize) -> bool {
        if !self.is_delimited {
            return self.parts.len() != n;
        }

        // A delimited board with too few or too many queens is a wrong board of size n. But there is
        // one variable for each row, so more variables mean more rows.
        let has_variables = matches!(self.first_content(), Some(Content::Assignment(_)));
        has_variables && self.parts.len() > n
    }

    /// Whether at most n/2 parts are left if the queens that are off the board are not counted.
    fn is_mostly_off_board(&self, n: usize) -> bool {
        let off_board = self
            .contents()
            .filter(|content| matches!(content, Content::Queen(square) if !is_on_board(*square, n)))
            .count();
        let others = self.parts.len() - off_board;
        2 * others <= n
    }

    fn rows(&self) -> impl Iterator<Item = Row> {
        self.contents().filter_map(|content| match content {
            Content::Row(row) => Some(row),
            Content::Queen(_) | Content::Assignment(_) => None,
        })
    }

    /// The row and the column of each queen or variable, counted from 0.
    fn squares(&self) -> impl Iterator<Item = [i32; 2]> {
        // Variables are numbered from 1, unless one of them has the index 0.
        let has_index_zero = self
            .contents()
            .any(|content| matches!(content, Content::Assignment([0, _])));
        let first_index = if has_index_zero { 0 } else { 1 };

        self.contents().filter_map(move |content| match content {
            Content::Queen(square) => Some(square),
            Content::Assignment([index, column]) => Some([index - first_index, column]),
            Content::Row(_) => None,
        })
    }

    fn contents(&self) -> impl Iterator<Item = Content> {
        self.parts.iter().map(|part| part.content)
    }

    fn first_content(&self) -> Option<Content> {
        self.contents().next()
    }
}
