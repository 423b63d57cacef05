//! Reading boards as people save and paste them.
//!
//! `styles.rs` lists many ways to write a list of boards. `round_trips.rs` checks that each of them
//! is read correctly, and `damage.rs` checks that a damaged list does not pass as a correct one.
//! `examples.rs` has fixed texts, each with the boards or the error that it must give.

mod damage;
mod examples;
mod helpers;
mod round_trips;
mod styles;
