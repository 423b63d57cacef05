//! `queensat generate`, which makes random problems with known answers.

use itertools::{Itertools, iproduct};
use queensat::Problem;

use crate::support::binary::{Sandbox, run};
use crate::support::oracle::{self, Squares};

/// The squares of `problem` that are neither blocked nor attacked by a pre-placed queen.
fn open_squares(problem: &Problem) -> Squares {
    let n = problem.n();
    let queens = oracle::queens(problem);
    let blocks = oracle::blocks(problem);

    iproduct!(0..n, 0..n)
        .filter(|square| !blocks.contains(square))
        .filter(|&square| !queens.iter().any(|&queen| oracle::attack(queen, square)))
        .collect()
}

#[test]
fn every_generated_answer_is_the_oracles() {
    for (family, n, answer, seed) in iproduct!(
        ["blocked", "diagonals", "completion"],
        [8, 9, 12],
        ["sat", "unsat", "unique"],
        0..3
    ) {
        let arguments = format!("generate {family} {n} --answer {answer} --seed {seed}");
        let text = run(&arguments).ok();
        assert!(text.contains(&format!("$ answer: {answer}\n")));

        let problem: Problem = text.parse().unwrap();
        let solutions = oracle::solutions(&problem).len();
        assert!(
            matches!(
                (answer, solutions),
                ("sat", 1..) | ("unsat", 0) | ("unique", 1)
            ),
            "{text}"
        );

        // A row or a column without an open square would make the problem trivial.
        let open = open_squares(&problem);
        let open_rows = open.iter().map(|&(row, _)| row).unique().count();
        let open_columns = open.iter().map(|&(_, column)| column).unique().count();
        assert_eq!([open_rows, open_columns], [n, n], "{text}");
    }
}

/// The blocked squares of one fixed random problem with this `answer`, on any number of threads.
fn blocks_for(answer: &str) -> Squares {
    let [on_one_thread, on_three] = [1, 3].map(|threads| {
        let arguments = format!("generate blocked 20 --answer {answer} --seed 4 -j {threads}");
        run(&arguments).ok()
    });
    assert_eq!(on_one_thread, on_three);

    oracle::blocks(&on_one_thread.parse().unwrap())
}

#[test]
fn one_constraint_parts_the_two_sides_of_the_threshold() {
    let sat = blocks_for("sat");
    let unsat = blocks_for("unsat");
    assert!(sat.is_subset(&unsat) && unsat.len() == sat.len() + 1);
}

#[test]
fn a_request_is_met_exactly_or_refused() {
    let text = run("generate blocked 8 --answer sat --constraints 55").ok();
    let problem: Problem = text.parse().unwrap();
    assert!(problem.blocks().len() == 55 && !oracle::solutions(&problem).is_empty());

    run("generate blocked 3 --answer sat").refuses("There may be no such problem");
    run("generate completion 8 --constraints 9").refuses("at most 8");
    run("generate blocked 1001").refuses("at most 1000");
}

#[test]
fn a_stopped_request_prints_no_problem() {
    let ran = run("generate blocked 90 --timeout 0.1")
        .exits(3)
        .says("from seconds to days");
    assert_eq!(ran.out, "");
}

#[test]
fn a_suite_comes_with_its_answers() {
    let sandbox = Sandbox::new();
    sandbox
        .run("generate diagonals 10 --instances 4 -o suite")
        .exits(0);

    let answers = sandbox.read("suite/answers.tsv");
    assert_eq!(answers.lines().count(), 5);
    assert_eq!(answers.matches("UNSAT").count(), 2);

    for line in answers.lines().skip(1) {
        let (file, answer) = line.split_once('\t').unwrap();
        let problem = sandbox.read(&format!("suite/{file}")).parse().unwrap();
        assert_eq!(oracle::solutions(&problem).is_empty(), answer == "UNSAT");
    }
}
