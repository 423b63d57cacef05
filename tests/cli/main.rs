//! The real binary: what it prints, and how it exits.

mod bad_input;
mod bench;
mod check;
mod counting;
mod dimacs;
mod encodings;
mod journals;
mod listing;
#[cfg(unix)]
mod manual;
mod pictures;
#[cfg(unix)]
mod programs;
#[cfg(unix)]
mod stopping;
#[path = "../support/mod.rs"]
mod support;
#[cfg(unix)]
mod writing;
