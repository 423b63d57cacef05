//! A test of its own, so that no other test's threads are counted.
#![cfg(target_os = "linux")]

use std::time::Duration;

use queensat::{Problem, Search};

/// The threads that have not begun to exit: a joined thread stays listed for a moment.
fn live_threads() -> usize {
    const EXITING: u64 = 4;
    let tasks = std::fs::read_dir("/proc/self/task").unwrap();
    let states =
        tasks.filter_map(|task| std::fs::read_to_string(task.ok()?.path().join("stat")).ok());
    let flags = |state: &str| {
        state
            .rsplit_once(") ")?
            .1
            .split(' ')
            .nth(6)?
            .parse::<u64>()
            .ok()
    };
    states
        .filter(|state| flags(state).is_some_and(|flags| flags & EXITING == 0))
        .count()
}

#[test]
fn an_iterator_starts_no_thread_until_it_is_asked_and_leaves_none() {
    let problem = Problem::new(20).unwrap();
    let before = live_threads();
    let mut solutions = Search::new(&problem)
        .timeout(Duration::from_secs(3600))
        .solutions()
        .unwrap();
    assert_eq!(live_threads(), before);
    assert_eq!(solutions.by_ref().take(3).map(Result::unwrap).count(), 3);
    assert!(live_threads() > before);
    drop(solutions);
    assert_eq!(live_threads(), before);
}
