//! The standard traits that Rust programmers expect of the public types.

use queensat::solver::{Decoded, Decoder, judge};
use queensat::{Control, Encoding, Problem, Task};

#[test]
fn a_decoder_goes_on_after_a_wrong_model_and_ends_after_an_error() {
    let problem = Problem::new(4).unwrap();
    let output = "v 1 2 3 4 0\nv 2 8 9 15 0\nv 1 x 0\nv 3 5 12 14 0\n";
    let decoder = Decoder::new(&problem, None, output.as_bytes()).unwrap();

    let steps: Vec<_> = decoder.collect();
    assert!(
        matches!(
            steps[..],
            [Ok(Decoded::Wrong(_)), Ok(Decoded::Solution(_)), Err(_)]
        ),
        "{steps:?}"
    );
}

#[test]
fn a_verdict_is_displayed_with_its_result_first() {
    let problem = Problem::new(4).unwrap();
    for (output, start) in [
        ("s SATISFIABLE\nv 2 8 9 15 0\n", "correct: "),
        (
            "s UNSATISFIABLE\n",
            "wrong: the solver says that the formula is unsatisfiable",
        ),
        ("s UNKNOWN\n", "unknown: the solver gave up"),
    ] {
        let verdict = judge(
            &problem,
            Encoding::new(),
            Task::One,
            output.as_bytes(),
            &Control::new(),
        );
        let text = verdict.unwrap().to_string();
        assert!(text.starts_with(start), "{text}");
    }
}
