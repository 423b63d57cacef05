//! The vector operations of the AVX2 kernel, which has 8 lanes.
//!
//! AVX2 has no instruction to compress a vector. So the kernel looks up in a table which lanes are
//! kept, and moves them to the front with a permutation.
#![allow(unsafe_code)]

use std::arch::x86_64::*;

use super::batch::{Counter, Quota};
use super::lanes::Lanes;
use super::rows::OpenRow;
use crate::engine::{Stop, Stopped};

const WIDTH: usize = 8;

/// Proof that the CPU has AVX2. Only [`Avx2::detect`] makes a value of this type, and the
/// `unsafe` blocks of this file rely on that.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Avx2(());

/// A table whose entries are aligned for vector loads.
#[repr(align(32))]
struct AlignedTable([[u32; WIDTH]; 1 << WIDTH]);

/// For each bit set of lanes to drop, the numbers of the other lanes in order. For example, the
/// entry for `0b0000_0101` starts with 1, 3, 4, 5, 6, 7.
static KEPT_LANES: AlignedTable = {
    let mut table = [[0; WIDTH]; 1 << WIDTH];

    // A constant cannot be computed with `for` loops.
    let mut dropped = 0;
    while dropped < table.len() {
        let mut lane = 0;
        let mut kept = 0;
        while lane < WIDTH {
            if (dropped >> lane) & 1 == 0 {
                table[dropped][kept] = lane as u32;
                kept += 1;
            }
            lane += 1;
        }
        dropped += 1;
    }
    AlignedTable(table)
};

impl Avx2 {
    /// Returns `None` if this CPU lacks the instructions.
    pub fn detect() -> Option<Self> {
        let is_supported = is_x86_feature_detected!("avx2") && is_x86_feature_detected!("popcnt");
        is_supported.then_some(Avx2(()))
    }

    /// Runs [`Counter::count`] with AVX2 instructions.
    pub fn count(
        self,
        counter: &mut Counter,
        rows: &[OpenRow],
        quota: Quota,
        stop: &Stop,
    ) -> Result<u128, Stopped> {
        // SAFETY: `self` proves that the CPU has the features.
        unsafe { self.count_with_features(counter, rows, quota, stop) }
    }

    /// The shared search is inlined here, and so compiled for these features.
    #[target_feature(enable = "avx2,popcnt")]
    fn count_with_features(
        self,
        counter: &mut Counter,
        rows: &[OpenRow],
        quota: Quota,
        stop: &Stop,
    ) -> Result<u128, Stopped> {
        counter.count(self, rows, quota, stop)
    }
}

impl Lanes for Avx2 {
    const WIDTH: usize = WIDTH;
    type Words = __m256i;
    /// The numbers of the selected lanes, in order.
    type Selection = __m256i;

    #[inline(always)]
    fn splat(self, word: u32) -> __m256i {
        // SAFETY: `self` proves that the CPU has the instruction.
        unsafe { _mm256_set1_epi32(word as i32) }
    }

    #[inline(always)]
    fn load(self, source: &[u32]) -> __m256i {
        // SAFETY: `self` proves that the CPU has the instruction, and the slice is as long as the
        // load.
        unsafe { _mm256_loadu_si256(source[..Self::WIDTH].as_ptr().cast()) }
    }

    #[inline(always)]
    fn or(self, a: __m256i, b: __m256i) -> __m256i {
        // SAFETY: `self` proves that the CPU has the instruction.
        unsafe { _mm256_or_si256(a, b) }
    }

    #[inline(always)]
    fn without(self, a: __m256i, b: __m256i) -> __m256i {
        // SAFETY: `self` proves that the CPU has the instruction.
        unsafe { _mm256_andnot_si256(b, a) }
    }

    #[inline(always)]
    fn decrement(self, a: __m256i) -> __m256i {
        // SAFETY: `self` proves that the CPU has the instruction.
        unsafe { _mm256_sub_epi32(a, self.splat(1)) }
    }

    #[inline(always)]
    fn keep_where_zero(self, a: __m256i, test: __m256i) -> __m256i {
        // SAFETY: `self` proves that the CPU has the instructions.
        unsafe { _mm256_and_si256(a, _mm256_cmpeq_epi32(test, self.splat(0))) }
    }

    #[inline(always)]
    fn nonzero_if_both(self, a: __m256i, b: __m256i) -> __m256i {
        // SAFETY: `self` proves that the CPU has the instruction.
        unsafe { _mm256_min_epu32(a, b) }
    }

    #[inline(always)]
    fn shift_left(self, a: __m256i, by: __m256i) -> __m256i {
        // SAFETY: `self` proves that the CPU has the instruction.
        unsafe { _mm256_sllv_epi32(a, by) }
    }

    #[inline(always)]
    fn shift_right(self, a: __m256i, by: __m256i) -> __m256i {
        // SAFETY: `self` proves that the CPU has the instruction.
        unsafe { _mm256_srlv_epi32(a, by) }
    }

    #[inline(always)]
    fn select_nonzero(self, a: __m256i) -> (__m256i, usize) {
        // SAFETY: `self` proves that the CPU has the instructions.
        let dropped = unsafe {
            let is_zero = _mm256_cmpeq_epi32(a, self.splat(0));
            // This gathers one bit from each lane.
            _mm256_movemask_ps(_mm256_castsi256_ps(is_zero)) as u8
        };

        let selection = self.load(&KEPT_LANES.0[usize::from(dropped)]);
        (selection, dropped.count_zeros() as usize)
    }

    #[inline(always)]
    fn compress(self, a: __m256i, selection: __m256i, target: &mut [u32]) {
        // SAFETY: `self` proves that the CPU has the instructions, and the slice is as long as the
        // store.
        unsafe {
            let compressed = _mm256_permutevar8x32_epi32(a, selection);
            _mm256_storeu_si256(target[..Self::WIDTH].as_mut_ptr().cast(), compressed);
        }
    }
}
