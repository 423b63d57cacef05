//! Writing boards as text and as pictures.
//!
//! A [`BoardWriter`] writes a list of solutions in one [`Format`]. A [`Picture`] draws any one
//! board for a person, even a board that is not a solution. To write a [`Problem`](crate::Problem),
//! use its `Display`.
//!
//! ```
//! use queensat::write::{BoardWriter, Format};
//! use queensat::{Outcome, Problem, Search};
//!
//! let problem = Problem::new(4)?;
//! let mut writer = BoardWriter::new(Format::Fen, &problem)?;
//! let mut text = Vec::new();
//! let outcome = writer.write_all(&Search::new(&problem), &mut text)?;
//!
//! assert_eq!(outcome, Outcome::Complete);
//! assert_eq!(text, b"1Q2/3Q/Q3/2Q1\n2Q1/Q3/3Q/1Q2\n");
//! # Ok::<(), queensat::Error>(())
//! ```

mod chess;
mod fen;
mod format;
mod grid;
mod json;
pub(crate) mod param;
mod picture;
mod svg;
mod vector;
mod writer;

pub use format::Format;
pub use picture::Picture;
pub use writer::BoardWriter;
