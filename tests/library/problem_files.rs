//! Reading problems.

use std::io::{self, Read};

use itertools::Itertools;
use proptest::prelude::*;
use queensat::Problem;
use queensat::read::problem as read_problem;
use queensat::write::Picture;

use crate::generators::{problems, seeded, typo};
use crate::oracle::{self, problem};

fn read(text: &str) -> Problem {
    read_problem(text.as_bytes(), None)
        .unwrap_or_else(|error| panic!("{text:?}: {error}"))
        .problem
}

#[test]
fn grids_are_read_however_they_are_drawn() {
    for text in [
        ".Q..\n....\nx..x\n....",
        "\u{feff}My puzzle\r\nn = 4\r\n\r\n. q . .\r\n. . . .\r\n# . . *\r\n. . . .  \r\n",
        "4\n-Q--\n----\nX--X\n----\n",
        ",Q,,\n,,,\nx,,,x\n,,,\n",
        ".,Q,.,.,\n.,.,.,.,\nx,.,.,x,\n.,.,.,.,\n",
        ";Q;;;\r\n;;;;\r\nx;;;x;\r\n;;;.;\r\n",
        "# 4x4\n4 4\n.Q..\n....\nx..x\n....\n",
        "```\n,Q,,\n,,,\nx,,,x\n,,,\n```\n",
        "My puzzle;;;\n;A;B;C;D\n1;;\"Q\";;\n2;;;;\n3;x;;;x\n4;;;;.\n",
        "\tQ\t\t\r\n\t\t\t\r\nx\t\t\tx\r\n\t\t\t\r\n",
        "□Q□■\n■□■□\nx■□x\n■□■□\n",
        "letting n be 4\nletting init be [[0, 1; int(1..2)]; int(1..1)]\nletting blocks be [[3, 1; int(1..2)], [3, 4; int(1..2)]; int(1..2)]",
        "  a b c d\n4 . ♛ . .\n3 . . . .\n2 x . . x\n1 . . . .\n",
        "+---+---+---+---+\n|   | Q |   |   |\n|   |   |   |   |\n| x |   |   | x |\n|   |   |   |   |\n+---+---+---+---+\n",
        r#"[".Q..", "....", "x..x", "...."]"#,
        "# a comment, of 12/25/2026\n.,Q,.,.\n.,.,.,.\nx,.,.,x\n.,.,.,.\n",
    ] {
        assert_eq!(read(text), problem(4, [(0, 1)], [(2, 0), (2, 3)]), "{text}");
    }
    assert_eq!(
        read("0 1 0 0\n0 0 0 0\n0 0 0 0\n0 0 0 0\n"),
        problem(4, [(0, 1)], [])
    );
    assert_eq!(
        read("###\n...\n...\n"),
        problem(3, [], [(0, 0), (0, 1), (0, 2)])
    );
}

#[test]
fn naucks_puzzle_is_the_same_in_fen_and_as_a_param_file() {
    let nauck = problem(8, [(3, 3), (4, 1)], []);
    assert_eq!(read("8/8/8/3Q4/1Q6/8/8/8 w - - 0 1\n"), nauck);
    assert_eq!(
        read(
            "language ESSENCE' 1.0\n$ Nauck, 1850\nletting n = 8\nletting init = [[3, 3], [4, 1]]\n"
        ),
        nauck
    );
    assert_eq!(
        read("letting n be 8\nletting init be [[3,3],\n[4,1],\n]"),
        nauck
    );
    assert_eq!(oracle::solutions(&nauck).len(), 2);
    assert_eq!(read("4/4/4/4"), problem(4, [], []));
}

#[test]
fn blocks_count_from_one() {
    assert_eq!(
        read("letting n = 4\nletting blocks = [[1,1],\n[4,2],\n]"),
        problem(4, [], [(0, 0), (3, 1)])
    );
}

#[test]
fn a_diagonals_file_is_a_family() {
    let text = "n = 4\nnumdiags = 2\ndiags = [[1, 1], [5, 0]]";
    let first = |count| read_problem(text.as_bytes(), count).unwrap();
    assert_eq!(first(Some(0)).problem, problem(4, [], []));
    assert_eq!(first(Some(1)).problem, problem(4, [], [(0, 1), (1, 0)]));
    assert_eq!(
        first(None).problem,
        problem(4, [], [(0, 1), (1, 0), (2, 0), (3, 1)])
    );
    assert_eq!(first(None).diagonals, Some(2));
}

