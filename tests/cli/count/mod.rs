//! `queensat count`, which prints the number of solutions.

mod journals;
mod results;
