//! Small conversions between Python's values and the library's.

use pyo3::exceptions::{PyOverflowError, PyValueError};
use pyo3::prelude::*;
use pyo3::types::PyList;
use queensat::Square;
use queensat::write::Picture;

/// An integer argument. If it is negative or too large for `T`, that is a `ValueError` like all other
/// bad input. PyO3 alone would raise an `OverflowError`.
#[derive(Clone, Copy)]
pub struct Int<T>(pub T);

impl<'py, T: FromPyObjectOwned<'py>> FromPyObject<'_, 'py> for Int<T> {
    type Error = PyErr;

    fn extract(number: Borrowed<'_, 'py, PyAny>) -> PyResult<Self> {
        let error: PyErr = match number.extract::<T>() {
            Ok(value) => return Ok(Int(value)),
            Err(error) => error.into(),
        };

        if error.is_instance_of::<PyOverflowError>(number.py()) {
            let message = format!(
                "the number {} is out of range. Check that it is not too large. Only a literal \
                 may be negative",
                *number
            );
            return Err(PyValueError::new_err(message));
        }
        Err(error)
    }
}

/// Converts `number` to an integer of the type `T`, with the errors of [`Int`].
pub fn integer<'py, T: FromPyObjectOwned<'py>>(number: &Bound<'py, PyAny>) -> PyResult<T> {
    let Int(value) = number.extract()?;
    Ok(value)
}

/// Converts each item of a Python iterable. The iterable may be endless, so Ctrl-C ends this.
pub fn gather<'py, T>(
    items: &Bound<'py, PyAny>,
    mut convert: impl FnMut(Bound<'py, PyAny>) -> PyResult<T>,
) -> PyResult<Vec<T>> {
    let mut converted = Vec::new();
    for item in items.try_iter()? {
        items.py().check_signals()?;
        converted.push(convert(item?)?);
    }
    Ok(converted)
}

/// Like [`gather`], but `convert` is also told the index of each item.
pub fn gather_indexed<'py, T>(
    items: &Bound<'py, PyAny>,
    mut convert: impl FnMut(&Bound<'py, PyAny>, usize) -> PyResult<T>,
) -> PyResult<Vec<T>> {
    let mut count = 0;
    gather(items, |item| {
        count += 1;
        convert(&item, count - 1)
    })
}

/// Makes a Python list of `items`. That may take seconds, so Ctrl-C ends this.
pub fn long_list<'py>(
    py: Python<'py>,
    items: impl IntoIterator<Item: IntoPyObject<'py>>,
) -> PyResult<Bound<'py, PyList>> {
    let list = PyList::empty(py);
    for item in items {
        py.check_signals()?;
        list.append(item)?;
    }
    Ok(list)
}

/// The row and the column of each square, which Python gets as a list of tuples.
pub fn pairs(squares: impl IntoIterator<Item = Square>) -> Vec<(usize, usize)> {
    squares
        .into_iter()
        .map(|square| (square.row, square.column))
        .collect()
}

/// The picture as SVG. It is `None` for a board that is too large to draw, and a notebook then shows
/// the object as text.
pub fn svg(picture: &Picture) -> Option<String> {
    let mut text = Vec::new();
    picture.write_svg(&mut text).ok()?;
    String::from_utf8(text).ok()
}

/// An SVG `picture` with a `text` below it, for a notebook.
pub fn html(picture: &str, text: &str) -> String {
    let text = text.replace('&', "&amp;").replace('<', "&lt;");
    format!("{picture}<pre>{text}</pre>")
}
