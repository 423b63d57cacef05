//! Running several engines on one problem, and comparing what they find.
//!
//! All engines rely on the same code for splitting a search and for using symmetry, so a bug in
//! that code could make them agree on a wrong answer. Each engine is therefore compared with a
//! *reference*: a search of the whole board that uses neither. The engines and the reference are
//! called the *sides* of the comparison.

mod compare;
mod comparison;
mod quick;
mod reference;
mod run;
mod side;
#[cfg(test)]
mod tests;

pub use comparison::{Comparison, EngineRun};
pub use quick::is_quick_to_count;
pub use reference::REFERENCE;
pub use run::crosscheck;
