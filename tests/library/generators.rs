//! Seeded random problems, and short ways to search them.

use std::ops::ControlFlow;

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use queensat::internal::{Kernel, Unstable};
use queensat::{Answer, Encoding, Engine, Outcome, Problem, Search, Shard};

use crate::oracle::{self, Board, Squares};

/// The options of a search, as data that a test can vary and print.
#[derive(Clone, Copy, Debug, Default)]
pub struct Options {
    pub engine: Option<Engine>,
    pub threads: Option<std::num::NonZeroUsize>,
    pub unsplit: bool,
    pub encoding: Encoding,
    pub kernel: Option<Kernel>,
    pub unique: bool,
    pub sorted: bool,
    pub limit: Option<u64>,
    pub shard: Option<Shard>,
    pub seed: Option<u64>,
}

impl Options {
    pub fn using(engine: Engine) -> Self {
        Options {
            engine: Some(engine),
            ..Options::default()
        }
    }

    pub fn search<'a>(&self, problem: &'a Problem) -> Search<'a> {
        let search = Search::new(problem)
            .encoding(self.encoding)
            .unique(self.unique)
            .sorted(self.sorted);
        let search = search.split(!self.unsplit).kernel(self.kernel);
        let search = self.shard.into_iter().fold(search, Search::shard);
        let search = self.engine.into_iter().fold(search, Search::engine);
        let search = self.threads.into_iter().fold(search, Search::threads);
        let search = self.limit.into_iter().fold(search, Search::limit);
        self.seed.into_iter().fold(search, Search::seed)
    }
}

/// The same cases on every run.
pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1850),
        failure_persistence: None,
        max_shrink_time: 10_000,
        ..ProptestConfig::default()
    }
}

/// Problems with a few givens and blocks. Most are closed under some group of symmetries.
pub fn problems(sizes: std::ops::RangeInclusive<usize>) -> impl Strategy<Value = Problem> {
    const GROUPS: [&[usize]; 8] = [
        &[0],
        &[0],
        &[0, 2],
        &[0, 4],
        &[0, 5],
        &[0, 1, 2, 3],
        &[0, 2, 4, 6],
        &[0, 1, 2, 3, 4, 5, 6, 7],
    ];
    sizes.prop_flat_map(|n| {
        let queens = prop_oneof![2 => vec((0..n, 0..n), 0), 1 => vec((0..n, 0..n), 1..=2)];
        (queens, vec((0..n, 0..n), 0..=n), 0..GROUPS.len()).prop_map(
            move |(queens, blocks, group)| {
                let closed = |squares: Vec<_>| {
                    let squares = Squares::from_iter(squares);
                    GROUPS[group]
                        .iter()
                        .flat_map(move |&symmetry| oracle::image(&squares, symmetry, n))
                };
                let blocks = blocks[..blocks.len().div_ceil(GROUPS[group].len())].to_vec();
                oracle::problem(n, closed(queens), closed(blocks))
            },
        )
    })
}

/// A board of size `n` with about `open` squares left in each row.
pub fn tight_problem(n: usize, open: f32, seed: u64) -> Problem {
    let mut random = oorandom::Rand32::new(seed);
    let squares = (0..n * n).map(|place| (place / n, place % n));
    oracle::problem(
        n,
        [],
        squares.filter(|_| random.rand_float() * n as f32 >= open),
    )
}

/// A problem with exactly one solution, by the oracle, and that solution.
pub fn with_one_solution(n: usize, seed: u64) -> (Problem, Board) {
    let mut problems = (0..).map(|draw| tight_problem(n, 7.5, seed.wrapping_add(draw)));
    let solvable = |problem| {
        Some((oracle::solutions(&problem), problem)).filter(|(boards, _)| !boards.is_empty())
    };
    let (mut boards, mut problem) = problems.find_map(solvable).unwrap();
    while let [kept, .., other] = &boards[..] {
        let row = (0..n).find(|&row| kept[row] != other[row]).unwrap();
        let column = other[row];
        problem = problem.with_blocks([(row, column)]).unwrap();
        boards.retain(|board| board[row] != column);
    }
    (problem, boards.remove(0))
}

/// A board that has the queens of a random solution given, except in `open` random rows.
pub fn completion(n: usize, open: usize, seed: u64) -> Problem {
    let board = find(
        &Problem::new(n).unwrap(),
        &Options {
            seed: Some(seed),
            ..Options::default()
        },
    )
    .unwrap();
    let mut queens = Vec::from_iter(board.into_iter().enumerate());
    let mut random = oorandom::Rand32::new(seed);
    for _ in 0..open {
        queens.swap_remove(random.rand_range(0..queens.len() as u32) as usize);
    }
    oracle::problem(n, queens, [])
}

