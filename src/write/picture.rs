//! Any arrangement of queens and blocks, drawn for a person.

use std::collections::BTreeSet;
use std::fmt;
use std::io::{self, Write};

use anstyle::{Ansi256Color, Style};

use super::svg;
use crate::board::{Fault, Problem, Square};
use crate::{Error, limits};

/// Beyond this, coordinates do not fit their columns, nor the board a terminal.
const LARGEST_IN_COLOUR: usize = 99;

const LIGHT: Ansi256Color = Ansi256Color(223);
const DARK: Ansi256Color = Ansi256Color(180);
const BLOCKED: Ansi256Color = Ansi256Color(245);
const AT_FAULT: Ansi256Color = Ansi256Color(203);
const INK: Ansi256Color = Ansi256Color(16);
const FAINT_INK: Ansi256Color = Ansi256Color(137);
const GIVEN_INK: Ansi256Color = Ansi256Color(20);

/// A problem's board, with queens on it and squares marked.
///
/// ```
/// let problem = queensat::Problem::new(2)?.with_blocks([(1, 1)])?;
/// let mut text = Vec::new();
/// queensat::write::Picture::of(&problem).with_queens([(0, 1).into()]).write(false, &mut text)?;
/// assert_eq!(text, b".Q\n.x\n");
/// # Ok::<(), queensat::Error>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Picture<'a> {
    problem: &'a Problem,
    pub(super) queens: BTreeSet<Square>,
    pub(super) marked: BTreeSet<Square>,
}

impl<'a> Picture<'a> {
    /// The board with its blocks, and no queen yet.
    pub fn of(problem: &'a Problem) -> Self {
        Picture {
            problem,
            queens: BTreeSet::new(),
            marked: BTreeSet::new(),
        }
    }

    /// Adds queens. Those that the problem gives look different.
    pub fn with_queens(mut self, queens: impl IntoIterator<Item = Square>) -> Self {
        self.queens.extend(queens);
        self
    }

    /// Marks squares as being at fault.
    pub fn marking(mut self, squares: impl IntoIterator<Item = Square>) -> Self {
        self.marked.extend(squares);
        self
    }

    /// Marks the squares that show `fault`.
    pub fn showing(self, fault: Fault) -> Self {
        let n = self.problem.n();
        self.marking(fault.squares(n))
    }

    /// Draws the board. Without `colour` it is a grid of `Q`, `x` and `.`, with no marks.
    pub fn write(&self, colour: bool, out: &mut impl Write) -> io::Result<()> {
        let n = self.problem.n();
        let colour = colour && n <= LARGEST_IN_COLOUR;
        let faint = Style::new().dimmed();
        if colour {
            let numbers: String = (1..=n).map(|column| format!("{column:>2} ")).collect();
            writeln!(out, "   {faint}{}{faint:#}", numbers.trim_end())?;
        }
        for row in 0..n {
            let mut squares = (0..n).map(|column| Square::new(row, column));
            if colour {
                write!(out, "{faint}{:>2}{faint:#} ", row + 1)?;
                squares.try_for_each(|square| self.paint(square, out))?;
            } else {
                out.write_all(&Vec::from_iter(squares.map(|square| self.letter(square))))?;
            }
            writeln!(out)?;
        }
        Ok(())
    }

    /// Draws the board as SVG, with the marked squares in red.
    ///
    /// # Errors
    ///
    /// If the board is larger than 200, or the write fails.
    pub fn write_svg(&self, out: &mut impl Write) -> Result<(), Error> {
        limits::SVG_BOARD.check(self.problem.n())?;
        Ok(svg::write(self.problem, std::slice::from_ref(self), out)?)
    }

    fn letter(&self, square: Square) -> u8 {
        match (
            self.queens.contains(&square),
            self.problem.is_blocked(square),
        ) {
            (true, _) => b'Q',
            (false, true) => b'x',
            (false, false) => b'.',
        }
    }

    fn paint(&self, square: Square, out: &mut impl Write) -> io::Result<()> {
        let (glyph, ink) = match self.letter(square) {
            b'Q' if self.problem.is_given(square) => ('♕', GIVEN_INK),
            b'Q' => ('♛', INK),
            b'x' => ('×', INK),
            _ => ('·', FAINT_INK),
        };
        let ground = if self.marked.contains(&square) {
            AT_FAULT
        } else if self.problem.is_blocked(square) {
            BLOCKED
        } else {
            [LIGHT, DARK][(square.row + square.column) % 2]
        };
        let style = ink.on(ground);
        write!(out, "{style} {glyph} {style:#}")
    }
}

/// A grid of `Q`, `x` and `.`, with the marked squares in brackets.
impl fmt::Display for Picture<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let cell = |square| {
            let [left, right] = if self.marked.contains(&square) {
                ['[', ']']
            } else {
                [' '; 2]
            };
            [left, self.letter(square).into(), right]
        };
        let n = self.problem.n();
        (0..n).try_for_each(|row| {
            writeln!(
                f,
                "{}",
                String::from_iter((0..n).flat_map(|column| cell(Square::new(row, column))))
                    .trim_end()
            )
        })
    }
}
