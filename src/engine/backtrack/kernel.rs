//! Chooses the counting kernel for this CPU, at run time.
//!
//! A kernel is the search of `batch`, compiled for one set of vector instructions. The program
//! contains every kernel for its architecture, and uses the widest one that the CPU can run.

use super::batch::{Counter, Quota};
use super::orientation;
use super::portable::Portable;
#[cfg(target_arch = "x86_64")]
use super::{avx2::Avx2, avx512::Avx512};
use crate::board::Position;
use crate::engine::{Stop, Stopped};

/// A counting kernel that this CPU can run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Kernel(Instructions);

/// A set of vector instructions, with the proof that this CPU has them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Instructions {
    #[cfg(target_arch = "x86_64")]
    Avx512(Avx512),
    #[cfg(target_arch = "x86_64")]
    Avx2(Avx2),
    Portable,
}

impl Kernel {
    /// The kernels that this CPU can run, the fastest first.
    pub fn available() -> impl Iterator<Item = Kernel> {
        let candidates = [
            #[cfg(target_arch = "x86_64")]
            Avx512::detect().map(Instructions::Avx512),
            #[cfg(target_arch = "x86_64")]
            Avx2::detect().map(Instructions::Avx2),
            Some(Instructions::Portable),
        ];
        candidates.into_iter().flatten().map(Kernel)
    }

    /// The fastest kernel that this CPU can run.
    pub fn fastest() -> Kernel {
        Self::available()
            .next()
            .unwrap_or(Kernel(Instructions::Portable))
    }

    /// The name of the kernel on the command line.
    pub fn name(self) -> &'static str {
        match self.0 {
            #[cfg(target_arch = "x86_64")]
            Instructions::Avx512(_) => "avx512",
            #[cfg(target_arch = "x86_64")]
            Instructions::Avx2(_) => "avx2",
            Instructions::Portable => "portable",
        }
    }

    /// Counts the solutions of `position`, or stops early when it reaches `quota`. The position
    /// must [fit a kernel](super::rows::fits_kernel).
    pub(crate) fn count_position(
        self,
        counter: &mut Counter,
        position: &Position,
        quota: Quota,
        stop: &Stop,
    ) -> Result<u128, Stopped> {
        let rows = &orientation::from_the_tightest_edge(position);
        match self.0 {
            #[cfg(target_arch = "x86_64")]
            Instructions::Avx512(lanes) => lanes.count(counter, rows, quota, stop),
            #[cfg(target_arch = "x86_64")]
            Instructions::Avx2(lanes) => lanes.count(counter, rows, quota, stop),
            Instructions::Portable => counter.count(Portable, rows, quota, stop),
        }
    }
}
