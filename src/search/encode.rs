//! Making a formula in a way that a [`Control`] can end.
//!
//! This method of [`Encoding`] is here because the module `cnf` lies below `search`, and cannot
//! use its types.

use super::control::Control;
use crate::{Encoding, Error, Formula, Problem};

impl Encoding {
    /// Works like [`Encoding::formula`], but the stop token or the timeout of `control` can end it.
    ///
    /// This ignores the threads and the progress callback of `control`.
    ///
    /// # Errors
    ///
    /// The errors of [`Encoding::formula`], and [`Error::Stopped`] if the call is stopped.
    pub fn formula_with(self, problem: &Problem, control: &Control) -> Result<Formula, Error> {
        let control = control.start()?;
        Formula::new(problem, self, || Ok(control.stop.check()?))
    }
}
