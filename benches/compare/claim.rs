//! A classic claim: that continuing with the row that has the fewest options is about five times
//! slower than plain depth-first search at n=10, level at n=15, and ahead beyond.

use std::hint::black_box;
use std::time::Instant;

use crate::measure::{heading, row, times};

pub fn run() {
    let columns = [
        "n",
        "top to bottom (queens placed)",
        "top to bottom (milliseconds)",
        "fewest options (queens placed)",
        "fewest options (milliseconds)",
        "time of \"fewest options\" divided by time of \"top to bottom\"",
    ];
    for (title, limit, sizes) in [
        ("Finding the first solution", 1, &[10, 15, 20, 28][..]),
        ("Finding all solutions", u64::MAX, &[10, 14]),
    ] {
        heading(title, &columns);
        for &n in sizes {
            let (plain_nodes, plain) = measure(|| Textbook::nodes::<false>(black_box(n), limit));
            let (nodes, fewest) = measure(|| Textbook::nodes::<true>(black_box(n), limit));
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

/// Depth-first search on bit masks, with nothing clever but the choice of the row.
struct Textbook {
    n: usize,
    solutions_wanted: u64,
    nodes: u64,
}

impl Textbook {
    fn nodes<const FEWEST: bool>(n: usize, solutions_wanted: u64) -> u64 {
        let mut search = Textbook {
            n,
            solutions_wanted,
            nodes: 0,
        };
        search.extend::<FEWEST>((1 << n) - 1, [0; 3]);
        search.nodes
    }

    /// `taken` has a bit for each column, diagonal and antidiagonal with a queen.
    fn extend<const FEWEST: bool>(&mut self, open_rows: u64, taken: [u64; 3]) {
        let n = self.n;
        let open =
            |row: usize| !(taken[0] | taken[1] >> (n - 1 - row) | taken[2] >> row) & ((1 << n) - 1);
        let mut rows = bits(open_rows);
        let row = if FEWEST {
            rows.min_by_key(|&row| open(row).count_ones())
        } else {
            rows.next()
        };
        let Some(row) = row else {
            self.solutions_wanted -= 1;
            return;
        };
        for column in bits(open(row)) {
            if self.solutions_wanted > 0 {
                self.nodes += 1;
                let lines = [column, column + n - 1 - row, column + row];
                self.extend::<FEWEST>(
                    open_rows & !(1 << row),
                    [0, 1, 2].map(|kind| taken[kind] | 1 << lines[kind]),
                );
            }
        }
    }
}

fn bits(word: u64) -> impl Iterator<Item = usize> {
    let rests = std::iter::successors(Some(word), |rest| Some(rest & rest.wrapping_sub(1)));
    rests
        .take_while(|&rest| rest != 0)
        .map(|rest| rest.trailing_zeros() as usize)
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
