//! Interrupting a Python function that takes too long.
//!
//! A second thread asks the interpreter to raise an exception in the calling thread. That works on
//! every platform and on every thread, which a signal would not. It cannot interrupt compiled code.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{RecvTimeoutError, channel};
use std::thread;
use std::time::Duration;

use pyo3::create_exception;
use pyo3::exceptions::{PyBaseException, PyKeyboardInterrupt};
use pyo3::prelude::*;

use crate::call::POLL;

// It is not an `Exception`, so that a solver's `except Exception` does not catch it.
create_exception!(queensat, OutOfTime, PyBaseException);

/// Runs `call`, and returns its result, or `None` if it had to be interrupted after `limit`.
pub fn call_within<T>(
    py: Python,
    limit: Duration,
    call: impl FnOnce() -> PyResult<T>,
) -> PyResult<Option<PyResult<T>>> {
    let caller: u64 = py
        .import("threading")?
        .call_method0("get_ident")?
        .extract()?;
    let ctypes = &py.import("ctypes")?.unbind();

    // Both threads use these only while they hold the GIL. So no exception is sent after the call.
    let is_running = &AtomicBool::new(true);
    let was_interrupted = &AtomicBool::new(false);
    let interrupt = move |py: Python| {
        if is_running.load(Ordering::Relaxed) {
            was_interrupted.store(true, Ordering::Relaxed);
            raise_in(caller, ctypes.bind(py))?;
        }
        PyResult::Ok(())
    };

    let result = thread::scope(|scope| {
        let (finished, waiting) = channel::<()>();
        let watchdog = thread::Builder::new().spawn_scoped(scope, move || {
            // A solver with a bare `except:` may swallow the exception, so it is sent again.
            let mut wait = limit;
            while waiting.recv_timeout(wait) == Err(RecvTimeoutError::Timeout) {
                Python::attach(interrupt)?;
                wait = POLL;
            }
            PyResult::Ok(())
        })?;

        let result = call();
        is_running.store(false, Ordering::Relaxed);
        drop(finished);
        py.detach(|| watchdog.join()).unwrap_or(Ok(()))?;
        PyResult::Ok(result)
    })?;

    if !was_interrupted.load(Ordering::Relaxed) {
        return Ok(Some(result));
    }

    // The last exception may not have been raised yet, so it is taken back. A solver that has caught
    // one may have returned anything, so its result does not count.
    set_pending_exception(caller, None, ctypes.bind(py))?;
    match result {
        Err(error) if error.is_instance_of::<PyKeyboardInterrupt>(py) => Err(error),
        _ => Ok(None),
    }
}

/// Makes the `thread` raise [`OutOfTime`] at its next step.
fn raise_in(thread: u64, ctypes: &Bound<PyModule>) -> PyResult<()> {
    let exception_type = ctypes.py().get_type::<OutOfTime>();
    let exception = ctypes.call_method1("py_object", (exception_type,))?;
    set_pending_exception(thread, Some(exception), ctypes)
}

fn set_pending_exception(
    thread: u64,
    exception: Option<Bound<PyAny>>,
    ctypes: &Bound<PyModule>,
) -> PyResult<()> {
    let thread = ctypes.call_method1("c_ulong", (thread,))?;
    let api = ctypes.getattr("pythonapi")?;
    api.call_method1("PyThreadState_SetAsyncExc", (thread, exception))?;
    Ok(())
}
