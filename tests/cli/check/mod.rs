//! `queensat check`, which grades someone else's boards, count, formula or program.

mod counts;
mod explanations;
mod files;
mod formulas;
mod lists;
#[cfg(unix)]
mod programs;
