//! How the report on a wrong formula leads to the mistake, and the advice for a wrong command.

use itertools::Itertools;
use serde_json::json;

use crate::support::binary::{Ran, Sandbox, feed};
use crate::support::encoder::{Clauses, Textbook, dimacs, lines};

fn pairwise(n: usize) -> Clauses {
    Textbook::Pairwise.encode(n, lines(n))
}

/// Checks `clauses` at size n, and asserts that they fail.
fn failure(n: usize, clauses: &Clauses) -> Ran {
    feed(&format!("check {n}"), dimacs(clauses)).exits(1)
}

/// The sequential encoding, in which the auxiliaries of a line begin after `last_used(line)`.
fn sequential_after(n: usize, last_used: impl Fn(&[i32]) -> i32) -> Clauses {
    let mut clauses = lines(n)[..n].to_vec();
    for line in lines(n) {
        let first = last_used(&line) + 1;
        for (auxiliary, (queen, next)) in (first..).zip(line.iter().tuple_windows()) {
            clauses.push(vec![-queen, auxiliary]);
            clauses.push(vec![-auxiliary, -next]);
            if auxiliary > first {
                clauses.push(vec![1 - auxiliary, auxiliary]);
            }
        }
    }
    clauses
}

#[test]
fn a_formula_without_a_model_is_called_unsatisfiable() {
    for n in [5, 8, 12] {
        // Every line, and so every diagonal, must have a queen.
        let exactly_one = [pairwise(n), lines(n)].concat();
        failure(n, &exactly_one)
            .prints("failed: the formula is unsatisfiable")
            .prints("For diagonals, encode \"at most one\"");
    }

    // This formula still allows the solution 3 1 4 2.
    let ran = failure(4, &[pairwise(4), vec![vec![-2]]].concat());
    assert!(!ran.out.contains("unsatisfiable") && !ran.out.contains("Hint"));

    // A formula for n=3 should be unsatisfiable.
    feed("check 3", dimacs(&pairwise(3))).exits(0);
}

#[test]
fn the_clauses_at_fault_are_shown_with_their_squares() {
    // Each of these excludes the solution 2 4 1 3, whose variables are 2, 8, 9 and 15.
    for (extra, line) in [
        (vec![vec![-2]], "-2 0: this forbids a queen on (1,2)"),
        (
            vec![vec![-2, -8]],
            "-2 -8 0: this forbids queens on both (1,2) and (2,4)",
        ),
        (
            vec![vec![3, 4, 5]],
            "3 4 5 0: this requires a queen on (1,3), (1,4) or (2,1)",
        ),
        (
            vec![vec![-2, 5]],
            "-2 5 0: a queen on (1,2) forces one on (2,1)",
        ),
        (
            vec![vec![-2, -8, 1, 3]],
            "0: queens on both (1,2) and (2,4) force one on (1,1) or (1,3)",
        ),
        (
            vec![vec![-2, 40], vec![-40, -8]],
            "-2 40 0: a queen on (1,2) forces variable 40\n\
             line 83: -40 -8 0: this forbids variable 40 together with a queen on (2,4)",
        ),
    ] {
        failure(4, &[pairwise(4), extra].concat()).prints(line);
    }
}

#[test]
fn auxiliaries_without_a_shared_pool_get_a_hint() {
    for n in [4, 8, 11] {
        let squares = (n * n) as i32;
        let pool = format!("IDPool(start_from={})", squares + 1);

        // Without a pool, PySAT numbers the auxiliaries from the largest variable of the line on.
        let after_line = sequential_after(n, |line| line[line.len() - 1]);
        failure(n, &after_line)
            .prints("auxiliary variables seem to have the same numbers as squares")
            .prints(&pool);

        // With a pool that starts too low, the auxiliaries of each row are the squares of the next.
        let in_next_row = |line: &[i32]| {
            if line[1] == line[0] + 1 {
                line[n - 1]
            } else {
                squares * line[0]
            }
        };
        failure(n, &sequential_after(n, in_next_row)).prints("the same numbers as squares");

        let after_board = sequential_after(n, |_| squares);
        failure(n, &after_board)
            .prints("seem to share auxiliary variables")
            .prints(&pool);
    }
}

#[test]
fn a_wrong_sign_or_broken_symmetry_is_not_blamed_on_auxiliaries() {
    let mut wrong_signs = pairwise(6);
    for clause in &mut wrong_signs[6..] {
        clause[1] *= -1;
    }
    assert!(!failure(6, &wrong_signs).out.contains("Hint"));

    let one_of_each_class = feed("encode 8 --unique", "").ok();
    assert!(
        !feed("check 8", one_of_each_class)
            .exits(1)
            .out
            .contains("Hint")
    );
}

#[test]
fn variables_that_start_at_zero_are_pointed_out() {
    let from_zero = |lit: &i32| lit - lit.signum();
    let clauses = pairwise(4)
        .iter()
        .map(|clause| clause.iter().map(from_zero).collect())
        .collect_vec();

    feed("check 4", dimacs(&clauses)).refuses("variables seem to start at 0");
    feed("check 4", dimacs(&clauses).replace("cnf 15", "cnf 16"))
        .exits(1)
        .prints("If your variables start at 0");
}

#[test]
fn a_table_whose_variables_are_in_no_clause_is_pointed_out() {
    let sandbox = Sandbox::new();
    sandbox.write("mine.cnf", dimacs(&pairwise(4)));
    sandbox.write("table", "2 3 4 5\n6 7 8 9\n10 11 12 13\n14 15 17 18\n");

    let hint = "the numbering gives variable 17 to the square (4,3), but that variable occurs in no \
        clause. In all, 2 squares have such a variable. Check that this is the numbering that your \
        encoder uses";
    sandbox
        .run("check 4 mine.cnf --variables table")
        .exits(1)
        .prints(hint);
    let report = sandbox
        .run("check 4 mine.cnf --variables table --json")
        .json();
    assert_eq!(report["hints"], json!([hint]));
}

#[test]
fn a_wrong_or_missing_size_gets_the_command_to_use() {
    let sandbox = Sandbox::new();
    for amo in Textbook::ALL {
        sandbox.write("mine.cnf", dimacs(&amo.encode(6, lines(6))));
        for arguments in [
            "mine.cnf",
            "mine.cnf 6",
            "4 mine.cnf",
            "7 mine.cnf",
            "30 mine.cnf",
        ] {
            let ran = sandbox
                .run(&format!("check {arguments}"))
                .says("queensat check 6 mine.cnf\n");
            assert_ne!(ran.code, 0);
        }
    }

    sandbox
        .run("check 7 mine.cnf --unique --queen 1,2")
        .says("queensat check 6 mine.cnf --queen 1,2 --unique");

    sandbox.write("boards.txt", "Found 92 solutions\n");
    sandbox
        .run("check boards.txt --count")
        .refuses("as in: queensat check 8 boards.txt --count");
}

#[test]
fn the_output_of_a_solver_is_sent_to_judge() {
    let model = "-1 2 -3 -4 -5 -6 -7 8 9 -10 -11 -12 -13 -14 15 -16";
    let sandbox = Sandbox::new();
    for output in [
        format!("c a solver\ns SATISFIABLE\nv {model} 0\n"),
        format!("SAT\n{model} 0\n"),
        format!("[{}]\n", model.replace(' ', ", ")),
    ] {
        for name in ["out.txt", "out.cnf"] {
            sandbox.write(name, &output);
            let command = format!("judge 4 {name}");
            sandbox.run(&format!("check 4 {name}")).refuses(&command);
            sandbox.run(&command).exits(0);
        }
    }
}
