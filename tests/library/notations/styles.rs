//! The ways in which people and programs write a list of boards.
//!
//! To test a new notation, add it to [`STYLES`]. The tests then write random boards in it, with and
//! without damage.

use itertools::Itertools;

use crate::oracle::Board;

/// One way to write a list of boards.
pub struct Style {
    write_board: fn(&[usize]) -> String,
    layout: Layout,
}

impl Style {
    const fn new(write_board: fn(&[usize]) -> String, layout: Layout) -> Self {
        Style {
            write_board,
            layout,
        }
    }

    /// The text of one board, as it appears inside a list.
    pub fn board(&self, board: &[usize]) -> String {
        (self.write_board)(board)
    }

    /// The text of a complete list.
    pub fn list(&self, boards: &[Board]) -> String {
        let Layout {
            before,
            between,
            after,
        } = self.layout;
        let boards = boards.iter().map(|board| self.board(board)).join(between);
        format!("{before}{boards}{after}")
    }
}

/// The text that comes before, between and after the boards of a list.
struct Layout {
    before: &'static str,
    between: &'static str,
    after: &'static str,
}

impl Layout {
    const fn new(before: &'static str, between: &'static str, after: &'static str) -> Self {
        Layout {
            before,
            between,
            after,
        }
    }
}

const LINES: Layout = Layout::new("", "\n", "\n");
const PARAGRAPHS: Layout = Layout::new("", "\n\n", "\n");

