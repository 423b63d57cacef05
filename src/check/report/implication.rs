//! A clause in words, such as `a queen on (1,1) forces one on (2,1)`.

use itertools::Itertools;

use crate::Square;
use crate::board::IndexBase;
use crate::check::formula::{Implication, Term, only_squares};

/// What `clause` says about the board.
pub fn describe(clause: &Implication, base: IndexBase) -> String {
    let conditions = clause.conditions.as_slice();
    let consequences = clause.consequences.as_slice();

    match (conditions, consequences) {
        ([], []) => "this clause is empty, so it is always false".into(),
        ([], _) => format!("this requires {}", any_of(consequences, "a queen", base)),
        (_, []) => format!("this forbids {}", all_of(conditions, base)),
        _ => {
            let verb = if conditions.len() == 1 {
                "forces"
            } else {
                "force"
            };
            let has_named_queens = only_squares(conditions).is_some();
            let noun = if has_named_queens { "one" } else { "a queen" };
            format!(
                "{} {verb} {}",
                all_of(conditions, base),
                any_of(consequences, noun, base)
            )
        }
    }
}

/// `queens on both (1,1) and (2,3)`, or `a queen on (1,1) together with variable 65`.
fn all_of(terms: &[Term], base: IndexBase) -> String {
    match only_squares(terms) {
        Some(squares) if squares.len() == 2 => {
            format!("queens on both {}", list(&squares, "and", base))
        }
        Some(squares) if squares.len() > 2 => {
            format!("queens on all of {}", list(&squares, "and", base))
        }
        _ => terms
            .iter()
            .map(|term| describe_term(term, base))
            .join(" together with "),
    }
}

/// `a queen on (1,1) or (2,3)`, or `a queen on (1,1) or variable 65`. `noun` is the word for the queen
/// if all terms are squares.
fn any_of(terms: &[Term], noun: &str, base: IndexBase) -> String {
    match only_squares(terms) {
        Some(squares) => format!("{noun} on {}", list(&squares, "or", base)),
        None => terms
            .iter()
            .map(|term| describe_term(term, base))
            .join(" or "),
    }
}

fn describe_term(term: &Term, base: IndexBase) -> String {
    match term {
        Term::Queen(square) => format!("a queen on {}", base.square(*square)),
        Term::Auxiliary(variable) => format!("variable {variable}"),
    }
}

/// `(1,1), (2,2) or (3,3)`, with `conjunction` before the last of the `squares`.
fn list(squares: &[Square], conjunction: &str, base: IndexBase) -> String {
    let mut names = squares.iter().map(|&square| base.square(square));
    let last = names.next_back().unwrap_or_default();
    if squares.len() == 1 {
        return last;
    }
    format!("{} {conjunction} {last}", names.join(", "))
}
