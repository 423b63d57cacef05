//! Converting arguments, with a `TypeError` that names the argument and says what it accepts.
//!
//! PyO3's own errors do neither. So each keyword has a function of its name here, which a parameter
//! uses through `#[pyo3(from_py_with = argument::NAME)]`.

use std::fmt::Display;
use std::num::NonZeroUsize;

use pyo3::exceptions::{PyTypeError, PyValueError};
use pyo3::prelude::*;

use crate::convert::Int;
use crate::exceptions::is_from_python_code;

/// Defines a function for each line of the form `NAME: TYPE = "what the argument accepts";`.
macro_rules! keywords {
    ($($name:ident: $type:ty = $accepted:literal;)*) => {$(
        pub fn $name(value: &Bound<PyAny>) -> PyResult<$type> {
            extract(value, stringify!($name), $accepted)
        }
    )*};
}

keywords! {
    all: bool = "True or False";
    amo: Option<String> = "the name of an encoding, such as \"sequential\", or None";
    answer: Option<String> = "\"sat\", \"unsat\", \"unique\" or None";
    cases: Option<Int<u64>> = "an int or None";
    column: Int<usize> = "an int";
    constraints: Option<Int<usize>> = "an int or None";
    engine: Option<String> = "the name of an engine, such as \"sat\", or None";
    family: String = "\"blocked\", \"diagonals\" or \"completion\"";
    implied: bool = "True or False";
    limit: Option<Int<u64>> = "an int or None";
    n: Int<usize> = "an int";
    row: Int<usize> = "an int";
    seed: Int<u64> = "an int";
    shuffle: Option<Int<u64>> = "an int, which is the seed, or None";
    sort: bool = "True or False";
    symmetry_breaking: String = "\"squares\" or \"rows\"";
    text: String = "a string with the contents of a problem file";
    tidy: bool = "True or False";
    time: Option<f64> = "a number of seconds or None";
    timeout: Option<f64> = "a number of seconds or None";
    unique: bool = "True or False";
}

/// The argument `seed` of a function that also works without one.
pub fn optional_seed(value: &Bound<PyAny>) -> PyResult<Option<Int<u64>>> {
    extract(value, "seed", "an int or None")
}

pub fn threads(value: &Bound<PyAny>) -> PyResult<Option<NonZeroUsize>> {
    match extract(value, "threads", "an int or None")? {
        None => Ok(None),
        Some(Int(0)) => Err(PyValueError::new_err(
            "threads cannot be 0. Use 1 or more, or threads=None for one thread on each core",
        )),
        Some(Int(threads)) => Ok(NonZeroUsize::new(threads)),
    }
}

/// Converts `value`, which the user knows as `name`, and which should be what `accepted` says.
pub fn extract<'py, T: FromPyObjectOwned<'py>>(
    value: &Bound<'py, PyAny>,
    name: impl Display,
    accepted: &str,
) -> PyResult<T> {
    let py = value.py();
    match value.extract::<T>().map_err(Into::<PyErr>::into) {
        // A `ValueError` says that an int is out of range, but not which argument has that int.
        Err(error) if error.get_type(py).is(py.get_type::<PyValueError>()) => Err(
            PyValueError::new_err(format!("{name}: {}", error.value(py))),
        ),
        result => explain_type_error(result, value, name, accepted),
    }
}

/// If converting `value` has given a `TypeError`, replaces it by that of [`wrong_type`].
pub fn explain_type_error<T>(
    result: PyResult<T>,
    value: &Bound<PyAny>,
    name: impl Display,
    accepted: &str,
) -> PyResult<T> {
    let py = value.py();
    match result {
        Err(error) if is_from_python_code(&error, py) => Err(error),
        Err(error) if error.is_instance_of::<PyTypeError>(py) => {
            Err(wrong_type(value, name, accepted))
        }
        result => result,
    }
}

/// An error such as `timeout must be a number of seconds or None, but got a str: '10'`.
pub fn wrong_type(value: &Bound<PyAny>, name: impl Display, accepted: &str) -> PyErr {
    match describe(value) {
        Ok(found) => PyTypeError::new_err(format!("{name} must be {accepted}, but got {found}")),
        Err(error) => error,
    }
}

/// The type of `value` and the start of its text, as in `a str: '10'`.
pub fn describe(value: &Bound<PyAny>) -> PyResult<String> {
    if value.is_none() {
        return Ok("None".to_owned());
    }

    let kind = value.get_type().name()?.to_string();
    let starts_with_vowel = kind.to_lowercase().starts_with(['a', 'e', 'i', 'o']);
    let article = if starts_with_vowel { "an" } else { "a" };
    Ok(format!("{article} {kind}: {}", short_repr(value)?))
}

/// The `repr` of `value`, shortened if it is long.
pub fn short_repr(value: &Bound<PyAny>) -> PyResult<String> {
    let reprlib = value.py().import("reprlib")?;
    reprlib.call_method1("repr", (value,))?.extract()
}