pub const STYLES: &[Style] = &[
    // LeetCode's lists
    Style::new(
        |board| format!("[\"{}\"]", rows(board, "Q", ".", "").join("\",\"")),
        Layout::new("Output: [", ",", "]"),
    ),
    Style::new(
        |board| {
            format!(
                " ['{}']",
                rows(board, "Q", ".", "").join("',  // Solution 1\n  '")
            )
        },
        Layout::new("[\n", ",\n\n", ",\n]"),
    ),
    Style::new(
        |board| {
            format!(
                "[“{}”]",
                rows(board, "Q", ".", "").join("”, “").replace("...", "…")
            )
        },
        Layout::new("[", ", ", "]"),
    ),
    Style::new(
        |board| {
            format!(
                "[\n    \"{}\"\n  ]",
                rows(board, "Q", ".", "").join("\",\n    \"")
            )
        },
        Layout::new("{\n \"solutions\": [\n  ", ",\n  ", "\n]}"),
    ),
    Style::new(
        |board| format!("[{}]", rows(board, "Q", ".", "").join(", ")),
        LINES,
    ),
    Style::new(
        |board| format!("[[{}]]", rows(board, "'Q'", "'.'", ", ").join("],\n [")),
        Layout::new("[", ",\n", "]"),
    ),
    Style::new(
        |board| format!("[[{}]]", rows(board, "1", "0", ",").join("],[")),
        Layout::new("[", ",", "]"),
    ),
    Style::new(
        |board| {
            format!(
                "[\n[\n{}\n]\n]",
                rows(board, "1", "0", ",\n").join("\n],\n[\n")
            )
        },
        Layout::new("[", ",", "]"),
    ),
    Style::new(
        |board| format!("[[{}]]", rows(board, "1", "0", " ").join("]\n [")),
        LINES,
    ),
    // NumPy's floats, printed and saved
    Style::new(
        |board| format!("[[{}]]", rows(board, "1.", "0.", " ").join("]\n [")),
        LINES,
    ),
    Style::new(
        |board| {
            rows(
                board,
                "1.000000000000000000e+00",
                "0.000000000000000000e+00",
                " ",
            )
            .join("\n")
        },
        PARAGRAPHS,
    ),
    // Grids
    Style::new(|board| rows(board, "Q", ".", "").join("\n"), LINES),
    Style::new(|board| rows(board, "q", "_", " ").join("\n"), PARAGRAPHS),
    Style::new(|board| rows(board, "Q", "-", "").join("\n"), PARAGRAPHS),
    Style::new(
        |board| rows(board, "♛", "·", "\t").join("\n"),
        Layout::new("Solution 1:\n", "\nSolution 2:\n", "\n2 solutions"),
    ),
    Style::new(|board| rows(board, "♕", "-", ";").join("\n"), PARAGRAPHS),
    Style::new(|board| rows(board, "1", "0", ",").join("\n"), PARAGRAPHS),
    Style::new(
        |board| rows(board, "1", "0", "").join("\n"),
        Layout::new("", "\n\n", "\nTime: 0.001\n10\n"),
    ),
    Style::new(|board| rows(board, "Q", "0", " ").join("\n"), PARAGRAPHS),
    Style::new(|board| rows(board, "X", ".", " ").join("\n"), PARAGRAPHS),
    Style::new(|board| rows(board, "*", "-", "").join("\n"), PARAGRAPHS),
    Style::new(|board| rows(board, "Q", "*", " ").join("\n"), PARAGRAPHS),
    Style::new(
        |board| {
            format!(
                "{}\n{}",
                rows(board, "Q", ".", "").join("\n"),
                "-".repeat(board.len())
            )
        },
        LINES,
    ),
    Style::new(
        |board| {
            rows(board, "Q", ".", " ")
                .enumerate()
                .map(|(i, row)| format!("Row {i}: {row}"))
                .join("\n")
        },
        PARAGRAPHS,
    ),
    Style::new(
        |board| {
            let border = format!("+{}\n", "---+".repeat(board.len()));
            format!(
                "{border}{}",
                rows(board, "Q", " ", " | ")
                    .map(|row| format!("| {row} |\n{border}"))
                    .join("")
            )
        },
        LINES,
    ),
    Style::new(
        |board| {
            let ranks = rows(board, "Q", ".", " ")
                .enumerate()
                .map(|(i, row)| format!("{0} | {row} | {0}", board.len() - i))
                .join("\n");
            format!("{ranks}\n    {}", files(board.len()).join(" "))
        },
        PARAGRAPHS,
    ),
    Style::new(
        |board| {
            format!(
                "  {}\n{}",
                (1..=board.len()).join(" "),
                (1..)
                    .zip(rows(board, "1", "0", " "))
                    .map(|(i, row)| format!("{i} {row}"))
                    .join("\n")
            )
        },
        PARAGRAPHS,
    ),
    // Vectors
    Style::new(|board| columns(1, board).join(" "), LINES),
    Style::new(|board| columns(0, board).join(","), LINES),
    Style::new(
        |board| format!("[{}]", columns(0, board).join(", ")),
        Layout::new("[", ", ", "]"),
    ),
    Style::new(
        |board| format!("({})", columns(1, board).join(", ")),
        Layout::new("[", ",\n", "]"),
    ),
    Style::new(
        |board| format!("[\n{}\n]", columns(0, board).join(",\n")),
        LINES,
    ),
    Style::new(
        |board| format!("Solution 7: {}", columns(1, board).join(" ")),
        LINES,
    ),
    Style::new(
        |board| format!("12. {}", columns(1, board).join(" ")),
        LINES,
    ),
    Style::new(
        |board| columns(1, board).join(if board.len() < 10 { "" } else { " " }),
        LINES,
    ),
    Style::new(
        |board| format!("q = [{}];\n----------", columns(1, board).join(", ")),
        Layout::new("", "\n", "\n==========\n"),
    ),
    Style::new(
        |board| {
            columns(1, board)
                .map(|column| format!("{column}.0"))
                .join(",")
        },
        LINES,
    ),
    Style::new(
        |board| format!("［{}］", columns(0, board).join("，")),
        LINES,
    ),
    // Queens one by one
    Style::new(
        |board| {
            pairs(0, board)
                .map(|(row, column)| format!("({row}, {column})"))
                .join(", ")
        },
        LINES,
    ),
    Style::new(
        |board| {
            format!(
                "[{}]",
                pairs(1, board)
                    .map(|(row, column)| format!("[{row},{column}]"))
                    .join(",")
            )
        },
        Layout::new("[", ",", "]"),
    ),
    Style::new(
        |board| {
            pairs(0, board)
                .map(|(row, column)| format!("（{row}, {column}）"))
                .join(", ")
        },
        LINES,
    ),
    Style::new(
        |board| {
            pairs(1, board)
                .map(|(row, column)| format!("{row} {column}"))
                .join("\n")
        },
        PARAGRAPHS,
    ),
    Style::new(
        |board| {
            pairs(1, board)
                .map(|(row, column)| format!("{row},{column}"))
                .join(" ")
        },
        LINES,
    ),
    Style::new(
        |board| {
            pairs(0, board)
                .map(|(row, column)| {
                    format!("{}{}", files(26).nth(column).unwrap(), board.len() - row)
                })
                .sorted()
                .join(" ")
        },
        LINES,
    ),
    Style::new(
        |board| {
            format!(
                "Answer: 1\nrow(1) cell(1,1) {}",
                pairs(1, board)
                    .map(|(row, column)| format!("queen({row},{column})"))
                    .sorted()
                    .join(" ")
            )
        },
        Layout::new(
            "clingo version 5.4.1\nReading from queens.lp\nSolving...\n",
            "\n",
            "\nSATISFIABLE\n\nModels       : 2\nCalls        : 1\n\
          Time         : 0.003s (Solving: 0.00s 1st Model: 0.00s Unsat: 0.00s)\nCPU Time     : 0.003s\n",
        ),
    ),
    Style::new(
        |board| {
            format!(
                "[{}]",
                pairs(1, board)
                    .map(|(row, column)| format!("{row}-{column}"))
                    .join(",")
            )
        },
        Layout::new("", " ;\n", ".\n"),
    ),
    Style::new(
        |board| {
            format!(
                "S = [{}]",
                pairs(1, board)
                    .map(|(row, column)| format!("{row}/{column}"))
                    .join(", ")
            )
        },
        LINES,
    ),
    // Cells that are spelled out
    Style::new(
        |board| format!("[[{}]]", rows(board, "True", "False", ", ").join("], [")),
        LINES,
    ),
    Style::new(
        |board| rows(board, "TRUE", "FALSE", ",").join("\n"),
        PARAGRAPHS,
    ),
    Style::new(
        |board| {
            format!(
                "q = [| {} |];\n----------",
                rows(board, "true", "false", ", ").join("\n | ")
            )
        },
        LINES,
    ),
    Style::new(|board| rows(board, "[Q]", "[ ]", "").join("\n"), PARAGRAPHS),
    Style::new(|board| rows(board, "1.", "0.", " ").join("\n"), PARAGRAPHS),
    Style::new(|board| rows(board, "Q", "", ",").join("\n"), PARAGRAPHS),
    // Variables
    Style::new(
        |board| {
            format!(
                "{{{}}}",
                pairs(0, board)
                    .map(|(row, column)| format!("{row}: {column}"))
                    .sorted()
                    .rev()
                    .join(", ")
            )
        },
        Layout::new("[", ", ", "]"),
    ),
    Style::new(
        |board| {
            format!(
                "{{{}}}",
                pairs(1, board)
                    .map(|(row, column)| format!("\"Q{}\": {column}", row - 1))
                    .join(", ")
            )
        },
        LINES,
    ),
    Style::new(
        |board| {
            format!(
                "[{}]",
                pairs(1, board)
                    .map(|(row, column)| format!("Q_{row} = {column}"))
                    .sorted()
                    .rev()
                    .join(",\n ")
            )
        },
        LINES,
    ),
    Style::new(
        |board| {
            pairs(1, board)
                .map(|(row, column)| format!("x{row} = {column};\n"))
                .join("")
                + "----------"
        },
        LINES,
    ),
    Style::new(
        |board| {
            pairs(0, board)
                .map(|(row, column)| format!("q[{row}] = {column}"))
                .join(", ")
        },
        LINES,
    ),
    Style::new(
        |board| {
            format!(
                "q = [{}];\n----------",
                pairs(0, board)
                    .map(|(row, column)| format!("{row}: {column}"))
                    .join(", ")
            )
        },
        LINES,
    ),
    // Vectors among other things
    Style::new(
        |board| format!("7    {}", columns(1, board).join(" ")),
        LINES,
    ),
    Style::new(
        |board| columns(1, board).join(" "),
        Layout::new(
            "$ ./queens\nEnter n: 8\n",
            "\nsteps = 4713\n",
            "\nnodes visited: 2413\nTime: 0.25 s\n",
        ),
    ),
    // FEN
    Style::new(fen, LINES),
];

