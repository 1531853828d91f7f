//! Which leave values the engine picks, their files, and `scrabble/train`.

use serde_json::{Value, json};
use wordwright_engine::scrabble::{MovesRequest, TrainRequest};
use wordwright_engine::{Control, Engine, Operation};

use crate::common::Bench;
use crate::{Folder, assert_refused, with};

const FEW_TILES: &str = "[tiles]\nblanks = 1\na = [8, 1]\ne = [8, 1]\nq = [2, 10]\nt = [8, 1]\n";
const WORDS: &str = "at\nate\neat\ntea\ntee\nteat\nta\nae\nqat\n";

/// The reply as JSON, with its warnings, or the error's message.
fn ask<O: Operation>(engine: &Engine, base: &Value, fields: Value) -> Result<Value, String> {
    let mut request = base.clone();
    request.as_object_mut().unwrap().extend(fields.as_object().unwrap().clone());
    let reply = engine.run_with(&serde_json::from_value::<O>(request).unwrap(), &Control::new());
    reply.map(|reply| serde_json::to_value(reply).unwrap()).map_err(|error| error.to_string())
}

/// An engine with a store of its own, and the fields that pick a tiny game.
fn tiny_game() -> (Engine, Value) {
    let Bench { engine, host } = Bench::new();
    host.add_file("few.toml", FEW_TILES);
    host.add_file("words.txt", WORDS);
    (engine, json!({"rules": "few.toml", "lexicon": "words.txt"}))
}

#[test]
fn the_built_in_tables_fit_their_tiles_and_prize_the_blank() {
    let (engine, game) = tiny_game();
    for language in ["en", "tr"] {
        let fields = json!({"rules": "standard", "language": language, "rack": "?JVZ"});
        let reply = ask::<MovesRequest>(&engine, &game, fields).unwrap();
        assert!(!reply["warnings"].to_string().contains("leave"), "{reply}");
        assert!(reply["moves"][0]["leave"].as_str().unwrap().contains('?'), "{reply}");
        assert!(reply["moves"][0]["equity"].as_f64().unwrap() > 15.0, "{reply}");
    }
}

#[test]
fn trained_values_replace_the_estimate_and_its_hint() {
    let (engine, game) = tiny_game();
    let moves =
        || ask::<MovesRequest>(&engine, &game, json!({"rack": "AEEQTT?", "top": 0})).unwrap();
    assert!(moves()["warnings"].to_string().contains("scrabble train"));

    let trained =
        ask::<TrainRequest>(&engine, &game, json!({"rounds": 2, "games": 16, "seed": 1})).unwrap();
    let after = moves();
    assert!(ask::<TrainRequest>(&engine, &game, json!({})).unwrap_err().contains("`replace`"));
    assert_eq!((&trained["is_default"], &after["warnings"]), (&json!(true), &Value::Null));
    for tile in trained["tile_values"].as_array().unwrap() {
        let keeps_it =
            |listed: &&Value| listed["kind"] == "exchange" && listed["leave"] == tile["tile"];
        let equity = &after["moves"].as_array().unwrap().iter().find(keeps_it).unwrap()["equity"];
        assert!((equity.as_f64().unwrap() - tile["value"].as_f64().unwrap()).abs() < 0.06);
    }
}

#[test]
fn a_named_table_is_used_only_by_name_and_is_not_overwritten_unasked() {
    let (engine, game) = tiny_game();
    let train = |replace| {
        ask::<TrainRequest>(
            &engine,
            &game,
            json!({"rounds": 1, "games": 0, "name": "mine", "replace": replace}),
        )
    };
    train(false).unwrap();
    assert!(train(false).unwrap_err().contains("exists"));
    train(true).unwrap();
    let warnings =
        |fields| ask::<MovesRequest>(&engine, &game, fields).unwrap()["warnings"].clone();
    assert_eq!(warnings(json!({"rack": "EAT", "leaves": "mine"})), Value::Null);
    assert_ne!(warnings(json!({"rack": "EAT"})), Value::Null);
}

#[test]
fn bad_training_requests_are_refused() {
    let (engine, game) = tiny_game();
    let cases = [
        (json!({"rounds": 0}), "at least 1"),
        (json!({"rounds": 1001}), "limit of 1000"),
        (json!({"games": 50_001}), "limit of 50000"),
        (json!({"name": "../up"}), "cannot be a name"),
        (json!({"leaves": "mine"}), "takes no `leaves`"),
    ];
    for (fields, cause) in cases {
        assert!(ask::<TrainRequest>(&engine, &game, fields).unwrap_err().contains(cause));
    }
}

#[test]
fn a_csv_file_sets_the_leave_values() {
    let folder = Folder::new();
    let leaves = folder.file("leaves.csv", include_bytes!("../fixtures/leaves.csv"));
    let request = json!({"rack": "SVVWWUU", "lexicon": folder.few_words(), "leaves": leaves});
    let best = &crate::ask("moves", request)["moves"][0];
    assert!(best["leave"] == "S" && (best["equity"].as_f64().unwrap() - 8.1).abs() < 0.01);
}

#[test]
fn exported_values_read_back_and_replace_nothing_unasked() {
    let folder = Folder::new();
    let rules =
        folder.file("rules.toml", "[tiles]\nblanks = 1\na = [8, 1]\nq = [2, 10]\nt = [8, 1]");
    let request =
        json!({"rules": rules, "lexicon": folder.few_words(), "rack": "?AAQQTT", "top": 0});
    for file in ["out.klv2", "out.csv"].map(|name| folder.path(name)) {
        let export = json!({"rules": rules, "output": file});
        crate::ask("leaves", export.clone());
        assert_refused("leaves", export, "`replace`");
        let again = crate::ask("moves", with(&request, json!({"leaves": file})));
        assert_eq!(again["moves"], crate::ask("moves", request.clone())["moves"]);
    }
    assert!(folder.read("out.csv").starts_with("?,"));
}

#[test]
fn a_table_trained_by_0_1_0_for_kelimelik_still_applies() {
    let bench = Bench::new();
    bench.host.add_file("words.txt", "at\nata\nel\n");
    bench.host.add_file("leaves.csv", "J,99");
    let name = "trained-ba190df6f1e167e4";
    bench.ask(json!({"op": "store/add", "kind": "leaves", "name": name, "file": "leaves.csv", "language": "tr"}));
    let reply =
        bench.ask(json!({"op": "scrabble/leaves", "rules": "kelimelik", "lexicon": "words.txt"}));
    assert_eq!(reply["tile_values"][0], json!({"tile": "J", "value": 99.0}));
}
