//! Hard and large formulas, for the parts of a solver that small ones never reach: restarts, the
//! deletion of clauses, and the limits of its integer types.

use std::num::NonZeroUsize;

use oorandom::Rand32;

use super::boards::{Padding, Recipe};
use super::feature::Feature;
use super::small::{LENGTH_MIXES, Shape, random_clause};
use crate::generate::{Family, Request};
use crate::random::{below, pick, shuffled};
use crate::solver::cases::Case;
use crate::solver::cnf::Cnf;
use crate::solver::sample::Sample;
use crate::{Amo, Control, Encoding, Error, Problem, Search, Task};

/// Each kind has this many levels of difficulty.
pub const LEVELS: usize = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Kind {
    /// Random clauses, as in the small formulas but with more variables.
    Random,
    /// Random clauses around one hidden model. An unsound lemma is likely to lose that model.
    Planted,
    /// A generated problem that is as likely to have a solution as to have none.
    Threshold,
    /// A board with all of its solutions blocked, or all but one.
    Exhausted,
    /// The same, large enough for restarts, the deletion of clauses, and rescaled activities.
    LongSearch,
    /// An exhausted board that is padded to have a long clause.
    LongClause,
    /// An exhausted board that is padded to need hundreds of decision levels.
    DeepTrail,
    /// An exhausted board that is padded to have very many variables and clauses.
    LargeNumbers,
    LargeBoard,
}

/// The order in which the kinds take turns. The costly ones are spread out.
pub const ROUND: [Kind; 12] = [
    Kind::Random,
    Kind::Exhausted,
    Kind::Planted,
    Kind::LongClause,
    Kind::Threshold,
    Kind::Exhausted,
    Kind::DeepTrail,
    Kind::Planted,
    Kind::LongSearch,
    Kind::Planted,
    Kind::LargeNumbers,
    Kind::LargeBoard,
];

/// A sample, and its recipe if it is made from a board.
pub struct Drawn {
    pub sample: Sample,
    pub recipe: Option<Recipe>,
}

impl Drawn {
    pub fn of(sample: Sample) -> Self {
        Drawn {
            sample,
            recipe: None,
        }
    }
}

impl Kind {
    /// A random formula of this kind, or `None` if this one is not fit for `task` or is not tidy.
    pub fn draw(
        self,
        level: usize,
        task: Task,
        random: &mut Rand32,
        control: &Control,
    ) -> Result<Option<Drawn>, Error> {
        let mut recipe = None;
        let sample = match self {
            Kind::Random => {
                let shape = Shape {
                    variables: [35, 40, 45, 50, 55, 60][level],
                    lengths: pick(&LENGTH_MIXES, random),
                    is_satisfiable: pick(&[true, false], random),
                };
                Some(shape.sample(random, &control.stop)?)
            }
            // Counting its models would take too long.
            Kind::Planted if task != Task::One => None,
            Kind::Planted => Some(planted([50, 90, 130, 160, 190, 210][level], random)),
            _ => {
                let new_recipe = self.recipe(level, task, random, control)?;
                let sample = new_recipe.sample(task, control)?;
                recipe = Some(new_recipe);
                sample
            }
        };

        let sample = sample.filter(|sample| Feature::in_clauses_of(&sample.cnf).is_empty());
        Ok(sample.map(|sample| Drawn { sample, recipe }))
    }

