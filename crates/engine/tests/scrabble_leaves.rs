//! Which leave values the engine picks, and `scrabble/train`.

use std::fs;

use serde_json::{Value, json};
use tempfile::TempDir;
use wordwright_engine::scrabble::{MovesRequest, TrainRequest};
use wordwright_engine::{Control, Engine, Operation};

const FEW_TILES: &str = "[tiles]\nblanks = 1\na = [8, 1]\ne = [8, 1]\nq = [2, 10]\nt = [8, 1]\n";
const WORDS: &str = "at\nate\neat\ntea\ntee\nteat\nta\nae\nqat\n";

/// The reply as JSON, with its warnings, or the error's message.
fn ask<O: Operation>(engine: &Engine, base: &Value, fields: Value) -> Result<Value, String> {
    let mut request = base.clone();
    request.as_object_mut().unwrap().extend(fields.as_object().unwrap().clone());
    let reply = engine.run_with(&serde_json::from_value::<O>(request).unwrap(), &Control::new());
    reply.map(|reply| serde_json::to_value(reply).unwrap()).map_err(|error| error.to_string())
}

/// An engine with a home of its own, and the fields that pick a tiny game.
fn tiny_game() -> (TempDir, Engine, Value) {
    let home = TempDir::new().unwrap();
    let (rules, lexicon) = (home.path().join("few.toml"), home.path().join("words.txt"));
    fs::write(&rules, FEW_TILES).unwrap();
    fs::write(&lexicon, WORDS).unwrap();
    let engine = Engine::with_home(home.path());
    (home, engine, json!({"rules": rules, "lexicon": lexicon}))
}

#[test]
fn the_built_in_tables_fit_their_tiles_and_prize_the_blank() {
    let (_home, engine, game) = tiny_game();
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
    let (_home, engine, game) = tiny_game();
    let moves =
        || ask::<MovesRequest>(&engine, &game, json!({"rack": "AEEQTT?", "top": 0})).unwrap();
    assert!(moves()["warnings"].to_string().contains("scrabble train"));

    let trained = ask::<TrainRequest>(&engine, &game, json!({"rounds": 2, "seed": 1})).unwrap();
    let after = moves();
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
    let (_home, engine, game) = tiny_game();
    let train = |replace| {
        ask::<TrainRequest>(
            &engine,
            &game,
            json!({"rounds": 1, "name": "mine", "replace": replace}),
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
    let (_home, engine, game) = tiny_game();
    let cases = [
        (json!({"rounds": 0}), "at least 1"),
        (json!({"rounds": 1001}), "limit of 1000"),
        (json!({"name": "../up"}), "cannot be a name"),
        (json!({"leaves": "mine"}), "takes no `leaves`"),
    ];
    for (fields, cause) in cases {
        assert!(ask::<TrainRequest>(&engine, &game, fields).unwrap_err().contains(cause));
    }
}
