//! Whole runs of queensat beside its peers, as the Markdown tables of `docs/performance.md`.
//!
//! `cargo bench --bench compare -- [SECTION]... [FOLDER]...` runs the named sections, or else all.
//! A folder is one of instances, with an `answers.tsv`. clasp and cadical must be installed.

mod baseline;
mod chart;
mod checking;
mod claim;
mod cluster;
mod counting;
#[path = "../../tests/support/encoder.rs"]
mod encoder;
mod formulas;
mod fuzzing;
mod hard;
mod ladder;
mod large;
mod listing;
mod measure;
#[allow(dead_code)]
#[path = "../../tests/support/planted.rs"]
mod planted;

use std::path::Path;
use std::process::ExitCode;

const SECTIONS: [(&str, fn()); 16] = [
    // This comes first, while this process is still small. See `checking::write_formula`.
    ("large-formulas", checking::large_formulas),
    ("sat", listing::sat),
    ("streaming", listing::streaming),
    ("engines", counting::engines),
    ("kernels", counting::kernels),
    ("claim", claim::run),
    ("encodings", formulas::run),
    ("formulas", checking::formulas),
    ("fuzz", fuzzing::run),
    ("reading", checking::reading),
    ("large", large::run),
    ("hard", hard::generated),
    ("ladder", ladder::run),
    ("proofs", formulas::proofs),
    ("threads", counting::threads),
    ("cluster", cluster::run),
];

fn main() -> ExitCode {
    let (flags, words): (Vec<_>, Vec<_>) = std::env::args()
        .skip(1)
        .partition(|word| word.starts_with("--"));
    if let [baseline, n] = &words[..]
        && baseline == "baseline"
    {
        println!("{}", baseline::count(n.parse().expect("a size")));
        return ExitCode::SUCCESS;
    }
    // `cargo test --benches` runs this too, without the flag, and should not take an hour.
    if words.is_empty() && flags.iter().any(|flag| flag == "--bench") {
        SECTIONS.iter().for_each(|(_, section)| section());
    }
    for word in &words {
        match SECTIONS.iter().find(|(name, _)| name == word) {
            Some((_, section)) => section(),
            None if Path::new(word).is_dir() => hard::folder(Path::new(word)),
            None => {
                eprintln!(
                    "\"{word}\" is not a benchmark or a folder. Name a folder, or one of {:?}",
                    SECTIONS.map(|(name, _)| name)
                );
                return ExitCode::FAILURE;
            }
        }
    }
    ExitCode::SUCCESS
}
