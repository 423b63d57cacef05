//! `encode`, `decode` and `prove`, without an outside solver.

use itertools::Itertools;

use crate::support::binary::{Sandbox, feed, run};

/// The literals of the board with these columns, from 1.
fn literals(columns: &[i32]) -> String {
    let n = columns.len() as i32;
    (0..n * n)
        .map(|place| {
            if columns[(place / n) as usize] == place % n + 1 {
                place + 1
            } else {
                -place - 1
            }
        })
        .join(" ")
}

/// `text` with `A` and `B` standing for the models of n=4, and `W` for a wrong one.
fn with_models(text: &str) -> String {
    let models = [
        ("{A}", [2, 4, 1, 3]),
        ("{B}", [3, 1, 4, 2]),
        ("{W}", [1, 2, 3, 4]),
    ];
    models
        .iter()
        .fold(text.to_owned(), |text, (name, columns)| {
            text.replace(name, &literals(columns))
        })
}

#[test]
fn the_header_is_exact_and_every_variable_occurs() {
    for (amo, n) in ["pairwise", "sequential", "commander", "product", "binary"]
        .into_iter()
        .cartesian_product([1, 2, 5, 9, 17])
    {
        let ran = run(&format!("encode {n} --amo {amo} --queen 1,1 --stats"));
        let clauses = ran
            .out
            .lines()
            .filter(|line| !line.starts_with(['c', 'p']))
            .collect_vec();
        let literals = clauses
            .iter()
            .flat_map(|line| line.strip_suffix(" 0").unwrap().split(' '))
            .collect_vec();
        let variables = literals
            .iter()
            .map(|lit| lit.parse::<i32>().unwrap().abs())
            .sorted()
            .dedup()
            .collect_vec();
        assert!(variables.iter().copied().eq(1..=variables.len() as i32));
        let header = format!("\np cnf {} {}\n", variables.len(), clauses.len());
        let stats = format!("literals: {}", literals.len());
        ran.prints(&header).says(&stats);
    }
}

#[test]
fn the_pairwise_formula_has_the_textbook_size() {
    run("encode 8 --amo pairwise")
        .prints("p cnf 64 744\n")
        .prints("c expected models: 92")
        .prints("r*8 + c + 1");
    run("encode 8 --amo pairwise --no-implied").prints("p cnf 64 736\n");
}

#[test]
fn givens_and_blocks_are_unit_clauses() {
    let formula = run("encode 4 --queen 2,3 --block 4,1").ok();
    assert!(
        formula.ends_with("\n7 0\n-13 0\n") && !formula.contains("expected models"),
        "{formula}"
    );
}

