//! The hints for common mistakes in a formula.

use crate::board::IndexBase;
use crate::check::formula::{Cause, Numbering};

/// Names `cause`, and says how to fix it. `numbering` is that of the n×n board.
pub fn describe(cause: &Cause, numbering: &Numbering, n: usize, base: IndexBase) -> String {
    match *cause {
        Cause::UnusedVariables { first, count } => {
            let variable = numbering.queen_on(first, n).abs();
            let first = base.square(first);
            let mut hint = format!(
                "the numbering gives variable {variable} to the square {first}, but that \
                 variable occurs in no clause"
            );
            if count > 1 {
                hint += &format!(". In all, {count} squares have such a variable");
            }
            hint + ". Check that this is the numbering that your encoder uses"
        }

        Cause::EmptyClause => {
            "the formula has an empty clause. If your variables start at 0, number \
            them from 1, because 0 marks the end of a clause"
                .into()
        }

        Cause::AuxiliariesAreSquares => format!(
            "your auxiliary variables seem to have the same numbers as squares. {}",
            pool_advice(numbering)
        ),

        Cause::SharedAuxiliary(variable) => format!(
            "the constraints for different rows, columns or diagonals seem to share auxiliary \
             variables, such as variable {variable}. Each constraint needs its own. {}",
            pool_advice(numbering)
        ),

        Cause::QueenOnEveryDiagonal => {
            "the formula requires a queen on a diagonal, but a solution \
            leaves many diagonals empty. For diagonals, encode \"at most one\", and not \
            \"exactly one\""
                .into()
        }
    }
}

fn pool_advice(numbering: &Numbering) -> String {
    let last_square = numbering.literals.iter().map(|lit| lit.abs()).max();
    let first_auxiliary = last_square.unwrap_or(0) + 1;
    format!(
        "In PySAT, this happens if the calls of CardEnc do not share a pool of variables. Create \
         one pool with pool = IDPool(start_from={first_auxiliary}), and pass vpool=pool to every \
         call"
    )
}
