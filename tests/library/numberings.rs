//! Formulas whose squares are not variables 1 to n², row by row. The numbering is never given.

use itertools::{Itertools, iproduct};
use oorandom::Rand32;
use queensat::check::{Checker, FormulaGrade, Mark};
use queensat::{Encoding, Problem};

use crate::encoder::{Clauses, Textbook, dimacs, lines};
use crate::oracle;

/// `clauses` with `table[square]` for each square, and the auxiliary variables after the table's.
fn renamed(clauses: &Clauses, table: &[i32]) -> Clauses {
    let last = table.iter().max().unwrap();
    let rename = |&lit: &i32| {
        let variable = table.get(lit.unsigned_abs() as usize - 1).copied();
        lit.signum() * variable.unwrap_or(lit.abs() - table.len() as i32 + last)
    };
    clauses
        .iter()
        .map(|clause| clause.iter().map(rename).collect())
        .collect()
}

/// Sorts the literals of each clause and the clauses, so that their order tells nothing.
fn sorted(clauses: Clauses) -> Clauses {
    let sort = |clause: Vec<i32>| clause.into_iter().sorted().collect();
    clauses.into_iter().map(sort).sorted().collect()
}

/// Splits each clause of several positive literals in two, so that no clause shows a row.
fn without_row_clauses(clauses: Clauses) -> Clauses {
    let mut last = clauses.iter().flatten().map(|lit| lit.abs()).max().unwrap();
    let mut split = Vec::new();
    for clause in clauses {
        if clause.len() > 2 && clause.iter().all(|&lit| lit > 0) {
            last += 1;
            split.push([&clause[..2], &[last]].concat());
            split.push([&clause[2..], &[-last]].concat());
        } else {
            split.push(clause);
        }
    }
    split
}

/// The numbers that the names `q_0_0`, `q_0_1`, `q_0_10` and so on get when they are sorted as text.
fn string_order(n: usize) -> Vec<i32> {
    let names = iproduct!(0..n, 0..n)
        .map(|(row, column)| format!("q_{row}_{column}"))
        .collect_vec();
    let in_order = names.iter().sorted().collect_vec();
    names
        .iter()
        .map(|name| in_order.binary_search(&name).unwrap() as i32 + 1)
        .collect()
}

fn random_order(n: usize, seed: u64) -> Vec<i32> {
    let mut random = Rand32::new(seed);
    (1..=(n * n) as i32)
        .sorted_by_cached_key(|_| random.rand_u32())
        .collect()
}

fn grade(clauses: &Clauses, problem: &Problem) -> FormulaGrade {
    Checker::new(problem).clauses(clauses).unwrap()
}

#[test]
fn a_correct_formula_fails_under_no_numbering() {
    for (n, amo) in iproduct!([4, 6, 8, 16], Textbook::ALL) {
        let problem = Problem::new(n).unwrap();
        let clauses = amo.encode(n, lines(n));

        let usual = (1..=(n * n) as i32).collect_vec();
        let mut two_swapped = usual.clone();
        two_swapped.swap(1, 2);
        let from_two = usual.iter().map(|variable| variable + 1).collect();
        let hundreds =
            iproduct!(1..=n as i32, 1..=n as i32).map(|(row, column)| 100 * row + column);

        for table in [
            two_swapped,
            from_two,
            hundreds.collect(),
            string_order(n),
            random_order(n, 1),
        ] {
            let clauses = renamed(&clauses, &table);
            // The row clauses list their squares from left to right, and so show the numbering.
            assert_eq!(
                grade(&clauses, &problem).mark(),
                Mark::Right,
                "{amo:?} {table:?}"
            );

            for hidden in [sorted(clauses.clone()), without_row_clauses(clauses)] {
                let grade = grade(&hidden, &problem);
                assert_ne!(grade.mark(), Mark::Wrong, "{amo:?} {table:?}: {grade}");
            }
        }
    }
}

#[test]
fn a_shuffled_export_does_not_fail() {
    for (n, seed, unique) in iproduct!([4, 5, 8, 20], 0..3, [false, true]) {
        let problem = Problem::new(n).unwrap();
        let formula = Encoding::new()
            .unique(unique)
            .shuffle(seed)
            .formula(&problem)
            .unwrap();
        let grade = Checker::new(&problem)
            .unique(unique)
            .clauses(formula.clauses())
            .unwrap();
        assert_ne!(grade.mark(), Mark::Wrong, "n={n}, seed {seed}: {grade}");
    }
}

#[test]
fn a_wrong_formula_fails_under_any_order_of_its_squares() {
    for n in [5, 6, 8] {
        let problem = Problem::new(n).unwrap();
        let without_diagonals = Textbook::Sequential.encode(n, lines(n)[..2 * n].to_vec());
        for seed in 0..3 {
            let clauses = sorted(renamed(&without_diagonals, &random_order(n, seed)));
            assert_eq!(
                grade(&clauses, &problem).mark(),
                Mark::Wrong,
                "n={n}, seed {seed}"
            );
        }
    }
}