#[test]
fn a_bad_file_is_told_where_and_why() {
    for (text, message) in [
        ("", "found no problem in this text"),
        (
            "....\n...\n....\n....\n",
            "line 2: the length of this row is 3",
        ),
        (
            "....\n....\n....\n",
            "line 3: the board is 4 wide and 3 high",
        ),
        ("....\n..K.\n....\n....\n", "line 2: \"..K.\" is not a row"),
        (
            "8/8/8/3K4/1Q6/8/8/8",
            "line 1: this is not valid FEN, or it has other pieces",
        ),
        ("8/8/8/3Q5/1Q6/8/8/8", "the length of this row is 9"),
        (
            "Q99999999999/4",
            "the length of this row is 4, but the length of the first row is",
        ),
        (",x,,,\n,,,,\n,,,,\n,,,,\n", "5 wide and 4 high"),
        (
            ",x,,,\n,,,,\n,,,,\n,,,,\n",
            "may end with an extra separator",
        ),
        (
            " a b c d e\n....\n....\n....\n....\n",
            "labels do not fit a board of size 4",
        ),
        (
            "Put one on 2 and 3\n....\n....\n....\n....\n",
            "may name a square",
        ),
        (
            "....\n.o..\n....\n....\n",
            "line 2: the board uses different characters for empty squares",
        ),
        (
            "letting n = 4\nletting blocks = [[1,1],\n[0,1]]",
            "line 3: [0,1] is off the board. In this list, rows and columns run from 1 to 4",
        ),
        ("letting n = 4\nletting init = [[4,0]]", "run from 0 to 3"),
        (
            "letting n = 4\nletting init = [[1,2,3]]",
            "the end of a pair was expected",
        ),
        (
            "letting n = 4\nletting init = [[1,2],",
            "the end of the list was expected",
        ),
        (
            "letting n = 4\nletting queens = [[1,2]]",
            "line 2: \"queens = [[1,2]]\" does not start with a known key",
        ),
        (
            "letting n = 4\nletting blocks =",
            "line 2: the end of the file was found where a list was expected",
        ),
        ("letting blocks = [[1,1]]", "the board size is missing"),
        (
            "letting n = 99999999\nletting blocks = [[1,1]]",
            "line 1: with pre-placed queens or blocked squares, the board size can be at most \
             1000",
        ),
        (
            "....\n....\n....\n....\nqueen: b4\n",
            "line 5: \"queen: b4\" is not a row",
        ),
        ("Queen on b4\n....\n....\n....\n....\n", "line 1"),
        ("n = 5\n....\n....\n....\n....\n", "says that the size is 5"),
        (
            ",,,\n,Q,,\n",
            "Spreadsheets do not save empty rows and columns",
        ),
        (
            "letting n = 4\nletting init = [[1,2]; int(1..2)]",
            "does not match the length of its list. Write int(1..1)",
        ),
        ("n = 90000000\ndiags = [[90000000, 1]]", "at most 1000"),
        (
            "n = 4\nnumdiags = 2\ndiags = [[1, 1]]",
            "line 2: `numdiags` does not match the length of `diags`. Set `numdiags` to 1",
        ),
        ("n = 4\ndiags = [[7, 1]]", "[7,1] is not a diagonal"),
    ] {
        let error = read_problem(text.as_bytes(), None).unwrap_err().to_string();
        assert!(error.contains(message), "{text}: {error}");
    }
    assert!(
        read_problem(io::repeat(b'.').take(u64::MAX), None)
            .unwrap_err()
            .to_string()
            .contains("at most 64 MB")
    );
}

