//! Reading the count that a text states. The expected answers are model-labelled.

use itertools::iproduct;
use queensat::Problem;
use queensat::check::Checker;

fn read(text: &str, n: usize) -> Option<u128> {
    queensat::read::count(text.as_bytes(), n).ok()
}

fn read_after(label: &str, text: &str) -> Option<u128> {
    let problem = Problem::new(8).unwrap();
    let grade = Checker::new(&problem)
        .count_after(label)
        .count(text.as_bytes());
    grade.ok().map(|grade| grade.stated)
}

#[test]
fn a_count_is_read_only_where_the_text_says_which_number_it_is() {
    let count = |text: &str| queensat::read::count(text.as_bytes(), 8).ok();
    for text in [
        "92",
        "Found 92 solutions",
        "Input: n = 8\nOutput: 92\n",
        "n=8: 92",
        "The 8-queens problem has 92 distinct solutions (2057 nodes, 3 ms)",
        "Number of solutions for n = 8: 92\nTotal time: 12 ms\nnodes visited: 2057\n",
        "1 5 8 6 3 7 2 4\nSolution 2: 1 6 8 3 7 4 2 5\nTotal: 92",
        "Solutions found: 92, steps: 15720",
        "92\n0.003\n",
        "8\n92 solutions",
        "Solutions for 8: 92",
        "total_n_queens(8) = 92",
        "--- Solution 2 ---\nbacktracking: 92 solutions",
        "2026-12-25 20:11:21 found 92 solutions on the 8x8 board",
        "Solution 1\n1 Q . . . . . . .\nSolution 2:\n15863724\n(0, 4)\n92 solutions",
    ] {
        assert_eq!(count(text), Some(92), "{text}");
    }
    assert_eq!(count("14,200 solutions."), Some(14_200));
    for text in [
        "",
        "8 92",
        "92\n12\n",
        "92 solutions, 12 unique solutions",
        "nodes visited: 92",
        "Error 92",
        "-92",
        "92 ms",
        "found 0 of 92 solutions",
        "92 solutions\n-1",
        "9-queens: 92 solutions",
        ">= 92 solutions",
        "at least 92 solutions",
    ] {
        assert_eq!(count(text), None, "{text}");
    }
}

/// Ways to state a count, with `#` in its place.
const STATEMENTS: &[&str] = &[
    "#",
    "# solutions",
    "# SOLUTIONS",
    "# solution(s)",
    "Total: #",
    "Got: #",
    "s mc #",
    "Found # answers",
    "There are # distinct solutions.",
    "The number of solutions is #",
    "Solutions (with rotations): #",
    "solution_count=#",
    "Final count: #",
    "solutionCount = #",
    "Number of solution: #",
    "solutions=# node_count=2057",
    "Solutions (8): #",
    "count(8) is #",
    "totalNQueens(8) -> #",
    "Total for 8 was #",
    "Solutions: #\nBranch count: 1204\nDuplicates found: 0\nHeap size: 1024",
    "Total queens: 8\nTotal solutions: #",
    "# solutions (approx. 3 ms)",
    "# solutions (not counting symmetry)",
    "Got the expected # solutions",
    "Total # (12 unique)",
    "Solutions: # Nodes: 2057",
    "nodes: 2057 solutions: #",
    "2057 nodes # solutions",
    "# solutions in about 3 ms",
    "# ways so that the queens do not attack",
    "{\"solutions\": #, \"seconds\": 2}",
    "Expected solutions: 92, Got: #",
    "expected 92 got #",
    "expected 92 solutions\ngot #",
    "expected: 92 solutions\ngot: #",
    "# solutions (expected 92)",
    "Should be 92 but found #",
    "Looking for all 92 solutions\n#",
    "Output\n#\nExpected\n92",
    "Target: 92 solutions\nFound # results",
    "Tried 2057 placements\n# solutions",
];

#[test]
fn titles_prompts_and_footers_do_not_change_a_count() {
    let titles = [
        "",
        "CS 101 Homework 3\n",
        "$ python3 queens.py 8\n",
        "=== N-Queens 2026 ===\n",
        "Enter N:\n8\n",
        "Enter n (at least 4): 8\n",
        "Looking for solutions...\n",
    ];
    let footers = [
        "",
        "\n\nProcess finished with exit code 0\n",
        "\nProcess returned 0 (0x0)   execution time : 0.016 s\n",
        "\nTime (ms):\n17\n",
        "\nNode count: 2057\nTotal: 15720 recursive calls\n",
        "\nreal\t0m0.003s\n",
    ];
    // A wrong count must be read as it stands.
    for (title, statement, footer, count) in iproduct!(titles, STATEMENTS, footers, [92, 91, 0]) {
        let text = format!(
            "{title}{}{footer}",
            statement.replace('#', &count.to_string())
        );
        assert_eq!(read(&text, 8), Some(count), "{text}");
    }
}

#[test]
fn a_count_may_share_its_line_with_the_prompt() {
    let prompts = [
        "Enter N: ",
        "N? ",
        "n = ",
        "Board size: ",
        "How many queens? ",
        "size> ",
    ];
    for (prompt, answer) in iproduct!(prompts, ["92", "92 solutions", "Total: 92"]) {
        let text = format!("{prompt}{answer}\n");
        assert_eq!(read(&text, 8), Some(92), "{text}");
    }
    assert_eq!(read("Enter N: 4", 6), Some(4));
    assert_eq!(read("Board size: 2", 4), Some(2));
    assert_eq!(read("Enter N: 0\nTime taken: 3.24e-05", 3), Some(0));
    assert_eq!(read("Enter N: 0 1 0 0\nTotal: 2", 4), Some(2));
    assert_eq!(read("Enter N: 1 solution", 1), Some(1));

    // Here the number after the prompt may be what the user has typed.
    for text in ["n = 4", "Enter N: 4\n2", "Enter N: 4\nAnzahl: 2"] {
        assert_eq!(read(text, 6), None, "{text}");
    }
}

