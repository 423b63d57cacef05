//! Exported formulas, by a solver that queensat does not use.

use batsat::{BasicSolver, Lit, SolverInterface, lbool};
use itertools::Itertools;
use proptest::prelude::*;
use queensat::{Amo, Encoding, Formula, Problem};

use crate::generators::{problems, seeded};
use crate::oracle::{self, Board, CLASSES};

/// The board of every model. Whole models are blocked, so a free auxiliary variable repeats a board.
fn boards(formula: &Formula) -> Vec<Board> {
    let mut solver = BasicSolver::default();
    let add = |solver: &mut BasicSolver, clause: &[i32]| {
        let mut clause = clause
            .iter()
            .map(|&lit| Lit::new(solver.var_of_int(lit.unsigned_abs() - 1), lit > 0))
            .collect();
        solver.add_clause_reuse(&mut clause);
    };
    formula
        .clauses()
        .for_each(|clause| add(&mut solver, clause));
    assert_eq!(solver.num_vars() as usize, formula.variables());
    let mut boards = Vec::new();
    while solver.solve_limited(&[]) == lbool::TRUE {
        let model = (1..)
            .zip(solver.get_model())
            .map(|(variable, &value)| {
                if value == lbool::TRUE {
                    variable
                } else {
                    -variable
                }
            })
            .collect_vec();
        let solution = formula.decode(&model).unwrap();
        assert!(
            solution
                .queens()
                .all(|queen| model.contains(&formula.variable(queen).unwrap()))
        );
        boards.push(solution.columns().collect());
        add(&mut solver, &model.iter().map(|lit| -lit).collect_vec());
    }
    boards.into_iter().sorted().collect()
}

#[test]
fn symmetry_breaking_leaves_the_published_number_of_classes() {
    for (&amo, n) in Amo::ALL.iter().cartesian_product(1..=9) {
        let formula = Encoding::new()
            .amo(amo)
            .unique(true)
            .formula(&Problem::new(n).unwrap())
            .unwrap();
        assert_eq!(
            boards(&formula).len() as u128,
            CLASSES[n - 1],
            "{amo} at n={n}"
        );
    }
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn the_models_are_the_oracles_boards(problem in problems(1..=8), amo in proptest::sample::select(Amo::ALL), unique: bool, seed: Option<u64>) {
        let encoding = seed.into_iter().fold(Encoding::new().amo(amo).unique(unique), Encoding::shuffle);
        let expected = if unique { oracle::classes(&problem) } else { oracle::solutions(&problem) };
        prop_assert_eq!(boards(&encoding.formula(&problem).unwrap()), expected);
    }
}
