//! Reading a list of boards of a known size, as a stream.

mod assemble;
mod classify;
mod detect;
mod habits;
mod last_board;
mod lone_numbers;
mod one_square;
mod reader;
mod resemblance;
mod totals;
mod untouched;

pub use self::reader::BoardReader;
pub use self::totals::Total;
