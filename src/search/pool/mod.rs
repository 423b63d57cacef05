//! Runs jobs on several threads, and passes their results to one consumer on the calling thread.
//!
//! Each worker thread has a solver of its own. It takes the next job, works on it, and posts
//! messages to the consumer. Jobs are made only when a worker asks for one, so the memory that is
//! used does not grow with their number.
//!
//! A worker or the consumer may end early, because it fails, panics or has seen enough. It then
//! stops all the others through the stop token of the run. If the system refuses to start a thread,
//! the other threads do its work.

mod route;

use std::ops::ControlFlow::{self, Break, Continue};
use std::sync::mpsc::SyncSender;
use std::sync::{Mutex, PoisonError};
use std::{mem, panic, thread};

pub use self::route::Schedule;
use self::route::{Mailboxes, Route};
use crate::Error;
use crate::engine::{Solver, SolverConfig, Statistics, Stop, Stopped};

/// Sends a message of a job to the consumer. It fails if the consumer wants no more.
pub type Post<'a, M> = &'a mut dyn FnMut(M) -> Result<(), Stopped>;

/// What the consumer says after each message, and how a whole run ends.
///
/// `Break` means that the consumer has seen enough. A run ends with `Continue` only if every job was
/// finished and all of its messages were consumed.
pub type Flow<B> = Result<ControlFlow<B>, Error>;

/// The threads for one run of a search.
pub struct Pool<'a> {
    pub threads: usize,
    /// A solver cannot move between threads, so each thread makes its own from this.
    pub solver: SolverConfig,
    pub schedule: Schedule,
    /// The pool stops this token to end the run early, so it must belong to this run alone.
    pub stop: &'a Stop,
}

/// What a worker thread returns.
struct WorkerResult {
    /// `Ok` if the worker ended because no job was left.
    ending: Result<(), Error>,
    statistics: Statistics,
}

