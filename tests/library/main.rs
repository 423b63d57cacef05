//! The library against published counts and a brute-force oracle.

mod api;
mod beginners;
mod comparisons;
mod conveniences;
mod counts;
#[path = "../support/dpll.rs"]
mod dpll;
#[allow(dead_code)]
#[path = "../support/encoder.rs"]
mod encoder;
mod encodings;
mod engines;
mod finding;
mod formulas;
mod fuzzing;
mod generators;
mod journal;
mod kernels;
mod lists;
mod notations;
mod numberings;
#[path = "../support/oracle.rs"]
mod oracle;
#[allow(dead_code)]
#[path = "../support/planted.rs"]
mod planted;
mod problem_files;
mod proofs;
mod released;
mod solver_outputs;
mod stopping;
mod variable_tables;
