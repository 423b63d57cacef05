//! The argument `variable` of `check_formula`, which gives the variable of each square.

use std::fmt::Display;

use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::types::{PyFloat, PyString};

use crate::argument::{explain_type_error, extract, wrong_type};
use crate::containers::{array_to_lists, is_mapping, refuse_unordered};
use crate::convert::{Int, gather};

const ACCEPTED: &str = "a function variable(row, column), a dict with (row, column) keys such as \
                        pool.obj2id in PySAT, or a table with a list of variables for each row";

/// The variable of each square, row by row. A square without a variable has `None`.
type Table = Vec<Option<i32>>;

/// Reads the variables of an n×n board.
pub fn read(variable: &Bound<PyAny>, n: usize) -> PyResult<Table> {
    if variable.is_callable() {
        return of_function(variable, n);
    }

    let variable = array_to_lists(variable)?;
    if is_mapping(&variable)? {
        of_dict(&variable, n)
    } else {
        of_rows(&variable, n)
    }
}

fn of_function(function: &Bound<PyAny>, n: usize) -> PyResult<Table> {
    let mut table = Vec::new();
    for row in 0..n {
        for column in 0..n {
            let value = function.call1((row, column))?;
            table.push(entry(&value, format_args!("variable({row}, {column})"))?);
        }
    }
    Ok(table)
}

/// The keys are read, and not looked up, because a look-up in PySAT's `IDPool.obj2id` adds the key.
fn of_dict(dict: &Bound<PyAny>, n: usize) -> PyResult<Table> {
    let mut table = vec![None; n * n];
    for item in dict.call_method0("items")?.try_iter()? {
        let (key, value): (Bound<PyAny>, Bound<PyAny>) = item?.extract()?;
        let Ok([row, column]) = key.extract::<[i64; 2]>() else {
            let accepted = "a (row, column) pair of ints";
            return Err(wrong_type(&key, "each key of variable", accepted));
        };

        let on_board = 0..n as i64;
        if !on_board.contains(&row) || !on_board.contains(&column) {
            return Err(PyValueError::new_err(format!(
                "variable has the key ({row}, {column}), which is off the board. Use rows and \
                 columns from 0 to {}",
                n - 1
            )));
        }

        let place = row as usize * n + column as usize;
        table[place] = entry(&value, format_args!("variable[{row}, {column}]"))?;
    }
    Ok(table)
}

fn of_rows(object: &Bound<PyAny>, n: usize) -> PyResult<Table> {
    let rows = items(object).and_then(|rows| rows.iter().map(items).collect());
    let rows: Vec<Vec<_>> = explain_type_error(rows, object, "variable", ACCEPTED)?;
    if rows.len() != n {
        return Err(wrong_length("variable", rows.len(), n));
    }

    let mut table = Vec::new();
    for (row, values) in rows.iter().enumerate() {
        if values.len() != n {
            return Err(wrong_length(
                format_args!("variable[{row}]"),
                values.len(),
                n,
            ));
        }
        for (column, value) in values.iter().enumerate() {
            table.push(entry(value, format_args!("variable[{row}][{column}]"))?);
        }
    }
    Ok(table)
}

/// The items of a table, or of one of its rows.
fn items<'py>(object: &Bound<'py, PyAny>) -> PyResult<Vec<Bound<'py, PyAny>>> {
    if object.is_instance_of::<PyString>() {
        return Err(wrong_type(object, "variable", ACCEPTED));
    }
    let object = array_to_lists(object)?;
    refuse_unordered(&object)?;
    gather(&object, Ok)
}

fn wrong_length(name: impl Display, length: usize, n: usize) -> PyErr {
    PyValueError::new_err(format!(
        "the length of {name} is {length} instead of {n}. Give a table with {n} rows of {n} \
         variables"
    ))
}

/// The variable of one square, which the user knows as `name`.
fn entry(value: &Bound<PyAny>, name: impl Display) -> PyResult<Option<i32>> {
    // A table that began as `numpy.zeros((n, n))` holds floats.
    if value.is_instance_of::<PyFloat>() && value.call_method0("is_integer")?.is_truthy()? {
        return entry(&value.call_method0("__int__")?, name);
    }

    let accepted = "an int, or None for a square that has no variable";
    let literal: Option<Int<i32>> = extract(value, name, accepted)?;
    Ok(literal.map(|Int(literal)| literal))
}
