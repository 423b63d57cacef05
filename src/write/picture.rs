//! Drawing a board for a person, as plain text or in colour for a terminal.
//!
//! The board need not be a solution, so a picture can show what is wrong with it. `svg.rs` draws
//! the same pictures as images.

use std::collections::BTreeSet;
use std::fmt;
use std::io::{self, Write};

use anstyle::{Ansi256Color, Style};

use crate::board::{Fault, Problem, Square};

/// The largest board that is drawn in colour. The coordinates of a larger one would not fit in
/// their columns, and the board would not fit in a terminal.
const LARGEST_IN_COLOUR: usize = 99;

const LIGHT_SQUARE: Ansi256Color = Ansi256Color(223);
const DARK_SQUARE: Ansi256Color = Ansi256Color(180);
const BLOCKED_SQUARE: Ansi256Color = Ansi256Color(245);
const MARKED_SQUARE: Ansi256Color = Ansi256Color(203);

const INK: Ansi256Color = Ansi256Color(16);
const FAINT_INK: Ansi256Color = Ansi256Color(137);
const PRE_PLACED_INK: Ansi256Color = Ansi256Color(20);

/// What a picture shows on one square.
#[derive(Clone, Copy)]
enum Content {
    Queen,
    Block,
    Empty,
}

impl Content {
    /// The character for this content in plain text.
    fn letter(self) -> u8 {
        match self {
            Content::Queen => b'Q',
            Content::Block => b'x',
            Content::Empty => b'.',
        }
    }
}

/// A drawing of one board, which can be written as text or as an SVG image.
///
/// The board does not have to be a solution. You can put queens on any squares, and mark squares to
/// show where a rule is broken.
///
/// ```
/// use queensat::write::Picture;
/// use queensat::{Problem, Square};
///
/// let problem = Problem::new(2)?.with_blocks([(1, 1)])?;
/// let picture = Picture::of(&problem).with_queens([Square::new(0, 1)]);
///
/// // Draw the board without colour. `Q` is the queen, and `x` is the blocked square.
/// let mut text = Vec::new();
/// picture.write(false, &mut text)?;
/// assert_eq!(text, b".Q\n.x\n");
/// # Ok::<(), queensat::Error>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Picture<'a> {
    pub(super) problem: &'a Problem,
    pub(super) queens: BTreeSet<Square>,
    pub(super) marked: BTreeSet<Square>,
}

impl<'a> Picture<'a> {
    /// Creates a picture of the board of `problem`, which shows its blocked squares.
    ///
    /// The picture has no queens yet, not even the pre-placed queens. Add queens with
    /// [`Picture::with_queens`].
    pub fn of(problem: &'a Problem) -> Self {
        Picture {
            problem,
            queens: BTreeSet::new(),
            marked: BTreeSet::new(),
        }
    }

    /// Adds queens to the picture.
    ///
    /// In colour and in SVG, a queen that the problem pre-places looks different from the other
    /// queens.
    pub fn with_queens(mut self, queens: impl IntoIterator<Item = Square>) -> Self {
        self.queens.extend(queens);
        self
    }

    /// Marks squares in the picture, for example to show where a rule is broken.
    pub fn marking(mut self, squares: impl IntoIterator<Item = Square>) -> Self {
        self.marked.extend(squares);
        self
    }

    /// Marks the squares where the board breaks the rule that `fault` describes.
    ///
    /// For example, [`Fault::Attack`] marks the two queens that attack each other.
    pub fn showing(self, fault: Fault) -> Self {
        let n = self.problem.n();
        self.marking(fault.squares(n))
    }

    /// Draws the board as text.
    ///
    /// If `colour` is true and n is 99 or less, the board is drawn in colour for a terminal. It
    /// then has row and column numbers, and shows the marked squares.
    ///
    /// Otherwise, the board is a grid in which `Q` is a queen, `x` is a blocked square and `.` is
    /// an empty square. This grid does not show the marked squares. To see them without colour,
    /// print the picture with `{}`.
    ///
    /// # Errors
    ///
    /// Returns an error if writing to `out` fails.
    pub fn write(&self, colour: bool, out: &mut impl Write) -> io::Result<()> {
        if colour && self.problem.n() <= LARGEST_IN_COLOUR {
            self.write_in_colour(out)
        } else {
            self.write_plain(out)
        }
    }

    fn write_plain(&self, out: &mut impl Write) -> io::Result<()> {
        let n = self.problem.n();
        for row in 0..n {
            let letters: Vec<u8> = (0..n)
                .map(|column| self.content(Square::new(row, column)).letter())
                .collect();
            out.write_all(&letters)?;
            writeln!(out)?;
        }
        Ok(())
    }

    fn write_in_colour(&self, out: &mut impl Write) -> io::Result<()> {
        let n = self.problem.n();
        // In a format string, `{faint}` turns the style on, and `{faint:#}` turns it off.
        let faint = Style::new().dimmed();

        let column_numbers: String = (1..=n).map(|column| format!("{column:>2} ")).collect();
        writeln!(out, "   {faint}{}{faint:#}", column_numbers.trim_end())?;

        for row in 0..n {
            write!(out, "{faint}{:>2}{faint:#} ", row + 1)?;
            for column in 0..n {
                self.write_square_in_colour(Square::new(row, column), out)?;
            }
            writeln!(out)?;
        }
        Ok(())
    }

    fn write_square_in_colour(&self, square: Square, out: &mut impl Write) -> io::Result<()> {
        let (symbol, ink) = match self.content(square) {
            Content::Queen if self.problem.is_given(square) => ('♕', PRE_PLACED_INK),
            Content::Queen => ('♛', INK),
            Content::Block => ('×', INK),
            Content::Empty => ('·', FAINT_INK),
        };
        let style = ink.on(self.background(square));
        write!(out, "{style} {symbol} {style:#}")
    }

    fn background(&self, square: Square) -> Ansi256Color {
        if self.marked.contains(&square) {
            MARKED_SQUARE
        } else if self.problem.is_blocked(square) {
            BLOCKED_SQUARE
        } else if (square.row + square.column).is_multiple_of(2) {
            LIGHT_SQUARE
        } else {
            DARK_SQUARE
        }
    }

    /// What to show on `square`. A queen on a blocked square hides the block.
    fn content(&self, square: Square) -> Content {
        if self.queens.contains(&square) {
            Content::Queen
        } else if self.problem.is_blocked(square) {
            Content::Block
        } else {
            Content::Empty
        }
    }
}

/// Draws the board as a grid in which `Q` is a queen, `x` is a blocked square and `.` is an empty
/// square. A marked square has brackets around it, as in `[Q]`.
impl fmt::Display for Picture<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let n = self.problem.n();
        for row in 0..n {
            let mut line = String::new();
            for column in 0..n {
                let square = Square::new(row, column);
                let letter = char::from(self.content(square).letter());
                if self.marked.contains(&square) {
                    line.extend(['[', letter, ']']);
                } else {
                    line.extend([' ', letter, ' ']);
                }
            }
            writeln!(f, "{}", line.trim_end())?;
        }
        Ok(())
    }
}
