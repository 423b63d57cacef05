//! The stream of samples: which kinds there are, how often each comes, and how hard it is.

use itertools::Itertools;
use oorandom::Rand32;

use super::untidy::make_untidy;
use crate::generate::{Family, Request};
use crate::random::{below, pick, shuffled};
use crate::solver::cnf::{Cnf, Quirk};
use crate::solver::sample::{Padding, Recipe, Sample};
use crate::solver::{Case, Witness};
use crate::{Amo, Control, Encoding, Error, Problem, Search, Task};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Kind {
    /// A few clauses over a few variables, or none at all: for the parser and for loading.
    Degenerate,
    /// Random clauses, about as many as leave the last model.
    Random,
    /// Random clauses around one hidden model. Its lemmas are short, so an unsound one loses that model.
    Planted,
    /// A generated problem at the threshold.
    Threshold,
    /// A board with all of its solutions blocked, or all but one: an unsound lemma shows at once.
    Exhausted,
    /// The same, large enough for restarts, clause deletion and rescaled activities.
    Hard,
    /// The same, padded to have a long clause.
    LongClause,
    /// The same, padded to have hundreds of decision levels.
    DeepTrail,
    /// The same, padded to have large numbers of variables and clauses.
    LargeNumbers,
    /// A large board.
    Large,
}

/// One round. The costly kinds are spread out, so that any moment of a run is a mix.
#[rustfmt::skip]
const ROUND: [Kind; 44] = {
    use Kind::*;
    [
        Degenerate, Degenerate, Random, Degenerate, Exhausted, Degenerate, Random, LongClause, Degenerate, Threshold, Planted,
        Degenerate, Random, Degenerate, Exhausted, Degenerate, Random, DeepTrail, Degenerate, Random, Planted, Degenerate,
        Degenerate, Random, Hard, Degenerate, Random, Degenerate, Exhausted, Degenerate, Random, LargeNumbers, Planted,
        Degenerate, Random, Degenerate, Exhausted, Degenerate, Random, Large, Degenerate, Random, Planted, Degenerate,
    ]
};
/// Each kind has this many levels of difficulty.
const LEVELS: usize = 6;

/// Each sample depends on the seed and on its number alone, until one is [too hard](Stream::ease).
pub struct Stream {
    seed: u64,
    task: Task,
    pub is_tidy: bool,
    drawn: u64,
    /// For each kind, the levels that are still drawn from.
    levels: [usize; 10],
    /// The layouts that the solver has refused.
    pub refused: Vec<Quirk>,
    pub refuses_empty_clause: bool,
    last: (Kind, usize),
}

impl Stream {
    pub fn new(seed: u64, task: Task, is_tidy: bool) -> Self {
        Stream {
            seed,
            task,
            is_tidy,
            drawn: 0,
            levels: [LEVELS; 10],
            refused: Vec::new(),
            refuses_empty_clause: false,
            last: (Kind::Degenerate, 0),
        }
    }

    /// From now on, samples of the last one's kind are easier than it was. Tiny ones never run out.
    pub fn ease(&mut self) {
        let (kind, level) = self.last;
        self.levels[kind as usize] = level.max(usize::from(kind == Kind::Degenerate));
    }

    pub fn next(&mut self, control: &Control) -> Result<Sample, Error> {
        loop {
            let kind = ROUND[self.drawn as usize % ROUND.len()];
            let mut random = Rand32::new_inc(self.seed, self.drawn);
            self.drawn += 1;
            let levels = self.levels[kind as usize];
            if levels == 0 {
                continue;
            }
            self.last = (kind, below(levels, &mut random));
            let sample = match kind {
                Kind::Degenerate | Kind::Random => {
                    Some(self.dressed(Sample::of(self.random_cnf(&mut random)), 3, &mut random))
                }
                // Its models are not counted in advance.
                Kind::Planted => (self.task == Task::One).then(|| {
                    self.dressed(
                        planted([50, 90, 130, 160, 190, 210][self.last.1], &mut random),
                        8,
                        &mut random,
                    )
                }),
                _ => self.build(&self.recipe(&mut random, control)?, control)?,
            };
            let Some(mut sample) = sample.filter(|sample| self.is_fair(&sample.cnf)) else {
                continue;
            };
            if self.task != Task::One {
                sample.count = sample.count(&control.stop).ok();
                control.stop.check()?;
            }
            if self.task == Task::One || sample.count.is_some() {
                return Ok(sample);
            }
        }
    }

    /// Whether the solver can be asked for `cnf`. Counters do not agree on one without variables.
    pub fn is_fair(&self, cnf: &Cnf) -> bool {
        (!self.is_tidy || cnf.is_tidy())
            && !(self.refuses_empty_clause && cnf.has_empty_clause())
            && (self.task != Task::Count || cnf.variables > 0)
    }

    /// The sample of `recipe`, as untidy as its seed makes it.
    pub fn build(&self, recipe: &Recipe, control: &Control) -> Result<Option<Sample>, Error> {
        let sample = recipe.sample(self.task, control)?;
        Ok(sample.map(|sample| self.dressed(sample, 8, &mut Rand32::new(!recipe.seed))))
    }

    fn dressed(&self, mut sample: Sample, rarity: usize, random: &mut Rand32) -> Sample {
        sample.cnf.has_comments = below(3, random) == 0;
        if !self.is_tidy {
            make_untidy(&mut sample, rarity, random);
        }
        sample
            .cnf
            .quirks
            .retain(|quirk| !self.refused.contains(quirk));
        sample
    }

