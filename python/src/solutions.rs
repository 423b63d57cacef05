//! The iterator of `solutions`. The search runs on a thread of its own, some boards ahead of Python.

use std::ops::ControlFlow;
use std::sync::atomic::{AtomicU32, Ordering};
use std::sync::mpsc::{Receiver, RecvTimeoutError, SyncSender, sync_channel};
use std::sync::{Arc, Mutex};
use std::time::Duration;
use std::{mem, thread};

use pyo3::exceptions::PyRuntimeError;
use pyo3::prelude::*;
use pyo3::types::IntoPyDict;
use queensat::{Error, Outcome, Problem, Solution, Stop};

use crate::board::Board;
use crate::call::{POLL, lock};
use crate::exceptions::OrRaise;

/// The search waits when it is this many boards ahead of Python.
const BOARDS_AHEAD: usize = 4096;

/// How many forks lie between this process and the one that imported the package.
/// Comparing process ids instead would cost a system call for each board.
static FORKS: AtomicU32 = AtomicU32::new(0);

/// Asks Python to keep [`FORKS`] up to date.
pub fn register_fork_hook(py: Python) -> PyResult<()> {
    // Windows has no `fork`.
    if let Some(register) = py.import("os")?.getattr_opt("register_at_fork")? {
        let hooks = [("after_in_child", wrap_pyfunction!(note_fork, py)?)].into_py_dict(py)?;
        register.call((), Some(&hooks))?;
    }
    Ok(())
}

#[pyfunction]
fn note_fork() {
    FORKS.fetch_add(1, Ordering::Relaxed);
}

/// What the search sends: a solution, `None` at the end of the list or at its limit, or the error that
/// cut the list short.
type Message = Result<Option<Solution>, Error>;

/// What the search calls with each solution.
type Visit<'a> = &'a mut dyn FnMut(&Solution) -> ControlFlow<()>;

/// The iterator that `solutions` returns. It gives each solution as a `Board`.
///
/// The search stops when your program no longer has a reference to the iterator.
/// Several threads may share one iterator. Each board then goes to only one thread.
///
/// Example:
///     >>> boards = queensat.solutions(4)
///     >>> next(boards)
///     Board([1, 3, 0, 2])
///
/// Raises:
///     TimeoutError: The time ran out. Every later `next` raises this error again,
///         so you cannot mistake a partial list for a complete one.
///     RuntimeError: A child process that was made by `fork` used an iterator of its
///         parent. Call `solutions` in the child process instead.
#[pyclass(frozen, module = "queensat")]
pub struct Solutions {
    problem: Arc<Problem>,
    state: Mutex<State>,
    stop: Stop,
    /// [`FORKS`] in the process that has the thread of the search. A child inherits no threads.
    forks: u32,
}

/// Whether more boards can come, and if not, how the list has ended.
enum State {
    Running(Receiver<Message>),
    Complete,
    /// The error is raised to everyone who asks, so that nobody takes the list for complete.
    Failed(Arc<PyErr>),
}

/// What one look for the next board finds.
enum Step {
    Found(Solution),
    NotYet,
    Complete,
    Failed(Arc<PyErr>),
}

impl Solutions {
    /// Runs `search` on a new thread. `stop` must be the token of that search.
    pub fn start(
        problem: Arc<Problem>,
        stop: Stop,
        search: impl FnOnce(Visit) -> Result<Outcome, Error> + Send + 'static,
    ) -> PyResult<Self> {
        let (sender, messages) = sync_channel(BOARDS_AHEAD);
        thread::Builder::new().spawn(move || send_all(search, &sender))?;

        Ok(Solutions {
            problem,
            state: Mutex::new(State::Running(messages)),
            stop,
            forks: FORKS.load(Ordering::Relaxed),
        })
    }

    /// Whether this process has been forked since the iterator was made.
    fn is_inherited(&self) -> bool {
        self.forks != FORKS.load(Ordering::Relaxed)
    }
}

/// Runs `search` and sends each solution, and then a last message that says how the search has ended.
fn send_all(search: impl FnOnce(Visit) -> Result<Outcome, Error>, sender: &SyncSender<Message>) {
    let outcome = search(&mut |solution| {
        let is_iterator_dropped = sender.send(Ok(Some(solution.clone()))).is_err();
        if is_iterator_dropped {
            return ControlFlow::Break(());
        }
        ControlFlow::Continue(())
    });

    let last = match outcome {
        Ok(Outcome::Complete | Outcome::LimitReached) => Ok(None),
        Ok(_) => Err(Error::Stopped),
        Err(error) => Err(error),
    };
    sender.send(last).ok();
}

impl State {
    /// Waits for the next board for at most `patience`. The last message changes the state in the
    /// same step, so that another thread never finds the channel closed.
    fn step(&mut self, patience: Duration) -> Step {
        let messages = match self {
            State::Running(messages) => messages,
            State::Complete => return Step::Complete,
            State::Failed(error) => return Step::Failed(Arc::clone(error)),
        };

        // `recv_timeout` reads the clock, which a board that is ready does not need.
        let received = messages
            .try_recv()
            .or_else(|_| messages.recv_timeout(patience));
        let message = match received {
            Ok(message) => message.or_raise(),
            Err(RecvTimeoutError::Timeout) => return Step::NotYet,
            Err(RecvTimeoutError::Disconnected) => Err(PyRuntimeError::new_err(
                "the search has crashed because of a bug in queensat. Please report this bug",
            )),
        };

        match message {
            Ok(Some(solution)) => Step::Found(solution),
            Ok(None) => {
                *self = State::Complete;
                Step::Complete
            }
            Err(error) => {
                let error = Arc::new(error);
                *self = State::Failed(Arc::clone(&error));
                Step::Failed(error)
            }
        }
    }
}

#[pymethods]
impl Solutions {
    fn __iter__(this: PyRef<Self>) -> PyRef<Self> {
        this
    }

    fn __next__(&self, py: Python) -> PyResult<Option<Board>> {
        if self.is_inherited() {
            return Err(PyRuntimeError::new_err(
                "this iterator was made before the process forked, so it works only in the parent \
                 process. Call solutions() in the child process, or give the child a list of the \
                 boards",
            ));
        }

        // `list(solutions(20))` never returns to the interpreter, which would look for Ctrl-C.
        py.check_signals()?;

        // Giving up the GIL takes longer than fetching a board that is ready, so try without that first.
        let mut step = match self.state.try_lock() {
            Ok(mut state) => state.step(Duration::ZERO),
            Err(_) => Step::NotYet,
        };
        loop {
            match step {
                Step::Found(solution) => return Ok(Some(Board::of(solution, &self.problem))),
                Step::Complete => return Ok(None),
                Step::Failed(error) => return Err(error.clone_ref(py)),
                Step::NotYet => {}
            }
            py.check_signals()?;
            step = py.detach(|| lock(&self.state).step(POLL));
        }
    }
}

impl Drop for Solutions {
    fn drop(&mut self) {
        self.stop.stop();

        // Closing the channel takes a lock, which the parent's thread may have held at the fork.
        if self.is_inherited() {
            mem::forget(mem::replace(&mut self.state, Mutex::new(State::Complete)));
        }
    }
}
