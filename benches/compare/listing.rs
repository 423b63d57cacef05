//! Listing solutions.

use std::process::Stdio;
use std::time::Duration;

use crate::measure::*;

pub fn sat() {
    heading(
        "Listing all solutions with SAT, on one thread",
        &[
            "n",
            "`solve` (CPU seconds)",
            "clasp (CPU seconds)",
            "speed-up over clasp",
            "clasp with symmetry breaking (CPU seconds)",
            "speed-up over clasp with symmetry breaking",
            "`solve --no-split` (CPU seconds)",
        ],
    );
    let clasp = |file| program("clasp", format!("0 -q --configuration=frumpy {file}"));
    for (n, rounds) in [(10, 9), (11, 9), (12, 9), (13, 5), (14, 3)] {
        run(queensat(format!("encode {n} -o plain.cnf")));
        run(queensat(format!(
            "encode {n} --unique --symmetry-breaking rows -o rows.cnf"
        )));
        let [ours, all, classes] = side_by_side(
            rounds,
            [
                queensat(format!("solve {n} -j 1 --format vector")),
                clasp("plain.cnf"),
                clasp("rows.cnf"),
            ],
        );
        let unsplit = (n <= 11).then(|| {
            seconds(
                side_by_side(
                    3,
                    [queensat(format!("solve {n} --no-split --format vector"))],
                )[0]
                .cpu,
            )
        });
        let peers = [all, classes]
            .map(|peer| format!("{} | {}", seconds(peer.cpu), times(peer.cpu / ours.cpu)));
        row([
            n.to_string(),
            seconds(ours.cpu),
            peers.join(" | "),
            unsplit.unwrap_or_default(),
        ]);
    }
}

pub fn streaming() {
    heading(
        "Printing solutions as they are found, on all cores",
        &["command", "time (wall seconds)", "memory (MB)"],
    );
    let report = |name: &str, cost: Cost| {
        row([
            name.to_owned(),
            seconds(cost.wall),
            format!("{:.0}", cost.megabytes),
        ])
    };
    for arguments in [
        "solve 15",
        "solve 28 --sort --limit 1",
        "solve 34 --sort --limit 1",
        "solve 38 --sort --limit 1",
        "solve 200 --limit 3",
    ] {
        report(&format!("`{arguments}`"), run(queensat(arguments)));
    }
    let slowly = run_with(queensat("solve 15").stdout(Stdio::piped()), |output| {
        std::thread::sleep(Duration::from_secs(10));
        std::io::copy(output, &mut std::io::sink()).unwrap();
    });
    report(
        "`solve 15`, into a program that waits 10 seconds before it reads",
        slowly,
    );
    report(
        "`solve 20 \\| head`",
        run_with(queensat("solve 20").stdout(Stdio::piped()), |output| {
            output.read_exact(&mut [0; 210]).unwrap()
        }),
    );
    let [listed] = side_by_side(
        5,
        [queensat("solve 15 --engine backtrack --format vector -j 1")],
    );
    println!(
        "\nAt n=15, the `backtrack` engine writes {:.1} million boards per CPU second.",
        2.279_184 / listed.cpu
    );
}
