//! A board with few open squares: they are one bit set, and each has a mask of those it attacks.

use std::array;

use super::domains::{Domains, SquareId};
use crate::board::{Line, Position, Square, set_bits};
use crate::thresholds::MASKED_SQUARES;

/// One open square in a [`State::keys`] entry.
const ONE: i16 = 256;

/// The count of a line that has its queen.
const FILLED: i16 = 127;

/// A board of at most 64·`WORDS` open squares in at most `LINES` open rows and columns.
pub struct Masks<const WORDS: usize, const LINES: usize> {
    squares: Vec<Square>,
    lines: Vec<Line>,
    /// For each square, its row's and its column's number.
    lines_through: Vec<[u8; 2]>,
    /// For each square, itself and the squares that it attacks.
    attacks: Vec<[u64; WORDS]>,
    /// For each line, its squares.
    members: Vec<[u64; WORDS]>,
    /// The lines that the search may choose among.
    eligible: usize,
    /// The state after each queen. It is small enough that a copy is cheaper than undoing.
    states: Vec<State<WORDS, LINES>>,
    depth: usize,
}

#[derive(Clone, Copy)]
struct State<const WORDS: usize, const LINES: usize> {
    open: [u64; WORDS],
    /// For each line, its count above its number: the least key names the tightest line, and
    /// every CPU has a vector instruction for the minimum of 16-bit integers.
    keys: [i16; LINES],
}

impl<const WORDS: usize, const LINES: usize> Masks<WORDS, LINES> {
    /// `None` if the position does not fit.
    pub fn new(position: &Position, rows_only: bool) -> Option<Self> {
        let n = position.n();
        let rows = position.open_rows();
        if 2 * rows > LINES
            || rows >= FILLED as usize
            || position.open_square_count() > MASKED_SQUARES.min(64 * WORDS)
        {
            return None;
        }
        let mut line_numbers = vec![0; 2 * n];
        for (number, line) in position.open_lines().enumerate() {
            line_numbers[line.index(n)] = number as u8;
        }
        let squares = Vec::from_iter(position.all_open_squares());
        let lines_through = Vec::from_iter(
            squares
                .iter()
                .map(|s| [line_numbers[s.row], line_numbers[n + s.column]]),
        );

        // The members of each open row and column, then of each diagonal and antidiagonal.
        let mut members = vec![[0; WORDS]; 2 * rows + 4 * n];
        let four_lines = |id: usize| {
            let [row, column] = lines_through[id].map(usize::from);
            [
                row,
                column,
                2 * rows + squares[id].diagonal(n),
                2 * rows + 2 * n + squares[id].antidiagonal(),
            ]
        };
        let mut start = State {
            open: [0; WORDS],
            keys: array::from_fn(|line| key(line, if line < 2 * rows { 0 } else { FILLED })),
        };
        for id in 0..squares.len() {
            start.open[id / 64] |= 1 << (id % 64);
            four_lines(id)
                .iter()
                .for_each(|&line| members[line][id / 64] |= 1 << (id % 64));
            lines_through[id]
                .iter()
                .for_each(|&line| start.keys[usize::from(line)] += ONE);
        }
        let attacked_by = |id| {
            array::from_fn(|word| {
                four_lines(id)
                    .iter()
                    .fold(0, |all, &line| all | members[line][word])
            })
        };
        let attacks = (0..squares.len()).map(attacked_by).collect();
        members.truncate(2 * rows);
        let eligible = if rows_only { rows } else { LINES };
        Some(Masks {
            squares,
            lines: position.open_lines().collect(),
            lines_through,
            attacks,
            members,
            eligible,
            states: vec![start; rows + 1],
            depth: 0,
        })
    }

    fn state(&self) -> &State<WORDS, LINES> {
        &self.states[self.depth]
    }
}

fn key(line: usize, count: i16) -> i16 {
    count * ONE + line as i16
}

impl<const WORDS: usize, const LINES: usize> Domains for Masks<WORDS, LINES> {
    fn lines(&self) -> usize {
        self.members.len()
    }

    fn tightest(&self) -> Option<(usize, u32)> {
        let least = |keys: &[i16]| keys.iter().fold(i16::MAX, |least, &key| least.min(key));
        let keys = &self.state().keys;
        // The usual case gets a loop of constant length.
        let least = if self.eligible == LINES {
            least(keys)
        } else {
            least(&keys[..self.eligible])
        };
        (least / ONE < FILLED).then_some(((least % ONE) as usize, (least / ONE) as u32))
    }

    fn counts(&self) -> impl Iterator<Item = u32> {
        self.state().keys.iter().map(|&key| {
            if key >= FILLED * ONE {
                u32::MAX
            } else {
                key as u32 / ONE as u32
            }
        })
    }

    fn for_each_open(&self, line: usize, mut visit: impl FnMut(SquareId)) {
        for (word, (open, member)) in self
            .state()
            .open
            .iter()
            .zip(&self.members[line])
            .enumerate()
        {
            set_bits(open & member).for_each(|bit| visit((64 * word + bit) as SquareId));
        }
    }

    fn cost(&self, square: SquareId) -> u32 {
        self.state()
            .open
            .iter()
            .zip(&self.attacks[square as usize])
            .map(|(open, attacked)| (open & attacked).count_ones())
            .sum()
    }

    fn place(&mut self, square: SquareId) {
        self.states
            .copy_within(self.depth..=self.depth, self.depth + 1);
        self.depth += 1;
        let state = &mut self.states[self.depth];
        for (word, attacked) in self.attacks[square as usize].iter().enumerate() {
            for bit in set_bits(state.open[word] & attacked) {
                for line in self.lines_through[64 * word + bit] {
                    state.keys[usize::from(line) % LINES] -= ONE;
                }
            }
            state.open[word] &= !attacked;
        }
        for line in self.lines_through[square as usize].map(usize::from) {
            state.keys[line] = key(line, FILLED);
        }
    }

    fn take_back(&mut self, _: SquareId) {
        self.depth -= 1;
    }

    fn line(&self, line: usize) -> Line {
        self.lines[line]
    }

    fn square(&self, square: SquareId) -> Square {
        self.squares[square as usize]
    }
}
