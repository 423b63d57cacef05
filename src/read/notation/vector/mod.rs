//! Boards that are written as vectors, which give the column of each row's queen.
//!
//! | file | example |
//! | --- | --- |
//! | `spaced.rs` | `2 4 1 3` or `[1, 3, 0, 2]` |
//! | `unspaced.rs` | `2413` |
//! | `assignments.rs` | `x1 = 2; x2 = 4;` or `{0: 1, 1: 3}` |

mod assignments;
mod spaced;
mod unspaced;

pub use assignments::assignments;
pub(super) use spaced::{BoardNumbers, read_spaced};
pub(super) use unspaced::read_unspaced;
