//! `check --run`: how it runs a program, what it reads of the output, and how it ends the program.

use crate::support::binary::{Ran, Sandbox, run};

/// Runs `check` with `arguments` on a program whose text is the shell `script`.
fn check(arguments: &str, script: &str) -> Ran {
    let sandbox = Sandbox::new();
    sandbox.write("mine.sh", script);
    sandbox.shell(&format!("queensat check {arguments} --run 'sh mine.sh'"))
}

#[test]
fn a_program_is_checked_at_each_size() {
    let sandbox = Sandbox::new();
    // Here the script gets the size as its argument.
    let check = |arguments: &str, script: &str| {
        sandbox.write("mine.sh", script);
        sandbox.shell(&format!(
            "queensat check {arguments} --run 'sh mine.sh {{n}}'"
        ))
    };

    check("1..6 --all", "queensat solve $1")
        .exits(0)
        .prints("6 sizes: 6 ok");
    check("1..6", "queensat encode $1 --amo product").exits(0);
    check("1..6 --all", "queensat solve $1 --limit 4")
        .exits(1)
        .prints("n=4: ok")
        .prints("Details for n=5, the first size with a wrong answer:\nmissing solution: ");
    check("2..3 --count", "echo oops >&2; exit 7")
        .exits(1)
        .prints("n=2: crashed: the program exited with code 7. Its error output ends with: oops");
    check("4..5 --run-timeout 0.2", "sleep 100")
        .exits(3)
        .prints("n=4: timed out")
        .prints("n=5: skipped: the program did not finish at n=4");
    check("4..5 --count --json", "echo many")
        .exits(2)
        .prints("\"n\":5,\"ok\":false");

    // Without `{n}` in the command, the size goes to standard input.
    sandbox
        .shell("queensat check 1..8 --count --run 'xargs queensat count'")
        .exits(0);

    run("check 4..5").refuses("--run");
}

#[test]
fn a_program_that_ends_normally_without_a_board_has_listed_none() {
    for (prompt, none) in [
        ("How large is the board? ", ""),
        (
            "Enter the number of queens (1-20): ",
            "Solution does not exist",
        ),
        ("Größe: ", "Es gibt keine Lösung für $n Damen."),
        ("Размер доски: ", "Решение не найдено."),
        ("请输入皇后的个数：", "无解"),
        ("n = ", "Error: n must be at least 4"),
        ("", "-1"),
    ] {
        let script = format!(
            "printf '{prompt}'; read n; echo
             case $n in 2|3) echo \"{none}\";; *) queensat solve $n;; esac"
        );
        check("1..5 --all", &script)
            .exits(0)
            .prints("5 sizes: 5 ok");
        check("4 --all", &format!("n=4; echo \"{prompt}{none}\"")).exits(1);
    }
}

#[test]
fn boards_in_an_unknown_format_are_not_taken_for_an_empty_list() {
    let sentences = "for c in 2 4 1 3; do echo The next queen is in column $c; done";
    check("4", sentences).refuses("found no board");
    check(
        "4",
        "echo Row 1 col 2, row 2 col 4, row 3 col 1, row 4 col 3",
    )
    .exits(2);
    check("1", "echo K").refuses("found no board");
    check("3", "printf 'K + +\\n+ + K\\n+ K +\\n'").exits(2);
    check(
        "2",
        "echo Queen 1 is in column 1; echo Queen 2 is in column 2",
    )
    .exits(2);
    check("4", "echo Found 2 solutions").refuses("--count");
    check("1", "echo Solution 1:; echo '🔴'").refuses("found no board");
}

#[test]
fn the_board_of_size_one_may_follow_a_prompt() {
    for board in ["Enter the value of n: 1", "Enter n\\nThe solution is:\\n1"] {
        check("1 --all", &format!("printf '{board}\\n'")).exits(0);
    }
    for no_board in ["Enter n: Total: 1", "Enter n: You entered: 1", "n = 1"] {
        check("1 --all", &format!("echo '{no_board}'")).exits(2);
    }
    check("1 --all", "echo Enter n: 1; echo No solution").exits(1);
}

#[test]
fn a_correct_output_with_a_wrong_exit_code_names_the_option() {
    let script = "queensat solve $(cat); exit 3";
    check("3..4 --all", script)
        .exits(1)
        .prints("n=3: crashed: the output is correct, but the program exited with code 3")
        .prints("n=4: crashed: the output is correct")
        .prints("--ignore-exit-code");
    check("3..4 --all --ignore-exit-code", script).exits(0);

    for (size, script) in [
        (4, "echo 1 2 3 4; exit 3"),
        (3, "echo SyntaxError >&2; exit 1"),
        (3, "echo cannot open the module >&2; exit 1"),
    ] {
        let ran = check(&size.to_string(), script).exits(1);
        assert!(
            ran.out.starts_with("crashed: the program exited"),
            "{ran:?}"
        );
    }

    check("4 --ignore-exit-code", "echo 1 2 3 4; exit 3")
        .exits(1)
        .prints("failed");
    check("4 --ignore-exit-code", "echo 2 4 1 3; kill -SEGV $$")
        .exits(1)
        .prints("crashed");
}

