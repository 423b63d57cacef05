//! Putting rows, or single queens, together into boards.
//!
//! A board is n parts. Breaks in the text matter only when a board has too few or too many: they
//! keep the fault from spreading to the boards after it.

use std::collections::VecDeque;
use std::mem::take;

use super::grid::Row;
use super::notation::Piece;
use super::phrase::{Break, Phrase};
use crate::board::{Fault, Solution, Square, Validator};

/// A board as it was written, not yet judged.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    /// The line on which it begins.
    pub line: u64,
    pub(super) queens: Queens,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Queens {
    Columns(Vec<u32>),
    Squares(Vec<Square>),
    /// It does not fit the board.
    Misshapen(Fault),
}

impl Board {
    /// The solution that it is, or why it is none.
    pub(crate) fn validate(&self, validator: &mut Validator) -> Result<Solution, Fault> {
        match &self.queens {
            Queens::Columns(columns) => validator.solution(columns.clone()),
            Queens::Squares(squares) => validator.solution_from_squares(squares.clone()),
            Queens::Misshapen(fault) => Err(*fault),
        }
    }

    /// Its queens; none if it does not fit the board.
    pub fn squares(&self) -> Vec<Square> {
        match &self.queens {
            Queens::Columns(columns) => columns
                .iter()
                .enumerate()
                .map(|(row, &column)| Square::new(row, column as usize))
                .collect(),
            Queens::Squares(squares) => squares.clone(),
            Queens::Misshapen(_) => Vec::new(),
        }
    }
}

enum Part {
    Row(Row),
    Queen([i32; 2]),
}

/// Takes pieces, and gives boards.
pub struct Assembler {
    n: usize,
    /// Parts that wait for the rest of their board, each with its line.
    waiting: Vec<(u64, Part)>,
    /// The parts since the last break.
    group: Vec<(u64, Part)>,
    pub boards: VecDeque<Board>,
}

impl Assembler {
    pub fn new(n: usize) -> Self {
        Assembler {
            n,
            waiting: Vec::new(),
            group: Vec::new(),
            boards: VecDeque::new(),
        }
    }

    /// Takes the next phrase, with the piece that it is.
    pub fn add(&mut self, phrase: &Phrase, piece: Piece) {
        let (parts, parted_by): (Vec<Part>, _) = match piece {
            Piece::Decoration => return self.pass(phrase.after),
            Piece::Columns(columns) => {
                return self.boards.push_back(Board {
                    line: phrase.line,
                    queens: self.vector(columns),
                });
            }
            Piece::Rows(rows) => (rows.into_iter().map(Part::Row).collect(), Break::Paragraph),
            Piece::Queens(queens) => (queens.into_iter().map(Part::Queen).collect(), Break::Line),
        };
        // Several parts in one pair of brackets, or no part at all, are a board of their own.
        let stands_alone = parts.len() != 1 && phrase.enclosed_by.is_some();
        if phrase.after >= parted_by || parts.len() > 1 {
            self.pass(phrase.after.max(Break::Paragraph));
        }
        if stands_alone {
            self.finish();
        }
        if parts.is_empty() {
            self.emit(phrase.line, Vec::new());
        }
        for part in parts {
            self.group.push((phrase.line, part));
            if self.group.len() == 2 * self.n {
                let second_board = self.group.split_off(self.n);
                self.finish();
                self.group = second_board;
            }
        }
        if stands_alone {
            self.finish();
        }
    }

    /// Takes a break in the text.
    pub fn pass(&mut self, gap: Break) {
        if gap >= Break::Paragraph {
            if self.waiting.len() + self.group.len() > self.n {
                self.flush();
            }
            self.waiting.append(&mut self.group);
        }
        if gap == Break::List || self.waiting.len() >= self.n {
            self.flush();
        }
    }

    /// Takes the end of the text.
    pub fn finish(&mut self) {
        self.pass(Break::List);
    }

    fn flush(&mut self) {
        if let Some(&(line, _)) = self.waiting.first() {
            let parts = take(&mut self.waiting);
            self.emit(line, parts);
        }
    }

    fn emit(&mut self, line: u64, parts: Vec<(u64, Part)>) {
        let queens = self
            .squares(parts)
            .map_or_else(Queens::Misshapen, Queens::Squares);
        self.boards.push_back(Board { line, queens });
    }

    fn squares(&self, parts: Vec<(u64, Part)>) -> Result<Vec<Square>, Fault> {
        let n = self.n;
        let found = parts.len();
        let mut squares = Vec::with_capacity(found);
        let is_drawn = !matches!(parts.first(), Some((_, Part::Queen(_))));
        for (index, (_, part)) in parts.into_iter().enumerate() {
            match part {
                Part::Queen([row, column]) => squares.push(self.on_board(row, column)?),
                Part::Row(row) if row.width != n => {
                    return Err(Fault::Width {
                        row: index,
                        found: row.width,
                        n,
                    });
                }
                Part::Row(row) => {
                    squares.extend(row.queens.iter().map(|&column| Square::new(index, column)))
                }
            }
        }
        if is_drawn && found != n {
            Err(Fault::Height { found, n })
        } else {
            Ok(squares)
        }
    }

    fn vector(&self, columns: Vec<i32>) -> Queens {
        if columns.len() != self.n {
            return Queens::Misshapen(Fault::Height {
                found: columns.len(),
                n: self.n,
            });
        }
        let mut rows = 0..;
        let checked = columns
            .into_iter()
            .map(|column| Ok(self.on_board(rows.next().unwrap_or(0), column)?.column as u32));
        checked
            .collect::<Result<_, _>>()
            .map_or_else(Queens::Misshapen, Queens::Columns)
    }

    fn on_board(&self, row: i32, column: i32) -> Result<Square, Fault> {
        match (usize::try_from(row), usize::try_from(column)) {
            (Ok(row), Ok(column)) if row < self.n && column < self.n => {
                Ok(Square::new(row, column))
            }
            _ => Err(Fault::OffBoard {
                row: row.into(),
                column: column.into(),
            }),
        }
    }
}
