//! Reading a list of boards of a known size, as a stream.
//!
//! A list is whatever somebody's program has printed. Its boards may be in one of many notations,
//! and they stand among other text, such as prompts, headings, totals and times:
//!
//! ```text
//! Enter n: 4
//! Solution 1: [1, 3, 0, 2]
//! Solution 2: [2, 0, 3, 1]
//! 2 solutions in 3 ms
//! ```
//!
//! One aim explains most of this module: **a board must never be lost**. If a damaged board were
//! skipped as other text, a wrong list could pass as correct. So text is skipped only if it cannot
//! be a board with a typo or a board that is cut short. Anything else that cannot be read is an error.
//!
//! # Words that these files use
//!
//! | word | meaning | example |
//! | --- | --- | --- |
//! | part of a board | a row, a queen or a variable | `. Q . .`, `(0, 1)` or `x1 = 2` |
//! | mark | a character that draws a square | `Q` or `.` |
//! | label | the text before the last `:` or `=` | `Solution 1` in `Solution 1: 2 4 1 3` |
//! | heading | text that announces the next board | `Board 2`, or just `2` |
//! | rule | a line that is drawn between rows or boards | `+---+---+` |
//! | other text | text that is not a board, and is skipped | `Done in 3 ms` |
//! | prose | text that has a word of ordinary language | `Done in 3 ms`, but not `3 ms` |
//!
//! # How a list is read
//!
//! The lexer cuts the text into *segments*. A segment is what stands between two brackets or line
//! ends, such as `Solution 1:` or `1, 3, 0, 2`. The first segments are the *sample*. They are read
//! ahead, so that [`detect`] can try each notation on them and choose the one that fits best.
//!
//! Then [`BoardReader`] passes every segment, from the first one on, through four parts:
//!
//! 1. [`segments`] supplies it, from the sample or from the lexer.
//! 2. The [`classifier`] says what it is: a board or a part of one, other text, or something that
//!    looks like a board but cannot be read.
//! 3. The [`assembler`] joins rows, or single queens, into boards.
//! 4. The [`summary`] keeps what is known of the list as a whole, such as the totals that it prints.
//!    At the end it decides whether a text without boards is an empty list or an error.
//!
//! Beside them, [`cut_boards`] looks at the text between the boards. It refuses what may be the
//! start of a board, such as a lone `3` below `2 4 1 3`.
//!
//! The reader does not check whether a board is a solution. That is the job of [`crate::check`].
//!
//! # The other files
//!
//! | part | its helpers |
//! | --- | --- |
//! | [`segments`] | [`csv_header`], [`one_square`], [`untouched`] |
//! | [`detect`] | [`evidence`] |
//! | [`classifier`] | [`class`], [`habits`], [`numbering`], [`resemblance`] |
//! | [`assembler`] | [`draft`], [`doubt`] |
//! | [`summary`] | [`emptiness`], [`totals`] |
//! | [`cut_boards`] | [`fragments`], [`last_board`], [`lone_numbers`], [`outline`] |
//! | several of them | [`layout`], [`runs`] |

mod assembler;
mod class;
mod classifier;
mod csv_header;
mod cut_boards;
mod detect;
mod doubt;
mod draft;
mod emptiness;
mod evidence;
mod fragments;
mod habits;
mod last_board;
mod layout;
mod lone_numbers;
mod numbering;
mod one_square;
mod outline;
mod reader;
mod resemblance;
mod runs;
mod segments;
mod summary;
mod totals;
mod untouched;

pub use self::layout::Origin;
pub use self::reader::BoardReader;
pub use self::totals::Total;