#[test]
fn models_are_counted_even_if_propagation_shows_nothing() {
    let problem = Problem::new(6).unwrap();
    let correct = Textbook::Pairwise.encode(6, lines(6));
    let without_one_solution = [correct.clone(), vec![vec![-2]]].concat();

    for (clauses, mark) in [
        (correct, Mark::Unfinished),
        (without_one_solution, Mark::Wrong),
    ] {
        // Each pair is forbidden only through both values of one auxiliary variable.
        let mut blunt = clauses[..6].to_vec();
        for (clause, lit) in iproduct!(&clauses[6..], [37, -37]) {
            blunt.push([&clause[..], &[lit, 38]].concat());
            blunt.push([&clause[..], &[lit, -38]].concat());
        }
        let hidden = sorted(renamed(&blunt, &random_order(6, 1)));
        assert_eq!(grade(&hidden, &problem).mark(), mark);
    }
}

#[test]
fn a_formula_that_is_wrong_in_both_directions_fails_at_any_size() {
    for (n, amo) in iproduct!([8, 20], Textbook::ALL) {
        let problem = Problem::new(n).unwrap();

        // The last square of the main diagonal is one too far to the left.
        let mut slipped = lines(n);
        *slipped[2 * n + n - 2].last_mut().unwrap() -= 1;

        let mut without_first_row = amo.encode(n, lines(n)).split_off(1);
        without_first_row.push(vec![-2]);

        for clauses in [amo.encode(n, slipped), without_first_row] {
            for clauses in [without_row_clauses(clauses.clone()), clauses] {
                let grade = grade(&clauses, &problem);
                assert!(grade.admitted.is_some() && grade.lost.is_some(), "{grade}");
                assert_eq!(grade.mark(), Mark::Wrong, "n={n}, {amo:?}: {grade}");
            }
        }
    }
}

#[test]
fn a_formula_fails_whatever_its_variables_if_only_one_of_it_and_the_problem_is_satisfiable() {
    let (three, four) = (Problem::new(3).unwrap(), Problem::new(4).unwrap());
    assert_eq!(grade(&vec![vec![90, 91]], &three).mark(), Mark::Wrong);
    assert_eq!(grade(&vec![vec![90], vec![-90]], &four).mark(), Mark::Wrong);
    assert_eq!(grade(&vec![vec![90, 91]], &four).mark(), Mark::Unfinished);
}

#[test]
fn a_pre_placed_queen_may_be_numbered_column_by_column() {
    let problem = oracle::problem(6, [(0, 1)], []);
    let with_unit = |unit| [Textbook::Pairwise.encode(6, lines(6)), vec![vec![unit]]].concat();

    let transposed = grade(&with_unit(7), &problem);
    assert_eq!(transposed.mark(), Mark::Right);
    assert!(
        transposed
            .to_string()
            .contains("variables 1, 7, ..., 31 in the first row")
    );

    // The mirror image has as many solutions, and the corner has none.
    assert_eq!(grade(&with_unit(5), &problem).mark(), Mark::Unfinished);
    assert_eq!(grade(&with_unit(1), &problem).mark(), Mark::Wrong);
}

#[test]
fn comments_that_name_every_square_give_the_numbering() {
    let (n, table) = (6, random_order(6, 2));
    let problem = Problem::new(n).unwrap();
    let correct = Textbook::Sequential.encode(n, lines(n));
    let wrong = [&correct[1..], &[vec![-2]]].concat();

    for (first, (clauses, mark)) in
        iproduct!([0, 1], [(&correct, Mark::Right), (&wrong, Mark::Wrong)])
    {
        let mut text = dimacs(&without_row_clauses(renamed(clauses, &table)));
        text += "c 37 at-most-1!0\n";
        for ((row, column), variable) in iproduct!(first..first + n, first..first + n).zip(&table) {
            text += &format!("c {variable} q_{row}_{column}\n");
        }

        let grade = Checker::new(&problem).formula(text.as_bytes()).unwrap();
        assert_eq!(grade.mark(), mark);
        assert!(grade.numbering.contains("comments"));
    }
}

#[test]
fn comments_say_which_number_is_the_row() {
    let mut text = dimacs(&Textbook::Pairwise.encode(4, lines(4))) + "5 0\n";
    for (variable, (row, column)) in (1..).zip(iproduct!(0..4, 0..4)) {
        text += &format!("c {variable} q_{row}_{column}\n");
    }

    for (queen, mark) in [((1, 0), Mark::Right), ((0, 1), Mark::Wrong)] {
        let problem = oracle::problem(4, [queen], []);
        let grade = Checker::new(&problem).formula(text.as_bytes()).unwrap();
        assert_eq!(grade.mark(), mark);
    }
}
