//! One solution, and the reason why there is none.

use itertools::{Itertools, iproduct};
use proptest::prelude::*;
use queensat::internal::{Settings, Watch, explain};
use queensat::{Engine, Problem, Stop};

use crate::generators::*;
use crate::oracle;

fn seeded_with(seed: u64) -> Settings {
    Settings { seed: Some(seed), ..Settings::default() }
}

#[test]
fn plain_boards_are_solved_at_every_size_but_2_and_3() {
    for (n, settings) in
        iproduct!((1..=300).chain(20_000..20_006), [Settings::default(), seeded_with(1), seeded_with(u64::MAX)])
    {
        let problem = Problem::new(n).unwrap();
        match find(&problem, &settings) {
            Some(board) => assert!(oracle::solves(&problem, &board), "n={n}"),
            None => assert!(n == 2 || n == 3, "n={n}"),
        }
    }
}

#[test]
fn a_seed_fixes_the_board_and_seeds_reach_every_board() {
    let six = Problem::new(6).unwrap();
    let boards = (0..60).map(|seed| find(&six, &seeded_with(seed)).unwrap()).sorted().dedup().collect_vec();
    assert_eq!(boards, oracle::solutions(&six));
    for problem in [Problem::new(500).unwrap(), completion(60, 50, 1)] {
        assert_eq!(find(&problem, &seeded_with(7)), find(&problem, &seeded_with(7)));
        assert_ne!(find(&problem, &seeded_with(7)), find(&problem, &seeded_with(8)));
    }
}

#[test]
fn large_completions_are_solved() {
    for (n, open) in [(100, 50), (200, 160), (500, 400)] {
        let problem = completion(n, open, 3);
        assert!(oracle::solves(&problem, &find(&problem, &Settings::default()).unwrap()));
    }
}

/// These outlast the head start, so the race and the threads have work to do.
#[test]
fn hard_boards_get_the_same_verdict_in_every_way() {
    let mut verdicts = Vec::new();
    for seed in 0..6 {
        let problem = tight_problem(44, 7.3, seed);
        let exists = count(&problem, &Settings::using(Engine::Mrv)) > 0;
        for (engine, threads) in iproduct!([None, Some(Engine::Mrv)], [1, 3]) {
            let board = find(&problem, &on_threads(threads, Settings { engine, ..Settings::default() }));
            assert_eq!(board.map(|board| oracle::solves(&problem, &board)), exists.then_some(true), "seed {seed}");
        }
        verdicts.push(exists);
    }
    assert!(!verdicts.iter().all_equal());
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_solution_is_found_exactly_if_there_is_one(problem in problems(1..=9), threads in 1..4_usize, cube_rows in 1..8_usize) {
        let solutions = oracle::solutions(&problem);
        for engine in Engine::ALL.iter().copied().map(Some).chain([None]) {
            let board = find(&problem, &on_threads(threads, Settings { engine, cube_rows, ..Settings::default() }));
            prop_assert!(board.map_or(solutions.is_empty(), |board| solutions.contains(&board)));
        }
    }

    #[test]
    fn an_explanation_is_impossible_and_needs_all_of_its_parts(n in 1..=8_usize, seed: u64, queens in 0..3_usize) {
        let blocks = oracle::blocks(&tight_problem(n, 0.55 * n as f32, seed));
        let problem = oracle::problem(n, (0..queens).map(|i| ((seed as usize >> (8 * i)) % n, (seed as usize >> (8 * i + 4)) % n)), blocks);
        prop_assume!(oracle::solutions(&problem).is_empty());
        let cause = explain::minimal_cause(&problem, &Settings::default(), Watch::silent(&Stop::new())).unwrap().unwrap();
        let (queens, blocks) = (oracle::queens(&cause), oracle::blocks(&cause));
        prop_assert!(queens.is_subset(&oracle::queens(&problem)) && blocks.is_subset(&oracle::blocks(&problem)));
        prop_assert!(oracle::solutions(&cause).is_empty());
        let without = |squares: &oracle::Squares, square| squares - &[square].into();
        let smaller = queens.iter().map(|&queen| oracle::problem(n, without(&queens, queen), blocks.clone()));
        for smaller in smaller.chain(blocks.iter().map(|&block| oracle::problem(n, queens.clone(), without(&blocks, block)))) {
            prop_assert!(!oracle::solutions(&smaller).is_empty());
        }
    }
}

/// `mrv` finds the only solution during a turn of the race, and would find nothing after it.
#[test]
fn the_only_solution_is_found_whichever_side_of_the_race_has_it() {
    let text = "n = 19\ndiags = [[14, 0], [18, 0], [4, 1], [26, 1], [10, 0], [16, 0], [25, 1], [5, 1], \
                [12, 0], [24, 0], [11, 0], [8, 1]]";
    let problem = queensat::internal::read::read_problem(text.as_bytes(), None).unwrap().problem;
    for seed in 0..6 {
        let board = find(&problem, &seeded_with(seed)).unwrap_or_else(|| panic!("none with seed {seed}"));
        assert!(oracle::solves(&problem, &board));
    }
}
