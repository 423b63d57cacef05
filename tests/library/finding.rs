//! One solution, and the reason why there is none.

use std::num::NonZeroUsize;

use itertools::{Itertools, iproduct};
use queensat::{Answer, Engine, Problem, Search};

use crate::generators::*;
use crate::oracle;

fn seeded_with(seed: u64) -> Options {
    Options {
        seed: Some(seed),
        ..Options::default()
    }
}

#[test]
fn plain_boards_are_solved_at_every_size_but_2_and_3() {
    for (n, options) in iproduct!(
        (1..=300).chain(20_000..20_006),
        [Options::default(), seeded_with(1), seeded_with(u64::MAX)]
    ) {
        let problem = Problem::new(n).unwrap();
        match find(&problem, &options) {
            Some(board) => assert!(oracle::solves(&problem, &board), "n={n}"),
            None => assert!(n == 2 || n == 3, "n={n}"),
        }
    }
}

#[test]
fn a_seed_fixes_the_board_and_seeds_reach_every_board() {
    let six = Problem::new(6).unwrap();
    let boards = (0..60)
        .map(|seed| find(&six, &seeded_with(seed)).unwrap())
        .sorted()
        .dedup()
        .collect_vec();
    assert_eq!(boards, oracle::solutions(&six));
    for problem in [Problem::new(500).unwrap(), completion(60, 50, 1)] {
        assert_eq!(
            find(&problem, &seeded_with(7)),
            find(&problem, &seeded_with(7))
        );
        assert_ne!(
            find(&problem, &seeded_with(7)),
            find(&problem, &seeded_with(8))
        );
    }
}

#[test]
fn large_completions_are_solved() {
    for (n, open) in [(100, 50), (200, 160), (500, 400)] {
        let problem = completion(n, open, 3);
        assert!(oracle::solves(
            &problem,
            &find(&problem, &Options::default()).unwrap()
        ));
    }
}

/// The boards of the seeds 20 and 21 outlast the head start of `mrv`, so the race and the threads
/// have work to do. The first of the two has a solution, and the second has none.
#[test]
fn hard_boards_get_the_same_verdict_in_every_way() {
    // One board is enough for the verdict. Counting them all would take most of the test's time.
    let first_board = Options {
        limit: Some(1),
        ..Options::using(Engine::Mrv)
    };

    let mut verdicts = Vec::new();
    for seed in (0..6).chain([20, 21]) {
        let problem = tight_problem(44, 7.3, seed);
        let exists = !list(&problem, &first_board).is_empty();
        verdicts.push(exists);

        for (engine, threads) in iproduct!([None, Some(Engine::Mrv)], [1, 3]) {
            let options = Options {
                engine,
                ..Options::default()
            };
            let board = find(&problem, &on_threads(threads, options));

            assert_eq!(board.is_some(), exists, "seed {seed}");
            if let Some(board) = board {
                assert!(oracle::solves(&problem, &board), "seed {seed}");
            }
        }
    }
    assert!(!verdicts.iter().all_equal());
}

/// `mrv` finds the only solution during a turn of the race, and would find nothing after it.
#[test]
fn the_only_solution_is_found_whichever_side_of_the_race_has_it() {
    let text = "n = 19\ndiags = [[14, 0], [18, 0], [4, 1], [26, 1], [10, 0], [16, 0], [25, 1], [5, 1], \
                [12, 0], [24, 0], [11, 0], [8, 1]]";
    let problem = queensat::read::problem(text.as_bytes(), None)
        .unwrap()
        .problem;
    for seed in 0..6 {
        let board =
            find(&problem, &seeded_with(seed)).unwrap_or_else(|| panic!("none with seed {seed}"));
        assert!(oracle::solves(&problem, &board));
    }
}

#[test]
fn a_shard_does_not_narrow_the_search() {
    let dark_squares = iproduct!(0..12, 0..12).filter(|(row, column)| (row + column) % 2 == 1);
    let problem = Problem::new(12).unwrap().with_blocks(dark_squares).unwrap();
    assert!(oracle::solutions(&problem).is_empty());

    let search = Search::new(&problem)
        .engine(Engine::Backtrack)
        .threads(NonZeroUsize::new(2).unwrap())
        .shard("1/2".parse().unwrap());
    assert!(matches!(search.find(), Ok(Answer::Impossible)));
}
