//! Writes boards as text or as pictures.
//!
//! - To write a list of solutions, use a [`BoardWriter`] with the [`Format`] of your choice.
//! - To draw a single board for a person to look at, use a [`Picture`]. The board does not have to
//!   be a solution.
//! - To write a [`Problem`](crate::Problem), call `to_string` on it, or print it with `{}`.
//!
//! This example writes both solutions of the 4×4 board, each as the columns of its queens:
//!
//! ```
//! use queensat::write::{BoardWriter, Format};
//! use queensat::{Outcome, Problem, Search};
//!
//! let problem = Problem::new(4)?;
//! let mut writer = BoardWriter::new(Format::Vector, &problem)?;
//! let mut text = Vec::new();
//! let outcome = writer.write_all(&Search::new(&problem), &mut text)?;
//!
//! assert_eq!(outcome, Outcome::Complete);
//! assert_eq!(text, b"2 4 1 3\n3 1 4 2\n");
//! # Ok::<(), queensat::Error>(())
//! ```

mod chess;
mod fen;
mod format;
mod grid;
mod json;
pub(crate) mod param;
mod picture;
pub(crate) mod svg;
mod vector;
mod writer;

pub use format::Format;
pub use picture::Picture;
pub use writer::BoardWriter;