impl Pool<'_> {
    /// Runs `work` on every job, and passes the messages that it posts to `consume` on this thread.
    /// The work of the solvers is added to `statistics`.
    pub fn run<J, M: Send, B>(
        &self,
        jobs: impl Iterator<Item = Result<J, Stopped>> + Send,
        work: impl Fn(&mut Solver, J, Post<M>) -> Result<(), Error> + Sync,
        mut consume: impl FnMut(M) -> Flow<B>,
        statistics: &mut Statistics,
    ) -> Flow<B> {
        if self.threads <= 1 {
            return self.run_alone(jobs, &work, consume, statistics);
        }

        // Every worker asks for one more job after the last, so the iterator must stay ended.
        let jobs = Mutex::new(jobs.fuse());
        thread::scope(|scope| {
            let (routes, mailboxes) = route::connect(self.threads, self.schedule);
            let mut workers = Vec::new();
            for route in routes {
                let spawned = thread::Builder::new()
                    .spawn_scoped(scope, || self.run_worker(&jobs, route, &work));
                match spawned {
                    Ok(worker) => workers.push(worker),
                    Err(_) => break,
                }
            }

            // The system has refused even the first thread.
            if workers.is_empty() {
                let mut jobs = jobs.lock().unwrap_or_else(PoisonError::into_inner);
                return self.run_alone(&mut *jobs, &work, consume, statistics);
            }

            let mut flow = self.deliver(mailboxes, &mut consume);
            for worker in workers {
                let result = match worker.join() {
                    Ok(result) => result,
                    Err(payload) => panic::resume_unwind(payload),
                };
                *statistics += result.statistics;
                flow = combine(flow, result.ending);
            }
            flow
        })
    }

    /// Does all the work on this thread, where posting a message calls the consumer directly.
    fn run_alone<J, M, B>(
        &self,
        jobs: impl Iterator<Item = Result<J, Stopped>>,
        work: impl Fn(&mut Solver, J, Post<M>) -> Result<(), Error>,
        mut consume: impl FnMut(M) -> Flow<B>,
        statistics: &mut Statistics,
    ) -> Flow<B> {
        let mut solver = Solver::new(self.solver, self.stop);
        let mut flow = Ok(Continue(()));

        let ending = self.do_jobs_alone(&mut solver, jobs, work, &mut |message| {
            flow = consume(message);
            match flow {
                Ok(Continue(())) => Ok(()),
                Ok(Break(_)) | Err(_) => Err(Stopped),
            }
        });

        *statistics += solver.statistics();
        combine(flow, ending)
    }

    fn do_jobs_alone<J, M>(
        &self,
        solver: &mut Solver,
        jobs: impl Iterator<Item = Result<J, Stopped>>,
        work: impl Fn(&mut Solver, J, Post<M>) -> Result<(), Error>,
        post: Post<M>,
    ) -> Result<(), Error> {
        for job in jobs {
            self.stop.check()?;
            work(solver, job?, post)?;
        }
        Ok(())
    }

    /// The body of a worker thread.
    fn run_worker<J, M>(
        &self,
        jobs: &Mutex<impl Iterator<Item = Result<J, Stopped>>>,
        route: Route<M>,
        work: impl Fn(&mut Solver, J, Post<M>) -> Result<(), Error>,
    ) -> WorkerResult {
        let mut solver = Solver::new(self.solver, self.stop);
        let ending = self.do_shared_jobs(&mut solver, jobs, &route, work);
        WorkerResult {
            ending,
            statistics: solver.statistics(),
        }
    }

    /// Takes jobs and works on them, until none is left or the run ends early.
    fn do_shared_jobs<J, M>(
        &self,
        solver: &mut Solver,
        jobs: &Mutex<impl Iterator<Item = Result<J, Stopped>>>,
        route: &Route<M>,
        work: impl Fn(&mut Solver, J, Post<M>) -> Result<(), Error>,
    ) -> Result<(), Error> {
        while let Some((job, mailbox)) = self.take_job(jobs, route)? {
            // The guard must be dropped before the mailbox, and so is declared after it. Otherwise
            // a job that fails or panics would close its mailbox first, and would look finished.
            let stop_if_unfinished = StopOnDrop(self.stop);
            work(solver, job, &mut |message| {
                mailbox.send(message).map_err(|_| Stopped)
            })?;
            stop_if_unfinished.disarm();
        }
        Ok(())
    }

    /// Returns the next job and the mailbox for its messages, or `None` if no job is left.
    fn take_job<J, M>(
        &self,
        jobs: &Mutex<impl Iterator<Item = Result<J, Stopped>>>,
        route: &Route<M>,
    ) -> Result<Option<(J, SyncSender<M>)>, Stopped> {
        // The lock is poisoned if another worker has panicked while it was making a job.
        let Ok(mut jobs) = jobs.lock() else {
            return Err(Stopped);
        };

        let stop_on_panic = StopOnDrop(self.stop);
        let next = jobs.next();
        stop_on_panic.disarm();

        let Some(job) = next else {
            return Ok(None);
        };
        self.stop.check()?;
        let job = job?;

        // The lock is still held, so the mailboxes reach the consumer in the order of the jobs.
        let mailbox = route.open()?;
        Ok(Some((job, mailbox)))
    }

    /// Passes the messages of one mailbox after another to `consume`.
    ///
    /// Returning drops the mailboxes, which wakes every worker that is waiting to send.
    fn deliver<M, B>(
        &self,
        mailboxes: Mailboxes<M>,
        consume: &mut impl FnMut(M) -> Flow<B>,
    ) -> Flow<B> {
        let stop_on_early_exit = StopOnDrop(self.stop);

        for mailbox in mailboxes {
            for message in mailbox {
                if let Break(value) = consume(message)? {
                    return Ok(Break(value));
                }
            }
            // After a stop, this job may have been cut short. Going on to the next would leave a
            // gap in the results.
            self.stop.check()?;
        }

        stop_on_early_exit.disarm();
        Ok(Continue(()))
    }
}

/// Adds the ending of one worker to what is known about the run so far.
///
/// A failure counts before anything else, and the first failure is kept. A break of the consumer
/// counts before a stop, because the break is what has stopped the workers.
fn combine<B>(so_far: Flow<B>, worker: Result<(), Error>) -> Flow<B> {
    match (so_far, worker) {
        (so_far, Ok(())) => so_far,
        (Ok(Continue(())), Err(Error::Stopped)) => Err(Error::Stopped),
        (so_far, Err(Error::Stopped)) => so_far,
        (Ok(_) | Err(Error::Stopped), Err(failure)) => Err(failure),
        (Err(first_failure), Err(_)) => Err(first_failure),
    }
}

/// Stops the token when it is dropped, as by an early return or a panic, unless it is disarmed first.
struct StopOnDrop<'a>(&'a Stop);

impl StopOnDrop<'_> {
    fn disarm(self) {
        mem::forget(self);
    }
}

impl Drop for StopOnDrop<'_> {
    fn drop(&mut self) {
        self.0.stop();
    }
}

#[cfg(test)]
mod tests;
