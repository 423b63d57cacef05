//! Checks that the library leaves no thread behind.
//!
//! The threads of the whole process are counted. So this file is a test program of its own, and it
//! has only one test.
#![cfg(target_os = "linux")]

use std::fs;
use std::time::Duration;

use queensat::{Problem, Search};

/// A timeout that never ends a search. Each search starts a thread to watch it.
const LONG_TIMEOUT: Duration = Duration::from_secs(3600);

/// A thread that nobody waits for usually ends before it can be counted. It takes many rounds to
/// see it.
const ROUNDS: usize = 300;

#[test]
fn threads_start_only_when_needed_and_end_with_their_search() {
    let before = live_threads();
    an_iterator_starts_no_thread_until_it_is_asked(before);

    let problem = Problem::new(6).unwrap();
    let search = Search::new(&problem).timeout(LONG_TIMEOUT);
    for _ in 0..ROUNDS {
        let mut solutions = search.solutions().unwrap();
        solutions.next().unwrap().unwrap();
        drop(solutions);
        assert_eq!(live_threads(), before, "after an iterator was dropped");

        assert_eq!(search.count().unwrap().complete(), Some(4));
        assert_eq!(live_threads(), before, "after a count");
    }
}

/// The board is so large that the search is still running when the iterator is dropped.
fn an_iterator_starts_no_thread_until_it_is_asked(before: usize) {
    let problem = Problem::new(20).unwrap();
    let search = Search::new(&problem).timeout(LONG_TIMEOUT);

    let mut solutions = search.solutions().unwrap();
    assert_eq!(live_threads(), before);

    assert_eq!(solutions.by_ref().take(3).map(Result::unwrap).count(), 3);
    assert!(live_threads() > before);

    drop(solutions);
    assert_eq!(live_threads(), before);
}

/// The number of threads that have not begun to exit. A joined thread stays listed for a moment.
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

/// Reads the kernel's flags in the `stat` file of a thread. They are the seventh field after the
/// thread's name, which is in parentheses.
fn is_exiting(stat: &str) -> bool {
    const PF_EXITING: u64 = 4;

    let (_, after_name) = stat.rsplit_once(") ").unwrap();
    let flags: u64 = after_name.split(' ').nth(6).unwrap().parse().unwrap();
    flags & PF_EXITING != 0
}
