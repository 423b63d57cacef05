//! The encodings beside each other, and proofs.

use std::fs;

use queensat::Amo;

use crate::measure::*;

pub fn run() {
    let names = Vec::from_iter(Amo::ALL.iter().map(Amo::to_string));
    heading(
        "The encodings, CPU seconds",
        &Vec::from_iter(["task"].into_iter().chain(names.iter().map(String::as_str))),
    );
    let tasks = [
        ("count 10 --no-split", 1),
        ("count 13 -j 1", 3),
        ("solve 16 --no-split --limit 1000", 3),
        ("solve 32 --no-split --limit 1000", 3),
        ("solve 48 --limit 1000", 1),
        ("solve 64 --limit 1000", 1),
        ("solve 100 --limit 1", 3),
        ("solve 200 --limit 1", 3),
        ("solve 300 --limit 1", 1),
    ];
    for (task, rounds) in tasks {
        let cell = |amo| match side_by_side(
            rounds,
            [queensat(format!("{task} --amo {amo} --timeout 20"))],
        ) {
            [cost] if cost.code == 3 => "over 20".into(),
            [cost] => seconds(cost.cpu),
        };
        row([format!("`{task}`")]
            .into_iter()
            .chain(names.iter().map(cell)));
    }

    heading("Proofs", &["n", "`prove`, CPU seconds", "proof, MB"]);
    for n in [8, 10, 11, 12, 13] {
        let cost = crate::measure::run(queensat(format!("prove {n} -o certificate")));
        let bytes = fs::metadata(scratch().join("certificate/proof.drat"))
            .unwrap()
            .len();
        row([
            n.to_string(),
            seconds(cost.cpu),
            format!("{:.2}", bytes as f64 / 1e6),
        ]);
    }
}
