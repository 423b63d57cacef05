//! The forms in which a solver under test may print its answer.

use std::time::Duration;

use itertools::Itertools;
use queensat::solver::{Case, Cnf, Fuzz, FuzzReport, Status, Tester};
use queensat::{Encoding, Error, Problem};

use crate::dpll;

/// Returns the text for a model, which is given as each variable with its value.
type Printer = fn(&[(i32, bool)]) -> String;

/// Each style has a text for a model, and a text for "unsatisfiable".
#[rustfmt::skip]
const STYLES_WITH_MODELS: [(Printer, &str); 33] = [
    (|model| format!("s SATISFIABLE\nv {} 0\n", literals(model, " ")), "s UNSATISFIABLE\n"),
    (|model| format!("s SATISFIABLE\nv {}", literals(model, " ")), "s UNSATISFIABLE"),
    (|model| format!("SAT\n[{}]", literals(model, ", ")), "UNSAT"),
    (|model| format!("sat\r\n{} 0\r\n", literals(model, " ")), "unsat\r\n"),
    (|model| format!("SAT\n{:?}\n", variables_with(model, true)), "UNSAT\n"),
    (|model| format!("SAT\n{{{}}}\n", each(model, ", ", |v, x| format!("{v}: {}", python(x)))), "UNSAT\n"),
    (|model| format!("SAT\n{}\n", each(model, "\n", |v, x| format!("x{v}: {}", u8::from(x)))), "UNSAT\n"),
    (|model| format!("Satisfiable\n{}\n", each(model, "\n", |v, x| format!("var {v} -> {}", python(x)))), "Unsatisfiable\n"),
    (|model| format!("RESULT:SAT\nASSIGNMENT:{}\n", each(model, " ", |v, x| format!("{v}={x}"))), "RESULT:UNSAT\n"),
    (|model| format!("satisfiable\n{}\n", each(model, "\n", |v, x| format!("{v} is {x}"))), "not satisfiable\n"),
    (|model| format!("SAT\n{}\n", each(model, ", ", |v, x| format!("x[{}] = {}", v - 1, python(x)))), "UNSAT\n"),
    (|model| format!("{}\nSATISFIABLE\n", each(model, "\n", |v, x| format!("{v} {}", u8::from(x)))), "UNSATISFIABLE\n"),
    (|model| format!("SAT\n[{}]\n", bits(model, ", ")), "UNSAT\n"),
    (|model| format!("SAT\n{}\n", bits(model, "")), "UNSAT\n"),
    (|model| format!("s SATISFIABLE\nv {}\n", bits(model, " ")), "s UNSATISFIABLE\n"),
    (|model| format!("SAT\n[None, {}]\n", each(model, ", ", |_, x| python(x).into())), "UNSAT\n"),
    (|model| format!("s SATISFIABLE\nv {}\n", literals(model, "\nv ")), "s UNSATISFIABLE\n"),
    (|model| format!("s SATISFIABLE\nv {} 0\n", literals(model, " 0\nv ")), "s UNSATISFIABLE\n"),
    (|model| format!("The formula is satisfiable, and [{}] works. It took 3 steps.\n", literals(model, ", ")), "The answer is UNSAT.\n"),
    (|model| format!("My SAT solver 1.0\nDecisions: 7\nSatisfiable: True\nModel: {}\nTime: 0.01 s\n", literals(model, " ")), "My SAT solver 1.0\nDecisions: 7\nSatisfiable: False\n"),
    (|model| format!("SAT\nTrue: {:?}\nFalse: {:?}\n", variables_with(model, true), variables_with(model, false)), "UNSAT\n"),
    (|model| format!("\x1b[32mSAT\x1b[0m\n{}\n", each(model, " ", |v, x| format!("{}x{v}", if x { "" } else { "~" }))), "\x1b[31mUNSAT\x1b[0m\n"),
    (|model| format!("Trying 1 -2\nbranch is unsat, going back\nSAT\n{}\n", literals(model, " ")), "Trying 1 -2\nUNSAT\n"),
    (|model| format!("SAT\n{}\n12 decisions\n", literals(model, " ")), "UNSAT\n12 decisions\n"),
    (|model| format!("SAT ({},)\n", each(model, ", ", |_, x| python(x).into())), "UNSAT\n"),
    (|model| format!("SAT\n{}\n4\n", literals(model, " ")), "UNSAT\n4\n"),
    (|model| format!("SAT: {}\n", bits(model, " ")), "UNSAT\n"),
    (|model| format!("SAT\n{}\n{}\n", model.len(), literals(model, " ")), "UNSAT\n"),
    (|model| format!("1 2\ns SATISFIABLE\nv {} 0\n", literals(model, " ")), "1 2\ns UNSATISFIABLE\n"),
    (|model| format!("SAT\n{}\n", each(model, " ", |v, x| format!("{}x{v}", if x { "" } else { "¬" }))), "UNSAT\n"),
    (|model| format!("SAT\n{}\n", each(model, " ", |v, x| (if x { v } else { 0 }).to_string())), "UNSAT\n"),
    (|model| format!("{{\"sat\": true, \"model\": [{}]}}", literals(model, ", ")), "{\"sat\": false, \"model\": []}"),
    (|model| format!("[{}]\n", literals(model, ", ")), "UNSAT\n"),
];

