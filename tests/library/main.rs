//! The library against published counts and a brute-force oracle.

mod api;
mod comparisons;
mod engines;
mod finding;
mod formulas;
mod generators;
mod journal;
mod kernels;
mod notations;
#[path = "../support/oracle.rs"]
mod oracle;
mod problem_files;
mod proofs;
mod released;
mod stopping;