proptest! {
    #![proptest_config(seeded(200))]

    /// One typo can change one square or one number, or put one line into a comment. No more may be lost.
    #[test]
    fn no_typo_drops_constraints_or_changes_the_size(n in 4..=9_usize, seed: u64) {
        let mut random = oorandom::Rand32::new(seed);
        let original = problem(n, [(0, 1), (n - 1, 2)], [(1, 0), (2, n - 1), (3, 3)]);
        let mark = |row, column, open| match (oracle::queens(&original), oracle::blocks(&original)) {
            (queens, _) if queens.contains(&(row, column)) => "Q",
            (_, blocks) if blocks.contains(&(row, column)) => "x",
            _ => open,
        };
        let grid = |open, gap| (0..n).map(|row| (0..n).map(|column| mark(row, column, open)).join(gap) + "\n").join("");
        for text in [grid(".", ""), grid("-", " "), grid("", ","), grid("", "\t"), format!("Puzzle\n{}", grid(".", "")), original.to_string()] {
            prop_assert_eq!(&read(&text), &original);
            for _ in 0..20 {
                let damaged = typo(&text, &mut random);
                let cut = &text[..random.rand_range(1..text.len() as u32) as usize];
                for damaged in [damaged.as_str(), cut].into_iter().filter(|text| text.trim_start_matches("Puzzle").trim().len() > 1) {
                    let Ok(file) = read_problem(damaged.as_bytes(), None) else { continue };
                    let kept = file.problem.queens().len() + file.problem.blocks().len();
                    let is_whole_statements = text.starts_with("letting") && (damaged == cut || damaged.contains(['$', '%', '#']) || !damaged.starts_with(&format!("letting n = {n}\n")));
                    prop_assert!(file.problem.n() == n && kept >= 4 || is_whole_statements, "{:?}", damaged);
                }
            }
        }
    }

    #[test]
fn a_cell_or_a_row_more_or_less_is_refused(n in 4..=9_usize, row in 0..4_usize, column in 0..4_usize, mark in "[Qx.]") {
        let styles = [(".", "", ""), ("-", "", ""), ("_", " ", ""), ("0", " ", ""), ("0", ",", ""), ("", ",", ""), ("", "\t", ""), (".", "|", "|"), (" ", "|", "|"), (".", " ", "n")];
        for (open, gap, border) in styles {
            let cell = |mark| match (mark, open) { ("Q", "0") => "1", ("Q", _) => "Q", ("x", "." | "-" | "") => "x", _ => open };
            let mut rows = vec![vec![open; n]; n];
            rows[1][2] = cell("Q");
            let text = |rows: &[Vec<&str>]| (1..).zip(rows).map(|(number, cells)| match border {
                "n" => format!("{number} {}\n", cells.join(gap)),
                _ => format!("{border}{}{border}\n", cells.join(gap)),
            }).join("");
            prop_assert_eq!(read(&text(&rows)), problem(n, [(1, 2)], []));
            let mut changed = vec![rows; 6];
            changed[0].remove(row);
            changed[1].insert(row, vec![cell(&mark); n]);
            changed[2][row].remove(column);
            changed[3][row].insert(column, cell(&mark));
            changed[4].iter_mut().for_each(|cells| cells.insert(column, open));
            changed[5].iter_mut().for_each(|cells| { cells.remove(column); });
            for text in changed.iter().map(|rows| text(rows)) {
                prop_assert!(read_problem(text.as_bytes(), None).is_err(), "{}", text);
            }
        }
    }

    #[test]
fn a_drawn_or_listed_problem_reads_back(problem in problems(1..=12), colour: bool) {
        let queens = oracle::queens(&problem);
let blocks = oracle::blocks(&problem);
        let list = |squares: &oracle::Squares, base| squares.iter().map(|(row, column)| format!("[{},{}]", row + base, column + base)).join(",");
        let param = format!("letting n = {}\nletting init = [{}]\nletting blocks = [{}]", problem.n(), list(&queens, 0), list(&blocks, 1));
        prop_assert_eq!(&read(&param), &problem);

        // A drawing has room for one mark on a square.
        let drawn = oracle::problem(problem.n(), queens.clone(), &blocks - &queens);
        let mut text = Vec::new();
        Picture::of(&drawn).with_queens(drawn.queens()).write(colour && problem.n() > 2, &mut text).unwrap();
        prop_assert_eq!(read(&String::from_utf8(text).unwrap()), drawn);
    }
}
