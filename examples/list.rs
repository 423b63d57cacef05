//! Lists boards lazily: the first three of the 39 billion solutions of n = 20.

use std::time::Duration;

use queensat::{Error, Problem, Search};

fn main() -> Result<(), Error> {
    let problem = Problem::new(20)?;
    for solution in Search::new(&problem)
        .timeout(Duration::from_secs(60))
        .solutions()?
        .take(3)
    {
        println!("{}\n", solution?);
    }
    Ok(())
}
