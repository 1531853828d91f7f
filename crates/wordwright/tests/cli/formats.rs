//! What users stored with a release opens in every later one. Each fixture was written by the
//! first release of its format, and must never be made anew.

use std::fs;
use std::path::{Path, PathBuf};

use serde_json::json;

use crate::sandbox::Sandbox;

fn fixture(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures").join(name)
}

fn with_store(version: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    let store = sandbox.path("home/store");
    fs::create_dir_all(&store).unwrap();
    for file in fs::read_dir(fixture(version)).unwrap().map(Result::unwrap) {
        for extension in ["ww", "spare"] {
            fs::copy(file.path(), store.join(file.file_name()).with_extension(extension)).unwrap();
        }
    }
    sandbox
}

#[test]
fn a_store_of_version_1_opens_whole() {
    let sandbox = with_store("store-v1");
    let export = sandbox.run(&["lexicon", "export", "geiriau"]).stdout;
    assert_eq!(export, "bach\t12.0\nBala\t3.0\ndwn'\t0.5\nllan\t7.0\n");
    assert_eq!(sandbox.json(&["words", "find", "ll__", "-L", "cy"])["words"][0]["score"], 7);
    assert_eq!(
        sandbox.json(&["scrabble", "moves", "--rack", "[LL]AN", "-L", "cy", "--rules", "club"])["total"],
        3
    );
    let solved = sandbox.json(&["wheel", "solve", "Z_RBLE Q__XL", "--archive", "mine"]);
    assert_eq!(solved["solutions"][0]["text"], "ZORBLE QUIXL");
}

#[test]
fn a_store_of_version_2_opens_whole() {
    let sandbox = with_store("store-v2");
    assert_eq!(sandbox.words("mine"), ["ship", "shit"]);
    let solved = sandbox.json(&["wheel", "solve", "Z_RBLE Q__XL", "--archive", "mine"]);
    assert_eq!(solved["solutions"][0]["text"], "ZORBLE QUIXL");
    let game = sandbox.json(&["wheel", "play", "--rules", "quiz"]);
    assert!(!game["wheel"].as_array().unwrap().contains(&json!("free_play")));
    let leaves = sandbox.json(&["scrabble", "leaves", "--leaves", "mine"]);
    assert_eq!(leaves["tile_values"][0], json!({"tile": "A", "value": 1.5}));
    let moves = ["scrabble", "moves", "--rack", "RETINAS", "--rules", "club", "--sort", "score"];
    assert_eq!(sandbox.json(&moves)["moves"][0]["score"], 16 + 11);
}

#[test]
fn a_default_list_its_definitions_and_quiz_progress_open_as_first_stored() {
    let sandbox = with_store("store-study-v1");
    assert_eq!(sandbox.json(&["words", "find"])["total"], 2);
    assert_eq!(sandbox.run(&["words", "define", "emu"]).stdout, "emu\n  a bird\n");
    assert_eq!(sandbox.json(&["words", "quiz"])["anagram"]["alphagram"], "ACT");
}

#[test]
fn wheel_rules_of_version_1_keep_the_show_of_their_day() {
    let sandbox = with_store("store-v1");
    sandbox.file("quiz.toml", "vowel_cost = 100");
    sandbox.json(&["store", "add", "rules", "again", "quiz.toml"]);
    let has_free_play = |rules| {
        let game = sandbox.json(&["wheel", "play", "--rules", rules]);
        game["wheel"].as_array().unwrap().contains(&json!("free_play"))
    };
    assert_eq!(["quiz", "again", "quiz.toml"].map(has_free_play), [true, false, false]);
}

/// A trained table is found again by a hash of its words and rules, so that is a format too.
#[test]
fn a_trained_leave_table_of_version_1_is_still_the_default() {
    let moves = ["scrabble", "moves", "--rack", "[LL]AN?W", "-L", "cy", "--rules", "club"];
    let reply = with_store("store-v1").json(&moves);
    assert_eq!(reply["moves"][0]["equity"], 14.890625);
    assert_eq!(reply["warnings"], json!(null));
}

#[test]
fn a_rule_set_of_version_1_keeps_the_rules_of_that_release() {
    let reply =
        with_store("store-v1").json(&["scrabble", "position", "-L", "cy", "--rules", "club"]);
    assert!(reply["diagram"]["position"].as_str().unwrap().contains(" rv 1;"), "{reply}");
}

/// Its tiles are dealt again from its seed, through an exchange.
#[test]
fn a_saved_game_of_each_version_goes_on_with_the_same_tiles() {
    for (name, rules_version) in
        [("saved-game-v1.gcg", json!(1)), ("saved-game-v2.gcg", json!(null))]
    {
        let file = fixture(name);
        let game = Sandbox::new().json(&["scrabble", "play", file.to_str().unwrap()]);
        assert_eq!(
            json!([game["diagram"]["rack"], game["diagram"]["scores"]]),
            json!(["EGOOPRV", [72, 50]])
        );
        assert_eq!(
            (&game["setup"]["challenge"], &game["setup"]["rules_version"]),
            (&json!("double"), &rules_version)
        );
    }
}

#[test]
fn a_list_of_version_4_keeps_its_definitions_and_phrases() {
    let export = with_store("store-v2-list-v4").run(&["lexicon", "export", "carried"]).stdout;
    assert!(export.ends_with("\nzonkey\ta striped hybrid\nice cream\n"), "{export}");
}

#[test]
fn a_saved_game_and_its_position_keep_their_own_board() {
    let sandbox = Sandbox::new();
    for (name, field, value, end) in [
        ("random-board", "/premiums/14", "..t...t...d..d.", "/.T..d..T...tt../..t...t...d..d.;"),
        ("bonus-square", "/bonus_square", "M5", " 0/10 0 ld turkish; bdn kelimelik; bsq M5;"),
    ] {
        let file = fixture(&format!("saved-game-v2-{name}.gcg"));
        for command in ["play", "position"] {
            let diagram = &sandbox.json(&["scrabble", command, file.to_str().unwrap()])["diagram"];
            assert_eq!(diagram.pointer(field), Some(&json!(value)), "{command} {name}");
            assert!(diagram["position"].as_str().unwrap().ends_with(end), "{diagram}");
        }
    }
}
