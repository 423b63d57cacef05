//! Writing one or more boards as an SVG image.
//!
//! One unit of the image is one square. The queen and the empty board are defined once, and each
//! board refers to them. The queen is drawn as a path, so the image needs no font.

use std::collections::HashMap;
use std::io::{self, Write};

use itertools::Itertools;

use super::picture::Picture;
use crate::board::{Problem, Square};
use crate::{Error, limits};

/// The outline of a queen within one square: a crown on a base.
const QUEEN_PATH: &str =
    "M.26.72.13.3l.19.22L.36.2l.14.3L.64.2l.04.32L.87.3.74.72zM.24.76h.52v.1h-.52z";
/// The centres of the small circles on the points of the crown, as x and y.
const JEWELS: [(f32, f32); 4] = [(0.13, 0.28), (0.36, 0.18), (0.64, 0.18), (0.87, 0.28)];

const LIGHT_SQUARE: &str = "#f0d9b5";
const DARK_SQUARE: &str = "#c79d72";
const MARKED_SQUARE: &str = "#ff5f5f";
const BLOCKED_SQUARE: &str = "#8a8a8a";
const BLOCK_CROSS: &str = "#3c3c3c";
const QUEEN: &str = "#1c1c1c";
const PRE_PLACED_QUEEN: &str = "#1546c8";

/// The image is at most this many pixels wide, unless that would make its squares too small.
const PREFERRED_WIDTH: usize = 900;
const FEWEST_PIXELS_PER_SQUARE: usize = 4;
const MOST_PIXELS_PER_SQUARE: usize = 48;

impl Picture<'_> {
    /// Draws the board as an SVG image. Marked squares are red.
    ///
    /// # Errors
    ///
    /// - [`Error::TooLarge`] if n is above 200.
    /// - [`Error::Io`] if writing to `out` fails.
    pub fn write_svg(&self, out: &mut impl Write) -> Result<(), Error> {
        write_sheet(std::slice::from_ref(self), out)
    }
}

/// How the boards are arranged in the image. All lengths are in squares.
struct Layout {
    boards_across: usize,
    /// The distance from the start of one board to the start of the next.
    step: usize,
    width: usize,
    height: usize,
}

impl Layout {
    /// Arranges this number of `boards` of size `n` in a grid that is roughly square. An empty list
    /// gets the room of one board.
    fn new(boards: usize, n: usize) -> Self {
        let boards_across = boards.saturating_sub(1).isqrt() + 1;
        let boards_down = boards.div_ceil(boards_across).max(1);

        let gap = n.div_ceil(8);
        let step = n + gap;
        Layout {
            boards_across,
            step,
            width: boards_across * step - gap,
            height: boards_down * step - gap,
        }
    }

    /// The top left corner of the board with this `index`, as a square of the whole image.
    fn corner(&self, index: usize) -> Square {
        Square {
            row: (index / self.boards_across) * self.step,
            column: (index % self.boards_across) * self.step,
        }
    }
}

/// Writes one image of `boards`, which may be pictures of different problems. An empty list has no
/// image, so nothing is written for it.
pub fn write_sheet(boards: &[Picture], out: &mut impl Write) -> Result<(), Error> {
    let Some(largest_n) = boards.iter().map(|board| board.problem.n()).max() else {
        return Ok(());
    };
    limits::SVG_BOARD.check(largest_n)?;
    Ok(write(largest_n, boards, out)?)
}

/// Writes a complete image of `boards`. Every board gets the space of an n×n board.
pub fn write(n: usize, boards: &[Picture], out: &mut impl Write) -> io::Result<()> {
    let layout = Layout::new(boards.len(), n);

    write_opening_tag(&layout, out)?;
    writeln!(out, "<title>{n}-queens boards: {}</title>", boards.len())?;

    writeln!(out, "<defs>")?;
    define_queen(out)?;
    let mut board_ids = HashMap::new();
    for problem in boards.iter().map(|board| board.problem).unique() {
        let id = empty_board_id(problem);
        define_empty_board(problem, &id, out)?;
        board_ids.insert(problem, id);
    }
    writeln!(out, "</defs>")?;

    for (index, board) in boards.iter().enumerate() {
        write_board(board, layout.corner(index), &board_ids[board.problem], out)?;
    }
    writeln!(out, "</svg>")
}

