//! The balance of shards, and what large counts would cost.

use std::fs;

use itertools::Itertools;

use crate::measure::{self, *};

/// The cost of one shard in a new journal, and the journal.
fn shard(n: usize, part: u64, parts: u64, options: &str) -> (f64, String) {
    let journal = scratch().join("sample.journal");
    fs::remove_file(&journal).ok();
    let cost = measure::run(queensat(format!(
        "count {n} -j 1 --shard {part}/{parts} --journal sample.journal {options}"
    )));
    (cost.cpu, fs::read_to_string(journal).unwrap())
}

pub fn run() {
    let best_of_five = |part| {
        (0..5)
            .map(|_| shard(18, part, 16, "").0)
            .fold(f64::MAX, f64::min)
    };
    let shards = (1..=16).map(best_of_five).collect_vec();
    let slowest = shards.iter().copied().fold(0.0, f64::max);
    println!(
        "\nOf 16 shards at n=18, the slowest takes {} the mean.",
        times(slowest * 16.0 / shards.iter().sum::<f64>())
    );

    heading(
        "Projected from one sample shard",
        &[
            "n",
            "units",
            "units timed",
            "seconds per unit",
            "core-hours, projected",
        ],
    );
    for (n, wanted) in [
        (20, 100),
        (21, 60),
        (22, 100),
        (23, 60),
        (24, 40),
        (25, 60),
        (26, 30),
        (27, 12),
    ] {
        // A shard with no unit costs what every shard pays to find its units.
        let (overhead, journal) = shard(n, u64::MAX, u64::MAX, "");
        let units: u64 = journal
            .split("units=")
            .nth(1)
            .and_then(|rest| rest.split(' ').next()?.parse().ok())
            .unwrap();
        let parts = units / wanted;
        let (cpu, journal) = shard(n, parts / 2, parts, "");
        let timed = journal.lines().count() - 3;
        let per_unit = (cpu - overhead) / timed as f64;
        let hours = per_unit * units as f64 / 3600.0;
        row([
            n.to_string(),
            units.to_string(),
            timed.to_string(),
            seconds(per_unit),
            format!("{hours:.*}", if hours < 10.0 { 2 } else { 0 }),
        ]);
    }

    for kernel in ["auto", "portable"] {
        let longest = (1..=12)
            .map(|sample| {
                shard(
                    24,
                    200_003 * sample,
                    u64::MAX,
                    &format!("--kernel {kernel}"),
                )
                .0
            })
            .fold(0.0, f64::max);
        println!(
            "The longest of 12 units at n=24 takes {} s with --kernel {kernel}.",
            seconds(longest)
        );
    }
}
