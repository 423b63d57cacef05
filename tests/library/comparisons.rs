//! Seeded comparisons with the oracle.
//!
//! They run twice: here with the real thresholds, and among the library's unit tests with the small
//! ones of `src/thresholds.rs`, where these boards reach the paths that are meant for large ones.

use itertools::{Itertools, iproduct};
use proptest::prelude::*;
use queensat::internal::Kernel;
use queensat::{Amo, Encoding, Engine, Problem, Search};

use crate::generators::*;
use crate::oracle;

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn all_engines_give_the_oracles_boards(problem in problems(1..=8), threads in 1..4_usize) {
        for (unique, expected) in [(false, oracle::solutions(&problem)), (true, oracle::classes(&problem))] {
            for (&engine, unsplit) in iproduct!(Engine::ALL, [false, true]) {
                let options = on_threads(threads, Options { unique, unsplit, ..Options::using(engine) });
                prop_assert_eq!(&list(&problem, &options), &expected, "{:?}", options);
                prop_assert_eq!(&list(&problem, &Options { sorted: true, ..options }), &expected, "{:?}", options);
                prop_assert_eq!(count(&problem, &options), expected.len() as u128, "{:?}", options);
            }
        }
    }

    #[test]
    fn every_encoding_gives_the_oracles_boards(problem in problems(1..=8), implied: bool, unsplit: bool) {
        for &amo in Amo::ALL {
            let options = Options { encoding: Encoding::new().amo(amo).implied(implied), unsplit, ..Options::default() };
            prop_assert_eq!(list(&problem, &options), oracle::solutions(&problem), "{}", amo);
        }
    }
}

/// Asserts that `engine` lists the oracle's boards, and that a limit gives the start of a list.
fn assert_streams_the_oracles_list(engine: Engine, problem: &Problem, unique: bool, limit: usize) {
    let expected = if unique {
        oracle::classes(problem)
    } else {
        oracle::solutions(problem)
    };
    let options = Options {
        unique,
        ..Options::using(engine)
    };
    let streamed = list(problem, &options);
    assert_eq!(streamed.iter().cloned().sorted().collect_vec(), expected);

    let first = limit.min(expected.len());
    let limited = Options {
        limit: Some(limit as u64),
        ..options
    };
    assert_eq!(list(problem, &limited), streamed[..first]);

    let sorted = Options {
        sorted: true,
        ..limited
    };
    assert_eq!(list(problem, &sorted), expected[..first]);
}

