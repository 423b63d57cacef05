//! Problems, their solutions, and the facts about them that every method of search relies on.
//!
//! Nearly every other module builds on this one. A good order in which to read it:
//!
//! 1. [`Square`] and [`Line`] name the places on a board.
//! 2. A [`Problem`] is a question: a size, pre-placed queens and blocked squares.
//! 3. A [`Solution`] is an answer. The [`Validator`] turns a board into a `Solution`, or else
//!    reports a [`Fault`].
//! 4. A [`Position`] is a partly filled board during a search.
//! 5. [`Symmetries`] are the rotations and reflections that turn one solution into another.
//!
//! [`SolutionSet`] holds millions of solutions, and [`published`] has the known counts.
//! [`IndexBase`] names squares and solutions in messages.
//!
//! In names such as `is_given` and `MissingGiven`, a "given" is a pre-placed queen.

mod bits;
mod fault;
mod frame;
mod index_base;
mod line;
mod position;
mod problem;
pub mod published;
mod solution;
mod solution_set;
mod square;
mod symmetry;
mod validator;

pub use bits::set_bits;
pub use fault::Fault;
pub use index_base::IndexBase;
pub use line::Line;
pub use position::Position;
pub use problem::Problem;
pub use solution::Solution;
pub use solution_set::SolutionSet;
pub use square::Square;
pub use symmetry::{Symmetries, Symmetry};
pub use validator::{Validator, attacked_queens};
