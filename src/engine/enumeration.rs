//! The interface that every engine implements: it hands out solutions one at a time.

use super::{Statistics, Stopped};

/// The column of each row's queen, as an engine has found them and before they are validated.
pub type Columns = Vec<u32>;

/// The solutions of one position by one engine. Their order is the same in every run.
///
/// The caller asks for each solution, and simply stops asking when it has seen enough. So an engine
/// cannot mistake "the caller has enough" for "there are no more solutions".
pub trait Enumeration {
    /// Finds the next solution, and returns the column of each row's queen. `None` means that there
    /// are no more solutions, and is final.
    fn next(&mut self) -> Result<Option<&[u32]>, Stopped>;

    /// Finds the next solution like [`Enumeration::next`], and returns a copy of it.
    fn next_owned(&mut self) -> Result<Option<Columns>, Stopped> {
        Ok(self.next()?.map(<[u32]>::to_vec))
    }

    /// The work done so far.
    fn statistics(&self) -> Statistics;
}
