//! Making a formula under a [`Control`]. This is here because `cnf` knows nothing of controls.

use super::Control;
use crate::{Encoding, Error, Formula, Problem};

impl Encoding {
    /// Like [`Encoding::formula`], but the stop token or the timeout of `control` can end it.
    ///
    /// # Errors
    ///
    /// As for [`Encoding::formula`], and [`Error::Stopped`] if it is ended.
    pub fn formula_with(self, problem: &Problem, control: &Control) -> Result<Formula, Error> {
        let control = control.start()?;
        Formula::new(problem, self, || Ok(control.stop.check()?))
    }
}
