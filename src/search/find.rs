//! Finding one solution.

use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Mutex, OnceLock};

use super::cross::Roots;
use super::cube::Cube;
use super::pool::{Pool, lock};
use super::units::Units;
use super::{Answer, Progress, Report, Settings, Shard, Watch};
use crate::Error;
use crate::board::{Position, Problem, Symmetries, Validator};
use crate::engine::race::{Race, Verdict};
use crate::engine::{Engine, Halt, Heuristics, Sat, Solver, Statistics, construction, min_conflicts};

/// Cubes for each thread: enough to even out their very different sizes.
const CUBES_PER_THREAD: u64 = 32;

/// One solution of `problem`, checked.
///
/// It is the same on every machine if the board is plain, there is a seed, or there is one thread.
pub fn find(problem: &Problem, settings: &Settings, watch: Watch) -> Result<Report<Answer>, Error> {
    if let (Some(_), Some(engine)) = (settings.seed, settings.engine.filter(|&engine| engine != Engine::Mrv)) {
        return Err(Error::Unsupported(format!("the {engine} engine takes no seed: name no engine, or mrv")));
    }
    crate::limits::THREADS.check(settings.threads())?;
    let mut statistics = Statistics::default();
    let verdict = match (settings.engine, settings.seed) {
        (None, None) if problem.is_plain() => Ok(construction::columns(problem.n())),
        (None, Some(seed)) if problem.is_plain() => min_conflicts::columns(problem.n(), seed, watch.stop),
        (engine, _) => match settings.start(problem, engine.unwrap_or(Engine::Mrv))? {
            None => Ok(None),
            Some(start) => {
                if engine.is_none() {
                    settings.start(problem, Engine::Sat)?;
                }
                Hunt { problem, settings, start, watch }.run(&mut statistics)
            }
        },
    };
    let result = match verdict {
        Ok(Some(columns)) => Answer::Found(
            Validator::new(problem)
                .solution(columns)
                .map_err(|fault| Error::Internal(format!("the board found is no solution: {fault}")))?,
        ),
        Ok(None) => Answer::Impossible,
        Err(Halt) => Answer::Stopped,
    };
    Ok(Report { result, engine: settings.engine, statistics })
}

struct Hunt<'a> {
    problem: &'a Problem,
    settings: &'a Settings,
    start: Position,
    watch: Watch<'a>,
}

/// What a thread of a hunt can be given.
enum Job {
    /// The whole board, for the SAT engine.
    Rival,
    Cube(Cube),
}

impl Hunt<'_> {
    fn run(&self, statistics: &mut Statistics) -> Result<Verdict, Halt> {
        let Hunt { problem, settings, start, watch } = self;
        let is_alone = problem.is_plain() || settings.seed.is_some() || settings.threads() == 1;
        match settings.engine {
            Some(engine) if is_alone || engine == Engine::Sat => {
                let mut solver = settings.solver(engine, self.heuristics());
                let verdict = solver.first(start, watch.stop);
                *statistics = solver.statistics();
                verdict
            }
            None | Some(Engine::Mrv) => {
                let mut race = Race::new(start, self.heuristics(), settings.encoding);
                let verdict = race.head_start(watch.stop).and_then(|early| match early {
                    Some(verdict) => Ok(verdict),
                    None if is_alone => race.finish(watch.stop),
                    None => self.on_all_threads(statistics),
                });
                *statistics += race.statistics();
                verdict
            }
            Some(_) => self.on_all_threads(statistics),
        }
    }

    fn on_all_threads(&self, statistics: &mut Statistics) -> Result<Verdict, Halt> {
        let Hunt { problem, settings, start, watch } = self;
        let (stop, threads) = (watch.stop.child(), settings.threads());
        let roots = Roots::new(start.clone(), Symmetries::of(problem), crate::thresholds::CUBE_ROWS);
        let units = Units::at_least(CUBES_PER_THREAD * threads as u64, roots, &stop)?;
        if units.len() == 0 {
            return Ok(None);
        }
        let rival = settings.engine.is_none().then_some(Ok(Job::Rival));
        let cubes = units.of(Shard::WHOLE, |_| true, &stop).map(|unit| unit.map(|(_, cube)| Job::Cube(cube)));

        let (verdict, refuted, rival_effort) = (OnceLock::new(), AtomicU64::new(0), Mutex::new(Statistics::default()));
        let solver = || settings.solver(settings.engine.unwrap_or(Engine::Mrv), self.heuristics());
        let pool = Pool { threads, solver: &solver, stop: &stop };
        (_, *statistics) = pool.run(rival.into_iter().chain(cubes), |solver, job| {
            let answer = match job {
                Job::Rival => {
                    let mut sat = Sat::new(settings.encoding);
                    let answer = sat.first(start, &stop);
                    *lock(&rival_effort) = sat.statistics();
                    answer?
                }
                Job::Cube(cube) => match solver.first(&cube.position, &stop)? {
                    Some(columns) => Some(columns),
                    None => {
                        let refuted = refuted.fetch_add(1, Ordering::Relaxed) + 1;
                        (watch.progress)(Progress { done: Some(refuted as f64 / units.len() as f64), solutions: 0 });
                        if refuted < units.len() {
                            return Ok(());
                        }
                        None
                    }
                },
            };
            verdict.get_or_init(|| answer);
            Err(Halt)
        });
        *statistics += *lock(&rival_effort);
        verdict.into_inner().ok_or(Halt)
    }

    fn heuristics(&self) -> Heuristics {
        Heuristics { least_constraining_value: true, seed: self.settings.seed, ..Heuristics::default() }
    }
}
