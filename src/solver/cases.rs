//! Problems as an outside solver gets them.

use oorandom::Rand32;

use crate::generate::{Family, Request, Solvability};
use crate::random::pick;
use crate::{Amo, Control, Encoding, Engine, Error, Problem, crosscheck};

/// A problem together with an encoding, which define one formula for testing a solver.
///
/// Pass it to [`Tester::attempt`](super::Tester::attempt) to run a solver on the formula. You can
/// create a `Case` for your own problem with [`Case::new`], or get random ones from
/// [`Case::generated`].
///
/// This example generates a random problem of size 6 or 8, and builds its formula:
///
/// ```
/// use queensat::solver::Case;
/// use queensat::{Control, Encoding};
///
/// let control = Control::new();
/// let case = Case::generated(&[6, 8], Encoding::new(), 7, &control).next().unwrap()?;
/// assert!(case.origin.is_some() && case.encoding.formula(&case.problem)?.variables() >= 36);
/// # Ok::<(), queensat::Error>(())
/// ```
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Case {
    /// The problem that the formula encodes.
    pub problem: Problem,
    /// The encoding that turns the problem into a formula.
    pub encoding: Encoding,
    /// The arguments with which the command `queensat generate` makes the same problem, or `None`
    /// if the problem was not generated.
    pub origin: Option<String>,
}

impl Case {
    /// Creates a `Case` for the formula that `encoding` makes from `problem`.
    pub fn new(problem: Problem, encoding: Encoding) -> Self {
        Case {
            problem,
            encoding,
            origin: None,
        }
    }

    /// Returns an endless iterator over random problems, each with an encoding.
    ///
    /// Each problem has a random size from `sizes`, a random [`Family`], and a random answer (see
    /// [`Solvability`]). If `sizes` is empty, the iterator is empty too.
    ///
    /// Every setting that you have made in `encoding` is kept. If you have not set
    /// [`Encoding::amo`], it is chosen at random. If you have not set [`Encoding::shuffle`], some
    /// of the formulas are shuffled.
    ///
    /// The same arguments with the same `seed` always give the same sequence.
    ///
    /// # Errors
    ///
    /// An item is an error if its problem cannot be generated. See [`Request::generate`].
    pub fn generated(
        sizes: &[usize],
        encoding: Encoding,
        seed: u64,
        control: &Control,
    ) -> impl Iterator<Item = Result<Case, Error>> {
        let mut random = Rand32::new(seed);
        std::iter::from_fn(move || {
            (!sizes.is_empty()).then(|| Case::draw(sizes, encoding, &mut random, control))
        })
    }

    /// Suggests which of queensat's engines to cross-check on this problem, so that testing a
    /// solver is not slowed down.
    ///
    /// Returns `None` if a cross-check would take too long. Otherwise you can pass the slice to
    /// [`Search::crosscheck`](crate::Search::crosscheck). The slice may be empty, which tells that
    /// method to choose the engines itself.
    pub fn quick_engines(&self) -> Option<&'static [Engine]> {
        let engines: &[Engine] = if self.origin.is_some() {
            &[Engine::Mrv]
        } else {
            &[]
        };
        crosscheck::is_quick_to_count(&self.problem).then_some(engines)
    }

    fn draw(
        sizes: &[usize],
        mut encoding: Encoding,
        random: &mut Rand32,
        control: &Control,
    ) -> Result<Case, Error> {
        let request = Request::new(pick(Family::ALL, random), pick(sizes, random));
        let answer = pick(Solvability::ALL, random);
        let seed = random.rand_u32().into();
        encoding.amo = encoding.amo.or(Some(pick(Amo::ALL, random)));
        encoding.shuffle = encoding.shuffle.or(pick(&[None, Some(seed)], random));
        let instance = match request.seed(seed).answer(answer).generate(control) {
            // The smallest boards do not have every answer.
            Err(Error::Unsupported(_)) => request.seed(seed).generate(control),
            instance => instance,
        }?;
        Ok(Case {
            encoding,
            origin: Some(instance.arguments()),
            problem: instance.problem,
        })
    }
}
