//! Deciding whether the models of someone's formula, on the squares, are exactly the solutions.
//!
//! # Method
//!
//! Listing all models would work only on small boards, so the check reasons about the clauses.
//!
//! 1. **Find the squares.** A `numbering` says which variable is which square. It comes from the user,
//!    from comments in the file, or from `guesses`. The formula is then `renamed`, so that the squares
//!    are the variables 1 to n². All other variables are *auxiliaries*.
//! 2. **Simplify.** Unit `propagation` finds the values that the formula fixes by itself, which are
//!    its *units*. The clauses that are left fall into `parts` that share no auxiliary. In a usual
//!    encoding, each part says "at most one queen" about a single line. A part that ties many lines
//!    together is *entangled*. The `line_proofs` then settle most lines at once, so that the next two steps
//!    can pass over them.
//! 3. **Is a wrong board `admitted`?** Each way to break a rule, such as two queens on a diagonal, is a
//!    *gap*. Propagation and the parts show that nearly all `gaps` are forbidden, and a SAT solver
//!    decides the rest (`closing`). Such a solver, which answers many questions about the same
//!    clauses, is an *oracle*.
//! 4. **Is a solution `lost`?** On the squares of one line, a solution can show only a few *patterns*:
//!    no queen, or one queen on one of them. For each pattern that a part refuses, we search for a
//!    solution with that pattern. The solutions are tried one by one (`listing`) only if a part is
//!    entangled, or if the formula must keep one solution of each class. `blame` finds the clauses
//!    that exclude a lost solution.
//! 5. **Review a failure.** A correct formula fails if its numbering was guessed wrongly. So `review`
//!    tries the other likely numberings, and then asks for `evidence` that the formula is wrong under
//!    every numbering. That evidence comes from the `conflicts` between squares, or from counting the
//!    `models`. Without evidence, the result is undecided.
//! 6. **Explain a failure.** Each blamed clause is read as an `implication` between squares. `causes`
//!    looks for common mistakes, and `size` for signs that the formula is meant for another board.
//!
//! Steps 3 and 4 are the two *directions* of the check, and each has an `outcome`. A board that shows
//! the formula to be wrong is a *witness*, and is validated before it is reported.
//!
//! Start in `examine`, which goes through these steps and returns `findings`. The module `report` puts
//! them into words, and so makes the public `grade`.

mod admitted;
mod blame;
mod causes;
mod closing;
mod conflicts;
mod disjoint_sets;
mod evidence;
mod examine;
mod findings;
mod gaps;
mod grade;
mod guesses;
mod implication;
mod lanes;
mod line_kind;
mod line_proofs;
mod listing;
mod lost;
mod models;
mod numbering;
mod outcome;
mod parts;
mod propagation;
mod renamed;
mod review;
mod size;

pub use self::causes::Cause;
pub use self::examine::examine;
pub use self::findings::Findings;
pub use self::gaps::{Gap, Gaps};
pub use self::grade::{Admitted, FormulaGrade, Lost};
pub use self::implication::{Implication, Term, only_squares};
pub use self::numbering::{Basis, Numbering};
pub use self::outcome::Undecided;
pub use self::renamed::NO_LINE;
pub use self::size::likely_sizes;
