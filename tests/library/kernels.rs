//! Each counting kernel that this CPU has.

use proptest::prelude::*;
use queensat::internal::Kernel;
use queensat::{Engine, Problem};

use crate::generators::*;
use crate::oracle::{self, CLASSES, SOLUTIONS};

#[track_caller]
fn assert_counts(problem: &Problem, expected: u128) {
    for kernel in Kernel::available() {
        for unsplit in [false, true] {
            let options = Options {
                kernel: Some(kernel),
                unsplit,
                ..Options::using(Engine::Backtrack)
            };
            assert_eq!(
                count(problem, &options),
                expected,
                "{}, unsplit: {unsplit}",
                kernel.name()
            );
        }
    }
}

#[test]
fn plain_boards_have_the_published_counts() {
    for n in 1..=14 {
        assert_counts(&Problem::new(n).unwrap(), SOLUTIONS[n - 1]);
    }
    for (kernel, n) in itertools::iproduct!(Kernel::available(), [15, 16]) {
        assert_eq!(
            count(
                &Problem::new(n).unwrap(),
                &Options {
                    kernel: Some(kernel),
                    unique: true,
                    ..Options::default()
                }
            ),
            CLASSES[n - 1]
        );
    }
}

#[test]
fn the_portable_kernel_is_always_there() {
    assert_eq!(
        Kernel::available().last().map(Kernel::name),
        Some("portable")
    );
}

proptest! {
    #![proptest_config(seeded(120))]

    #[test]
    fn small_problems_have_the_oracles_counts(problem in prop_oneof![problems(1..=4), problems(5..=11)]) {
        assert_counts(&problem, oracle::solutions(&problem).len() as u128);
    }

    #[test]
    fn the_widest_boards_have_the_oracles_counts(n in 31..=32_usize, open in 0..=17_usize, seed: u64) {
        let problem = completion(n, open, seed);
        assert_counts(&problem, oracle::solutions(&problem).len() as u128);
    }
}
