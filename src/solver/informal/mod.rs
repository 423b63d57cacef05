//! Reading the output of a solver that does not keep to the standard format, as most beginners'
//! solvers do not. Nothing in this module knows whether an answer is correct.
//!
//! A [`Transcript`] is the output, cut into `token`s. In it, `verdict` looks for the words that say
//! "satisfiable" or "unsatisfiable", and `section` looks for lists of numbers. Which list is the
//! model, and what its numbers mean, cannot be told from one output. That is the solver's
//! [`ModelStyle`], which is learnt from its answers to formulas that we know.

mod section;
mod standard;
mod style;
mod token;
mod verdict;

pub use self::standard::has_standard_model;
pub use self::style::{Example, ModelStyle, PrintedModel};
pub use self::token::Transcript;
pub use self::verdict::{Said, VerdictTexts, banners};
