//! Fixed texts, each with the boards that it holds or the error that it must give.

use itertools::Itertools;
use queensat::read::InputFormat;

use super::helpers::read;
use super::styles::rows;
use crate::oracle::Board;

#[test]
fn a_header_may_have_any_names_and_lines_may_be_numbered() {
    for text in [
        "a1,a2,a3,a4\n2,4,1,3\n3,1,4,2\n",
        "Results\n\"row 1\";\"row 2\";\"row 3\";\"row 4\"\n2;4;1;3\n3;1;4;2\n",
        "id,Q1,Q2,Q3,Q4\n1,2,4,1,3\n2,3,1,4,2\n",
        ",0,1,2,3\n0,1,3,0,2\n1,2,0,3,1\n",
        "1 2 4 1 3\n2 3 1 4 2\n",
    ] {
        assert_eq!(
            read(text, 4, None).unwrap(),
            [[1, 3, 0, 2], [2, 0, 3, 1]],
            "{text}"
        );
    }
    // This is a solution of the next size, and no numbered one.
    assert!(
        read("0 2 4 1 3\n", 4, None)
            .unwrap_err()
            .to_string()
            .contains("the size seems to be 5")
    );
}

#[test]
fn rarer_layouts_are_read_too() {
    for text in [
        "[\"1Q2/3Q/Q3/2Q1\", \"2Q1/Q3/3Q/1Q2\"]",
        "cols: 2413\ncols: 3142\n",
        "2E+00,4,1,3\n3,1,4,2\n",
        "0,1E+00,0,0\n0,0,0,1\n1,0,0,0\n0,0,1,0\n,,,\n0,0,1,0\n1,0,0,0\n0,0,0,1\n0,1,0,0\n",
        r#"[{"board":[2,4,1,3],"trace":[10,20,30]},{"board":[3,1,4,2],"trace":[]}]"#,
        "-1-\n0 1 0 0\n0 0 0 1\n1 0 0 0\n0 0 1 0\n\n-2-\n0 0 1 0\n1 0 0 0\n0 0 0 1\n0 1 0 0\n",
        "□■□□\n□□□■\n■□□□\n□□■□\n\n□□■□\n■□□□\n□□□■\n□■□□\n",
    ] {
        assert_eq!(
            read(text, 4, None).unwrap(),
            [[1, 3, 0, 2], [2, 0, 3, 1]],
            "{text}"
        );
    }
}

#[test]
fn an_empty_list_is_blank_or_a_pair_of_brackets() {
    for text in [
        "",
        "\n \n",
        "[]",
        "[ ]\n",
        "\u{feff}[]\r\n",
        "Output: []",
        "Solutions\n[\n]",
    ] {
        assert_eq!(
            read(text, 3, None).unwrap(),
            Vec::<Board>::new(),
            "{text:?}"
        );
    }
}

#[test]
fn a_board_of_the_wrong_shape_does_not_spoil_its_neighbours() {
    let first = vec![1, 3, 0, 2];
    let second = vec![2, 0, 3, 1];
    for text in [
        ".Q..\n...Q\nQ...\n..Q.\n\n.Q..\n...Q\nQ...\n\n..Q.\nQ...\n...Q\n.Q..\n",
        ".Q..\n...Q\nQ...\n..Q.\n\n.Q..\n...Q\nQ...\n..Q.\n....\n\n..Q.\nQ...\n...Q\n.Q..\n",
        ".Q..\n...Q\nQ...\n..Q.\n.Q..\n...Q.\nQ...\n..Q.\n..Q.\nQ...\n...Q\n.Q..\n",
        r#"[[".Q..","...Q","Q...","..Q."],[],["..Q.","Q...","...Q",".Q.."]]"#,
        r#"[[".Q..","...Q","Q...","..Q."],[".Q.."],["..Q.","Q...","...Q",".Q.."]]"#,
        "2 4 1 3\n2 4 1\n3 1 4 2\n",
        "2413\n241\n3142\n",
        "2 4 1 3\n2 4 1 -3\n3 1 4 2\n",
        "2 4 1 3\n2 4 1 99999999999999999999\n3 1 4 2\n",
    ] {
        assert_eq!(
            read(text, 4, None).unwrap(),
            [first.clone(), Vec::new(), second.clone()],
            "{text}"
        );
    }
}

#[test]
fn naming_the_notation_settles_doubts() {
    assert_eq!(
        read("2 4 1 3\n2 0 3 1\n", 4, Some(InputFormat::Vector0)).unwrap(),
        [vec![], vec![2, 0, 3, 1]]
    );
    assert_eq!(
        read(
            ".Q..\n...Q\nQ...\n..Q.\n3 1 4 2\n",
            4,
            Some(InputFormat::Vector)
        )
        .unwrap(),
        [[2, 0, 3, 1]]
    );
}

#[test]
fn text_that_looks_like_a_board_is_never_skipped() {
    for (text, message) in [
        (
            "2 4 1 3\n3 1 4 two\n",
            "line 2: \"3 1 4 two\" looks like part of a board",
        ),
        (
            ".Q..\n...Q\nQ...\n..Q.\n\n..K.\nK...\n...K\n.K..\n",
            "line 6: \"..K.\" looks like part of a board",
        ),
        (
            ".Q..\n...Q\nQ...\n..Q.\n3 1 4 2\n",
            "line 5: \"3 1 4 2\" looks like a board, but most",
        ),
        ("1Q2/3Q/Q3/2Q1\n2K1/Q3/3Q/1Q2\n", "line 2"),
        (
            "2 4 1 3\n2 0 3 1\n",
            "line 1: the boards could be vectors with columns counted from 1, or they could be \
             vectors with columns counted from 0",
        ),
        (
            "[[\".Q..\",\"...Q\",\"Q...\",\"..Q.\"],",
            "line 1: the `[` on this line is never closed",
        ),
        ("[[[[[[[[[[[[[[[[[[[[", "nested more than 16 levels deep"),
        (
            "Traceback (most recent call last):\n  File \"q.py\", line 3, in <module>\n    place(1, 2)\nKeyError: (1, 2)\n",
            "found no 4x4 board",
        ),
        (
            "Exception in thread \"main\"\n\tat Main.main(String[] args)\n",
            "no board",
        ),
        ("// nothing\n", "no board"),
        (
            "1 .Q..\n2 ...Q\n2 Q...\n4 ..Q.\n",
            "its row number or its border",
        ),
        (".Q..\n...Q\n####\nQ...\n..Q.\n", "could be a separator"),
        (
            ".Q..\n.....\n...Q\nQ...\n..Q.\n",
            "line 2: this line could be a separator, or it could be a row",
        ),
        ("2,4,,1,3\n", "looks like part of a board"),
        ("2 4 1 3\n9  3 1 4 2\n", "line 2"),
        ("1 2 4 1 3\n3 3 1 4 2\n", "line 2"),
        ("x,x,x,x\n2,4,1,3\n", "line 1"),
    ] {
        let error = read(text, 4, None).unwrap_err().to_string();
        assert!(error.contains(message), "{text}: {error}");
    }
}

#[test]
fn messages_name_the_real_cause() {
    let boxed = rows(&[0, 2, 4, 1, 3], "Q", " ", " | ")
        .map(|row| format!("| {row} |\n"))
        .join("");
    for (text, cause) in [
        (&*boxed, "the size seems to be 5"),
        ("r1,r2,r3,r4\n", "found no board of size 4"),
    ] {
        let error = read(text, 4, None).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}
