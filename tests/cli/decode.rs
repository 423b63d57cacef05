//! `queensat decode`, which turns the output of a SAT solver into boards.

use itertools::Itertools;

use crate::support::binary::{assert_each_is_refused, feed};

/// The literals of all squares for the board with these `columns`, which count from 1.
fn literals(columns: &[usize]) -> String {
    let n = columns.len();
    let mut literals = Vec::new();
    for (row, &queen) in columns.iter().enumerate() {
        for column in 1..=n {
            let variable = (row * n + column) as i32;
            literals.push(if column == queen { variable } else { -variable });
        }
    }
    literals.iter().join(" ")
}

/// `text` with the two models of n=4 in place of `{A}` and `{B}`, and a wrong one for `{W}`.
fn with_models(text: &str) -> String {
    text.replace("{A}", &literals(&[2, 4, 1, 3]))
        .replace("{B}", &literals(&[3, 1, 4, 2]))
        .replace("{W}", &literals(&[1, 2, 3, 4]))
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
            "does not say that its list is complete",
        ),
        ("s UNSATISFIABLE\nv {A} 0\n", 3, one, "contradicts itself"),
        ("[2, 8, 9, 15]\n[3, 5,\n 12, 14]", 0, both, ""),
        (
            "{\n\"Input\": [\"f\"],\n\"Call\": [{\"Witnesses\": [{\"Value\": [\n2, 8, 9, 15\n]}",
            3,
            one,
            "middle of a model",
        ),
        ("[2, 8, 9, 1", 3, "", "middle of a model"),
        ("s mc 2\n", 3, "", "prints no model"),
        (
            "s SATISFIABLE\nv 1 8 15 17 24 0\n",
            2,
            "",
            "a board of size 5",
        ),
        (
            "s UNSATISFIABLE\n",
            1,
            "",
            "the solver says that there is no solution",
        ),
        (
            "UNSAT\n",
            1,
            "",
            "the solver says that there is no solution",
        ),
        (
            "s SOLUTIONS 0\n",
            1,
            "",
            "the solver says that there is no solution",
        ),
        (
            "s SATISFIABLE\nv {W} 0\ns SATISFIABLE\nv {A} 0\n",
            1,
            one,
            "model 1 is wrong: the queens on (1,1) and (2,2)",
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
            "minisat formula.cnf result",
        ),
        ("s SATISFIABLE\nc Models : 2\n", 3, "", "prints no model"),
        ("p cnf 16 84\n", 2, "", "this is a formula"),
        (
            "Dear diary\n",
            2,
            "",
            "does not look like the output of a SAT solver",
        ),
        ("s SATISFIABLE\nv 1 two 0\n", 2, "", "line 2"),
    ] {
        let ran = feed("decode 4 --format vector", with_models(output))
            .exits(code)
            .says(message);
        assert_eq!(ran.out, boards, "{output}");
    }
}

#[test]
fn output_cut_inside_a_model_keeps_the_boards_before_it() {
    let output =
        with_models("s SATISFIABLE\nv {A} 0\ns SATISFIABLE\nv {B} 0").replace(" -8 ", "\nv -8 ");
    let first_cut = output.rfind("\ns ").unwrap() + 2;

    for cut in first_cut..output.len() {
        let boards = feed("decode 4 --format json", &output[..cut])
            .exits(3)
            .json();
        assert_eq!(boards.as_array().unwrap().len(), 1, "{cut}");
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
fn bad_usage_is_refused_with_its_cause() {
    assert_each_is_refused(&[
        ("decode 1001", "at most 1000"),
        ("decode -", "cannot both be read from standard input"),
    ]);
}
