//! Reading boards as people save and paste them.

use itertools::Itertools;
use proptest::prelude::*;
use queensat::Problem;
use queensat::read::{BoardReader, InputFormat, problem as read_problem};
use queensat::solver::{Decoded, Decoder};
use queensat::write::{BoardWriter, Format};

use crate::generators::{Options, find, seeded, typo};
use crate::oracle::Board;

/// Each board as the columns of its queens, row by row; empty if it does not fit.
fn read(
    text: impl AsRef<[u8]>,
    n: usize,
    format: Option<InputFormat>,
) -> Result<Vec<Board>, queensat::Error> {
    let mut reader = BoardReader::new(text.as_ref(), n, format)?;
    let boards = std::iter::from_fn(|| reader.next_board().transpose());
    boards
        .map_ok(|board| {
            board
                .squares()
                .into_iter()
                .sorted()
                .map(|square| square.column)
                .collect()
        })
        .collect()
}

fn cells(board: &[usize], row: usize, queen: &str, empty: &str, gap: &str) -> String {
    (0..board.len())
        .map(|column| if board[row] == column { queen } else { empty })
        .join(gap)
}

fn rows<'a>(
    board: &'a [usize],
    queen: &'a str,
    empty: &'a str,
    gap: &'a str,
) -> impl Iterator<Item = String> {
    (0..board.len()).map(move |row| cells(board, row, queen, empty, gap))
}

fn from(base: usize, board: &[usize]) -> impl Iterator<Item = usize> {
    board.iter().map(move |column| column + base)
}

fn pairs(base: usize, board: &[usize]) -> impl Iterator<Item = (usize, usize)> {
    (base..).zip(from(base, board))
}

fn files(n: usize) -> impl Iterator<Item = char> {
    ('a'..='z').take(n)
}

