//! The vector operations of the kernel for any CPU, which has 4 lanes.
//!
//! The crate `wide` turns them into SSE2 or NEON instructions, which every 64-bit x86 or ARM CPU
//! has. Neither has an instruction to compress a vector, so the lanes are stored one by one.

use wide::{i32x4, u32x4};

use super::lanes::Lanes;

const WIDTH: usize = 4;

/// The vector operations that need no special instructions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Portable;

/// For each bit set of lanes to drop: how many lanes are kept before each lane, and then how many
/// are kept in all. For example, the entry for `0b0010` is `[0, 1, 1, 2, 3]`.
static KEPT_BEFORE: [[u8; WIDTH + 1]; 1 << WIDTH] = {
    let mut table = [[0; WIDTH + 1]; 1 << WIDTH];

    // A constant cannot be computed with `for` loops.
    let mut dropped = 0;
    while dropped < table.len() {
        let mut lane = 0;
        while lane <= WIDTH {
            let earlier_lanes = (1 << lane) - 1;
            table[dropped][lane] = (earlier_lanes & !dropped).count_ones() as u8;
            lane += 1;
        }
        dropped += 1;
    }
    table
};

/// Sets all bits in the lanes where `a` is 0, and no bits in the other lanes.
#[inline(always)]
fn is_zero(a: u32x4) -> u32x4 {
    a.simd_eq(u32x4::splat(0))
}

impl Lanes for Portable {
    const WIDTH: usize = WIDTH;
    type Words = u32x4;
    /// The index that each lane is written to. A lane that is not selected has the same index as
    /// the next lane, which overwrites it.
    type Selection = [usize; WIDTH];

    #[inline(always)]
    fn splat(self, word: u32) -> u32x4 {
        u32x4::splat(word)
    }

    #[inline(always)]
    fn load(self, source: &[u32]) -> u32x4 {
        let words: [u32; WIDTH] = std::array::from_fn(|lane| source[..WIDTH][lane]);
        u32x4::from(words)
    }

    #[inline(always)]
    fn or(self, a: u32x4, b: u32x4) -> u32x4 {
        a | b
    }

    #[inline(always)]
    fn without(self, a: u32x4, b: u32x4) -> u32x4 {
        a & !b
    }

    #[inline(always)]
    fn decrement(self, a: u32x4) -> u32x4 {
        a - u32x4::splat(1)
    }

    #[inline(always)]
    fn keep_where_zero(self, a: u32x4, test: u32x4) -> u32x4 {
        a & is_zero(test)
    }

    #[inline(always)]
    fn nonzero_if_both(self, a: u32x4, b: u32x4) -> u32x4 {
        a & !is_zero(b)
    }

    #[inline(always)]
    fn shift_left(self, a: u32x4, by: u32x4) -> u32x4 {
        a << by.to_array()[0]
    }

    #[inline(always)]
    fn shift_right(self, a: u32x4, by: u32x4) -> u32x4 {
        a >> by.to_array()[0]
    }

    #[inline(always)]
    fn select_nonzero(self, a: u32x4) -> ([usize; WIDTH], usize) {
        let dropped = i32x4::from(is_zero(a).to_array().map(u32::cast_signed)).to_bitmask();

        // The remainder changes nothing, but it shows the compiler that no bounds check is needed.
        let kept_before = KEPT_BEFORE[dropped as usize % KEPT_BEFORE.len()];
        let [_, second, third, fourth, count] = kept_before.map(usize::from);
        ([0, second, third, fourth], count)
    }

    #[inline(always)]
    fn compress(self, a: u32x4, places: [usize; WIDTH], target: &mut [u32]) {
        for (word, place) in a.to_array().into_iter().zip(places) {
            // The remainder only saves a bounds check.
            target[..WIDTH][place % WIDTH] = word;
        }
    }
}
