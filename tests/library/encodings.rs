//! The check of someone's formula, against another SAT solver and the oracle's list.

use batsat::{BasicSolver, Lit, SolverInterface, lbool};
use itertools::{Itertools, iproduct};
use oorandom::Rand32;
use proptest::prelude::*;
use queensat::check::{Checker, FormulaGrade, Mark};
use queensat::{Amo, Control, Encoding, Problem, Stop};

use crate::encoder::{Clauses, Textbook, lines};
use crate::generators::{problems, seeded};
use crate::oracle::{self, Squares};

fn is_satisfiable(clauses: impl IntoIterator<Item = Vec<i32>>) -> bool {
    add_and_solve(&mut BasicSolver::default(), clauses)
}

fn add_and_solve(solver: &mut BasicSolver, clauses: impl IntoIterator<Item = Vec<i32>>) -> bool {
    for clause in clauses {
        let mut clause = clause
            .iter()
            .map(|&lit| Lit::new(solver.var_of_int(lit.unsigned_abs() - 1), lit > 0))
            .collect();
        solver.add_clause_reuse(&mut clause);
    }
    solver.solve_limited(&[]) == lbool::TRUE
}

fn literals(queens: &Squares, n: usize) -> Vec<i32> {
    (1..)
        .zip(iproduct!(0..n, 0..n))
        .map(|(variable, square)| {
            if queens.contains(&square) {
                variable
            } else {
                -variable
            }
        })
        .collect()
}

fn allows(clauses: &[Vec<i32>], queens: &Squares, n: usize) -> bool {
    is_satisfiable(
        clauses
            .iter()
            .cloned()
            .chain(literals(queens, n).into_iter().map(|lit| vec![lit])),
    )
}

fn with_units(mut clauses: Clauses, problem: &Problem) -> Clauses {
    let variable = |(row, column)| (row * problem.n() + column + 1) as i32;
    clauses.extend(
        oracle::queens(problem)
            .into_iter()
            .map(|queen| vec![variable(queen)]),
    );
    clauses.extend(
        oracle::blocks(problem)
            .into_iter()
            .map(|block| vec![-variable(block)]),
    );
    clauses
}

fn exported(encoding: Encoding, problem: &Problem) -> Clauses {
    encoding
        .formula(problem)
        .unwrap()
        .clauses()
        .map(<[i32]>::to_vec)
        .collect()
}

/// Drops, adds or alters a clause. Many of these leave the formula right.
fn mutate(clauses: &mut Clauses, n: usize, random: &mut Rand32) {
    let variables = clauses
        .iter()
        .flatten()
        .map(|lit| lit.unsigned_abs())
        .max()
        .unwrap_or(1)
        .max((n * n) as u32);
    let [place, other] = [(); 2].map(|()| random.rand_range(0..clauses.len() as u32) as usize);
    let [a, b, c] = [variables, (n * n) as u32, variables + 1].map(|most| {
        random.rand_range(1..most + 1) as i32 * [-1, -1, 1][random.rand_range(0..3) as usize]
    });
    match random.rand_range(0..8) {
        0 | 1 if clauses.len() > 1 => drop(clauses.remove(place)),
        2 => clauses.push(vec![a, b]),
        3 => clauses.push(vec![a, b, c]),
        4 => clauses.push([clauses[place].clone(), clauses[other].clone()].concat()),
        5 => clauses[place].push(c),
        6 => clauses[place][0] *= -1,
        _ => clauses[place][0] = a,
    }
}

