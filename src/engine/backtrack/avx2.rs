//! The AVX2 kernel: 8 lanes. AVX2 cannot compress, so it permutes by a table.
#![allow(unsafe_code)]

use std::arch::x86_64::*;

use super::batch::{Counter, Quota};
use super::lanes::Lanes;
use super::rows::OpenRow;
use crate::engine::{Stop, Stopped};

/// Only [`Avx2::detect`] makes one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Avx2(());

/// For each set of lanes to drop, the other lanes in order.
#[repr(align(32))]
struct Survivors([[u32; 8]; 256]);

static SURVIVORS: Survivors = {
    let mut table = [[0; 8]; 256];
    let mut dropped = 0;
    while dropped < 256 {
        let mut lane = 0;
        let mut kept = 0;
        while lane < 8 {
            if dropped >> lane & 1 == 0 {
                table[dropped][kept] = lane;
                kept += 1;
            }
            lane += 1;
        }
        dropped += 1;
    }
    Survivors(table)
};

impl Avx2 {
    pub fn detect() -> Option<Self> {
        (is_x86_feature_detected!("avx2") && is_x86_feature_detected!("popcnt")).then_some(Avx2(()))
    }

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
    const WIDTH: usize = 8;
    type Words = __m256i;
    type Selection = __m256i;

    #[inline(always)]
    fn splat(self, word: u32) -> __m256i {
        // SAFETY: `self` proves that the CPU has the instruction.
        unsafe { _mm256_set1_epi32(word as i32) }
    }

    #[inline(always)]
    fn load(self, source: &[u32]) -> __m256i {
        // SAFETY: `self` proves that the CPU has the instruction, and the slice is as long as the load.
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
    fn unless(self, a: __m256i, b: __m256i) -> __m256i {
        // SAFETY: `self` proves that the CPU has the instructions.
        unsafe { _mm256_and_si256(a, _mm256_cmpeq_epi32(b, self.splat(0))) }
    }

    #[inline(always)]
    fn both(self, a: __m256i, b: __m256i) -> __m256i {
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
    fn nonzero(self, a: __m256i) -> (__m256i, usize) {
        // SAFETY: `self` proves that the CPU has the instructions.
        let zero = unsafe {
            _mm256_movemask_ps(_mm256_castsi256_ps(_mm256_cmpeq_epi32(a, self.splat(0))))
        } as u8;
        (
            self.load(&SURVIVORS.0[usize::from(zero)]),
            zero.count_zeros() as usize,
        )
    }

    #[inline(always)]
    fn compress(self, a: __m256i, selection: __m256i, target: &mut [u32]) {
        // SAFETY: `self` proves that the CPU has the instructions, and the slice is as long as the store.
        unsafe {
            _mm256_storeu_si256(
                target[..Self::WIDTH].as_mut_ptr().cast(),
                _mm256_permutevar8x32_epi32(a, selection),
            )
        }
    }
}
