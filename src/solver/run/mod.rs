//! Running a solver on one formula.

mod attempt;

pub use self::attempt::{Attempt, Status};
