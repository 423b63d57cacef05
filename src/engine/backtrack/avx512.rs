//! The vector operations of the AVX-512 kernel, which has 16 lanes.
//!
//! AVX-512 can compress a vector. But compressing is slower than permuting, and on some CPUs it is
//! very slow to compress straight into memory. So the kernel compresses only the numbers of the
//! lanes, and then permutes each mask of a board by those numbers.
#![allow(unsafe_code)]

use std::arch::x86_64::*;

use super::batch::{Counter, Quota};
use super::lanes::Lanes;
use super::rows::OpenRow;
use crate::engine::{Stop, Stopped};

/// Proof that the CPU has AVX-512. Only [`Avx512::detect`] makes a value of this type, and the
/// `unsafe` blocks of this file rely on that.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Avx512(());

impl Avx512 {
    /// Returns `None` if this CPU lacks the instructions.
    pub fn detect() -> Option<Self> {
        let is_supported =
            is_x86_feature_detected!("avx512f") && is_x86_feature_detected!("popcnt");
        is_supported.then_some(Avx512(()))
    }

    /// Runs [`Counter::count`] with AVX-512 instructions.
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
    #[target_feature(enable = "avx512f,popcnt")]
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

impl Lanes for Avx512 {
    const WIDTH: usize = 16;
    type Words = __m512i;
    /// The numbers of the selected lanes, in order.
    type Selection = __m512i;

    #[inline(always)]
    fn splat(self, word: u32) -> __m512i {
        // SAFETY: `self` proves that the CPU has the instruction.
        unsafe { _mm512_set1_epi32(word as i32) }
    }

    #[inline(always)]
    fn load(self, source: &[u32]) -> __m512i {
        // SAFETY: `self` proves that the CPU has the instruction, and the slice is as long as the
        // load.
        unsafe { _mm512_loadu_si512(source[..Self::WIDTH].as_ptr().cast()) }
    }

    #[inline(always)]
    fn or(self, a: __m512i, b: __m512i) -> __m512i {
        // SAFETY: `self` proves that the CPU has the instruction.
        unsafe { _mm512_or_si512(a, b) }
    }

    #[inline(always)]
    fn without(self, a: __m512i, b: __m512i) -> __m512i {
        // SAFETY: `self` proves that the CPU has the instruction.
        unsafe { _mm512_andnot_si512(b, a) }
    }

    #[inline(always)]
    fn decrement(self, a: __m512i) -> __m512i {
        // SAFETY: `self` proves that the CPU has the instruction.
        unsafe { _mm512_sub_epi32(a, self.splat(1)) }
    }

    #[inline(always)]
    fn keep_where_zero(self, a: __m512i, test: __m512i) -> __m512i {
        // SAFETY: `self` proves that the CPU has the instructions.
        unsafe { _mm512_maskz_mov_epi32(_mm512_testn_epi32_mask(test, test), a) }
    }

    #[inline(always)]
    fn nonzero_if_both(self, a: __m512i, b: __m512i) -> __m512i {
        // SAFETY: `self` proves that the CPU has the instruction.
        unsafe { _mm512_min_epu32(a, b) }
    }

    #[inline(always)]
    fn shift_left(self, a: __m512i, by: __m512i) -> __m512i {
        // SAFETY: `self` proves that the CPU has the instruction.
        unsafe { _mm512_sllv_epi32(a, by) }
    }

    #[inline(always)]
    fn shift_right(self, a: __m512i, by: __m512i) -> __m512i {
        // SAFETY: `self` proves that the CPU has the instruction.
        unsafe { _mm512_srlv_epi32(a, by) }
    }

    #[inline(always)]
    fn select_nonzero(self, a: __m512i) -> (__m512i, usize) {
        // SAFETY: `self` proves that the CPU has the instructions.
        unsafe {
            let numbers = _mm512_setr_epi32(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15);
            let kept = _mm512_test_epi32_mask(a, a);
            let selection = _mm512_mask_compress_epi32(numbers, kept, numbers);
            (selection, kept.count_ones() as usize)
        }
    }

    #[inline(always)]
    fn compress(self, a: __m512i, selection: __m512i, target: &mut [u32]) {
        // SAFETY: `self` proves that the CPU has the instructions, and the slice is as long as the
        // store.
        unsafe {
            let compressed = _mm512_permutexvar_epi32(selection, a);
            _mm512_storeu_si512(target[..Self::WIDTH].as_mut_ptr().cast(), compressed);
        }
    }
}
