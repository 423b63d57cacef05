//! Timing whole processes, and printing tables.

use std::fmt::Display;
use std::io::Read;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;

use itertools::Itertools;
use wait4::Wait4;

/// What one run took.
#[derive(Clone, Copy, Debug)]
pub struct Cost {
    /// User and system time, in seconds.
    pub cpu: f64,
    pub wall: f64,
    pub megabytes: f64,
    pub code: i32,
}

pub fn queensat(arguments: impl Display) -> Command {
    program(env!("CARGO_BIN_EXE_queensat"), arguments)
}

/// `arguments` are separated by spaces. Files are named relative to the scratch folder.
pub fn program(name: impl AsRef<Path>, arguments: impl Display) -> Command {
    let mut command = Command::new(name.as_ref());
    command
        .args(arguments.to_string().split_whitespace())
        .current_dir(scratch());
    command
        .stdin(Stdio::null())
        .stdout(Stdio::null())
        .stderr(Stdio::null());
    command
}

pub fn scratch() -> &'static Path {
    Path::new(env!("CARGO_TARGET_TMPDIR"))
}

/// Runs `command` once, and passes its output to `read` if that is a pipe.
pub fn run_with(command: &mut Command, read: impl FnOnce(&mut dyn Read)) -> Cost {
    let began = Instant::now();
    let mut child = command
        .spawn()
        .unwrap_or_else(|error| panic!("cannot run {command:?}: {error}"));
    if let Some(mut output) = child.stdout.take() {
        read(&mut output);
    }
    let ended = child.wait4().unwrap();
    let wall = began.elapsed().as_secs_f64();
    let code = ended.status.code().unwrap_or(-1);
    // SAT solvers answer with 10, 20 or 30, and queensat with 0, 1 or 3. clasp adds 1 if time runs out.
    assert!(
        [0, 1, 3, 10, 11, 20, 30].contains(&code),
        "{command:?} ended with {}",
        ended.status
    );
    Cost {
        cpu: (ended.rusage.utime + ended.rusage.stime).as_secs_f64(),
        wall,
        megabytes: ended.rusage.maxrss as f64 / 1e6,
        code,
    }
}

pub fn run(mut command: Command) -> Cost {
    run_with(&mut command, |_| {})
}

/// The cost of `command`, and what it printed.
pub fn run_for_text(command: &mut Command) -> (Cost, String) {
    let mut text = String::new();
    let cost = run_with(command.stdout(Stdio::piped()), |output| {
        drop(output.read_to_string(&mut text))
    });
    (cost, text)
}

/// The median of `rounds` runs of each command, by CPU time. They take turns, so that a noisy spell
/// hits all.
pub fn side_by_side<const N: usize>(rounds: usize, mut commands: [Command; N]) -> [Cost; N] {
    let costs = in_turn(rounds, &mut commands, |command| run_with(command, |_| {}));
    std::array::from_fn(|index| costs[index])
}

/// The same for any number of commands, each run by `run`.
pub fn in_turn(
    rounds: usize,
    commands: &mut [Command],
    run: impl Fn(&mut Command) -> Cost,
) -> Vec<Cost> {
    let rounds = (0..rounds)
        .map(|_| commands.iter_mut().map(&run).collect_vec())
        .collect_vec();
    (0..commands.len())
        .map(|index| median(rounds.iter().map(|costs| costs[index])))
        .collect()
}

pub fn median(costs: impl Iterator<Item = Cost>) -> Cost {
    let costs = costs
        .sorted_by(|a, b| a.cpu.total_cmp(&b.cpu))
        .collect_vec();
    costs[costs.len() / 2]
}

/// How much faster two threads are than one: the median over `rounds` pairs of runs, in words.
///
/// The two cores of a shared machine may not be worth twice one, so the gain from two separate
/// processes stands beside it.
pub fn two_threads(rounds: usize, arguments: &str) -> String {
    let wall = |threads| run(queensat(format!("{arguments} -j {threads}"))).wall;
    let round = |_| {
        let one = wall(1);
        let two = wall(2);
        let mean_of_two_at_once = std::thread::scope(|scope| {
            let other = scope.spawn(|| wall(1));
            wall(1).midpoint(other.join().unwrap())
        });
        (one / two, 2.0 * one / mean_of_two_at_once)
    };
    let median = |ratios: Vec<f64>| {
        times(
            ratios
                .into_iter()
                .sorted_by(f64::total_cmp)
                .nth(rounds / 2)
                .unwrap(),
        )
    };
    let (threads, processes) = (0..rounds).map(round).unzip();
    format!(
        "`{arguments}`: two threads have {} the speed of one thread. \
         Two separate copies together have {} the speed of one copy.",
        median(threads),
        median(processes)
    )
}

/// Seconds, to about three digits.
pub fn seconds(seconds: f64) -> String {
    format!(
        "{seconds:.*}",
        if seconds < 1.0 {
            3
        } else if seconds < 10.0 {
            2
        } else {
            1
        }
    )
}

pub fn times(ratio: f64) -> String {
    let decimals = match ratio {
        ..0.1 => 3,
        ..3.0 => 2,
        ..30.0 => 1,
        _ => 0,
    };
    format!("{ratio:.decimals$}×")
}

pub fn heading(title: &str, columns: &[impl Display]) {
    println!("\n{title}\n");
    row(columns);
    row(columns.iter().map(|_| "---"));
}

pub fn row(cells: impl IntoIterator<Item: Display>) {
    println!("| {} |", cells.into_iter().format(" | "));
}
