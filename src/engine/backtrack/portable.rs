//! The kernel for any CPU: four lanes, in the SSE2 or NEON that every 64-bit one has. Those cannot
//! compress, so the lanes are stored one by one.

use wide::{i32x4, u32x4};

use super::lanes::Lanes;

const WIDTH: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Portable;

/// For each set of lanes to drop: how many are kept before each lane, and then in all.
static KEPT_BEFORE: [[u8; WIDTH + 1]; 1 << WIDTH] = {
    let mut table = [[0; WIDTH + 1]; 1 << WIDTH];
    let mut dropped = 0;
    while dropped < table.len() {
        let mut lane = 0;
        while lane <= WIDTH {
            table[dropped][lane] = (!dropped & ((1 << lane) - 1)).count_ones() as u8;
            lane += 1;
        }
        dropped += 1;
    }
    table
};

/// All bits of each lane that is 0.
#[inline(always)]
fn is_zero(a: u32x4) -> u32x4 {
    a.simd_eq(u32x4::splat(0))
}

impl Lanes for Portable {
    const WIDTH: usize = WIDTH;
    type Words = u32x4;
    /// Where each lane goes. One that is not selected is overwritten by the next.
    type Selection = [usize; WIDTH];

    #[inline(always)]
    fn splat(self, word: u32) -> u32x4 {
        u32x4::splat(word)
    }

    #[inline(always)]
    fn load(self, source: &[u32]) -> u32x4 {
        u32x4::new(std::array::from_fn(|lane| source[..WIDTH][lane]))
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
    fn unless(self, a: u32x4, b: u32x4) -> u32x4 {
        a & is_zero(b)
    }

    #[inline(always)]
    fn both(self, a: u32x4, b: u32x4) -> u32x4 {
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
    fn nonzero(self, a: u32x4) -> ([usize; WIDTH], usize) {
        let dropped = i32x4::new(is_zero(a).to_array().map(u32::cast_signed)).to_bitmask();
        let [_, second, third, fourth, count] =
            KEPT_BEFORE[dropped as usize % KEPT_BEFORE.len()].map(usize::from);
        ([0, second, third, fourth], count)
    }

    #[inline(always)]
    fn compress(self, a: u32x4, places: [usize; WIDTH], target: &mut [u32]) {
        for (word, place) in a.to_array().into_iter().zip(places) {
            target[..WIDTH][place % WIDTH] = word;
        }
    }
}
