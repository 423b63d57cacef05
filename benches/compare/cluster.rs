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
    let median_of_three = |part| {
        (0..3)
            .map(|_| shard(18, part, 16, "").0)
            .sorted_by(f64::total_cmp)
            .nth(1)
            .unwrap()
    };
    let shards = (1..=16).map(median_of_three).collect_vec();
    let slowest = shards.iter().copied().fold(0.0, f64::max);
    println!(
        "\nOf 16 shards at n=18, the slowest takes {} as long as the average shard.",
        times(slowest * 16.0 / shards.iter().sum::<f64>())
    );

    heading(
        "What a count costs, projected from the time of one sample shard",
        &[
            "n",
            "work units",
            "work units timed",
            "seconds per work unit",
            "core-hours, projected",
        ],
    );
    for (n, wanted) in [
        (20, 60),
        (21, 20),
        (22, 40),
        (23, 10),
        (24, 10),
        (25, 20),
        (26, 4),
        (27, 2),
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

    let longest = (1..=12)
        .map(|sample| shard(24, 200_003 * sample, u64::MAX, "").0)
        .fold(0.0, f64::max);
    println!(
        "In a sample of 12 work units at n=24, the longest one takes {} CPU seconds.",
        seconds(longest)
    );
}
