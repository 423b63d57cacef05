//! The public functions and types.

use std::io::{self, Write};

use queensat::*;

use crate::oracle;

#[test]
fn leetcode_51_gives_the_boards_in_order() {
    assert!(solve_n_queens(0).unwrap().is_empty());
    for n in 1..=10 {
        let row =
            |&column: &usize| format!("{}Q{}", ".".repeat(column), ".".repeat(n - 1 - column));
        let expected: Vec<Vec<_>> = oracle::solutions(&Problem::new(n).unwrap())
            .iter()
            .map(|board| board.iter().map(row).collect())
            .collect();
        assert_eq!(solve_n_queens(n).unwrap(), expected);
    }
}

#[test]
fn leetcode_52_gives_the_published_counts() {
    assert_eq!(total_n_queens(0).unwrap(), 0);
    for n in 1..=13 {
        assert_eq!(total_n_queens(n).unwrap(), oracle::SOLUTIONS[n - 1]);
    }
}

#[test]
fn bad_input_is_a_typed_error() {
    assert!(matches!(
        solve_n_queens(16),
        Err(Error::TooLarge {
            size: 16,
            limit: 15,
            ..
        })
    ));
    assert!(matches!(
        total_n_queens(33),
        Err(Error::TooLarge { limit: 32, .. })
    ));
    assert!(matches!(
        total_n_queens(usize::MAX),
        Err(Error::TooLarge { .. })
    ));
    assert!(matches!(Problem::new(0), Err(Error::EmptyBoard)));
    assert!(matches!(
        Problem::new(4).unwrap().with_queens([(0, 4)]),
        Err(Error::OffBoard {
            row: 0,
            column: 4,
            n: 4,
            ..
        })
    ));
    assert!(matches!(
        Problem::new(10_001).unwrap().with_blocks([(0, 0)]),
        Err(Error::TooLarge { limit: 10_000, .. })
    ));
    assert!(
        Problem::new(4)
            .unwrap()
            .with_blocks([(usize::MAX, 0)])
            .unwrap_err()
            .to_string()
            .contains("off the board")
    );
}

#[test]
fn each_kind_of_wrong_board_is_told_why() {
    let problem = oracle::problem(4, [(0, 1)], [(0, 2)]);
    for (queens, reason) in [
        (&[(0, 1), (1, 3), (2, 0)][..], "row 4 has no queen"),
        (
            &[(0, 1), (0, 3), (2, 0), (3, 2)],
            "the queens on (1,2) and (1,4) share a row",
        ),
        (
            &[(0, 1), (1, 3), (2, 1), (3, 2)],
            "the queens on (1,2) and (3,2) share a column",
        ),
        (
            &[(0, 1), (1, 0), (2, 3), (3, 2)],
            "the queens on (1,2) and (2,1) share a diagonal",
        ),
        (
            &[(0, 1), (0, 1), (2, 0), (3, 2)],
            "the queens on (1,2) and (1,2) share a square",
        ),
        (
            &[(0, 1), (1, 3), (2, 0), (3, 4)],
            "the queen on (4,5) is off the board",
        ),
        (
            &[(0, 2), (1, 0), (2, 3), (3, 1)],
            "there is a queen on the blocked square (1,3)",
        ),
    ] {
        assert_eq!(
            problem
                .check(queens.iter().copied())
                .unwrap_err()
                .to_string(),
            reason
        );
    }
    let error = oracle::problem(4, [(0, 1)], [])
        .check([(0, 2), (1, 0), (2, 3), (3, 1)])
        .unwrap_err();
    assert_eq!(
        error.to_string(),
        "the pre-placed queen on (1,2) is missing"
    );
}

#[test]
fn a_failed_write_of_a_formula_is_reported() {
    struct Full;
    impl Write for Full {
        fn write(&mut self, _: &[u8]) -> io::Result<usize> {
            Err(io::ErrorKind::StorageFull.into())
        }
        fn flush(&mut self) -> io::Result<()> {
            Ok(())
        }
    }
    assert!(matches!(
        Encoding::new().write_dimacs(&Problem::new(4).unwrap(), Full),
        Err(Error::Io(_))
    ));
}

