//! What the judge needs to know about a formula.

use super::verdict::Witness;
use crate::Error;
use crate::solver::output::Model;

/// The facts about one formula, with which a solver's claims are compared.
///
/// A method that has to search for its answer returns [`Error::Stopped`] if the search is stopped.
pub trait Truth {
    fn variables(&self) -> usize;

    /// Whether a model that lacks its closing 0 is complete if it has this many `variables`.
    fn is_complete_model(&self, variables: usize) -> bool;

    /// Checks the model with this `number`, and remembers it. Returns a witness if it makes a clause
    /// false or repeats an earlier model.
    fn check_model(&mut self, model: &Model, number: u64) -> Result<Option<Witness>, Error>;

    /// A witness that the formula is satisfiable, or `None` if it is not.
    fn example(&self) -> Result<Option<Witness>, Error>;

    /// The number of models.
    fn count(&self) -> Result<u128, Error>;

    /// A witness that there are more models than have been checked, or `None` if there are not.
    fn missing(&self) -> Result<Option<Witness>, Error>;
}
