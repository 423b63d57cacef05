//! Looking for a bug in a SAT solver, with formulas whose answers are known.
//!
//! A `session` has two phases. The first looks for bugs in the solver's logic, with the ordinary
//! formulas that the `schedule` chooses: many `small` ones, and `hard` ones if the solver is up to
//! them. The second tests its parser and its special cases, with one `unusual` `feature` at a time.
//! A formula that shows a bug goes to `shrink`, and then into the `report`.

mod boards;
mod clock;
mod failure;
mod feature;
mod hard;
mod report;
mod schedule;
mod session;
mod settings;
mod shrink;
mod small;
mod summary;
mod text;
mod unusual;

pub use self::report::{Failure, FuzzReport};
pub use self::session::fuzz;
pub use self::settings::Fuzz;
pub use self::summary::{Bug, FuzzSummary, FuzzVerdict};
pub use self::text::{Audience, NO_MODEL_NOTE, ReportText, SavedAt};