#[test]
fn a_count_that_equals_the_size_is_not_dropped() {
    assert_eq!(read("Found 4 solutions\nExpected 2 solutions", 4), Some(4));
    assert_eq!(read("Enter N: 4 solutions", 4), Some(4));
    assert_eq!(read("4", 4), Some(4));
    assert_eq!(read("4\n2", 4), Some(2));
    assert_eq!(read("Fall 2026\nN = 1 -> 1", 1), Some(1));
    for text in [
        "4 solutions\n2",
        "Total: 4\n2",
        ">>> Total 4\n2",
        "2\n4",
        "N = 4 -> 4\n2",
        "kept 4\nlevel 2",
    ] {
        assert_eq!(read(text, 4), None, "{text}");
    }
}

#[test]
fn boards_and_their_numbers_are_not_counts() {
    for text in [
        "1\n2 4 1 3\n2\n3 1 4 2\n2 solutions",
        "[1]\n2413\n[2]\n3142\nTotal: 2",
        "Answer 1:\n0100\n0001\n1000\n0010\nAnswer: 2",
        "Solutions: [[1, 3, 0, 2], [2, 0, 3, 1]]\n2",
        "2 solutions: 2 4 1 3, 3 1 4 2",
    ] {
        assert_eq!(read(text, 4), Some(2), "{text}");
    }
    assert_eq!(read("Solution 1:\n2 4 1 3\nSolution 2:\n3 1 4 2", 4), None);
    assert_eq!(read("0\nTotal: 1", 1), Some(1));
}

#[test]
fn the_only_number_is_the_count_unless_it_is_known_to_be_something_else() {
    for text in [
        "kept 92",
        "Es gibt 92 Lösungen",
        "共有92种解法",
        "./queens 8\nAnzahl: 92 (3 ms)",
    ] {
        assert_eq!(read(text, 8), Some(92), "{text}");
    }
    for text in [
        "tried 2057\nkept 92",
        "Homework 92",
        "File \"queens.py\", line 92",
        "Expected: 92",
        "expectedSolutions = 92",
        "Searching for 92 solutions...",
        "Missing solutions: 92",
        "max_solutions=92",
        "Total: 92\nFound only 88",
        "solutionCount = 88\nTotal: 92",
        "Expected output:\n92",
        "92 solutions expected",
    ] {
        assert_eq!(read(text, 8), None, "{text}");
    }
    assert_eq!(read("9,352", 9), None);
    assert_eq!(read("9\n9,352", 9), None);
    assert_eq!(read("Enter n: 92\nNodes: 8,192", 8), Some(92));
    assert_eq!(read("Process finished with exit code 0", 3), None);
    assert_eq!(read("Lab 2\nNo solution exists.", 4), Some(0));
}

#[test]
fn a_bound_or_a_negation_is_not_a_count() {
    for text in [
        "more than 92 solutions",
        "At Least 92 solutions",
        "UP TO 92 SOLUTIONS",
        "Solutions: about 92",
        "> 92 solutions",
        "≥ 92 solutions",
        "count != 92",
        "~92",
        "92+ solutions",
        "92 or more solutions",
        "92 solutions so far",
        "92 solutions (incomplete)",
        "Estimated count: 92",
        "c s approx arb int 92",
        "The count is not 92",
        "Couldn't find 92 solutions",
        "92 solutions were not found",
        "91 of 92 solutions",
        "91/92 solutions",
        "Found only 88 of the 92 solutions",
        "Failed to find 92 solutions",
        "between 90 and 92 solutions",
    ] {
        assert_eq!(read(text, 8), None, "{text}");
    }
}

#[test]
fn a_total_is_not_taken_for_the_number_of_classes() {
    let problem = Problem::new(8).unwrap();
    let checker = Checker::new(&problem).unique(true);
    assert!(checker.count("Total 92 (12 unique)".as_bytes()).is_err());
    assert_eq!(checker.count("Unique: 12".as_bytes()).unwrap().stated, 12);
}

#[test]
fn the_user_can_say_where_the_count_is() {
    for (label, text) in [
        ("kept", "tried 2057\nkept 92"),
        ("KEPT", "unkept 3, Kept: 92 of 2057"),
        ("Got:", "Got:\n\n92\n12"),
        ("n=8", "n=80: 1\nn=8: 92\nn=9: 352"),
        ("решений", "узловых: 2057\nрешений: 92"),
    ] {
        assert_eq!(read_after(label, text), Some(92), "{text}");
    }
    for (label, text) in [
        ("kept", "92 solutions"),
        ("kept", "kept 91\nkept 92"),
        ("kept", "kept none\n92"),
        ("kept", "kept > 92"),
        ("kept", "kept -92"),
        (" ", "92"),
    ] {
        assert_eq!(read_after(label, text), None, "{text}");
    }
}

#[test]
fn a_grade_quotes_its_line_or_the_part_around_the_count() {
    let problem = Problem::new(8).unwrap();
    let grade = |text: &str| Checker::new(&problem).count(text.as_bytes()).unwrap();

    let short = grade("Titel\n  Lösungen: 92\n");
    assert_eq!((short.line(), short.quote()), (2, "Lösungen: 92"));

    let long = grade(&format!("{0} Total: 92 {0}", "ö".repeat(500)));
    assert!(long.quote().starts_with("...ö") && long.quote().ends_with("ö..."));
    assert!(long.quote().contains("Total: 92"));
    assert_eq!(short, long);
}
