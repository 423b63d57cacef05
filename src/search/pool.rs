//! Running jobs on several threads, each with a solver of its own, for one consumer.
//!
//! Jobs are made only as threads ask for them, so memory stays flat. Whoever ends early, by a
//! failure, a panic or having enough, stops the rest through the run's token. If the system refuses
//! a thread, the others do its work.

use std::ops::ControlFlow;
use std::sync::mpsc::{Receiver, SyncSender, sync_channel};
use std::sync::{Mutex, PoisonError};
use std::thread;

use crate::Error;
use crate::engine::{Solver, SolverConfig, Statistics, Stop, Stopped};
use crate::thresholds::{JOBS_AHEAD, MESSAGES_AHEAD};

/// Sends a job's message to the consumer. It fails if no more is wanted.
pub type Post<'a, M> = &'a mut dyn FnMut(M) -> Result<(), Stopped>;

/// `Continue` only if every job was finished and all of its messages were consumed.
pub type Flow<B> = Result<ControlFlow<B>, Error>;

/// When the consumer gets the messages.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Schedule {
    /// Job after job, as if there were no other thread.
    InOrder,
    AsReady,
}

pub struct Pool<'a> {
    pub threads: usize,
    /// A solver cannot move between threads, so each thread makes its own.
    pub solver: SolverConfig,
    pub schedule: Schedule,
    /// The run's own token.
    pub stop: &'a Stop,
}

/// A worker's end of the way to the consumer, who reads one mailbox after another.
enum Route<M> {
    /// Each job gets a new mailbox, which is announced here.
    MailboxPerJob(SyncSender<Receiver<M>>),
    Shared(SyncSender<M>),
}

