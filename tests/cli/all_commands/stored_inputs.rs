//! The files in `tests/inputs`, each of which was once misread by some command.
//!
//! A line of `index.tsv` gives a file, the arguments to run it with, the exit codes that are
//! allowed, the output to expect on success, and the reason.

use std::fs;
use std::path::Path;

use itertools::Itertools;

use crate::support::binary::Sandbox;

#[test]
fn every_stored_input_is_read_rightly_or_refused() {
    let sandbox = Sandbox::new();
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/inputs");
    let index = fs::read_to_string(folder.join("index.tsv")).unwrap();
    assert!(index.lines().count() > 50);

    for line in index.lines().skip(1) {
        let (file, arguments, codes, output, why) = line.split('\t').collect_tuple().unwrap();
        sandbox.write(file, fs::read(folder.join(file)).unwrap());
        let ran = sandbox.run(&arguments.replace("{}", file));

        let is_allowed = codes.split('|').any(|code| code == ran.code.to_string());
        assert!(is_allowed, "{file} ({why}): {ran:?}");

        if ran.code == 0 && !output.is_empty() {
            let expected = output.replace("\\n", "\n");
            assert_eq!(ran.out.trim_end(), expected, "{file}: {ran:?}");
        }
    }
}
