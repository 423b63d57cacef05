//! The rules by which the claims in a solver's output get their verdict.

use std::io::Read;

use super::truth::Truth;
use super::verdict::{Verdict, Witness};
use crate::engine::Stop;
use crate::solver::output::{Claims, Ending, NO_ANSWER, OutputReader, Unfinished};
use crate::{Error, Task};

/// Reads and judges `output`. Returns the verdict, and the claims that it is about.
pub fn judge_output(
    truth: &mut dyn Truth,
    task: Task,
    output: impl Read,
    stop: &Stop,
) -> Result<(Verdict, Claims), Error> {
    let mut reader = OutputReader::new(output, truth.variables());
    let verdict = match check_models(&mut reader, truth, task, stop)? {
        Some(verdict) => verdict,
        None => judge_claims(truth, task, &reader.claims)?,
    };
    Ok((verdict, reader.claims))
}

/// Checks every model in the output. Returns a verdict if a model is wrong or cannot be read.
fn check_models(
    reader: &mut OutputReader<impl Read>,
    truth: &mut dyn Truth,
    task: Task,
    stop: &Stop,
) -> Result<Option<Verdict>, Error> {
    loop {
        let next = reader.next_model();
        stop.check()?;
        let model = match next {
            Ok(Some(model)) => model,
            Ok(None) => return Ok(None),
            Err(Error::Unreadable(cause)) => return Ok(Some(no_answer(cause))),
            Err(error) => return Err(error),
        };

        if !model.is_closed && !truth.is_complete_model(model.values.len()) {
            reader.claims.note_cut_off();
            return Ok(None);
        }
        match truth.check_model(&model, reader.claims.models)? {
            // A solver that is asked for one model may print it twice.
            Some(Witness::Repeated { .. }) if task == Task::One => {}
            Some(witness) => return Ok(Some(Verdict::Wrong(witness))),
            None => {}
        }
    }
}

/// Judges an output in which every model is valid.
fn judge_claims(truth: &dyn Truth, task: Task, claims: &Claims) -> Result<Verdict, Error> {
    if let Some(sign) = claims.unfinished {
        return Ok(Verdict::NoAnswer {
            why: sign.words().into(),
            gave_up: sign == Unfinished::GaveUp,
        });
    }
    if task != Task::One && claims.may_have_more_models {
        return Ok(no_answer("the solver did not look for all models"));
    }

    if task == Task::Count {
        return judge_count(truth, claims);
    }
    if claims.models == 0 || claims.says_unsatisfiable {
        return judge_verdict(truth, claims);
    }
    if task == Task::All || claims.says_no_more_models() {
        return judge_list(truth, claims);
    }
    Ok(shortfall(claims).unwrap_or(Verdict::Right(all_satisfy(claims))))
}

/// Judges the claim that the formula is satisfiable or unsatisfiable.
fn judge_verdict(truth: &dyn Truth, claims: &Claims) -> Result<Verdict, Error> {
    if !claims.has_verdict() {
        return Ok(shortfall(claims).unwrap_or(no_answer(NO_ANSWER)));
    }

    Ok(match truth.example()? {
        Some(witness) if claims.claims_no_model() => Verdict::Wrong(witness),
        // The only model of this formula has no literals that the solver could print.
        Some(_) if truth.variables() == 0 => {
            Verdict::Right("the formula has no variables and is satisfiable".into())
        }
        Some(_) => {
            no_answer("the solver says that the formula is satisfiable, but prints no model")
        }
        None if claims.claims_a_model() => Verdict::Wrong(Witness::Unsatisfiable),
        None => {
            Verdict::Right("the formula is unsatisfiable, as a complete search confirms".into())
        }
    })
}

/// Judges the claim that the models in the output are all that there are.
fn judge_list(truth: &dyn Truth, claims: &Claims) -> Result<Verdict, Error> {
    let stated_counts = claims.counts();
    if stated_counts.is_empty()
        && let Some(verdict) = shortfall(claims)
    {
        return Ok(verdict);
    }

    if let Some(witness) = truth.missing()? {
        if claims.lacks_end_of_list() {
            return Ok(no_answer(format!(
                "{witness}. The solver does not say that its list has ended, so the output may be \
                 cut off"
            )));
        }
        return Ok(Verdict::Wrong(witness));
    }

    if let Some(witness) = wrong_count(&stated_counts, claims.models.into()) {
        return Ok(Verdict::Wrong(witness));
    }
    Ok(Verdict::Right(
        all_satisfy(claims) + ", and no model is missing or repeated",
    ))
}

fn judge_count(truth: &dyn Truth, claims: &Claims) -> Result<Verdict, Error> {
    if claims.is_estimate() {
        return Ok(no_answer(
            "the solver gives an estimate, not an exact count",
        ));
    }

    let stated_counts = stated_counts(claims);
    if stated_counts.is_empty() {
        return Ok(no_answer("the output contains no count"));
    }

    let count = truth.count()?;
    if let Some(witness) = wrong_count(&stated_counts, count) {
        return Ok(Verdict::Wrong(witness));
    }
    if count == 0 && claims.claims_a_model() {
        return Ok(Verdict::Wrong(Witness::Unsatisfiable));
    }
    Ok(Verdict::Right(format!("the count is {count}")))
}

/// Every number that the output of a model counter gives as its count.
fn stated_counts(claims: &Claims) -> Vec<u128> {
    let mut counts = claims.counts();
    if let Some(number) = claims.bare_number() {
        counts.push(number);
    }
    if claims.says_unsatisfiable {
        counts.push(0);
    }

    // A list with one verdict after it, as `clasp 0 -V0` prints, gives the count by its length.
    let is_complete_list =
        claims.models > 0 && !claims.lacks_end_of_list() && shortfall(claims).is_none();
    if counts.is_empty() && is_complete_list {
        counts.push(claims.models.into());
    }
    counts
}

fn wrong_count(stated_counts: &[u128], count: u128) -> Option<Witness> {
    let &stated = stated_counts.iter().find(|&&stated| stated != count)?;
    Some(Witness::Count { stated, count })
}

/// The verdict for an output that is incomplete or contradicts itself, or `None` for any other.
fn shortfall(claims: &Claims) -> Option<Verdict> {
    match claims.ending() {
        Err(error) => Some(no_answer(error)),
        Ok(Ending::Unfinished(sign)) => Some(no_answer(sign)),
        Ok(_) => None,
    }
}

fn no_answer(why: impl ToString) -> Verdict {
    Verdict::NoAnswer {
        why: why.to_string(),
        gave_up: false,
    }
}

fn all_satisfy(claims: &Claims) -> String {
    match claims.models {
        1 => "the model satisfies every clause".into(),
        2 => "both models satisfy every clause".into(),
        models => format!("all {models} models satisfy every clause"),
    }
}
