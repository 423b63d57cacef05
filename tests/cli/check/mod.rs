//! `queensat check`, which grades someone else's boards, count, formula or program.

#[cfg(unix)]
mod classes;
mod counts;
mod explanations;
mod files;
mod formulas;
mod lists;
#[cfg(unix)]
mod programs;