#[test]
fn each_solvers_habits_are_understood() {
    let one = "2 4 1 3\n";
    let both = "2 4 1 3\n3 1 4 2\n";
    for (output, code, boards, message) in [
        ("c banner\ns SATISFIABLE\nv {A}\nv 0\nc done\n", 0, one, ""),
        ("SAT\n{A} 0\n", 0, one, ""),
        ("s SATISFIABLE\r\nv {A} \r\n", 0, one, ""),
        (
            "c Answer: 1\nv {A} 0\ns SATISFIABLE\nc Models : 1+\n",
            0,
            one,
            "",
        ),
        (
            "c Answer: 1\nv {A} 0\nc Answer: 2\nv {B} 0\ns SATISFIABLE\nc Models : 2\n",
            0,
            both,
            "",
        ),
        (
            "s SATISFIABLE\nv {A} 0\ns SATISFIABLE\nv {B} 0\ns SOLUTIONS 2\n",
            0,
            both,
            "",
        ),
        (
            "s SATISFIABLE\nv {A} 0\ns SATISFIABLE\nv {B} 0\ns UNSATISFIABLE\n",
            0,
            both,
            "",
        ),
        ("s SATISFIABLE\rv {A} 0\r", 0, one, ""),
        ("s SATISFIABLE\nv 15 2 8 9 0\n", 0, one, ""),
        (
            "v {A} 0\nv {B} 0\ns SATISFIABLE\n",
            0,
            both,
            "does not say that its list is whole",
        ),
        ("s UNSATISFIABLE\nv {A} 0\n", 3, one, "contradicts itself"),
        ("[2, 8, 9, 15]\n[3, 5,\n 12, 14]", 0, both, ""),
        (
            "{\n\"Input\": [\"f\"],\n\"Call\": [{\"Witnesses\": [{\"Value\": [\n2, 8, 9, 15\n]}",
            3,
            one,
            "cut off",
        ),
        ("[2, 8, 9, 1", 3, "", "cut off"),
        ("s mc 2\n", 3, "", "printed no model"),
        (
            "s SATISFIABLE\nv 1 8 15 17 24 0\n",
            2,
            "",
            "a board of size 5",
        ),
        ("s UNSATISFIABLE\n", 1, "", "the solver claims"),
        ("UNSAT\n", 1, "", "the solver claims"),
        ("s SOLUTIONS 0\n", 1, "", "the solver claims"),
        (
            "s SATISFIABLE\nv {W} 0\ns SATISFIABLE\nv {A} 0\n",
            1,
            one,
            "model 1 is wrong: the queens on 1,1 and 2,2",
        ),
        (
            "s SATISFIABLE\nv -1 -2 -3 -4 -5 -6 -7 8 9 -10 -11 -12 -13 -14 15 -16 0\n",
            1,
            "",
            "row 1 has no queen",
        ),
        ("", 3, "", "no answer"),
        ("c started\n", 3, "", "no answer"),
        ("s UNKNOWN\n", 3, "", "gave up"),
        ("c UNKNOWN\n", 3, "", "gave up"),
        ("INDET\n", 3, "", "gave up"),
        ("timeout\n", 3, "", "gave up"),
        (
            "s SATISFIABLE\nv {A} 0\ns INDETERMINATE\n",
            3,
            one,
            "gave up",
        ),
        (
            "s SATISFIABLE\nv {A} 0\ns SATISFIABLE\n",
            3,
            one,
            "fewer models",
        ),
        (
            "c Answer: 1\nv {A} 0\n",
            3,
            one,
            "before the solver's verdict",
        ),
        (
            "c Answer: 1\nv {A} 0\ns SATISFIABLE\nc TIME LIMIT : 1\nc Models : 1+\n",
            3,
            one,
            "out of time",
        ),
        (
            "c Answer: 1\nv {A} 0\nc Answer: 2\nv {B} 0\ns SATISFIABLE\nc Models : 2+\n",
            3,
            both,
            "before the last model",
        ),
        (
            "| Number of variables: 16 |\nSATISFIABLE\n",
            3,
            "",
            "result file",
        ),
        ("s SATISFIABLE\nc Models : 2\n", 3, "", "printed no model"),
        ("p cnf 16 84\n", 2, "", "this is a formula"),
        ("Dear diary\n", 2, "", "not the output of a SAT solver"),
        ("s SATISFIABLE\nv 1 two 0\n", 2, "", "line 2"),
    ] {
        assert_eq!(
            feed("decode 4 --format vector", with_models(output))
                .exits(code)
                .says(message)
                .out,
            boards,
            "{output}"
        );
    }
}

#[test]
fn output_cut_inside_a_model_keeps_the_boards_before_it() {
    let output =
        with_models("s SATISFIABLE\nv {A} 0\ns SATISFIABLE\nv {B} 0").replace(" -8 ", "\nv -8 ");
    for cut in output.rfind("\ns ").unwrap() + 2..output.len() {
        assert_eq!(
            feed("decode 4 --format json", &output[..cut])
                .exits(3)
                .json()
                .as_array()
                .unwrap()
                .len(),
            1,
            "{cut}"
        );
    }
}

#[test]
fn a_model_of_another_size_is_not_misread() {
    let model = format!("s SATISFIABLE\nv {} 0\n", literals(&[1, 3, 5, 2, 4]));
    for n in [1, 4, 6] {
        feed(&format!("decode {n}"), model.clone()).refuses("a board of size 5");
    }
}

