//! Reading the output of a solver that does not keep to the standard format, as most beginners'
//! solvers do not. Nothing in this module knows whether an answer is correct.
//!
//! A [`Transcript`] is the output, cut into `token`s. In it, `verdict` looks for the words that say
//! "satisfiable" or "unsatisfiable", and `section` looks for lists of numbers.
//!
//! One output does not show which list is the `model`, nor which `form` it has. That is the solver's
//! [`ModelStyle`]. Like its [`VerdictStyle`], it is learnt from its answers to formulas that we know.

mod form;
mod learn_verdicts;
mod model;
mod section;
mod standard;
mod token;
mod verdict;

pub use self::learn_verdicts::KnownOutputs;
pub use self::model::{Example, ModelStyle, PrintedModel};
pub use self::standard::Likeness;
pub use self::token::Transcript;
pub use self::verdict::{Said, VerdictStyle};
