//! Counts the solutions of the 8×8 board with another SAT solver, batsat.
//!
//! queensat makes the formula, and batsat finds a model. The program turns the model into a board,
//! adds a clause that excludes this board, and calls batsat again. When there is no model left, all
//! solutions have been found.
//!
//! Run this example with `cargo run --example other_solver`.

use batsat::{BasicSolver, Lit, SolverInterface, lbool};
use queensat::{Encoding, Error, Problem, published_count};

fn main() -> Result<(), Error> {
    let formula = Encoding::new().formula(&Problem::new(8)?)?;
    let mut solver = BasicSolver::default();
    for clause in formula.clauses() {
        add_clause(&mut solver, clause.iter().copied());
    }

    let mut count = 0;
    while solver.solve_limited(&[]) == lbool::TRUE {
        // Turn the model into a board. queensat numbers the variables from 1.
        let true_variables = (1..)
            .zip(solver.get_model())
            .filter(|(_, value)| **value == lbool::TRUE);
        let solution = formula.decode(true_variables.map(|(variable, _)| variable))?;
        // Add the blocking clause, which says that at least one of these queens must be absent.
        add_clause(
            &mut solver,
            solution
                .queens()
                .filter_map(|queen| formula.variable(queen))
                .map(|lit| -lit),
        );
        count += 1;
    }
    println!("batsat finds {count} solutions");
    assert_eq!(Some(count), published_count(8));
    Ok(())
}

/// Adds one clause to batsat. queensat numbers the variables from 1, and batsat from 0.
fn add_clause(solver: &mut BasicSolver, literals: impl Iterator<Item = i32>) {
    let mut clause = literals
        .map(|lit| Lit::new(solver.var_of_int(lit.unsigned_abs() - 1), lit > 0))
        .collect();
    solver.add_clause_reuse(&mut clause);
}
