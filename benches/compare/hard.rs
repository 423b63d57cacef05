//! Boards with few open squares: `mrv` beside clasp and cadical.

use std::fs::{self, File};
use std::path::Path;

use itertools::{Itertools, iproduct};
use queensat::Problem;
use queensat::read::problem as read_problem;
use queensat::write::Picture;

use crate::measure::*;

/// Ten generated boards at the threshold, half of them with a solution.
pub fn generated() {
    run(queensat("generate blocked 40 --instances 10 -o generated"));
    folder(&scratch().join("generated"));
}

/// Checks every instance that `answers.tsv` in `folder` lists. Its second column is `SAT`, `UNSAT`
/// or, for a family of excluded diagonals, the largest satisfiable number of them.
pub fn folder(folder: &Path) {
    let answers = fs::read_to_string(folder.join("answers.tsv")).expect("cannot read answers.tsv");
    let mut instances = Vec::new();
    let mut family_seconds = Vec::new();
    for (name, answer) in answers
        .lines()
        .skip(1)
        .filter_map(|line| line.split_once('\t'))
    {
        let read = |diagonals| {
            read_problem(File::open(folder.join(name)).unwrap(), diagonals)
                .unwrap()
                .problem
        };
        match answer.parse() {
            Err(_) => instances.push((read(None), answer == "SAT")),
            Ok(last) => {
                family_seconds.extend([(last, 0), (last + 1, 1)].map(|(diagonals, code)| {
                    save(&read(Some(diagonals)));
                    let cost = run(queensat("find board.txt -j 1"));
                    assert_eq!(cost.code, code, "{name} with {diagonals} diagonals");
                    cost.cpu
                }))
            }
        }
    }
    if let Some(slowest) = family_seconds.iter().copied().reduce(f64::max) {
        let count = family_seconds.len();
        let total = seconds(family_seconds.iter().sum());
        println!(
            "\nAll {count} answers match answers.tsv. They take {total} CPU seconds in total, \
             and the slowest takes {} CPU seconds.",
            seconds(slowest)
        );
    }
    if !instances.is_empty() {
        compare("Solving the problems", instances.into_iter());
    }
}

fn compare(title: &str, instances: impl Iterator<Item = (Problem, bool)>) {
    let mut count = 0;
    let mut totals = [0.0; 4];
    for (problem, is_satisfiable) in instances {
        save(&problem);
        fs::write(
            scratch().join("board.cnf"),
            pairwise_formula_of_open_squares(&problem),
        )
        .unwrap();
        let ours = ["--engine mrv", ""]
            .map(|engine| run(queensat(format!("find board.txt -j 1 {engine}"))));
        let peers = ["clasp", "cadical"].map(|peer| run(program(peer, "-q board.cnf")));
        assert!(
            ours.iter()
                .all(|cost| cost.code == i32::from(!is_satisfiable)),
            "queensat's answer to problem {count} (counted from 0) differs from answers.tsv"
        );
        assert!(
            peers.iter().all(|cost| (cost.code == 20) != is_satisfiable),
            "a SAT solver's answer to problem {count} (counted from 0) differs from answers.tsv"
        );
        totals
            .iter_mut()
            .zip(ours.iter().chain(&peers))
            .for_each(|(total, cost)| *total += cost.cpu);
        count += 1;
    }
    heading(
        &format!("{title}: total time on one thread"),
        &[
            "problems",
            "`find --engine mrv` (CPU seconds)",
            "`find` (CPU seconds)",
            "clasp (CPU seconds)",
            "CaDiCaL (CPU seconds)",
            "speed-up of `mrv` over the faster SAT solver",
        ],
    );
    row([count.to_string()]
        .into_iter()
        .chain(totals.map(seconds))
        .chain([times(totals[2].min(totals[3]) / totals[0])]));
}

fn save(problem: &Problem) {
    let mut text = Vec::new();
    Picture::of(problem)
        .with_queens(problem.queens())
        .write(false, &mut text)
        .unwrap();
    fs::write(scratch().join("board.txt"), text).unwrap();
}

/// Smaller than what `encode` writes, so that the peers spend no time on blocked squares.
fn pairwise_formula_of_open_squares(problem: &Problem) -> String {
    let n = problem.n();
    let blocks = std::collections::HashSet::<_>::from_iter(
        problem.blocks().map(|block| (block.row, block.column)),
    );
    let open = (1..)
        .zip(iproduct!(0..n, 0..n).filter(|square| !blocks.contains(square)))
        .collect_vec();
    let any_of = |wanted: &dyn Fn((usize, usize)) -> bool| {
        open.iter()
            .filter(|(_, square)| wanted(*square))
            .map(|(variable, _)| variable)
            .join(" ")
    };
    let mut clauses = (0..n)
        .flat_map(|line| {
            [
                any_of(&|(row, _)| row == line),
                any_of(&|(_, column)| column == line),
            ]
        })
        .collect_vec();
    clauses.extend(
        problem
            .queens()
            .map(|queen| any_of(&|square| square == (queen.row, queen.column))),
    );
    for [(a, one), (b, other)] in open.iter().array_combinations() {
        let down = one.0.abs_diff(other.0);
        let across = one.1.abs_diff(other.1);
        if down == 0 || across == 0 || down == across {
            clauses.push(format!("-{a} -{b}"));
        }
    }
    format!(
        "p cnf {} {}\n{} 0\n",
        open.len(),
        clauses.len(),
        clauses.join(" 0\n")
    )
}
