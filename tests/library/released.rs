//! Programs that use the released API as a user would. Only ever add to this file: if it stops
//! compiling or passing, so do users' programs.
//!
//! These tests cover what the items do. `.ci/released_api.py` checks that every released item and
//! signature is still there.

use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::num::NonZeroUsize;
use std::ops::ControlFlow;
use std::sync::atomic::{AtomicU32, Ordering};

use queensat::{
    Amo, Answer, Count, Encoding, Engine, Error, Outcome, Problem, Progress, Search, Solution,
    Square, Stop,
};

#[test]
fn the_leetcode_functions() {
    let boards: Result<Vec<Vec<String>>, Error> = queensat::solve_n_queens(4);
    assert_eq!(boards.unwrap()[0], [".Q..", "...Q", "Q...", "..Q."]);
    let total: Result<u128, Error> = queensat::total_n_queens(8);
    assert_eq!(total.unwrap(), 92);
}

#[test]
fn problems_squares_and_solutions() -> Result<(), Error> {
    const CORNER: Square = Square::new(0, 0);
    let problem = Problem::new(4)?
        .with_queens([(0, 1)])?
        .with_blocks(vec![CORNER])?;
    assert_eq!(
        (problem.n(), problem.is_plain(), problem.queens().len()),
        (4, false, 1)
    );
    assert_eq!(
        problem.blocks().collect::<Vec<_>>(),
        [Square { row: 0, column: 0 }]
    );
    assert_eq!(Square::from((0, 2)).to_string(), "1,3");

    let solution: Solution = problem.check([(0, 1), (1, 3), (2, 0), (3, 2)])?;
    assert_eq!(
        (
            solution.n(),
            solution.columns().len(),
            solution.queens().len(),
            solution.rows().len()
        ),
        (4, 4, 4, 4)
    );
    assert_eq!(solution.columns().collect::<Vec<usize>>(), [1, 3, 0, 2]);
    assert_eq!(solution.queens().next(), Some(Square::new(0, 1)));
    assert_eq!(
        solution.to_string(),
        solution.rows().collect::<Vec<String>>().join("\n")
    );
    Ok(())
}

#[test]
fn searches() -> Result<(), Error> {
    let problem = Problem::new(8)?;
    let calls = AtomicU32::new(0);
    let search = Search::new(&problem)
        .engine(Engine::Mrv)
        .encoding(Encoding::default())
        .threads(NonZeroUsize::MIN)
        .unique(true)
        .sorted(true)
        .limit(2)
        .seed(7)
        .stop_on(Stop::new())
        .on_progress(
            |Progress {
                 done, solutions, ..
             }| {
                let _types: (Option<f64>, u128) = (done, solutions);
                calls.fetch_add(1, Ordering::Relaxed);
            },
        );
    assert_eq!(
        search.for_each(|_: &Solution| ControlFlow::Continue(()))?,
        Outcome::LimitReached
    );
    assert_eq!(
        (search.count()?, search.count()?.complete()),
        (Count::Complete(12), Some(12))
    );
    assert!(matches!(search.find()?, Answer::Found(_)) && calls.load(Ordering::Relaxed) > 0);
    assert_eq!(
        Search::new(&problem).for_each(|_| ControlFlow::Continue(()))?,
        Outcome::Complete
    );
    assert_eq!(Search::new(&Problem::new(3)?).find()?, Answer::Impossible);

    let Answer::Found(seeded) = Search::new(&problem).seed(7).find()? else {
        panic!()
    };
    assert_eq!(
        seeded.columns().collect::<Vec<_>>(),
        [4, 6, 1, 5, 2, 8, 3, 7].map(|from_one| from_one - 1)
    );
    Ok(())
}

#[test]
fn stopping() -> Result<(), Error> {
    let stop = Stop::default();
    stop.clone().stop();
    assert!(stop.is_stopped());
    let problem = Problem::new(20)?;
    let search = Search::new(&problem).engine(Engine::Mrv).stop_on(stop);
    assert!(matches!(
        search.count()?,
        Count::Stopped {
            at_least: 0_u128,
            ..
        }
    ));
    assert_eq!(
        search.for_each(|_| ControlFlow::Continue(()))?,
        Outcome::Stopped
    );
    assert_eq!(search.find()?, Answer::Stopped);
    Ok(())
}