#[track_caller]
fn assert_graded_rightly(clauses: &Clauses, problem: &Problem, unique: bool) -> Mark {
    let n = problem.n();
    let grade = Checker::new(problem)
        .unique(unique)
        .variables((1..=(n * n) as i32).map(Some))
        .clauses(clauses)
        .unwrap();
    let solutions: Vec<Squares> = oracle::solutions(problem)
        .into_iter()
        .map(|board| board.into_iter().enumerate().collect())
        .collect();
    let blocking = solutions
        .iter()
        .map(|board| literals(board, n).into_iter().map(|lit| -lit).collect());
    let admits = is_satisfiable(clauses.iter().cloned().chain(blocking));
    let kept = solutions
        .iter()
        .filter(|board| allows(clauses, board, n))
        .collect_vec();
    let is_symmetry = |&symmetry: &usize| {
        [oracle::queens(problem), oracle::blocks(problem)]
            .iter()
            .all(|squares| oracle::image(squares, symmetry, n) == *squares)
    };
    let symmetries = (0..if unique { 8 } else { 1 })
        .filter(is_symmetry)
        .collect_vec();
    let kept_of_class = |board| {
        symmetries
            .iter()
            .map(|&symmetry| oracle::image(board, symmetry, n))
            .unique()
            .filter(|image| kept.contains(&image))
            .count()
    };
    let loses = solutions.iter().any(|board| kept_of_class(board) != 1);
    assert!(grade.is_finished());
    assert_eq!(
        (grade.admitted.is_some(), grade.lost.is_some()),
        (admits, loses),
        "{problem} {clauses:?}"
    );

    if let Some(bad) = &grade.admitted {
        let queens = bad
            .queens
            .iter()
            .map(|queen| (queen.row, queen.column))
            .collect();
        assert!(allows(clauses, &queens, n) && !solutions.contains(&queens));
    }
    if let Some(lost) = grade.lost.as_ref().filter(|lost| lost.twin.is_none()) {
        let queens = lost.solution.columns().enumerate().collect();
        let blamed = lost
            .clauses
            .iter()
            .map(|(line, _)| clauses[*line as usize - 1].clone())
            .collect_vec();
        assert!(solutions.contains(&queens) && !allows(&blamed, &queens, n));
        assert!(
            lost.clauses
                .iter()
                .map(|(_, literals)| literals)
                .eq(&blamed)
        );
    }
    grade.mark()
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn mutated_encodings_are_graded_as_brute_force_does(problem in problems(1..=6), is_plain: bool, seed: u64) {
        let n = problem.n();
        let problem = if is_plain { Problem::new(n).unwrap() } else { problem };
        let mut random = Rand32::new(seed);
        let textbook = iproduct!(Textbook::ALL, [0, n]).map(|(amo, skipped)| (with_units(amo.encode(n, lines(n).split_off(skipped)), &problem), false));
        let ours = iproduct!(Amo::ALL, [false, true]).map(|(&amo, unique)| (exported(Encoding::new().amo(amo).unique(unique).implied(seed % 2 == 0), &problem), unique));
        for (mut clauses, unique) in textbook.chain(ours) {
            prop_assert_eq!(assert_graded_rightly(&clauses, &problem, unique), Mark::Right);
            for _ in 0..3 {
                mutate(&mut clauses, n, &mut random);
                assert_graded_rightly(&clauses, &problem, unique);
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn both_ways_to_break_symmetry_leave_one_model_for_the_first_of_each_class(problem in problems(1..=8)) {
        for &way in queensat::SymmetryBreaking::ALL {
            let formula = Encoding::new().unique(true).symmetry_breaking(way).formula(&problem).unwrap();
            let mut solver = BasicSolver::default();
            let mut clauses = formula.clauses().map(<[i32]>::to_vec).collect_vec();
            let mut boards = Vec::new();
            while add_and_solve(&mut solver, clauses) {
                let model = (1..).zip(solver.get_model()).map(|(variable, &value)| if value == lbool::TRUE { variable } else { -variable }).collect_vec();
                boards.push(formula.decode(&model).unwrap().columns().collect_vec());
                clauses = vec![model.iter().map(|lit| -lit).collect()];
            }
            boards.sort();
            prop_assert_eq!(boards, oracle::classes(&problem), "{}", way);
        }
    }
}

fn grade(clauses: &Clauses, n: usize) -> FormulaGrade {
    Checker::new(&Problem::new(n).unwrap())
        .clauses(clauses)
        .unwrap()
}

#[test]
fn large_boards_need_no_list_and_no_pigeonhole_proof() {
    let n = 30;
    for (amo, skipped) in iproduct!(Textbook::ALL, [0, n]) {
        let lines = lines(n).split_off(skipped);
        let mut clauses = amo.encode(n, lines.clone());
        let right = grade(&clauses, n);
        assert_eq!((right.mark(), right.fragile), (Mark::Right, None));
        assert!(
            grade(&amo.encode(n, lines[..lines.len() - 1].to_vec()), n)
                .admitted
                .is_some()
        );
        clauses.push(vec![-1, -(n as i32 + 3)]);
        assert_eq!(
            grade(&clauses, n).lost.unwrap().clauses,
            [(clauses.len() as u64, vec![-1, -(n as i32 + 3)])]
        );
    }
}

#[test]
fn a_slip_at_any_place_of_a_long_line_is_found() {
    // The check tests 64 squares of a line at a time, so the slips are on both sides of that border.
    let n = 67;
    let column = &lines(n)[n + 30];
    let correct = Textbook::Sequential.encode(n, lines(n).split_off(n));
    assert_eq!(grade(&correct, n).mark(), Mark::Right);

    for row in [0, 63, 64, 65] {
        // This clause tells the column's chain of auxiliaries about a queen in this row.
        let queen = column[row];
        let is_link = |clause: &Vec<i32>| clause[0] == -queen && clause[1] > 0;
        let link = correct.iter().position(is_link).unwrap();

        let mut without_link = correct.clone();
        without_link.remove(link);
        assert!(grade(&without_link, n).admitted.is_some(), "row {row}");

        let mut with_both_signs = correct.clone();
        with_both_signs.push(vec![-queen, -correct[link][1]]);
        let lost = grade(&with_both_signs, n).lost.unwrap();
        assert_eq!(lost.solution.columns().nth(row), Some(30));
    }
}

#[test]
fn a_formula_that_is_right_only_at_small_sizes_is_called_fragile() {
    for n in [4, 9, 10] {
        let short_diagonals = [
            vec![2, n as i32 + 1],
            vec![(n * n - n) as i32, (n * n - 1) as i32],
        ];
        let clauses = Textbook::Sequential.encode(
            n,
            lines(n)
                .into_iter()
                .filter(|line| !short_diagonals.contains(line)),
        );
        let grade = grade(&clauses, n);
        assert_eq!(
            assert_graded_rightly(&clauses, &Problem::new(n).unwrap(), false),
            grade.mark()
        );
        assert_eq!(grade.fragile.is_some(), grade.mark() == Mark::Right);
        assert_eq!(grade.mark() == Mark::Right, n < 10);
    }
}

#[test]
fn the_numbering_is_detected() {
    let problem = oracle::problem(6, [(0, 1)], [(2, 0)]);
    let clauses = with_units(Textbook::Sequential.encode(6, lines(6)), &problem);
    let numberings: [fn(i32, i32) -> i32; 4] = [
        |row, column| 10 * row + column + 11,
        |row, column| 6 * row + column + 500,
        |row, column| 2 * (6 * row + column) + 1,
        |row, column| 6 * column + row + 1,
    ];
    for number in numberings {
        let rename = |&lit: &i32| {
            lit.signum()
                * if lit.abs() > 36 {
                    2 * lit.abs() + 1000
                } else {
                    number((lit.abs() - 1) / 6, (lit.abs() - 1) % 6)
                }
        };
        let renamed = clauses
            .iter()
            .map(|clause| clause.iter().map(rename).collect_vec());
        let grade = Checker::new(&problem).clauses(renamed).unwrap();
        assert_eq!(grade.mark(), Mark::Right, "{}", grade.numbering);
    }
}

#[test]
fn right_is_said_only_after_a_whole_argument() {
    // One auxiliary in every clause ties the board together, and changes nothing.
    let entangled = |n| {
        let clauses = Textbook::Pairwise.encode(n, lines(n));
        iproduct!(clauses, [9999, -9999])
            .map(|(clause, lit)| [clause, vec![lit]].concat())
            .collect_vec()
    };
    assert_eq!(grade(&entangled(7), 7).mark(), Mark::Right);
    let large = grade(&entangled(15), 15);
    let proved_half = "the formula allows only solutions";
    assert!(
        large.mark() == Mark::Unfinished && large.to_string().contains(proved_half),
        "{large}"
    );

    let (problem, stop) = (Problem::new(8).unwrap(), Stop::new());
    stop.stop();
    let stopped = Checker::new(&problem)
        .control(Control::new().stop_on(stop))
        .clauses(exported(Encoding::new(), &problem));
    assert_eq!(stopped.unwrap().mark(), Mark::Unfinished);
}
