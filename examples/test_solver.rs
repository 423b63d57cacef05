//! Tests a SAT solver that is a Rust library, here batsat.
//!
//! The program generates ten problems with blocked squares, whose answers are known. It gives the
//! formula of each problem to batsat, and asks queensat to judge batsat's answer. To test your own
//! solver, replace the function `solve`.
//!
//! Run this example with `cargo run --example test_solver`.

use batsat::{BasicSolver, Lit, SolverInterface, lbool};
use queensat::generate::{Family, Request};
use queensat::solver::{Verdict, judge};
use queensat::{Control, Encoding, Error, Formula, Task};

fn main() -> Result<(), Error> {
    let control = Control::new();
    for seed in 0..10 {
        let instance = Request::new(Family::Blocked, 16)
            .seed(seed)
            .generate(&control)?;
        // Shuffling renumbers the variables and reorders the clauses. `judge` needs the same
        // encoding, so that it knows which formula the solver was given.
        let encoding = Encoding::new().shuffle(seed);
        let output = solve(&encoding.formula(&instance.problem)?);
        match judge(
            &instance.problem,
            encoding,
            Task::One,
            output.as_bytes(),
            &control,
        )? {
            Verdict::Right(confirmed) => println!("seed {seed}: {confirmed}"),
            verdict => panic!("seed {seed}: {verdict:?}"),
        }
    }
    Ok(())
}

/// Solves `formula` with batsat, and returns the answer in the text format that SAT solvers print.
///
/// The answer is either `s UNSATISFIABLE`, or `s SATISFIABLE` followed by a `v` line that lists the
/// literals of a model.
fn solve(formula: &Formula) -> String {
    let mut solver = BasicSolver::default();
    for clause in formula.clauses() {
        let literal = |&lit: &i32| Lit::new(solver.var_of_int(lit.unsigned_abs() - 1), lit > 0);
        let mut clause = clause.iter().map(literal).collect();
        solver.add_clause_reuse(&mut clause);
    }
    if solver.solve_limited(&[]) != lbool::TRUE {
        return "s UNSATISFIABLE\n".into();
    }
    let literals = (1..).zip(solver.get_model()).map(|(variable, &value)| {
        format!(
            "{} ",
            if value == lbool::TRUE {
                variable
            } else {
                -variable
            }
        )
    });
    format!("s SATISFIABLE\nv {}0\n", String::from_iter(literals))
}
