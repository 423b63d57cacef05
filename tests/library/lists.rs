//! Verdicts on lists whose boards stand among other text. The expected answers are model-labelled.

use itertools::{Itertools, iproduct};
use queensat::check::{Checker, Mark};
use queensat::{Error, Problem};

const FOUR: &str = "2 4 1 3\n3 1 4 2\n";

/// A way to write a board.
type Style<'a> = &'a dyn Fn(&[usize]) -> String;

/// The mark of `text` as a list of some solutions, or `None` if it is refused.
fn mark(text: &str, n: usize) -> Option<Mark> {
    mark_by(Checker::new(&Problem::new(n).unwrap()), text)
}

/// The mark of `text` as a list of all solutions, or `None` if it is refused.
fn mark_all(text: &str, n: usize) -> Option<Mark> {
    mark_by(Checker::new(&Problem::new(n).unwrap()).all(true), text)
}

fn mark_by(checker: Checker, text: &str) -> Option<Mark> {
    match checker.list(text.as_bytes()) {
        Ok(grade) => Some(grade.mark()),
        Err(Error::Unreadable(_)) => None,
        Err(error) => panic!("{error}: {text}"),
    }
}

#[test]
fn no_board_passes_when_it_is_cut_short() {
    let boards = [
        [1, 3, 5, 0, 2, 4],
        [2, 5, 1, 4, 0, 3],
        [3, 0, 4, 1, 5, 2],
        [4, 2, 0, 5, 3, 1],
    ];
    let grid = |board: &[usize], queen, empty, gap| {
        let row = |&column| {
            (0..6)
                .map(|at| if at == column { queen } else { empty })
                .join(gap)
        };
        board.iter().map(row).join("\n")
    };
    let styles: [Style; 7] = [
        &|board| board.iter().map(|column| column + 1).join(""),
        &|board| board.iter().join(" "),
        &|board| format!("({})", board.iter().join(", ")),
        &|board| grid(board, "Q", ".", ""),
        &|board| grid(board, "Q", "-", " "),
        &|board| grid(board, "X", "_", " "),
        &|board| grid(board, "1", "0", " "),
    ];

    let headings = ["", "Solution #:\n", "Solution:\n", "[#]\n", "#\n"];

    for (style, heading, cut_board) in iproduct!(styles, headings, 0..4) {
        let whole = style(&boards[cut_board]);

        for length in 1..=whole.len() {
            let mut text = String::new();
            for (index, board) in boards.iter().enumerate() {
                let written = style(board);
                let end = if index == cut_board {
                    length
                } else {
                    written.len()
                };
                text += &heading.replace('#', &(index + 1).to_string());
                text += &format!("{}\n\n", &written[..end]);
            }
            text += "Done.\n";

            let passes = mark(&text, 6) == Some(Mark::Right);
            assert_eq!(passes, length == whole.len(), "{text}");
        }
    }
}

#[test]
fn a_parenthesis_of_other_text_does_not_complete_a_tuple() {
    let first = "1) (1, 3, 0, 2)\n";
    for rest in [
        "2) (\n3) (2, 0, 3, 1)\n",
        "2) (2\n3) (2, 0, 3, 1)\n",
        "2) (2, 0, 3,\n1) (2, 0, 3, 1)\n",
        "2) (2\nSolution 3) (2, 0, 3, 1)\n",
        "2) (2\nGoodbye :)\n",
        "2) (2\nGoodbye =)\n",
        "2) (2\nthat is all)\n",
        "Board(\nBoard(2, 0, 3, 1)\n",
    ] {
        assert_eq!(mark(&format!("{first}{rest}"), 4), None, "{rest}");
    }

    for text in [
        "1) (1, 3,\n 0, 2)\n2) (2, 0,\n 3, 1)\nGoodbye :)\n",
        "1) (1,\n 3,\n 0,\n 2)\n2) (2, 0, 3, 1)\n",
        "1) (1,\n\t3,\n\t0,\n\t2)\n2) (2, 0, 3, 1)\n",
        "Settings (\n  method=backtracking)\n[1, 3, 0, 2]\n[2, 0, 3, 1]\n",
        "(1,\n 3,\n 0,\n 2)\n(2,\n 0,\n 3,\n 1)\n",
        "lib.py:3: UserWarning: slow\n  warnings.warn(\n[1, 3, 0, 2]\n[2, 0, 3, 1]\n",
    ] {
        assert_eq!(mark_all(text, 4), Some(Mark::Right), "{text}");
    }
}

