//! Journals: the frozen format, torn files and damage.

use std::fs;
use std::path::{Path, PathBuf};

use itertools::Itertools;
use proptest::prelude::*;
use queensat::journal::{self, Resumed, Sum};
use queensat::{Control, Engine, Error, Problem};

use crate::generators::*;
use crate::oracle;

fn resume(problem: &Problem, options: &Options, path: &Path) -> Result<Resumed, Error> {
    journal::count(&options.search(problem), path, || {})
}

fn shard(shard: &str, unique: bool) -> Options {
    on_threads(
        1,
        Options {
            shard: shard.parse().ok(),
            unique,
            ..Options::default()
        },
    )
}

fn stored(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("tests/journals")
        .join(name)
}

/// These files were written by the first release. If this test fails, the format or the division
/// into units has changed, and users' journals with it: fix the code, never the files.
#[test]
fn stored_journals_are_what_would_be_written_today() {
    let plain = |n| Problem::new(n).unwrap();
    let corners = oracle::problem(14, [], [(0, 0), (13, 13)]);
    for (name, problem, options) in [
        ("v1-n10", plain(10), shard("1/1", false)),
        ("v1-n12", plain(12), shard("1/1", false)),
        ("v1-n13-unique", plain(13), shard("2/4", true)),
        ("v1-n14-blocks", corners, shard("7/100", false)),
        (
            "v1-n15-given",
            oracle::problem(15, [(2, 3)], []),
            shard("1/200", false),
        ),
        ("v1-n18", plain(18), shard("77/1000", false)),
        ("v1-n24", plain(24), shard("1000000/9000000", false)),
        (
            "v1-n40-tight",
            oracle::problem(
                40,
                [],
                (0..1600)
                    .filter(|i| i * i % 101 > 20)
                    .map(|i| (i / 40, i % 40)),
            ),
            shard("3/50", false),
        ),
    ] {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join(name);
        resume(&problem, &options, &path).unwrap();
        let stored = stored(&format!("{name}.journal"));
        assert!(
            fs::read_to_string(&path)
                .unwrap()
                .lines()
                .eq(fs::read_to_string(&stored).unwrap().lines()),
            "{name}"
        );
    }
    for (name, published) in [("v1-n10.journal", 724), ("v1-n12.journal", 14_200)] {
        assert_eq!(
            journal::merge(&[stored(name)], &Control::new())
                .unwrap()
                .unwrap()
                .sum,
            Sum::Total(published)
        );
    }
}

#[test]
fn a_journal_cut_at_any_byte_resumes_to_the_same_file() {
    let problem = Problem::new(10).unwrap();
    let options = shard("1/1", false);
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("journal");
    resume(&problem, &options, &path).unwrap();
    let whole = fs::read(&path).unwrap();
    for cut in 0..=whole.len() {
        fs::write(&path, &whole[..cut]).unwrap();
        let merged = journal::merge(std::slice::from_ref(&path), &Control::new()).unwrap();
        assert_eq!(
            merged.is_some_and(|merged| matches!(merged.sum, Sum::Total(_))),
            cut == whole.len()
        );

        let resumed = resume(&problem, &options, &path).unwrap();
        let whole_records = whole[..cut]
            .iter()
            .filter(|&&byte| byte == b'\n')
            .count()
            .saturating_sub(3);
        assert_eq!(
            (resumed.count.complete(), resumed.units_reused),
            (Some(724), whole_records as u64),
            "cut at {cut}"
        );
        assert_eq!(fs::read(&path).unwrap(), whole);
    }
}

#[test]
fn a_change_to_any_byte_refuses_and_the_file_is_left_alone() {
    let problem = Problem::new(10).unwrap();
    let options = shard("1/1", false);
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("journal");
    resume(&problem, &options, &path).unwrap();
    let whole = fs::read(&path).unwrap();
    for place in 0..whole.len() {
        let mut damaged = whole.clone();
        damaged[place] ^= 1;
        fs::write(&path, &damaged).unwrap();
        assert!(resume(&problem, &options, &path).is_err(), "byte {place}");
        assert!(
            journal::merge(std::slice::from_ref(&path), &Control::new()).is_err(),
            "byte {place}"
        );
        assert_eq!(fs::read(&path).unwrap(), damaged);
    }
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn shards_by_different_engines_merge_to_the_oracles_count(problem in problems(1..=12), unique: bool, parts in 1..5_u64) {
        let folder = tempfile::tempdir().unwrap();
        let journal = |(part, engine)| {
            let path = folder.path().join(format!("{part}-{engine}"));
            resume(&problem, &Options { engine: Some(engine), ..shard(&format!("{part}/{parts}"), unique) }, &path).unwrap();
            path
        };
        let paths = (1..=parts).cartesian_product([Engine::Sat, Engine::Backtrack]).map(journal).collect_vec();
        let merged = journal::merge(&paths, &Control::new()).unwrap().unwrap();
        let expected = if unique { oracle::classes(&problem) } else { oracle::solutions(&problem) };
        prop_assert_eq!(merged.sum, Sum::Total(expected.len() as u128));
        prop_assert_eq!(merged.units_recounted, merged.units);
    }
}