/// The rows of `board`, drawn with the marks `queen` and `empty`, and with `gap` between the cells.
pub fn rows<'a>(
    board: &'a [usize],
    queen: &'a str,
    empty: &'a str,
    gap: &'a str,
) -> impl Iterator<Item = String> {
    board.iter().map(move |&column| {
        let mut cells = vec![empty; board.len()];
        cells[column] = queen;
        cells.join(gap)
    })
}

/// The column of each queen, counted from `base`.
pub fn columns(base: usize, board: &[usize]) -> impl Iterator<Item = usize> {
    board.iter().map(move |column| column + base)
}

/// The row and the column of each queen, both counted from `base`.
fn pairs(base: usize, board: &[usize]) -> impl Iterator<Item = (usize, usize)> {
    (base..).zip(columns(base, board))
}

/// The letters that name the first `n` columns in chess.
fn files(n: usize) -> impl Iterator<Item = char> {
    ('a'..='z').take(n)
}

/// `board` as a chess position in Forsyth-Edwards notation, such as `1Q2/3Q/Q3/2Q1 w - - 0 1`.
fn fen(board: &[usize]) -> String {
    let mut ranks = Vec::new();
    for &column in board {
        let left = fen_gap(column);
        let right = fen_gap(board.len() - 1 - column);
        ranks.push(format!("{left}Q{right}"));
    }
    format!("{} w - - 0 1", ranks.join("/"))
}

/// A run of empty squares in FEN: its length, or nothing if there is no square.
fn fen_gap(squares: usize) -> String {
    if squares == 0 {
        String::new()
    } else {
        squares.to_string()
    }
}
