//! Tests of the order of messages, and of every way in which a run can end early.

use std::panic::{AssertUnwindSafe, catch_unwind};

use itertools::iproduct;

use super::*;
use crate::engine::{Heuristics, Kernel};
use crate::{Encoding, Engine, Error};

/// One way to set up a pool.
#[derive(Clone, Copy)]
struct Setup {
    threads: usize,
    schedule: Schedule,
}

fn all_setups() -> impl Iterator<Item = Setup> {
    iproduct!([1, 4], [Schedule::InOrder, Schedule::AsReady])
        .map(|(threads, schedule)| Setup { threads, schedule })
}

/// Runs jobs that each call `before_posting` with their own number, and then post that number.
fn run<B>(
    setup: Setup,
    jobs: impl Iterator<Item = u64> + Send,
    before_posting: impl Fn(u64) -> Result<(), Error> + Sync,
    consume: impl FnMut(u64) -> Flow<B>,
) -> Flow<B> {
    let pool = Pool {
        threads: setup.threads,
        solver: SolverConfig {
            engine: Engine::Mrv,
            encoding: Encoding::new(),
            kernel: Kernel::fastest(),
            heuristics: Heuristics::default(),
        },
        schedule: setup.schedule,
        stop: &Stop::new(),
    };

    pool.run(
        jobs.map(Ok),
        |_solver, job, post| {
            before_posting(job)?;
            Ok(post(job)?)
        },
        consume,
        &mut Statistics::default(),
    )
}

/// A consumer that adds each message to `seen`.
fn keep(seen: &mut Vec<u64>) -> impl FnMut(u64) -> Flow<()> {
    |job| {
        seen.push(job);
        Ok(Continue(()))
    }
}

#[test]
fn every_message_arrives_once_and_in_order_if_that_is_asked() {
    for setup in all_setups() {
        let mut seen = Vec::new();
        let flow = run(setup, 0..500, |_| Ok(()), keep(&mut seen));
        assert!(matches!(flow, Ok(Continue(()))));

        if setup.schedule == Schedule::AsReady {
            seen.sort_unstable();
        }
        assert!(seen.into_iter().eq(0..500));
    }
}

/// There is no last job, so this test ends only if all threads are stopped.
#[test]
fn a_break_and_a_failure_come_back_with_their_values() {
    fn break_at_7(job: u64) -> Flow<&'static str> {
        match job {
            7 => Ok(Break("seven")),
            _ => Ok(Continue(())),
        }
    }

    fn fail_at_7(job: u64) -> Result<(), Error> {
        match job {
            7 => Err(Error::EmptyBoard),
            _ => Ok(()),
        }
    }

    for setup in all_setups() {
        let flow = run(setup, 0.., |_| Ok(()), break_at_7);
        assert!(matches!(flow, Ok(Break("seven"))));

        let flow = run(setup, 0.., fail_at_7, keep(&mut Vec::new()));
        assert!(matches!(flow, Err(Error::EmptyBoard)));
    }
}

/// There is no last job, so this test ends only if all threads are stopped.
#[test]
fn a_panic_anywhere_reaches_the_caller_and_nothing_follows_the_gap() {
    for (setup, place) in iproduct!(all_setups(), ["jobs", "worker", "consumer"]) {
        let panic_at_7 = |here, job| assert!(here != place || job != 7);
        let mut seen = Vec::new();

        let jobs = (0..).inspect(|&job| panic_at_7("jobs", job));
        let before_posting = |job| {
            panic_at_7("worker", job);
            Ok(())
        };
        let consume = |job| {
            panic_at_7("consumer", job);
            keep(&mut seen)(job)
        };
        let ending = catch_unwind(AssertUnwindSafe(|| {
            run(setup, jobs, before_posting, consume)
        }));

        assert!(ending.is_err(), "{place}");
        if setup.schedule == Schedule::InOrder {
            assert!(seen.iter().all(|&job| job < 7), "{place}: {seen:?}");
        }
    }
}
