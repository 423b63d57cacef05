//! What a solver usually does, as far as it can be learnt from five tiny formulas, the *probes*.
//!
//! The probes are only run when an output or an exit code cannot be understood without them. They
//! are never held against the solver.

use super::outcome::{End, Outcome};
use crate::Error;
use crate::solver::cnf::Cnf;
use crate::solver::informal::{Example, KnownOutputs, ModelStyle, Said, Transcript, VerdictStyle};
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

/// A solver needs a leading comment if that gives this many more correct verdicts. One more may be
/// chance.
const CLEAR_GAIN: usize = 2;

pub struct Habits {
    probes: Vec<Probe>,
    /// How the solver gives its verdicts, or `None` if we would misread them.
    pub verdict_style: Option<VerdictStyle>,
    /// How the solver prints its models, or `None` if it prints none.
    pub model_style: Option<ModelStyle>,
    /// Whether the solver can only read a file that begins with a comment line.
    pub needs_leading_comment: bool,
}

struct Probe {
    formula: Cnf,
    answer: Said,
    outcome: Outcome,
    transcript: Transcript,
    said: Option<Said>,
}

impl Habits {
    /// Learns the habits of the solver that `run` runs. `known` is what the user has said about it.
    pub fn learn(
        known: &VerdictStyle,
        run: impl Fn(&Cnf) -> Result<Outcome, Error>,
    ) -> Result<Habits, Error> {
        let plain = Habits::of(run_probes(Layout::Plain, known, &run)?, known);
        let clearly_better = plain.correct_verdicts() + CLEAR_GAIN;
        if clearly_better > plain.probes.len() || plain.probes.iter().any(Probe::has_timed_out) {
            return Ok(plain);
        }

        // Some parsers skip the first line, because all of their author's files have a comment there.
        let commented = Habits::of(run_probes(Layout::Commented, known, &run)?, known);
        if commented.correct_verdicts() < clearly_better {
            return Ok(plain);
        }
        Ok(Habits {
            needs_leading_comment: true,
            ..commented
        })
    }

    fn of(mut probes: Vec<Probe>, known: &VerdictStyle) -> Habits {
        let mut outputs = KnownOutputs::default();
        for probe in probes
            .iter()
            .filter(|probe| probe.outcome.has_ended_deliberately())
        {
            match probe.answer {
                Said::Satisfiable => outputs.satisfiable.push(&probe.transcript),
                _ => outputs.unsatisfiable.push(&probe.transcript),
            }
        }

        let verdict_style = known.learn(&outputs);
        if let Some(style) = &verdict_style {
            for probe in &mut probes {
                probe.said = style.find(&probe.transcript);
            }
        }
        Habits {
            verdict_style,
            model_style: ModelStyle::learn(&examples(&probes)),
            probes,
            needs_leading_comment: false,
        }
    }

    /// Whether the solver has given the verdict `said` on some probe.
    pub fn has_said(&self, said: Said) -> bool {
        self.probes.iter().any(|probe| probe.said == Some(said))
    }

    pub fn has_said_both(&self) -> bool {
        self.has_said(Said::Satisfiable) && self.has_said(Said::Unsatisfiable)
    }

    /// Whether the solver has given any verdict, or has at least ended normally with some output.
    pub fn has_started(&self) -> bool {
        self.probes.iter().any(|probe| {
            let has_output = probe.outcome.exit_code() == Some(0) && !probe.transcript.is_empty();
            probe.said.is_some() || has_output
        })
    }

    /// Whether the solver exits with 1 to say `said`, as a program may do to say "no".
    pub fn exits_with_1_for(&self, said: Said) -> bool {
        let mut with_verdict = self.probes.iter().filter(|probe| probe.said.is_some());
        self.has_said_both()
            && with_verdict
                .all(|probe| probe.outcome.has_chosen_code_1() == (probe.said == Some(said)))
    }

    fn correct_verdicts(&self) -> usize {
        let probes = self.probes.iter();
        probes
            .filter(|probe| probe.said == Some(probe.answer))
            .count()
    }
}

impl Probe {
    fn has_timed_out(&self) -> bool {
        matches!(self.outcome.end, End::TimedOut | End::Flooded)
    }
}

fn run_probes(
    layout: Layout,
    known: &VerdictStyle,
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
        let transcript = known.read(outcome.read_output()?).unwrap_or_default();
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
            && probe.outcome.has_ended_deliberately()
        {
            examples.push(Example {
                formula: &probe.formula,
                transcript: &probe.transcript,
            });
        }
    }
    examples
}