const STYLES_WITHOUT_MODELS: [(&str, &str); 13] = [
    ("s SATISFIABLE\n", "s UNSATISFIABLE\n"),
    ("sat", "unsat"),
    ("Satisfiable\n", "Unsatisfiable\n"),
    ("The answer is SAT.\n", "The answer is UNSAT.\n"),
    ("satisfiable\n", "not satisfiable\n"),
    ("RESULT:SAT\n", "RESULT:UNSAT\n"),
    (
        "Satisfiable: True (0.01 s)\n",
        "Satisfiable: False (0.01 s)\n",
    ),
    (
        "Is the formula satisfiable?\nYes\n",
        "Is the formula satisfiable?\nNo\n",
    ),
    (
        "Found a satisfiable assignment\n",
        "Could not find a satisfiable assignment\n",
    ),
    ("[[1, 2], [-3, 4]]\nSAT\n", "[[1, 2], [-3, 4]]\nUNSAT\n"),
    (
        "x1 = True\nx2 = False\nx3 = False\nSAT\n",
        "x1 = True\nUNSAT\n",
    ),
    ("SAT\nResult stats: 6 3\n", "UNSAT\n"),
    ("Decided 1 2\nSAT after 3 steps\n", "UNSAT after 2 steps\n"),
];

fn each(model: &[(i32, bool)], gap: &str, item: fn(i32, bool) -> String) -> String {
    let mut items = model.iter().map(|&(variable, value)| item(variable, value));
    items.join(gap)
}

fn literals(model: &[(i32, bool)], gap: &str) -> String {
    each(model, gap, |variable, value| {
        (if value { variable } else { -variable }).to_string()
    })
}

fn bits(model: &[(i32, bool)], gap: &str) -> String {
    each(model, gap, |_, value| u8::from(value).to_string())
}

fn variables_with(model: &[(i32, bool)], wanted: bool) -> Vec<i32> {
    let chosen = model.iter().filter(|&&(_, value)| value == wanted);
    chosen.map(|&(variable, _)| variable).collect()
}

fn python(value: bool) -> &'static str {
    if value { "True" } else { "False" }
}

/// A correct solver that prints its models with `print`.
fn tester<'a>(print: impl Fn(&[(i32, bool)]) -> String + 'a, unsatisfiable: &'a str) -> Tester<'a> {
    Tester::closure(move |cnf: &Cnf| {
        if cnf.variables() > dpll::MOST_VARIABLES {
            return "UNKNOWN\n".into();
        }
        let Some(true_literals) = dpll::solve(cnf, None) else {
            return unsatisfiable.into();
        };

        let variables = 1..=cnf.variables() as i32;
        let model = variables.map(|variable| (variable, true_literals.contains(&variable)));
        print(&model.collect_vec())
    })
}

fn fuzz(tester: &Tester) -> Result<FuzzReport, Error> {
    tester.fuzz(Fuzz::for_time(Duration::MAX).cases(120))
}

#[test]
fn a_correct_solver_passes_in_each_style_and_its_models_are_checked() {
    for (print, unsatisfiable) in STYLES_WITH_MODELS {
        let example = print(&[(1, false), (2, true), (3, true)]);
        let report = fuzz(&tester(print, unsatisfiable)).expect(&example);

        assert!(report.failure.is_none(), "{example}\n{report}");
        assert!(
            report.satisfiable > 40 && report.unsatisfiable > 30,
            "{example}\n{report}"
        );
        assert_eq!(report.without_model, 0, "{example}");
    }
}

