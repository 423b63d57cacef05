//! A listing as an iterator: the search runs on a thread of its own, a few batches ahead.

use std::iter::FusedIterator;
use std::ops::ControlFlow;
use std::sync::mpsc::{Receiver, SyncSender, sync_channel};
use std::thread::{self, JoinHandle};
use std::{fmt, mem, vec};

use super::{Delivery, Outcome, Progress, Search};
use crate::Error;
use crate::board::Solution;
use crate::engine::Stop;
use crate::thresholds::{MESSAGES_AHEAD, SOLUTION_BATCH};

/// The iterator of [`Search::solutions`]. Dropping it ends the search, and waits for its threads.
#[must_use = "the search begins only when a solution is asked for"]
pub struct Solutions<'a> {
    search: Search<'a>,
    /// Follows the token of `search`.
    stop: Stop,
    state: State,
    batch: vec::IntoIter<Solution>,
}

enum State {
    NotBegun,
    Running(Receiver<Message>, JoinHandle<Result<Outcome, Error>>),
    Ended,
}

/// The progress callback may borrow, so it stays with the iterator and gets its news by message.
enum Message {
    Solutions(Vec<Solution>),
    Progress(Progress),
}

impl<'a> Solutions<'a> {
    pub(super) fn new(search: Search<'a>) -> Self {
        Solutions {
            stop: search.stop().child(),
            search,
            state: State::NotBegun,
            batch: Vec::new().into_iter(),
        }
    }

    fn begin(&self) -> Result<State, Error> {
        let (sender, messages) = sync_channel(MESSAGES_AHEAD);
        let problem = self.search.problem().clone();
        let settings = self.search.settings;
        let control = self.search.control.silent().stop_on(self.stop.clone());
        let thread = thread::Builder::new().spawn(move || {
            let mut search = Search::new(&problem).control(control);
            search.settings = settings;
            send_all(search, &sender)
        })?;
        Ok(State::Running(messages, thread))
    }

    /// Takes the next step that the state allows. An error ends the iterator.
    fn advance(&mut self) -> Result<(), Error> {
        self.state = match mem::replace(&mut self.state, State::Ended) {
            State::NotBegun => self.begin()?,
            State::Running(messages, thread) => {
                let Ok(message) = messages.recv() else {
                    return conclude(thread);
                };
                self.state = State::Running(messages, thread);
                match message {
                    Message::Solutions(batch) => self.batch = batch.into_iter(),
                    Message::Progress(Progress { done, solutions }) => {
                        self.search.control.report(done, solutions)
                    }
                }
                return Ok(());
            }
            State::Ended => State::Ended,
        };
        Ok(())
    }
}

fn send_all(search: Search, sender: &SyncSender<Message>) -> Result<Outcome, Error> {
    // A send fails only once the iterator is dropped, and that has stopped the search.
    let send = |message| drop(sender.send(message));
    let mut batch = Vec::new();
    let outcome = search
        .on_progress(|progress| send(Message::Progress(progress)))
        .list(&mut |delivery| {
            if let Delivery::Solution(solution) = delivery {
                batch.push(solution.clone());
            }
            if batch.len() == SOLUTION_BATCH || matches!(delivery, Delivery::Pause) {
                send(Message::Solutions(mem::take(&mut batch)));
            }
            Ok(ControlFlow::Continue(()))
        });
    send(Message::Solutions(batch));
    outcome
}

fn conclude(thread: JoinHandle<Result<Outcome, Error>>) -> Result<(), Error> {
    match thread
        .join()
        .unwrap_or_else(|panic| std::panic::resume_unwind(panic))?
    {
        Outcome::Complete | Outcome::LimitReached => Ok(()),
        Outcome::Stopped => Err(Error::Stopped),
    }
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
        if let State::Running(messages, thread) = mem::replace(&mut self.state, State::Ended) {
            drop(messages);
            // Nobody has asked for what the search would have said, a panic included.
            thread.join().ok();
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
