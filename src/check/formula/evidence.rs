//! Is a formula wrong, or only numbered in another way than was guessed?
//!
//! A formula that fails under a guessed numbering is called wrong only if something shows that it
//! would fail under the true numbering too. There are two questions: whether the guess has the
//! correct set of variables, and whether their order matters.

use super::conflicts::Conflicts;
use super::findings::Findings;
use super::models;
use super::numbering::Numbering;
use super::outcome::Outcome;
use super::renamed::Renamed;
use crate::board::published;
use crate::{Error, Search};

/// Models are counted if there are fewer solutions than this, as at n=12.
const MOST_COUNTED: u64 = 15_000;
/// The count takes a frame of the stack for each square, so the board must not be larger than this.
const LARGEST_COUNTED: usize = 32;

/// Whether the `failure` alone shows that the formula is wrong under every numbering.
///
/// That is so if one direction has failed and the other is proved. The models are then only some of
/// the solutions, or the solutions are only some of the models. So the number of models is wrong, and
/// that number does not depend on the order of the squares.
pub fn is_one_sided(formula: &Renamed, failure: &Findings, search: &Search) -> Result<bool, Error> {
    match (&failure.admitted, &failure.lost) {
        // If every model is a solution, the guessed variables must be the squares, unless there is no
        // model at all. A formula without a model is wrong whatever its squares are.
        (Outcome::Proved, Outcome::Refuted(_)) => Ok(true),

        // Variables that are not the squares may allow every solution just because they are free.
        // Where there is no solution, though, any model is wrong.
        (Outcome::Refuted(_), Outcome::Proved) => {
            let has_correct_set = failure.numbering.is_set_known()
                || Conflicts::find(formula, search.stop())?.has_full_lines();
            Ok(has_correct_set || search.first()?.is_none())
        }

        _ => Ok(false),
    }
}

/// Whether a formula that has failed under `numbering` is wrong in whatever order its squares are.
pub fn is_wrong_in_every_order(
    formula: &Renamed,
    numbering: &Numbering,
    search: &Search,
) -> Result<bool, Error> {
    let conflicts = Conflicts::find(formula, search.stop())?;
    let has_correct_set = numbering.is_set_known() || conflicts.has_full_lines();
    if !has_correct_set {
        return Ok(false);
    }

    // The true order may still be the guess turned or mirrored, which matters only with pre-placed
    // queens or blocked squares.
    if conflicts.confirm_order() && formula.problem.is_plain() {
        return Ok(true);
    }

    match has_correct_count(formula, search)? {
        Some(is_correct) => Ok(!is_correct),
        None => Ok(conflicts.are_too_few(formula.n())),
    }
}

/// Whether the formula allows as many boards as the problem has solutions. `None` if there are too
/// many to count.
fn has_correct_count(formula: &Renamed, search: &Search) -> Result<Option<bool>, Error> {
    let has_too_many =
        published::is_known_to_exceed(formula.problem, search.settings.unique, MOST_COUNTED);
    if has_too_many || formula.n() > LARGEST_COUNTED {
        return Ok(None);
    }

    match search.clone().all_if_fewer_than(MOST_COUNTED)? {
        Some(solutions) => models::has_count(formula, solutions.len(), search.stop()),
        None => Ok(None),
    }
}
