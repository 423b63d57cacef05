//! The published counts: OEIS A000170 (all solutions) and A002562 (classes under symmetry).
//!
//! Results are compared with these counts, and some output quotes them. They also let a request for
//! far too many boards be refused at once. No command takes its answer from this table.

use super::problem::Problem;

/// The number of solutions and the number of classes, for each size from n = 1.
const COUNTS: [(u128, u128); 27] = [
    (1, 1),
    (0, 0),
    (0, 0),
    (2, 1),
    (10, 2),
    (4, 1),
    (40, 6),
    (92, 12),
    (352, 46),
    (724, 92),
    (2_680, 341),
    (14_200, 1_787),
    (73_712, 9_233),
    (365_596, 45_752),
    (2_279_184, 285_053),
    (14_772_512, 1_846_955),
    (95_815_104, 11_977_939),
    (666_090_624, 83_263_591),
    (4_968_057_848, 621_012_754),
    (39_029_188_884, 4_878_666_808),
    (314_666_222_712, 39_333_324_973),
    (2_691_008_701_644, 336_376_244_042),
    (24_233_937_684_440, 3_029_242_658_210),
    (227_514_171_973_736, 28_439_272_956_934),
    (2_207_893_435_808_352, 275_986_683_743_434),
    (22_317_699_616_364_044, 2_789_712_466_510_289),
    (234_907_967_154_122_528, 29_363_495_934_315_694),
];

/// Looks up the known number of solutions of the n×n board, without searching.
///
/// ```
/// assert_eq!(queensat::published_count(8), Some(92));
/// assert_eq!(queensat::published_count(28), None);
/// ```
///
/// The numbers are those of sequence A000170 in the On-Line Encyclopedia of Integer Sequences
/// (OEIS). They cover n = 1 to 27. For any other size, this function returns `None`.
pub fn published_count(n: usize) -> Option<u128> {
    let problem = Problem::new(n).ok()?;
    problem.published_count(false)
}

impl Problem {
    /// Looks up the known number of solutions of this problem, without searching.
    ///
    /// If `unique` is true, the result is the number of [symmetry classes](crate::Search::unique)
    /// instead. Returns `None` unless the problem is [plain](Problem::is_plain) and n is 27 or
    /// less.
    ///
    /// The numbers come from the On-Line Encyclopedia of Integer Sequences (OEIS). Sequence A000170
    /// counts solutions, and A002562 counts symmetry classes.
    pub fn published_count(&self, unique: bool) -> Option<u128> {
        if !self.is_plain() {
            return None;
        }

        let &(solutions, classes) = COUNTS.get(self.n() - 1)?;
        Some(if unique { classes } else { solutions })
    }
}

/// Whether `problem` is a plain board with more than `limit` solutions, or classes if `unique`.
pub fn is_known_to_exceed(problem: &Problem, unique: bool, limit: u64) -> bool {
    if !problem.is_plain() {
        return false;
    }

    match problem.published_count(unique) {
        Some(count) => count > u128::from(limit),
        // A board that is too large for the table has more solutions than any limit in use.
        None => true,
    }
}

/// The name of the sequence that [`Problem::published_count`] takes its number from.
pub fn source(unique: bool) -> &'static str {
    if unique {
        "OEIS A002562"
    } else {
        "OEIS A000170"
    }
}
