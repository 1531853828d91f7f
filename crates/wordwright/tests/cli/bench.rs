//! Tuning cannot change behaviour unseen.

use crate::sandbox::Sandbox;

/// A change that is meant to alter results updates its rows here, and says why in its commit.
const SIGNATURES: [(&str, &str); 10] = [
    ("consistent on every word", "41527d17"),
    ("best on drawn words", "d85b7153"),
    ("optimum of short words", "61462d90"),
    ("bonus boards", "bc59baea"),
    ("advisor against standard", "a3814f97"),
    ("ranking moves", "a0612d66"),
    ("static self-play", "8a1a36ea"),
    ("simulation", "9a9b9671"),
    ("short pre-endgames", "5a0820a8"),
    ("small endgames", "cc99a920"),
];

#[test]
fn the_quick_workload_keeps_its_signatures_at_any_thread_count() {
    for threads in ["1", "3"] {
        let report = Sandbox::new().json(&["bench", "--quick", "--threads", threads]);
        let results = report["results"].as_array().unwrap();
        let signatures: Vec<_> = results
            .iter()
            .map(|row| (row["name"].as_str().unwrap(), row["signature"].as_str().unwrap()))
            .collect();
        assert_eq!(signatures, SIGNATURES, "on {threads} threads");
        assert!(results.iter().all(|row| row["count"].as_u64() > Some(0)), "{report}");
    }
}

#[test]
fn one_game_can_be_timed_alone() {
    let text = Sandbox::new().run(&["bench", "wheel", "--quick"]).stdout;
    assert!(text.contains("bonus boards") && !text.contains("hangman"), "{text}");
}