#[test]
fn a_lone_number_may_head_a_board_or_count_the_boards() {
    for text in [
        "[1]\n[2, 4, 1, 3]\n[2]\n[3, 1, 4, 2]\n",
        "[0]\n[1, 3, 0, 2]\n[1]\n[2, 0, 3, 1]\n",
        "Enter N: (1)\n(2, 4, 1, 3)\n(2)\n(3, 1, 4, 2)\n",
        "[1] [2, 4, 1, 3]\n[2] [3, 1, 4, 2]\n[Finished in 0.1s]\n",
        "4\n1\n2 4 1 3\n2\n3 1 4 2\n2\n",
        "2 4 1 3\n1\n3 1 4 2\n2\n",
        "Output:\n2\nSolution 1:\n2 4 1 3\nSolution 2:\n3 1 4 2\n",
        "Enter n: 1: 2 4 1 3\n2: 3 1 4 2\nTime: 1:05.25\n",
        "Output:\n2\nSolution:\n2 4 1 3\nSolution:\n3 1 4 2\n",
        "2\n2413\n3142\nTime (ms): 17\n",
    ] {
        assert_eq!(mark_all(text, 4), Some(Mark::Right), "{text}");
    }
    for text in [
        "[2, 4, 1, 3]\n[2]\n[3, 1, 4, 2]\n",
        "[1]\n[2, 4, 1, 3]\n[2]\n",
        "[1]\n[2, 4, 1, 3]\n[3]\n[3, 1, 4, 2]\n",
        "2 4 1 3\n1\n3 1 4 2\n",
        "No. 1\n2 4 1 3\nNo. 2\n2\nNo. 3\n3 1 4 2\n",
        "Enter n: Solution 1: 2413\nSolution 2: 3\n",
        "3\n2 4 1 3\n",
        "#1\n1\n#2\n3 1 4 2\n",
        "Board 1\n2\nBoard 2\n3 1 4 2\n",
        "Solution 0:\n1\nSolution 1:\n2 0 3 1\n",
        "Solution 1 of 2:\n2\nSolution 2 of 2:\n3 1 4 2\n",
        "1\n2\n2\n3 1 4 2\n",
        "Enter n: 0: 1 3 0 2\n1: 2\n",
        "Enter n: . Q\n\n. . Q .\nQ . . .\n. . . Q\n. Q . .\n",
        "Enter n: 1) 2\n2) 3 1 4 2\n",
    ] {
        assert_eq!(mark(text, 4), None, "{text}");
    }
    for text in [
        "1\n2 4 1 3\n",
        "Enter n: [1] [2, 4, 1, 3]\n",
        "Size: 4 4\nSolving: ...\n0 1 0 0\n0 0 0 1\n1 0 0 0\n0 0 1 0\n",
        "Choose a method:\n1\nSolution 1:\n2 4 1 3\nSolution 2:\n3 1 4 2\n",
    ] {
        assert_eq!(mark(text, 4), Some(Mark::Right), "{text}");
    }
    assert_eq!(
        mark(".Q..\n...Q\nQ...\n.\n", 4),
        mark(".Q..\n...Q\nQ...\n", 4)
    );
    assert_eq!(mark("168\n15863724\n", 8), None);
}

