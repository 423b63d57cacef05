//! Making a formula in a way that a [`Control`] can end.
//!
//! This method of [`Encoding`] is here because the module `cnf` lies below `search`, and cannot
//! use its types.

use super::control::Control;
use crate::{Encoding, Error, Formula, Problem};

impl Encoding {
    /// Builds the formula of `problem` in memory, with a [`Control`] that can stop the work.
    ///
    /// The result is the same as that of [`Encoding::formula`]. This method uses the stop token and
    /// the timeout of `control`. It ignores the number of threads and the progress callback.
    ///
    /// # Errors
    ///
    /// - [`Error::TooLarge`] if the formula is too large for [`Encoding::formula`].
    /// - [`Error::Stopped`] if the stop token or the timeout ends the call.
    pub fn formula_with(self, problem: &Problem, control: &Control) -> Result<Formula, Error> {
        let control = control.start()?;
        Formula::new(problem, self, || Ok(control.stop.check()?))
    }
}
