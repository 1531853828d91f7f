//! `scrabble endgame` and `scrabble preendgame`, on games small enough to work out by hand.

use serde_json::{Value, json};

use crate::sandbox::Sandbox;

/// AT is on the board, and the words are CAT and CATS.
fn position(racks: &str, scores: &str) -> String {
    format!("15/15/15/15/15/15/15/7AT6/15/15/15/15/15/15/15 {racks} {scores} 0")
}

/// A game whose other tiles are a C, an S and so many Qs.
fn sandbox(qs: usize) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.file("words.txt", "cat\ncats\n");
    sandbox.file(
        "few.toml",
        format!("[tiles]\na = [1, 1]\nc = [1, 3]\nq = [{qs}, 10]\ns = [1, 1]\nt = [1, 1]\n"),
    );
    sandbox
}

fn command<'a>(name: &'a str, position: &'a str, more: &[&'a str]) -> Vec<&'a str> {
    [&["scrabble", name, position, "--rules", "few.toml", "--lexicon", "words.txt"], more].concat()
}

fn column(list: &Value, field: &str) -> Value {
    list.as_array().unwrap().iter().map(|entry| entry[field].clone()).collect()
}

#[test]
fn an_endgame_is_played_slowly_against_a_stuck_tile() {
    let (sandbox, position) = (sandbox(1), position("CS/", "0/30"));
    let best = sandbox.json(&command("endgame", &position, &[]));
    assert_eq!(
        json!([best["spread_change"], best["final_spread"], best["proved"]]),
        json!([31, 1, true])
    );
    assert_eq!(column(&best["line"], "tiles"), json!(["C..", "", "...S"]));
    assert_eq!(column(&best["line"], "leave"), json!(["S", "Q", ""]));
    assert!(sandbox.run(&command("endgame", &position, &[])).stdout.contains("You win by 1;"));

    let hasty = sandbox.run(&command("endgame", &position, &["--first-move", "8G CATS"]));
    assert!(hasty.stdout.contains("You lose by 4;"), "{hasty:?}");
}

#[test]
fn a_pre_endgame_gives_the_draws_that_win() {
    // After CAT we lead by 5 and hold 70 or 61 points. With the S we add 6 and win by 21. Without
    // it, the opponent does the same, and wins by 11.
    let (sandbox, position) = (sandbox(13), position("CQQQQQQ/", "0/0"));
    let reply = sandbox.json(&command("preendgame", &position, &["--top", "1"]));
    let best = &reply["moves"][0];
    assert_eq!(json!([reply["proved"], reply["total"]]), json!([true, 1]));
    assert_eq!(column(&best["draws"], "tiles"), json!(["Q", "S"]));
    assert_eq!(column(&best["draws"], "probability"), json!([0.875, 0.125]));

    let reply = sandbox.json(&command("preendgame", &position, &["--include", "8G CAT"]));
    let cat =
        reply["moves"].as_array().unwrap().iter().find(|found| found["included"] == true).unwrap();
    assert_eq!(column(&cat["draws"], "win_probability"), json!([0.0, 1.0]));
    assert_eq!(cat["win_probability"], 0.125);
    assert!(sandbox.run(&command("preendgame", &position, &[])).stdout.contains("12.5%"));
}

#[test]
fn a_position_of_the_wrong_kind_is_refused_with_the_cause() {
    for (qs, name, racks, more, cause) in [
        (13, "endgame", "CQQQQQQ/", &[][..], "the bag still holds 1 tile"),
        (1, "endgame", "CSQ/", &[], "the game is over"),
        (1, "endgame", "CS/", &["--first-move", "8H ATS"], "not in this list: ATS"),
        (1, "endgame", "CS/", &["--seconds", "0"], "seconds must be more than 0"),
        (1, "preendgame", "CS/", &[], "the bag holds 0 tiles"),
        (17, "preendgame", "CQQQQQQ/", &[], "the bag holds 5 tiles"),
        (13, "preendgame", "CS/", &[], "the rack has 2 tiles"),
    ] {
        let message = sandbox(qs).error(&command(name, &position(racks, "0/0"), more));
        assert!(message.contains(cause), "{message}");
    }
}
