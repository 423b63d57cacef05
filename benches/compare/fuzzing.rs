//! `fuzz` beside a plain random fuzzer, on bugs that we have planted ourselves.

use std::panic::catch_unwind;
use std::time::{Duration, Instant};

use itertools::Itertools;
use oorandom::Rand32;
use queensat::Task;
use queensat::solver::Fuzz;

use crate::encoder::dimacs;
use crate::measure::*;
use crate::planted::{self, Bug};

const TIME: Duration = Duration::from_secs(10);

pub fn run() {
    let (_, report) = run_for_text(queensat("fuzz --json --solver").arg("cadical -q {}"));
    let report: serde_json::Value = serde_json::from_str(&report).unwrap();
    let share =
        1.0 - report["solver_seconds"].as_f64().unwrap() / report["seconds"].as_f64().unwrap();
    println!(
        "\nWith CaDiCaL, making {} test formulas and judging the answers takes {:.0}% of the time.",
        report["cases"],
        100.0 * share
    );

    std::panic::set_hook(Box::new(|_| {}));
    heading(
        "Finding planted bugs, with ten seconds for each bug",
        &[
            "part of the solver",
            "bugs planted",
            "bugs found by `fuzz`",
            "longest time that `fuzz` took to find a bug (wall seconds)",
            "bugs found by random 3-SAT",
        ],
    );
    for (name, bugs, task) in [
        (
            "reading and loading the formula",
            &planted::IN_READING[..],
            Task::One,
        ),
        (
            "searching for a model",
            &[&planted::IN_SEARCH[..], &[Bug::DeletesReasons]].concat(),
            Task::One,
        ),
        ("listing all models", &planted::IN_LISTING, Task::All),
    ] {
        let reports = bugs.iter().map(|&bug| {
            planted::tester_without_shrinking(Some(bug), task)
                .fuzz(Fuzz::for_time(TIME))
                .unwrap()
        });
        let times = reports
            .filter(|report| report.failure.is_some())
            .map(|report| report.time)
            .collect_vec();
        let by_random = bugs
            .iter()
            .filter(|&&bug| is_found_by_random_3_sat(bug, task))
            .count();
        let slowest = seconds(times.iter().max().map_or(0.0, Duration::as_secs_f64));
        row([
            name.into(),
            bugs.len().to_string(),
            times.len().to_string(),
            slowest,
            by_random.to_string(),
        ]);
    }
    drop(std::panic::take_hook());
}

/// Formulas at the threshold. Each model is checked, and their number is compared with the sound solver's.
fn is_found_by_random_3_sat(bug: Bug, task: Task) -> bool {
    let (began, mut random) = (Instant::now(), Rand32::new(0));
    while began.elapsed() < TIME {
        let variables = random.rand_range(5..if task == Task::One { 150 } else { 30 });
        let mut clause = || {
            let chosen = std::iter::repeat_with(|| random.rand_range(1..variables + 1) as i32)
                .unique()
                .take(3)
                .collect_vec();
            chosen
                .into_iter()
                .map(|variable| variable * [1, -1][random.rand_range(0..2) as usize])
                .collect_vec()
        };
        let clauses = (0..variables * 426 / 100).map(|_| clause()).collect_vec();
        let Ok([sound, output]) = catch_unwind(|| {
            [None, Some(bug)].map(|bug| planted::solve(&dimacs(&clauses), bug, task).0)
        }) else {
            return true;
        };
        let models = |output: &str| {
            output
                .lines()
                .filter_map(|line| line.strip_prefix("v "))
                .map(|line| {
                    line.split(' ')
                        .map(|lit| lit.parse().unwrap())
                        .collect_vec()
                })
                .collect::<Vec<Vec<i32>>>()
        };
        let is_model = |model: &Vec<i32>| {
            clauses
                .iter()
                .all(|clause| clause.iter().any(|lit| model.contains(lit)))
        };
        let gave_up = [&sound, &output]
            .iter()
            .any(|output| output.contains("UNKNOWN"));
        if !models(&output).iter().all(is_model)
            || !gave_up && models(&output).len() != models(&sound).len()
        {
            return true;
        }
    }
    false
}
