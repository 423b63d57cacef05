//! Where a result goes: `-o` with files and links, full disks and closed pipes.

use std::fs;
use std::os::unix::fs::{PermissionsExt, symlink};
use std::process::Stdio;

use crate::support::binary::Sandbox;

#[test]
fn a_file_is_replaced_through_its_link_and_keeps_its_mode() {
    let sandbox = Sandbox::new();
    sandbox.write("real", "old");
    fs::set_permissions(sandbox.path("real"), fs::Permissions::from_mode(0o640)).unwrap();
    symlink("real", sandbox.path("link")).unwrap();

    assert_eq!(sandbox.run("count 8 -o link").ok(), "");

    assert_eq!(sandbox.read("real"), "92\n");
    let permissions = fs::metadata(sandbox.path("real")).unwrap().permissions();
    assert_eq!(permissions.mode() & 0o777, 0o640);
}

#[test]
fn a_dangling_link_is_followed() {
    let sandbox = Sandbox::new();
    symlink("real", sandbox.path("link")).unwrap();
    sandbox.run("count 8 -o link").exits(0);
    assert!(sandbox.read("real") == "92\n" && sandbox.path("link").is_symlink());
}

#[test]
fn an_inherited_descriptor_is_written_where_it_stands() {
    for (name, number) in [
        ("/dev/stdout", 1),
        ("/dev/stderr", 2),
        ("/dev/fd/7", 7),
        ("link", 2),
    ] {
        let sandbox = Sandbox::new();
        symlink("/dev/stderr", sandbox.path("link")).unwrap();
        let script = format!(
            "{{ echo a >&{number}; queensat count 8 -o {name}; echo b >&{number}; }} {number}> log"
        );
        sandbox.shell(&script).exits(0);
        assert_eq!(sandbox.read("log"), "a\n92\nb\n", "{name}");
    }
}

#[test]
fn no_output_replaces_an_input_under_any_name() {
    let sandbox = Sandbox::new();
    sandbox.write("problem", "4/4/4/4\n");
    sandbox.write("list.partial", "2 4 1 3\n");
    sandbox
        .shell(
            "queensat count 12 --journal a; ln a hard; ln -s a soft; ln -s new dangling; mkdir c",
        )
        .exits(0);
    sandbox.shell("cp problem c/formula.cnf").exits(0);
    let contents = || {
        sandbox
            .shell("ls -A . c; cat a problem list.partial c/formula.cnf")
            .out
    };
    let before = contents();
    for command in [
        "count 12 --journal a -o a",
        "count 12 --journal soft -o hard",
        "count 12 --journal a >> a",
        "count 12 --journal new -o c/../dangling",
        "merge hard -o soft",
        "solve problem -o ./problem",
        "encode - -o problem < problem",
        "decode 4 problem -o problem",
        "check 4 list.partial -o list.partial",
        "check 4 list.partial -o list",
        "prove c/formula.cnf -o c",
    ] {
        sandbox
            .shell(&format!("queensat {command}"))
            .refuses("is the same file as the input");
        assert_eq!(contents(), before, "{command}");
    }
}

#[test]
fn a_full_disk_is_an_error_that_leaves_the_old_file() {
    for command in ["solve 10", "encode 30", "find 500"] {
        let sandbox = Sandbox::new();
        sandbox.write("file", "old");

        sandbox
            .shell(&format!("ulimit -f 4; queensat {command} -o file"))
            .refuses("cannot write file");

        assert_eq!(sandbox.read("file"), "old");
        assert_eq!(sandbox.file_count(), 1);
    }
}

#[cfg(target_os = "linux")]
#[test]
fn even_a_short_result_notices_a_full_disk() {
    for command in [
        "solve 4",
        "count 8",
        "find 3",
        "encode 1",
        "check 3",
        "crosscheck 4",
        "completions bash",
    ] {
        Sandbox::new()
            .shell(&format!("queensat {command} > /dev/full"))
            .refuses("cannot write standard output");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_failed_write_is_reported_after_a_stop() {
    for command in [
        "count 22 --json",
        "solve 22 --sort --shard 1/2 --format json",
        "judge 24 --task count --json",
    ] {
        Sandbox::new()
            .feed(&format!("{command} --timeout 0.3 -o /dev/full"), "s 1\n")
            .exits(2)
            .says("cannot write /dev/full");
    }
}

#[test]
fn a_closed_pipe_is_no_error_and_hides_no_verdict() {
    let sandbox = Sandbox::new();
    sandbox.write("wrong", "1 2 3 4\n".repeat(10_000));
    sandbox.write("models", "s SATISFIABLE\nv 1 0\ns SATISFIABLE\nv -1 0\n");
    for (arguments, code) in [
        ("solve 20", 0),
        ("encode 300", 0),
        ("count 8", 0),
        ("find 3", 1),
        ("check 4 wrong", 1),
        ("decode 1 models", 1),
    ] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let ended = sandbox
            .command(arguments)
            .stdout(writer)
            .stderr(Stdio::piped())
            .output()
            .unwrap();
        assert_eq!(ended.status.code(), Some(code), "{arguments}");
        assert!(code == 1 || ended.stderr.is_empty(), "{arguments}");
    }
}

#[test]
fn a_name_that_promises_another_format_gets_a_warning_and_the_same_contents() {
    let sandbox = Sandbox::new();
    for (command, name, advice) in [
        ("find 4", "b.svg", "--format svg"),
        ("find 4 -q", "b.SVG", "--format svg"),
        ("solve 4 --format vector", "b.json", "--format json"),
        ("solve 4 --format svg", "b.png", "ends in .svg"),
        ("count 4..5", "c.json", "--json"),
        ("encode 4", "f.cnf.gz", "does not compress"),
    ] {
        sandbox
            .run(&format!("{command} -o {name}"))
            .exits(0)
            .says(&format!("warning: {name}"))
            .says(advice);
        assert_eq!(sandbox.read(name), sandbox.run(command).ok());
    }

    for command in [
        "find 4 --format svg -o b.svg",
        "solve 4 -o b.txt",
        "solve 4 -o boards",
        "count 4 --json -o c.json",
        "encode 4 -o f.cnf",
    ] {
        assert_eq!(sandbox.run(command).exits(0).err, "");
    }
}
