//! The computer players must not know the built-in puzzles by heart.

use std::collections::HashSet;
use std::fs;
use std::path::Path;

const PUZZLES: &str = include_str!("../../crates/data-wheel/data/puzzles.tsv");

/// A phrase's letters, without a first article, so that trifles do not tell two phrases apart.
fn letters(phrase: &str) -> String {
    let phrase = phrase.to_ascii_lowercase().replace('&', "and");
    let rest = ["a ", "an ", "the "].iter().find_map(|article| phrase.strip_prefix(article));
    rest.unwrap_or(&phrase).chars().filter(char::is_ascii_alphabetic).collect()
}

#[test]
fn no_puzzle_is_repeated_or_is_in_the_text_that_the_solver_learns_from() {
    let answers: Vec<_> =
        PUZZLES.lines().skip(1).filter_map(|row| row.split('\t').next()).collect();
    let puzzles: HashSet<_> = answers.iter().map(|answer| letters(answer)).collect();
    assert_eq!(puzzles.len(), answers.len());

    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("text/en");
    for file in fs::read_dir(folder).into_iter().flatten() {
        let path = file.unwrap().path();
        let text = fs::read_to_string(&path).unwrap();
        let known: Vec<_> = text.lines().filter(|line| puzzles.contains(&letters(line))).collect();
        assert!(known.is_empty(), "{} holds the puzzles {known:?}", path.display());
    }
}
