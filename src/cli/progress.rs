//! The progress bar. It appears only when the terminal has been still for a moment, so it never
//! comes between the lines of a result.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use indicatif::{HumanCount, HumanDuration, ProgressBar, ProgressStyle};
use queensat::Progress;

const PATIENCE: Duration = Duration::from_millis(500);
const REDRAW: Duration = Duration::from_millis(100);
const STEPS: u64 = 1000;

/// A handle on the bar; one that is turned off does nothing.
#[derive(Clone)]
pub struct Meter(Option<Arc<Mutex<Gauge>>>);

struct Gauge {
    bar: Option<ProgressBar>,
    is_drawing: bool,
    /// When the terminal was last written to.
    still_since: Instant,
    progress: Progress,
    /// When the present pace began, and what was done then: resumed work says nothing about it.
    pace_since: Option<(Instant, f64)>,
}

impl Meter {
    pub fn new(is_on: bool) -> Self {
        let state = || Gauge {
            bar: None,
            is_drawing: false,
            still_since: Instant::now(),
            progress: Progress::default(),
            pace_since: None,
        };
        Meter(is_on.then(|| Arc::new(Mutex::new(state()))))
    }

    /// Begins to draw, for as long as the process lives.
    pub fn start(&self) {
        let Some(state) = self.0.clone() else { return };
        if std::mem::replace(&mut lock(&state).is_drawing, true) {
            return;
        }
        lock(&state).still_since = Instant::now();
        let began = Instant::now();
        let draw = move || {
            loop {
                thread::sleep(REDRAW);
                lock(&state).draw(began.elapsed());
            }
        };
        // A search without its bar is better than none.
        thread::Builder::new().spawn(draw).ok();
    }

    pub fn update(&self, progress: Progress) {
        let Some(mut state) = self.0.as_deref().map(lock) else {
            return;
        };
        // Less done than before means that another search has begun.
        if state.pace_since.is_none() || progress.done < state.progress.done {
            state.pace_since = progress.done.map(|done| (Instant::now(), done));
        }
        state.progress = progress;
    }

    /// Takes the bar away while `write` uses the terminal, and for a moment after.
    pub fn step_aside<T>(&self, write: impl FnOnce() -> T) -> T {
        let Some(mut state) = self.0.as_deref().map(lock) else {
            return write();
        };
        if let Some(bar) = state.bar.take() {
            bar.finish_and_clear();
        }
        let result = write();
        state.still_since = Instant::now();
        result
    }
}

impl Gauge {
    fn draw(&mut self, elapsed: Duration) {
        if self.still_since.elapsed() < PATIENCE {
            return;
        }
        let Progress {
            done, solutions, ..
        } = self.progress;
        let mut message = done.map_or(
            format!("searching for {}", HumanDuration(elapsed)),
            |done| format!("{:.1}%", (done * 1000.0).floor() / 10.0),
        );
        if solutions > 0 {
            let solutions = u64::try_from(solutions).map_or(solutions.to_string(), |solutions| {
                HumanCount(solutions).to_string()
            });
            message += &format!(", {solutions} solutions so far");
        }
        if let Some(left) = self.time_left() {
            message += &format!(", about {} left", HumanDuration(left));
        }
        let template = if done.is_some() {
            "{bar:20} {wide_msg}"
        } else {
            "{spinner} {wide_msg}"
        };
        let bar = self.bar.get_or_insert_with(|| ProgressBar::new(STEPS));
        bar.set_style(
            ProgressStyle::with_template(template).unwrap_or_else(|_| ProgressStyle::default_bar()),
        );
        bar.set_message(message);
        bar.set_position((done.unwrap_or(0.0) * STEPS as f64) as u64);
        bar.tick();
    }

    /// At the mean pace so far; `None` until there is one.
    fn time_left(&self) -> Option<Duration> {
        let ((since, done_then), done) = (self.pace_since?, self.progress.done?);
        let seconds = since.elapsed().as_secs_f64() * (1.0 - done) / (done - done_then);
        Duration::try_from_secs_f64(seconds)
            .ok()
            .filter(|left| left.as_secs() < u64::MAX / 4)
    }
}

fn lock(state: &Mutex<Gauge>) -> MutexGuard<'_, Gauge> {
    state.lock().unwrap_or_else(PoisonError::into_inner)
}
