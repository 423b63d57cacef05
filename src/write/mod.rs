//! Boards as text and as pictures. A [`Problem`] is written by its `Display`.
//!
//! ```
//! use queensat::write::{BoardWriter, Format};
//! use queensat::{Outcome, Problem, Search};
//!
//! let (problem, mut text) = (Problem::new(4)?, Vec::new());
//! let outcome = BoardWriter::new(Format::Fen, &problem)?.write_all(&Search::new(&problem), &mut text)?;
//! assert_eq!((outcome, &text[..]), (Outcome::Complete, &b"1Q2/3Q/Q3/2Q1\n2Q1/Q3/3Q/1Q2\n"[..]));
//! # Ok::<(), queensat::Error>(())
//! ```

mod chess;
mod fen;
mod grid;
mod json;
pub(crate) mod param;
mod picture;
mod svg;
mod vector;

use std::io::Write;
use std::ops::ControlFlow;

pub use picture::Picture;

use crate::board::{Problem, Solution, published};
use crate::search::{Delivery, Outcome, Search};
use crate::{Error, limits};

/// A way to write a list of boards.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Format {
    /// Lines of `Q` and `.`, and an empty line between boards.
    Grid,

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

named!(Format {
    Grid = "grid", Json = "json", Jsonl = "jsonl", Vector = "vector", Vector0 = "vector0",
    Chess = "chess", Fen = "fen", Svg = "svg"
});

/// Writes a list of solutions of one problem, a board at a time. See the [module](self) for an example.
#[derive(Debug)]
pub struct BoardWriter<'a> {
    format: Format,
    colour: bool,
    problem: &'a Problem,
    boards: u64,
    /// An SVG states its size first, so its boards wait here.
    sheet: Vec<Picture<'a>>,
}

impl<'a> BoardWriter<'a> {
    /// Refuses a board that is too large for `format`.
    pub fn new(format: Format, problem: &'a Problem) -> Result<Self, Error> {
        match format {
            Format::Vector | Format::Vector0 | Format::Fen => {}
            Format::Chess => limits::CHESS_BOARD.check(problem.n())?,
            Format::Svg => limits::SVG_BOARD.check(problem.n())?,
            Format::Grid | Format::Json | Format::Jsonl => {
                limits::DRAWN_BOARD.check(problem.n())?
            }
        }
        Ok(BoardWriter {
            format,
            colour: false,
            problem,
            boards: 0,
            sheet: Vec::new(),
        })
    }

    /// Whether a grid is for a terminal, in colour and with coordinates.
    #[must_use]
    pub fn colour(self, colour: bool) -> Self {
        BoardWriter { colour, ..self }
    }

    /// Writes what `search` lists and ends the list. `out` is flushed whenever the next board may be
    /// a while coming.
    pub fn write_all(&mut self, search: &Search, out: &mut impl Write) -> Result<Outcome, Error> {
        let settings = search.settings;
        if settings.shard.is_none()
            && published::is_known_to_exceed(self.problem, settings.unique, limits::SVG_BOARDS)
        {
            self.admit(settings.limit.unwrap_or(u64::MAX))?;
        }
        let outcome = search.list(&mut |delivery| {
            match delivery {
                Delivery::Solution(solution) => self.write(solution, out)?,
                Delivery::Pause => out.flush()?,
            }
            Ok(ControlFlow::Continue(()))
        })?;
        self.finish(out).map(|()| outcome)
    }

    /// The number of boards so far.
    pub fn boards(&self) -> u64 {
        self.boards
    }

    /// Adds a board to the list.
    pub fn write(&mut self, solution: &Solution, out: &mut impl Write) -> Result<(), Error> {
        if solution.n() != self.problem.n() {
            return Err(Error::Unsupported(
                "the board is not of the problem's size".into(),
            ));
        }
        let is_first = self.boards == 0;
        self.boards += 1;
        match self.format {
            Format::Grid if !is_first => out.write_all(b"\n")?,
            Format::Json => out.write_all(if is_first { b"[" } else { b"," })?,
            _ => {}
        }
        match self.format {
            Format::Grid if !self.colour => grid::write(solution, out)?,
            Format::Grid => Picture::of(self.problem)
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
                self.sheet
                    .push(Picture::of(self.problem).with_queens(solution.queens()));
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
            let way_out = "set a limit, list one of each class, or use another format";
            return Err(Error::TooManySolutions {
                task: "draw in one SVG",
                limit: limits::SVG_BOARDS,
                way_out,
            });
        }
        Ok(())
    }
}