proptest! {
    #![proptest_config(seeded(12))]

    /// With the small thresholds, one SAT solver lists a board of size 11 without splitting it.
    /// That is slow, so this engine gets fewer cases. They have both sizes, with and without
    /// `unique`.
    #[test]
    fn streamed_lists_by_sat_are_the_oracles(
        problem in problems(10..=11),
        unique: bool,
        limit in 0..30_usize,
    ) {
        assert_streams_the_oracles_list(Engine::Sat, &problem, unique, limit);
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn streamed_lists_are_the_oracles(
        problem in problems(10..=11),
        unique: bool,
        limit in 0..30_usize,
    ) {
        for engine in [Engine::Backtrack, Engine::Mrv] {
            assert_streams_the_oracles_list(engine, &problem, unique, limit);
        }
    }

    #[test]
    fn shards_part_the_list(problem in problems(9..=11), parts in 2..6_u64, unique: bool) {
        let shard = |part| Options { shard: format!("{part}/{parts}").parse().ok(), unique, ..Options::using(Engine::Mrv) };
        let union = (1..=parts).flat_map(|part| list(&problem, &shard(part))).sorted().collect_vec();
        prop_assert_eq!(union, if unique { oracle::classes(&problem) } else { oracle::solutions(&problem) });
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_solution_is_found_exactly_if_there_is_one(problem in problems(1..=9), threads in 1..4_usize) {
        let solutions = oracle::solutions(&problem);
        for engine in Engine::ALL.iter().copied().map(Some).chain([None]) {
            let board = find(&problem, &on_threads(threads, Options { engine, ..Options::default() }));
            prop_assert!(board.map_or(solutions.is_empty(), |board| solutions.contains(&board)));
        }
    }

    #[test]
    fn an_explanation_is_impossible_and_needs_all_of_its_parts(n in 1..=8_usize, seed: u64, queens in 0..3_usize) {
        let blocks = oracle::blocks(&tight_problem(n, 0.55 * n as f32, seed));
        let problem = oracle::problem(n, (0..queens).map(|i| ((seed as usize >> (8 * i)) % n, (seed as usize >> (8 * i + 4)) % n)), blocks);
        prop_assume!(oracle::solutions(&problem).is_empty());
        let cause = Search::new(&problem).explain().unwrap().unwrap();
        let queens = oracle::queens(&cause);
        let blocks = oracle::blocks(&cause);
        prop_assert!(queens.is_subset(&oracle::queens(&problem)) && blocks.is_subset(&oracle::blocks(&problem)));
        prop_assert!(oracle::solutions(&cause).is_empty());
        let without = |squares: &oracle::Squares, square| squares - &[square].into();
        let smaller = queens.iter().map(|&queen| oracle::problem(n, without(&queens, queen), blocks.clone()));
        for smaller in smaller.chain(blocks.iter().map(|&block| oracle::problem(n, queens.clone(), without(&blocks, block)))) {
            prop_assert!(!oracle::solutions(&smaller).is_empty());
        }
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    /// A search that runs on past a solution finds nothing here.
    #[test]
    fn an_only_solution_is_found_and_its_absence_too(n in 11..=14_usize, seed: u64) {
        let (problem, board) = with_one_solution(n, seed);
        let impossible = problem.clone().with_blocks([(n / 2, board[n / 2])]).unwrap();
        let ways = [(1, None), (3, None), (1, Some(seed)), (1, Some(!seed))];
        for (engine, (threads, seed)) in iproduct!([None, Some(Engine::Mrv)], ways) {
            let options = on_threads(threads, Options { engine, seed, ..Options::default() });
            prop_assert_eq!(find(&problem, &options), Some(board.clone()), "{:?}", options);
            prop_assert_eq!(find(&impossible, &options), None, "{:?}", options);
        }
    }

    #[test]
    fn tight_boards_are_the_oracles(n in 9..=12_usize, open in 3.0..7.0_f32, seed: u64, threads in 1..4_usize) {
        let problem = tight_problem(n, open, seed);
        let expected = oracle::solutions(&problem);
        for engine in [Engine::Sat, Engine::Backtrack, Engine::Mrv] {
            let options = on_threads(threads, Options::using(engine));
            prop_assert_eq!(&list(&problem, &options).into_iter().sorted().collect_vec(), &expected);
            prop_assert_eq!(&list(&problem, &Options { sorted: true, ..options }), &expected);
            prop_assert_eq!(count(&problem, &options), expected.len() as u128);
        }
    }

    #[test]
    fn the_solutions_that_a_list_lacks_are_the_oracles(problem in problems(4..=9), kept in 0..5_usize) {
        let solutions = oracle::solutions(&problem);
        let (listed, lacking) = solutions.split_at(kept.min(solutions.len()));
        let text = listed.iter().map(|board| board.iter().join(" ") + "\n").join("");
        let grade = queensat::check::Checker::new(&problem).all(true).list(text.as_bytes()).unwrap();
        prop_assert_eq!(grade.findings, []);
        let missing = grade.missing.unwrap();
        let examples = missing.examples.iter().map(|board| board.columns().collect_vec()).collect_vec();
        prop_assert_eq!((missing.count, missing.is_exact), (lacking.len() as u128, true));
        prop_assert_eq!(examples, &lacking[..lacking.len().min(5)]);
    }

    #[test]
    fn the_iterator_and_the_crosscheck_agree_with_the_oracle(problem in problems(1..=10), threads in 1..4_usize) {
        let solutions = on_threads(threads, Options::default()).search(&problem).solutions().unwrap();
        let boards = solutions.map(|solution| solution.unwrap().columns().collect_vec()).sorted().collect_vec();
        prop_assert_eq!(boards, oracle::solutions(&problem));
        prop_assert!(queensat::crosscheck(&problem).unwrap().agrees());
    }

    /// With small thresholds, the tree and varisat take turns at one proof.
    #[test]
    fn every_lemma_of_a_proof_follows_from_those_before(problem in problems(5..=8), implied: bool) {
        use queensat::proof::{Certificate, ProofFormat};
        let encoding = Encoding::new().implied(implied);
        let certificate = Certificate::new(&Search::new(&problem).encoding(encoding), ProofFormat::Drat).unwrap();
        let mut proof = Vec::new();
        certificate.write_proof(&mut proof).unwrap();
        let proof = String::from_utf8(proof).unwrap();
        prop_assert_eq!(proof.lines().last(), Some("0"));
        prop_assert_eq!(certificate.solutions(), oracle::solutions(&problem).len());
        let mut formula = Vec::new();
        certificate.write_formula(&mut formula).unwrap();
        let formula = String::from_utf8(formula).unwrap();
        prop_assert_eq!(crate::generators::check_drat(&formula, &proof), Ok(()));
        // Unless unit propagation alone refutes the formula, the bare claim is no proof.
        prop_assert!(certificate.solutions() < 10 || crate::generators::check_drat(&formula, "0\n").is_err());
    }

    #[test]
    fn every_kernel_counts_as_the_oracle_does(problem in problems(1..=11), unsplit: bool) {
        let expected = oracle::solutions(&problem).len() as u128;
        for kernel in Kernel::available() {
            let options = Options { kernel: Some(kernel), unsplit, ..Options::using(Engine::Backtrack) };
            prop_assert_eq!(count(&problem, &options), expected, "{}", kernel.name());
        }
    }
}