pub fn list(problem: &Problem, options: &Options) -> Vec<Board> {
    let mut boards = Vec::new();
    let outcome = options.search(problem).for_each(|solution| {
        boards.push(solution.columns().collect());
        ControlFlow::Continue(())
    });
    let is_at_limit = options.limit == Some(boards.len() as u64);
    assert!(outcome.unwrap() == Outcome::Complete || is_at_limit);
    boards
}

pub fn count(problem: &Problem, options: &Options) -> u128 {
    options.search(problem).count().unwrap().complete().unwrap()
}

pub fn find(problem: &Problem, options: &Options) -> Option<Board> {
    match options.search(problem).find().unwrap() {
        Answer::Found(solution) => Some(solution.columns().collect()),
        Answer::Impossible => None,
        other => panic!("{other:?}"),
    }
}

pub fn on_threads(threads: usize, options: Options) -> Options {
    Options {
        threads: Some(threads.try_into().unwrap()),
        ..options
    }
}

/// What a slip of the finger does to one character of a text.
#[derive(Clone, Copy, Debug)]
pub enum Typo {
    Delete,
    Change,
    Insert,
}

impl Typo {
    pub const ALL: [Typo; 3] = [Typo::Delete, Typo::Change, Typo::Insert];

    /// `text` with this kind of typo at a random place.
    pub fn make(self, text: &str, random: &mut oorandom::Rand32) -> String {
        const TYPED: &[u8] = b"0123456789 \n\t,;:.=-_/%$#*?|\"'[](){}QxXaKe";

        let mut characters: Vec<char> = text.chars().collect();
        let place = random.rand_range(0..characters.len() as u32) as usize;
        let typed = char::from(TYPED[random.rand_range(0..TYPED.len() as u32) as usize]);

        match self {
            Typo::Delete => {
                characters.remove(place);
            }
            Typo::Change => characters[place] = typed,
            Typo::Insert => characters.insert(place, typed),
        }
        characters.into_iter().collect()
    }
}

/// `text` with one character deleted, changed or inserted.
pub fn typo(text: &str, random: &mut oorandom::Rand32) -> String {
    let kind = Typo::ALL[random.rand_range(0..3) as usize];
    kind.make(text, random)
}

/// Gives a DRAT `proof` hints, so that an LRAT checker that is not ours can verify it.
pub fn check_drat(formula: &str, proof: &str) -> Result<(), String> {
    let clause = |line: &str| {
        Vec::from_iter(
            line.split(' ')
                .map(|lit| lit.parse::<i32>().unwrap())
                .filter(|&lit| lit != 0),
        )
    };
    let inputs = Vec::from_iter(
        formula
            .lines()
            .filter(|line| !line.starts_with(['c', 'p']))
            .map(clause),
    );
    let mut clauses = inputs.clone();
    let mut lrat = String::new();
    for lemma in proof.lines().filter(|line| !line.starts_with('d')) {
        let hints = propagation_hints(&clauses, &clause(lemma));
        clauses.push(clause(lemma));
        lrat += &format!("{} {lemma} {hints}0\n", clauses.len());
    }
    ordeal_lrat::check(&inputs, &lrat)
        .map(drop)
        .map_err(|error| format!("{error:?}"))
}

/// The numbers of the clauses that propagate once `lemma` is false, up to a conflict.
fn propagation_hints(clauses: &[Vec<i32>], lemma: &[i32]) -> String {
    let mut is_true = vec![false; 1 << 12];
    let place = |lit: i32| (lit + (1 << 11)) as usize;
    lemma.iter().for_each(|&lit| is_true[place(-lit)] = true);
    let mut hints = String::new();
    loop {
        let length = hints.len();
        for (number, clause) in (1..).zip(clauses) {
            let mut open = clause.iter().filter(|&&lit| !is_true[place(-lit)]);
            match (open.next(), open.next()) {
                (None, _) => return hints + &format!("{number} "),
                (Some(&unit), None) if !is_true[place(unit)] => {
                    is_true[place(unit)] = true;
                    hints += &format!("{number} ");
                }
                _ => {}
            }
        }
        if hints.len() == length {
            return hints;
        }
    }
}
