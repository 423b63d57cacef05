//! The `mrv` engine: backtracking that always continues where there is the least choice.
//!
//! Every row and every column needs a queen. In the words of constraint programming, each of these
//! lines is a variable, and its open squares are its *domain*. The search uses five techniques:
//!
//! - **Forward checking.** Placing a queen closes the squares that it attacks. If that leaves a
//!   line with no open square, the search has reached a dead end, and goes back at once.
//! - **Minimum remaining values**, which gives the engine its name. The next queen goes on the
//!   *tightest* line: the one with the fewest open squares. So a line with one open square is
//!   filled without a guess, and a wrong guess fails early.
//! - **Weights.** On large boards, the search also prefers lines that have often been dead ends.
//! - **Least constraining value.** When one solution is enough, and on large open boards, the
//!   search first tries the square that closes the fewest others.
//! - **Restarts.** On large open boards, the search starts again after too many dead ends.
//!
//! `search` is the search, and `weights` and `restarts` are two of its parts. It runs on any board
//! that implements [`Domains`]. There are two such boards, in `masks` and `counters`, and
//! `dispatch` chooses between them. Other modules run the search through `run`.

mod counters;
mod dispatch;
mod domains;
mod masks;
mod restarts;
mod run;
mod search;
mod weights;

pub use dispatch::{DomainsUser, with_domains};
pub use domains::{Branching, Domains, LineId, SquareId};
pub use run::{Mrv, Turn, begin, take_turn};
pub use search::{Heuristics, Resumable};
pub use weights::Weights;
