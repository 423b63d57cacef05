//! Checks that a search leaves no thread behind.
//!
//! The threads of the whole process are counted. So this file is a test program of its own, and it
//! has only one test.
#![cfg(target_os = "linux")]

use std::fs;
use std::num::NonZeroUsize;
use std::ops::ControlFlow;
use std::time::Duration;

use queensat::{Outcome, Problem, Search};

/// No search reaches this timeout. It is set only to make each search start a timer thread.
const LONG_TIMEOUT: Duration = Duration::from_secs(3600);

/// A thread that is not joined usually ends before it is counted, so the check is repeated.
const ROUNDS: usize = 300;

#[test]
fn threads_start_only_when_needed_and_end_with_their_search() {
    let before = live_threads();

    check_iterator_on_large_board(before);
    check_timer_thread(before);
    check_many_short_searches(before);
}

/// Checks that an iterator starts no thread before `next`, and leaves none after it is dropped.
/// The board is so large that the search is still running when the iterator is dropped.
fn check_iterator_on_large_board(before: usize) {
    let problem = Problem::new(20).unwrap();
    let search = Search::new(&problem).timeout(LONG_TIMEOUT);

    let mut solutions = search.solutions().unwrap();
    assert_eq!(live_threads(), before);

    assert_eq!(solutions.by_ref().take(3).map(Result::unwrap).count(), 3);
    assert!(live_threads() > before);

    drop(solutions);
    assert_eq!(live_threads(), before);
}

/// Checks that a timeout starts one thread. The search runs on the calling thread, so the extra
/// thread must be the timer's.
fn check_timer_thread(before: usize) {
    let problem = Problem::new(6).unwrap();
    let search = Search::new(&problem)
        .threads(NonZeroUsize::MIN)
        .timeout(LONG_TIMEOUT);

    let mut during = None;
    let outcome = search.for_each(|_| {
        during = Some(live_threads());
        ControlFlow::Continue(())
    });

    assert_eq!(outcome.unwrap(), Outcome::Complete);
    assert_eq!(during, Some(before + 1));
    assert_eq!(live_threads(), before);
}

/// Checks that workers and timers end with their search. The board is large enough to be split
/// between two workers.
fn check_many_short_searches(before: usize) {
    let problem = Problem::new(10).unwrap();
    let search = Search::new(&problem)
        .threads(NonZeroUsize::new(2).unwrap())
        .timeout(LONG_TIMEOUT);

    for _ in 0..ROUNDS {
        let mut solutions = search.solutions().unwrap();
        solutions.next().unwrap().unwrap();
        drop(solutions);
        assert_eq!(live_threads(), before, "after an iterator was dropped");

        assert_eq!(search.count().unwrap().complete(), Some(724));
        assert_eq!(live_threads(), before, "after a count");
    }
}

/// Counts the threads of this process. Exiting threads are left out, because Linux still lists a
/// thread for a moment after it is joined.
fn live_threads() -> usize {
    let mut live = 0;
    for task in fs::read_dir("/proc/self/task").unwrap().flatten() {
        // The file is gone if the thread has ended since the folder was read.
        let Ok(stat) = fs::read_to_string(task.path().join("stat")) else {
            continue;
        };
        if !is_exiting(&stat) {
            live += 1;
        }
    }
    live
}

/// Whether the thread with this `stat` text has begun to exit.
///
/// The kernel's flags are the seventh field after the thread's name, which is in parentheses.
fn is_exiting(stat: &str) -> bool {
    const PF_EXITING: u64 = 4;

    let (_, after_name) = stat.rsplit_once(") ").unwrap();
    let flags: u64 = after_name.split(' ').nth(6).unwrap().parse().unwrap();
    flags & PF_EXITING != 0
}
