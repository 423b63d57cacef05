//! Problems as an outside solver gets them.

use oorandom::Rand32;

use crate::generate::{Family, Request, Solvability};
use crate::random::pick;
use crate::{Amo, Control, Encoding, Engine, Error, Problem, crosscheck};

/// A problem, and the formula of it that a solver gets.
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
    /// The problem.
    pub problem: Problem,
    /// How it becomes a formula.
    pub encoding: Encoding,
    /// The arguments of `queensat generate` that give the problem, if it was generated.
    pub origin: Option<String>,
}

impl Case {
    /// The formula of `problem` in `encoding`.
    pub fn new(problem: Problem, encoding: Encoding) -> Self {
        Case {
            problem,
            encoding,
            origin: None,
        }
    }

    /// An endless mix of families, answers, encodings and shuffles, within what `encoding` has
    /// fixed. It is the same for the same `seed`, and empty if `sizes` is.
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

    /// The engines to cross-check on this case without holding a solver's test up: `None` for none,
    /// and otherwise as [`Search::crosscheck`](crate::Search::crosscheck) takes them.
    pub fn quick_engines(&self) -> Option<&'static [Engine]> {
        let engines: &[Engine] = if self.origin.is_some() {
            &[Engine::Mrv]
        } else {
            &[]
        };
        crosscheck::is_quick_to_count(&self.problem).then_some(engines)
    }

    pub(super) fn draw(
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