#[test]
fn a_false_model_is_found_in_each_style() {
    for (print, unsatisfiable) in STYLES_WITH_MODELS {
        // The first mistake is in every model, and the second only in long ones.
        for wrong_variable in [1, 9] {
            let with_mistake = |model: &[(i32, bool)]| {
                let flip = |&(variable, value)| (variable, value != (variable == wrong_variable));
                print(&model.iter().map(flip).collect_vec())
            };
            let example = print(&[(1, false), (2, true), (3, true)]);
            let report = fuzz(&tester(with_mistake, unsatisfiable)).expect(&example);

            let failure = report.failure.expect(&example);
            assert_eq!(failure.attempt.status, Status::Wrong, "{example}");
            assert!(
                failure.attempt.reason.contains("does not satisfy"),
                "{example}"
            );
        }
    }
}

#[test]
fn a_model_that_is_always_garbled_is_still_checked() {
    let printers: [Printer; 5] = [
        |_| "s SATISFIABLE\nv 1\n".into(),
        |model| {
            format!(
                "SAT\n{}\n",
                each(model, " ", |v, x| (if x { v + 1 } else { -v - 1 })
                    .to_string())
            )
        },
        |model| {
            format!(
                "SAT\n{}\n",
                each(model, " ", |v, x| (if x { v - 1 } else { 1 - v })
                    .to_string())
            )
        },
        |model| {
            format!(
                "SAT\nModel: {}\n",
                each(model, " ", |v, _| format!("{v} -{v}"))
            )
        },
        |model| {
            format!(
                "SAT\nValues: {}\n",
                each(model, " ", |v, x| format!("{v}={}", !x))
            )
        },
    ];

    for print in printers {
        let report = fuzz(&tester(print, "UNSAT\n")).unwrap();
        assert_eq!(report.failure.unwrap().attempt.status, Status::Wrong);
    }
}

#[test]
fn a_solver_without_models_is_judged_on_its_verdicts() {
    for (satisfiable, unsatisfiable) in STYLES_WITHOUT_MODELS {
        let report = fuzz(&tester(|_| satisfiable.into(), unsatisfiable)).expect(satisfiable);
        assert!(report.failure.is_none(), "{satisfiable}\n{report}");
        assert_eq!(report.without_model, report.satisfiable, "{satisfiable}");
        assert!(
            report
                .to_string()
                .contains("only its verdicts were checked")
        );

        let swapped = fuzz(&tester(|_| unsatisfiable.into(), satisfiable)).expect(satisfiable);
        assert_eq!(swapped.failure.unwrap().attempt.status, Status::Wrong);
    }
}

#[test]
fn a_solver_that_has_printed_a_model_must_always_print_one() {
    let print = |model: &[(i32, bool)]| match model.len() {
        ..=8 => format!("SAT\n{}\n", literals(model, " ")),
        _ => "SAT\n".into(),
    };

    let failure = fuzz(&tester(print, "UNSAT\n")).unwrap().failure.unwrap();
    assert!(failure.attempt.reason.contains("prints no model"));
    assert_eq!(failure.formula.variables(), 9);
}

#[test]
fn output_that_is_not_understood_is_an_error_and_not_a_bug() {
    let styles: [(Printer, &str, &str); 6] = [
        (
            |_| "Satisfiable: sure\n".into(),
            "Satisfiable: never\n",
            "\"Satisfiable: sure\"",
        ),
        (
            |_| "satisfiable? oui\n".into(),
            "satisfiable? nein\n",
            "\"satisfiable? oui\"",
        ),
        (|_| "YES\n".into(), "NO\n", "\"YES\""),
        (|_| "SAT\n".into(), "Impossible!\n", "\"Impossible!\""),
        (|_| "SAT\nUNSAT\n".into(), "UNSAT\n", "\"SAT | UNSAT\""),
        (
            |_| "A SAT solver\nyes\n".into(),
            "A SAT solver\nno\n",
            "\"A SAT solver | yes\"",
        ),
    ];

    for (print, unsatisfiable, quote) in styles {
        let message = fuzz(&tester(print, unsatisfiable)).unwrap_err().to_string();
        assert!(message.contains(quote), "{message}");
        assert!(message.contains("A form that works"), "{message}");
    }
}

#[test]
fn the_model_of_a_board_is_read_in_each_style() {
    let case = Case::new(Problem::new(5).unwrap(), Encoding::new());
    for (print, unsatisfiable) in STYLES_WITH_MODELS {
        let attempt = tester(print, unsatisfiable).attempt(&case).unwrap();
        assert_eq!(attempt.status, Status::Right, "{attempt:?}");
    }
}
