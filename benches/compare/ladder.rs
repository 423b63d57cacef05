//! How long solvers take on generated problems without a solution, by family and size.

use crate::measure::*;

const SEEDS: u64 = 3;
const MOST_SECONDS: u32 = 60;

const LADDERS: [(&str, &[usize]); 3] = [
    ("blocked", &[24, 32, 40]),
    ("diagonals", &[12, 16, 20]),
    ("completion", &[100, 500]),
];

pub fn run() {
    heading(
        "Generated problems that have no solution: median time for three seeds",
        &[
            "family",
            "n",
            "`generate` (CPU seconds)",
            "CaDiCaL (CPU seconds)",
            "clasp (CPU seconds)",
        ],
    );
    for (family, sizes) in LADDERS {
        for n in sizes {
            let costs = Vec::from_iter((1..=SEEDS).map(|seed| rung(family, *n, seed)));
            let cell = |index: usize| match median(costs.iter().map(|costs| costs[index])) {
                cost if index > 0 && cost.code != 20 => format!("over {MOST_SECONDS}"),
                cost => seconds(cost.cpu),
            };
            row([family.to_owned(), n.to_string()]
                .into_iter()
                .chain((0..3).map(cell)));
        }
    }
}

fn rung(family: &str, n: usize, seed: u64) -> [Cost; 3] {
    let [generate, _] = side_by_side(
        1,
        [
            queensat(format!(
                "generate {family} {n} --answer unsat --seed {seed} -j 1 -o rung.param"
            )),
            queensat("encode rung.param -o rung.cnf"),
        ],
    );
    let [cadical, clasp] = side_by_side(
        1,
        [
            program("cadical", format!("-q -t {MOST_SECONDS} rung.cnf")),
            program("clasp", format!("-q --time-limit={MOST_SECONDS} rung.cnf")),
        ],
    );
    assert!(
        cadical.code != 10 && clasp.code != 10,
        "{family} {n} with seed {seed} has a solution"
    );
    [generate, cadical, clasp]
}
