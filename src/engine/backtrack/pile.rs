//! The partial boards of the counting search: in memory as a [`Pile`], and in vectors as
//! [`Boards`].
//!
//! A partial board has queens down to some row. All that the search needs to know of it are four
//! masks over the squares of the next row: the three kinds of attack, and the squares still to try.

use super::lanes::Lanes;
use crate::thresholds::KERNEL_BATCH;

/// The number of lanes of the widest kernel.
const MAX_WIDTH: usize = 16;

/// The room in a pile. The search takes boards off a pile before it grows past two batches. The
/// capacity is a power of two, so that a bit mask can take the place of bounds checks.
const CAPACITY: usize = (2 * KERNEL_BATCH + 2 * MAX_WIDTH).next_power_of_two();

/// The squares of one row that are attacked from above, for one board in each lane.
#[derive(Clone, Copy)]
pub struct Attacks<L: Lanes> {
    /// The squares that are attacked along a column.
    pub columns: L::Words,
    /// The squares that are attacked along a diagonal that runs towards higher bits.
    rising: L::Words,
    /// The squares that are attacked along a diagonal that runs towards lower bits.
    falling: L::Words,
}

impl<L: Lanes> Attacks<L> {
    /// The attacks of the single bit `queen` alone, in its own row. A lane that is 0 has no queen.
    #[inline(always)]
    pub fn of(queen: L::Words) -> Self {
        Attacks {
            columns: queen,
            rising: queen,
            falling: queen,
        }
    }

    /// These attacks, and those of a queen on the bit `queen` of the same row.
    #[inline(always)]
    pub fn with_queen(self, lanes: L, queen: L::Words) -> Self {
        Attacks {
            columns: lanes.or(self.columns, queen),
            rising: lanes.or(self.rising, queen),
            falling: lanes.or(self.falling, queen),
        }
    }

    /// The attacks of the same queens, `gap` rows further down.
    #[inline(always)]
    pub fn moved_down(self, lanes: L, gap: L::Words) -> Self {
        Attacks {
            columns: self.columns,
            rising: lanes.shift_left(self.rising, gap),
            falling: lanes.shift_right(self.falling, gap),
        }
    }

    /// The squares of `open` that are not attacked.
    #[inline(always)]
    pub fn safe_squares(self, lanes: L, open: L::Words) -> L::Words {
        let attacked = lanes.or(self.columns, lanes.or(self.rising, self.falling));
        lanes.without(open, attacked)
    }
}

/// One partial board in each lane.
#[derive(Clone, Copy)]
pub struct Boards<L: Lanes> {
    pub attacks: Attacks<L>,
    /// The safe squares that have not had a queen yet.
    pub untried: L::Words,
}

/// The partial boards that wait for a queen in one row.
///
/// There is one array for each mask of [`Boards`], so that one instruction loads the same mask of
/// several boards.
#[derive(Clone)]
pub struct Pile {
    columns: MaskArray,
    rising: MaskArray,
    falling: MaskArray,
    untried: MaskArray,
    /// The number of boards. [`Pile::store`] leaves it to the caller to update this.
    pub len: usize,
}

impl Pile {
    pub const EMPTY: Pile = Pile {
        columns: MaskArray::ZEROS,
        rising: MaskArray::ZEROS,
        falling: MaskArray::ZEROS,
        untried: MaskArray::ZEROS,
        len: 0,
    };

    /// Makes this the pile of the first row, whose open squares are `open`. It gets one board with
    /// no queens, unless no square is open.
    #[inline(always)]
    pub fn start<L: Lanes>(&mut self, lanes: L, open: u32) {
        let boards = Boards {
            attacks: Attacks::of(lanes.splat(0)),
            untried: lanes.splat(open),
        };
        // Every lane holds the same board, and only one of them is wanted.
        let copies = self.store(lanes, 0, boards, boards.untried);
        self.len = copies.min(1);
    }

    /// Fills the spare lanes after the last board with boards that have nothing to try and no free
    /// column. Such a board does not stay on this pile, and adds no board to the next one.
    #[inline(always)]
    pub fn pad<L: Lanes>(&mut self) {
        let end = self.len;
        self.columns.starting_at(end)[..L::WIDTH].fill(u32::MAX);
        self.untried.starting_at(end)[..L::WIDTH].fill(0);
    }

    /// Reads one vector of boards, starting at `index`.
    #[inline(always)]
    pub fn load<L: Lanes>(&mut self, lanes: L, index: usize) -> Boards<L> {
        Boards {
            attacks: Attacks {
                columns: lanes.load(self.columns.starting_at(index)),
                rising: lanes.load(self.rising.starting_at(index)),
                falling: lanes.load(self.falling.starting_at(index)),
            },
            untried: lanes.load(self.untried.starting_at(index)),
        }
    }

    /// Writes the `boards` whose lane of `alive` is not 0, starting at `index`, and returns how
    /// many they are. It may overwrite a full vector of boards, even if it keeps fewer.
    #[inline(always)]
    pub fn store<L: Lanes>(
        &mut self,
        lanes: L,
        index: usize,
        boards: Boards<L>,
        alive: L::Words,
    ) -> usize {
        let Boards { attacks, untried } = boards;
        let (selection, count) = lanes.select_nonzero(alive);

        lanes.compress(attacks.columns, selection, self.columns.starting_at(index));
        lanes.compress(attacks.rising, selection, self.rising.starting_at(index));
        lanes.compress(attacks.falling, selection, self.falling.starting_at(index));
        lanes.compress(untried, selection, self.untried.starting_at(index));
        count
    }
}

/// One mask of each board in a pile, with room for a full vector at any index below [`CAPACITY`].
#[derive(Clone)]
#[repr(align(64))]
struct MaskArray([u32; CAPACITY + MAX_WIDTH]);

impl MaskArray {
    const ZEROS: MaskArray = MaskArray([0; CAPACITY + MAX_WIDTH]);

    #[inline(always)]
    fn starting_at(&mut self, index: usize) -> &mut [u32] {
        debug_assert!(index < CAPACITY);
        // The remainder changes nothing, but it shows the compiler that no bounds check is needed.
        &mut self.0[index % CAPACITY..]
    }
}
