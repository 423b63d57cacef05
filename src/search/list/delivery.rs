//! How a list hands its solutions to the caller.

use std::ops::ControlFlow;

use crate::Error;
use crate::board::Solution;

/// One thing that a list hands to the caller.
#[derive(Clone, Copy, Debug)]
pub enum Delivery<'a> {
    /// The next solution.
    Solution(&'a Solution),
    /// The next solution may take a while, so buffered output should be written now.
    Pause,
}

/// The caller's function that takes each delivery. It returns `Break` when it has seen enough.
pub type Receive<'a> = &'a mut dyn FnMut(Delivery) -> Result<ControlFlow<()>, Error>;
