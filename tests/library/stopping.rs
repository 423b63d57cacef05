//! The stop token and the progress callback.

use std::ops::ControlFlow;
use std::sync::Mutex;
use std::thread;
use std::time::Duration;

use itertools::{Itertools, iproduct};
use queensat::{Answer, Count, Engine, Outcome, Problem, Search, Stop};

use crate::generators::Options;
use crate::oracle;

fn stop_soon() -> Stop {
    let stop = Stop::new();
    let timer = stop.clone();
    thread::spawn(move || {
        thread::sleep(Duration::from_millis(30));
        timer.stop();
    });
    stop
}

/// Twenty rows share nineteen columns. Neither search nor resolution gets to the end of that.
fn pigeonhole() -> Problem {
    oracle::problem(
        60,
        [],
        iproduct!(0..20, 0..60)
            .filter(|(_, column)| column % 3 != 0 || *column >= 57)
            .map(|(row, column)| (3 * row, column)),
    )
}

#[test]
fn a_stopped_count_is_never_complete() {
    for (engine, unsplit) in iproduct!([Engine::Sat, Engine::Backtrack, Engine::Mrv], [false, true])
    {
        let options = Options {
            unsplit,
            ..Options::using(engine)
        };
        let count = options
            .search(&Problem::new(23).unwrap())
            .stop_on(stop_soon())
            .count()
            .unwrap();
        assert!(matches!(count, Count::Stopped { .. }), "{engine}");
    }
    let options = Options {
        unsplit: true,
        ..Options::using(Engine::Permutation)
    };
    let count = options
        .search(&Problem::new(12).unwrap())
        .stop_on(stop_soon())
        .count()
        .unwrap();
    assert!(matches!(count, Count::Stopped { .. }));
}

#[test]
fn a_stop_reaches_into_one_long_call_and_never_says_impossible() {
    let problem = pigeonhole();
    for (engine, threads) in iproduct!([None, Some(Engine::Sat), Some(Engine::Mrv)], [1, 2]) {
        let options = Options {
            engine,
            threads: threads.try_into().ok(),
            ..Options::default()
        };
        assert_eq!(
            options
                .search(&problem)
                .stop_on(stop_soon())
                .find()
                .unwrap(),
            Answer::Stopped
        );
    }
}

#[test]
fn a_stopped_sorted_list_is_a_prefix_of_the_whole() {
    let problem = Problem::new(11).unwrap();
    let expected = oracle::solutions(&problem);
    for after in [1, 100, 1000] {
        let stop = Stop::new();
        let mut boards = Vec::new();
        let search = Search::new(&problem)
            .sorted(true)
            .threads(4.try_into().unwrap())
            .stop_on(stop.clone());
        let outcome = search.for_each(|solution| {
            boards.push(solution.columns().collect_vec());
            if boards.len() == after {
                stop.stop();
            }
            ControlFlow::Continue(())
        });
        assert_eq!(
            (outcome.unwrap(), &boards[..]),
            (Outcome::Stopped, &expected[..boards.len()])
        );
    }
}

#[test]
fn progress_rises_to_the_whole() {
    let problem = Problem::new(13).unwrap();
    for lists in [false, true] {
        let reports = Mutex::new(Vec::new());
        let search = Search::new(&problem)
            .engine(Engine::Backtrack)
            .on_progress(|progress| reports.lock().unwrap().push(progress));
        if lists {
            assert_eq!(
                search.for_each(|_| ControlFlow::Continue(())).unwrap(),
                Outcome::Complete
            );
        } else {
            assert_eq!(search.count().unwrap(), Count::Complete(73_712));
        }
        let reports = reports.lock().unwrap();
        assert!(
            reports.len() > 100
                && reports.is_sorted_by(|a, b| a.done <= b.done && a.solutions <= b.solutions)
        );
        let middle = reports[reports.len() / 2];
        let last = reports[reports.len() - 1];
        assert!(last.done.unwrap() > 0.99 && last.solutions == 73_712);
        assert!(
            (middle.done.unwrap() - middle.solutions as f64 / 73_712.0).abs() < 0.05,
            "{middle:?}"
        );
    }
}

#[test]
fn a_list_that_times_out_ends_with_an_error() {
    let problem = Problem::new(20).unwrap();
    let search = Search::new(&problem).timeout(Duration::from_millis(50));
    let mut solutions = search.solutions().unwrap();
    assert!(matches!(
        solutions.find_map(Result::err),
        Some(queensat::Error::Stopped)
    ));
    assert!(solutions.next().is_none());
    assert!(matches!(search.count().unwrap(), Count::Stopped { .. }));
    assert_eq!(
        search
            .timeout(Duration::MAX)
            .limit(3)
            .solutions()
            .unwrap()
            .map(Result::unwrap)
            .count(),
        3
    );
}

/// These searches would run for years.
#[test]
fn a_panic_in_the_progress_callback_ends_the_search_and_reaches_the_caller() {
    // This search is far too long to finish, but it reports its first solutions quickly.
    let problem = Problem::new(20).unwrap();
    let search = Search::new(&problem)
        .threads(3.try_into().unwrap())
        .on_progress(|progress| assert_eq!(progress.solutions, 0));
    let panics =
        |run: &dyn Fn()| std::panic::catch_unwind(std::panic::AssertUnwindSafe(run)).is_err();
    assert!(panics(&|| drop(search.count())));
    assert!(panics(&|| drop(
        search.for_each(|_| ControlFlow::Continue(()))
    )));
    assert!(panics(&|| search.solutions().unwrap().for_each(drop)));
}

#[test]
fn a_shuffled_formula_can_be_stopped_before_its_first_clause() {
    use queensat::{Amo, Control, Encoding, Error, Problem, Stop};

    /// Stops the token at the first write, and counts the bytes that it is given.
    struct Stopper(Stop, usize);

    impl std::io::Write for Stopper {
        fn write(&mut self, bytes: &[u8]) -> std::io::Result<usize> {
            self.0.stop();
            self.1 += bytes.len();
            Ok(bytes.len())
        }

        fn flush(&mut self) -> std::io::Result<()> {
            Ok(())
        }
    }

    let problem = Problem::new(60).unwrap();
    let encoding = Encoding::new().amo(Amo::Pairwise).shuffle(1);
    let stop = Stop::new();

    let mut out = Stopper(stop.clone(), 0);
    assert!(
        encoding
            .write_dimacs(&problem, stop.guard(&mut out))
            .is_err()
    );
    assert_eq!(out.1, 0);

    let formula = encoding.formula_with(&problem, &Control::new().stop_on(stop));
    assert!(matches!(formula, Err(Error::Stopped)));
}