impl Pool<'_> {
    /// Runs `work` on every job, and passes what it posts to `consume` on this thread.
    pub fn run<J, M: Send, B>(
        &self,
        jobs: impl Iterator<Item = Result<J, Stopped>> + Send,
        work: impl Fn(&mut Solver, J, Post<M>) -> Result<(), Error> + Sync,
        mut consume: impl FnMut(M) -> Flow<B>,
        statistics: &mut Statistics,
    ) -> Flow<B> {
        let jobs = Mutex::new(jobs.fuse());
        thread::scope(|scope| {
            let (routes, mailboxes) = self.routes();
            let spawn = |route| {
                thread::Builder::new()
                    .spawn_scoped(scope, || self.serve(&jobs, route, &work))
                    .ok()
            };
            let workers = Vec::from_iter(routes.into_iter().map_while(spawn));
            if workers.is_empty() {
                let mut jobs = jobs.lock().unwrap_or_else(PoisonError::into_inner);
                return self.run_alone(&mut *jobs, &work, consume, statistics);
            }
            let mut flow = self.deliver(mailboxes, &mut consume);
            for worker in workers {
                let (ending, work_done) = worker
                    .join()
                    .unwrap_or_else(|panic| std::panic::resume_unwind(panic));
                *statistics += work_done;
                flow = combine(flow, ending);
            }
            flow
        })
    }

    /// A route for each worker, and the consumer's end of them.
    fn routes<M>(&self) -> (Vec<Route<M>>, Receiver<Receiver<M>>) {
        let workers = 0..if self.threads > 1 { self.threads } else { 0 };
        let (announce, mailboxes) = sync_channel(JOBS_AHEAD * self.threads);
        if self.schedule == Schedule::InOrder {
            return (
                workers
                    .map(|_| Route::MailboxPerJob(announce.clone()))
                    .collect(),
                mailboxes,
            );
        }
        let (post, mailbox) = sync_channel(JOBS_AHEAD * self.threads);
        announce.send(mailbox).expect("the receiver is still here");
        (
            workers.map(|_| Route::Shared(post.clone())).collect(),
            mailboxes,
        )
    }

    fn run_alone<J, M, B>(
        &self,
        mut jobs: impl Iterator<Item = Result<J, Stopped>>,
        work: impl Fn(&mut Solver, J, Post<M>) -> Result<(), Error>,
        mut consume: impl FnMut(M) -> Flow<B>,
        statistics: &mut Statistics,
    ) -> Flow<B> {
        let mut solver = Solver::new(self.solver, self.stop);
        let mut flow = Ok(ControlFlow::Continue(()));
        let mut post = |message| {
            flow = consume(message);
            if matches!(flow, Ok(ControlFlow::Continue(()))) {
                Ok(())
            } else {
                Err(Stopped)
            }
        };
        let ending =
            jobs.try_for_each(|job| work(&mut solver, self.stop.check().and(job)?, &mut post));
        *statistics += solver.statistics();
        combine(flow, ending)
    }

    /// The whole life of a worker.
    fn serve<J, M>(
        &self,
        jobs: &Mutex<impl Iterator<Item = Result<J, Stopped>>>,
        route: Route<M>,
        work: impl Fn(&mut Solver, J, Post<M>) -> Result<(), Error>,
    ) -> (Result<(), Error>, Statistics) {
        let mut solver = Solver::new(self.solver, self.stop);
        let ending = std::iter::from_fn(|| self.take_job(jobs, &route)).try_for_each(|job| {
            let (job, post) = job?;
            // It is dropped before `post`, or a job that fails or panics would look finished.
            let unfinished = StopOnDrop(self.stop);
            work(&mut solver, job, &mut |message| {
                post.send(message).map_err(|_| Stopped)
            })?;
            unfinished.disarm();
            Ok(())
        });
        (ending, solver.statistics())
    }

    fn take_job<J, M>(
        &self,
        jobs: &Mutex<impl Iterator<Item = Result<J, Stopped>>>,
        route: &Route<M>,
    ) -> Option<Result<(J, SyncSender<M>), Stopped>> {
        // Opening the mailbox under the lock puts the mailboxes in the order of the jobs.
        let Ok(mut jobs) = jobs.lock() else {
            return Some(Err(Stopped));
        };
        let panicked = StopOnDrop(self.stop);
        let job = jobs.next();
        panicked.disarm();
        Some(
            self.stop
                .check()
                .and(job?)
                .and_then(|job| Ok((job, route.open()?))),
        )
    }

    /// Returning drops the receivers, which wakes every worker that waits to send.
    fn deliver<M, B>(
        &self,
        mailboxes: Receiver<Receiver<M>>,
        consume: &mut impl FnMut(M) -> Flow<B>,
    ) -> Flow<B> {
        let early = StopOnDrop(self.stop);
        for mailbox in mailboxes {
            for message in mailbox {
                if let ControlFlow::Break(value) = consume(message)? {
                    return Ok(ControlFlow::Break(value));
                }
            }
            // This job may have been cut short, and the next must not follow the gap.
            self.stop.check()?;
        }
        early.disarm();
        Ok(ControlFlow::Continue(()))
    }
}

impl<M> Route<M> {
    fn open(&self) -> Result<SyncSender<M>, Stopped> {
        match self {
            Route::Shared(post) => Ok(post.clone()),
            Route::MailboxPerJob(announce) => {
                let (post, mailbox) = sync_channel(MESSAGES_AHEAD);
                announce.send(mailbox).map(|()| post).map_err(|_| Stopped)
            }
        }
    }
}

/// A failure outranks all else. A break explains a stop, since it is what stopped the workers.
fn combine<B>(consumer: Flow<B>, worker: Result<(), Error>) -> Flow<B> {
    match (consumer, worker) {
        (Err(error), _) if !matches!(error, Error::Stopped) => Err(error),
        (Ok(ControlFlow::Break(value)), Err(Error::Stopped)) => Ok(ControlFlow::Break(value)),
        (flow, ending) => ending.and(flow),
    }
}

struct StopOnDrop<'a>(&'a Stop);

impl StopOnDrop<'_> {
    fn disarm(self) {
        std::mem::forget(self);
    }
}

impl Drop for StopOnDrop<'_> {
    fn drop(&mut self) {
        self.0.stop();
    }
}

#[cfg(test)]
mod tests;
