//! Prints the first three of the 39 billion solutions of the 20×20 board.
//!
//! This is quick, because the search runs only a little ahead of the loop, and ends when the loop
//! ends.
//!
//! Run this example with `cargo run --example list`.

use std::time::Duration;

use queensat::{Error, Problem, Search};

fn main() -> Result<(), Error> {
    let problem = Problem::new(20)?;
    for solution in Search::new(&problem)
        .timeout(Duration::from_secs(60))
        .solutions()?
        .take(3)
    {
        // If the timeout ends the search, `solution` is an error.
        println!("{}\n", solution?);
    }
    Ok(())
}
