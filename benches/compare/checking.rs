//! Checking other people's formulas.

use std::path::Path;
use std::{env, fs};

use itertools::{Itertools, iproduct};
use queensat::{Amo, Encoding, Problem};

use crate::encoder::{Clauses, Textbook, dimacs, lines};
use crate::measure::*;

pub fn formulas() {
    let projection = format!("c project {} 0\n", (1..=144).format(" "));
    let sequential = dimacs(&Textbook::Sequential.encode(12, lines(12)));
    fs::write(
        scratch().join("mine.cnf"),
        sequential.replacen('\n', &format!("\n{projection}"), 1),
    )
    .unwrap();
    let listing = program(
        "clasp",
        "0 -q --project --parse-ext --configuration=frumpy mine.cnf",
    );
    let [ours, clasp] = side_by_side(5, [queensat("check 12 mine.cnf"), listing]);
    assert_eq!((ours.code, clasp.code), (0, 30));
    println!(
        "\nAt n=12, `check` proves that a formula is correct in {} CPU seconds. \
         clasp lists its boards in {} CPU seconds. The speed-up is {}.",
        seconds(ours.cpu),
        seconds(clasp.cpu),
        times(clasp.cpu / ours.cpu)
    );

    let n = 50;
    heading(
        "Checking a formula for n=50",
        &[
            "encoding",
            "correct formula (CPU seconds)",
            "one diagonal missing (CPU seconds)",
            "one extra clause (CPU seconds)",
        ],
    );
    let main_diagonal = (1..).step_by(n + 1).take(n).collect_vec();
    let ours = Amo::ALL.iter().map(|&amo| {
        let formula = Encoding::new()
            .amo(amo)
            .formula(&Problem::new(n).unwrap())
            .unwrap();
        (
            amo.to_string(),
            formula.clauses().map(<[i32]>::to_vec).collect(),
        )
    });
    let textbook = iproduct!([0, n], &Textbook::ALL[1..2]).map(|(skipped, amo)| {
        let name = if skipped == 0 {
            "textbook sequential"
        } else {
            "textbook sequential, without \"at most one queen in each row\""
        };
        (name.to_owned(), amo.encode(n, lines(n).split_off(skipped)))
    });
    for (name, right) in ours.chain(textbook) {
        let forbidding = [right.clone(), vec![vec![-1, -(n as i32 + 3)]]].concat();
        let variants = [
            (without_line(&right, &main_diagonal, n), 1),
            (forbidding, 1),
            (right, 0),
        ];
        let [left_out, forbidden, right] = variants.map(|(clauses, code)| {
            fs::write(scratch().join("mine.cnf"), dimacs(&clauses)).unwrap();
            let [cost] = side_by_side(3, [queensat("check 50 mine.cnf")]);
            assert_eq!(cost.code, code, "{name}");
            cost
        });
        let costs = [right, left_out, forbidden];
        row([name]
            .into_iter()
            .chain(costs.map(|cost| seconds(cost.cpu))));
    }
}

/// How the cost of checking a correct formula grows with n.
///
/// If the variable `OTHER_QUEENSAT` has the absolute path of another build, that one is measured too.
pub fn large_formulas() {
    heading(
        "Checking a large formula",
        &[
            "encoding",
            "n",
            "file size (MB)",
            "CPU seconds",
            "memory (MB)",
        ],
    );
    for (amo, sizes) in [
        ("sequential", &[100, 200, 400, 1000][..]),
        ("product", &[100, 200, 400, 1000]),
        ("binary", &[100, 200, 400]),
        ("pairwise", &[100, 200]),
    ] {
        for n in sizes {
            let megabytes = write_formula(amo, *n);
            let [cost] = side_by_side(3, [queensat(format!("check {n} mine.cnf"))]);
            assert_eq!(cost.code, 0);
            row([
                amo.to_owned(),
                n.to_string(),
                format!("{megabytes:.0}"),
                seconds(cost.cpu),
                format!("{:.0}", cost.megabytes),
            ]);
        }
    }

    if let Some(other) = env::var_os("OTHER_QUEENSAT") {
        compare_with(Path::new(&other));
    }
}

fn compare_with(other: &Path) {
    heading(
        "Checking a formula for n=100, beside another build",
        &[
            "encoding",
            "this build (CPU seconds)",
            "the other (CPU seconds)",
            "speed-up",
            "memory of this build, divided by that of the other",
        ],
    );
    for amo in ["sequential", "product", "binary"] {
        write_formula(amo, 100);
        let arguments = "check 100 mine.cnf";
        let [ours, theirs] = side_by_side(7, [queensat(arguments), program(other, arguments)]);
        assert_eq!((ours.code, theirs.code), (0, 0));
        row([
            amo.to_owned(),
            seconds(ours.cpu),
            seconds(theirs.cpu),
            times(theirs.cpu / ours.cpu),
            times(ours.megabytes / theirs.megabytes),
        ]);
    }
}

/// Writes `mine.cnf`, and returns its size in megabytes.
///
/// Another process writes it, because a child's peak memory begins at that of this process.
fn write_formula(amo: &str, n: usize) -> f64 {
    run(queensat(format!("encode {n} --amo {amo} -o mine.cnf")));
    fs::metadata(scratch().join("mine.cnf")).unwrap().len() as f64 / 1e6
}

pub fn reading() {
    heading(
        "Checking a long list",
        &[
            "command and input",
            "file size (MB)",
            "speed (MB per CPU second)",
        ],
    );
    run(queensat("encode 13 -o thirteen.cnf"));
    for (mut writer, reader, what) in [
        (
            queensat("solve 15 --engine backtrack --format vector"),
            "check 15",
            "boards written as vectors",
        ),
        (
            queensat("solve 14 --engine backtrack"),
            "check 14",
            "boards drawn as grids",
        ),
        (
            program("clasp", "0 --configuration=frumpy thirteen.cnf"),
            "judge 13 --task all",
            "the models that clasp prints",
        ),
    ] {
        let path = scratch().join("list.txt");
        run_with(writer.stdout(fs::File::create(&path).unwrap()), |_| {});
        let megabytes = fs::metadata(path).unwrap().len() as f64 / 1e6;
        let [cost] = side_by_side(5, [queensat(format!("{reader} list.txt"))]);
        assert_eq!(cost.code, 0);
        row([
            format!("`{reader}` on {what}"),
            format!("{megabytes:.0}"),
            format!("{:.0}", megabytes / cost.cpu),
        ]);
    }
}

/// `clauses` without those of the line through `squares`, which ends up with no constraint.
fn without_line(clauses: &Clauses, squares: &[i32], n: usize) -> Clauses {
    let is_square = |lit: &&i32| lit.unsigned_abs() as usize <= n * n;
    // A line's clauses follow each other, so they are the longest run that has no other square.
    let is_on_line = |clause: &Vec<i32>| {
        clause
            .iter()
            .filter(is_square)
            .all(|lit| squares.contains(&lit.abs()))
    };
    let runs = clauses.chunk_by(|a, b| is_on_line(a) == is_on_line(b));
    let line = runs
        .filter(|run| is_on_line(&run[0]))
        .max_by_key(|run| run.len())
        .unwrap();
    clauses
        .iter()
        .filter(|clause| !line.contains(clause))
        .cloned()
        .collect()
}
