//! Tables of variables, as Python, NumPy, pandas and spreadsheets write them.

use queensat::read;

#[test]
fn every_form_of_a_table_gives_the_same_variables() {
    let expected = [1, 4, 7, 2, 5, 8, 3, 6, 9].map(Some);
    for text in [
        "1 4 7\n2 5 8\n3 6 9\n",
        "| 1 | 4 | 7 |\n| 2, 5 8 |\n3\t\t6\t\t9 # last row\n",
        "[[1, 4, 7], [2, 5, 8], [3, 6, 9]]",
        "table = ((1, 4, 7), (2, 5, 8), (3, 6, 9))",
        "[\n [\n 1,\n 4,\n 7\n ],\n [2, 5,\n 8], [3, 6, 9]\n]\n",
        r#"{"table": [[1, 4, 7], [2, 5, 8], [3, 6, 9]]}"#,
        "[1, 4, 7, 2, 5, 8, 3, 6, 9]",
        "[[1. 4. 7.]\n [2. 5. 8.]\n [3. 6. 9.]]\n",
        "array([[1, 4, 7],\n [2, 5, 8],\n [3, 6, 9]], dtype=int32)\n",
        "[[np.int64(1), np.int64(4), np.int64(7)], [2, 5, 8], [3, 6, np.int64(9)]]",
        "1.000000000000000000e+00 4.0e+00 7.0e+00\n2.0 5.0 8.0\n3.0 6.0 9.0\n",
        "1\n4\n7\n2\n5\n8\n3\n6\n9\n",
        "1,4,7,\r\n2,5,8,\r\n3,6,9,\r\n,,,\r\n",
        "sep=;\n1,0;4,0;7,0\n2,0;5,0;8,0\n3,0;6,0;9,0\n",
        "0,1,2\n1,4,7\n2,5,8\n3,6,9\n",
        ",0,1,2\n0,1,4,7\n1,2,5,8\n2,3,6,9\n",
        "   0  1  2\n0  1  4  7\n1  2  5  8\n2  3  6  9",
        "Variables for n=3\n,a,b,c\nr1,\"1\",4,7\nr2,2,5,8\nr3,3,6,9\n",
        "{(0, 0): 1, (1, 0): np.int64(2), (2, 0): 3, (0, 1): 4, (1, 1): 5,\n \
         (2, 1): 6, (0, 2): 7, (1, 2): 8, (2, 2): 9, ('aux', 1): 10}",
        r#"{"q_1_1": 1, "q_2_1": 2, "q_3_1": 3, "q_1_2": 4, "q_2_2": 5, "q_3_2": 6,
            "q_1_3": 7, "q_2_3": 8, "q_3_3": 9}"#,
    ] {
        match read::variables(text.as_bytes(), 3) {
            Ok(table) => assert_eq!(table, expected, "{text}"),
            Err(error) => panic!("{text}: {error}"),
        }
    }
}

#[test]
fn a_square_without_a_variable_keeps_its_place() {
    for text in [
        ". 5\n6 .\n",
        "[[None, 5], [6, null]]",
        "[[nan 5.]\n [6. nan]]",
        ",5\n6,\n",
        ",0,1\n0,,5.0\n1,6.0,\n",
        ",a,b\n0,,5.0\n1,6.0,\n",
    ] {
        let table = read::variables(text.as_bytes(), 2).unwrap();
        assert_eq!(table, [None, Some(5), Some(6), None], "{text}");
    }
}

#[test]
fn a_table_that_does_not_fit_is_refused_with_its_cause() {
    for (text, cause) in [
        (
            "[[1, 2, 3], [4, 5], [6, 7, 8, 9]]",
            "the length of row 2 is 2",
        ),
        (
            "[[1, 2, 3], [4, 5, 6]]",
            "the number of entries in the table is 6",
        ),
        ("[[1 ... 3]]", "left out when it was printed"),
        (
            "1 2 3\n4 5.5 6\n7 8 9\n",
            "line 2: \"5.5\" is not a variable",
        ),
        (
            "1 2 3\n4 5 6\n7 8 9\n10 11 12\n",
            "line 4: the table has too many rows",
        ),
        ("1 2 3 4\n5 6 7 8\n9 10 11 12\n", "the length of row 1 is 4"),
        ("1 2 3\n4 5 6\n", "the number of rows in the table is 2"),
        ("", "the number of rows in the table is 0"),
        ("{1: (0, 0), 2: (0, 1)}", "(row, column): variable"),
    ] {
        let error = read::variables(text.as_bytes(), 3).unwrap_err();
        assert!(error.to_string().contains(cause), "{text}: {error}");
    }
}