#[test]
fn a_program_that_always_gives_one_answer_does_not_pass_by_accident() {
    for (options, script, remark) in [
        (
            "--all",
            "solve() { echo 2 4 1 3; }",
            "printed nothing at any size",
        ),
        (
            "--all",
            "echo No solution",
            "printed the same output for every size",
        ),
        (
            "--count",
            "echo 0",
            "printed the same output for every size",
        ),
        (
            "--all",
            "echo No solution for n=$(cat)",
            "found no solution at any size",
        ),
        (
            "--formula",
            "echo p cnf 16 2; echo 1 0 -1 0",
            "the same output",
        ),
    ] {
        check(&format!("2..4 {options}"), script)
            .exits(1)
            .prints("n=2: undecided")
            .prints("n=3: undecided")
            .prints("n=4: failed")
            .prints(remark);

        // Without a size that has a solution, nothing speaks against the program.
        check(&format!("2..3 {options}"), script)
            .exits(0)
            .prints(remark);
    }

    // Neither a hang nor a crash shows that the program can find a solution.
    for ending in ["sleep 1000", "kill -SEGV $$"] {
        check(
            "3..4 --run-timeout 2",
            &format!("[ $(cat) = 3 ] || {ending}"),
        )
        .prints("n=3: undecided")
        .prints("printed nothing");
    }

    check("4..6 --count", "echo 10")
        .exits(1)
        .prints("n=5: ok")
        .prints("the same output");
    check("4 --count", "true").exits(2).says("printed nothing");
}

#[test]
fn sizes_may_be_given_as_a_list() {
    let ran = check("6,4,7..8,4 --count", "queensat count $(cat)").exits(0);
    let sizes: Vec<&str> = ran.out.lines().map(|line| &line[..3]).collect();
    assert_eq!(sizes, ["n=4", "n=6", "n=7", "n=8", "4 s"]);

    assert_eq!(
        run("count 4,6").ok(),
        run("count 4..6").ok().replace("5 10\n", "")
    );
    run("crosscheck 4,6").exits(0);
    run("count 4,").refuses("like 4,6,8");
    run("solve 4,6").refuses("one board size");
}

#[test]
fn a_pipe_in_the_command_gets_a_warning() {
    Sandbox::new()
        .shell("queensat check 4 --run 'echo {n} | cat'")
        .says("without a shell");
}

#[test]
fn a_program_is_graded_on_what_a_pipe_would_deliver() {
    check("4", "echo 1 2 3 4; echo 2 4 1 3 > /dev/stdout").exits(1);
    check(
        "4 --all",
        "echo 2 4 1 3 > /dev/stdout; echo 3 1 4 2 > /dev/stdout",
    )
    .exits(0);
    check("4", "echo first >&2; echo second > /dev/stderr; exit 1").prints("first | second");

    // A child may print after the program itself has ended.
    check("4", "(sleep 0.3; echo 1 2 3 4) & echo 2 4 1 3").exits(1);
    check("4 --all", "(sleep 0.3; echo 3 1 4 2) & echo 2 4 1 3").exits(0);

    // More than a pipe holds, on both streams.
    check("11 --all", "queensat solve 11 | tee /dev/stderr").exits(0);
}

#[test]
fn the_time_limit_holds_when_a_child_keeps_the_output_open() {
    check("4 --run-timeout 0.3", "sleep 1000 & echo 2 4 1 3; wait")
        .exits(3)
        .prints("timed out");
    check("4 --run-timeout 2", "sleep 1000 & echo 2 4 1 3").exits(0);
    check(
        "4 --run-timeout 1000",
        "sleep 1000 > /dev/null & echo 2 4 1 3",
    )
    .exits(0);
    check("4 --run-timeout 1000", "sleep 1000 & kill -SEGV $$")
        .exits(1)
        .prints("crashed");
}

#[test]
fn a_size_past_a_limit_is_refused_before_any_run() {
    for arguments in [
        "1001 --all",
        "999..1001 --unique",
        "4..1001 --count",
        "1001 --formula",
    ] {
        let sandbox = Sandbox::new();
        sandbox
            .shell(&format!("queensat check {arguments} --run 'touch started'"))
            .refuses("at most 1000");
        assert!(!sandbox.path("started").exists());
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_program_and_its_children_end_with_queensat() {
    use std::fs::read_to_string;
    use std::process::{Command, Stdio};

    use crate::support::binary::BINARY;

    for (signal, code) in [("QUIT", Some(131)), ("KILL", None)] {
        let sandbox = Sandbox::new();
        sandbox.write(
            "mine.sh",
            "env -i sleep 1000 & child=$!; setsid sleep 1000 & echo $$ $child $! > new; mv new ids; wait",
        );
        let mut queensat = Command::new("env")
            .args([
                "--default-signal",
                BINARY,
                "check",
                "4",
                "--run",
                "sh mine.sh",
            ])
            .current_dir(sandbox.path(""))
            .env("TMPDIR", sandbox.path(""))
            .stderr(Stdio::null())
            .spawn()
            .unwrap();

        wait_until(|| sandbox.path("ids").exists());
        sandbox
            .shell(&format!("kill -{signal} {}", queensat.id()))
            .exits(0);
        assert_eq!(queensat.wait().unwrap().code(), code);

        for id in sandbox.read("ids").split_whitespace() {
            // A process that has ended has no command line, even before it is reaped.
            wait_until(|| {
                read_to_string(format!("/proc/{id}/cmdline"))
                    .unwrap_or_default()
                    .is_empty()
            });
        }
    }
}

/// Waits until `condition` holds. The time limit only keeps a failure from blocking the suite.
#[cfg(target_os = "linux")]
#[track_caller]
fn wait_until(condition: impl Fn() -> bool) {
    use std::time::{Duration, Instant};

    let began = Instant::now();
    while !condition() {
        assert!(began.elapsed() < Duration::from_secs(60));
        std::thread::sleep(Duration::from_millis(10));
    }
}
