//! Running jobs on several threads, each with a solver of its own.
//!
//! Jobs are made only as threads ask for them, so memory stays flat. The first [`Halt`] stops the
//! whole run through its token. If the system refuses a thread, the others do its work.

use std::sync::mpsc::{Receiver, SyncSender, sync_channel};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::thread;

use crate::engine::{Halt, Solver, Statistics, Stop};
use crate::thresholds::{JOBS_AHEAD, MESSAGES_AHEAD};

pub struct Pool<'a> {
    pub threads: usize,
    /// A solver cannot move between threads, so each thread makes its own.
    pub solver: &'a (dyn Fn() -> Box<dyn Solver> + Sync),
    /// The run's own token.
    pub stop: &'a Stop,
}

/// Whether every job was finished, and the work done.
pub type Run = (Result<(), Halt>, Statistics);

/// Sends a job's message to the consumer.
pub type Post<'a, M> = &'a mut dyn FnMut(M) -> Result<(), Halt>;

impl Pool<'_> {
    /// Runs `work` on every job, in no fixed order.
    pub fn run<J>(
        &self,
        jobs: impl Iterator<Item = Result<J, Halt>> + Send,
        work: impl Fn(&mut dyn Solver, J) -> Result<(), Halt> + Sync,
    ) -> Run {
        let jobs = Mutex::new(jobs.fuse());
        let worker = || self.work(|| lock(&jobs).next(), &work);
        thread::scope(|scope| {
            let helpers = spawn(scope, (1..self.threads).map(|_| worker));
            join(helpers, worker())
        })
    }

    /// Runs `work` on every job, and passes the messages to `consume` on this thread, job after
    /// job, as if there were no other thread.
    pub fn run_in_order<J, M: Send>(
        &self,
        jobs: impl Iterator<Item = Result<J, Halt>> + Send,
        work: impl Fn(&mut dyn Solver, J, Post<M>) -> Result<(), Halt> + Sync,
        consume: Post<M>,
    ) -> Run {
        let (announce, mailboxes) = sync_channel::<Receiver<M>>(JOBS_AHEAD * self.threads);
        let jobs = Mutex::new(jobs.fuse());
        let worker = |announce: SyncSender<_>| {
            let next_job = || {
                // Announcing under the lock puts the mailboxes in the order of the jobs.
                let mut jobs = lock(&jobs);
                let (post, mailbox) = sync_channel(MESSAGES_AHEAD);
                Some(jobs.next()?.and_then(|job| announce.send(mailbox).map(|()| (job, post)).map_err(|_| Halt)))
            };
            self.work(next_job, |solver, (job, post)| {
                // The token must be stopped before `post` is dropped, or the job would look finished.
                work(solver, job, &mut |message| post.send(message).map_err(|_| Halt))
                    .inspect_err(|Halt| self.stop.stop())
            })
        };
        thread::scope(|scope| {
            let announcers = vec![announce; if self.threads > 1 { self.threads } else { 0 }];
            let workers = spawn(scope, announcers.into_iter().map(|announce| || worker(announce)));
            if workers.is_empty() {
                return self.work(|| lock(&jobs).next(), |solver, job| work(solver, job, consume));
            }
            // Both loops own their receivers, so leaving them wakes every worker that waits to send.
            let consumed = mailboxes.into_iter().try_for_each(|mailbox| {
                mailbox.into_iter().try_for_each(&mut *consume).and_then(|()| self.stop.check())
            });
            join(workers, (consumed.inspect_err(|Halt| self.stop.stop()), Statistics::default()))
        })
    }

    fn work<J>(
        &self,
        next_job: impl FnMut() -> Option<Result<J, Halt>>,
        mut work: impl FnMut(&mut dyn Solver, J) -> Result<(), Halt>,
    ) -> Run {
        let mut solver = (self.solver)();
        let ending =
            std::iter::from_fn(next_job).try_for_each(|job| self.stop.check().and_then(|()| work(&mut *solver, job?)));
        (ending.inspect_err(|Halt| self.stop.stop()), solver.statistics())
    }
}

fn spawn<'scope>(
    scope: &'scope thread::Scope<'scope, '_>,
    workers: impl Iterator<Item: FnOnce() -> Run + Send + 'scope>,
) -> Vec<thread::ScopedJoinHandle<'scope, Run>> {
    workers.map_while(|worker| thread::Builder::new().spawn_scoped(scope, worker).ok()).collect()
}

fn join(workers: Vec<thread::ScopedJoinHandle<Run>>, (mut ending, mut statistics): Run) -> Run {
    for worker in workers {
        let (its_ending, its_effort) = worker.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic));
        ending = ending.and(its_ending);
        statistics += its_effort;
    }
    (ending, statistics)
}

/// Locks `mutex`. Poison needs no handling: the panic behind it surfaces when its thread is joined.
pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
