//! A classic claim: that continuing with the row that has the fewest options is about five times
//! slower than plain depth-first search at n=10, level at n=15, and ahead beyond.

use std::ops::ControlFlow;
use std::time::Instant;

use queensat::internal::{self, Settings, Watch};
use queensat::{Engine, Problem, Stop};

use crate::measure::{heading, row, times};

pub fn run() {
    let columns = ["n", "plain: nodes", "ms", "fewest options: nodes", "ms", "time against plain"];
    for (title, limit, sizes) in [
        ("The first solution", Some(1), &[10, 12, 14, 15, 16, 20, 24, 28][..]),
        ("All solutions", None, &[10, 12, 14, 15]),
    ] {
        heading(title, &columns);
        for &n in sizes {
            let [(plain_nodes, plain), (nodes, fewest)] =
                [Engine::Backtrack, Engine::Mrv].map(|engine| measure(n, engine, limit));
            let milliseconds = |seconds: f64| format!("{:.*}", if seconds < 0.01 { 3 } else { 0 }, 1000.0 * seconds);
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

/// Nodes and the best time in seconds, in this process: the short runs take microseconds.
fn measure(n: usize, engine: Engine, limit: Option<u64>) -> (u64, f64) {
    let (problem, stop) = (Problem::new(n).unwrap(), Stop::new());
    let settings = Settings { split: false, textbook_mrv: true, limit, ..Settings::using(engine) };
    let (first_began, mut best) = (Instant::now(), f64::MAX);
    loop {
        let began = Instant::now();
        let report =
            internal::solve(&problem, &settings, Watch::silent(&stop), &mut |_| ControlFlow::Continue(())).unwrap();
        best = best.min(began.elapsed().as_secs_f64());
        if first_began.elapsed().as_secs_f64() > 0.5 {
            return (report.statistics.nodes, best);
        }
    }
}
