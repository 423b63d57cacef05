//! The encodings beside each other, and proofs.

use std::cell::Cell;
use std::io::{self, Read};
use std::process::Stdio;

use queensat::Amo;

use crate::measure::*;

pub fn run() {
    let names = Vec::from_iter(Amo::ALL.iter().map(Amo::to_string));
    let mut columns = vec!["command".to_owned()];
    for name in &names {
        columns.push(format!("`{name}` (CPU seconds)"));
    }
    heading("The `sat` engine with each encoding", &columns);

    for task in [
        "count 10 --no-split",
        "count 13 -j 1",
        "solve 32 --no-split --limit 1000",
        "solve 64 --limit 200",
        "solve 100 --limit 1",
        "solve 200 --limit 1",
    ] {
        let mut commands = Vec::from_iter(
            names
                .iter()
                .map(|amo| queensat(format!("{task} --amo {amo}"))),
        );
        let costs = in_turn(3, &mut commands, |command| run_with(command, |_| {}));
        row([format!("`{task}`")]
            .into_iter()
            .chain(costs.iter().map(|cost| seconds(cost.cpu))));
    }
}

pub fn proofs() {
    heading(
        "Writing a proof into a pipe, on one thread",
        &[
            "n",
            "DRAT time (CPU seconds)",
            "DRAT proof size (MB)",
            "LRAT time (CPU seconds)",
            "LRAT proof size (MB)",
            "LRAT memory (MB)",
        ],
    );
    for (n, rounds) in [(10, 5), (12, 5), (13, 3), (14, 1), (15, 1)] {
        let bytes = Cell::new(0);
        let [(drat, drat_bytes), (lrat, lrat_bytes)] = ["drat", "lrat"].map(|format| {
            let mut command = [queensat(format!(
                "prove {n} -j 1 -o certificate --proof-format {format} --proof-output -"
            ))];
            let count =
                |output: &mut dyn Read| bytes.set(io::copy(output, &mut io::sink()).unwrap());
            (
                in_turn(rounds, &mut command, |command| {
                    run_with(command.stdout(Stdio::piped()), count)
                })[0],
                bytes.get(),
            )
        });
        let megabytes = |bytes: u64| format!("{:.1}", bytes as f64 / 1e6);
        let memory = format!("{:.0}", lrat.megabytes);
        row([
            n.to_string(),
            seconds(drat.cpu),
            megabytes(drat_bytes),
            seconds(lrat.cpu),
            megabytes(lrat_bytes),
            memory,
        ]);
    }
}
