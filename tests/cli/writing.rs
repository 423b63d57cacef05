//! Files, full disks and closed pipes.

use std::fs;
use std::os::unix::fs::{PermissionsExt, symlink};
use std::process::Stdio;

use crate::support::binary::Desk;

#[test]
fn a_file_is_replaced_through_its_link_and_keeps_its_mode() {
    let desk = Desk::new();
    desk.write("real", "old");
    fs::set_permissions(desk.path("real"), fs::Permissions::from_mode(0o640)).unwrap();
    symlink("real", desk.path("link")).unwrap();
    assert_eq!(desk.run("count 8 -o link").ok(), "");
    assert_eq!(desk.read("real"), "92\n");
    assert_eq!(fs::metadata(desk.path("real")).unwrap().permissions().mode() & 0o777, 0o640);
}

#[test]
fn a_full_disk_is_an_error_that_leaves_the_old_file() {
    for command in ["solve 10", "encode 30", "find 500"] {
        let desk = Desk::new();
        desk.write("file", "old");
        desk.shell(&format!("ulimit -f 4; queensat {command} -o file")).refuses("cannot write file");
        assert_eq!((desk.read("file"), fs::read_dir(desk.path("")).unwrap().count()), ("old".into(), 1));
    }
}

#[cfg(target_os = "linux")]
#[test]
fn even_a_short_result_notices_a_full_disk() {
    for command in ["solve 4", "count 8", "find 3", "encode 1", "check 3", "crosscheck 4", "completions bash"] {
        Desk::new().shell(&format!("queensat {command} > /dev/full")).refuses("cannot write standard output");
    }
}

#[test]
fn a_closed_pipe_is_no_error_and_hides_no_verdict() {
    let desk = Desk::new();
    desk.write("wrong", "1 2 3 4\n".repeat(10_000));
    desk.write("models", "s SATISFIABLE\nv 1 0\ns SATISFIABLE\nv -1 0\n");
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
        let ended = desk.command(arguments).stdout(writer).stderr(Stdio::piped()).output().unwrap();
        assert_eq!(ended.status.code(), Some(code), "{arguments}");
        assert!(code == 1 || ended.stderr.is_empty(), "{arguments}");
    }
}
