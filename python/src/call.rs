//! Calling the library as Python expects: other threads keep running, and Ctrl-C ends the call.

use std::num::NonZeroUsize;
use std::sync::mpsc::{Receiver, RecvTimeoutError, channel};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::Duration;

use pyo3::exceptions::{PyRuntimeError, PyValueError};
use pyo3::prelude::*;
use queensat::{Control, Error, Stop};

use crate::exceptions::OrRaise;

/// How often a call that waits looks for Ctrl-C.
pub const POLL: Duration = Duration::from_millis(50);

/// A [`Control`] that ends a call when `stop` is stopped, or after `timeout` seconds.
pub fn control(stop: &Stop, timeout: Option<f64>) -> PyResult<Control<'static>> {
    let control = Control::new().stop_on(stop.clone());
    let Some(seconds) = timeout else {
        return Ok(control);
    };

    match Duration::try_from_secs_f64(seconds) {
        Ok(timeout) => Ok(control.timeout(timeout)),
        Err(_) => Err(PyValueError::new_err(format!(
            "{seconds:?} is not a valid timeout. Use a finite number of seconds, 0 or more, or \
             timeout=None for no time limit"
        ))),
    }
}

/// `control` with this number of `threads`. `None` means one thread for each core.
pub fn on_threads(control: Control<'static>, threads: Option<NonZeroUsize>) -> Control<'static> {
    match threads {
        Some(threads) => control.threads(threads),
        None => control,
    }
}

/// Runs `work` on a thread of its own and waits for it. Python handles signals on the calling thread,
/// so that thread must stay free to look for Ctrl-C.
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
        wait_for_result(py, results, stop)
    })
}

/// Waits for the result of the work. On Ctrl-C, it stops the work and raises `KeyboardInterrupt`.
fn wait_for_result<T: Send>(
    py: Python,
    results: Receiver<Result<T, Error>>,
    stop: &Stop,
) -> PyResult<T> {
    // `detach` takes only what threads can share, and a bare `Receiver` is not such a thing.
    let results = Mutex::new(results);

    // The GIL is given up and taken back for each wait. Taking it back from within one long `detach`
    // would crash a daemon thread once the interpreter has begun to shut down.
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
}

/// Locks `mutex`. What it guards is in order even after a panic, so poisoning is ignored.
pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
