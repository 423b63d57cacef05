//! Every engine, under every plan of the driver.

use itertools::{Itertools, iproduct};
use queensat::internal::Unstable;
use queensat::{Engine, Problem};

use crate::generators::*;
use crate::oracle::{self, CLASSES, SOLUTIONS};

#[test]
fn every_engine_finds_the_published_counts() {
    for (engine, largest) in [
        (Engine::Sat, 13),
        (Engine::Backtrack, 14),
        (Engine::Mrv, 13),
        (Engine::Permutation, 10),
    ] {
        for (n, unique) in iproduct!(1..=largest, [false, true]) {
            let problem = Problem::new(n).unwrap();
            let options = Options {
                unique,
                ..Options::using(engine)
            };
            let published = if unique {
                CLASSES[n - 1]
            } else {
                SOLUTIONS[n - 1]
            };
            assert_eq!(
                count(&problem, &options),
                published,
                "{engine} counting n={n}, unique: {unique}"
            );
            assert_eq!(
                list(&problem, &options).iter().unique().count() as u128,
                published,
                "{engine} listing n={n}"
            );
        }
    }
}

#[test]
fn the_table_of_published_counts_is_the_published_one() {
    for n in 1..=SOLUTIONS.len() {
        let published = |unique| Problem::new(n).unwrap().published_count(unique);
        assert_eq!(
            (published(false), published(true)),
            (Some(SOLUTIONS[n - 1]), Some(CLASSES[n - 1]))
        );
    }
}

#[test]
fn the_order_does_not_depend_on_the_threads() {
    for (engine, problem) in iproduct!(
        [Engine::Sat, Engine::Backtrack, Engine::Mrv],
        [Problem::new(12).unwrap(), tight_problem(20, 7.0, 1)]
    ) {
        let lists =
            [1, 2, 7].map(|threads| list(&problem, &on_threads(threads, Options::using(engine))));
        assert!(!lists[0].is_empty() && lists.iter().all_equal(), "{engine}");
    }
}

#[test]
fn unsplit_sat_is_one_solver_and_one_call_for_each_solution_and_the_last() {
    let options = Options {
        unsplit: true,
        ..Options::using(Engine::Sat)
    };
    let (problem, report) = (Problem::new(8).unwrap(), std::sync::OnceLock::new());
    let search = options
        .search(&problem)
        .on_report(|taken| report.set(taken).unwrap());
    assert_eq!(search.count().unwrap().complete(), Some(92));
    let statistics = report.get().unwrap().statistics;
    assert_eq!(
        (
            statistics.cubes,
            statistics.variables,
            statistics.clauses,
            statistics.solver_calls
        ),
        (1, 64, 744, 93)
    );
}

#[test]
fn tight_boards_are_listed_whole_and_in_order() {
    for (engine, seed) in iproduct!([Engine::Sat, Engine::Backtrack, Engine::Mrv], 0..4) {
        let problem = tight_problem(18, 7.0, seed);
        let expected = oracle::solutions(&problem);
        let sorted = Options {
            sorted: true,
            ..Options::using(engine)
        };
        assert_eq!(list(&problem, &sorted), expected);
        assert_eq!(
            list(
                &problem,
                &Options {
                    limit: Some(2),
                    ..sorted
                }
            ),
            expected[..expected.len().min(2)]
        );
        assert_eq!(
            count(&problem, &Options::using(engine)),
            expected.len() as u128
        );
    }
}

#[test]
fn boards_wider_than_a_word_are_completed_in_every_way() {
    for (engine, (n, open)) in iproduct!(
        [Engine::Sat, Engine::Mrv],
        [(33, 14), (64, 20), (65, 20), (130, 22)]
    ) {
        let problem = completion(n, open, n as u64);
        let expected = oracle::solutions(&problem);
        assert_eq!(
            list(&problem, &Options::using(engine))
                .into_iter()
                .sorted()
                .collect_vec(),
            expected
        );
        assert_eq!(
            count(&problem, &Options::using(engine)),
            expected.len() as u128
        );
    }
}

/// Too many open rows for attack masks, and few enough solutions to list: only the first rows have
/// a choice.
#[test]
fn mrv_lists_a_large_board_as_sat_does() {
    let n = 140;
    let board = find(
        &Problem::new(n).unwrap(),
        &Options {
            seed: Some(5),
            ..Options::default()
        },
    )
    .unwrap();
    let is_open =
        |row: usize, column| board[row] == column || row < 9 && board[..9].contains(&column);
    let problem = oracle::problem(
        n,
        [],
        iproduct!(0..n, 0..n).filter(|&(row, column)| !is_open(row, column)),
    );
    let forced = oracle::problem(n, board.iter().copied().enumerate().skip(9), []);
    for engine in [Engine::Sat, Engine::Mrv] {
        assert_eq!(
            list(
                &problem,
                &Options {
                    sorted: true,
                    unsplit: true,
                    ..Options::using(engine)
                }
            ),
            oracle::solutions(&forced)
        );
    }
}

#[test]
fn large_open_boards_give_their_first_solutions() {
    for engine in [Engine::Sat, Engine::Mrv] {
        let problem = Problem::new(90).unwrap();
        let boards = list(
            &problem,
            &Options {
                limit: Some(20),
                ..Options::using(engine)
            },
        );
        assert_eq!(
            boards
                .iter()
                .filter(|board| oracle::solves(&problem, board))
                .unique()
                .count(),
            20
        );
    }
}

#[test]
fn a_completion_is_limited_by_its_open_rows() {
    let problem = completion(2_550, 10, 1);
    let expected = oracle::solutions(&problem);
    for engine in [Engine::Sat, Engine::Mrv] {
        assert!(
            list(
                &problem,
                &Options {
                    sorted: true,
                    ..Options::using(engine)
                }
            ) == expected,
            "{engine}"
        );
        assert_eq!(
            count(&problem, &Options::using(engine)),
            expected.len() as u128
        );
    }
    for open in [0, 1_000] {
        let problem = completion(10_000, open, 2);
        assert!(oracle::solves(
            &problem,
            &find(&problem, &Options::default()).unwrap()
        ));
    }
}

#[test]
fn the_classes_of_a_large_board_begin_to_come_at_once() {
    use queensat::{Engine, Problem, Search};

    let centre_queen = Problem::new(33).unwrap().with_queens([(16, 16)]).unwrap();
    let plain = [33, 40, 100].map(|n| Problem::new(n).unwrap());

    for problem in plain.iter().chain([&centre_queen]) {
        // The limit only keeps a search that finds nothing from blocking the suite.
        let search = Search::new(problem).timeout(std::time::Duration::from_secs(200));
        let search = search.engine(Engine::Mrv).unique(true).limit(20);

        let mut first_members = std::collections::HashSet::new();
        for solution in search.solutions().unwrap() {
            let queens = solution.unwrap().columns().enumerate().collect();
            let images =
                (0..8).map(|symmetry| crate::oracle::image(&queens, symmetry, problem.n()));
            assert_eq!(images.min().as_ref(), Some(&queens));
            first_members.insert(queens);
        }
        assert_eq!(first_members.len(), 20);
    }
}
