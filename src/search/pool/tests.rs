use std::panic::{AssertUnwindSafe, catch_unwind};

use itertools::iproduct;

use super::*;
use crate::engine::{Heuristics, Kernel};
use crate::{Encoding, Engine, Error};

const SCHEDULES: [Schedule; 2] = [Schedule::InOrder, Schedule::AsReady];

/// Runs jobs that each post their own number, after `before` has seen it.
fn run<B>(
    (threads, schedule): (usize, Schedule),
    jobs: impl Iterator<Item = u64> + Send,
    before: impl Fn(u64) -> Result<(), Error> + Sync,
    consume: impl FnMut(u64) -> Flow<B>,
) -> Flow<B> {
    let solver = SolverConfig {
        engine: Engine::Mrv,
        encoding: Encoding::new(),
        kernel: Kernel::fastest(),
        heuristics: Heuristics::default(),
    };
    let work = |_: &mut Solver, job, post: Post<u64>| before(job).and_then(|()| Ok(post(job)?));
    Pool {
        threads,
        solver,
        schedule,
        stop: &Stop::new(),
    }
    .run(jobs.map(Ok), work, consume, &mut Statistics::default())
}

fn keep(seen: &mut Vec<u64>) -> impl FnMut(u64) -> Flow<()> {
    |job| {
        seen.push(job);
        Ok(ControlFlow::Continue(()))
    }
}

#[test]
fn every_message_arrives_once_and_in_order_if_that_is_asked() {
    for way in iproduct!([1, 4], SCHEDULES) {
        let mut seen = Vec::new();
        assert!(matches!(
            run(way, 0..500, |_| Ok(()), keep(&mut seen)),
            Ok(ControlFlow::Continue(()))
        ));
        if way.1 == Schedule::AsReady {
            seen.sort_unstable();
        }
        assert!(seen.into_iter().eq(0..500));
    }
}

/// The jobs never end, so these tests end only if everyone is stopped.
#[test]
fn a_break_and_a_failure_come_back_with_their_values() {
    for way in iproduct!([1, 4], SCHEDULES) {
        let break_at_7 = |job| {
            Ok(if job == 7 {
                ControlFlow::Break("seven")
            } else {
                ControlFlow::Continue(())
            })
        };
        assert!(matches!(
            run(way, 0.., |_| Ok(()), break_at_7),
            Ok(ControlFlow::Break("seven"))
        ));
        let fail_at_7 = |job| {
            if job == 7 {
                Err(Error::EmptyBoard)
            } else {
                Ok(())
            }
        };
        assert!(matches!(
            run(way, 0.., fail_at_7, keep(&mut Vec::new())),
            Err(Error::EmptyBoard)
        ));
    }
}

#[test]
fn a_panic_anywhere_reaches_the_caller_and_nothing_follows_the_gap() {
    for (way, place) in iproduct!(iproduct!([1, 4], SCHEDULES), ["jobs", "worker", "consumer"]) {
        let trip = |here, job| assert!(here != place || job != 7);
        let mut seen = Vec::new();
        let consume = |job| {
            trip("consumer", job);
            keep(&mut seen)(job)
        };
        let before = |job| {
            trip("worker", job);
            Ok(())
        };
        let jobs = (0..).inspect(|&job| trip("jobs", job));
        assert!(
            catch_unwind(AssertUnwindSafe(|| run(way, jobs, before, consume))).is_err(),
            "{place}"
        );
        assert!(
            way.1 == Schedule::AsReady || seen.iter().all(|&job| job < 7),
            "{place}: {seen:?}"
        );
    }
}
