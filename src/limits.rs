//! Every size limit, with advice on what to do when it is passed.
//!
//! `docs/limits.md` gives the reason for each limit.

use crate::error::{Error, Hint};

/// The largest size of something.
#[derive(Clone, Copy, Debug)]
pub struct Limit {
    /// The largest size allowed.
    pub max: u64,
    /// What is limited, as the start of the error message.
    what: &'static str,
    advice: Advice,
}

/// What to do when a limit is passed.
#[derive(Clone, Copy, Debug)]
enum Advice {
    Words(&'static str),
    /// Advice to change a setting. The command line adds the name of its option.
    Hint(Hint),
}

impl Limit {
    /// Whether `size` is within the limit.
    pub fn allows(self, size: usize) -> bool {
        size as u64 <= self.max
    }

    /// Refuses a size past the limit.
    pub fn check(self, size: impl TryInto<u64>) -> Result<(), Error> {
        let size = size.try_into().unwrap_or(u64::MAX);
        if size <= self.max {
            return Ok(());
        }

        let (way_out, hint) = match self.advice {
            Advice::Words(words) => (words, None),
            Advice::Hint(hint) => (hint.words(), Some(hint)),
        };
        Err(Error::TooLarge {
            what: self.what,
            size,
            limit: self.max,
            way_out,
            hint,
        })
    }
}

/// The size of any board.
pub const BOARD: Limit = Limit {
    max: 100_000_000,
    what: "the board size",
    advice: Advice::Words("Choose a smaller board"),
};

/// The size of a board with pre-placed queens or blocked squares.
pub const CONSTRAINED_BOARD: Limit = Limit {
    max: 10_000,
    what: "with pre-placed queens or blocked squares, the board size",
    advice: Advice::Words(
        "Choose a smaller board, or remove the pre-placed queens and blocked squares",
    ),
};

/// The number of pre-placed queens, and also the number of blocked squares.
pub const CONSTRAINTS: Limit = Limit {
    max: 1_000_000,
    what: "the number of pre-placed queens or of blocked squares",
    advice: Advice::Words("You can leave out blocked squares that a pre-placed queen attacks"),
};

/// The number of rows without a pre-placed queen that the `sat` and `mrv` engines can search.
pub const SEARCHED_ROWS: Limit = Limit {
    max: 1_000,
    what: "in a search, the number of rows without a pre-placed queen",
    advice: Advice::Words(
        "Choose a smaller board, or pre-place more queens. For a plain problem, `find` can build \
         one solution without a search, if you do not choose an engine",
    ),
};

/// The size of a board that is encoded as a formula, or generated.
pub const ENCODED_BOARD: Limit = Limit {
    max: 1_000,
    what: "for a formula or a generated problem, the board size",
    advice: Advice::Words("Choose a smaller board"),
};

/// The number of rows without a pre-placed queen, when `check` must tell whether a list is complete.
pub const COMPLETE_LIST: Limit = Limit {
    what: "when a list must be complete, the number of rows without a pre-placed queen",
    advice: Advice::Hint(Hint::CheckOnlyValidity),
    ..SEARCHED_ROWS
};

/// The size of a board for the `backtrack` engine, in which a row is one 32-bit word.
pub const BACKTRACK: Limit = Limit {
    max: 32,
    what: "for the backtrack engine, the board size",
    advice: Advice::Words("Use the mrv or sat engine"),
};

/// The size of a board for the `permutation` engine.
pub const PERMUTATION: Limit = Limit {
    max: 12,
    what: "for the permutation engine, the board size",
    advice: Advice::Words("Use the backtrack, mrv or sat engine"),
};

/// The number of clauses in one formula.
pub const CLAUSES: Limit = Limit {
    max: 100_000_000,
    what: "the number of clauses in a formula",
    advice: Advice::Hint(Hint::UseProductEncoding),
};

/// The number of clauses in a formula that is held in memory.
pub const HELD_CLAUSES: Limit = Limit {
    max: 50_000_000,
    what: "for a formula that is held in memory, the number of clauses",
    ..CLAUSES
};

/// The largest variable of a formula that is checked.
pub const CHECKED_VARIABLES: Limit = Limit {
    max: 100_000_000,
    what: "the number of a variable",
    advice: Advice::Words("Number the variables 1, 2, 3 and so on"),
};

/// The number of literals plus the number of clauses in a formula that is checked.
pub const CHECKED_LITERALS: Limit = Limit {
    max: 200_000_000,
    what: "in a formula to check, the number of literals and clauses together",
    advice: Advice::Words("Check a smaller board"),
};

/// The size of a file that `fuzz --replay` gives to a solver.
pub const REPLAYED_BYTES: Limit = Limit {
    max: 256 << 20,
    what: "for a formula to replay, the number of bytes",
    advice: Advice::Words("Test the solver with smaller formulas"),
};

/// The number of rows without a pre-placed queen, when a board with many solutions is listed in order.
pub const SORTED_ROWS: Limit = Limit {
    max: 64,
    what: "in a sorted list, the number of rows without a pre-placed queen",
    advice: Advice::Words("List the solutions without sorting them"),
};

/// The size of a board for [`solve_n_queens`](crate::solve_n_queens), which returns every board as strings.
pub const LISTED_BOARD: Limit = Limit {
    max: 15,
    what: "when all solutions are returned at once, the board size",
    advice: Advice::Words("Get the solutions one at a time with `solutions()`"),
};

/// The size of a board in the formats that draw every square.
pub const DRAWN_BOARD: Limit = Limit {
    max: 10_000,
    what: "in a format that draws every square, the board size",
    advice: Advice::Hint(Hint::UseVectorFormat),
};

/// The size of a board in an SVG.
pub const SVG_BOARD: Limit = Limit {
    max: 200,
    what: "in an SVG picture, the board size",
    advice: Advice::Hint(Hint::UseVectorFormat),
};

/// The size of a board in chess notation, whose columns are the letters a to z.
pub const CHESS_BOARD: Limit = Limit {
    max: 26,
    what: "in the chess format, the board size",
    advice: Advice::Hint(Hint::UseVectorFormat),
};

/// The number of boards in one SVG.
pub const SVG_BOARDS: u64 = 1_000;

/// The number of queens on all boards together that are held in memory to be sorted.
pub const SORTED_QUEENS: u64 = 100_000_000;

/// The number of solutions in a certificate.
pub const PROVED_SOLUTIONS: u64 = 5_000_000;

/// The number of solutions in a certificate whose proof varisat writes.
pub const SAT_PROVED_SOLUTIONS: u64 = 100_000;

/// The number of bytes in a problem file.
pub const PROBLEM_FILE_BYTES: u64 = 64 << 20;

/// The number of bytes that an outside program may print in one run.
pub const SPOOLED_BYTES: u64 = 4 << 30;

/// How deeply brackets may be nested in any text that is read.
pub const NESTING: usize = 16;

/// The number of threads in one search.
pub const THREADS: Limit = Limit {
    max: 1_024,
    what: "the number of threads",
    advice: Advice::Words("Use fewer threads"),
};
