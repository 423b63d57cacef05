//! Counting.

use std::process::Command;

use queensat::Problem;
use queensat::internal::{Kernel, published};

use crate::chart::{self, Series};
use crate::measure::*;

fn baseline(n: usize) -> Command {
    program(std::env::current_exe().unwrap(), format!("baseline {n}"))
}

/// The cost of the fastest of `rounds` runs, each of which must print the published count.
fn counted(n: usize, rounds: usize, mut command: Command) -> Cost {
    let expected = published::count(&Problem::new(n).unwrap(), false);
    let once = |_| {
        let (cost, text) = run_for_text(&mut command);
        assert_eq!(text.trim().parse().ok(), expected, "{command:?}");
        cost
    };
    (0..rounds)
        .map(once)
        .min_by(|a, b| a.cpu.total_cmp(&b.cpu))
        .unwrap()
}

/// Also draws `docs/engines.svg`.
pub fn engines() {
    let largest = [
        ("permutation", 12),
        ("sat", 16),
        ("baseline", 16),
        ("mrv", 17),
        ("backtrack", 19),
    ];
    let mut series = largest.map(|(name, _)| Series {
        name,
        points: Vec::new(),
    });
    heading(
        "Counting, CPU seconds on one thread",
        &[&["n"], &largest.map(|(name, _)| name)[..]].concat(),
    );
    for n in 10..=19 {
        let cells = largest
            .iter()
            .zip(&mut series)
            .map(|(&(name, largest), series)| {
                if n > largest {
                    return String::new();
                }
                let command = if name == "baseline" {
                    baseline(n)
                } else {
                    queensat(format!("count {n} -j 1 --engine {name}"))
                };
                let cpu = counted(n, if n + 1 >= largest { 1 } else { 3 }, command).cpu;
                series.points.push((n, cpu));
                seconds(cpu)
            });
        row([n.to_string()].into_iter().chain(cells));
    }
    std::fs::write(
        concat!(env!("CARGO_MANIFEST_DIR"), "/docs/engines.svg"),
        chart::draw(&series),
    )
    .unwrap();
}

pub fn kernels() {
    let names = Vec::from_iter(Kernel::available().map(Kernel::name));
    heading(
        "The kernels beside the baseline, CPU seconds on one thread",
        &[&["n", "baseline"], &names[..]].concat(),
    );
    for (n, rounds) in [(16, 9), (17, 3), (18, 1)] {
        let baseline = counted(n, rounds, baseline(n)).cpu;
        let cell = |name| {
            let cpu = counted(
                n,
                3 * rounds,
                queensat(format!("count {n} -j 1 --kernel {name}")),
            )
            .cpu;
            format!("{} ({})", seconds(cpu), times(baseline / cpu))
        };
        row([n.to_string(), seconds(baseline)]
            .into_iter()
            .chain(names.iter().map(cell)));
    }
    println!("\n{}", two_threads(15, "count 18"));
    for (n, rounds) in [(18, 9), (16, 30)] {
        let [plain, unique] = side_by_side(
            rounds,
            ["", "--unique"].map(|option| queensat(format!("count {n} -j 1 {option}"))),
        );
        println!(
            "At n={n}, --unique costs {}.",
            times(unique.cpu / plain.cpu)
        );
    }
    let [tiny] = side_by_side(30, [queensat("count 8")]);
    println!("`count 8` takes {:.1} ms.", 1000.0 * tiny.wall);
    let memory = [20, 24, 27, 32].map(|n| {
        run(queensat(format!("count {n} --timeout 5")))
            .megabytes
            .round()
    });
    println!("Megabytes at n = 20, 24, 27 and 32: {memory:?}.");
}
