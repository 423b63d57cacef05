//! A board with few open squares, which keeps them as one bit set.
//!
//! The squares that are open at the start are numbered from 0, and so are the open rows and
//! columns. Each square has a mask of the squares that it attacks. Placing a queen clears that mask
//! from the open squares, and lowers the counts of the row and the column of each square that it
//! has closed.
//!
//! The count of a line and the number of the line share a 16-bit *key*: 256 × count + line. So the
//! least key names the tightest line, and every CPU has a vector instruction for the minimum of
//! 16-bit integers. For example, line 5 with 3 open squares has the key 773.

use std::array;

use super::domains::{Branching, Domains, LineId, SquareId, Tightest};
use crate::board::{Line, Position, Square, set_bits};
use crate::thresholds::MASKED_SQUARES;

/// What each open square of a line adds to its key.
const KEY_PER_SQUARE: i16 = 256;

/// The count in the key of a line that has its queen. It is the largest count that a key can hold.
const TAKEN: i16 = 127;

/// The key of `line` when it has `count` open squares.
fn key(line: LineId, count: i16) -> i16 {
    count * KEY_PER_SQUARE + line as i16
}

fn least_key(keys: &[i16]) -> i16 {
    keys.iter().fold(i16::MAX, |least, &key| least.min(key))
}

/// A set of squares, with one bit for each [`SquareId`].
type SquareSet<const WORDS: usize> = [u64; WORDS];

fn insert<const WORDS: usize>(set: &mut SquareSet<WORDS>, square: usize) {
    set[square / 64] |= 1 << (square % 64);
}

/// A board with at most 64 × `WORDS` open squares, and at most `LINES` open rows and columns
/// together.
pub struct MaskBoard<const WORDS: usize, const LINES: usize> {
    /// The square for each [`SquareId`].
    squares: Vec<Square>,
    /// The row or column for each [`LineId`].
    lines: Vec<Line>,
    /// For each square, the [`LineId`] of its row and of its column.
    lines_through: Vec<[u8; 2]>,
    /// For each square, itself and the squares that it attacks.
    attacks: Vec<SquareSet<WORDS>>,
    /// For each line, its squares.
    members: Vec<SquareSet<WORDS>>,
    /// The search may choose among this many lines at the start of the keys.
    eligible_lines: usize,
    /// The state at the start and after each queen. A state is so small that it is cheaper to copy
    /// it than to undo a move.
    states: Vec<State<WORDS, LINES>>,
    /// The number of queens placed, which is also the index of the current state.
    depth: usize,
}

/// The part of a board that changes when a queen is placed.
#[derive(Clone, Copy)]
struct State<const WORDS: usize, const LINES: usize> {
    open: SquareSet<WORDS>,
    /// The key of each line. The entries after the last line count as [`TAKEN`].
    keys: [i16; LINES],
}

impl<const WORDS: usize, const LINES: usize> MaskBoard<WORDS, LINES> {
    /// Sets up `position`, or returns `None` if it is too large for this type.
    pub fn new(position: &Position, branching: Branching) -> Option<Self> {
        if !Self::can_hold(position) {
            return None;
        }

        let numbering = Numbering::new(position);
        let start = numbering.start_state();
        let mut members = numbering.members();
        let attacks = numbering.attacks(&members);
        // The diagonals were needed only for the attacks.
        members.truncate(numbering.line_count);

        let rows = position.open_rows();
        let eligible_lines = match branching {
            Branching::RowsOnly => rows,
            Branching::RowsAndColumns => LINES,
        };
        Some(MaskBoard {
            squares: numbering.squares,
            lines: position.open_lines().collect(),
            lines_through: numbering.lines_through,
            attacks,
            members,
            eligible_lines,
            states: vec![start; rows + 1],
            depth: 0,
        })
    }

    /// Whether `position` is small enough for this type.
    fn can_hold(position: &Position) -> bool {
        // A line has at most as many open squares as there are open rows.
        let rows = position.open_rows();
        let fits_keys = 2 * rows <= LINES && rows < TAKEN as usize;
        fits_keys && position.open_square_count() <= MASKED_SQUARES.min(64 * WORDS)
    }

    fn state(&self) -> &State<WORDS, LINES> {
        &self.states[self.depth]
    }
}

impl<const WORDS: usize, const LINES: usize> Domains for MaskBoard<WORDS, LINES> {
    fn line_count(&self) -> usize {
        self.members.len()
    }

    fn tightest(&self) -> Option<Tightest> {
        let keys = &self.state().keys;
        // The usual case has its own arm, so that it gets a loop of constant length.
        let least = if self.eligible_lines == LINES {
            least_key(keys)
        } else {
            least_key(&keys[..self.eligible_lines])
        };

        let count = least / KEY_PER_SQUARE;
        if count >= TAKEN {
            return None;
        }
        Some(Tightest {
            line: (least % KEY_PER_SQUARE) as LineId,
            count: count as u32,
        })
    }

