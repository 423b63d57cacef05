//! Reasons to trust a result: cross-checks, checks of a list, proofs, explanations, and a test
//! bench for outside solvers.

pub mod check;
pub mod crosscheck;
pub mod explain;
pub mod generate;
pub mod judge;
pub mod prove;
pub mod shrink;