#[test]
fn encodings_and_names() -> Result<(), Error> {
    const ENCODING: Encoding = Encoding::new().amo(Amo::Pairwise).implied(false);
    let mut cnf = Vec::new();
    ENCODING.write_dimacs(&Problem::new(8)?, &mut cnf)?;
    assert!(String::from_utf8_lossy(&cnf).contains("p cnf 64 736\n"));

    let amos = [
        Amo::Pairwise,
        Amo::Sequential,
        Amo::Commander,
        Amo::Product,
        Amo::Binary,
    ];
    assert_eq!(
        amos.map(|amo| amo.to_string()),
        ["pairwise", "sequential", "commander", "product", "binary"]
    );
    let engines = [
        Engine::Sat,
        Engine::Backtrack,
        Engine::Mrv,
        Engine::Permutation,
    ];
    assert_eq!(
        engines.map(|engine| engine.to_string()),
        ["sat", "backtrack", "mrv", "permutation"]
    );
    assert!(Amo::ALL.starts_with(&amos) && Engine::ALL.starts_with(&engines));
    Ok(())
}

#[test]
fn errors() {
    let name = |error: Error| match error {
        Error::EmptyBoard => "empty".to_owned(),
        Error::OffBoard { row, column, n, .. } => (row + column + n).to_string(),
        Error::TooLarge {
            what,
            size,
            limit,
            way_out,
            ..
        } => format!("{what} {} {way_out}", size - limit),
        Error::TooManySolutions {
            task,
            limit,
            way_out,
            ..
        } => format!("{task} {limit} {way_out}"),
        Error::NotASolution(text) | Error::Unsupported(text) | Error::Internal(text) => text,
        Error::Io(error) => error.kind().to_string(),
        _ => "new".to_owned(),
    };
    assert_eq!(name(Problem::new(0).unwrap_err()), "empty");
    assert_eq!(
        name(Problem::new(4).unwrap().with_queens([(5, 1)]).unwrap_err()),
        "10"
    );
    assert!(matches!(
        Problem::new(1).unwrap().check([(1, 1)]),
        Err(Error::NotASolution(_))
    ));
    assert!(matches!(
        Error::from(std::io::Error::other("full")),
        Error::Io(_)
    ));
}

#[test]
fn the_modules() -> Result<(), Error> {
    use queensat::check::{Checker, Content, Mark};
    use queensat::generate::{Family, Request, Solvability};
    use queensat::proof::{Certificate, ProofFormat};
    use queensat::solver::{Case, Status, Tester, Verdict, judge};
    use queensat::write::{BoardWriter, Format};
    use queensat::{Control, Task, journal, read};

    let control = Control::new()
        .threads(NonZeroUsize::MIN)
        .stop_on(Stop::new());
    let instance = Request::new(Family::Blocked, 8)
        .answer(Solvability::Unique)
        .seed(1)
        .generate(&control)?;
    let problem = read::problem(instance.to_string().as_bytes(), None)?.problem;
    let search = Search::new(&problem).control(control.clone());
    let mut list = Vec::new();
    assert_eq!(
        BoardWriter::new(Format::Vector, &problem)?.write_all(&search, &mut list)?,
        Outcome::Complete
    );
    assert_eq!(
        Checker::new(&problem)
            .all(true)
            .text(&list[..], Some(Content::List))?
            .mark(),
        Mark::Right
    );
    assert_eq!(Certificate::new(&search, ProofFormat::Lrat)?.solutions(), 1);
    assert_eq!(search.explain()?, None);

    let verdict = judge(
        &problem,
        Encoding::new(),
        Task::Count,
        "s mc 1\n".as_bytes(),
        &control,
    )?;
    assert!(matches!(verdict, Verdict::Right(_)));
    let folder = tempfile::tempdir()?;
    assert_eq!(
        journal::count(&search, &folder.path().join("journal"), || {})?.count,
        Count::Complete(1)
    );
    let attempt = Tester::closure(|_| "s UNSATISFIABLE\n".into())
        .attempt(&Case::new(problem.clone(), Encoding::new()))?;
    assert_eq!(attempt.status, Status::Wrong);
    Ok(())
}

const _: fn() = || {
    fn shared<T: Debug + Send + Sync + Unpin>() {}
    fn value<T: Clone + Eq + Hash>() {}
    fn copied<T: Copy + PartialEq>() {}
    fn ordered<T: Ord + Display>() {}
    fn error<T: std::error::Error + 'static>() {}
    shared::<(
        Search,
        Problem,
        Solution,
        Square,
        Stop,
        Error,
        Encoding,
        Amo,
        Engine,
        Progress,
    )>();
    shared::<(Answer, Count, Outcome)>();
    value::<(
        Problem,
        Solution,
        Square,
        Encoding,
        Amo,
        Engine,
        Answer,
        Count,
        Outcome,
    )>();
    copied::<(Square, Encoding, Amo, Engine, Count, Outcome, Progress)>();
    ordered::<Square>();
    ordered::<Solution>();
    error::<Error>();
    let _: Progress = Progress::default();
};