/// The public types can be shared between threads, or this does not compile.
const _: fn() = || {
    fn shareable<T: Send + Sync + std::fmt::Debug>() {}
    shareable::<(
        Search,
        Problem,
        Solution,
        Stop,
        Error,
        Encoding,
        Progress,
        Answer,
    )>();
};

#[test]
fn what_is_displayed_reads_back() {
    fn reads_back<
        T: std::str::FromStr<Err = Error> + std::fmt::Display + std::fmt::Debug + PartialEq,
    >(
        value: T,
    ) {
        assert_eq!(value.to_string().parse::<T>().unwrap(), value);
    }
    Amo::ALL.iter().copied().for_each(reads_back);
    Engine::ALL.iter().copied().for_each(reads_back);
    reads_back(Square::new(0, 41));
    reads_back(Problem::new(5_000_000).unwrap());
    reads_back(oracle::problem(
        30,
        [(0, 0), (29, 3)],
        (0..30).map(|column| (0, column)),
    ));
    for n in [1, 4, 8, 300] {
        let Answer::Found(solution) = Search::new(&Problem::new(n).unwrap()).find().unwrap() else {
            panic!()
        };
        reads_back(solution);
    }
    assert_eq!(
        "2 4 1 3".parse::<Solution>().unwrap().to_string(),
        ".Q..\n...Q\nQ...\n..Q."
    );
    assert!(matches!(
        "1 2 3 4".parse::<Solution>(),
        Err(Error::NotASolution(_))
    ));
    assert!(
        "0,1".parse::<Square>().is_err()
            && "fast".parse::<Engine>().is_err()
            && "".parse::<Solution>().is_err()
    );
}

#[test]
fn the_canonical_boards_are_the_oracles_classes() {
    let problem = Problem::new(8).unwrap();
    let solutions = Search::new(&problem).solutions().unwrap();
    let canonical = std::collections::BTreeSet::from_iter(
        solutions.map(|solution| solution.unwrap().canonical()),
    );
    assert_eq!(
        Vec::from_iter(
            canonical
                .iter()
                .map(|board| Vec::from_iter(board.columns()))
        ),
        oracle::classes(&problem)
    );
}

#[test]
fn a_formula_has_the_clauses_of_the_file() {
    let problem = oracle::problem(9, [(1, 2)], [(4, 4)]);
    for &amo in Amo::ALL {
        let mut file = Vec::new();
        Encoding::new()
            .amo(amo)
            .write_dimacs(&problem, &mut file)
            .unwrap();
        let formula = Encoding::new().amo(amo).formula(&problem).unwrap();
        let line = |clause: &[i32]| {
            clause
                .iter()
                .map(|lit| format!("{lit} "))
                .collect::<String>()
                + "0\n"
        };
        let lines: String = formula.clauses().map(line).collect();
        let expected = format!(
            "p cnf {} {}\n{lines}",
            formula.variables(),
            formula.clauses().len()
        );
        assert!(String::from_utf8(file).unwrap().ends_with(&expected));
        assert_eq!(
            (formula.variable((1, 2)), formula.variable((0, 9))),
            (Some(12), None)
        );
        assert!(matches!(formula.decode([12]), Err(Error::NotASolution(_))));
    }
}

#[test]
fn no_reader_panics_on_a_size_of_zero() {
    use queensat::read;

    for text in ["", "1\n"] {
        assert!(read::variables(text.as_bytes(), 0).is_err());
        assert!(read::BoardReader::new(text.as_bytes(), 0, None).is_err());
    }
    assert!(read::square("a1", 0).is_err());
    assert!(read::count("n = 4: 2 solutions".as_bytes(), 0).is_err());
}
