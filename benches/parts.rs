//! The parts, one at a time: `cargo bench --bench parts`.
#![allow(missing_docs)]

use std::hint::black_box;
use std::io;
use std::num::NonZeroUsize;
use std::ops::ControlFlow;

use criterion::{Criterion, Throughput, criterion_group, criterion_main};
use queensat::internal::{Kernel, Unstable};
use queensat::read::BoardReader;
use queensat::write::{BoardWriter, Format};
use queensat::{Amo, Encoding, Engine, Problem, Search};

fn count(n: usize, engine: Engine, kernel: Option<Kernel>) -> Option<u128> {
    Search::new(&Problem::new(n).ok()?)
        .threads(NonZeroUsize::MIN)
        .engine(engine)
        .kernel(kernel)
        .count()
        .ok()?
        .complete()
}

fn searching(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("count");
    group.sample_size(20);
    for engine in [Engine::Sat, Engine::Mrv] {
        group.bench_function(format!("12/{engine}"), |bench| {
            bench.iter(|| count(12, engine, None))
        });
    }
    for kernel in Kernel::available() {
        group.bench_function(format!("15/{}", kernel.name()), |bench| {
            bench.iter(|| count(15, Engine::Backtrack, Some(kernel)))
        });
    }
}

fn iterating(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("list");
    group.sample_size(10);
    let fourteen = Problem::new(14).unwrap();
    let search = Search::new(&fourteen);
    group.bench_function("14/for_each", |bench| {
        bench.iter(|| search.for_each(|_| ControlFlow::Continue(())))
    });
    group.bench_function("14/solutions", |bench| {
        bench.iter(|| search.solutions().unwrap().count())
    });
    let twenty = Problem::new(20).unwrap();
    group.bench_function("20/take 3", |bench| {
        bench.iter(|| Search::new(&twenty).solutions().unwrap().take(3).count())
    });
}

fn encoding(criterion: &mut Criterion) {
    let problem = Problem::new(64).unwrap();
    for &amo in Amo::ALL {
        let encode = || {
            Encoding::new()
                .amo(amo)
                .write_dimacs(&problem, io::sink())
                .unwrap()
        };
        criterion.bench_function(&format!("encode/64/{amo}"), |bench| bench.iter(encode));
    }
}

fn text(criterion: &mut Criterion) {
    let problem = Problem::new(12).unwrap();
    let mut solutions = Vec::new();
    let keep = |solution: &queensat::Solution| {
        solutions.push(solution.clone());
        ControlFlow::Continue(())
    };
    black_box(&Search::new(&problem).for_each(keep).unwrap());

    let mut group = criterion.benchmark_group("boards");
    group.throughput(Throughput::Elements(solutions.len() as u64));
    for format in [Format::Grid, Format::Json, Format::Vector, Format::Fen] {
        let write = || {
            let mut writer = BoardWriter::new(format, &problem).unwrap();
            let mut text = Vec::new();
            solutions
                .iter()
                .try_for_each(|solution| writer.write(solution, &mut text))
                .unwrap();
            writer.finish(&mut text).map(|()| text).unwrap()
        };
        let text = write();
        let read = || {
            let mut reader = BoardReader::new(&text[..], problem.n(), None).unwrap();
            std::iter::from_fn(|| reader.next_board().unwrap()).count()
        };
        group.bench_function(format!("write/{format:?}"), |bench| bench.iter(write));
        group.bench_function(format!("read/{format:?}"), |bench| bench.iter(read));
    }
}

criterion_group!(parts, searching, iterating, encoding, text);
criterion_main!(parts);
