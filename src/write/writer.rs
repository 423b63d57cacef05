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
use crate::search::{Delivery, Outcome, Search};
use crate::{Error, limits};

/// Writes a list of solutions of one problem, one board at a time. See the [module](super) for an
/// example.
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
    /// Makes a writer for solutions of `problem`.
    ///
    /// # Errors
    ///
    /// If the board is too large for `format`.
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

    /// Sets whether [`Format::Grid`] is drawn for a terminal, in colour and with coordinates. The
    /// other formats ignore this setting.
    #[must_use]
    pub fn colour(self, colour: bool) -> Self {
        BoardWriter { colour, ..self }
    }

    /// Runs `search`, writes every solution that it lists, and ends the list.
    ///
    /// `out` is flushed whenever the next board may take some time to find. The settings of `search`
    /// work as they do for [`Search::for_each`].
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

    /// The number of boards that have been added to the list so far.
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

    /// Ends the list. Without this call, a JSON list lacks its closing bracket, and an SVG is not
    /// written at all.
    pub fn finish(&self, out: &mut impl Write) -> Result<(), Error> {
        match self.format {
            // The opening bracket is written with the first board, so an empty list still lacks it.
            Format::Json if self.boards == 0 => out.write_all(b"[]\n")?,
            Format::Json => out.write_all(b"]\n")?,
            Format::Svg => svg::write(self.problem, &self.sheet, out)?,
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
            task: "draw in one SVG",
            limit: limits::SVG_BOARDS,
            way_out: "set a limit, list one of each class, or use another format",
        });
    }
    Ok(())
}
