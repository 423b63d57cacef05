//! Tests of the decisions that no result of a search shows.

use std::num::NonZeroUsize;

use super::{Method, Order, Source};
use crate::board::Symmetries;
use crate::generators::tight_problem;
use crate::thresholds::CUBE_ROWS;
use crate::{Problem, Search, Task};

const FOUR: NonZeroUsize = NonZeroUsize::new(4).unwrap();

#[test]
fn an_unsplit_search_is_one_job_on_one_thread_without_symmetry() {
    let problem = Problem::new(10).unwrap();
    let search = Search::new(&problem).split(false).threads(FOUR);

    for &task in Task::ALL {
        let plan = search.plan(task).unwrap();
        assert!(plan.division.is_whole());
        assert_eq!(plan.threads, 1);
        assert_eq!(plan.cube_rows, None);
        assert_eq!(plan.symmetries, Symmetries::IDENTITY);
    }
}

#[test]
fn only_a_whole_open_board_streams_in_order() {
    let open = Problem::new(10).unwrap();
    let tight = tight_problem(12, 4.0, 1);
    let sorted = |problem| Search::new(problem).sorted(true);
    let shard = "1/2".parse().unwrap();

    for (search, source, order) in [
        (sorted(&open), Source::Whole, Order::SortedByJob),
        (Search::new(&open), Source::Roots(CUBE_ROWS), Order::AsFound),
        (
            sorted(&open).shard(shard),
            Source::Units,
            Order::SortedInMemory,
        ),
        (sorted(&tight), Source::Units, Order::SortedInMemory),
    ] {
        let plan = search.plan(Task::All).unwrap();
        assert_eq!((plan.division.source, plan.order), (source, order));
    }
}

#[test]
fn a_seed_keeps_find_on_one_thread() {
    let problem = tight_problem(12, 4.0, 1);
    let search = Search::new(&problem).threads(FOUR);

    for (search, threads) in [(search.clone(), 4), (search.seed(1), 1)] {
        let plan = search.plan(Task::One).unwrap();
        assert_eq!((plan.method, plan.threads), (Method::Race, threads));
    }
}
