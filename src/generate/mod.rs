//! Generating problems with known answers, in the families of Gent, Jefferson and Nightingale
//! (JAIR 59, 2017).
//!
//! Constraints are added to an empty board in a random order, which a seed decides. At some point
//! the last solution disappears. That point is the *threshold*, and problems near it are the
//! hardest.
//!
//! The threshold is found by bisection. It depends only on the order, and not on which solutions a
//! search happens to find. So a [`Request`] gives the same [`Instance`] on every machine.
//!
//! ```
//! use queensat::generate::{Family, Request, Solvability};
//! use queensat::{Control, Search};
//!
//! let request = Request::new(Family::Blocked, 12).answer(Solvability::Unique).seed(1);
//! let instance = request.generate(&Control::new())?;
//! assert_eq!(Search::new(&instance.problem).count()?.complete(), Some(1));
//! # Ok::<(), queensat::Error>(())
//! ```

mod family;
mod generator;
mod instance;
mod order;
mod request;
mod run;

pub use family::Family;
pub use instance::Instance;
pub use request::{Request, Solvability};