/// The `id` of the empty board of `problem`.
///
/// In a notebook, the images of different problems share one page, and an `id` applies to the whole
/// page. So each problem needs a different one.
fn empty_board_id(problem: &Problem) -> String {
    let hash = crc32fast::hash(problem.to_string().as_bytes());
    format!("board-{hash:x}")
}

fn write_opening_tag(layout: &Layout, out: &mut impl Write) -> io::Result<()> {
    let Layout { width, height, .. } = *layout;
    let pixels_per_square =
        (PREFERRED_WIDTH / width).clamp(FEWEST_PIXELS_PER_SQUARE, MOST_PIXELS_PER_SQUARE);

    writeln!(
        out,
        r#"<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" width="{}" height="{}" viewBox="0 0 {width} {height}">"#,
        width * pixels_per_square,
        height * pixels_per_square,
    )
}

fn define_queen(out: &mut impl Write) -> io::Result<()> {
    write!(out, r#"<g id="queen"><path d="{QUEEN_PATH}"/>"#)?;
    for (x, y) in JEWELS {
        write!(out, r#"<circle cx="{x}" cy="{y}" r=".055"/>"#)?;
    }
    writeln!(out, "</g>")
}

/// Defines the board of `problem` with its blocked squares, and without queens.
fn define_empty_board(problem: &Problem, id: &str, out: &mut impl Write) -> io::Result<()> {
    let n = problem.n();
    write!(out, r#"<g id="{id}">"#)?;
    write!(out, r#"<path fill="{LIGHT_SQUARE}" d="M0 0h{n}v{n}H0z"/>"#)?;

    // A stripe covers each odd row and each odd column. The rule "evenodd" fills the squares that
    // lie under exactly one stripe, and those are the dark squares.
    write!(out, r#"<path fill="{DARK_SQUARE}" fill-rule="evenodd" d=""#)?;
    for odd in (1..n).step_by(2) {
        write!(out, "M0 {odd}h{n}v1H0zM{odd} 0v{n}h1V0z")?;
    }
    write!(out, r#""/>"#)?;

    if problem.blocks().len() > 0 {
        write_blocks(problem, out)?;
    }
    writeln!(out, "</g>")
}

/// Draws each blocked square in grey, with a cross on it.
fn write_blocks(problem: &Problem, out: &mut impl Write) -> io::Result<()> {
    write!(out, r#"<path fill="{BLOCKED_SQUARE}" d=""#)?;
    for Square { row, column } in problem.blocks() {
        write!(out, "M{column} {row}h1v1h-1z")?;
    }
    write!(out, r#""/>"#)?;

    write!(
        out,
        r#"<path fill="none" stroke="{BLOCK_CROSS}" stroke-width=".07" d=""#
    )?;
    for Square { row, column } in problem.blocks() {
        write!(out, "M{column}.3 {row}.3l.4.4m0-.4l-.4.4")?;
    }
    write!(out, r#""/>"#)
}

/// Draws one board at `corner`: the empty board, then the marked squares, and then the queens.
fn write_board(
    board: &Picture,
    corner: Square,
    board_id: &str,
    out: &mut impl Write,
) -> io::Result<()> {
    let Square { row: y, column: x } = corner;
    write!(out, r#"<g transform="translate({x} {y})" fill="{QUEEN}">"#)?;
    write!(out, r##"<use xlink:href="#{board_id}"/>"##)?;

    for Square { row, column } in &board.marked {
        write!(
            out,
            r#"<path fill="{MARKED_SQUARE}" d="M{column} {row}h1v1h-1z"/>"#
        )?;
    }

    for &queen in &board.queens {
        let Square { row, column } = queen;
        write!(out, r##"<use xlink:href="#queen" x="{column}" y="{row}""##)?;
        if board.problem.is_given(queen) {
            write!(out, r#" fill="{PRE_PLACED_QUEEN}""#)?;
        }
        write!(out, "/>")?;
    }
    writeln!(out, "</g>")
}