    fn random_cnf(&self, random: &mut Rand32) -> Cnf {
        let (kind, level) = self.last;
        let (variables, clauses, lengths): (_, _, &[usize]) = if kind == Kind::Degenerate {
            let variables = below(3 + level, random);
            (
                variables,
                below(2 * variables + 2, random) * variables.min(1),
                &[1, 1, 2, 2, 2, 3, 3, 4],
            )
        } else {
            let variables = [8, 12, 14, 25, 40, 60][level];
            // Clauses for each ten variables, and their lengths.
            let (density, lengths): (_, &[usize]) = pick(
                &[
                    (42, &[3][..]),
                    (44, &[3]),
                    (30, &[2, 3, 3, 3, 4]),
                    (48, &[2, 3, 3, 4, 4, 5, 7]),
                ],
                random,
            );
            (variables, variables * density / 10 + 4, lengths)
        };
        let clause = |_| random_clause(variables, pick(lengths, random).min(variables), random);
        Cnf::new(
            variables,
            (0..clauses)
                .map(clause)
                .unique_by(|clause| clause.iter().copied().sorted().collect_vec())
                .collect(),
        )
        .compacted()
    }

    fn recipe(&self, random: &mut Rand32, control: &Control) -> Result<Recipe, Error> {
        let (kind, level) = self.last;
        let seed = random.rand_u32().into();
        let mut spared = Some(pick(&[0, 1, 1, 1], random));
        let padding = match kind {
            Kind::LongClause => Some(Padding::LongClause([40, 130, 257, 300, 1100, 4200][level])),
            Kind::DeepTrail => Some(Padding::Choices([40, 130, 270, 270, 400, 600][level])),
            Kind::LargeNumbers => Some(Padding::Chain(
                [130, 300, 4200, 33_000, 66_000, 66_000][level],
            )),
            _ => None,
        };
        let problem = match kind {
            Kind::Threshold => {
                spared = spared.filter(|_| level < 3);
                let (family, sizes) = pick(
                    &[
                        (Family::Blocked, [10, 14, 18, 22, 26, 28]),
                        (Family::Diagonals, [8, 10, 11, 12, 13, 14]),
                    ],
                    random,
                );
                Request::new(family, sizes[level])
                    .seed(seed)
                    .generate(
                        &control
                            .without_progress()
                            .threads(std::num::NonZeroUsize::MIN),
                    )?
                    .problem
            }
            Kind::Large => {
                spared = None;
                let plain = Problem::new([12, 17, 20, 24, 32, 40][level])?;
                let givens = if self.task == Task::One {
                    pick(&[0, 0, plain.n() / 4], random)
                } else {
                    plain.n() - 9
                };
                let board = Search::new(&plain)
                    .seed(seed)
                    .first()?
                    .into_iter()
                    .flat_map(|board| shuffled(board.queens(), random));
                plain.clone().with_queens(board.take(givens))?
            }
            Kind::LongClause | Kind::DeepTrail | Kind::LargeNumbers => {
                spared = if kind == Kind::LongClause {
                    Some(1)
                } else {
                    spared
                };
                Problem::new(pick(&[6, 7, 7, 8], random))?
            }
            Kind::Hard => Problem::new([8, 8, 9, 9, 9, 10][level])?,
            _ => {
                spared = pick(&[spared, spared.filter(|_| self.task == Task::One)], random);
                Problem::new([1 + below(4, random), 5, 6, 7, 7, 8][level])?
            }
        };
        // Without the implied clauses, all but small boards are pigeonhole problems.
        let encoding = Encoding::new()
            .amo(pick(Amo::ALL, random))
            .implied(problem.n() > 8 || below(4, random) > 0);
        let encoding = pick(&[encoding, encoding.shuffle(seed)], random);
        Ok(Recipe {
            case: Case::new(problem, encoding),
            spared,
            padding,
            seed,
        })
    }
}

fn random_clause(variables: usize, length: usize, random: &mut Rand32) -> Vec<i32> {
    let chosen = std::iter::repeat_with(|| 1 + below(variables, random) as i32)
        .unique()
        .take(length)
        .collect_vec();
    chosen
        .into_iter()
        .map(|variable| variable * pick(&[1, -1], random))
        .collect()
}

/// 3-SAT past the threshold. A clause is the less likely the more of its literals are true, so that
/// their signs do not give the model away.
fn planted(variables: usize, random: &mut Rand32) -> Sample {
    const CHANCES: [f32; 4] = [0.0, 1.0, 0.5, 0.25];
    let model = (1..=variables as i32)
        .map(|variable| variable * pick(&[1, -1], random))
        .collect_vec();
    let draw = || {
        let clause = random_clause(variables, 3, random);
        let true_literals = clause
            .iter()
            .filter(|&&lit| model[lit.unsigned_abs() as usize - 1] == lit)
            .count();
        (random.rand_float() < CHANCES[true_literals]).then_some(clause)
    };
    let clauses = std::iter::repeat_with(draw)
        .flatten()
        .take(variables * 47 / 10)
        .collect();
    Sample {
        example: Some(Witness::Model(model)),
        ..Sample::of(Cnf::new(variables, clauses))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_is_known_of_each_sample_is_what_varisat_finds() {
        let control = Control::new();
        for (task, is_tidy) in [(Task::One, false), (Task::Count, false), (Task::All, true)] {
            let mut stream = Stream {
                levels: [LEVELS, LEVELS, 2, 3, LEVELS, 1, 3, 3, 3, 2],
                ..Stream::new(7, task, is_tidy)
            };
            for _ in 0..200 {
                let sample = stream.next(&control).unwrap();
                let found = Sample::of(sample.cnf.clone()).count(&control.stop).ok();
                assert!(
                    sample.count.is_none_or(|count| Some(count) == found),
                    "{}",
                    sample.cnf
                );
                assert!(sample.example.is_none() || found != Some(0));
                assert!(!is_tidy || sample.cnf == sample.cnf.in_plain_layout().compacted());
            }
        }
    }
}
