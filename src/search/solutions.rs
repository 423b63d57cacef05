//! [`Search::solutions`], which turns a list into an iterator.
//!
//! A list pushes its solutions to a callback, but the caller of an iterator pulls them. So the
//! search runs on a thread of its own, and sends batches of solutions through a short queue.

use std::iter::FusedIterator;
use std::ops::ControlFlow;
use std::sync::mpsc::{Receiver, SyncSender, sync_channel};
use std::thread::{self, JoinHandle};
use std::{fmt, mem, panic, vec};

use super::builder::Search;
use super::list::Delivery;
use super::outcome::{Outcome, Progress};
use super::task::Task;
use crate::Error;
use crate::board::Solution;
use crate::engine::Stop;
use crate::thresholds::{MESSAGES_AHEAD, SOLUTION_BATCH};

impl<'a> Search<'a> {
    /// Lists the solutions as an iterator.
    ///
    /// The search runs only a little ahead of your loop, and its memory use is limited. You can
    /// therefore take the first three solutions of a board that has billions:
    ///
    /// ```
    /// use queensat::{Problem, Search};
    ///
    /// let problem = Problem::new(20)?;
    /// for solution in Search::new(&problem).solutions()?.take(3) {
    ///     println!("{}\n", solution?);
    /// }
    /// # Ok::<(), queensat::Error>(())
    /// ```
    ///
    /// Each item is a `Result`. If the stop token or the timeout ends the search, the last item is
    /// [`Error::Stopped`]. So if you collect the items without an error, the list is either
    /// complete or has reached the [`limit`](Search::limit) that you set.
    ///
    /// The solutions come in the same order as in [`Search::for_each`], and the
    /// [`seed`](Search::seed) is ignored. The timeout starts when you ask for the first item. The
    /// progress callback is called only during [`Iterator::next`].
    ///
    /// # Errors
    ///
    /// Returns an error if the problem is too large for the engine or the encoding, if it is too
    /// large to list in sorted order, or if the settings cannot be used together.
    pub fn solutions(&self) -> Result<Solutions<'a>, Error> {
        self.admit(Task::All)?;
        Ok(Solutions {
            search: self.clone(),
            stop: self.stop().child(),
            state: State::NotBegun,
            batch: Vec::new().into_iter(),
        })
    }
}

/// An iterator over the solutions of a problem, returned by [`Search::solutions`].
///
/// When you drop the iterator, it stops the search and waits for the search's threads to end.
#[must_use = "the search begins only when a solution is asked for"]
pub struct Solutions<'a> {
    search: Search<'a>,
    /// Follows the token of `search`, and is also stopped when the iterator is dropped.
    stop: Stop,
    state: State,
    /// The solutions that have arrived and have not been returned yet.
    batch: vec::IntoIter<Solution>,
}

enum State {
    NotBegun,
    Running(SearchThread),
    Ended,
}

/// The thread that runs the search, and the queue that it sends to.
struct SearchThread {
    messages: Receiver<Message>,
    handle: JoinHandle<Result<Outcome, Error>>,
}

/// What the search thread sends to the iterator.
enum Message {
    Solutions(Vec<Solution>),
    /// The progress callback may borrow from the caller, so it cannot move to the search thread.
    /// The iterator calls it when this message arrives.
    Progress(Progress),
}

impl Solutions<'_> {
    /// Starts the search, or waits for its next message.
    fn advance(&mut self) -> Result<(), Error> {
        // Every early return leaves the state `Ended`, so nothing follows an error.
        match mem::replace(&mut self.state, State::Ended) {
            State::NotBegun => self.state = State::Running(self.start_thread()?),
            State::Running(thread) => {
                // The queue closes when the search has ended.
                let Ok(message) = thread.messages.recv() else {
                    return thread.join();
                };
                self.state = State::Running(thread);
                self.accept(message);
            }
            State::Ended => {}
        }
        Ok(())
    }

    fn start_thread(&self) -> Result<SearchThread, Error> {
        // The thread cannot borrow from the caller, so it builds its own search from copies.
        let problem = self.search.problem().clone();
        let settings = self.search.settings;
        let control = self
            .search
            .control
            .without_progress()
            .stop_on(self.stop.clone());

        let (sender, messages) = sync_channel(MESSAGES_AHEAD);
        let handle = thread::Builder::new().spawn(move || {
            let mut search = Search::new(&problem).control(control);
            search.settings = settings;
            send_all(search, &sender)
        })?;
        Ok(SearchThread { messages, handle })
    }

    fn accept(&mut self, message: Message) {
        match message {
            Message::Solutions(batch) => self.batch = batch.into_iter(),
            Message::Progress(progress) => {
                let control = &self.search.control;
                control.report(progress.done, progress.solutions);
            }
        }
    }
}

impl SearchThread {
    /// Waits for the thread to end, and passes on its error or its panic. A stop is an error too.
    fn join(self) -> Result<(), Error> {
        let outcome = match self.handle.join() {
            Ok(result) => result?,
            Err(payload) => panic::resume_unwind(payload),
        };
        match outcome {
            Outcome::Complete | Outcome::LimitReached => Ok(()),
            Outcome::Stopped => Err(Error::Stopped),
        }
    }
}

/// Runs `search`, and sends its solutions and its progress to the iterator.
fn send_all(search: Search, sender: &SyncSender<Message>) -> Result<Outcome, Error> {
    let search = search.on_progress(|progress| send(sender, Message::Progress(progress)));

    let mut batch = Vec::new();
    let outcome = search.list(&mut |delivery| {
        let is_time_to_send = match delivery {
            Delivery::Solution(solution) => {
                batch.push(solution.clone());
                batch.len() == SOLUTION_BATCH
            }
            Delivery::Pause => true,
        };
        if is_time_to_send {
            send(sender, Message::Solutions(mem::take(&mut batch)));
        }
        Ok(ControlFlow::Continue(()))
    });

    send(sender, Message::Solutions(batch));
    outcome
}

fn send(sender: &SyncSender<Message>, message: Message) {
    // This fails only after the iterator is dropped, and that has already stopped the search.
    let _ = sender.send(message);
}

impl Iterator for Solutions<'_> {
    type Item = Result<Solution, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        while self.batch.len() == 0 && !matches!(self.state, State::Ended) {
            if let Err(error) = self.advance() {
                return Some(Err(error));
            }
        }
        self.batch.next().map(Ok)
    }
}

impl FusedIterator for Solutions<'_> {}

impl Drop for Solutions<'_> {
    fn drop(&mut self) {
        self.stop.stop();
        if let State::Running(thread) = mem::replace(&mut self.state, State::Ended) {
            // Closing the queue wakes the thread if it is waiting to send.
            drop(thread.messages);
            // Nobody wants the result of the search any more, even if it is a panic.
            let _ = thread.handle.join();
        }
    }
}

impl fmt::Debug for Solutions<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solutions")
            .field("search", &self.search)
            .finish_non_exhaustive()
    }
}
