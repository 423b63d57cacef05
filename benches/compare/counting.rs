//! Counting.

use std::process::Command;

use queensat::internal::Kernel;

use crate::chart::{self, Series};
use crate::measure::*;

fn baseline(n: usize) -> Command {
    program(std::env::current_exe().unwrap(), format!("baseline {n}"))
}

/// The median costs of `rounds` runs in turn, each of which must print the published count.
fn counted(n: usize, rounds: usize, commands: &mut [Command]) -> Vec<Cost> {
    in_turn(rounds, commands, |command| {
        let (cost, text) = run_for_text(command);
        assert_eq!(
            text.trim().parse().ok(),
            queensat::published_count(n),
            "{command:?}"
        );
        cost
    })
}

/// Also draws `docs/engines.svg`.
pub fn engines() {
    let largest = [
        ("permutation", 12),
        ("sat", 15),
        ("baseline", 16),
        ("mrv", 17),
        ("backtrack", 19),
    ];
    let mut series = largest.map(|(name, _)| Series {
        name,
        points: Vec::new(),
    });

    let mut columns = vec!["n".to_owned()];
    for (name, _) in largest {
        columns.push(match name {
            "baseline" => format!("{name} (CPU seconds)"),
            _ => format!("`{name}` (CPU seconds)"),
        });
    }
    heading("Counting with each engine, on one thread", &columns);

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
                let cpu = counted(n, if n < 15 { 3 } else { 1 }, &mut [command])[0].cpu;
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
        "Counting with each kernel: CPU seconds on one thread (and speed-up over the baseline)",
        &[&["n", "baseline"], &names[..]].concat(),
    );
    for n in [15, 16] {
        let kernels = names
            .iter()
            .map(|name| queensat(format!("count {n} -j 1 --kernel {name}")));
        let costs = counted(
            n,
            5,
            &mut Vec::from_iter([baseline(n)].into_iter().chain(kernels)),
        );
        let cell =
            |cost: &Cost| format!("{} ({})", seconds(cost.cpu), times(costs[0].cpu / cost.cpu));
        row([n.to_string(), seconds(costs[0].cpu)]
            .into_iter()
            .chain(costs[1..].iter().map(cell)));
    }
}

pub fn threads() {
    println!("\n{}", two_threads(5, "solve 14 --format vector"));
    println!("\n{}", two_threads(5, "count 17"));
    let [plain, unique] = side_by_side(
        5,
        ["", "--unique"].map(|option| queensat(format!("count 17 -j 1 {option}"))),
    );
    println!(
        "`count 17 --unique` takes {} as much CPU time as `count 17`.",
        times(unique.cpu / plain.cpu)
    );
    let [tiny] = side_by_side(30, [queensat("count 8")]);
    println!(
        "`count 8` takes {:.1} milliseconds of wall time.",
        1000.0 * tiny.wall
    );
    let memory = [20, 24, 27, 32].map(|n| {
        run(queensat(format!("count {n} --timeout 2")))
            .megabytes
            .round()
    });
    println!("The memory of a count at n=20, 24, 27 and 32 is {memory:?} MB.");
}
