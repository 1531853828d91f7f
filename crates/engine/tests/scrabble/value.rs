//! The learned evaluation: `sort: value`, the player `value`, and which evaluation applies.

use serde_json::{Value, json};

use crate::common::Bench;
use crate::{Folder, ask, assert_refused, with};

fn chances(reply: &Value) -> Vec<f64> {
    let moves = reply["moves"].as_array().unwrap().iter();
    moves.map(|listed| listed["win_probability"].as_f64().unwrap()).collect()
}

#[test]
fn every_built_in_game_has_its_own_values_and_no_warning() {
    let games = [("standard", "en"), ("wwf", "en"), ("standard", "tr"), ("kelimelik", "tr")];
    let mut firsts = games.map(|(rules, language)| {
        let request =
            json!({"rules": rules, "language": language, "rack": "AEKLMNT", "sort": "value"});
        let reply = ask("moves", request);
        let (chances, warnings) = (chances(&reply), reply["warnings"].to_string());
        assert!(!warnings.contains("leave") && !warnings.contains("evaluation"), "{warnings}");
        assert!(chances.is_sorted_by(|a, b| a >= b) && (0.4..0.9).contains(&chances[0]), "{reply}");
        chances[0]
    });
    firsts.sort_by(f64::total_cmp);
    assert!(firsts.is_sorted_by(|a, b| a < b), "{firsts:?}");
}

#[test]
fn the_leader_runs_the_bag_down_and_the_trailer_plays_for_a_bingo() {
    let prefers_long_play = |scores: &str| {
        let board = "15/15/15/15/15/15/15/7OVEN4/15/15/15/15/15/15/15";
        let (position, include) =
            (format!("{board} AEILRTW/ {scores} 0"), ["K5 TAWNIER", "8G WOVEN"]);
        let reply =
            ask("moves", json!({"position": position, "sort": "value", "include": include}));
        let mut moves = reply["moves"].as_array().unwrap().iter();
        moves.find(|listed| listed["included"] == true).unwrap()["leave"] == "L"
    };
    assert!(prefers_long_play("120/0") && !prefers_long_play("0/120"));
}

#[test]
fn a_list_and_leaves_of_the_users_take_the_built_in_evaluation() {
    let folder = Folder::new();
    let leaves = folder.file("leaves.csv", include_bytes!("../fixtures/leaves.csv"));
    let request = json!({"rack": "ACTSVVW", "lexicon": folder.few_words(), "leaves": leaves});
    let reply = ask("moves", with(&request, json!({"sort": "value"})));
    assert!(!reply["warnings"].to_string().contains("evaluation"), "{reply}");
    assert!(chances(&reply)[0] > 0.0);
    assert_eq!(ask("moves", request)["moves"][0]["win_probability"], Value::Null);
}

#[test]
fn a_language_with_no_evaluation_goes_by_equity_and_says_so() {
    let folder = Folder::new();
    let language = "code = \"zz\"\nname = \"Few\"\nletters = \"a c t\"\nvowels = \"a\"\n\
        [tiles]\na = [9, 1]\nc = [9, 3]\nt = [9, 1]\n";
    let (language, words) = (folder.file("few.toml", language), folder.file("few.txt", "at\ncat"));
    let request = json!({"language": language, "lexicon": words, "rack": "AACCTTT"});
    let reply = ask("moves", with(&request, json!({"sort": "value"})));
    assert!(reply["warnings"].to_string().contains("no learned evaluation"), "{reply}");
    assert_eq!(reply["moves"][0]["text"], ask("moves", request)["moves"][0]["text"]);
}

#[test]
fn a_stored_table_of_version_2_brings_its_evaluation() {
    let bench = Bench::new();
    bench.host.add_file("few.toml", "[tiles]\nblanks = 1\na = [9, 1]\ne = [9, 1]\nt = [9, 1]\n");
    bench.host.add_file("words.txt", "at\nate\neat\ntea\n");
    bench.host.add_file("mine.leaves", &include_bytes!("../fixtures/trained-v2.leaves")[..]);
    let reply = bench.ask(json!({
        "op": "scrabble/moves", "rules": "few.toml", "lexicon": "words.txt",
        "leaves": "mine.leaves", "rack": "AAEETT?", "sort": "value",
    }));
    assert!((chances(&reply)[0] - 0.6177).abs() < 1e-4, "{reply}");
}

#[test]
fn a_sequential_test_stops_the_match() {
    let request =
        json!({"language": "tr", "players": ["value", "beginner"], "seed": 1, "sprt": 20});
    let reply = ask("autoplay", request.clone());
    assert_eq!(reply["test"]["conclusion"], "better");
    assert!(reply["games"].as_u64().unwrap() < 40, "{reply}");
    let short = ask("autoplay", with(&request, json!({"games": 2})));
    assert_eq!(short["test"]["conclusion"], "undecided");
    assert_refused("autoplay", with(&request, json!({"sprt": 0})), "from 0.01 to 50");
    assert_refused("autoplay", with(&request, json!({"shard": "1/2"})), "`shard`");
}
