//! Large boards, large formulas and long lists.

use std::fs;
use std::process::Stdio;

use itertools::Itertools;

use crate::measure::{self, *};

pub fn run() {
    heading(
        "Large boards",
        &["task", "time (CPU seconds)", "memory (MB)"],
    );
    let report = |name: &str, cost: Cost| {
        assert!(matches!(cost.code, 0 | 10), "{name} did not succeed");
        row([
            name.to_owned(),
            seconds(cost.cpu),
            format!("{:.0}", cost.megabytes),
        ]);
    };
    let measure = |rounds, arguments: &str| {
        report(
            &format!("`{arguments}`"),
            side_by_side(rounds, [queensat(arguments)])[0],
        )
    };

    let mut bytes = 0;
    let cost = run_with(queensat("encode 1000").stdout(Stdio::piped()), |output| {
        bytes = std::io::copy(output, &mut std::io::sink()).unwrap()
    });
    report(
        &format!(
            "`encode 1000`, which writes {:.0} MB per second into a pipe",
            bytes as f64 / 1e6 / cost.wall
        ),
        cost,
    );

    measure::run(queensat("encode 500 -o large.cnf"));
    let [ours, cadical] = side_by_side(
        1,
        [
            queensat("solve 500 --limit 1"),
            program("cadical", "-q large.cnf"),
        ],
    );
    report("`solve 500 --limit 1`", ours);
    report("CaDiCaL on the formula from `encode 500`", cadical);

    measure(5, "find 1000000 --format vector");
    measure(5, "find 1000000 --format vector --seed 1");
    measure(1, "find 100000000 --format vector");

    let slowest = (0..20).map(|seed| {
        let (_, board) = run_for_text(&mut queensat(format!(
            "find 500 --seed {seed} --format vector"
        )));
        let queens = (1..)
            .zip(board.split_whitespace())
            .step_by(5)
            .map(|(row, column)| format!("--queen {row},{column}"))
            .join(" ");
        measure::run(queensat(format!("find 500 {queens}")))
    });
    report(
        "`find 500` with 100 pre-placed queens (the slowest of 20 problems)",
        slowest.max_by(|a, b| a.cpu.total_cmp(&b.cpu)).unwrap(),
    );

    let (_, board) = run_for_text(&mut queensat("find 10000 --seed 1 --format vector0"));
    let givens = board
        .split_whitespace()
        .enumerate()
        .filter(|(row, _)| row % 10 != 0);
    let givens = givens
        .map(|(row, column)| format!("[{row},{column}]"))
        .join(",");
    fs::write(
        scratch().join("completion.param"),
        format!("letting n = 10000\nletting init = [{givens}]"),
    )
    .unwrap();
    let [completion] = side_by_side(3, [queensat("find completion.param --format vector")]);
    report(
        "`find` at n=10,000 with 9,000 pre-placed queens",
        completion,
    );
}
