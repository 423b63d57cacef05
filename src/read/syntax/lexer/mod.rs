//! Cutting a text into [`Segment`]s: the pieces that stand between two brackets or line ends.
//!
//! For example, this text has the three segments `Solutions:`, `1, 3, 0, 2` and `2, 0, 3, 1`:
//!
//! ```text
//! Solutions:
//! [[1, 3, 0, 2], [2, 0,
//!   3, 1]]
//! ```
//!
//! One grammar of nested lists covers plain lines, JSON, and what Python, Prolog and MiniZinc print.
//! The text is read as a stream, so it may be larger than the memory.
//!
//! | file | job |
//! | --- | --- |
//! | `stream.rs` | the [`Lexer`], which reads the lines and goes from one delimiter to the next |
//! | `line.rs` | the current line, and where its brackets and comments are |
//! | `cutter.rs` | what each bracket and each line end does to the segment that is being read |
//! | `bracket.rs` | what is known about a bracket while it is open |
//! | `parentheses.rs` | telling the parentheses of a board from those of other text |
//! | `remarks.rs` | removing the columns of remarks from a table |
//! | `segment.rs` | the result |

mod bracket;
mod cutter;
mod line;
mod parentheses;
mod remarks;
mod segment;
mod stream;

pub use segment::{Break, Segment};
pub use stream::Lexer;
