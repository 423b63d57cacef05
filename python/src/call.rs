//! Calling the library as Python expects: without the GIL, open to Ctrl-C, and with its exceptions.

use std::sync::mpsc::{RecvTimeoutError, channel};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::Duration;

use pyo3::exceptions::{PyOverflowError, PyRuntimeError, PyTimeoutError, PyValueError};
use pyo3::prelude::*;
use pyo3::types::PyList;
use queensat::{Control, Error, Stop};

/// How often a call that waits looks for Ctrl-C.
pub const POLL: Duration = Duration::from_millis(50);

pub trait OrRaise<T> {
    fn or_raise(self) -> PyResult<T>;
}

impl<T> OrRaise<T> for Result<T, Error> {
    fn or_raise(self) -> PyResult<T> {
        self.map_err(|error| match error {
            Error::Stopped => PyTimeoutError::new_err("time ran out before the result was whole"),
            Error::Io(error) => error.into(),
            Error::Internal(_) => PyRuntimeError::new_err(error.to_string()),
            _ => PyValueError::new_err(error.to_string()),
        })
    }
}

/// A whole number. One that is negative or huge where it cannot be is a `ValueError`, as all bad input.
#[derive(Clone, Copy)]
pub struct Int<T>(pub T);

impl<'py, T: FromPyObjectOwned<'py>> FromPyObject<'_, 'py> for Int<T> {
    type Error = PyErr;

    fn extract(number: Borrowed<'_, 'py, PyAny>) -> PyResult<Self> {
        number
            .extract()
            .map(Int)
            .map_err(|error: T::Error| match error.into() {
                error if error.is_instance_of::<PyOverflowError>(number.py()) => {
                    PyValueError::new_err(format!("{} is out of range here", *number))
                }
                error => error,
            })
    }
}

/// Each item of an iterable, as `convert` makes it.
pub fn gather<'py, T>(
    items: &Bound<'py, PyAny>,
    mut convert: impl FnMut(Bound<'py, PyAny>) -> PyResult<T>,
) -> PyResult<Vec<T>> {
    items
        .try_iter()?
        .map(|item| items.py().check_signals().and(item).and_then(&mut convert))
        .collect()
}

/// A list that may take seconds to make.
pub fn long_list<'py>(
    py: Python<'py>,
    items: impl IntoIterator<Item: IntoPyObject<'py>>,
) -> PyResult<Bound<'py, PyList>> {
    let list = PyList::empty(py);
    items
        .into_iter()
        .try_for_each(|item| py.check_signals().and_then(|()| list.append(item)))?;
    Ok(list)
}

pub fn control(stop: &Stop, timeout: Option<f64>) -> PyResult<Control<'static>> {
    let timeout = timeout.map(Duration::try_from_secs_f64).transpose();
    let timeout = timeout.map_err(|_| {
        PyValueError::new_err("a timeout is a number of seconds from 0 up, or None")
    })?;
    Ok(timeout
        .into_iter()
        .fold(Control::new().stop_on(stop.clone()), Control::timeout))
}

/// Runs `work` on a thread of its own, since Python handles signals on the calling one.
pub fn call<T: Send>(
    py: Python,
    timeout: Option<f64>,
    work: impl FnOnce(Control<'static>) -> Result<T, Error> + Send,
) -> PyResult<T> {
    call_with_stop(py, timeout, |control, _| work(control))
}

/// Like [`call`], for work that also needs the token that Ctrl-C stops.
pub fn call_with_stop<T: Send>(
    py: Python,
    timeout: Option<f64>,
    work: impl FnOnce(Control<'static>, &Stop) -> Result<T, Error> + Send,
) -> PyResult<T> {
    let stop = &Stop::new();
    let control = control(stop, timeout)?;

    thread::scope(|scope| {
        let (sender, results) = channel();
        thread::Builder::new()
            .spawn_scoped(scope, move || sender.send(work(control, stop)).ok())?;

        // The GIL is given up and taken back for each wait. To attach afresh from within one long
        // `detach` would crash a daemon thread once the interpreter has begun to shut down.
        let results = Mutex::new(results);
        loop {
            match py.detach(|| lock(&results).recv_timeout(POLL)) {
                Ok(result) => return result.or_raise(),
                Err(RecvTimeoutError::Timeout) => {}
                Err(error) => return Err(PyRuntimeError::new_err(error.to_string())),
            }
            if let Err(interrupt) = py.check_signals() {
                stop.stop();
                // Other Python threads may run while the work comes to its end.
                py.detach(|| drop(lock(&results).recv()));
                return Err(interrupt);
            }
        }
    })
}

/// Locks `mutex`. What it guards is in order even after a panic, so poisoning is ignored.
pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
