//! Boards: problems, their solutions, and what holds for them whatever the method of search.

mod fault;
mod frame;
mod position;
mod problem;
pub mod published;
mod solution;
mod solution_set;
mod square;
mod symmetry;

pub use fault::{Fault, Validator};
pub use position::Position;
pub use problem::Problem;
pub use solution::Solution;
pub use solution_set::SolutionSet;
pub use square::{Line, Square};
pub use symmetry::{Symmetries, Symmetry};

/// The places of a word's set bits, lowest first.
pub fn set_bits(mut word: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let place = (word != 0).then(|| word.trailing_zeros() as usize)?;
        word &= word - 1;
        Some(place)
    })
}
