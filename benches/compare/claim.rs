//! A classic claim: that continuing with the row that has the fewest options is about five times
//! slower than plain depth-first search at n=10, level at n=15, and ahead beyond.

use std::ops::ControlFlow;
use std::time::Instant;

use queensat::internal::{Unstable, textbook_mrv_nodes};
use queensat::{Engine, Problem, Search};

use crate::measure::{heading, row, times};

pub fn run() {
    let columns = [
        "n",
        "plain: nodes",
        "ms",
        "fewest options: nodes",
        "ms",
        "time against plain",
    ];
    for (title, limit, sizes) in [
        (
            "The first solution",
            1,
            &[10, 12, 14, 15, 16, 20, 24, 28][..],
        ),
        ("All solutions", u64::MAX, &[10, 12, 14, 15]),
    ] {
        heading(title, &columns);
        for &n in sizes {
            let problem = Problem::new(n).unwrap();
            let (plain_nodes, plain) = measure(|| plain_nodes(&problem, limit));
            let (nodes, fewest) = measure(|| textbook_mrv_nodes(&problem, limit));
            let milliseconds = |seconds: f64| {
                format!(
                    "{:.*}",
                    if seconds < 0.01 { 3 } else { 0 },
                    1000.0 * seconds
                )
            };
            row([
                n.to_string(),
                plain_nodes.to_string(),
                milliseconds(plain),
                nodes.to_string(),
                milliseconds(fewest),
                times(fewest / plain),
            ]);
        }
    }
}

fn plain_nodes(problem: &Problem, limit: u64) -> u64 {
    let search = Search::new(problem)
        .engine(Engine::Backtrack)
        .threads(1.try_into().unwrap())
        .split(false)
        .limit(limit);
    search
        .list_with_report(&mut |_| Ok(ControlFlow::Continue(())))
        .unwrap()
        .statistics
        .nodes
}

/// Nodes and the median time of five runs, in this process: the short runs take microseconds.
fn measure(search: impl Fn() -> u64) -> (u64, f64) {
    let mut runs = [(); 5].map(|()| {
        let began = Instant::now();
        (search(), began.elapsed().as_secs_f64())
    });
    runs.sort_by(|a, b| a.1.total_cmp(&b.1));
    runs[2]
}
