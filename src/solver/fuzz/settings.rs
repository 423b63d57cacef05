//! What a user can choose about a run of the fuzzer.

use std::time::Duration;

/// The settings for [`Tester::fuzz`](crate::solver::Tester::fuzz): how long to test a solver,
/// and with which formulas.
///
/// Start with [`Fuzz::for_time`], and then change any other settings:
///
/// ```
/// use queensat::solver::Fuzz;
/// use std::time::Duration;
///
/// // Test for 10 seconds or 500 formulas, whichever comes first.
/// let settings = Fuzz::for_time(Duration::from_secs(10)).cases(500).seed(7);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[must_use]
pub struct Fuzz {
    pub(super) seed: u64,
    pub(super) time: Duration,
    pub(super) cases: u64,
    pub(super) is_tidy: bool,
}

impl Fuzz {
    /// Creates settings that test the solver for the given time.
    ///
    /// To run an exact number of [`cases`](Self::cases) however long they take, pass
    /// [`Duration::MAX`].
    pub fn for_time(time: Duration) -> Self {
        Fuzz {
            seed: 0,
            time,
            cases: u64::MAX,
            is_tidy: false,
        }
    }

    /// Sets the largest number of formulas to try. By default, only the time is limited.
    ///
    /// The test still ends when its time runs out, even if it has tried fewer formulas.
    pub fn cases(self, cases: u64) -> Self {
        Fuzz { cases, ..self }
    }

    /// Sets the seed for the random formulas. The default is 0.
    ///
    /// Use a different seed to test with different formulas.
    pub fn seed(self, seed: u64) -> Self {
        Fuzz { seed, ..self }
    }

    /// Sets whether to use only tidy formulas. The default is `false`.
    ///
    /// By default, the test ends with formulas that have an unusual feature, which a solver should
    /// be able to handle. A *tidy* formula has none of these features:
    ///
    /// - a literal that appears twice in a clause, or a clause that appears twice
    /// - a tautology, which is a clause that contains both a variable and its negation
    /// - a variable that is not used in any clause
    /// - an empty clause, or no clauses at all
    /// - two unit clauses that contradict each other, such as `3 0` and `-3 0`
    /// - an unusual layout of the file, such as comments, tabs or several clauses on one line
    pub fn tidy(self, is_tidy: bool) -> Self {
        Fuzz { is_tidy, ..self }
    }

    pub(super) fn has_limit_on_cases(self) -> bool {
        self.cases < u64::MAX
    }

    pub(super) fn is_endless(self) -> bool {
        self.time == Duration::MAX && !self.has_limit_on_cases()
    }
}
