//! A sheet of boards as SVG. One unit is one square, and a queen is a path, so no font is needed.

use std::io::{self, Write};

use super::Picture;
use crate::board::Problem;

/// A crown on a base, within the unit square.
const QUEEN: &str = "M.26.72.13.3l.19.22L.36.2l.14.3L.64.2l.04.32L.87.3.74.72zM.24.76h.52v.1h-.52z";
const JEWELS: [(f32, f32); 4] = [(0.13, 0.28), (0.36, 0.18), (0.64, 0.18), (0.87, 0.28)];

pub fn write(problem: &Problem, boards: &[Picture], out: &mut impl Write) -> io::Result<()> {
    let n = problem.n();
    let across = boards.len().saturating_sub(1).isqrt() + 1;
    let down = boards.len().div_ceil(across).max(1);
    let gap = n.div_ceil(8);
    let width = across * (n + gap) - gap;
    let height = down * (n + gap) - gap;
    let pixels_per_square = (900 / width).clamp(4, 48);
    // In a notebook, the pictures of different problems share one page, and so their names.
    let id = format!(
        "board-{:x}",
        crc32fast::hash(problem.to_string().as_bytes())
    );
    writeln!(
        out,
        r#"<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" width="{}" height="{}" viewBox="0 0 {width} {height}">"#,
        width * pixels_per_square,
        height * pixels_per_square,
    )?;
    writeln!(out, "<title>{n}-queens boards: {}</title>", boards.len())?;
    write_definitions(problem, &id, out)?;
    for (index, board) in boards.iter().enumerate() {
        let x = index % across * (n + gap);
        let y = index / across * (n + gap);
        write!(
            out,
            r##"<g transform="translate({x} {y})" fill="#1c1c1c"><use xlink:href="#{id}"/>"##
        )?;
        for square in &board.marked {
            write!(
                out,
                r##"<path fill="#ff5f5f" d="M{} {}h1v1h-1z"/>"##,
                square.column, square.row
            )?;
        }
        for &queen in &board.queens {
            let ink = if problem.is_given(queen) {
                r##" fill="#1546c8""##
            } else {
                ""
            };
            write!(
                out,
                r##"<use xlink:href="#queen" x="{}" y="{}"{ink}/>"##,
                queen.column, queen.row
            )?;
        }
        writeln!(out, "</g>")?;
    }
    writeln!(out, "</svg>")
}

/// The queen, and the empty board with its blocks.
fn write_definitions(problem: &Problem, id: &str, out: &mut impl Write) -> io::Result<()> {
    let n = problem.n();
    write!(out, "<defs>\n<g id=\"queen\"><path d=\"{QUEEN}\"/>")?;
    for (x, y) in JEWELS {
        write!(out, r#"<circle cx="{x}" cy="{y}" r=".055"/>"#)?;
    }
    write!(
        out,
        "</g>\n<g id=\"{id}\"><path fill=\"#f0d9b5\" d=\"M0 0h{n}v{n}H0z\"/>"
    )?;
    // Every other row and every other column: where just one of them covers a square, it is dark.
    write!(out, r##"<path fill="#c79d72" fill-rule="evenodd" d=""##)?;
    for odd in (1..n).step_by(2) {
        write!(out, "M0 {odd}h{n}v1H0zM{odd} 0v{n}h1V0z")?;
    }
    write!(out, r#""/>"#)?;
    if problem.blocks().len() > 0 {
        write!(out, r##"<path fill="#8a8a8a" d=""##)?;
        problem
            .blocks()
            .try_for_each(|block| write!(out, "M{} {}h1v1h-1z", block.column, block.row))?;
        write!(
            out,
            r##""/><path fill="none" stroke="#3c3c3c" stroke-width=".07" d=""##
        )?;
        problem.blocks().try_for_each(|block| {
            write!(out, "M{}.3 {}.3l.4.4m0-.4l-.4.4", block.column, block.row)
        })?;
        write!(out, r#""/>"#)?;
    }
    writeln!(out, "</g>\n</defs>")
}
