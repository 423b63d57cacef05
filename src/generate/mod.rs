//! Generates random problems whose answers are known, for example to test or benchmark a solver.
//!
//! Describe the problem that you want in a [`Request`], and call [`Request::generate`]. This
//! example makes a 12×12 board with blocked squares that has exactly one solution:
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
//!
//! There are three kinds of problem, which [`Family`] lists. They come from a paper by Gent,
//! Jefferson and Nightingale (Journal of Artificial Intelligence Research 59, 2017).
//!
//! # How a problem is made
//!
//! The generator starts with an empty board, and adds *constraints* in a random order that depends
//! on the seed. A constraint is a blocked square, an excluded diagonal or a pre-placed queen. At
//! some point, one more constraint removes the last solution. This point is called the *threshold*,
//! and the problems near it are the hardest.
//!
//! The generator finds the threshold by bisection. The threshold depends only on the order of the
//! constraints, and not on which solutions a search happens to find. So the same [`Request`] gives
//! the same [`Instance`] on every machine.

mod family;
mod generator;
mod instance;
mod order;
mod request;
mod run;

pub use family::Family;
pub use instance::Instance;
pub use request::{Request, Solvability};