#[test]
fn a_certificate_has_the_solutions_their_blocking_clauses_and_the_empty_clause() {
    let sandbox = Sandbox::new();
    sandbox
        .run("prove 4 -o it's")
        .exits(0)
        .prints(r"rate 'it'\''s/formula.cnf'");
    assert_eq!(sandbox.read("it's/solutions.txt"), "2 4 1 3\n3 1 4 2\n");
    assert!(
        sandbox
            .read("it's/formula.cnf")
            .ends_with("\n-2 -8 -9 -15 0\n-3 -5 -12 -14 0\n")
    );
    let proof = sandbox.read("it's/proof.drat");
    assert!(proof.lines().last() == Some("0"));
    // Strict checkers reject varisat's deletions.
    sandbox.run("prove 8 --engine sat -o sat").exits(0);
    assert!(!sandbox.read("sat/proof.drat").contains('d'));
}

#[test]
fn a_new_certificate_leaves_no_old_proof() {
    let sandbox = Sandbox::new();
    sandbox.run("prove 4 -o c").exits(0);
    sandbox
        .run("prove 5 --proof-format lrat -o c")
        .exits(0)
        .prints("\nlrat-trim c/formula.cnf");
    assert!(!sandbox.path("c/proof.drat").exists());
    sandbox.run("prove 6 -o c --proof-output -").exits(0);
    assert!(!sandbox.path("c/proof.lrat").exists());
}

#[test]
fn the_default_encoding_follows_the_size() {
    run("encode 64")
        .exits(0)
        .prints("c at most one: pairwise\n");
    run("encode 65").exits(0).prints("c at most one: product\n");
}

#[test]
fn every_comment_is_short_and_comes_before_the_header() {
    let sandbox = Sandbox::new();
    sandbox
        .run("prove 120 --queen 1,1 --queen 2,2 -o c")
        .exits(0);
    for formula in [
        sandbox.run("encode 120").ok(),
        sandbox.read("c/formula.cnf"),
    ] {
        let (comments, clauses) = formula.split_once("\np cnf ").unwrap();
        assert!(
            comments
                .lines()
                .all(|line| line.starts_with("c ") && line.len() < 200)
        );
        assert!(comments.ends_with("\nc t mc") && !clauses.contains('c'));
    }
}

#[test]
fn a_projection_is_declared_in_one_dialect() {
    for (dialect, lines) in [
        ("show", "p cnf 4 10\nc p show 1 2 3 4 0\n"),
        ("ind", "c ind 1 2 3 4 0\np cnf 4 10\n"),
        ("clasp", "p cnf 4 10\nc project 1 2 3 4 0\n"),
    ] {
        run(&format!("encode 2 --projection {dialect}"))
            .prints(&format!("\nc t pmc\n{lines}1 2 0\n"));
    }
}

#[cfg(unix)]
#[test]
fn a_proof_streams_once_the_other_files_are_whole() {
    let sandbox = Sandbox::new();
    sandbox
        .run("prove 9 --proof-format lrat -o stored")
        .exits(0);
    let stream = "queensat prove 9 --proof-format lrat -q -o c --proof-output";
    sandbox
        .shell(&format!("{stream} - | cmp - stored/proof.lrat"))
        .exits(0);
    let reader = "{ cmp c/formula.cnf stored/formula.cnf && cmp - stored/proof.lrat; } < fifo";
    sandbox
        .shell(&format!("rm -r c; mkfifo fifo; {stream} fifo & {reader}"))
        .exits(0);
    assert!(!sandbox.path("c/proof.lrat").exists());
    sandbox
        .shell("{ queensat prove 12 -o d --proof-output -; echo $? >&2; } | true")
        .says("partial")
        .says("3\n");
    sandbox
        .run("prove 4 -o e --proof-output e/formula.cnf")
        .refuses("same file");
}
