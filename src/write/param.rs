//! Writing a problem as one of CSPLib's `.param` files, which is how a [`Problem`] is displayed.
//!
//! ```text
//! letting n = 8
//! letting init = [[3,3],[4,1]]
//! letting blocks = [[1,2]]
//! ```

use std::fmt::{self, Write};

use crate::board::Problem;

const PAIRS_PER_LINE: usize = 12;

/// Writes the problem as a `.param` file, the format of the problem library CSPLib.
///
/// Take care when you read this text. Pre-placed queens (`init`) are counted from 0, as in CSPLib's
/// problem 079. Blocked squares (`blocks`) are counted from 1, as in CSPLib's problem 080.
impl fmt::Display for Problem {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "letting n = {}", self.n())?;

        if self.queens().len() > 0 {
            let pairs = self.queens().map(|queen| [queen.row, queen.column]);
            write_list("init", pairs, out)?;
        }
        if self.blocks().len() > 0 {
            let pairs = self.blocks().map(|block| [block.row + 1, block.column + 1]);
            write_list("blocks", pairs, out)?;
        }
        Ok(())
    }
}

/// Writes a line break, and then a statement such as `letting key = [[1,2],[3,4]]`.
pub fn write_list(
    key: &str,
    pairs: impl Iterator<Item = [usize; 2]>,
    out: &mut impl Write,
) -> fmt::Result {
    write!(out, "\nletting {key} = [")?;

    for (index, [first, second]) in pairs.enumerate() {
        if index > 0 {
            let starts_line = index.is_multiple_of(PAIRS_PER_LINE);
            out.write_str(if starts_line { ",\n  " } else { "," })?;
        }
        write!(out, "[{first},{second}]")?;
    }
    out.write_str("]")
}
