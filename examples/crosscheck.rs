//! Cross-checks the engines on a problem that is read from text.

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
