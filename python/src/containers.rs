//! Python containers that do not give their contents in order when they are iterated.
//!
//! A dict gives its keys, a set gives any order, and a pandas table gives the labels of its columns.

use std::fmt::Display;

use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::{PyFrozenSet, PyInt, PyList, PySet, PyString, PyTuple};

use crate::argument::{explain_type_error, wrong_type};
use crate::convert::{gather, integer};

/// Whether `object` is an int, a list, a tuple or a str. Nearly every object is, and testing that first
/// saves the slow search for an attribute.
fn is_plain(object: &Bound<PyAny>) -> bool {
    object.is_instance_of::<PyInt>()
        || object.is_instance_of::<PyList>()
        || object.is_instance_of::<PyTuple>()
        || object.is_instance_of::<PyString>()
}

/// Whether `object` is like a dict. `dict()` makes the same test.
pub fn is_mapping(object: &Bound<PyAny>) -> PyResult<bool> {
    Ok(!is_plain(object) && object.hasattr("keys")?)
}

/// Fails if `object` is a dict or a set. Call this where the place of an item says which row or column
/// it is, because those containers give their items no fixed place.
///
/// The caller puts the start of a sentence before the message, such as "board must be a board, but".
pub fn refuse_unordered(object: &Bound<PyAny>) -> PyResult<()> {
    let is_set = object.is_instance_of::<PySet>() || object.is_instance_of::<PyFrozenSet>();
    if is_set || is_mapping(object)? {
        let kind = object.get_type().name()?;
        return Err(PyTypeError::new_err(format!(
            "got a {kind}, whose items have no positions that could be rows or columns"
        )));
    }
    Ok(())
}

/// The literals of a clause or a model, in any order. The user knows the `object` as `name`.
pub fn literals(object: &Bound<PyAny>, name: impl Display) -> PyResult<Vec<i32>> {
    let accepted = "a list of ints, such as [1, -2]";
    let object = array_to_lists(object)?;
    if is_mapping(&object)? {
        return Err(wrong_type(&object, name, accepted));
    }

    let literals = gather(&object, |literal| integer(&literal));
    explain_type_error(literals, &object, name, accepted)
}

/// A NumPy or pandas array as nested lists, and anything else as it is.
pub fn array_to_lists<'py>(object: &Bound<'py, PyAny>) -> PyResult<Bound<'py, PyAny>> {
    if !is_plain(object) && object.hasattr("__array__")? {
        return object.call_method0("__array__")?.call_method0("tolist");
    }
    Ok(object.clone())
}
