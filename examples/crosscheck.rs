//! Reads a problem from text, and checks that queensat's engines agree on its solutions.
//!
//! In the board below, `Q` is a pre-placed queen, `x` is a blocked square and `.` is an empty
//! square.
//!
//! Run this example with `cargo run --example crosscheck`.

use queensat::{Error, Problem, crosscheck};

const BOARD: &str = "
x.....x
.......
...Q...
.......
.......
.x.....
.......
";

fn main() -> Result<(), Error> {
    let problem: Problem = BOARD.parse()?;
    let comparison = crosscheck(&problem)?;
    assert!(comparison.agrees(), "{:?}", comparison.mismatches());
    println!("the engines agree on\n{problem}");
    Ok(())
}