#[test]
fn a_complete_list_must_agree_with_its_total() {
    let totals = [
        "Total: #",
        "# solutions",
        "Found # distinct solutions.",
        "Solutions (all): #",
        "numSolutions: #",
        "# solution found",
        "#",
    ];
    for (total, count) in iproduct!(totals, [0, 1, 2, 3, 92]) {
        let total = total.replace('#', &count.to_string());
        let expected = (count == 2).then_some(Mark::Right);
        let numbered = "Count: 1\n2 4 1 3\nCount: 2\n3 1 4 2\n";

        for list in [FOUR, numbered] {
            for text in [format!("{list}{total}\n"), format!("{total}\n{list}")] {
                assert_eq!(mark_all(&text, 4), expected, "{text}");
            }
        }
    }
    assert_eq!(
        mark_all(r#"{"count": 3, "boards": [[2,4,1,3], [3,1,4,2]]}"#, 4),
        None
    );
    assert_eq!(mark_all("[]\nTotal: 1\n", 3), None);

    // A list that is wrong stays wrong, and a list of some solutions may give the full count.
    assert_eq!(mark_all("2 4 1 3\nTotal: 2\n", 4), Some(Mark::Wrong));
    assert_eq!(mark("2 4 1 3\nTotal: 2\n", 4), Some(Mark::Right));
}

#[test]
fn other_numbers_do_not_contradict_a_list() {
    for footer in [
        "Total time: 15 ms",
        "Time (ms): 17",
        "Tried 256 configurations",
        "Node count: 17",
        "Branch count: 17",
        "Total placements: 16",
        "Total queens: 4",
        "Invalid boards: 0",
        "Max solutions: 100",
        "Found 2 solutions out of 24 arrangements",
        "2 solutions, 1 unique solution",
        "Process finished with exit code 0",
    ] {
        assert_eq!(
            mark_all(&format!("{FOUR}{footer}\n"), 4),
            Some(Mark::Right),
            "{footer}"
        );
    }

    let problem = Problem::new(4).unwrap();
    let classes = |text| mark_by(Checker::new(&problem).unique(true), text);
    assert_eq!(classes("2 4 1 3\nTotal: 2 solutions\n"), Some(Mark::Right));
    assert_eq!(classes("2 4 1 3\nTotal: 3 solutions\n"), None);
}

#[test]
fn the_range_of_a_prompt_is_not_a_queen() {
    let lists = [
        "(1,2) (2,4) (3,1) (4,3)\n(1,3) (2,1) (3,4) (4,2)\n",
        "(1-2) (2-4) (3-1) (4-3)\n(1-3) (2-1) (3-4) (4-2)\n",
        "[[1,2], [2,4], [3,1], [4,3]]\n[[1,3], [2,1], [3,4], [4,2]]\n",
        FOUR,
    ];
    let prompts = [
        "",
        "Enter n: ",
        "Size (1-15): ",
        "Size (1-15)\n",
        "Size (1-15) [4]: ",
        "n (1-4)?\n",
        "n (1-15)>\n",
        "n [4-8]: 4\n",
    ];
    for (prompt, list) in iproduct!(prompts, lists) {
        let text = format!("{prompt}{list}");
        assert_eq!(mark_all(&text, 4), Some(Mark::Right), "{text}");
    }
}

#[test]
fn at_size_one_only_the_board_is_a_board() {
    let boards = [
        "Q",
        "[0]",
        "[1]",
        "[[1]]",
        "[[True]]",
        "[[\"Q\"]]",
        "(0, 0)",
        "{0: 0}",
        "Solution 1: 1",
    ];
    let others = [
        "n = 1",
        "Enter N: 1",
        "Size (1-15): 1",
        "Give the size:True",
        "True",
        "Total: 1",
        "Result: 1",
        "trying row 1 with [0]",
        "Press Q to quit",
        "Time (ms): 17",
    ];
    for other in others {
        assert_eq!(mark_all(&format!("{other}\n"), 1), None, "{other}");
        for board in boards {
            for text in [format!("{other}\n{board}\n"), format!("{board}\n{other}\n")] {
                assert_eq!(mark_all(&text, 1), Some(Mark::Right), "{text}");
            }
        }
    }

    assert_eq!(mark_all("1\nQ\n1\n", 1), Some(Mark::Right));
    assert_eq!(mark_all("1\n1\n", 1), None);
    assert_eq!(mark_all("[1] [0]\n", 1), None);
    assert_eq!(mark_all("Enter n: 1 0\n", 1), None);
    assert_eq!(mark_all("[0]\n[0]\n", 1), Some(Mark::Wrong));
    assert_eq!(mark_all("[0]\nTotal: 2\n", 1), None);
}

#[test]
fn a_queen_may_be_drawn_as_the_letter_o() {
    let drawn = |grid: &str, queen, empty| grid.replace('Q', queen).replace('.', empty);
    let correct = "|.|Q|.|.|\n|.|.|.|Q|\n|Q|.|.|.|\n|.|.|Q|.|\n";
    let wrong = "|Q|.|.|.|\n|.|.|.|Q|\n|Q|.|.|.|\n|.|.|Q|.|\n";

    for (queen, empty) in [
        ("O", " "),
        ("O", "."),
        ("o", "-"),
        ("O", "X"),
        ("X", "O"),
        ("Q", "O"),
    ] {
        assert_eq!(
            mark(&drawn(correct, queen, empty), 4),
            Some(Mark::Right),
            "{queen}{empty}"
        );
        assert_eq!(
            mark(&drawn(wrong, queen, empty), 4),
            Some(Mark::Wrong),
            "{queen}{empty}"
        );
    }
    for (queen, empty) in [("#", "."), ("#", " "), ("0", ".")] {
        assert_eq!(
            mark(&drawn(correct, queen, empty), 4),
            None,
            "{queen}{empty}"
        );
    }
}

#[test]
fn an_untouched_board_beside_a_denial_is_an_empty_list() {
    let boards = [
        "[0, 0, 0]\n[0, 0, 0]\n[0, 0, 0]",
        ". . .\n. . .\n. . .",
        "[-1, -1, -1]",
    ];
    for (denial, board) in iproduct!(["False", "Size? False", "Solution does not exist"], boards) {
        for text in [
            format!("{denial}\n{board}\n"),
            format!("{board}\n{denial}\n"),
        ] {
            assert_eq!(mark_all(&text, 3), Some(Mark::Right), "{text}");
        }
    }

    assert_eq!(
        mark(&format!("False\n{}", "0 0 0 0\n".repeat(4)), 4),
        Some(Mark::Wrong)
    );
    assert_eq!(mark("False\n[[0]]\n", 1), Some(Mark::Wrong));
    assert_eq!(mark("I could not do it\n0 0 0\n0 0 0\n0 0 0\n", 3), None);
    assert_eq!(mark("False\n1 0 0\n0 0 1\n0 0 0\n", 3), Some(Mark::Wrong));
}
