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
    pub reading: Reading,
    pub verdict: Verdict,
    pub claims: Claims,
    /// Whether the claims were too hard to check. There are then no claims, and no answer.
    pub is_undecided: bool,
    /// Whether the output correctly says that the formula is satisfiable, and nothing more. The
    /// verdict is then "correct", and it is for the caller to insist on a model.
    pub lacks_model: bool,
}

impl Judgement {
    pub fn of(
        outcome: &Outcome,
        reading: Reading,
        truth: &mut dyn Truth,
        task: Task,
        stop: &Stop,
    ) -> Result<Self, Error> {
        let judged = if let Reading::Informal(answer) = &reading {
            judge_output(truth, task, answer.to_string().as_bytes(), stop)
        } else {
            // After a normal end, the last line is complete even without its line end.
            let line_end = if outcome.has_ended_deliberately() {
                "\n"
            } else {
                ""
            };
            let output = outcome.read_output()?.chain(line_end.as_bytes());
            judge_output(truth, task, output, stop)
        };

        // If nobody has stopped us, it is the truth's own search that has given up.
        let (mut verdict, claims) = match judged {
            Err(Error::Stopped) if !stop.is_stopped() => {
                return Ok(Judgement {
                    is_undecided: true,
                    ..Judgement::without_answer(task, reading)
                });
            }
            judged => judged?,
        };

        // The standard reader takes any line of numbers for a model. In an output that we do not
        // understand, that is a guess, and the solver must not be blamed for it.
        let is_harmless = matches!(
            verdict,
            Verdict::Right(_) | Verdict::NoAnswer { gave_up: true, .. }
        );
        if matches!(reading, Reading::NotUnderstood) && !is_harmless {
            return Ok(Judgement::without_answer(task, reading));
        }

        let lacks_model = matches!(reading, Reading::Informal(SolverAnswer::Satisfiable))
            && matches!(verdict, Verdict::NoAnswer { .. });
        if lacks_model {
            verdict = Verdict::Right("the formula is satisfiable, as a search confirms".into());
        }

        Ok(Judgement {
            task,
            reading,
            verdict,
            claims,
            is_undecided: false,
            lacks_model,
        })
    }

    fn without_answer(task: Task, reading: Reading) -> Self {
        Judgement {
            task,
            reading,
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