    fn counts(&self) -> impl Iterator<Item = u32> {
        self.state().keys.iter().map(|&key| {
            if key >= TAKEN * KEY_PER_SQUARE {
                u32::MAX
            } else {
                key as u32 / KEY_PER_SQUARE as u32
            }
        })
    }

    fn for_each_open(&self, line: LineId, mut visit: impl FnMut(SquareId)) {
        let open = &self.state().open;
        let members = &self.members[line];
        for word in 0..WORDS {
            for bit in set_bits(open[word] & members[word]) {
                visit((64 * word + bit) as SquareId);
            }
        }
    }

    fn cost(&self, square: SquareId) -> u32 {
        let open = &self.state().open;
        let attacked = &self.attacks[square as usize];
        (0..WORDS)
            .map(|word| (open[word] & attacked[word]).count_ones())
            .sum()
    }

    fn place(&mut self, square: SquareId) {
        self.states
            .copy_within(self.depth..=self.depth, self.depth + 1);
        self.depth += 1;
        let state = &mut self.states[self.depth];

        for (word, attacked) in self.attacks[square as usize].iter().enumerate() {
            let newly_closed = state.open[word] & attacked;
            for bit in set_bits(newly_closed) {
                for line in self.lines_through[64 * word + bit] {
                    // The remainder only saves a bounds check.
                    state.keys[usize::from(line) % LINES] -= KEY_PER_SQUARE;
                }
            }
            state.open[word] &= !attacked;
        }

        for line in self.lines_through[square as usize].map(usize::from) {
            state.keys[line] = key(line, TAKEN);
        }
    }

    fn take_back(&mut self, _square: SquareId) {
        self.depth -= 1;
    }

    fn square(&self, square: SquareId) -> Square {
        self.squares[square as usize]
    }

    fn line(&self, line: LineId) -> Line {
        self.lines[line]
    }
}

/// The numbers of the open squares and lines of a position, from which a [`MaskBoard`] is built.
struct Numbering {
    n: usize,
    /// The number of open rows and columns together.
    line_count: usize,
    /// The square for each [`SquareId`].
    squares: Vec<Square>,
    /// For each square, the [`LineId`] of its row and of its column.
    lines_through: Vec<[u8; 2]>,
}

impl Numbering {
    fn new(position: &Position) -> Self {
        let n = position.n();
        let mut line_ids = vec![0; 2 * n];
        for (id, line) in position.open_lines().enumerate() {
            line_ids[line.index(n)] = id as u8;
        }
        let (row_ids, column_ids) = line_ids.split_at(n);

        let squares: Vec<Square> = position.all_open_squares().collect();
        let lines_through = squares
            .iter()
            .map(|square| [row_ids[square.row], column_ids[square.column]])
            .collect();
        Numbering {
            n,
            line_count: 2 * position.open_rows(),
            squares,
            lines_through,
        }
    }

    /// The state in which all the squares are open.
    fn start_state<const WORDS: usize, const LINES: usize>(&self) -> State<WORDS, LINES> {
        let mut open = [0; WORDS];
        let mut keys = array::from_fn(|line| {
            let count = if line < self.line_count { 0 } else { TAKEN };
            key(line, count)
        });

        for (square, &lines) in self.lines_through.iter().enumerate() {
            insert(&mut open, square);
            for line in lines {
                keys[usize::from(line)] += KEY_PER_SQUARE;
            }
        }
        State { open, keys }
    }

    /// The squares of each open row and column, then of each diagonal, and then of each
    /// antidiagonal.
    fn members<const WORDS: usize>(&self) -> Vec<SquareSet<WORDS>> {
        let mut members = vec![[0; WORDS]; self.line_count + 4 * self.n];
        for square in 0..self.squares.len() {
            for line in self.four_lines(square) {
                insert(&mut members[line], square);
            }
        }
        members
    }

    /// For each square, all the squares on its four lines. `members` is from
    /// [`Numbering::members`].
    fn attacks<const WORDS: usize>(&self, members: &[SquareSet<WORDS>]) -> Vec<SquareSet<WORDS>> {
        let mut attacks = Vec::with_capacity(self.squares.len());
        for square in 0..self.squares.len() {
            let mut attacked = [0; WORDS];
            for line in self.four_lines(square) {
                for word in 0..WORDS {
                    attacked[word] |= members[line][word];
                }
            }
            attacks.push(attacked);
        }
        attacks
    }

    /// The indexes in [`Numbering::members`] of the row, the column and the diagonals of a square.
    #[inline]
    fn four_lines(&self, id: usize) -> [usize; 4] {
        let [row, column] = self.lines_through[id].map(usize::from);
        let square = self.squares[id];
        let diagonal = self.line_count + square.diagonal(self.n);
        let antidiagonal = self.line_count + 2 * self.n + square.antidiagonal();
        [row, column, diagonal, antidiagonal]
    }
}
