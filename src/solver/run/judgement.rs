//! Handing the output of a run to the judge.

use std::io::Read;

use super::answer::SolverAnswer;
use super::outcome::Outcome;
use super::reading::Reading;
use crate::engine::Stop;
use crate::solver::judge::{Truth, Verdict, judge_output};
use crate::solver::output::{Claims, NO_ANSWER};
use crate::{Error, Task};

/// The verdict on an output, and the claims that it is about.
pub struct Judgement {
    pub task: Task,
    pub verdict: Verdict,
    pub claims: Claims,
    /// Whether the claims were too hard to check. There are then no claims, and no answer.
    pub is_undecided: bool,
    /// Whether the output correctly says that the formula is satisfiable, and has no model.
    pub lacks_model: bool,
}

impl Judgement {
    pub fn of(
        outcome: &Outcome,
        reading: &Reading,
        truth: &mut dyn Truth,
        task: Task,
        stop: &Stop,
    ) -> Result<Self, Error> {
        let judged = if let Reading::Informal(answer) = reading {
            judge_output(truth, task, answer.to_string().as_bytes(), stop)
        } else {
            // After a normal end, the last line is complete even without its line end.
            let line_end = if outcome.has_ended_by_choice() {
                "\n"
            } else {
                ""
            };
            let output = outcome.read_output()?.chain(line_end.as_bytes());
            judge_output(truth, task, output, stop)
        };

        let (verdict, claims) = match judged {
            Err(Error::Stopped) if !stop.is_stopped() => {
                return Ok(Judgement {
                    is_undecided: true,
                    ..Judgement::without_answer(task)
                });
            }
            judged => judged?,
        };

        // The standard reader takes any line of numbers for a model. In an output that we do not
        // understand, that is a guess, and the solver must not be blamed for it.
        let has_bad_model = claims.defect.is_some()
            || claims.has_garbled_model
            || (claims.models > 0 && !matches!(verdict, Verdict::Right(_)));
        if has_bad_model && matches!(reading, Reading::NotUnderstood) {
            return Ok(Judgement::without_answer(task));
        }

        let lacks_model = matches!(reading, Reading::Informal(SolverAnswer::Satisfiable))
            && matches!(verdict, Verdict::NoAnswer { .. });
        Ok(Judgement {
            task,
            verdict,
            claims,
            is_undecided: false,
            lacks_model,
        })
    }

    fn without_answer(task: Task) -> Self {
        Judgement {
            task,
            verdict: Verdict::NoAnswer {
                why: NO_ANSWER.into(),
                gave_up: false,
            },
            claims: Claims::default(),
            is_undecided: false,
            lacks_model: false,
        }
    }
}