    fn recipe(
        self,
        level: usize,
        task: Task,
        random: &mut Rand32,
        control: &Control,
    ) -> Result<Recipe, Error> {
        let seed = random.rand_u32().into();
        let problem = match self {
            Kind::Threshold => threshold_problem(level, seed, random, control)?,
            Kind::LargeBoard => large_problem(level, task, seed, random)?,
            Kind::Exhausted => Problem::new([5, 5, 6, 7, 7, 8][level])?,
            Kind::LongSearch => Problem::new([8, 8, 9, 9, 9, 10][level])?,
            _ => Problem::new(pick(&[6, 7, 7, 8], random))?,
        };

        let spared = match self {
            Kind::LongClause => Some(1),
            Kind::LargeBoard => None,
            // These have too many solutions to block.
            Kind::Threshold if level >= 3 => None,
            // A solver that lists or counts should also meet boards with several solutions.
            Kind::Exhausted if task != Task::One && below(2, random) == 0 => None,
            _ => Some(pick(&[0, 1, 1, 1], random)),
        };

        let padding = match self {
            Kind::LongClause => Some(Padding::LongClause([40, 130, 257, 300, 1100, 4200][level])),
            Kind::DeepTrail => Some(Padding::Choices([40, 130, 270, 270, 400, 600][level])),
            Kind::LargeNumbers => Some(Padding::Chain(
                [130, 300, 4200, 33_000, 66_000, 66_000][level],
            )),
            _ => None,
        };

        // Without the implied clauses, all but small boards are pigeonhole problems.
        let has_implied_clauses = problem.n() > 8 || below(4, random) > 0;
        let encoding = Encoding::new()
            .amo(pick(Amo::ALL, random))
            .implied(has_implied_clauses);
        let encoding = pick(&[encoding, encoding.shuffle(seed)], random);

        Ok(Recipe {
            case: Case::new(problem, encoding),
            spared,
            padding,
            seed,
        })
    }
}

fn threshold_problem(
    level: usize,
    seed: u64,
    random: &mut Rand32,
    control: &Control,
) -> Result<Problem, Error> {
    let families = [
        (Family::Blocked, [10, 14, 18, 22, 26, 28]),
        (Family::Diagonals, [8, 10, 11, 12, 13, 14]),
    ];
    let (family, sizes) = pick(&families, random);

    let control = control.without_progress().threads(NonZeroUsize::MIN);
    let request = Request::new(family, sizes[level]).seed(seed);
    Ok(request.generate(&control)?.problem)
}

/// A large board, on which some queens of a solution may be placed already.
fn large_problem(
    level: usize,
    task: Task,
    seed: u64,
    random: &mut Rand32,
) -> Result<Problem, Error> {
    let n = [12, 17, 20, 24, 32, 40][level];
    let placed_queens = if task == Task::One {
        pick(&[0, 0, n / 4], random)
    } else {
        // Nine free rows leave few enough solutions to list.
        n - 9
    };

    let problem = Problem::new(n)?;
    let mut queens = Vec::new();
    if let Some(board) = Search::new(&problem).seed(seed).first()? {
        queens = shuffled(board.queens(), random);
    }
    problem.with_queens(queens.into_iter().take(placed_queens))
}

/// 3-SAT with more clauses than a satisfiable formula usually has.
fn planted(variables: usize, random: &mut Rand32) -> Sample {
    /// The chance that a clause is kept, by the number of its true literals. It falls so that the
    /// signs of the literals do not give the model away.
    const CHANCES: [f32; 4] = [0.0, 1.0, 0.5, 0.25];

    let mut model = Vec::new();
    for variable in 1..=variables as i32 {
        model.push(variable * pick(&[1, -1], random));
    }

    let mut cnf = Cnf::new(variables, Vec::new());
    while cnf.clauses.len() < variables * 47 / 10 {
        let clause = random_clause(variables, 3, random);
        let true_literals = clause
            .iter()
            .filter(|literal| model[literal.unsigned_abs() as usize - 1] == **literal);
        if random.rand_float() < CHANCES[true_literals.count()] {
            cnf.clauses.push(clause);
        }
    }
    cnf.remove_repeated_clauses();

    Sample {
        hint: model,
        ..Sample::of(cnf)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_is_known_about_a_sample_is_what_varisat_finds() {
        let control = Control::new();
        let mut random = Rand32::new(7);

        for &task in Task::ALL {
            let mut checked = 0;
            for (kind, level) in itertools::iproduct!(ROUND, [0, 0, 1, 1]) {
                let Some(drawn) = kind.draw(level, task, &mut random, &control).unwrap() else {
                    continue;
                };
                let Sample {
                    cnf, count, hint, ..
                } = drawn.sample;

                let mut unknown = Sample::of(cnf);
                if count.is_some() {
                    assert_eq!(unknown.count(&control.stop).ok(), count, "{kind:?}");
                }
                if !hint.is_empty() {
                    unknown
                        .cnf
                        .clauses
                        .extend(hint.iter().map(|&literal| vec![literal]));
                    assert!(unknown.model(&control.stop).unwrap().is_some(), "{kind:?}");
                }
                checked += 1;
            }
            assert!(checked >= 24, "{task}: {checked}");
        }
    }
}
