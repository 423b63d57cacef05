//! The kernel for any CPU: four lanes in plain Rust, which the compiler maps to the vector
//! instructions that every 64-bit CPU has.

use std::array::from_fn;

use super::lanes::Lanes;

const WIDTH: usize = 4;

type Words = [u32; WIDTH];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Portable;

impl Lanes for Portable {
    const WIDTH: usize = WIDTH;
    type Words = Words;
    /// Where each lane goes. One that is not selected is overwritten by the next.
    type Selection = [usize; WIDTH];

    #[inline(always)]
    fn splat(self, word: u32) -> Words {
        [word; WIDTH]
    }

    #[inline(always)]
    fn load(self, source: &[u32]) -> Words {
        from_fn(|lane| source[..WIDTH][lane])
    }

    #[inline(always)]
    fn or(self, a: Words, b: Words) -> Words {
        from_fn(|lane| a[lane] | b[lane])
    }

    #[inline(always)]
    fn without(self, a: Words, b: Words) -> Words {
        from_fn(|lane| a[lane] & !b[lane])
    }

    #[inline(always)]
    fn decrement(self, a: Words) -> Words {
        from_fn(|lane| a[lane].wrapping_sub(1))
    }

    #[inline(always)]
    fn unless(self, a: Words, b: Words) -> Words {
        from_fn(|lane| if b[lane] == 0 { a[lane] } else { 0 })
    }

    #[inline(always)]
    fn both(self, a: Words, b: Words) -> Words {
        from_fn(|lane| if b[lane] == 0 { 0 } else { a[lane] })
    }

    #[inline(always)]
    fn shift_left(self, a: Words, by: Words) -> Words {
        from_fn(|lane| a[lane] << by[0])
    }

    #[inline(always)]
    fn shift_right(self, a: Words, by: Words) -> Words {
        from_fn(|lane| a[lane] >> by[0])
    }

    #[inline(always)]
    fn nonzero(self, a: Words) -> ([usize; WIDTH], usize) {
        let mut count = 0;
        let places = from_fn(|lane| {
            let place = count;
            count += usize::from(a[lane] != 0);
            place
        });
        (places, count)
    }

    #[inline(always)]
    fn compress(self, a: Words, places: [usize; WIDTH], target: &mut [u32]) {
        for lane in 0..WIDTH {
            target[..WIDTH][places[lane]] = a[lane];
        }
    }
}
