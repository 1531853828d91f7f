//! Feeds one parser, which `PARSER` names, with the fuzzer's input:
//!
//! ```text
//! mkdir -p fuzz/corpus/gcg
//! PARSER=gcg cargo fuzz run --sanitizer none parsers fuzz/corpus/gcg fuzz/cases/gcg
//! ```
//!
//! `cases/` has each parser's seeds, and the inputs that once broke it. `cargo test` replays them,
//! and `cargo run` replays the files that it is given.
#![cfg_attr(fuzzing, no_main)]

mod parsers;

use std::sync::LazyLock;

use parsers::{PARSERS, Parser};

static CHOSEN: LazyLock<Parser> = LazyLock::new(|| {
    let wanted = std::env::var("PARSER").unwrap_or_default();
    let found = PARSERS.iter().find(|(name, _)| *name == wanted);
    found.unwrap_or_else(|| panic!("set PARSER to one of {:?}", PARSERS.map(|(name, _)| name))).1
});

#[cfg(fuzzing)]
libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    CHOSEN(input);
});

#[cfg(not(fuzzing))]
fn main() -> std::io::Result<()> {
    for path in std::env::args().skip(1) {
        let verdict = if CHOSEN(&std::fs::read(&path)?).is_some() { "accepted" } else { "refused" };
        println!("{path}: {verdict}");
    }
    Ok(())
}

#[test]
fn no_case_panics_and_each_seed_is_accepted() {
    for (name, parser) in PARSERS {
        let folder = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("cases").join(name);
        for case in std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap()) {
            let is_seed = case.file_name().to_string_lossy().starts_with("seed");
            let accepted = parser(&std::fs::read(case.path()).unwrap()).is_some();
            assert!(accepted || !is_seed, "{}", case.path().display());
        }
    }
}
