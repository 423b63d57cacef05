//! The progress bar on standard error.
//!
//! The bar appears only when nothing has been written to the terminal for a moment, and it is
//! taken away before every write. So it never comes between the lines of a result.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use indicatif::{HumanCount, HumanDuration, ProgressBar, ProgressStyle};
use queensat::Progress;

/// The bar appears when nothing has been written to the terminal for this long.
const DELAY: Duration = Duration::from_millis(500);

const REDRAW_EVERY: Duration = Duration::from_millis(100);

/// The number of positions between an empty bar and a full one.
const STEPS: u64 = 1000;

/// An estimate of the time left is shown only if it is below this, which is far from the largest
/// `Duration`. A search that has made almost no progress can have an estimate of any size.
const LONGEST_ESTIMATE: Duration = Duration::from_secs(u64::MAX / 4);

/// A handle on the progress bar. All its clones share one bar.
#[derive(Clone)]
pub struct Meter {
    /// `None` if the bar is never shown.
    state: Option<Arc<Mutex<State>>>,
}

impl Meter {
    /// A meter that draws a bar once it is started.
    pub fn visible() -> Self {
        let state = State {
            bar: None,
            is_started: false,
            last_write: Instant::now(),
            progress: Progress::default(),
            baseline: None,
            step: None,
        };
        Meter {
            state: Some(Arc::new(Mutex::new(state))),
        }
    }

    /// A meter that never draws anything.
    pub fn hidden() -> Self {
        Meter { state: None }
    }

    /// Starts the thread that draws the bar until the process ends. Later calls do nothing.
    pub fn start(&self) {
        let Some(shared) = &self.state else { return };
        let mut state = lock(shared);
        if state.is_started {
            return;
        }
        state.is_started = true;
        state.last_write = Instant::now();
        drop(state);

        // If the thread cannot be started, the search goes on without a bar.
        let shared = Arc::clone(shared);
        let began = Instant::now();
        thread::Builder::new()
            .spawn(move || keep_drawing(&shared, began))
            .ok();
    }

    /// Stores `progress`, to be shown when the bar is drawn next.
    pub fn update(&self, progress: Progress) {
        let Some(shared) = &self.state else { return };
        let mut state = lock(shared);

        // If less is done than before, another search has begun.
        let is_new_search = progress.done < state.progress.done;
        if state.baseline.is_none() || is_new_search {
            state.baseline = progress.done.map(Baseline::now);
        }
        state.progress = progress;
    }

    /// Shows that `done` of `total` steps of the command are done, and that `name` is being worked on.
    /// From now on, the bar shows these steps in place of the progress of a search.
    pub fn show_step(&self, done: usize, total: usize, name: String) {
        let Some(shared) = &self.state else { return };
        lock(shared).step = Some(Step { done, total, name });
    }

    /// Takes the bar away while `write` uses the terminal, and for a moment after that.
    pub fn step_aside<T>(&self, write: impl FnOnce() -> T) -> T {
        let Some(shared) = &self.state else {
            return write();
        };

        // Holding the lock keeps the drawing thread away until the write is done.
        let mut state = lock(shared);
        if let Some(bar) = state.bar.take() {
            bar.finish_and_clear();
        }
        let result = write();
        state.last_write = Instant::now();
        result
    }

    /// Takes the bar away for a moment, which is long enough for the process to exit.
    pub fn clear(&self) {
        self.step_aside(|| ());
    }
}

fn keep_drawing(shared: &Mutex<State>, began: Instant) {
    loop {
        thread::sleep(REDRAW_EVERY);
        lock(shared).draw(began.elapsed());
    }
}

fn lock(shared: &Mutex<State>) -> MutexGuard<'_, State> {
    shared.lock().unwrap_or_else(PoisonError::into_inner)
}

/// What the drawing thread shares with the threads that search and write.
struct State {
    /// The bar, while it is on the screen.
    bar: Option<ProgressBar>,
    /// Whether the drawing thread has been started.
    is_started: bool,
    /// When something other than the bar was last written to the terminal.
    last_write: Instant,
    progress: Progress,
    baseline: Option<Baseline>,
    step: Option<Step>,
}

/// How far a command that works through a list has come.
struct Step {
    done: usize,
    total: usize,
    /// What is being worked on.
    name: String,
}

/// The first report of a search, from which its speed is measured. A count that resumes a journal
/// begins with some work done, and that work says nothing about the speed.
#[derive(Clone, Copy)]
struct Baseline {
    time: Instant,
    /// The fraction of the work that was done at that time.
    done: f64,
}

impl Baseline {
    fn now(done: f64) -> Self {
        let time = Instant::now();
        Baseline { time, done }
    }
}

impl State {
    /// Draws a bar, or a spinner if it is not known how much of the work is done.
    fn draw(&mut self, elapsed: Duration) {
        if self.last_write.elapsed() < DELAY {
            return;
        }

        let (done, message) = match &self.step {
            Some(Step { done, total, name }) => (
                Some(*done as f64 / *total as f64),
                format!("{done} of {total} done, running {name}"),
            ),
            None => (self.progress.done, self.message(elapsed)),
        };
        let template = match done {
            Some(_) => "{bar:20} {wide_msg}",
            None => "{spinner} {wide_msg}",
        };
        let style =
            ProgressStyle::with_template(template).unwrap_or_else(|_| ProgressStyle::default_bar());
        let position = done.unwrap_or(0.0) * STEPS as f64;

        let bar = self.bar.get_or_insert_with(|| ProgressBar::new(STEPS));
        bar.set_style(style);
        bar.set_message(message);
        bar.set_position(position as u64);
        bar.tick();
    }

    /// The text beside the bar, such as `12.5%, 1,024 solutions so far, about 2 minutes left`.
    fn message(&self, elapsed: Duration) -> String {
        let mut message = match self.progress.done {
            // This rounds down, so that unfinished work never shows as 100.0%.
            Some(done) => format!("{:.1}%", (done * 1000.0).floor() / 10.0),
            None => format!("searching for {}", HumanDuration(elapsed)),
        };

        if self.progress.solutions > 0 {
            let solutions = match u64::try_from(self.progress.solutions) {
                Ok(solutions) => HumanCount(solutions).to_string(),
                Err(_) => self.progress.solutions.to_string(),
            };
            let ending = if self.progress.solutions == 1 {
                ""
            } else {
                "s"
            };
            message += &format!(", {solutions} solution{ending} so far");
        }
        if let Some(left) = self.time_left() {
            message += &format!(", about {} left", HumanDuration(left));
        }
        message
    }

    /// The time left at the average speed so far, or `None` if the speed is not known yet.
    fn time_left(&self) -> Option<Duration> {
        let baseline = self.baseline?;
        let done = self.progress.done?;

        let seconds_so_far = baseline.time.elapsed().as_secs_f64();
        let seconds_left = seconds_so_far * (1.0 - done) / (done - baseline.done);
        let left = Duration::try_from_secs_f64(seconds_left).ok()?;
        (left < LONGEST_ESTIMATE).then_some(left)
    }
}
