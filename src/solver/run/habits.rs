//! What a solver usually does, as far as it can be learnt from five tiny formulas, the *probes*.
//!
//! The probes are only run when an output or an exit code cannot be understood without them. They
//! are never held against the solver.

use super::outcome::{End, Outcome};
use crate::Error;
use crate::solver::cnf::Cnf;
use crate::solver::informal::{Example, ModelStyle, Said, Transcript, VerdictTexts, banners};
use crate::solver::layout::Layout;

/// In every model of these, some variables are true and some are false. So a list that is read in
/// the wrong way is not a model of all three.
#[rustfmt::skip]
const SATISFIABLE_PROBES: [&[&[i32]]; 3] = [
    &[&[1], &[-1, -2], &[2, 3], &[-3, 4], &[-4, -5], &[5, 6]],
    &[&[1, 2], &[1, -2], &[-1, 2], &[-2, -3], &[3, -4], &[4, 5], &[-5, 6]],
    &[
        &[1, 2, 3], &[1, 2, -3], &[1, -2, 3], &[-1, 2, 3], &[-1, 2, -3], &[-1, -2, 3],
        &[-1, -2, -3], &[1, -2, 4], &[-3, -4, -5], &[1, 5, 6],
    ],
];

#[rustfmt::skip]
const UNSATISFIABLE_PROBES: [&[&[i32]]; 2] = [
    &[&[1], &[-1, 2], &[-2, 3], &[-1, -3]],
    &[
        &[1, 2, 3], &[1, 2, -3], &[1, -2, 3], &[1, -2, -3],
        &[-1, 2, 3], &[-1, 2, -3], &[-1, -2, 3], &[-1, -2, -3],
    ],
];

/// A solver needs a title if that gives this many more correct verdicts. One more may be chance.
const CLEAR_GAIN: usize = 2;

pub struct Habits {
    probes: Vec<Probe>,
    /// Lines that mention a verdict whatever the formula is.
    pub banners: Vec<String>,
    /// How the solver prints its models, or `None` if it prints none.
    pub model_style: Option<ModelStyle>,
    /// Whether the solver can only read a file that begins with a comment line.
    pub needs_title: bool,
}

struct Probe {
    formula: Cnf,
    answer: Said,
    outcome: Outcome,
    transcript: Transcript,
    said: Option<Said>,
}

impl Habits {
    /// Learns the habits of the solver that `run` runs.
    pub fn learn(
        texts: &VerdictTexts,
        run: impl Fn(&Cnf) -> Result<Outcome, Error>,
    ) -> Result<Habits, Error> {
        let plain = Habits::learn_with_title(false, texts, &run)?;
        let needed_with_title = plain.correct_verdicts() + CLEAR_GAIN;
        if needed_with_title > plain.probes.len() || plain.has_timed_out() {
            return Ok(plain);
        }

        // Some parsers skip the first line, because all of their author's files have a comment there.
        let titled = Habits::learn_with_title(true, texts, &run)?;
        Ok(if titled.correct_verdicts() >= needed_with_title {
            titled
        } else {
            plain
        })
    }

    fn learn_with_title(
        has_title: bool,
        texts: &VerdictTexts,
        run: impl Fn(&Cnf) -> Result<Outcome, Error>,
    ) -> Result<Habits, Error> {
        let mut probes = run_probes(Layout::usual(has_title), run)?;

        // A line is a banner only if it is there for both answers.
        let mut finished = probes.iter().collect::<Vec<_>>();
        finished.retain(|probe| probe.outcome.has_ended_by_choice());
        let mut banner_lines = Vec::new();
        if finished
            .iter()
            .any(|probe| probe.answer != finished[0].answer)
        {
            let transcripts: Vec<_> = finished.iter().map(|probe| &probe.transcript).collect();
            banner_lines = banners(&transcripts);
        }

        for probe in &mut probes {
            probe.said = texts.find(&probe.transcript, &banner_lines);
        }
        Ok(Habits {
            model_style: ModelStyle::learn(&examples(&probes)),
            probes,
            banners: banner_lines,
            needs_title: has_title,
        })
    }

    /// Whether the solver has given the verdict `said` on some probe.
    pub fn has_said(&self, said: Said) -> bool {
        self.probes.iter().any(|probe| probe.said == Some(said))
    }

    pub fn has_said_both(&self) -> bool {
        self.has_said(Said::Satisfiable) && self.has_said(Said::Unsatisfiable)
    }

    /// Whether the solver has given any verdict, or has at least come to a normal end with
    /// some output.
    pub fn has_started(&self) -> bool {
        let has_started = |probe: &Probe| {
            let has_output = probe.outcome.exit_code() == Some(0) && !probe.transcript.is_empty();
            probe.said.is_some() || has_output
        };
        self.probes.iter().any(has_started)
    }

    /// Whether the solver exits with 1 to say `said`, as a program may do to say "no".
    pub fn exits_with_1_for(&self, said: Said) -> bool {
        let exits_with_1 = |probe: &Probe| {
            probe.outcome.exit_code() == Some(1) && probe.outcome.has_ended_by_choice()
        };
        let mut with_verdict = self.probes.iter().filter(|probe| probe.said.is_some());

        self.has_said_both()
            && with_verdict.all(|probe| exits_with_1(probe) == (probe.said == Some(said)))
    }

    fn correct_verdicts(&self) -> usize {
        let is_correct = |probe: &&Probe| probe.said == Some(probe.answer);
        self.probes.iter().filter(is_correct).count()
    }

    fn has_timed_out(&self) -> bool {
        self.probes.iter().any(Probe::has_timed_out)
    }
}

impl Probe {
    fn has_timed_out(&self) -> bool {
        matches!(self.outcome.end, End::TimedOut | End::Flooded)
    }
}

fn run_probes(
    layout: Layout,
    run: impl Fn(&Cnf) -> Result<Outcome, Error>,
) -> Result<Vec<Probe>, Error> {
    let satisfiable = SATISFIABLE_PROBES.map(|clauses| (clauses, Said::Satisfiable));
    let unsatisfiable = UNSATISFIABLE_PROBES.map(|clauses| (clauses, Said::Unsatisfiable));

    let mut probes: Vec<Probe> = Vec::new();
    for (clauses, answer) in satisfiable.into_iter().chain(unsatisfiable) {
        // Each timeout takes seconds, and one is enough to know that the solver has a bug.
        if probes.last().is_some_and(Probe::has_timed_out) {
            break;
        }

        let literals = clauses.iter().copied().flatten();
        let variables = literals.map(|literal| literal.unsigned_abs()).max();
        let clauses = clauses.iter().map(|clause| clause.to_vec()).collect();
        let formula =
            Cnf::new(variables.unwrap_or(0) as usize, clauses).with_layout(layout.clone());

        let outcome = run(&formula)?;
        let transcript = Transcript::read(outcome.read_output()?).unwrap_or_default();
        probes.push(Probe {
            formula,
            answer,
            outcome,
            transcript,
            said: None,
        });
    }
    Ok(probes)
}

/// The probes on which the solver may have printed a model.
fn examples(probes: &[Probe]) -> Vec<Example<'_>> {
    let mut examples = Vec::new();
    for probe in probes {
        let may_have_model = matches!(probe.said, None | Some(Said::Satisfiable));
        if probe.answer == Said::Satisfiable
            && may_have_model
            && probe.outcome.has_ended_by_choice()
        {
            examples.push(Example {
                formula: &probe.formula,
                transcript: &probe.transcript,
            });
        }
    }
    examples
}