/// How one board is written, and what comes before, between and after the boards.
type Style = (fn(&[usize]) -> String, [&'static str; 3]);

const LINES: [&str; 3] = ["", "\n", "\n"];
const PARAGRAPHS: [&str; 3] = ["", "\n\n", "\n"];

const STYLES: &[Style] = &[
    // LeetCode's lists
    (
        |b| format!("[\"{}\"]", rows(b, "Q", ".", "").join("\",\"")),
        ["Output: [", ",", "]"],
    ),
    (
        |b| {
            format!(
                " ['{}']",
                rows(b, "Q", ".", "").join("',  // Solution 1\n  '")
            )
        },
        ["[\n", ",\n\n", ",\n]"],
    ),
    (
        |b| {
            format!(
                "[“{}”]",
                rows(b, "Q", ".", "").join("”, “").replace("...", "…")
            )
        },
        ["[", ", ", "]"],
    ),
    (
        |b| {
            format!(
                "[\n    \"{}\"\n  ]",
                rows(b, "Q", ".", "").join("\",\n    \"")
            )
        },
        ["{\n \"solutions\": [\n  ", ",\n  ", "\n]}"],
    ),
    (|b| format!("[{}]", rows(b, "Q", ".", "").join(", ")), LINES),
    (
        |b| format!("[[{}]]", rows(b, "'Q'", "'.'", ", ").join("],\n [")),
        ["[", ",\n", "]"],
    ),
    (
        |b| format!("[[{}]]", rows(b, "1", "0", ",").join("],[")),
        ["[", ",", "]"],
    ),
    (
        |b| format!("[\n[\n{}\n]\n]", rows(b, "1", "0", ",\n").join("\n],\n[\n")),
        ["[", ",", "]"],
    ),
    (
        |b| format!("[[{}]]", rows(b, "1", "0", " ").join("]\n [")),
        LINES,
    ),
    // NumPy's floats, printed and saved
    (
        |b| format!("[[{}]]", rows(b, "1.", "0.", " ").join("]\n [")),
        LINES,
    ),
    (
        |b| {
            rows(
                b,
                "1.000000000000000000e+00",
                "0.000000000000000000e+00",
                " ",
            )
            .join("\n")
        },
        PARAGRAPHS,
    ),
    // Grids
    (|b| rows(b, "Q", ".", "").join("\n"), LINES),
    (|b| rows(b, "q", "_", " ").join("\n"), PARAGRAPHS),
    (|b| rows(b, "Q", "-", "").join("\n"), PARAGRAPHS),
    (
        |b| rows(b, "♛", "·", "\t").join("\n"),
        ["Solution 1:\n", "\nSolution 2:\n", "\n2 solutions"],
    ),
    (|b| rows(b, "♕", "-", ";").join("\n"), PARAGRAPHS),
    (|b| rows(b, "1", "0", ",").join("\n"), PARAGRAPHS),
    (
        |b| rows(b, "1", "0", "").join("\n"),
        ["", "\n\n", "\nTime: 0.001\n10\n"],
    ),
    (|b| rows(b, "Q", "0", " ").join("\n"), PARAGRAPHS),
    (|b| rows(b, "X", ".", " ").join("\n"), PARAGRAPHS),
    (|b| rows(b, "*", "-", "").join("\n"), PARAGRAPHS),
    (|b| rows(b, "Q", "*", " ").join("\n"), PARAGRAPHS),
    (
        |b| {
            format!(
                "{}\n{}",
                rows(b, "Q", ".", "").join("\n"),
                "-".repeat(b.len())
            )
        },
        LINES,
    ),
    (
        |b| {
            rows(b, "Q", ".", " ")
                .enumerate()
                .map(|(i, row)| format!("Row {i}: {row}"))
                .join("\n")
        },
        PARAGRAPHS,
    ),
    (
        |b| {
            let border = format!("+{}\n", "---+".repeat(b.len()));
            format!(
                "{border}{}",
                rows(b, "Q", " ", " | ")
                    .map(|row| format!("| {row} |\n{border}"))
                    .join("")
            )
        },
        LINES,
    ),
    (
        |b| {
            let ranks = rows(b, "Q", ".", " ")
                .enumerate()
                .map(|(i, row)| format!("{0} | {row} | {0}", b.len() - i))
                .join("\n");
            format!("{ranks}\n    {}", files(b.len()).join(" "))
        },
        PARAGRAPHS,
    ),
    (
        |b| {
            format!(
                "  {}\n{}",
                (1..=b.len()).join(" "),
                (1..)
                    .zip(rows(b, "1", "0", " "))
                    .map(|(i, row)| format!("{i} {row}"))
                    .join("\n")
            )
        },
        PARAGRAPHS,
    ),
    // Vectors
    (|b| from(1, b).join(" "), LINES),
    (|b| from(0, b).join(","), LINES),
    (|b| format!("[{}]", from(0, b).join(", ")), ["[", ", ", "]"]),
    (
        |b| format!("({})", from(1, b).join(", ")),
        ["[", ",\n", "]"],
    ),
    (|b| format!("[\n{}\n]", from(0, b).join(",\n")), LINES),
    (|b| format!("Solution 7: {}", from(1, b).join(" ")), LINES),
    (|b| format!("12. {}", from(1, b).join(" ")), LINES),
    (
        |b| from(1, b).join(if b.len() < 10 { "" } else { " " }),
        LINES,
    ),
    (
        |b| format!("q = [{}];\n----------", from(1, b).join(", ")),
        ["", "\n", "\n==========\n"],
    ),
    (
        |b| from(1, b).map(|column| format!("{column}.0")).join(","),
        LINES,
    ),
    (|b| format!("［{}］", from(0, b).join("，")), LINES),
    // Queens one by one
    (
        |b| {
            pairs(0, b)
                .map(|(row, column)| format!("({row}, {column})"))
                .join(", ")
        },
        LINES,
    ),
    (
        |b| {
            format!(
                "[{}]",
                pairs(1, b)
                    .map(|(row, column)| format!("[{row},{column}]"))
                    .join(",")
            )
        },
        ["[", ",", "]"],
    ),
    (
        |b| {
            pairs(0, b)
                .map(|(row, column)| format!("（{row}, {column}）"))
                .join(", ")
        },
        LINES,
    ),
    (
        |b| {
            pairs(1, b)
                .map(|(row, column)| format!("{row} {column}"))
                .join("\n")
        },
        PARAGRAPHS,
    ),
    (
        |b| {
            pairs(1, b)
                .map(|(row, column)| format!("{row},{column}"))
                .join(" ")
        },
        LINES,
    ),
    (
        |b| {
            pairs(0, b)
                .map(|(row, column)| format!("{}{}", files(26).nth(column).unwrap(), b.len() - row))
                .sorted()
                .join(" ")
        },
        LINES,
    ),
    (
        |b| {
            format!(
                "Answer: 1\nrow(1) cell(1,1) {}",
                pairs(1, b)
                    .map(|(row, column)| format!("queen({row},{column})"))
                    .sorted()
                    .join(" ")
            )
        },
        [
            "clingo version 5.4.1\nReading from queens.lp\nSolving...\n",
            "\n",
            "\nSATISFIABLE\n\nModels       : 2\nCalls        : 1\n\
          Time         : 0.003s (Solving: 0.00s 1st Model: 0.00s Unsat: 0.00s)\nCPU Time     : 0.003s\n",
        ],
    ),
    (
        |b| {
            format!(
                "[{}]",
                pairs(1, b)
                    .map(|(row, column)| format!("{row}-{column}"))
                    .join(",")
            )
        },
        ["", " ;\n", ".\n"],
    ),
    (
        |b| {
            format!(
                "S = [{}]",
                pairs(1, b)
                    .map(|(row, column)| format!("{row}/{column}"))
                    .join(", ")
            )
        },
        LINES,
    ),
    // Cells that are spelled out
    (
        |b| format!("[[{}]]", rows(b, "True", "False", ", ").join("], [")),
        LINES,
    ),
    (|b| rows(b, "TRUE", "FALSE", ",").join("\n"), PARAGRAPHS),
    (
        |b| {
            format!(
                "q = [| {} |];\n----------",
                rows(b, "true", "false", ", ").join("\n | ")
            )
        },
        LINES,
    ),
    (|b| rows(b, "[Q]", "[ ]", "").join("\n"), PARAGRAPHS),
    (|b| rows(b, "1.", "0.", " ").join("\n"), PARAGRAPHS),
    (|b| rows(b, "Q", "", ",").join("\n"), PARAGRAPHS),
    // Variables
    (
        |b| {
            format!(
                "{{{}}}",
                pairs(0, b)
                    .map(|(row, column)| format!("{row}: {column}"))
                    .sorted()
                    .rev()
                    .join(", ")
            )
        },
        ["[", ", ", "]"],
    ),
    (
        |b| {
            format!(
                "{{{}}}",
                pairs(1, b)
                    .map(|(row, column)| format!("\"Q{}\": {column}", row - 1))
                    .join(", ")
            )
        },
        LINES,
    ),
    (
        |b| {
            format!(
                "[{}]",
                pairs(1, b)
                    .map(|(row, column)| format!("Q_{row} = {column}"))
                    .sorted()
                    .rev()
                    .join(",\n ")
            )
        },
        LINES,
    ),
    (
        |b| {
            pairs(1, b)
                .map(|(row, column)| format!("x{row} = {column};\n"))
                .join("")
                + "----------"
        },
        LINES,
    ),
    (
        |b| {
            pairs(0, b)
                .map(|(row, column)| format!("q[{row}] = {column}"))
                .join(", ")
        },
        LINES,
    ),
    (
        |b| {
            format!(
                "q = [{}];\n----------",
                pairs(0, b)
                    .map(|(row, column)| format!("{row}: {column}"))
                    .join(", ")
            )
        },
        LINES,
    ),
    // Vectors among other things
    (|b| format!("7    {}", from(1, b).join(" ")), LINES),
    (
        |b| from(1, b).join(" "),
        [
            "$ ./queens\nEnter n: 8\n",
            "\nsteps = 4713\n",
            "\nnodes visited: 2413\nTime: 0.25 s\n",
        ],
    ),
    // FEN
    (
        |b| {
            let gap = |squares: usize| {
                if squares == 0 {
                    String::new()
                } else {
                    squares.to_string()
                }
            };
            format!(
                "{} w - - 0 1",
                b.iter()
                    .map(|&column| format!("{}Q{}", gap(column), gap(b.len() - 1 - column)))
                    .join("/")
            )
        },
        LINES,
    ),
];

/// What editors, shells and clipboards do to a text.
const MISHAPS: [fn(&str) -> Vec<u8>; 9] = [
    |text| text.into(),
    |text| text.replace('\n', "\r\n").into(),
    |text| format!("\u{feff}{text}").into(),
    |text| {
        format!("\u{feff}{text}")
            .replace('\n', "\r\n")
            .encode_utf16()
            .flat_map(u16::to_le_bytes)
            .collect()
    },
    |text| {
        format!("\u{feff}{text}")
            .encode_utf16()
            .flat_map(u16::to_be_bytes)
            .collect()
    },
    |text| text.replace('\n', "  \n").into(),
    |text| format!("\n\n{}", text.replace('\n', "\n\n")).into(),
    |text| text.trim_end().into(),
    |text| format!("All solutions for n = 8 (by my program)\n{text}").into(),
];

fn random_boards(n: usize, count: u64, seed: u64) -> Vec<Board> {
    let board = |offset| {
        find(
            &Problem::new(n).unwrap(),
            &Options {
                seed: Some(seed.wrapping_add(offset)),
                ..Options::default()
            },
        )
    };
    (0..count).filter_map(board).collect()
}

fn written((board, [before, between, after]): &Style, boards: &[Board]) -> String {
    format!(
        "{before}{}{after}",
        boards.iter().map(|columns| board(columns)).join(between)
    )
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn every_notation_reads_back_after_every_mishap(n in 4..=13_usize, count in 1..4_u64, seed: u64) {
        let boards = random_boards(n, count, seed);
        for (style, mishap) in STYLES.iter().cartesian_product(MISHAPS) {
            let text = mishap(&written(style, &boards));
            let result = read(&text, n, None).map_err(|error| error.to_string());
            prop_assert_eq!(result.as_ref(), Ok(&boards), "{:?}", String::from_utf8_lossy(&text));
        }
    }

    #[test]
    fn a_wrong_board_is_read_as_written_in_every_notation(n in 5..=9_usize, seed: u64, alone: bool) {
        let mut boards = random_boards(n, if alone { 1 } else { 3 }, seed);
        boards[0].swap(0, 2);
        for style in STYLES {
            let text = written(style, &boards);
            prop_assert_eq!(read(&text, n, None).ok(), Some(boards.clone()), "{:?}", text);
        }
    }

    /// After a typo, a list may still pass only if all of its boards are there.
    #[test]
    fn no_typo_makes_a_board_vanish(n in 4..=12_usize, seed: u64) {
        let problem = Problem::new(n).unwrap();
        let boards = random_boards(n, 3, seed);
        let mut random = oorandom::Rand32::new(seed);
        let solutions_if_all_pass = |text: &str| {
            let read = read(text, n, None).ok()?;
            read.iter().all(|board| crate::oracle::solves(&problem, board)).then_some(read.len())
        };
        let mut typos = Vec::new();
        for style in STYLES {
            let text = written(style, &boards);
            typos.extend((0..40).map(|_| typo(&text, &mut random)));
            let last = style.0(&boards[2]);
            let before_last = &text[..text.rfind(&last).unwrap()];
            typos.extend(inside_first_cells(&last).map(|cut| format!("{before_last}{}", &last[..cut])));
        }
        typos.retain(|text| solutions_if_all_pass(text).is_some_and(|count| count != 3));
        prop_assert!(typos.is_empty(), "{:#?}", typos);
    }

    #[test]
    fn what_queensat_writes_reads_back(n in prop_oneof![Just(1), 4..=40_usize], seed: u64) {
        let problem = Problem::new(n).unwrap();
let boards = random_boards(n, 3, seed);
        for (format, colour) in [Format::Grid, Format::Json, Format::Jsonl, Format::Vector, Format::Fen].into_iter().cartesian_product([false, true]) {
            let mut writer = BoardWriter::new(format, &problem).unwrap().colour(colour);
let mut text = Vec::new();
            for board in &boards {
                writer.write(&problem.check(board.iter().copied().enumerate()).unwrap(), &mut text).unwrap();
            }
            writer.finish(&mut text).unwrap();
            prop_assert_eq!(read(&text, n, None).ok(), Some(boards.clone()), "{:?}", format);
        }
    }
}

proptest! {
    #![proptest_config(seeded(4000))]

    #[test]
    fn no_text_panics_and_every_error_is_one_line(
        n in 1..=6_usize,
        bytes in prop_oneof![
            proptest::collection::vec(any::<u8>(), 0..100),
            r"([Qq.x01248ab/ ,|\n\[\]():=+-]|99999999999|letting n = 4\n|blocks = |diags = |v 1 -2|s SATISFIABLE\n){0,60}".prop_map(String::into_bytes),
        ],
    ) {
        let problem = Problem::new(n).unwrap();
        let mut decoder = Decoder::new(&problem, None, &bytes[..]).unwrap();
        let decoded = std::iter::repeat_with(|| decoder.advance()).find(|step| !matches!(step, Ok(Decoded::Solution(_) | Decoded::Wrong(_))));
        let errors = [read(&bytes, n, None).err(), read_problem(&bytes[..], None).err()].map(|error| error.map(|error| error.to_string()));
        for error in errors.into_iter().flatten().chain(decoded.unwrap().err().map(|error| error.to_string())) {
            prop_assert!(!error.is_empty() && !error.contains(char::is_control), "{:?}", error);
        }
    }
}

/// `text` with one word, or one character of a single word, repeated or left out.
fn with_a_cell_more_or_less(line: &str) -> Vec<String> {
    let is_cell = |character| "Qq._-·01X*♛♕".contains(character);
    let gap = [" | ", ", ", " ", "\t", ";", ","]
        .into_iter()
        .find(|gap| line.contains(gap))
        .unwrap_or("");
    let cells = line
        .char_indices()
        .filter(|&(_, character)| is_cell(character));
    let change = |(at, cell): (usize, char)| {
        let (before, after) = (&line[..at], &line[at + cell.len_utf8()..]);
        let less = after
            .strip_prefix(gap)
            .map(|after| format!("{before}{after}"));
        let is_a_word = gap.is_empty()
            || !before.ends_with(char::is_alphanumeric) && less.is_some() && !before.ends_with('.');
        is_a_word.then(|| [less, Some(format!("{before}{cell}{gap}{cell}{after}"))])
    };
    cells.filter_map(change).flatten().flatten().collect()
}

fn passes(text: &str, n: usize) -> bool {
    let problem = Problem::new(n).unwrap();
    read(text, n, None).is_ok_and(|boards| {
        boards
            .iter()
            .all(|board| crate::oracle::solves(&problem, board))
    })
}

proptest! {
    #![proptest_config(seeded(6))]

    #[test]
    fn no_grid_passes_with_a_cell_or_a_row_more_or_less(n in 4..=9_usize, seed: u64) {
        let boards = random_boards(n, 2, seed);
        for style in STYLES {
            let text = written(style, &boards);
            if !matches!(read(&text, n, Some(InputFormat::Grid)), Ok(read) if read == boards) {
                continue;
            }
            let lines = text.lines().collect_vec();
            let has_queen = |line: &str| line.contains(['Q', 'q', '♛', '♕', 'X', '*']) || line.len() >= n && line.contains('0') && line.contains('1') && !line.contains(':');
            for (index, line) in lines.iter().enumerate().filter(|(_, line)| has_queen(line)) {
                let with = |line: &str| [&lines[..index], &[line], &lines[index + 1..]].concat().join("\n") + "\n";
                let emptied = line.replace(['Q', 'q'], &String::from_iter(line.chars().find(|mark| "._-".contains(*mark))));
                let mut changed = with_a_cell_more_or_less(line.split("//").next().unwrap());
                if !line.contains('[') {
                    changed.extend([String::new(), format!("{line}\n{line}")]);
                    changed.extend((emptied.len() == line.len()).then(|| [format!("{line}\n{emptied}"), format!("{emptied}\n{line}")]).into_iter().flatten());
                }
                for text in changed.iter().map(|line| with(line)) {
                    prop_assert!(!passes(&text, n), "{}", text);
                }
            }
        }
    }

    #[test]
    fn no_vector_passes_with_another_length(n in 4..=9_usize, seed: u64) {
        let boards = random_boards(n, 2, seed);
        for (label, gap, [open, close]) in itertools::iproduct!(["", "queens: ", "Solution 3: ", "mine = "], ["", " ", ", "], [["", ""], ["[", "]"], ["(", ")"]]) {
            let line = |columns: &[String]| format!("{label}{open}{}{close}\n", columns.join(gap));
            let [first, second] = [0, 1].map(|board| from(1, &boards[board]).map(|column| column.to_string()).collect_vec());
            let shortest = if label.is_empty() && open.is_empty() { n / 2 + 1 } else { 0 };
            let others = (shortest..n).map(|length| second[..length].to_vec());
            for other in others.chain([[&second[..], &first[..1]].concat(), vec!["-1".to_owned(); n]]) {
                for text in [line(&first) + &line(&other), line(&other) + &line(&first)] {
                    // Above the first board, this is its heading.
                    let has_heading = text.starts_with(&format!("{open}1{close}\n"));
                    prop_assert!(has_heading || !passes(&text, n), "{}", text);
                }
            }
        }
    }

    #[test]
    fn a_line_end_inside_a_name_loses_no_board(n in 4..=9_usize, seed: u64) {
        let boards = random_boards(n, 2, seed);
        for style in STYLES {
            let text = written(style, &boards);
            let within_names = text.bytes().tuple_windows().positions(|(a, b)| a.is_ascii_alphabetic() && (b.is_ascii_alphanumeric() || b"_[(".contains(&b)));
            for text in within_names.map(|at| format!("{}\n{}", &text[..=at], &text[at + 1..])) {
                prop_assert!(!passes(&text, n) || read(&text, n, None).unwrap() == boards, "{}", text);
            }
        }
    }
}

#[test]
fn messages_name_the_real_cause() {
    let boxed = rows(&[0, 2, 4, 1, 3], "Q", " ", " | ")
        .map(|row| format!("| {row} |\n"))
        .join("");
    for (text, cause) in [
        (&*boxed, "sizes seem to be 5"),
        ("r1,r2,r3,r4\n", "there is no board of size 4"),
    ] {
        let error = read(text, 4, None).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn lists_longer_than_the_sample_are_read_to_their_end() {
    let boards = random_boards(12, 4000, 1);
    for style in STYLES {
        assert!(
            read(written(style, &boards), 12, None).unwrap() == boards,
            "{:?}",
            written(style, &boards[..1])
        );
    }
}

#[test]
fn a_board_of_the_wrong_shape_does_not_spoil_its_neighbours() {
    let first = vec![1, 3, 0, 2];
    let second = vec![2, 0, 3, 1];
    for text in [
        ".Q..\n...Q\nQ...\n..Q.\n\n.Q..\n...Q\nQ...\n\n..Q.\nQ...\n...Q\n.Q..\n",
        ".Q..\n...Q\nQ...\n..Q.\n\n.Q..\n...Q\nQ...\n..Q.\n....\n\n..Q.\nQ...\n...Q\n.Q..\n",
        ".Q..\n...Q\nQ...\n..Q.\n.Q..\n...Q.\nQ...\n..Q.\n..Q.\nQ...\n...Q\n.Q..\n",
        r#"[[".Q..","...Q","Q...","..Q."],[],["..Q.","Q...","...Q",".Q.."]]"#,
        r#"[[".Q..","...Q","Q...","..Q."],[".Q.."],["..Q.","Q...","...Q",".Q.."]]"#,
        "2 4 1 3\n2 4 1\n3 1 4 2\n",
        "2413\n241\n3142\n",
        "2 4 1 3\n2 4 1 -3\n3 1 4 2\n",
        "2 4 1 3\n2 4 1 99999999999999999999\n3 1 4 2\n",
    ] {
        assert_eq!(
            read(text, 4, None).unwrap(),
            [first.clone(), Vec::new(), second.clone()],
            "{text}"
        );
    }
}

#[test]
fn text_that_looks_like_a_board_is_never_skipped() {
    for (text, message) in [
        (
            "2 4 1 3\n3 1 4 two\n",
            "line 2: \"3 1 4 two\" looks like part of a board",
        ),
        (
            ".Q..\n...Q\nQ...\n..Q.\n\n..K.\nK...\n...K\n.K..\n",
            "line 6: \"..K.\" looks like part of a board",
        ),
        (
            ".Q..\n...Q\nQ...\n..Q.\n3 1 4 2\n",
            "line 5: \"3 1 4 2\" belongs to a board",
        ),
        ("1Q2/3Q/Q3/2Q1\n2K1/Q3/3Q/1Q2\n", "line 2"),
        (
            "2 4 1 3\n2 0 3 1\n",
            "line 1: the file reads equally well as vectors counted from 1 and as vectors counted from 0",
        ),
        (
            "[[\".Q..\",\"...Q\",\"Q...\",\"..Q.\"],",
            "line 1: the `[` here is never closed",
        ),
        ("[[[[[[[[[[[[[[[[[[[[", "nest more than 16 deep"),
        (
            "Traceback (most recent call last):\n  File \"q.py\", line 3, in <module>\n    place(1, 2)\nKeyError: (1, 2)\n",
            "no board",
        ),
        (
            "Exception in thread \"main\"\n\tat Main.main(String[] args)\n",
            "no board",
        ),
        ("// nothing\n", "no board"),
        (
            "1 .Q..\n2 ...Q\n2 Q...\n4 ..Q.\n",
            "its number or its border",
        ),
        (".Q..\n...Q\n####\nQ...\n..Q.\n", "a rule or a row"),
        (
            ".Q..\n.....\n...Q\nQ...\n..Q.\n",
            "line 2: this line may be a rule or a row",
        ),
        ("2,4,,1,3\n", "looks like part of a board"),
        ("2 4 1 3\n9  3 1 4 2\n", "line 2"),
        ("1 2 4 1 3\n3 3 1 4 2\n", "line 2"),
        ("x,x,x,x\n2,4,1,3\n", "line 1"),
    ] {
        let error = read(text, 4, None).unwrap_err().to_string();
        assert!(error.contains(message), "{text}: {error}");
    }
}

#[test]
fn naming_the_notation_settles_doubts() {
    assert_eq!(
        read("2 4 1 3\n2 0 3 1\n", 4, Some(InputFormat::Vector0)).unwrap(),
        [vec![], vec![2, 0, 3, 1]]
    );
    assert_eq!(
        read(
            ".Q..\n...Q\nQ...\n..Q.\n3 1 4 2\n",
            4,
            Some(InputFormat::Vector)
        )
        .unwrap(),
        [[2, 0, 3, 1]]
    );
}

#[test]
fn an_empty_list_is_blank_or_a_pair_of_brackets() {
    for text in [
        "",
        "\n \n",
        "[]",
        "[ ]\n",
        "\u{feff}[]\r\n",
        "Output: []",
        "Solutions\n[\n]",
    ] {
        assert_eq!(
            read(text, 3, None).unwrap(),
            Vec::<Board>::new(),
            "{text:?}"
        );
    }
}

/// Places to cut `board` at, once its first cell has begun: all near its start, and some further on.
fn inside_first_cells(board: &str) -> impl Iterator<Item = usize> {
    let has_labels = board.starts_with("  1 2") || board.starts_with('+');
    let lead_in = [
        "Solution 7: ",
        "Row 0: ",
        "Answer: 1",
        "12. ",
        "7    ",
        "q = ",
        "S = ",
        "x1 =",
        "q[0] =",
    ]
    .iter()
    .find(|lead| board.starts_with(**lead));
    let start = if has_labels {
        board.find('\n').unwrap() + 1
    } else {
        lead_in.map_or(0, |lead| lead.len())
    };
    (start + 1..board.len())
        .filter(move |&cut| board.is_char_boundary(cut) && (cut < start + 8 || cut % 23 == 0))
}

#[test]
fn a_header_may_have_any_names_and_lines_may_be_numbered() {
    for text in [
        "a1,a2,a3,a4\n2,4,1,3\n3,1,4,2\n",
        "Results\n\"row 1\";\"row 2\";\"row 3\";\"row 4\"\n2;4;1;3\n3;1;4;2\n",
        "id,Q1,Q2,Q3,Q4\n1,2,4,1,3\n2,3,1,4,2\n",
        ",0,1,2,3\n0,1,3,0,2\n1,2,0,3,1\n",
        "1 2 4 1 3\n2 3 1 4 2\n",
    ] {
        assert_eq!(
            read(text, 4, None).unwrap(),
            [[1, 3, 0, 2], [2, 0, 3, 1]],
            "{text}"
        );
    }
    // This is a solution of the next size, and no numbered one.
    assert!(
        read("0 2 4 1 3\n", 4, None)
            .unwrap_err()
            .to_string()
            .contains("sizes seem to be 5")
    );
}

#[test]
fn rarer_layouts_are_read_too() {
    for text in [
        "[\"1Q2/3Q/Q3/2Q1\", \"2Q1/Q3/3Q/1Q2\"]",
        "cols: 2413\ncols: 3142\n",
        "2E+00,4,1,3\n3,1,4,2\n",
        "0,1E+00,0,0\n0,0,0,1\n1,0,0,0\n0,0,1,0\n,,,\n0,0,1,0\n1,0,0,0\n0,0,0,1\n0,1,0,0\n",
        r#"[{"board":[2,4,1,3],"trace":[10,20,30]},{"board":[3,1,4,2],"trace":[]}]"#,
        "-1-\n0 1 0 0\n0 0 0 1\n1 0 0 0\n0 0 1 0\n\n-2-\n0 0 1 0\n1 0 0 0\n0 0 0 1\n0 1 0 0\n",
        "□■□□\n□□□■\n■□□□\n□□■□\n\n□□■□\n■□□□\n□□□■\n□■□□\n",
    ] {
        assert_eq!(
            read(text, 4, None).unwrap(),
            [[1, 3, 0, 2], [2, 0, 3, 1]],
            "{text}"
        );
    }
}
