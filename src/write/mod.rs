//! Boards as text, a file for each format.

mod chess;
mod fen;
mod grid;
mod json;
pub(crate) mod param;
mod picture;
mod svg;
mod vector;

use std::io::Write;

pub use picture::Picture;

use crate::board::{Problem, Solution, published};
use crate::{Error, limits};

/// A way to write a list of boards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    /// Lines of `Q` and `.`, and an empty line between boards.
    Grid,
    /// A grid for a terminal, in colour and with coordinates.
    Picture,
    /// One array of boards, each an array of rows.
    Json,
    /// One array of rows on each line.
    Jsonl,
    /// The column of each row's queen, from 1.
    Vector,
    /// The same, from 0.
    Vector0,
    /// Squares such as `a2`.
    Chess,
    /// The placement field of Forsyth–Edwards notation.
    Fen,
    /// A sheet of drawn boards.
    Svg,
}

/// Writes a list of solutions of one problem, a board at a time.
pub struct BoardWriter<'a> {
    format: Format,
    problem: &'a Problem,
    boards: u64,
    /// An SVG states its size first, so its boards wait here.
    sheet: Vec<Solution>,
}

impl<'a> BoardWriter<'a> {
    /// Refuses a board that is too large for `format`.
    pub fn new(format: Format, problem: &'a Problem) -> Result<Self, Error> {
        match format {
            Format::Vector | Format::Vector0 | Format::Fen => {}
            Format::Chess => limits::CHESS_BOARD.check(problem.n())?,
            Format::Svg => limits::SVG_BOARD.check(problem.n())?,
            Format::Grid | Format::Picture | Format::Json | Format::Jsonl => {
                limits::DRAWN_BOARD.check(problem.n())?
            }
        }
        Ok(BoardWriter {
            format,
            problem,
            boards: 0,
            sheet: Vec::new(),
        })
    }

    /// Refuses, ahead of the search, a list of all solutions that is known to be too long.
    pub fn expect_all(&self, unique: bool, limit: Option<u64>) -> Result<(), Error> {
        let is_too_long = published::is_known_to_exceed(self.problem, unique, limits::SVG_BOARDS);
        if is_too_long {
            self.admit(limit.unwrap_or(u64::MAX))
        } else {
            Ok(())
        }
    }

    /// The number of boards so far.
    pub fn boards(&self) -> u64 {
        self.boards
    }

    /// Adds a board to the list.
    pub fn write(&mut self, solution: &Solution, out: &mut impl Write) -> Result<(), Error> {
        let is_first = self.boards == 0;
        self.boards += 1;
        match self.format {
            Format::Grid | Format::Picture if !is_first => out.write_all(b"\n")?,
            Format::Json => out.write_all(if is_first { b"[" } else { b"," })?,
            _ => {}
        }
        match self.format {
            Format::Grid => grid::write(solution, out)?,
            Format::Picture => Picture::of(self.problem)
                .with_queens(solution.queens())
                .write(true, out)?,
            Format::Json => json::write(solution, out)?,
            Format::Jsonl => json::write(solution, out).and_then(|()| out.write_all(b"\n"))?,
            Format::Vector => vector::write(solution, 1, out)?,
            Format::Vector0 => vector::write(solution, 0, out)?,
            Format::Chess => chess::write(solution, out)?,
            Format::Fen => fen::write(solution, out)?,
            Format::Svg => {
                self.admit(self.boards)?;
                self.sheet.push(solution.clone());
            }
        }
        Ok(())
    }

    /// Ends the list, so that it is well formed.
    pub fn finish(&self, out: &mut impl Write) -> Result<(), Error> {
        match self.format {
            Format::Json => out.write_all(if self.boards == 0 { b"[]\n" } else { b"]\n" })?,
            Format::Svg => svg::write(self.problem, &self.sheet, out)?,
            _ => {}
        }
        Ok(())
    }

    fn admit(&self, boards: u64) -> Result<(), Error> {
        if self.format == Format::Svg && boards > limits::SVG_BOARDS {
            let way_out = "use --limit, --unique or another --format";
            return Err(Error::TooManySolutions {
                task: "draw in one SVG",
                limit: limits::SVG_BOARDS,
                way_out,
            });
        }
        Ok(())
    }
}
