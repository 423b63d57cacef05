//! Understanding what a solver in Python has returned.

use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::{PyBool, PyString, PyTuple};
use queensat::solver::SolverAnswer;

use crate::containers::{array_to_lists, is_mapping};

/// The most characters of a returned value that an error message quotes.
const QUOTED_CHARACTERS: usize = 80;

/// The answer that `returned` gives for clauses whose largest variable is `variables`.
pub fn answer_of(returned: &Bound<PyAny>, variables: usize) -> PyResult<SolverAnswer> {
    match read(returned, variables) {
        Err(error) if error.is_instance_of::<PyTypeError>(returned.py()) => {}
        result => return result,
    }

    let quoted: String = format!("{returned:?}")
        .chars()
        .take(QUOTED_CHARACTERS)
        .collect();
    Err(PyTypeError::new_err(format!(
        "solve returned {quoted}, which is not an answer. Return a model such as [1, -2] or \
         {{1: True, 2: False}}, or True. If the formula is unsatisfiable, return False or None"
    )))
}

fn read(returned: &Bound<PyAny>, variables: usize) -> PyResult<SolverAnswer> {
    if returned.is_none() {
        return Ok(SolverAnswer::Unsatisfiable);
    }
    if let Ok(is_satisfiable) = returned.extract::<bool>() {
        return Ok(verdict(is_satisfiable));
    }

    if returned.is_instance_of::<PyTuple>()
        && let Ok((is_satisfiable, model)) = returned.extract::<(bool, Bound<PyAny>)>()
        && !model.is_instance_of::<PyBool>()
    {
        if !is_satisfiable || model.is_none() {
            return Ok(verdict(is_satisfiable));
        }
        return Ok(SolverAnswer::Model(read_model(&model, variables)?));
    }
    Ok(SolverAnswer::Model(read_model(returned, variables)?))
}

fn verdict(is_satisfiable: bool) -> SolverAnswer {
    if is_satisfiable {
        SolverAnswer::Satisfiable
    } else {
        SolverAnswer::Unsatisfiable
    }
}

fn read_model(model: &Bound<PyAny>, variables: usize) -> PyResult<Vec<i32>> {
    if model.is_instance_of::<PyString>() {
        return Err(PyTypeError::new_err("a string is not a model"));
    }

    let mut literals = Vec::new();
    if is_mapping(model)? {
        for item in model.call_method0("items")?.try_iter()? {
            let (key, value): (i32, Bound<PyAny>) = item?.extract()?;
            literals.push(literal(key, number(&value)?));
        }
        return Ok(literals);
    }

    let mut numbers = Vec::new();
    let mut has_truth_value = false;
    for item in array_to_lists(model)?.try_iter()? {
        let item = item?;
        has_truth_value |= item.is_none() || item.is_instance_of::<PyBool>();
        numbers.push(number(&item)?);
    }

    // As literals, `[0, 1, 1]` or `[1, -1, 1]` would make no sense.
    let has_only_bits = numbers.iter().all(|number| (-1..=1).contains(number));
    let has_unused_zero = numbers.len() == variables + 1 && numbers[0] == 0;
    let is_list_of_bits = has_only_bits && (numbers.len() == variables || has_unused_zero);
    if !has_truth_value && !is_list_of_bits {
        return Ok(numbers);
    }

    // A list that is indexed by the variable has an unused first item.
    let unused = usize::from(numbers.len() > variables);
    for (variable, value) in (1..).zip(numbers.into_iter().skip(unused)) {
        literals.push(literal(variable, value));
    }
    Ok(literals)
}

/// A literal or a truth value as a number. None, for a variable without a value, counts as false.
fn number(item: &Bound<PyAny>) -> PyResult<i32> {
    if item.is_none() {
        return Ok(0);
    }
    match item.extract::<bool>() {
        Ok(value) => Ok(value.into()),
        Err(_) => item.extract(),
    }
}

/// The literal that gives `key` this `value`. Solvers write false as 0 or as a negative number.
fn literal(key: i32, value: i32) -> i32 {
    if value > 0 { key } else { key.saturating_neg() }
}
