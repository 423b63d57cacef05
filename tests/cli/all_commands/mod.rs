//! Behaviour that several commands share, and that is tested once for all of them.

mod colour;
#[cfg(unix)]
mod manual;
#[cfg(unix)]
mod output_files;
mod problems;
#[cfg(unix)]
mod stopping;
mod stored_inputs;
mod usage;
