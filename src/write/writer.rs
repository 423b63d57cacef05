//! Writing a list of boards in any [`Format`].
//!
//! The file of each format writes one board. This file writes what stands between and around the
//! boards.

use std::io::{self, Write};
use std::ops::ControlFlow;

use super::format::Format;
use super::picture::Picture;
use super::{chess, fen, grid, json, svg, vector};
use crate::board::{Problem, Solution, published};
use crate::error::Hint;
use crate::search::{Delivery, Outcome, Search};
use crate::{Error, limits};

/// Writes a list of solutions of one problem in a [`Format`] of your choice.
///
/// To write everything that a search finds, call [`write_all`](BoardWriter::write_all). The
/// [module's page](super) has an example. To choose the boards yourself, call
/// [`write`](BoardWriter::write) for each board, and then call [`finish`](BoardWriter::finish):
///
/// ```
/// use queensat::Problem;
/// use queensat::write::{BoardWriter, Format};
///
/// let problem = Problem::new(4)?;
/// let solution = problem.check([(0, 1), (1, 3), (2, 0), (3, 2)])?;
///
/// let mut writer = BoardWriter::new(Format::Fen, &problem)?;
/// let mut text = Vec::new();
/// writer.write(&solution, &mut text)?;
/// writer.finish(&mut text)?;
/// assert_eq!(text, b"1Q2/3Q/Q3/2Q1\n");
/// # Ok::<(), queensat::Error>(())
/// ```
#[derive(Debug)]
pub struct BoardWriter<'a> {
    format: Format,
    colour: bool,
    problem: &'a Problem,
    /// The number of boards so far.
    boards: u64,
    /// The boards of an SVG. They wait here until the list ends, because an SVG begins with its
    /// size.
    sheet: Vec<Picture<'a>>,
}

impl<'a> BoardWriter<'a> {
    /// Creates a writer that writes solutions of `problem` in `format`.
    ///
    /// # Errors
    ///
    /// Returns [`Error::TooLarge`] if the board is too large for the format. [`Format`] lists the
    /// limits.
    pub fn new(format: Format, problem: &'a Problem) -> Result<Self, Error> {
        format.check_size(problem.n())?;
        Ok(BoardWriter {
            format,
            colour: false,
            problem,
            boards: 0,
            sheet: Vec::new(),
        })
    }

    /// Sets whether [`Format::Grid`] is drawn for a terminal, in colour and with row and column
    /// numbers.
    ///
    /// The default is false. The other formats ignore this setting.
    #[must_use]
    pub fn colour(self, colour: bool) -> Self {
        BoardWriter { colour, ..self }
    }

    /// Runs `search`, and writes every solution that it lists to `out`.
    ///
    /// This method also ends the list, so do not call [`finish`](BoardWriter::finish) afterwards.
    /// The settings of `search` work as they do in [`Search::for_each`], and the returned
    /// [`Outcome`] tells you whether the list is complete. `out` is flushed whenever the next board
    /// may take some time to find.
    ///
    /// # Errors
    ///
    /// Returns any error that [`Search::for_each`] or [`BoardWriter::write`] can return.
    pub fn write_all(&mut self, search: &Search, out: &mut impl Write) -> Result<Outcome, Error> {
        self.refuse_known_excess(search)?;

        let outcome = search.list(&mut |delivery| {
            match delivery {
                Delivery::Solution(solution) => self.write(solution, out)?,
                Delivery::Pause => out.flush()?,
            }
            Ok(ControlFlow::Continue(()))
        })?;

        self.finish(out)?;
        Ok(outcome)
    }

    /// Returns the number of boards that have been added to the list so far.
    pub fn boards(&self) -> u64 {
        self.boards
    }

    /// Adds one board to the list, and writes it to `out`.
    ///
    /// In [`Format::Svg`], the board is kept in memory until you call
    /// [`finish`](BoardWriter::finish).
    ///
    /// # Errors
    ///
    /// - [`Error::Unsupported`] if the board's size is different from the problem's size.
    /// - [`Error::TooManySolutions`] if an SVG image would have more than 1,000 boards.
    /// - [`Error::Io`] if writing to `out` fails.
    pub fn write(&mut self, solution: &Solution, out: &mut impl Write) -> Result<(), Error> {
        if solution.n() != self.problem.n() {
            return Err(Error::Unsupported(
                "the board and the problem have different sizes".into(),
            ));
        }

        let is_first = self.boards == 0;
        self.boards += 1;

        match self.format {
            Format::Grid => {
                if !is_first {
                    out.write_all(b"\n")?;
                }
                self.write_grid(solution, out)?;
            }
            Format::Json => {
                out.write_all(if is_first { b"[" } else { b"," })?;
                json::write(solution, out)?;
            }
            Format::Jsonl => {
                json::write(solution, out)?;
                out.write_all(b"\n")?;
            }
            Format::Vector => vector::write(solution, 1, out)?,
            Format::Vector0 => vector::write(solution, 0, out)?,
            Format::Chess => chess::write(solution, out)?,
            Format::Fen => fen::write(solution, out)?,
            Format::Svg => {
                check_boards_in_svg(self.boards)?;
                self.sheet.push(self.picture(solution));
            }
        }
        Ok(())
    }

    /// Writes the end of the list. Call this once, after you have written the last board.
    ///
    /// Without this call, a JSON list has no closing bracket, and an SVG image is not written at
    /// all.
    ///
    /// # Errors
    ///
    /// Returns [`Error::Io`] if writing to `out` fails.
    pub fn finish(&self, out: &mut impl Write) -> Result<(), Error> {
        match self.format {
            // The opening bracket is written with the first board, so an empty list still lacks it.
            Format::Json if self.boards == 0 => out.write_all(b"[]\n")?,
            Format::Json => out.write_all(b"]\n")?,
            Format::Svg => svg::write(self.problem.n(), &self.sheet, out)?,
            _ => {}
        }
        Ok(())
    }

    fn write_grid(&self, solution: &Solution, out: &mut impl Write) -> io::Result<()> {
        if self.colour {
            self.picture(solution).write(true, out)
        } else {
            grid::write(solution, out)
        }
    }

    fn picture(&self, solution: &Solution) -> Picture<'a> {
        Picture::of(self.problem).with_queens(solution.queens())
    }

    /// Fails if the published count shows that `search` would list too many boards for one SVG.
    fn refuse_known_excess(&self, search: &Search) -> Result<(), Error> {
        let settings = search.settings;
        // The published count does not tell how many solutions one shard has.
        if self.format != Format::Svg || settings.shard.is_some() {
            return Ok(());
        }

        if published::is_known_to_exceed(self.problem, settings.unique, limits::SVG_BOARDS) {
            let most_listed = settings.limit.unwrap_or(u64::MAX);
            check_boards_in_svg(most_listed)?;
        }
        Ok(())
    }
}

/// Fails if one SVG cannot hold this number of `boards`.
fn check_boards_in_svg(boards: u64) -> Result<(), Error> {
    if boards > limits::SVG_BOARDS {
        return Err(Error::TooManySolutions {
            task: "draw in one SVG picture",
            limit: limits::SVG_BOARDS,
            way_out: Hint::ShortenSvgList.words(),
            hint: Some(Hint::ShortenSvgList),
        });
    }
    Ok(())
}
