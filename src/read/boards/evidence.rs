//! Measuring how well one notation reads the sample of a list.
//!
//! [`detect`](super::detect) gathers this evidence for each notation, and compares the results.

use super::assembler::Assembler;
use crate::board::{Problem, Validator};
use crate::read::notation::grid::{Marks, is_rule};
use crate::read::notation::item::Item;
use crate::read::notation::{Kind, Notation};
use crate::read::syntax::lexer::Segment;

/// How well a notation reads the sample. Greater is better.
///
/// The order of the fields matters: a field decides only if all fields before it are equal.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Evidence {
    /// Whether at least one board is a solution.
    pub has_solution: bool,
    /// The length of the segments that the notation reads with the shape and the range of this board.
    fitting_bytes: usize,
    /// The number of boards that are solutions.
    solutions: usize,
    /// Whether the notation finds any queen. `.X..` is a row in two notations, but in the one with `Q`
    /// for a queen, the `X` is only a blocked square.
    pub has_queen: bool,
    /// The length of all segments that the notation reads. It is 0 if any of them fits the board.
    unfitting_bytes: usize,
}

impl Evidence {
    /// Reads `sample` in `notation`. Returns `None` if that notation cannot be the one of the list.
    ///
    /// `plain_problem` has the size of the boards, and no pre-placed queens or blocked squares.
    pub fn gather(sample: &[Segment], notation: Notation, plain_problem: &Problem) -> Option<Self> {
        let n = plain_problem.n();
        let mut evidence = Evidence::default();
        let mut assembler = Assembler::new(n);

        for segment in sample {
            assembler.pass_break(segment.break_before);
            if let Some(item) = notation.read(segment, n) {
                evidence.count_item(&item, segment.text.len(), n);
                assembler.add(segment, item);
            } else if !is_rule(&segment.text) {
                assembler.pass_other_text(segment);
            }
        }
        assembler.end_board();

        if !assembler.has_seen_board() || !evidence.is_enough_for(notation, sample, n) {
            return None;
        }

        evidence.solutions = count_solutions(assembler, plain_problem);
        evidence.has_solution = evidence.solutions > 0;
        if evidence.fitting_bytes > 0 {
            evidence.unfitting_bytes = 0;
        }
        Some(evidence)
    }

    /// Counts an `item` that was read from a segment of so many `bytes`.
    fn count_item(&mut self, item: &Item, bytes: usize, n: usize) {
        // A row of the right width fits even if it has no queen.
        let is_row_of_n_cells = matches!(item, Item::Row { row, .. } if row.width as usize == n);
        if item.fitting_queens(n) > 0 || is_row_of_n_cells {
            self.fitting_bytes += bytes;
        } else {
            self.unfitting_bytes += bytes;
        }

        self.has_queen |= match item {
            Item::RuleOrRow { .. } | Item::Decoration => false,
            Item::Row { row, .. } => row.has_queen(),
            _ => true,
        };
    }

    /// Makes the extra test for the notations that would otherwise be chosen too easily.
    fn is_enough_for(&self, notation: Notation, sample: &[Segment], n: usize) -> bool {
        match notation.kind {
            // A grid without any queen can be read with every kind of marks, so it is left to the
            // first kind, which has `Q` for a queen.
            Kind::Grid(Marks::Digits | Marks::Crosses | Marks::Rings) => self.has_queen,
            Kind::NumberedVector => has_rising_numbers(sample, notation, n),
            _ => true,
        }
    }
}

/// The number of boards in `assembler` that are solutions of `problem`.
fn count_solutions(mut assembler: Assembler, problem: &Problem) -> usize {
    let mut validator = Validator::new(problem);
    let mut solutions = 0;
    while let Some(board) = assembler.take_board() {
        if board.queens.validate(&mut validator).is_ok() {
            solutions += 1;
        }
    }
    solutions
}

/// Whether `sample` has several boards whose numbers begin with 0 or 1, and rise.
///
/// One line is not enough, because `1 2 4 1 3` might also be a vector of the next size.
fn has_rising_numbers(sample: &[Segment], notation: Notation, n: usize) -> bool {
    let mut numbers = Vec::new();
    for segment in sample {
        if let Some(Item::Numbered(number, queens)) = notation.read(segment, n)
            && queens.is_on_board()
        {
            numbers.push(number);
        }
    }

    numbers.len() >= 2
        && matches!(numbers[0], 0 | 1)
        && numbers.is_sorted_by(|earlier, later| earlier < later)
}
